"""Each metric against a closed form, as users' logs are: noisy, offset, mirrored, slow or fast."""

import numpy as np
import pytest

from identify.assess.measures.frequency import match_frequencies
from identify.assess.measures.iso19364 import Tolerances, check_band
from identify.assess.repeatability import find_repeats, scatter_round
from identify.assess.scoring.pairing import Pair, cutoff_of
from identify.assess.scoring.score import Thresholds, grey_grade, score
from identify.campaign.run import Run
from identify.signals.lag import find_lag
from identify.signals.log import Signal
from tests.cars import clock, run_of
from tests.shapes import second_order_step, sweep

GAIN, DELAY, FREQUENCY = 1.2, 0.037, 0.5
CONDITIONS = {
    "clean": (100, 0.0, 1),
    "noise": (100, 0.01, 1),
    "right turn": (100, 0.01, -1),
    "50 Hz": (50, 0.01, 1),
    "500 Hz": (500, 0.01, 1),
}


@pytest.fixture(params=CONDITIONS.values(), ids=CONDITIONS)
def logged(request):
    """Of a shape: the time, and its simulation, too strong and late, beside its measurement."""
    rate, noise, side = request.param

    def log(shape, duration):
        time = np.arange(duration * rate) / rate
        measured = side * shape(time) + np.random.default_rng(0).normal(0, noise, len(time))
        simulated = side * GAIN * shape(time - DELAY)
        return time, Pair(simulated, measured, np.ones(len(time), bool), 1 / rate)

    return log


def sine(time):
    return np.sin(2 * np.pi * FREQUENCY * time)


def test_the_errors_of_a_sine_with_a_known_gain_and_delay(logged):
    found = score(*logged(sine, 20)[1].filtered(6.0), Thresholds())
    error = abs(GAIN * np.exp(-2j * np.pi * FREQUENCY * DELAY) - 1)
    expected = {
        "accuracy": 1 - error,
        "rmse": error / np.sqrt(2),
        "relative_error": 2 / np.pi * error,
        "theil_u": error / (1 + GAIN),
        "theil_variance": (GAIN - 1) ** 2 / error**2,
        "theil_covariance": 1 - (GAIN - 1) ** 2 / error**2,
    }
    assert {key: getattr(found, key) for key in expected} == pytest.approx(expected, rel=0.03)
    assert found.theil_bias == pytest.approx(0, abs=1e-3)
    # An extreme takes the noise whole: within 3 % of the signal's peak, but not of itself.
    assert found.max_error == pytest.approx(error, abs=0.03)


def test_an_offset_is_all_bias():
    wave = sine(clock(20)[:-1])
    found = score(wave + 0.1, wave, Thresholds())
    assert (found.theil_bias, found.theil_variance) == pytest.approx((1, 0))
    assert found.relative_error == pytest.approx(0.1)


