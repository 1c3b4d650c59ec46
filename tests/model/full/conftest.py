"""Two cars, compiled once: values and inputs are data, so every test can drive them its own way."""

import numpy as np
import pytest

from identify.engine.select import select_engine
from identify.engine.stepper import Drive, Stepper
from identify.model.common.basics import AXLES
from identify.model.full.corners import WHEELS
from identify.model.full.vehicle import SURROUNDINGS, WHEEL_TORQUES, FullVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source

INTERVAL = 0.01
STEERING = ("steering_wheel_angle", "steering_torque", "torque_steered", "rear_wheel_angle")
SALOON = {"mass": 1500.0, "wheelbase": 2.7}


class Record(dict):
    """Outputs by name, with time along the first axis."""

    def wheels(self, quantity):
        return np.column_stack([self[f"{quantity}_{wheel}"] for wheel in WHEELS])


class Bench:
    def __init__(self, dynamics, parameters):
        self.dynamics, self.parameters = dynamics, parameters

    def values(self, stated=()):
        """The saloon's priors, around what is stated."""
        declared = {parameter.name: parameter for parameter in self.parameters}
        known = {
            n: Estimate(declared[n], v, Source.STATED) for n, v in (SALOON | dict(stated)).items()
        }
        return ParameterSet.declared(self.parameters, ParameterSet(known)).values()

    def run(self, values, seconds, solver="exponential", step=0.005, free=(), **inputs):
        """Each input is a number or a function of time."""
        assert set(inputs) <= set(self.dynamics.inputs)
        time = np.arange(round(seconds / INTERVAL) + 1) * INTERVAL
        given = (inputs.get(n, float(n.startswith("friction"))) for n in self.dynamics.inputs)
        table = np.column_stack([0 * time + (x(time) if callable(x) else x) for x in given])
        drive = Drive(values, table, INTERVAL, round(INTERVAL / step))
        names = self.dynamics.outputs
        (response,) = select_engine("auto").run(
            Stepper(self.dynamics, names, solver), [drive], free
        )
        record = Record(zip(names, response.outputs.T, strict=True), time=time)
        record.sensitivities = dict(zip(names, response.sensitivities.swapaxes(0, 1), strict=True))
        return record


@pytest.fixture(scope="session")
def bench_for():
    return lambda dynamics, car=None: Bench(dynamics, (car or dynamics).parameters())


@pytest.fixture(scope="session")
def following(bench_for):
    """It follows a speed, and has its steering system."""
    return bench_for(FullVehicle().driven_by({"speed", *STEERING, *SURROUNDINGS}))


@pytest.fixture(scope="session")
def pedalled(bench_for):
    """It takes wheel torques and a road-wheel angle."""
    channels = {"speed", "road_wheel_angle", "grade", "bank", *WHEEL_TORQUES}
    return bench_for(FullVehicle(torque_driven=True).driven_by(channels))


@pytest.fixture(scope="session")
def rise():
    """A smooth step of some height, as a function of time."""

    def step(height, start=2.0, lasting=0.3):
        return lambda t: height * (1 - np.cos(np.pi * np.clip((t - start) / lasting, 0, 1))) / 2

    return step


@pytest.fixture(scope="session")
def textbook():
    """Values that switch off all that the closed forms of a textbook leave out."""
    suspension = (
        *("static_toe", "static_camber", "bump_steer", "camber_gain", "caster_gain", "anti_dive"),
        *("roll_centre_height", "caster", "kingpin_inclination", "caster_trail", "scrub_radius"),
        *("lateral_force_steer", "aligning_torque_steer", "lateral_force_camber"),
        "lateral_compliance",
    )
    tyre = ("camber_stiffness", "stiffness_load_loss", "trail", "overturning", "rolling_resistance")
    return {
        "aero.air_density": 0.0,
        **{f"wheel_inertia_{axle}": 0.3 for axle in AXLES},
        **{f"{axle}.{name}": 0.0 for axle in AXLES for name in suspension},
        **{f"tyre_{axle}.{name}": 0.0 for axle in AXLES for name in tyre},
    }
