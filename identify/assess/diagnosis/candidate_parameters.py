"""Finds the few parameters that would remove most of a run's error, if there are any.

This is a sparse Gauss-Newton search on a copy of the values. Each step chooses again which
parameters to move, from the sensitivities at that point. A simulation confirms every step.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.engine.precision import rough_sensitivities
from identify.engine.stepper import Engine
from identify.model.parameter_set import ParameterSet
from identify.procedures.simulate.replay import INTERVAL, Replay, read_sensors
from identify.signals.filters import low_pass, rms

MAX_CANDIDATES = 5
BEAM_WIDTH = 40
ITERATIONS = 6
ERROR_FLOOR = 0.04
"""Error, as a fraction of a channel's RMS, below which a reduction hardly lowers the cost."""
PENALTY_PER_PARAMETER = 0.2
"""About the fraction of one channel's squared error that a parameter must remove to be named."""
PRIOR_WEIGHT = 0.01
"""Cost per squared standard deviation of the prior, so that a plausible move is preferred."""
MIN_STEP, MAX_STEP, MAX_MOVE = 0.02, 1.5, 5.0
"""The step at convergence, the largest step and the largest total move, in prior deviations."""


class ParameterTrial(NamedTuple):
    moves: np.ndarray
    """The move of each free parameter, in standard deviations of its prior."""
    errors: dict[str, np.ndarray]
    """Each channel's error, as a fraction of its measured RMS."""
    jacobians: dict[str, np.ndarray]
    """The derivatives of those errors with respect to the moves: [sample, parameter]."""

    @property
    def cost(self) -> float:
        # Logarithms keep a channel that no parameter can improve from dominating the others.
        misfit = sum(np.log(np.mean(e**2) + ERROR_FLOOR**2) for e in self.errors.values())
        penalty = PENALTY_PER_PARAMETER * np.count_nonzero(self.moves)
        return float(misfit + penalty + PRIOR_WEIGHT * self.moves @ self.moves)


@dataclass(frozen=True)
class CandidateSearch:
    engine: Engine
    replay: Replay
    measured: Mapping[str, np.ndarray]
    """The measurements, low-passed and less their zeros. They are NaN where not scored."""
    zeros: Mapping[str, float]
    cutoff: float
    parameters: ParameterSet
    free: tuple[str, ...]

    def run(self) -> tuple[ParameterTrial, ParameterTrial]:
        """The trial with unchanged parameters, and the best trial that was found."""
        start = best = self._trial(np.zeros(len(self.free)))
        now = start
        for _ in range(ITERATIONS):
            if not all(np.isfinite(jacobian).all() for jacobian in now.jacobians.values()):
                break
            target = _sparse_moves(now)
            step = np.clip(target - now.moves, -MAX_STEP, MAX_STEP)
            if np.abs(step).max(initial=0) < MIN_STEP:
                break
            now = self._trial(np.where(target == 0, 0.0, self._within_limits(now.moves + step)))
            if now.cost < best.cost:
                best = now
        return start, best

    def value(self, name: str, move: float) -> float:
        estimate = self.parameters[name]
        change = move * estimate.prior_std
        log = estimate.parameter.log
        return float(estimate.value * np.exp(change) if log else estimate.value + change)

    def _within_limits(self, moves: np.ndarray) -> np.ndarray:
        """The moves, clipped to the physical limits. The fit's own bounds do not apply."""
        limits = []
        for estimate in map(self.parameters.__getitem__, self.free):
            ends = np.array(estimate.parameter.limits, float)
            if estimate.parameter.log:
                limits.append(np.log(np.maximum(ends / estimate.value, 1e-9)))
            else:
                limits.append(ends - estimate.value)
            limits[-1] /= estimate.prior_std
        return np.clip(moves, *np.clip(limits, -MAX_MOVE, MAX_MOVE).T)

    def _trial(self, moves: np.ndarray) -> ParameterTrial:
        moved = {name: self.value(name, move) for name, move in zip(self.free, moves, strict=True)}
        per_move = np.array(
            [
                self.parameters[n].prior_std * (x if self.parameters[n].parameter.log else 1)
                for n, x in moved.items()
            ]
        )
        values = {**self.parameters.values(), **moved}
        with rough_sensitivities():
            (readings,) = read_sensors(self.engine, [self.replay], values, self.free)
        errors, jacobians = {}, {}
        for channel, measured in self.measured.items():
            scored = np.isfinite(measured)
            size = rms(measured[scored])
            simulated = low_pass(readings[channel].values, INTERVAL, self.cutoff)
            errors[channel] = (simulated - self.zeros[channel] - measured)[scored] / size
            jacobians[channel] = readings[channel].sensitivities[scored] * per_move / size
        return ParameterTrial(moves, errors, jacobians)


def _sparse_moves(trial: ParameterTrial) -> np.ndarray:
    """The moves that minimise the linearised cost, by a beam search over sets of parameters."""
    count = len(trial.moves)
    gram, rhs = PRIOR_WEIGHT * np.eye(count), np.zeros(count)
    for channel, error in trial.errors.items():
        jacobian = trial.jacobians[channel]
        weight = 1 / (len(error) * (np.mean(error**2) + ERROR_FLOOR**2))
        gram += weight * jacobian.T @ jacobian
        rhs += weight * jacobian.T @ (jacobian @ trial.moves - error)
    moves, best_gain = np.zeros(count), 0.0
    sets = np.zeros((1, 0), int)
    for size in range(1, min(MAX_CANDIDATES, count) + 1):
        grown = [sorted([*chosen, i]) for chosen in sets for i in range(count) if i not in chosen]
        sets = np.unique(grown, axis=0)
        blocks = gram[sets[:, :, None], sets[:, None, :]]
        solutions = np.linalg.solve(blocks, rhs[sets][..., None])[..., 0]
        gains = np.sum(solutions * rhs[sets], axis=1) - PENALTY_PER_PARAMETER * size
        order = np.argsort(-gains)[:BEAM_WIDTH]
        if gains[order[0]] > best_gain:
            moves, best_gain = np.zeros(count), gains[order[0]]
            moves[sets[order[0]]] = solutions[order[0]]
        sets = sets[order]
    return moves
