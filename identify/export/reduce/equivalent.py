"""An equivalent full vehicle for any car.

Values that the car's model lacks are typical ones. Others are refitted if the target leaves out an
effect that the car has.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from identify.export.common.subject import Subject
from identify.export.reduce.manoeuvres import at_given_speed, manoeuvres
from identify.export.reduce.refit import Guess, accuracy_remark, refit, scores_of
from identify.model.common.basics import AXLES
from identify.model.full import payloads
from identify.model.full.corners import wheel_load
from identify.model.full.suspension.elements import auxiliary_roll_rate
from identify.model.full.vehicle import BASICS, FullVehicle
from identify.model.parameter import Values, members
from identify.model.parameter_set import ParameterSet
from identify.model.straight_line import StraightLine
from identify.model.tyre.interface import Tyre

ENOUGH_UNCHANGED, ENOUGH_WITH_COMPLIANCE = 0.98, 0.96
"""The yaw rate accuracy that is enough without a refit, and with one of the front compliance."""
GRIP_LEFT_BY_LOAD_TRANSFER = 0.93
IN_NO_TARGET = {"roll_scrub": 1.0, "torque_steer": 0.0}
"""No other simulator with a suspension has these parameters."""
RIGID_AXLE = (
    "A rigid axle is written as two mirrored wheels. Its inboard springs are in the bar's rate, "
    "which may be negative. Its dampers are written as they act in roll, so bounce is damped too "
    "little. Its mass and its stops are put at the wheels. Its steer in bump and its propeller "
    "shaft's torque are lost."
)
RIGID_COLUMN = {"steering.flexibility": 0.0}
NEGATIVE_BAR = (
    "The {} axle is softer in roll than its springs alone, so its anti-roll bar is written with a "
    "negative rate. That has not been tried in the simulator: check the roll gradient."
)


class Equivalent(NamedTuple):
    vehicle: FullVehicle
    values: Values
    remarks: tuple[str, ...] = ()
    """Sentences for the note's list of approximations."""

    def tyre(self, axle: str) -> tuple[Tyre, dict[str, Any]]:
        return getattr(self.vehicle, f"tyre_{axle}"), members(self.values, f"tyre_{axle}")


def completed(subject: Subject) -> Equivalent:
    """The car as a full vehicle with its sizes, masses and rates. Nothing is refitted yet."""
    if isinstance(subject.vehicle, FullVehicle):
        return Equivalent(subject.vehicle, _laden(subject.values))
    if isinstance(straight := subject.vehicle, StraightLine):
        vehicle = FullVehicle(tyre_front=straight.tyre_front, tyre_rear=straight.tyre_rear)
        own = subject.parameters.only(parameter.name for parameter in vehicle.parameters())
        return Equivalent(
            vehicle, _laden(ParameterSet.declared(vehicle.parameters(), own).values())
        )
    shared = [parameter.name for parameter in BASICS]
    shared += ["drive_share_front", "brake_share_front"]
    vehicle = FullVehicle()
    known = ParameterSet.declared(vehicle.parameters(), subject.parameters.only(shared))
    grips = {
        f"tyre_{axle}.scale_friction_y": grip / GRIP_LEFT_BY_LOAD_TRANSFER
        for axle in AXLES
        if (grip := subject.values.get(f"friction_{axle}"))
    }
    remark = (
        f"The {subject.vehicle.name} model has no separate tyres or suspension. All such values "
        "are typical of a car of this size, and none was measured. So is the air's effect, but for "
        "any downforce."
    )
    values = known.values() | grips
    return Equivalent(vehicle, values | _downforce(subject.values, values), (remark,))


def _downforce(simple: Values, full: Values) -> dict[str, float]:
    """A single-track car's downforce, as the coefficients of lift and pitch moment."""
    if not simple.get("downforce_area"):
        return {}
    down = simple["downforce_area"] / full["aero.area"]
    return {"aero.lift": -down, "aero.pitch_moment": down * (simple["downforce_share_front"] - 0.5)}


