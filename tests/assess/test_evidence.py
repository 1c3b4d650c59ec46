"""A pass takes real evidence, all of it judged; and noise alone is no failure."""

from dataclasses import replace

import numpy as np
import pytest

from identify.assess.identifiability.envelope import envelope_of
from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.campaign.run import Sensor
from identify.procedures.simulate.prediction import Prediction
from identify.report.prose import findings, permitted_use
from identify.signals.log import Log, Signal
from identify.words.phrase import translated
from tests.cars import clock, run_of

TIME = clock(20)
WEAVE = np.sin(2 * TIME)
STEP = np.clip((TIME - 2) / 0.3, 0, 1)
DEGREE = np.pi / 180


def noise(size, seed=0):
    return np.random.default_rng(seed).normal(0, size, len(TIME))


def judged(channel, simulated, measured, shape=WEAVE, values=None, trusted=True, **changes):
    """A held-out run whose yaw rate passes, and the one signal in question."""
    inputs = {"speed": 20 + 0 * TIME, "steering_wheel_angle": 0.5 * shape}
    yaw_rate = 0.2 * shape
    logged = inputs | {"yaw_rate": yaw_rate + noise(0.002, 1), channel: measured}
    run = replace(run_of(TIME, use="validation", **logged), **changes)
    log = Log.from_columns(TIME, inputs | {"yaw_rate": yaw_rate, channel: simulated + 0 * TIME})
    prediction = Prediction(log, tuple({"yaw_rate": 0, channel: 0}), trusted & (TIME >= 0))
    assessment = assess([run], [prediction], Thresholds(), values)
    return assessment, assessment.runs[0].scores[channel]


def blanked(values, where):
    return np.where(where, np.nan, values)


ROLL, STUCK, FITTED = 2 * DEGREE * WEAVE, 1.23 * DEGREE, {"roll.offset": 1.23 * DEGREE}
JITTER = noise(0.01 * DEGREE)


@pytest.mark.parametrize(
    ("simulated", "measured", "more", "reason"),
    [
        (ROLL, 0.0, {}, "never changes"),
        (STUCK, STUCK, {"values": FITTED}, "never changes"),
        (STUCK, STUCK + JITTER, {"values": FITTED}, "only noise"),
        (STUCK, STUCK + JITTER, {}, "only noise"),
        (ROLL, JITTER, {}, "only noise"),
        (STUCK, STUCK + JITTER, {"values": FITTED, "shape": 1 + 0 * TIME}, "only noise"),
        (STUCK * STEP, STUCK + JITTER, {"shape": STEP}, "only noise"),
        (ROLL, np.where(TIME < 17, ROLL, ROLL[1700]), {}, "stuck for 3.0 s"),
        (ROLL, np.nan, {}, "no usable sample"),
        (ROLL, blanked(ROLL, TIME > 4), {}, "only 15% of the run"),
        (ROLL, ROLL, {"trusted": TIME < 10}, "of the run"),
        (STUCK * STEP, blanked(STUCK * STEP, abs(TIME - 2.1) < 0.4), {"shape": STEP}, "gaps hide"),
    ],
    ids=[
        *("zero", "stuck", "stuck with noise", "stuck at an unknown offset", "unplugged"),
        *(
            "stuck in a steady turn",
            "stuck at the steady value",
            "stuck late",
            "blank",
            "ends early",
        ),
        *("an input ends early", "its rise is missing"),
    ],
)
def test_a_signal_without_evidence_is_not_judged_and_closes_the_gate(
    simulated, measured, more, reason
):
    assessment, found = judged("roll", simulated, measured, **more)
    assert (found.verdict, assessment.verdict) == ("not judged", "not validated")
    assert reason in found.reason
    assert translated(found.reason, "zh") != found.reason
    assert assessment.objection
    assert any(found.reason in line for line in findings(assessment))
    assert "could not be judged for" in permitted_use(assessment)


@pytest.mark.parametrize("shape", [WEAVE, STEP, 1 + 0 * TIME], ids=["weave", "step", "steady"])
def test_a_sound_signal_with_a_few_dropouts_passes(shape):
    measured = blanked(2 * DEGREE * shape + JITTER, abs(TIME % 5 - 4) < 0.1)
    assessment, found = judged("roll", 2 * DEGREE * shape, measured, shape)
    assert (assessment.verdict, found.judged_on) == ("pass", "accuracy")
    assert found.accuracy > 0.99


def test_inputs_that_end_before_the_responses_leave_the_run_unjudged():
    run = run_of(TIME, use="validation", speed=20.0, yaw_rate=0.2 * WEAVE)
    run = replace(
        run, log=Log({**run.log, "steering_wheel_angle": Signal(TIME[:600], WEAVE[:600])})
    )
    log = Log.from_columns(TIME[:600], {"yaw_rate": 0.2 * WEAVE[:600]})
    found = assess([run], [Prediction(log, ("yaw_rate",), TIME[:600] >= 0)], Thresholds())
    assert found.verdict == "not validated"


