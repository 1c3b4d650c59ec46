"""Synthetic cars on the proving ground, and the linear one's textbook response."""

from dataclasses import replace

from identify.engine.select import select_engine
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import ParameterSet
from identify.procedures.simulate.track import Track
from identify.procedures.standard.catalogue import TESTS, settings_of
from identify.procedures.standard.metrics import Facts
from identify.storage.parameters.file import StoredCar, write_parameters
from tests.cars import BASICS, stated, values_of

FRONT, REAR, INERTIA = 90e3, 130e3, 2500.0
LINEAR = {
    "cornering_stiffness_front": FRONT,
    "cornering_stiffness_rear": REAR,
    "yaw_inertia": INERTIA,
}
MASS, WHEELBASE, RATIO = BASICS["mass"], BASICS["wheelbase"], BASICS["steering_ratio"]
AHEAD = BASICS["cg_to_front_axle"]
BEHIND = WHEELBASE - AHEAD
FRONT_COMPLIANCE = MASS * BEHIND / WHEELBASE / FRONT
REAR_COMPLIANCE = MASS * AHEAD / WHEELBASE / REAR
UNDERSTEER = FRONT_COMPLIANCE - REAR_COMPLIANCE


def track_of(model, engine="auto", **values):
    vehicle = build_vehicle(model, {})
    own = LINEAR | values if model == "linear" else values
    return Track(select_engine(engine), vehicle, values_of(vehicle, **own))


def driven(track, test, **settings):
    """The log, and its metrics."""
    read = settings_of(test, settings)
    log = TESTS[test].drive(track, read)
    return log, replace(TESTS[test], charts=()).measure(log, Facts.of(track.values), read).values


def yaw_response(speed):
    """The linear car's yaw rate per steering-wheel angle: numerator and denominator in s."""
    both = FRONT * REAR * WHEELBASE
    damping = INERTIA * (FRONT + REAR) + MASS * (AHEAD**2 * FRONT + BEHIND**2 * REAR)
    return (
        [AHEAD * FRONT * MASS * speed / RATIO, both / RATIO],
        [MASS * INERTIA * speed, damping, both * (WHEELBASE + UNDERSTEER * speed**2) / speed],
    )


def stored_linear_car(folder):
    vehicle, path = build_vehicle("linear", {}), folder / "parameters.yaml"
    parameters = ParameterSet.declared(vehicle.parameters(), stated(**LINEAR))
    write_parameters(StoredCar(Car(vehicle, parameters)), path)
    return path
