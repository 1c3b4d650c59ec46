"""An axle's parameters: the scalars that an engineer quotes, and arrays for the remaining shape."""

import math
from dataclasses import replace

import numpy as np

from identify.model.common.curve import curve_parameters
from identify.model.common.declare import Typical, times
from identify.model.full.corners import wheel_load
from identify.model.full.suspension.kinematics import SHAPE_TERMS
from identify.model.full.suspension.presets import PRESETS, Preset
from identify.model.parameter import GRAVITY, Parameter, Values

RIDE_FREQUENCY = {"front": 1.35, "rear": 1.5}
"""The body's natural frequency on its springs, in Hz. Cars under 2.7 m are taken to be stiffer."""
DAMPING_RATIO = 0.35
SPRING_KNOTS = (-0.12, -0.08, -0.05, -0.025, 0.0, 0.025, 0.05, 0.08, 0.12)
DAMPER_KNOTS = (-1.0, -0.5, -0.25, -0.12, -0.05, 0.0, 0.05, 0.12, 0.25, 0.5, 1.0)
ANTI_ROLL_KNOTS = (-0.1, -0.04, 0.0, 0.04, 0.1)
STOP_KNOTS = (-0.04, -0.02, 0.0, 0.02, 0.04)
BEAM = (
    *("rigid_beam", "spring_track_ratio", "damper_track_ratio"),
    *("unsprung_roll_share", "propshaft_torque"),
)
"""The parameters that set a rigid axle apart."""


def axle_parameters(axle: str, preset: str) -> tuple[Parameter, ...]:
    """An axle's parameters as `AXLE.NAME`. Their priors need the basics and the tracks."""
    kind = PRESETS[preset]
    forces = (*_forces(axle, kind), *_CURVES, *_beam(axle, kind))
    groups = (forces, _motion(axle, kind), _kingpin(axle), _compliance(axle))
    return tuple(parameter.within(axle) for group in groups for parameter in group)


def _scale(name: str, unit: str, meaning: str, typical: Typical, spread: float = 0.0) -> Parameter:
    return Parameter(name, unit, meaning, typical, spread, (1e-9, 1e9), log=True)


def _of_wheelbase(share: float) -> Typical:
    return times(share, "wheelbase")


def _forces(axle: str, kind: Preset) -> tuple[Parameter, ...]:
    def unsprung_mass(car: Values) -> float:
        return kind.unsprung_share * wheel_load(car, axle) / GRAVITY

    def sprung_mass(car: Values) -> float:
        return wheel_load(car, axle) / GRAVITY - car[f"{axle}.unsprung_mass"]

    def wheel_rate(car: Values) -> float:
        squared = (2 * math.pi * RIDE_FREQUENCY[axle]) ** 2 * max(2.7 / car["wheelbase"], 1) ** 1.5
        return sprung_mass(car) * squared

    def damping(car: Values) -> float:
        return 2 * DAMPING_RATIO * math.sqrt(car[f"{axle}.wheel_rate"] * sprung_mass(car))

    bar, stop = (times(share, f"{axle}.wheel_rate") for share in (kind.roll_stiffening, 4))
    return (
        replace(
            _scale("unsprung_mass", "kg", "Unsprung mass of one wheel", unsprung_mass),
            tolerance=0.25,
        ),
        _scale("wheel_rate", "N/m", "Spring rate at the wheel", wheel_rate, 0.35),
        _scale("damping", "N*s/m", "Damping rate at the wheel", damping, 0.45),
        # A bar only stiffens, but a K&C report's auxiliary roll rate may be stated negative.
        replace(
            _scale("anti_roll_rate", "N/m", "Wheel rate that the bar adds in roll", bar, 0.8),
            limits=(-1e9, 1e9),
        ),
        _scale("stop_rate", "N/m", "Rate of the bump and rebound stops at the wheel", stop, 0.7),
        _scale("bump_travel", "m", "Free travel to the bump stop", _of_wheelbase(0.03), 0.4),
        _scale("rebound_travel", "m", "Free travel to the rebound stop", _of_wheelbase(0.04), 0.4),
    )


_CURVES = tuple(
    parameter
    for name, meaning, unit, knots in (
        ("spring", "Spring force per wheel_rate, against travel", "m", SPRING_KNOTS),
        ("damper", "Damper force per damping, against bump velocity", "m/s", DAMPER_KNOTS),
        ("anti_roll", "Bar force per anti_roll_rate, against roll travel", "m", ANTI_ROLL_KNOTS),
        ("stop", "Stop force per stop_rate, against travel into the stop", "m", STOP_KNOTS),
    )
    for parameter in curve_parameters(name, meaning, (unit, unit), knots, knots)
)


def _beam(axle: str, kind: Preset) -> tuple[Parameter, ...]:
    """What sets a rigid axle apart. Any other axle has the neutral values."""

    steers = "1 where a beam joins the wheels, so that they steer together"
    inertia = "Roll inertia of the axle over that of its mass at the wheels"
    shaft = "Torque that rolls the body on a live axle, per drive torque at its wheels"
    ratio = (0.1, 1.5)
    rigid = (
        Parameter("rigid_beam", "1", steers, 1.0, limits=(0, 1)),
        Parameter("spring_track_ratio", "1", "Springs' spacing per track", 0.7, 0.12, ratio),
        Parameter("damper_track_ratio", "1", "Dampers' spacing per track", 0.7, 0.15, ratio),
        # Half of the mass is at the wheels, and half is spread along the beam.
        Parameter("unsprung_roll_share", "1", inertia, 2 / 3, limits=ratio),
        # One over the final drive's ratio, with the sign of the shaft's rotation.
        Parameter("propshaft_torque", "1", shaft, 0.0, 0.25, (-1, 1)),
    )
    return tuple(
        replace(p, neutral=off)
        if kind.is_rigid
        else replace(p, typical=off, spread=0.0, neutral=off)
        for p, off in zip(rigid, (0.0, 1.0, 1.0, 1.0, 0.0), strict=True)
    )


