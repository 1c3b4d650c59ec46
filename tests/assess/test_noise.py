"""The accuracy that a sensor leaves to a perfect model."""

import numpy as np
import pytest
import scipy.signal

from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.procedures.simulate.prediction import Prediction
from identify.signals.log import Log
from tests.cars import clock, run_of

TIME = clock(60)
STEERINGS = {
    "sweep": np.sin(2 * np.pi * 0.025 * TIME**2),
    "weave at 2 Hz": np.sin(4 * np.pi * TIME),
    "steps": np.tanh(20 * np.sin(0.6 * TIME)),
}


def noise(band, size):
    white = np.random.default_rng(0).standard_normal(len(TIME))
    if band:
        sections = scipy.signal.butter(4, band, "bandpass", fs=100, output="sos")
        white = scipy.signal.sosfilt(sections, white)
    return size * white / white.std()


def scored(steering, added, gain=1.0):
    true = 4 * scipy.signal.lsim(([150], [1, 12, 150]), steering, TIME)[1]
    run = run_of(TIME, speed=20.0, steering_wheel_angle=0.5 * steering, ay=true + added)
    prediction = Prediction(Log.from_columns(TIME, {"ay": gain * true}), ("ay",), TIME >= 0)
    return assess([run], [prediction], Thresholds()).runs[0].scores["ay"]


@pytest.mark.parametrize("steering", STEERINGS)
@pytest.mark.parametrize(("band", "size"), [(None, 2.0), ((2, 5), 0.7), ((0.3, 12), 1.0)])
def test_the_limit_is_what_the_true_car_scores(steering, band, size):
    perfect = scored(STEERINGS[steering], noise(band, size))
    poor = scored(STEERINGS[steering], noise(band, size), gain=0.6)
    assert perfect.accuracy < 0.87
    assert 1 - poor.accuracy_limit == pytest.approx(1 - perfect.accuracy, rel=0.15)


@pytest.mark.parametrize("steering", STEERINGS)
def test_a_response_is_not_taken_for_vibration(steering):
    assert scored(STEERINGS[steering], 0.0, gain=0.6).accuracy_limit > 0.99


def test_the_limit_loosens_no_verdict():
    found = scored(STEERINGS["sweep"], noise((2, 5), 0.7))
    assert found.accuracy == pytest.approx(found.accuracy_limit, abs=0.02)
    assert found.verdict == "trend"
