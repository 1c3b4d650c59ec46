"""Steady cornering by the textbook's understeer budget. It runs none of the vehicle models."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.campaign.run import Run
from identify.model.car import Car
from identify.model.common.basics import AXLES, front_axle_load, rear_axle_load
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import GRAVITY, Values, members
from identify.model.tyre.interface import Tyre
from identify.procedures.rigs import tyre_rig
from identify.signals.log import Log

PROBE_ANGLE = 0.01
"""In rad: about the slip of the gentle turn in which the gains are compared."""
PROBE_TRAVEL = 0.01


@dataclass(frozen=True)
class Budget:
    """Angles per lateral acceleration, in rad/(m/s²)."""

    front: float
    rear: float
    """Each axle's cornering compliance: the slip that its tyres and its steer effects add up to."""
    roll: float | None
    """None for a model that does not roll."""

    @property
    def understeer_gradient(self) -> float:
        return self.front - self.rear


class _TyreSlopes(NamedTuple):
    cornering_stiffness: float
    camber_stiffness: float
    pneumatic_trail: float


def understeer_budget(car: Car, speed: float, ay: float, at_steering_wheel: bool) -> Budget:
    """With `at_steering_wheel`, the steering system's compliance counts towards the front's."""
    values = car.parameters.values()
    masses = np.array([front_axle_load(values), rear_axle_load(values)]) / GRAVITY
    if isinstance(car.vehicle, FullVehicle):
        return _of_parts(car.vehicle, values, masses, speed, ay, at_steering_wheel)
    roll = values.get("roll_gradient")
    front, rear = (
        mass / values[f"cornering_stiffness_{axle}"]
        - values.get(f"roll_steer_{axle}", 0.0) * (roll or 0.0)
        for axle, mass in zip(AXLES, masses, strict=True)
    )
    front += at_steering_wheel * masses[0] * values.get("steering_compliance", 0.0)
    return Budget(float(front), float(rear), roll)


def _of_parts(
    vehicle: FullVehicle,
    values: Values,
    masses: np.ndarray,
    speed: float,
    ay: float,
    at_steering_wheel: bool,
) -> Budget:
    roll, travels = _roll(values, masses)
    compliances = []
    for name, mass, travel in zip(AXLES, masses, travels, strict=True):
        axle, part, force = members(values, name), f"tyre_{name}", mass / 2
        tyre = _tyre_slopes(getattr(vehicle, part), members(values, part), force * GRAVITY, speed)
        # Those of the outer wheel. The inner one's are its mirror image, and steer the same way.
        camber = roll + (axle["camber_gain"] - axle["opposite_camber_gain"]) * travel
        camber += axle["lateral_force_camber"] * force
        toe = (axle["bump_steer"] - axle["opposite_bump_steer"]) * travel
        toe += (axle["lateral_force_steer"] - axle["opposite_force_steer"]) * force
        toe -= axle["aligning_torque_steer"] * tyre.pneumatic_trail * force
        if name == "front" and at_steering_wheel:
            torque = mass * ay * (tyre.pneumatic_trail + axle["caster_trail"])
            toe -= _steering_windup(values, torque, speed) / ay
        compliances.append(
            (force - tyre.camber_stiffness * camber) / tyre.cornering_stiffness - toe
        )
    return Budget(float(compliances[0]), float(compliances[1]), roll)


def _roll(values: Values, masses: np.ndarray) -> tuple[float, np.ndarray]:
    """The body's roll against the road, and each axle's bump travel at its outer wheel."""

    def of_axles(name: str) -> np.ndarray:
        return np.array([values[name.format(axle)] for axle in AXLES])

    track, radius = of_axles("track_{}"), of_axles("tyre_{}.unloaded_radius")
    unsprung = 2 * of_axles("{}.unsprung_mass")
    springs = np.array([_rate_in_roll(members(values, axle)) for axle in AXLES]) * track**2 / 2
    tyres = of_axles("tyre_{}.vertical_stiffness") * track**2 / 2
    # The moment that the links and the wheels themselves carry passes the springs by.
    bypassing = (masses - unsprung) * of_axles("{}.roll_centre_height") + unsprung * radius
    on_springs = values["mass"] * values["cg_height"] - bypassing.sum()
    in_series = springs * tyres / (springs + tyres)
    roll = (on_springs + in_series @ (bypassing / tyres)) / (in_series.sum() - GRAVITY * on_springs)
    return float(roll), in_series / springs * (roll - bypassing / tyres) * track / 2


def _rate_in_roll(axle: Values) -> float:
    def slope(curve: str) -> float:
        ends = [-PROBE_TRAVEL, PROBE_TRAVEL]
        low, high = np.interp(ends, axle[f"{curve}_knots"], axle[f"{curve}_curve"])
        return float(high - low) / (2 * PROBE_TRAVEL)

    return float(axle["wheel_rate"] * slope("spring") + axle["anti_roll_rate"] * slope("anti_roll"))


def _tyre_slopes(tyre: Tyre, values: Values, load: float, speed: float) -> _TyreSlopes:
    """As a rig would measure them, a little to each side of straight rolling."""
    rows = {
        "slip_angle": PROBE_ANGLE * np.array([1.0, -1, 0, 0]),
        "inclination": PROBE_ANGLE * np.array([0.0, 0, 1, -1]),
        **{n: np.full(4, x) for n, x in {"fz": load, "speed": speed, "fy": 0.0, "mz": 0.0}.items()},
    }
    probe = Run("probe", "calibration", Log.from_columns(np.arange(4.0), rows), test="tyre_rig")
    log = tyre_rig.predict(tyre, values, probe).log
    fy, mz = ((log[n].values[::2] - log[n].values[1::2]) / (2 * PROBE_ANGLE) for n in ("fy", "mz"))
    return _TyreSlopes(-fy[0], fy[1], -mz[0] / fy[0])


def _steering_windup(values: Values, kingpin_torque: float, speed: float) -> float:
    """The road-wheel angle that is lost in the shafts, which carry what the assist leaves."""
    steering, ratio = members(values, "steering"), values["steering_ratio"]
    held = kingpin_torque / ratio
    if "assist_gain" in steering:
        fade = np.interp(speed, steering["assist_fade_knots"], steering["assist_fade_curve"])
        by_hand = np.asarray(steering["assist_knots"])
        assist = steering["assist_gain"] * fade * np.asarray(steering["assist_curve"])
        held = np.interp(held, by_hand + assist, by_hand)
    twist = held / steering["torsion_bar_stiffness"] + held / steering["hardy_disc_stiffness"]
    return float(steering["flexibility"] * (twist + steering["backlash"] / 2) / ratio)
