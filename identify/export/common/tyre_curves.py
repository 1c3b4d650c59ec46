"""A tyre's steady-state forces on the road, and its conversion to another tyre model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from numpy.typing import ArrayLike

from identify.estimate.least_squares import solve
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre import carcass, structure
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.interface import Forces, OperatingPoint, Tyre

SPEED = 20.0  # m/s
ROWS = 512
"""Forces are computed this many at a time, so that they are compiled once."""
SLIPS = np.array([0.005, 0.01, 0.02, 0.035, 0.05, 0.07, 0.1, 0.14, 0.2, 0.3, 0.5])
DIFFERENCE_STEP = 1e-6
MIN_RELAXATION = 0.005  # m


class Converted(NamedTuple):
    values: Values
    errors: dict[str, float]
    """The RMS errors of fx, fy and mz, each over its largest value."""

    @property
    def errors_text(self) -> str:
        return ", ".join(f"{name} {100 * error:.1f} %" for name, error in self.errors.items())


class Traction(NamedTuple):
    """Slip stiffness, peak force and rolling resistance, all per load."""

    slope: float
    grip: float
    resistance: float


def on_the_road(
    tyre: Tyre,
    values: Values,
    load: ArrayLike,
    slip_ratio: ArrayLike = 0.0,
    slip_angle: ArrayLike = 0.0,
    inclination: ArrayLike = 0.0,
) -> Forces:
    """The forces of a left wheel, including the belt-to-road factors."""
    given = np.broadcast_arrays(load, slip_ratio, slip_angle, inclination)
    size = given[0].size
    rows = np.array([np.resize(column, size + -size % ROWS) for column in given], float)
    parts = [_rolling(tyre, dict(values), *part) for part in np.hsplit(rows, rows.shape[1] // ROWS)]
    return Forces(*np.hstack(parts)[:, :size].reshape(-1, *given[0].shape))


def traction(tyre: Tyre, values: Values, load: float) -> Traction:
    forces = on_the_road(tyre, values, load, slip_ratio=[SLIPS, -SLIPS])
    pull = (forces.fx[0] - forces.fx[1]) / (2 * load)
    resistance = -forces.my[:, 0].mean() / (load * values["unloaded_radius"])
    return Traction(float(pull[0] / SLIPS[0]), float(pull.max()), float(resistance))


def relaxation_lengths(tyre: Tyre, values: Values, load: ArrayLike) -> np.ndarray:
    """The longitudinal and lateral relaxation lengths on the road, in m."""
    along, across = _relaxation(tyre, dict(values), np.asarray(load, float))
    return np.array(np.broadcast_arrays(along, across * values["scale_relaxation"], load))[:2]


def largest_differences(
    first: tuple[Tyre, Values], second: tuple[Tyre, Values], load: float
) -> dict[str, float]:
    """The largest differences between two tyres on the road, over the first's largest values."""
    point = _points(load, first[1]["pressure"], pure=False)
    one, other = (on_the_road(*tyre, point.load, *point[:3])._asdict() for tyre in (first, second))
    return {
        name: float(np.abs(other[name] - one[name]).max() / max(np.abs(one[name]).max(), 1e-9))
        for name in ("fx", "fy", "mz")
    }


def convert(
    tyre: Tyre, values: Values, target: Tyre, load: float, free: Sequence[str], *, pure: bool
) -> Converted:
    """Fit `free` of the model `target` around the static `load`, at the tyre's own pressure.

    `pure` is for a target with neither camber nor offsets, and its own law of combined slip.
    """
    point = _points(load, values["pressure"], pure)
    wanted = on_the_road(tyre, values, point.load, *point[:3])
    if pure:
        mirrored = on_the_road(tyre, values, point.load, -point.slip_ratio, -point.slip_angle)
        wanted = Forces(*((a - b) / 2 for a, b in zip(wanted, mirrored, strict=True)))
    declared = {parameter.name: parameter for parameter in tyre_parameters(target)}
    built = _construction(values, load)
    known = ParameterSet(
        {name: Estimate(declared[name], x, Source.STATED) for name, x in built.items()}
    )
    prior = ParameterSet.declared(declared.values(), known)
    outputs = ("fx", "fy", "mz") if pure else ("fx", "fy", "mz", "mx", "my")
    objective = _Curves(
        target, point, {name: np.asarray(getattr(wanted, name)) for name in outputs}
    )
    fitted = solve(objective, prior, tuple(free), source=Source.EXPORT, tolerance=1e-3).parameters
    errors = objective.errors(fitted.values()).reshape(len(outputs), -1)
    rms = np.sqrt(np.mean(errors**2, axis=1)).tolist()
    return Converted(fitted.values(), dict(zip(outputs[:3], rms, strict=False)))


