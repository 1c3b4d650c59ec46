from dataclasses import dataclass, replace

import numpy as np
import pytest

from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.assess.verification.checks import verify
from identify.assess.verification.linear_theory import understeer_budget
from identify.engine.select import select_engine
from identify.model.car import Car
from identify.model.full.vehicle import FullVehicle
from identify.model.linear import LinearVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.sensors import sensor_declarations
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.prediction import Prediction
from identify.report.prose import permitted_use
from tests.cars import clock, run_of, stated
from tests.shapes import sweep


def car_of(vehicle, **values):
    return Car(vehicle, ParameterSet.declared(vehicle.parameters(), stated(**values)))


def verified(car, steering="steering_wheel_angle", size=0.3, **limits):
    time = clock(45)
    run = run_of(time, speed=25.0, **{steering: size * sweep(time)})
    return verify(select_engine(), car, [run], Thresholds(**limits))


def test_the_budget_of_a_linear_car_is_the_textbooks():
    car = car_of(LinearVehicle(), cornering_stiffness_front=8e4, cornering_stiffness_rear=1e5)
    expected = 1500 / 2.7 * (1.5 / 8e4 - 1.2 / 1e5)
    assert understeer_budget(car, 20, 1, True).understeer_gradient == pytest.approx(expected)


@pytest.mark.parametrize(
    ("vehicle", "values", "within"),
    [
        (LinearVehicle(), {}, 0.001),
        (LinearVehicle(), {"rear_steer.ratios": 0.3}, 0.001),
        (SingleTrackVehicle(), {"roll_steer_front": -0.1, "roll_steer_rear": 0.08}, 0.02),
        (FullVehicle(), {}, 0.2),
    ],
    ids=["linear", "four_wheel_steer", "single_track", "full"],
)
def test_every_model_is_verified(vehicle, values, within):
    found = verified(car_of(vehicle, **values))
    assert found.passed
    assert len(found.gains) == (4 if vehicle.name == "linear" else 6)
    assert max(abs(gain.deviation) for gain in found.gains) < within


def test_gains_refer_to_the_angle_that_drives():
    found = verified(car_of(LinearVehicle()), "road_wheel_angle", 0.02)
    assert found.steering == "road_wheel_angle"
    assert found.gains[0].simulated == pytest.approx(found.gains[0].theory, rel=0.001)


def test_a_step_that_changes_more_than_the_limit_fails():
    assert "yaw_rate" in verified(car_of(LinearVehicle()), step_halving=1e-7).doubted


@dataclass(frozen=True)
class Miswired(LinearVehicle):
    def driven_by(self, channels):
        return self

    def evaluate(self, values, state, inputs):
        steered = {**inputs, "steering_wheel_angle": 1.3 * inputs["steering_wheel_angle"]}
        return super().evaluate(values, state, steered)


def test_a_mistake_in_the_equations_fails():
    found = verified(car_of(Miswired()))
    assert found.gains[0].deviation == pytest.approx(0.3, rel=0.01)
    assert not found.passed


def test_gains_are_not_compared_near_the_critical_speed():
    car = car_of(LinearVehicle(), cornering_stiffness_front=1.2e5, cornering_stiffness_rear=6e4)
    assert {round(3.6 * gain.speed) for gain in verified(car).gains} == {50}


def test_what_the_theory_has_no_term_for_raises_no_alarm():
    """Toe-out of a degree, tyres softer than on the belt, and a noisy speed that shakes ax."""
    values = {f"{axle}.static_toe": -0.018 for axle in ("front", "rear")}
    values |= {f"tyre_{axle}.scale_cornering_stiffness": 0.7 for axle in ("front", "rear")}
    time = clock(8)
    speed = 20 + np.random.default_rng(0).normal(0, 0.015, len(time))
    run = run_of(time, speed=speed, steering_wheel_angle=0.2 * np.sin(2 * time), ax=0.0)
    found = verify(select_engine(), car_of(FullVehicle(), **values), [run], Thresholds())
    assert "ax" in [check.channel for check in found.halving]
    assert found.doubted == []


def test_gains_are_those_of_the_centre_of_gravity_whatever_the_sensors():
    car = car_of(SingleTrackVehicle())
    moved = {
        p.name: Estimate(p, p.typical + 3 * p.spread, Source.VEHICLE) for p in sensor_declarations()
    }
    plain = verified(car).gains
    found = verified(Car(car.vehicle, car.parameters.updated(ParameterSet(moved)))).gains
    assert [g.simulated for g in found] == pytest.approx([g.simulated for g in plain], rel=1e-6)


def test_each_deviation_follows_from_the_figures_beside_it():
    for gain in verified(car_of(Miswired())).gains:
        assert gain.deviation == pytest.approx((gain.simulated - gain.theory) / gain.scale)


def test_rig_runs_alone_drive_no_car_to_verify():
    rig = replace(run_of(clock(1), fz=4000.0, slip_angle=0.0), test="tyre_rig")
    assert verify(select_engine(), car_of(FullVehicle()), [rig], Thresholds()) is None


def test_a_failed_verification_closes_the_gate_and_withholds_the_use():
    time = clock(10)
    run = run_of(time, use="validation", speed=20.0, yaw_rate=0.2 * np.sin(time))
    passing = assess([run], [Prediction(run.log, ("yaw_rate",), time >= 0)], Thresholds())
    sound, doubted = (
        replace(passing, verification=verified(car_of(vehicle)))
        for vehicle in (LinearVehicle(), Miswired())
    )
    assert sound.objection is None
    assert "may be used for yaw rate" in permitted_use(sound)
    assert "verification failed" in doubted.objection
    assert "may be used" not in permitted_use(doubted)
