"""The few parameters that would remove most of a run's error, if any would.

A sparse Gauss-Newton search on a copy of the values. Each step chooses afresh which parameters to
move, from the sensitivities where it stands, and every step is confirmed by a simulation.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.engine.stepper import Engine
from identify.model.parameter_set import ParameterSet
from identify.procedures.simulate.replay import INTERVAL, Replay, read_sensors
from identify.signals.filters import low_pass, rms

MAX_CANDIDATES = 5
BEAM = 40
ITERATIONS = 6
GOOD_ENOUGH = 0.04
"""A channel's error, as a share of its RMS, below which there is little left to gain."""
PRICE_PER_PARAMETER = 0.2
"""To be named, a parameter must take about this share off one channel's squared error."""
PRICE_PER_DEVIATION = 0.01
"""Per squared standard deviation of the prior, so that a likely move beats an absurd one."""
LONGEST_STEP = 1.5
FARTHEST_MOVE = 5.0
"""Both in standard deviations of the prior."""


class ParameterTrial(NamedTuple):
    moves: np.ndarray
    """Of each free parameter, in standard deviations of its prior."""
    errors: dict[str, np.ndarray]
    """By channel, as a share of the measured RMS."""
    slopes: dict[str, np.ndarray]
    """Of those errors by the moves: [sample, parameter]."""

    @property
    def cost(self) -> float:
        # Logarithms, so that a channel which nothing can mend does not drown the others.
        misfit = sum(np.log(np.mean(e**2) + GOOD_ENOUGH**2) for e in self.errors.values())
        price = PRICE_PER_PARAMETER * np.count_nonzero(self.moves)
        return float(misfit + price + PRICE_PER_DEVIATION * self.moves @ self.moves)


@dataclass(frozen=True)
class Search:
    engine: Engine
    replay: Replay
    measured: Mapping[str, np.ndarray]
    """Low-passed, less their zeros, on the replay's clock, and NaN where not scored."""
    zeros: Mapping[str, float]
    cutoff: float
    parameters: ParameterSet
    free: tuple[str, ...]

    def run(self) -> tuple[ParameterTrial, ParameterTrial]:
        """The parameters as they are, and the best change to them that was found."""
        start = best = self._trial(np.zeros(len(self.free)))
        now = start
        for _ in range(ITERATIONS):
            if not all(np.isfinite(slopes).all() for slopes in now.slopes.values()):
                break
            target = _sparse_moves(now)
            step = np.clip(target - now.moves, -LONGEST_STEP, LONGEST_STEP)
            if np.abs(step).max(initial=0) < 0.02:
                break
            now = self._trial(np.where(target == 0, 0.0, self._possible(now.moves + step)))
            if now.cost < best.cost:
                best = now
        return start, best

    def value(self, name: str, move: float) -> float:
        estimate = self.parameters[name]
        reach = move * estimate.prior_std
        log = estimate.parameter.log
        return float(estimate.value * np.exp(reach) if log else estimate.value + reach)

    def _possible(self, moves: np.ndarray) -> np.ndarray:
        """Within what is physically possible, whatever bounds the fit had."""
        limits = []
        for estimate in map(self.parameters.__getitem__, self.free):
            ends = np.array(estimate.parameter.limits, float)
            if estimate.parameter.log:
                limits.append(np.log(np.maximum(ends / estimate.value, 1e-9)))
            else:
                limits.append(ends - estimate.value)
            limits[-1] /= estimate.prior_std
        return np.clip(moves, *np.clip(limits, -FARTHEST_MOVE, FARTHEST_MOVE).T)

    def _trial(self, moves: np.ndarray) -> ParameterTrial:
        moved = {name: self.value(name, move) for name, move in zip(self.free, moves, strict=True)}
        per_move = np.array(
            [
                self.parameters[n].prior_std * (x if self.parameters[n].parameter.log else 1)
                for n, x in moved.items()
            ]
        )
        values = {**self.parameters.values(), **moved}
        (readings,) = read_sensors(self.engine, [self.replay], values, self.free)
        errors, slopes = {}, {}
        for channel, measured in self.measured.items():
            scored = np.isfinite(measured)
            size = rms(measured[scored])
            simulated = low_pass(readings[channel].values, INTERVAL, self.cutoff)
            errors[channel] = (simulated - self.zeros[channel] - measured)[scored] / size
            slopes[channel] = readings[channel].sensitivities[scored] * per_move / size
        return ParameterTrial(moves, errors, slopes)


def _sparse_moves(trial: ParameterTrial) -> np.ndarray:
    """The moves that minimise the linearised cost, by a beam search over sets of parameters."""
    count = len(trial.moves)
    gram, pull = PRICE_PER_DEVIATION * np.eye(count), np.zeros(count)
    for channel, error in trial.errors.items():
        slopes = trial.slopes[channel]
        weight = 1 / (len(error) * (np.mean(error**2) + GOOD_ENOUGH**2))
        gram += weight * slopes.T @ slopes
        pull += weight * slopes.T @ (slopes @ trial.moves - error)
    moves, most_gain = np.zeros(count), 0.0
    sets = np.zeros((1, 0), int)
    for size in range(1, min(MAX_CANDIDATES, count) + 1):
        grown = [sorted([*chosen, i]) for chosen in sets for i in range(count) if i not in chosen]
        sets = np.unique(grown, axis=0)
        blocks = gram[sets[:, :, None], sets[:, None, :]]
        solutions = np.linalg.solve(blocks, pull[sets][..., None])[..., 0]
        gains = np.sum(solutions * pull[sets], axis=1) - PRICE_PER_PARAMETER * size
        order = np.argsort(-gains)[:BEAM]
        if gains[order[0]] > most_gain:
            moves, most_gain = np.zeros(count), gains[order[0]]
            moves[sets[order[0]]] = solutions[order[0]]
        sets = sets[order]
    return moves
