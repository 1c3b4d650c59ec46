"""Features decide a verdict where they are well defined, and only there."""

import numpy as np
import pytest
import scipy.signal

from identify.assess.measures.features import MAY_BE_OUT_OF_REACH, RULES
from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.campaign.run import Run
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.standard.catalogue import TESTS
from identify.signals.log import Log
from tests.cars import clock
from tests.shapes import LEAD_IN, second_order_step, sweep

TIME = clock(8)
STEERING = np.clip((TIME - LEAD_IN) / 0.02 + 0.5, 0, 1)
APPROVAL = Thresholds(features=0.05)


def judged(simulated, measured, thresholds=None, test="step_steer", steering=STEERING, noise=0.0):
    time = np.arange(len(steering)) / 100
    inputs = {"speed": np.full(len(time), 25.0), "steering_wheel_angle": 0.5 * steering}
    measured = measured + np.random.default_rng(0).normal(0, noise, len(time))
    logs = [Log.from_columns(time, inputs | {"yaw_rate": 0.2 * x}) for x in (measured, simulated)]
    prediction = Prediction(logs[1], ("yaw_rate",), np.ones(len(time), bool))
    run = Run("run", "validation", logs[0], test=test)
    return assess([run], [prediction], thresholds or Thresholds()).runs[0].scores["yaw_rate"]


def overshoot(damping):
    return np.exp(-np.pi * damping / np.sqrt(1 - damping**2))


def test_the_deviations_of_two_second_order_steps():
    found = judged(1.1 * second_order_step(TIME, 1.25, 0.3), second_order_step(TIME), noise=0.01)
    features = found.features
    assert features["yaw_rate_gain"].deviation == pytest.approx(0.1, abs=0.003)
    assert features["peak"].measured == pytest.approx(0.2 * (1 + overshoot(0.4)), rel=0.01)
    assert features["overshoot"].simulated == pytest.approx(overshoot(0.3), abs=0.01)
    assert features["peak_time"].measured == pytest.approx(0.5 / np.sqrt(0.84), abs=0.01)
    assert features["peak_time"].simulated == pytest.approx(0.4 / np.sqrt(0.91), abs=0.01)
    assert found.accuracy > 0.85
    assert found.verdict == "trend"


def test_the_profile_sets_how_far_a_feature_may_be_off():
    step = second_order_step(TIME)
    assert judged(1.08 * step, step).verdict == "pass"
    assert judged(1.08 * step, step, APPROVAL).missed_features == ["peak", "yaw_rate_gain"]
    assert judged(1.08 * step, step, APPROVAL, test=None).verdict == "trend"


def test_an_overshoot_near_zero_and_its_peak_time_cannot_fail_a_good_model():
    simulated, measured = second_order_step(TIME, 1.04, 0.86), second_order_step(TIME, 1.0, 0.8)
    found = judged(simulated, measured, APPROVAL, noise=0.005)
    assert "peak_time" not in found.features
    assert found.verdict == "pass"


@pytest.mark.parametrize("order", [1, -1])
def test_an_overshoot_on_one_side_alone_does_not_pass(order):
    steps = second_order_step(TIME, 2.0, 0.99), second_order_step(TIME, 1.2, 0.55)
    found = judged(*steps[::order])
    assert found.accuracy > 0.95
    assert found.missed_features == ["overshoot"]


def test_noise_on_a_plateau_is_not_taken_for_its_peak():
    step = second_order_step(TIME, 1.0, 0.99)
    assert judged(step, step, APPROVAL, test=None, noise=0.15).verdict == "pass"


def swept(damping, frequency=1.2):
    natural, time = 2 * np.pi * frequency, clock(55)
    system = ([natural**2], [1, 2 * damping * natural, natural**2])
    return scipy.signal.lsim(system, sweep(time), time)[1]


def test_a_resonance_counts_only_where_there_is_one():
    steering = sweep(clock(55))
    flat = judged(swept(0.72), swept(0.69), test="sweep", steering=steering)
    assert "resonance_frequency" not in flat.features
    assert flat.verdict == "pass"
    sharp = judged(swept(0.35, 1.44), swept(0.35), test="sweep", steering=steering)
    assert sharp.features["resonance_frequency"].deviation == pytest.approx(0.2, rel=0.03)
    assert sharp.verdict != "pass"


def test_every_rule_names_a_metric_that_some_test_has():
    keys = {metric.key for test in TESTS.values() for metric in test.metrics}
    needed = {rule.only_above[0] for rule in RULES.values() if rule.only_above}
    assert {*RULES, *MAY_BE_OUT_OF_REACH, *needed} <= keys