def test_the_grey_grade_of_a_delayed_sine(logged):
    # d is a rectified sine, so the grade is the mean of 1 / (1 + 2 |sin|).
    expected = 2 / np.pi * np.arccosh(2) / np.sqrt(3)
    time, pair = logged(sine, 20)
    later = np.roll(pair.simulated, len(time) // 80)
    assert grey_grade(later, pair.filtered(6.0)[1]) == pytest.approx(expected, rel=0.03)


def test_the_grey_grade_ignores_gain_and_offset():
    wave = sine(clock(10))
    assert grey_grade(3 * wave + 1, wave) == 1


@pytest.mark.parametrize(("shape", "duration"), [(sine, 20), (second_order_step, 8), (sweep, 40)])
def test_the_lag_is_found_between_samples(logged, shape, duration):
    _, pair = logged(shape, duration)
    simulated, measured = pair.filtered(6.0)
    assert find_lag(simulated, measured + 0.3, pair.interval) == pytest.approx(DELAY, abs=0.002)
    assert find_lag(measured, simulated, pair.interval) == pytest.approx(-DELAY, abs=0.002)


def test_a_quick_sine_gives_the_nearest_of_its_equal_lags_across_a_gap():
    time = clock(10)
    measured = np.where((time > 4) & (time < 5), np.nan, sine(6 * time))
    assert find_lag(sine(6 * (time - 0.024)), measured, 0.01) == 0.024


def test_unlike_or_flat_signals_have_no_lag():
    noise = np.random.default_rng(0).normal(size=(2, 1000))
    assert find_lag(*noise, 0.01) is None
    assert find_lag(np.ones(1000), noise[0], 0.01) is None


def test_gain_and_phase_by_frequency(logged):
    _, pair = logged(sweep, 60)
    offset = Pair(pair.simulated, pair.measured + 0.3, pair.scored, pair.interval)
    match = match_frequencies(offset)
    frequency = np.array(match.frequency)
    swept = (frequency > 0.2) & (frequency < 4)
    assert swept.sum() > 35
    assert np.array(match.gain_ratio)[swept] == pytest.approx(GAIN, rel=0.03)
    delays = -np.array(match.phase_difference) / (2 * np.pi * frequency)
    assert delays[swept] == pytest.approx(DELAY, abs=0.005)
    assert np.array(match.coherence)[swept].min() > 0.9
    in_gap = np.abs(np.arange(len(offset.scored)) - len(offset.scored) // 2) < 30
    gapped = Pair(offset.simulated, offset.measured, offset.scored & ~in_gap, offset.interval)
    astray = Pair(offset.simulated + in_gap, offset.measured, gapped.scored, offset.interval)
    assert match_frequencies(astray) == match_frequencies(gapped)
    assert match_frequencies(gapped) is not None


def test_a_step_has_no_frequency_response(logged):
    assert match_frequencies(logged(second_order_step, 8)[1]) is None


def test_each_kind_of_channel_has_its_cutoff():
    assert [cutoff_of(name) for name in ("yaw_rate", "ay", "fy")] == [6, 10, 20]


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("degrees", [3.0, 9.0])
def test_a_level_curve_against_the_steady_band(side, degrees):
    ay, level = side * np.linspace(0, 7, 3000), np.full(3000, side * np.radians(60))
    noise = np.random.default_rng(0).normal(0, 0.001, 3000)
    simulated = np.column_stack([ay, level])
    measured = np.column_stack([ay, level + np.radians(degrees) + noise])
    found = check_band("steering_wheel_angle", simulated, measured, Tolerances())
    assert found.farthest == pytest.approx(degrees / (5 + 0.03 * 60), rel=0.03)
    assert found.inside == (degrees < 6.8)


def test_a_steep_curve_is_allowed_its_tolerance_in_ay():
    ay, roll = np.full(500, 5.0), np.linspace(0, 0.1, 500)
    both = (np.column_stack([ay + shift, roll]) for shift in (0, 0.2))
    assert check_band("roll", *both, Tolerances()).farthest == pytest.approx(0.5, rel=0.01)


def repeat(name, start=0.0, offset=0.0, speed=20.0, amplitude=1.0, test="step_steer"):
    time = clock(8)
    step = amplitude * second_order_step(time - start)
    log = run_of(time, speed=speed, steering_wheel_angle=step, yaw_rate=step + offset).log
    return Run(name, "validation", log, test=test)


def test_repeats_are_aligned_by_their_steering_and_give_a_band():
    runs = [repeat("a", 0.0, -0.01), repeat("b", 0.4), repeat("c", -0.33, 0.01)]
    time = clock(8)
    half_outside = second_order_step(time - 0.4) + np.where(time < 4.2, 0.02, 0.04)
    found = scatter_round(Signal(time, half_outside), find_repeats(runs)["b"], "yaw_rate")
    assert found.count == 3
    assert (found.standard_deviation, found.band) == pytest.approx((0.01, 0.03), rel=0.03)
    assert found.inside == pytest.approx((4.2 - 0.73) / (8 - 0.73), rel=0.03)


@pytest.mark.parametrize("other", [{"speed": 25.0}, {"amplitude": 1.5}, {"test": "fishhook"}])
def test_another_speed_amplitude_or_test_is_no_repeat(other):
    assert not find_repeats([repeat("a"), repeat("b"), repeat("c", **other)])
