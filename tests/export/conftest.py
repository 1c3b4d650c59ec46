import pytest

from identify.export.common.subject import Subject
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import ParameterSet
from tests.cars import stated

AWKWARD_NAME = 'Sedan\nBody.mass = 1\r\nEND "试验"'


@pytest.fixture(scope="session")
def subject_of():
    """A synthetic car of any model: typical values, and those given."""

    def build(model, name="sedan", choices=None, **values):
        vehicle = build_vehicle(model, choices or {})
        parameters = ParameterSet.declared(vehicle.parameters(), stated(**values))
        return Subject.of(Car(vehicle, parameters), name)

    return build


@pytest.fixture(scope="session")
def sedan(subject_of):
    """A full vehicle whose K&C values all differ, with a stiff column that no target need fold."""
    front = {"static_toe": 0.002, "static_camber": -0.02, "bump_steer": -0.08, "camber_gain": -0.4}
    front |= {"wheel_rate": 25e3, "anti_roll_rate": 20e3, "damping": 2500.0, "bump_travel": 0.07}
    front |= {"lateral_force_steer": -1e-6, "aligning_torque_steer": 2e-5, "steering_arm": 0.14}
    front |= {"longitudinal_force_steer": 3e-7, "lateral_force_camber": 2e-6, "unsprung_mass": 40.0}
    values = {f"front.{name}": value for name, value in front.items()}
    values |= {"rear.unsprung_mass": 35.0, "track_front": 1.6, "track_rear": 1.5, "cg_height": 0.55}
    values |= {"steering.torsion_bar_stiffness": 900.0, "steering.flexibility": 0.2}
    return subject_of("full", AWKWARD_NAME, yaw_inertia=2600.0, **values)