def _motion(axle: str, kind: Preset) -> tuple[Parameter, ...]:
    front = axle == "front"

    roll_centre = times(kind.roll_centre, f"track_{axle}")

    def camber_gain(share: float) -> Typical:
        return lambda car: 2 * share * kind.camber_recovery / car[f"track_{axle}"]

    def track_change(car: Values) -> float:
        return -2 * kind.coupling * car[f"{axle}.roll_centre_height"] / car[f"track_{axle}"]

    def roll_steer_only(car: Values) -> float:
        return -car[f"{axle}.bump_steer"]

    # Toe-out in bump at the front and toe-in at the rear both give roll understeer.
    bump_steer = -0.05 if front else 0.02
    caster_gain = 0.0 if kind.is_rigid else 0.15 if front else -0.3
    own, other = 1 - kind.coupling, kind.coupling
    opposite_steer = roll_steer_only if kind.is_rigid else -other * bump_steer
    scalars = (
        ("static_toe", "rad", "Toe-in of each wheel at rest", 0.0 if front else 0.001, 0.003),
        ("static_camber", "rad", "Camber at rest", 0.0 if kind.coupling else -0.01, 0.02),
        ("bump_steer", "rad/m", "Toe-in per bump travel", own * bump_steer, 0.08),
        ("opposite_bump_steer", "rad/m", "Toe-in per opposite travel", opposite_steer, 0.05),
        ("camber_gain", "rad/m", "Camber per bump travel", camber_gain(-own), 0.3),
        ("opposite_camber_gain", "rad/m", "Camber per opposite travel", camber_gain(other), 0.3),
        ("roll_centre_height", "m", "Height of the roll centre", roll_centre, 0.06),
        ("opposite_track_change", "1", "Outward scrub per opposite travel", track_change, 0.1),
        ("anti_dive", "1", "Forward move of the patch per bump", 0.05 if front else -0.15, 0.1),
        ("caster_gain", "rad/m", "Caster per bump travel", caster_gain, 0.3),
    )
    shapes = (("toe", "rad"), ("camber", "rad"), ("x", "m"), ("y", "m"))
    flat = np.zeros(len(SHAPE_TERMS))
    return (
        *(Parameter(*scalar) for scalar in scalars),
        _scale("travel_range", "m", "Travel to which the maps' shapes hold", _of_wheelbase(0.04)),
        _scale("steer_range", "rad", "Steer to which the maps' shapes hold", 0.6),
        *(Parameter(f"{n}_shape", u, f"Higher terms of the {n} map", flat) for n, u in shapes),
    )


def _kingpin(axle: str) -> tuple[Parameter, ...]:
    steered = float(axle == "front")

    trail, scrub = _of_wheelbase(0.009 * steered), _of_wheelbase(0.002 * steered)
    scalars = (
        ("ackermann", "1", "Toe-out on turns, as a share of the ideal", 0.6 * steered, 0.4),
        ("caster", "rad", "Rearward lean of the kingpin axis", 0.08 * steered, 0.04),
        ("kingpin_inclination", "rad", "Inward lean of the kingpin axis", 0.2 * steered, 0.07),
        ("caster_trail", "m", "Contact patch behind the kingpin axis", trail, 0.012),
        ("scrub_radius", "m", "Contact patch outboard of the kingpin axis", scrub, 0.02),
    )
    arm = _of_wheelbase(0.05)
    return (
        _scale("steering_arm", "m", "Rack travel per road-wheel angle, on centre", arm, 0.5),
        *(Parameter(*scalar) for scalar in scalars),
    )


def _compliance(axle: str) -> tuple[Parameter, ...]:
    """The compliances. Each prior is an angle per wheel load, so that it suits any size of car."""

    def per_load(angle: float) -> Typical:
        return lambda car: angle / wheel_load(car, axle)

    def twist(car: Values) -> float:
        return 0.06 / (wheel_load(car, axle) * car["wheelbase"]) * 2.7

    side_steer = per_load(-0.003 if axle == "front" else 0.0)
    scalars = (
        ("lateral_force_steer", "rad/N", "Toe-in per inward force", side_steer, 1e-6),
        ("opposite_force_steer", "rad/N", "Toe-in per opposite inward force", 0.0, 5e-7),
        ("longitudinal_force_steer", "rad/N", "Toe-in per forward force", 0.0, 1e-6),
        ("aligning_torque_steer", "rad/(N*m)", "Steer per aligning torque", twist, 3e-5),
        ("lateral_force_camber", "rad/N", "Camber per inward force", per_load(0.012), 3e-6),
        ("longitudinal_force_camber", "rad/N", "Camber per forward force", 0.0, 1e-6),
        ("aligning_torque_camber", "rad/(N*m)", "Camber per torque towards toe-in", 0.0, 2e-5),
    )

    def shift(car: Values) -> float:
        return 1e-3 * car["wheelbase"] / wheel_load(car, axle)

    lag = "Damping per stiffness of that compliance"
    return (
        *(Parameter(*scalar) for scalar in scalars),
        _scale("lateral_compliance", "m/N", "Shift of the wheel per lateral force", shift, 1.0),
        Parameter("lateral_lag", "s", lag, 0.02, 0.7, (0.01, 1), log=True),
    )
