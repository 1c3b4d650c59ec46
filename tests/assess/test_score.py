from dataclasses import replace

import numpy as np
import pytest

from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds, score
from identify.procedures.simulate.prediction import Prediction
from identify.signals.log import Log
from tests.cars import clock, run_of

TIME = clock(10)
WAVE = np.sin(2 * np.pi * TIME)


@pytest.mark.parametrize(("gain", "verdict"), [(1.1, "pass"), (1.3, "trend"), (1.6, "fail")])
def test_a_known_gain_error(gain, verdict):
    found = score(gain * WAVE, WAVE, Thresholds())
    assert found.accuracy == pytest.approx(2 - gain)
    assert found.theil_u == pytest.approx((gain - 1) / (gain + 1))
    assert found.max_error == pytest.approx(gain - 1)
    assert found.verdict == verdict


def assessed(predicted, measured, speed=20.0, use="validation"):
    run = run_of(TIME, use=use, speed=speed, yaw_rate=measured)
    log = Log.from_columns(TIME, {"yaw_rate": predicted})
    return assess([run], [Prediction(log, ("yaw_rate",), np.ones(len(TIME), bool))], Thresholds())


def accuracy(*arguments, **keywords):
    return assessed(*arguments, **keywords).runs[0].scores["yaw_rate"].accuracy


def test_noise_above_the_cutoff_costs_nothing():
    assert accuracy(WAVE, WAVE + 0.5 * np.sin(2 * np.pi * 25 * TIME)) > 0.995


def test_the_first_second_slow_samples_and_gaps_are_left_out():
    measured = WAVE + 5.0 * (TIME < 0.4) + 5.0 * (TIME > 9)
    measured[400:450] = np.nan
    assert accuracy(WAVE, measured, speed=np.where(TIME > 8, 1.0, 20.0)) > 0.995


def test_a_parking_run_is_still_scored():
    assert accuracy(0.9 * WAVE, WAVE, speed=-1.0) == pytest.approx(0.9)


def test_a_simulation_that_diverges_fails():
    assert assessed(np.where(TIME > 9, np.nan, WAVE), WAVE).verdict == "fail"


def test_calibration_runs_alone_validate_nothing():
    assessment = assessed(WAVE, WAVE, use="calibration")
    assert assessment.verdict == "not validated"
    assert assessment.statement.startswith("Not validated")


def test_a_rig_channel_that_only_holds_noise_is_judged_against_it():
    noise = np.random.default_rng(0).normal(0, 1e-5, len(TIME))
    run = replace(run_of(TIME, toe=noise, camber=noise), test="kc_rig")
    log = Log.from_columns(TIME, {"toe": 0 * WAVE, "camber": 1e-3 * WAVE})
    prediction = Prediction(log, ("toe", "camber"), np.ones(len(TIME), bool), row_by_row=True)
    scores = assess([run], [prediction], Thresholds()).runs[0].scores
    verdicts = {channel: (found.verdict, found.judged_on) for channel, found in scores.items()}
    assert verdicts == {"toe": ("pass", "noise"), "camber": ("fail", "noise")}