def equivalent(subject: Subject, imposed: Values) -> Equivalent:
    """The car that behaves most like the subject, given the values that a target imposes.

    As few values as possible are refitted, so that measured ones stay as they are.
    """
    vehicle, before, remarks = completed(subject)
    values = start = {**before, **IN_NO_TARGET, **_as_mirrored_wheels(before), **imposed}
    model, drives = at_given_speed(vehicle, "steering_wheel_angle"), manoeuvres(subject)
    guesses, free = _guesses(start, measured=not remarks), []
    everything = [name for name in guesses if name not in imposed]
    compliance = [name for name in everything if name == "front.lateral_force_steer"]
    for wider, enough in ((compliance, ENOUGH_UNCHANGED), (everything, ENOUGH_WITH_COMPLIANCE)):
        if scores_of(subject, drives.fitting, model, values)["yaw_rate"] >= enough and not remarks:
            break
        if free := wider:
            chosen = {name: guesses[name] for name in free}
            values = refit(subject, drives, model, start, chosen, compiled_for=tuple(guesses))
    if any(before[f"{axle}.rigid_beam"] for axle in AXLES):
        remarks += (RIGID_AXLE,)
    if free:
        moves = (f"`{name}` {before[name]:.4g} to {values[name]:.4g}" for name in free)
        remarks += (f"Refitted to the car's response, in SI units: {', '.join(moves)}.",)
    if any(not np.array_equal(values[name], before[name]) for name in values):
        scores = scores_of(subject, drives.scoring, model, values)
        stand_in = "Standing in for the target, vehid's full model with these values"
        remarks += (accuracy_remark(stand_in, scores, drives),)
    negative = (axle for axle in AXLES if auxiliary_roll_rate(members(values, axle)) < 0)
    return Equivalent(vehicle, values, (*remarks, *map(NEGATIVE_BAR.format, negative)))


def _as_mirrored_wheels(values: Values) -> dict[str, Any]:
    """Each axle without a beam, and with dampers at the wheels that act as its own do in roll."""
    changed: dict[str, Any] = {}
    for axle in AXLES:
        own, ratio = members(values, axle), values[f"{axle}.damper_track_ratio"]
        damper = {name: np.asarray(own[name]) / ratio for name in ("damper_knots", "damper_curve")}
        neutral = {"rigid_beam": 0.0, "propshaft_torque": 0.0, "damper_track_ratio": 1.0}
        neutral |= {"spring_track_ratio": 1.0, "unsprung_roll_share": 1.0}
        rates = {"damping": own["damping"] * ratio**2, "anti_roll_rate": auxiliary_roll_rate(own)}
        at_wheels = {**neutral, **damper, **rates}
        changed |= {f"{axle}.{name}": value for name, value in at_wheels.items()}
    return changed


def _guesses(values: Values, measured: bool) -> Mapping[str, Guess]:
    """The refit's priors. They are narrow, or a small gain in accuracy could cost absurd values."""

    def scale(name: str, if_measured: float, if_typical: float) -> dict[str, Guess]:
        return {name: Guess.within_factor(values[name], if_measured if measured else if_typical)}

    def bar(axle: str) -> dict[str, Guess]:
        name = f"{axle}.anti_roll_rate"
        if values[name] > 0:
            return scale(name, 0.04, 0.3)
        return {name: Guess(values[name], 0.02 * values[f"{axle}.wheel_rate"])}

    guesses = scale("steering_ratio", 0.004, 0.004) | scale("yaw_inertia", 0.01, 0.03)
    for axle in AXLES:
        tyre, compliance = f"tyre_{axle}.scale", f"{axle}.lateral_force_steer"
        guesses |= bar(axle) | scale(f"{axle}.damping", 0.04, 0.1)
        guesses |= scale(f"{tyre}_cornering_stiffness", 0.08, 0.2)
        guesses |= scale(f"{tyre}_friction_y", 0.01, 0.03)
        guesses |= {
            f"{tyre}_relaxation": Guess(max(values[f"{tyre}_relaxation"], 0.05), 0.2, (0.02, 20)),
            compliance: Guess(values[compliance], 0.002 / wheel_load(values, axle)),
            f"{axle}.bump_steer": Guess(values[f"{axle}.bump_steer"], 0.015),
        }
    return guesses


def _laden(values: Values) -> Values:
    """The values with the payloads merged into the body, on its centre line."""
    extra, moment, inertia = map(np.asarray, payloads.mass_properties(values))
    if not extra:
        return values
    mass = values["mass"] + float(extra)
    x, _, z = moment / mass
    added = np.diag(inertia) - mass * np.array([z**2, x**2 + z**2, x**2])
    names = ("sprung_roll_inertia", "sprung_pitch_inertia", "yaw_inertia")
    return {
        **values,
        **{parameter.name: parameter.typical for parameter in payloads.PARAMETERS},
        **{name: float(values[name] + more) for name, more in zip(names, added, strict=True)},
        "mass": mass,
        "cg_to_front_axle": float(values["cg_to_front_axle"] - x),
        "cg_height": float(values["cg_height"] + z),
    }
