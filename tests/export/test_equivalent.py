import numpy as np
import pytest

from identify.errors import InputError
from identify.export.reduce.equivalent import completed, equivalent
from identify.export.reduce.manoeuvres import SteerManoeuvre, at_given_speed, drive, manoeuvres


def test_a_linear_car_becomes_a_full_one_with_its_yaw_gain(subject_of):
    subject = subject_of("linear", cornering_stiffness_front=9e4, cornering_stiffness_rear=1.2e5)
    car = equivalent(subject, {})
    model, understeer = (
        at_given_speed(car.vehicle, subject.steering),
        1500 / 2.7 * (1.5 / 9e4 - 1e-5),
    )
    (turn,) = drive(subject, model, car.values, [SteerManoeuvre(22.0, np.full(400, 0.025))])
    assert turn.outputs[-1, 0] == pytest.approx(0.025 * 22 / (2.7 + understeer * 22**2), rel=0.04)
    assert "none was measured" in car.remarks[0]


def test_a_car_that_a_target_can_hold_is_not_refitted(sedan):
    car = equivalent(sedan, {})
    assert car.remarks == ()
    assert all(np.array_equal(car.values[name], value) for name, value in sedan.values.items())


def test_payloads_become_a_part_of_the_body(subject_of):
    place = np.pad([[-1.6, 0.0, 0.32]], ((0, 9), (0, 0)))
    load = {"payload_mass": np.pad([100.0], (0, 9)), "payload_position": place}
    values = completed(subject_of("full", cg_height=0.5, yaw_inertia=2500.0, **load)).values
    laden = [values[name] for name in ("mass", "cg_to_front_axle", "cg_height", "yaw_inertia")]
    assert laden == pytest.approx([1600, 1.3, 0.52, 2500 + 1500 * 0.1**2 + 100 * 1.5**2])
    assert not values["payload_mass"].any()


def test_an_oversteering_car_is_driven_below_its_critical_speed(subject_of):
    subject = subject_of("linear", cornering_stiffness_front=1.2e5, cornering_stiffness_rear=5e4)
    critical = (2.7 / (1500 / 2.7 * (1.2 / 5e4 - 1.5 / 1.2e5))) ** 0.5
    assert max(manoeuvre.speed for manoeuvre in manoeuvres(subject).fitting) < 0.75 * critical
    with pytest.raises(InputError, match="cannot hold a gentle bend"):
        manoeuvres(subject_of("linear", cornering_stiffness_rear=100.0))


def test_a_negative_anti_roll_rate_survives_a_refit_and_is_named(subject_of):
    subject = subject_of("full", **{"rear.anti_roll_rate": -6000.0})
    no_lag = {f"tyre_{axle}.scale_relaxation": 0.0 for axle in ("front", "rear")}
    car = equivalent(subject, no_lag | {"steering.flexibility": 0.0})
    assert "`rear.anti_roll_rate` -6000 to" in car.remarks[0]
    assert car.values["rear.anti_roll_rate"] == pytest.approx(-6000, abs=2000)
    assert "rear axle is softer in roll" in car.remarks[-1]
