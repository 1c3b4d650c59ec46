"""The assist map and its fade with speed, as scalars that a steering rig can fit."""

from dataclasses import dataclass

import numpy as np

from identify.deferred import Array, in_numpy, jnp
from identify.estimate.rig.fit import constants
from identify.estimate.rig.tables import entries, is_default_curve, running_sum, table_from
from identify.model.common.curve import interpolate
from identify.model.dynamics import Evaluation, Signals
from identify.model.full.steering.system import Steering
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet

BEND, STEP = "steering.assist_bend", "steering.assist_fade_step"
BEND_STD = 0.6
"""The prior standard deviation of the log change in the assist map's slope at a knot."""
STEP_STD = 0.3
"""The prior standard deviation of the log change in the fade from one speed to the next."""
MIN_SPEED_SPAN = 2.0


@dataclass(frozen=True)
class TunableSteering:
    """A steering system whose assist tables follow from scalars, which engines differentiate."""

    steering: Steering
    outputs = Steering.outputs

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.steering.inputs

    def start(self, values: Values, inputs: Signals) -> Array:
        return self.steering.start({**values, **assist_curves(values)}, inputs)

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        return self.steering.evaluate({**values, **assist_curves(values)}, state, inputs)


def assist_curves(values: Values) -> dict[str, Array]:
    """The assist map and its fade, from their scalars.

    The map stays symmetric and rising, and keeps its top value. The fade keeps its value at the
    slowest run. So `assist_gain` alone sets their scale.
    """
    if "steering.assist_curve" not in values:
        return {}
    boost, fade = (jnp.asarray(values[f"steering.assist{n}_curve"]) for n in ("", "_fade"))
    middle = len(boost) // 2
    outward = jnp.exp(running_sum(table_from(values, BEND, middle - 1)))
    bent = running_sum(jnp.diff(boost) * jnp.concatenate([outward[::-1], outward]))
    bent = (bent - bent[middle]) * (boost[-1] - boost[0]) / bent[-1] + boost[middle]
    change = running_sum(table_from(values, STEP, len(fade) - 1))
    anchor = (values["steering.slowest"] * change).sum()
    return {
        "steering.assist_curve": bent,
        "steering.assist_fade_curve": fade * jnp.exp(change - anchor),
    }


@in_numpy()
def assist_unknowns(known: ParameterSet, speed: np.ndarray, torque: float | None) -> ParameterSet:
    """The tables' entries, with the map laid out to the largest sensor `torque`, if known."""
    values = known.values()
    knots, speeds = values["steering.assist_knots"], values["steering.assist_fade_knots"]
    slowest = [np.interp(np.abs(speed).min(), speeds, row) for row in np.eye(len(speeds))]
    layout = {"steering.slowest": np.array(slowest)}
    bend = step = 0.0
    if torque and is_default_curve(known, "steering.assist"):
        bend, tested = BEND_STD, knots * torque / knots[-1]
        usual = interpolate(knots, values["steering.assist_curve"], tested).value
        layout |= {"steering.assist_knots": tested, "steering.assist_curve": np.asarray(usual)}
    if (
        torque
        and is_default_curve(known, "steering.assist_fade")
        and np.ptp(speed) > MIN_SPEED_SPAN
    ):
        step = STEP_STD
    return (
        constants(layout)
        .updated(entries(BEND, 0.0, [bend] * (len(knots) // 2 - 1)))
        .updated(entries(STEP, 0.0, [step] * (len(speeds) - 1)))
    )


@in_numpy()
def boost_per_gain(values: Values, torque: np.ndarray, speed: np.ndarray) -> np.ndarray:
    boost, fade = (
        interpolate(values[f"steering.{name}_knots"], values[f"steering.{name}_curve"], at).value
        for name, at in (("assist", torque), ("assist_fade", np.abs(speed)))
    )
    return np.asarray(boost * fade)