@pytest.mark.parametrize(("seconds", "verdict"), [(2.1, "not validated"), (4.0, "pass")])
def test_a_run_must_be_long_enough(seconds, verdict):
    time = clock(seconds)
    run = run_of(time, use="validation", speed=20.0, yaw_rate=0.2 * np.sin(3 * time))
    found = assess([run], [Prediction(run.log, ("yaw_rate",), time >= 0)], Thresholds())
    assert found.verdict == verdict


@pytest.mark.parametrize(
    "known", [{"values": {"roll.offset": 0.2}}, {"sensors": {"roll": Sensor(offset=0.2)}}]
)
def test_an_offset_is_no_signal(known):
    _, plain = judged("roll", 0.7 * ROLL, ROLL)
    _, found = judged("roll", 0.7 * ROLL + 0.2, ROLL + 0.2, **known)
    assert (found.accuracy, found.theil_u) == pytest.approx((0.7, plain.theil_u))
    assert found.features["peak"].deviation == pytest.approx(-0.3)


def test_a_wrong_offset_does_not_raise_the_accuracy_either():
    _, found = judged("roll", 0.7 * ROLL, ROLL, values={"roll.offset": 0.2})
    assert found.accuracy == pytest.approx(0.7)


@pytest.mark.parametrize("channel", ["speed", "wheel_speed_fl", "engine_speed", "fz_fl"])
def test_a_mean_level_is_no_signal(channel):
    _, found = judged(channel, 100.0, 100 + 3 * WEAVE)
    assert (found.verdict, found.accuracy) == ("fail", pytest.approx(0, abs=0.01))


def test_a_static_camber_is_no_signal_on_a_rig():
    run = replace(run_of(TIME, use="validation", camber=-0.03 + 0.002 * WEAVE), test="kc_rig")
    log = Log.from_columns(TIME, {"camber": -0.03 + 0 * TIME})
    found = assess([run], [Prediction(log, ("camber",), TIME >= 0, True)], Thresholds())
    assert found.verdict == "fail"


def test_a_table_in_any_order_is_not_taken_for_noise():
    force = np.random.default_rng(0).uniform(-3000, 3000, len(TIME))
    run = replace(run_of(TIME, use="validation", fy=force), test="tyre_rig")
    log = Log.from_columns(TIME, {"fy": 0 * force})
    found = assess([run], [Prediction(log, ("fy",), TIME >= 0, True)], Thresholds())
    assert (found.verdict, found.runs[0].scores["fy"].judged_on) == ("fail", "accuracy")


@pytest.mark.parametrize(
    ("channel", "size"), [("ax", 0.03), ("pitch", 0.01 * DEGREE), ("travel_fl", 1e-4)]
)
def test_a_signal_that_is_not_excited_is_judged_against_its_noise(channel, size):
    assessment, found = judged(channel, noise(size, 2), noise(size))
    assert (assessment.verdict, found.judged_on) == ("pass", "noise")
    assert found.noise == pytest.approx(size, rel=0.1)
    assert assessment.statement.startswith("1 of 1 held-out signals pass")
    assert "sensor's noise" in " ".join(findings(assessment))
    assert "may be used for yaw rate;" in permitted_use(assessment)

    assessment, found = judged(channel, 10 * size * WEAVE, noise(size))
    assert (assessment.verdict, found.judged_on) == ("fail", "noise")


def test_a_noisy_sensor_does_not_excuse_a_real_signal():
    _, found = judged("ax", 0.0, 1.5 * WEAVE + noise(2.0))
    assert (found.verdict, found.judged_on) == ("fail", "accuracy")


def test_signals_at_rest_alone_validate_nothing():
    assessment, found = judged("ay", 0.0, 0.1 + noise(0.04), shape=0 * TIME)
    assert found.is_at_rest
    assert assessment.verdict == "not validated"
    assert "may be used" not in permitted_use(assessment)


def test_a_calibration_run_that_the_car_cannot_follow_is_named():
    assessment, _ = judged("roll", 0.04 * ROLL, ROLL, use="calibration", name="circle")
    assert "circle (4.0 % in roll)" in " ".join(findings(assessment))
    assert not judged("roll", 0.9 * ROLL, ROLL, use="calibration")[0].not_followed


def test_gravity_through_roll_is_no_lateral_acceleration():
    assessment, _ = judged("ay", 4.6 * STEP, 4.6 * STEP, STEP)
    assert assessment.runs[0].peak_ay == pytest.approx(4.0, rel=0.03)
    assert envelope_of([assessment.runs[0].run.log])["ay"][1] < 4.2
