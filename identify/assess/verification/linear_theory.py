"""Steady cornering from the understeer budget of linear theory. It runs no vehicle model."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.model.car import Car
from identify.model.common.basics import AXLES, front_axle_load, rear_axle_load
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import GRAVITY, Values, members
from identify.model.tyre.interface import OperatingPoint, Tyre, forces_at

PROBE_ANGLE = 0.01
"""The angle at which tyre stiffnesses are taken, in rad: about that of the verification turn."""
PROBE_TRAVEL = 0.01  # m


@dataclass(frozen=True)
class Budget:
    """Angles per lateral acceleration, in rad/(m/s²)."""

    front: float
    rear: float
    """Each axle's cornering compliance: its tyres' slip angle plus its steer effects."""
    roll: float | None
    """None for a model that does not roll."""

    @property
    def understeer_gradient(self) -> float:
        return self.front - self.rear


class _TyreStiffnesses(NamedTuple):
    cornering_stiffness: float
    camber_stiffness: float
    pneumatic_trail: float


def understeer_budget(car: Car, speed: float, ay: float, at_steering_wheel: bool) -> Budget:
    """The budget. `at_steering_wheel` adds the steering system's compliance to the front axle."""
    values = car.parameters.values()
    masses = np.array([front_axle_load(values), rear_axle_load(values)]) / GRAVITY
    if isinstance(car.vehicle, FullVehicle):
        return _full_vehicle_budget(car.vehicle, values, masses, speed, ay, at_steering_wheel)
    roll = values.get("roll_gradient")
    front, rear = (
        mass / values[f"cornering_stiffness_{axle}"]
        - values.get(f"roll_steer_{axle}", 0.0) * (roll or 0.0)
        for axle, mass in zip(AXLES, masses, strict=True)
    )
    front += masses[0] * values.get("steering_compliance", 0.0) if at_steering_wheel else 0.0
    return Budget(float(front), float(rear), roll)


def axle_cornering_stiffnesses(vehicle: FullVehicle, values: Values, speed: float) -> np.ndarray:
    """The cornering stiffness of each axle's two tyres on the road at static load, in N/rad."""
    found = []
    for axle, load in zip(AXLES, (front_axle_load(values), rear_axle_load(values)), strict=True):
        tyre = members(values, f"tyre_{axle}")
        on_belt = _stiffnesses(getattr(vehicle, f"tyre_{axle}"), tyre, load / 2, speed)
        found.append(2 * on_belt.cornering_stiffness * tyre["scale_cornering_stiffness"])
    return np.array(found)


def _full_vehicle_budget(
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
        tyre = _stiffnesses(getattr(vehicle, part), members(values, part), force * GRAVITY, speed)
        # These are the outer wheel's angles. The inner wheel mirrors them, and steers the same way.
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
    """The body's roll angle and each axle's outer bump travel, both per lateral acceleration."""

    def of_axles(name: str) -> np.ndarray:
        return np.array([values[name.format(axle)] for axle in AXLES])

    track, radius = of_axles("track_{}"), of_axles("tyre_{}.unloaded_radius")
    unsprung = 2 * of_axles("{}.unsprung_mass")
    springs = np.array([_rate_in_roll(members(values, axle)) for axle in AXLES]) * track**2 / 2
    tyres = of_axles("tyre_{}.vertical_stiffness") * track**2 / 2
    # The roll moment that goes through the links and the unsprung mass does not load the springs.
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

    springs = axle["wheel_rate"] * slope("spring") * axle["spring_track_ratio"] ** 2
    return float(springs + axle["anti_roll_rate"] * slope("anti_roll"))


def _stiffnesses(tyre: Tyre, values: Values, load: float, speed: float) -> _TyreStiffnesses:
    """The tyre's stiffnesses by central differences about straight rolling, on the rig's belt."""
    slip, camber = PROBE_ANGLE * np.array([[1.0, -1, 0, 0], [0, 0, 1, -1]])
    point = np.broadcast_arrays(0.0, slip, camber, load, values["pressure"], speed)
    forces = forces_at(tyre, values, OperatingPoint._make(point))
    fy, mz = ((x[::2] - x[1::2]) / (2 * PROBE_ANGLE) for x in np.array([forces.fy, forces.mz]))
    return _TyreStiffnesses(-fy[0], fy[1], -mz[0] / fy[0])


def _steering_windup(values: Values, kingpin_torque: float, speed: float) -> float:
    """The road-wheel angle lost to the twist of the column, which carries the driver's torque."""
    steering, ratio = members(values, "steering"), values["steering_ratio"]
    held = kingpin_torque / ratio
    if "assist_gain" in steering:
        fade = np.interp(speed, steering["assist_fade_knots"], steering["assist_fade_curve"])
        driver_torque = np.asarray(steering["assist_knots"])
        assist = steering["assist_gain"] * fade * np.asarray(steering["assist_curve"])
        held = np.interp(held, driver_torque + assist, driver_torque)
    twist = held / steering["torsion_bar_stiffness"] + held / steering["hardy_disc_stiffness"]
    return float(steering["flexibility"] * (twist + steering["backlash"] / 2) / ratio)
