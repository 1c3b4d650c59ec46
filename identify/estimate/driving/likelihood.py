"""Estimates the likelihood of driving runs from the residuals of a fit.

The estimate and its intervals use the same likelihood, so a parameter leaves its prior only as far
as its interval supports. Equation numbers are those of docs/estimation.md.
"""

from collections.abc import Collection, Iterator

import numpy as np

from identify.estimate.driving.error_model import ErrorModel
from identify.estimate.driving.information import TYPICAL_VARIANCE_RATIO, Linearisation
from identify.estimate.driving.run_effects import RunEffect, RunEffects
from identify.estimate.settings import Weighting
from identify.model.common.basics import AXLES
from identify.model.parameter import GRAVITY
from identify.model.sensors import OFFSET_STD
from identify.procedures.simulate.replay import INTERVAL

IGNORED_FACTOR = 1e3
"""The factor on the errors of a channel that is left out of the fit."""
GRIP = (
    *(f"friction_{axle}" for axle in AXLES),
    *(f"tyre_{axle}.scale_friction_{direction}" for axle in AXLES for direction in "xy"),
)
"""The parameters that are in proportion to the road's friction."""
MIN_DAYS = 3
"""The fewest days that can tell a drift between days from the model's error in their manoeuvres."""
MAX_DRIFT = 0.25
"""The largest day-to-day standard deviation of an offset, as a fraction of its typical size."""
MAX_FRICTION_STD = 0.1
"""The largest day-to-day standard deviation of the road's friction, as a fraction."""
MAX_SLOPE_STD = np.radians(1.5)
PER_BANK = {"roll": 1.0, "ay": GRAVITY}
"""What a sensor on the body reads of a slope across the car, per radian."""


def with_likelihood(
    linear: Linearisation, weighting: Weighting, ignored: Collection[str] = ()
) -> Linearisation:
    """`linear` with new error models, random effects and variance inflation."""
    objective, errors, factors = linear.objective, {}, {}
    lateral = objective.lateral_accelerations(linear.values)
    for index, (channel, misfit) in enumerate(linear.misfits.items()):
        scale, ay = objective.scale(channel), lateral[channel]
        errors[channel] = ErrorModel.from_rms(misfit[:, 0], ay, scale, weighting)
        growing = errors[channel].factor(ay)
        squares = (misfit[:, 0] ** 2 + (weighting.floor * scale) ** 2) / growing**2
        of_run = _relative_rms(squares, linear.rows.replay[linear.rows.channel == index])
        factors[channel] = growing * of_run * (IGNORED_FACTOR if channel in ignored else 1)
    plain = linear.weighted(errors=errors, factors=factors, run_effects=RunEffects({}))
    plain = inflated(plain, weighting)
    effects, day, prior = list(_effects(plain)), plain.rows.day, plain.space.precision
    run_effects = RunEffects.estimated(effects, day, plain.residuals, plain.jacobian, prior)
    return inflated(plain.weighted(run_effects=run_effects), weighting)


def inflated(linear: Linearisation, weighting: Weighting) -> Linearisation:
    """`linear` with the variance inflation T of equation 6.

    Errors that differ between segments can be measured, and they average out. Errors that all
    segments share do neither, so they are taken as a fixed fraction of those that differ.
    """
    objective, segments = linear.objective, len(np.unique(linear.rows.segment))
    sizes = (
        errors.disturbance * objective.factors.get(channel, 1.0) / objective.scale(channel)
        for channel, errors in objective.errors.items()
    )
    floors = [np.mean(np.minimum(weighting.floor / size, 1.0) ** 2) for size in sizes]
    # Model error that the parameters have absorbed does not show in the segments' gradients.
    variance_ratio = max(linear.variance_ratio(), TYPICAL_VARIANCE_RATIO * float(np.mean(floors)))
    return linear.weighted(inflation=variance_ratio * (1 + weighting.shared * segments))


def weighted_like(fitted: Linearisation, planned: Linearisation) -> Linearisation:
    """The `planned` runs, weighted with the errors that the `fitted` runs have shown."""
    errors = {c: fitted.objective.errors.get(c, e) for c, e in planned.objective.errors.items()}
    lateral = planned.objective.lateral_accelerations(planned.values)
    factors = {channel: errors[channel].factor(ay) for channel, ay in lateral.items()}
    return planned.weighted(errors=errors, factors=factors, inflation=fitted.objective.inflation)


def _relative_rms(squares: np.ndarray, run: np.ndarray) -> np.ndarray:
    """The RMS error of each residual's run, over that of all runs. Roads and loggers differ."""
    means = np.bincount(run, squares)[run] / np.bincount(run)[run]
    return np.sqrt(means / squares.mean())


def _effects(linear: Linearisation) -> Iterator[RunEffect]:
    if len(set(linear.objective.days)) >= MIN_DAYS:
        yield from _daily_effects(linear)
    if PER_BANK.keys() & linear.misfits.keys():
        for name, sensitivity in zip(("slope_x", "slope_y"), _per_slope(linear).T, strict=True):
            yield RunEffect(name, sensitivity, linear.rows.replay, MAX_SLOPE_STD)


def _daily_effects(linear: Linearisation) -> Iterator[RunEffect]:
    space, rows = linear.space, linear.rows
    per_unit = {
        name: linear.jacobian[:, i] / space.prior[name].std for i, name in enumerate(space.free)
    }
    for channel, (_, typical) in OFFSET_STD.items():
        if (name := f"{channel}.offset") in per_unit:
            yield RunEffect(name, per_unit[name], rows.day, MAX_DRIFT * typical)
    if friction := [per_unit[name] for name in GRIP if name in per_unit]:
        yield RunEffect("friction", np.sum(friction, axis=0), rows.day, MAX_FRICTION_STD)


def _per_slope(linear: Linearisation) -> np.ndarray:
    """The residuals' sensitivity to a flat pad's slope along and across the first heading."""
    objective = linear.objective
    headings = objective.at_residuals(
        [np.cumsum(yaw_rate) * INTERVAL for yaw_rate in objective.yaw_rates(linear.values)]
    )
    banks = {
        channel: PER_BANK.get(channel, 0.0) * np.column_stack([np.sin(heading), np.cos(heading)])
        for channel, heading in headings.items()
    }
    return objective.whitened(banks) / np.sqrt(objective.inflation)
