"""A full vehicle's masses, sizes and air loads, in the terms that other simulators use."""

import math
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from identify.model.common.basics import AXLES
from identify.model.full import aerodynamics
from identify.model.full.corners import wheel_load
from identify.model.parameter import GRAVITY, Values, members
from identify.model.tyre import structure

WIND_ANGLES = np.array([0, 5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180.0])
MAX_DECELERATION = 1.3 * GRAVITY
MAX_STEERING_RATE = math.radians(1000)
"""The fastest that a driver turns the steering wheel, in rad/s."""


class Wheel(NamedTuple):
    """One wheel of an axle, at rest."""

    x: float
    """The position ahead of the front axle, in m."""
    y: float
    load: float
    unsprung_mass: float
    spin_inertia: float
    free_radius: float
    loaded_radius: float
    rolling_radius: float
    vertical_stiffness: float
    width: float

    @classmethod
    def of(cls, values: Values, axle: str) -> "Wheel":
        tyre, load = members(values, f"tyre_{axle}"), wheel_load(values, axle)
        less, deflection, more = structure.static_deflection(tyre, load * np.array([0.9, 1, 1.1]))
        sizes = (
            0.0 if axle == "front" else -values["wheelbase"],
            values[f"track_{axle}"] / 2,
            load,
            values[f"{axle}.unsprung_mass"],
            values[f"wheel_inertia_{axle}"],
            tyre["unloaded_radius"],
            tyre["unloaded_radius"] - deflection,
            structure.rolling_radius(tyre, deflection),
            0.2 * load / (more - less),
            tyre["width"],
        )
        return cls(*map(float, sizes))

    @property
    def sprung_load(self) -> float:
        return self.load - self.unsprung_mass * GRAVITY


class SprungBody(NamedTuple):
    """The sprung mass."""

    mass: float
    x: float
    """The position ahead of the front axle, in m."""
    height: float
    inertia: tuple[float, float, float]
    """The roll, pitch and yaw inertias about its own centre of gravity."""
    product: float
    """The integral of x z dm."""

    @classmethod
    def of(cls, values: Values) -> "SprungBody":
        wheels = [Wheel.of(values, axle) for axle in AXLES]
        unsprung = np.array([2 * wheel.unsprung_mass for wheel in wheels])
        centre = np.array([-values["cg_to_front_axle"], 0, values["cg_height"]])
        places = np.array([[w.x, w.y, w.loaded_radius] for w in wheels]) - centre
        mass = values["mass"] - unsprung.sum()
        own = -unsprung @ places / mass * [1, 0, 1]
        masses, (x, y, z) = np.append(unsprung, mass), np.vstack([places, own]).T
        roll, yaw = values["sprung_roll_inertia"], values["yaw_inertia"]
        whole_product = values["roll_yaw_product"] * np.sqrt((roll + masses @ (y**2 + z**2)) * yaw)
        inertia = roll, values["sprung_pitch_inertia"], float(yaw - masses @ (x**2 + y**2))
        ahead, _, height = (centre + own).tolist()
        return cls(float(mass), ahead, height, inertia, float(whole_product - masses @ (x * z)))


class BodyOutline(NamedTuple):
    """The body's size, from a typical car's proportions. No test measures it."""

    front_overhang: float
    rear_overhang: float
    length: float
    width: float
    height: float
    lock: float
    """The greatest road-wheel angle."""

    @classmethod
    def of(cls, values: Values) -> "BodyOutline":
        wheelbase, track = values["wheelbase"], max(values[f"track_{axle}"] for axle in AXLES)
        front, rear = 0.32 * wheelbase, 0.37 * wheelbase
        sizes = front + wheelbase + rear, 1.17 * track, 2.7 * values["cg_height"]
        return cls(front, rear, *sizes, lock=0.6)


def brake_torque(values: Values, axle: str) -> float:
    """One wheel's brake torque, with the car's brake balance, when the wheels just lock."""
    share = values["brake_share_front"] if axle == "front" else 1 - values["brake_share_front"]
    return share / 2 * values["mass"] * MAX_DECELERATION * Wheel.of(values, axle).rolling_radius


def air_coefficients(values: Values) -> np.ndarray:
    """Rows of wind angle in degrees and coefficients: drag, side force, lift, roll, pitch, yaw.

    As in a wind tunnel, a positive side force, roll or yaw is downwind at a positive angle. Pitch
    is positive nose down.
    """
    degrees = np.concatenate([-WIND_ANGLES[:0:-1], WIND_ANGLES])
    at_the_centre = (values["wheelbase"] / 2 - values["cg_to_front_axle"], 0, values["cg_height"])
    unit = {"air_density": 2.0, "area": 1.0, "length": 1.0, "reference_point": at_the_centre}
    values = {**values, **{f"aero.{name}": np.array(value) for name, value in unit.items()}}
    loads = _air_loads(values, np.radians(degrees)) * np.array([-1, -1, 1, 1, 1, -1])
    return np.column_stack([degrees, np.round(np.asarray(loads), 6)])


def air_reference(values: Values) -> np.ndarray:
    """The aerodynamic reference point, measured from the road below the front axle."""
    return np.asarray(values["aero.reference_point"]) - [values["wheelbase"] / 2, 0, 0]


@jax.jit
@partial(jax.vmap, in_axes=(None, 0))
def _air_loads(values: Values, angle: Array) -> Array:
    return jnp.concatenate(aerodynamics.loads(values, jnp.cos(angle), jnp.sin(angle)))
