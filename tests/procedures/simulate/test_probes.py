import numpy as np
import pytest

from identify.campaign.run import Sensor
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.select import select_engine
from identify.model.custom import Model
from identify.model.linear import LinearVehicle
from identify.model.sensors import sensor_declarations, with_ideal_sensors
from identify.procedures.simulate.open_loop import OpenLoop
from identify.procedures.simulate.probes import (
    SteadyTurn,
    SteerCurve,
    find_amplitude,
    linear_gradients,
)
from identify.procedures.simulate.replay import Replay
from tests.cars import clock, run_of, values_of
from tests.handling_cars import LINEAR, REAR_COMPLIANCE, UNDERSTEER

CAR = LinearVehicle()
SENSOR_ERRORS = {p.name: p.typical + p.spread for p in sensor_declarations()}
VALUES = values_of(CAR, **LINEAR) | SENSOR_ERRORS


@pytest.mark.parametrize("at_wheel", [True, False])
def test_a_steady_turn_gives_the_textbooks_gradients_whatever_the_sensors(at_wheel):
    turn = SteadyTurn(20.0, at_wheel, hold_time=4.0, reversal_time=0.2)
    inputs = turn.inputs(CAR, VALUES, 0.01)
    steady = turn.steady(OpenLoop(CAR).simulate(select_engine(), VALUES, turn.time, inputs))
    found = linear_gradients(
        VALUES, 0.01, steady["yaw_rate"] / 20, steady["ay"], steady["sideslip"]
    )
    assert found == pytest.approx((UNDERSTEER, REAR_COMPLIANCE), rel=1e-3)


@pytest.mark.parametrize("position", [None, (1.0, 0.0, 0.2)])
def test_an_open_loop_like_a_run_needs_no_build_of_its_own(position):
    def program(replay, values):
        return trace(replay.stepper, shapes_of(replay.drive(values).values)).digest

    values = {name: x for name, x in VALUES.items() if "sideslip." not in name}
    inputs = {"speed": 20.0, "steering_wheel_angle": 0.1}
    run = run_of(clock(3), {"ay": Sensor(position)}, **inputs, ay=2.0, vy=0.0)
    loop = OpenLoop.like(CAR, run).replay(clock(3), inputs)
    assert program(loop, with_ideal_sensors(values)) == program(Replay.of(CAR, run), values)


def test_a_steady_turn_holds_the_other_inputs_of_a_users_model_at_zero():
    class Banked(Model):
        inputs = ("speed", "steering_wheel_angle", "bank")

    turn = SteadyTurn(20.0, True, hold_time=4.0, reversal_time=0.2)
    replay = OpenLoop(Banked()).replay(turn.time, turn.inputs(Banked(), VALUES, 0.01))
    assert not replay.inputs["bank"].any()


def test_a_steer_curve_ends_where_the_car_first_becomes_unstable():
    steer = np.arange(6.0)
    curve = SteerCurve.of(steer, np.array([0, 2, 4, 3, 9, 12.0]), steer != 4)
    assert (curve.max_ay, curve.steer_for(3.0)) == (4.0, 1.5)


def spinning(x):
    return x / (1 - x) if x < 0.6 else np.nan


@pytest.mark.parametrize(
    ("response", "target", "guess", "root"),
    [
        (np.sin, 0.999, 0.3, np.arcsin(0.999)),
        (np.tanh, 0.5, 2.5, np.arctanh(0.5)),
        (spinning, 1.4, 0.1, 1.4 / 2.4),
        (spinning, 0.25, 2.9, 0.2),
    ],
)
def test_the_amplitude_is_the_root_before_a_peak_or_a_spin(response, target, guess, root):
    tried = find_amplitude(response, target, guess, limit=3.0, rtol=1e-6)
    assert next(iter(tried)) == pytest.approx(root, rel=1e-4)


@pytest.mark.parametrize(("response", "most"), [(np.sin, 1), (np.tanh, 1), (spinning, 1.5)])
def test_a_target_out_of_reach_leaves_the_best_response_that_was_seen(response, most):
    tried = find_amplitude(response, 1.6, 0.3, limit=3.0, rtol=1e-6)
    assert 0.9 * most < next(iter(tried.values())) <= most
    assert 0 <= min(tried) <= max(tried) <= 3