def _construction(values: Values, load: float) -> dict[str, float]:
    """The tyre's size and vertical spring, with its own pressure as the nominal one."""
    built = {parameter.name: float(values[parameter.name]) for parameter in structure.PARAMETERS}
    less, more = structure.static_deflection(values, load * np.array([0.9, 1.1])).tolist()
    return built | {
        "side": structure.LEFT,
        "nominal_load": load,
        "nominal_pressure": built["pressure"],
        "vertical_stiffness": 0.2 * load / (more - less),
        "vertical_progression": 0.0,
    }


def _points(load: float, pressure: float, pure: bool) -> OperatingPoint:
    slips = SLIPS if pure else np.concatenate([-SLIPS, SLIPS])
    states = [(slip, 0.0, 0.0) for slip in slips]
    cambers = [0] if pure else [-0.06, 0, 0.06]
    states += [(0.0, slip, camber) for slip in slips for camber in cambers]
    if not pure:
        both = (-0.15, -0.07, -0.03, 0.03, 0.07, 0.15)
        states += [(ratio, angle, 0.0) for ratio in both for angle in both]
    rows = [(*state, share * load) for share in (0.4, 0.9, 1.4, 1.9) for state in states]
    return OperatingPoint(*np.array([(*row, pressure, SPEED) for row in rows]).T)


@dataclass(frozen=True)
class _Curves:
    tyre: Tyre
    point: OperatingPoint
    wanted: dict[str, np.ndarray]

    def errors(self, values: Values) -> np.ndarray:
        """The errors over each output's largest value. A value may be a column, one row a tyre."""
        forces = _forces(self.tyre, dict(values), self.point)._asdict()
        least = 0.01 * np.abs(self.wanted["mz"]).max()
        shares = (
            (np.asarray(forces[name]) - wanted) / max(np.abs(wanted).max(), least)
            for name, wanted in self.wanted.items()
        )
        return np.concatenate(np.broadcast_arrays(*shares), axis=-1)

    def residuals(self, values: Values) -> np.ndarray:
        return self.errors(values) * self._weights

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        # Finite differences over a batch of tyres compile several times faster than autodiff.
        steps = np.vstack([np.zeros(len(free)), DIFFERENCE_STEP * np.eye(len(free))])
        batch = {name: values[name] + steps[:, [i]] for i, name in enumerate(free)}
        errors = self.errors({**values, **batch})
        return ((errors[1:] - errors[0]) * self._weights).T / DIFFERENCE_STEP

    @property
    def _weights(self) -> np.ndarray:
        """The weights. Small slips count most, because nearly all driving is done there."""
        slip = np.hypot(self.point.slip_ratio, self.point.slip_angle)
        by_row = 5 / (0.02 + np.minimum(slip, 0.15))
        return np.concatenate([by_row * (1 if name[0] == "f" else 0.2) for name in self.wanted])


@partial(jax.jit, static_argnums=0)
def _forces(tyre: Tyre, values: Values, point: OperatingPoint) -> Forces:
    return tyre.forces(values, point)


@partial(jax.jit, static_argnums=0)
def _relaxation(tyre: Tyre, values: Values, load: Array) -> tuple[Array, Array]:
    return tyre.relaxation_lengths(values, load, values["pressure"])


@partial(jax.jit, static_argnums=0)
def _rolling(
    tyre: Tyre, values: Values, load: Array, ratio: Array, angle: Array, inclination: Array
) -> Array:
    deflection, zero = structure.static_deflection(values, load), jnp.zeros_like(load)
    spin = SPEED * (1 + ratio) / structure.rolling_radius(values, deflection)
    motion = carcass.WheelMotion(
        zero + SPEED, SPEED * jnp.tan(angle), spin, zero, inclination, deflection, zero, 1.0
    )
    contact = carcass.contact(tyre, values, motion, jnp.zeros((carcass.STATES, len(load))))
    fx, fy, mz = contact.settled * load
    return jnp.stack([fx, fy, load, contact.forces.mx, contact.forces.my, mz])
