"""Widens the prior of an atypical car or sensor.

A prior describes the usual case. If the runs move a value far outside it, the case is unusual, and
a narrow prior would bias the other parameters.
"""

from dataclasses import replace

import numpy as np

from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.least_squares import SearchSpace
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.sensors import sensor_names
from identify.procedures.simulate.replay import INTERVAL, read_sensors
from identify.signals.delay import delayed

ATYPICAL_SENSOR, ATYPICAL_CAR = 3.0, 4.0
"""The distance from a prior's centre beyond which a value is atypical, in standard deviations."""
WIDENING = 4.0
"""The factor by which the prior of an atypical value is widened."""
LAGS = np.arange(-100, 101, 2)
"""The shifts at which a late sensor is looked for, in samples."""
MAX_VARIANCE_RATIO = 0.8
"""The unexplained variance that a shift may leave, as a fraction of that without the shift."""


def widened(space: SearchSpace, values: Values) -> SearchSpace | None:
    """`space` with a wider prior for each atypical value, or None if there is none."""
    sensors, estimates = sensor_names(), {}
    for name, distance in zip(space.free, np.abs(space.point(values)), strict=True):
        prior, is_sensor = space.prior[name], name in sensors
        limit = ATYPICAL_SENSOR if is_sensor else ATYPICAL_CAR
        if distance > limit and prior.is_prior and (is_sensor or prior.has_prior_std):
            std = max(WIDENING, distance / 2) * prior.std
            wide = Estimate.from_prior(replace(prior.parameter, spread=std), prior.value)
            estimates[name] = replace(wide, parameter=prior.parameter)
    if not estimates:
        return None
    return replace(space, prior=space.prior.updated(ParameterSet(estimates)))


def is_widened(prior: Estimate) -> bool:
    return prior.is_prior and prior.std > prior.parameter.spread


def distant_delays(
    objective: DrivingObjective, space: SearchSpace, values: Values
) -> dict[str, float]:
    """Delays in s, far outside their priors, at which a channel matches its prediction much better.

    Gradient descent cannot find a delay of more than a quarter of a steering cycle. These are only
    candidates, because a delay of half a cycle also imitates a wrong sign.
    """
    readings = list(read_sensors(objective.engine, objective.replays, values, only_judged=True))
    found = {}
    for channel, by_replay in objective.observations.items():
        name = f"{channel}.delay"
        if name not in space.free:
            continue
        measured = np.concatenate([_centred(seen.measured) for seen in by_replay.values()])
        unexplained = []
        for lag in LAGS:
            shifted = (
                seen.averaging @ delayed(readings[i][channel].values, float(lag))
                for i, seen in by_replay.items()
            )
            unexplained.append(_unexplained(measured, np.concatenate([*map(_centred, shifted)])))
        best = int(np.argmin(unexplained))
        delay = values[name] + float(LAGS[best]) * INTERVAL
        is_better = unexplained[best] < MAX_VARIANCE_RATIO * unexplained[len(LAGS) // 2]
        if is_better and abs(delay) > ATYPICAL_SENSOR * space.prior[name].std:
            found[name] = delay
    return found


def _centred(signal: np.ndarray) -> np.ndarray:
    return signal - signal.mean()


def _unexplained(measured: np.ndarray, predicted: np.ndarray) -> float:
    """The share of the measured variance that no positive gain on `predicted` explains."""
    with np.errstate(invalid="ignore", over="ignore", divide="ignore"):
        correlation = measured @ predicted / (np.linalg.norm(measured) * np.linalg.norm(predicted))
    return 1 - float(np.fmax(correlation, 0.0)) ** 2
