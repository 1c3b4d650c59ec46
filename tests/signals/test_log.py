import numpy as np
import pytest

from identify.campaign.plain import read_plain_log, write_plain_log
from identify.errors import InputError
from identify.signals.log import Log, Signal


def test_an_unchanged_grid_is_exact_despite_rounding():
    values = np.random.default_rng(0).normal(size=301)
    values[100] = np.nan
    signal = Signal(np.round(np.arange(301) * 0.01 + 0.3, 2), values)
    np.testing.assert_array_equal(signal.at(np.cumsum(np.full(301, 0.01)) + 0.29), values)


def test_nothing_is_extrapolated_or_bridged():
    time = np.r_[0:1:0.01, 2:3:0.01]
    got = Signal(time, time).at(np.arange(-0.495, 3.5, 0.01))
    wanted = np.arange(-0.495, 3.5, 0.01)
    inside = ((wanted > 0) & (wanted < 0.99)) | ((wanted > 2) & (wanted < 2.99))
    np.testing.assert_allclose(got, np.where(inside, wanted, np.nan))


def test_vibration_does_not_fold_into_a_slower_clock():
    time = np.arange(0, 4, 0.001)
    slow = np.arange(0.1, 3.9, 0.02)
    got = Signal(time, np.sin(2 * np.pi * time) + np.sin(2 * np.pi * 49 * time)).at(slow)
    np.testing.assert_allclose(got, np.sin(2 * np.pi * slow), atol=0.025)


def test_averaging_keeps_a_ramp_straight_to_its_ends():
    time = np.linspace(0, 1, 1001)
    slow = np.linspace(0, 1, 21)
    np.testing.assert_allclose(Signal(time, 3 * time).at(slow), 3 * slow, atol=1e-9)


def test_plain_log_round_trip(tmp_path):
    log = Log.from_columns(np.arange(4) + 0.5, {"ay": np.array([1 / 3, np.nan, -2e-9, 4])})
    write_plain_log(log, tmp_path / "log.csv")
    assert (tmp_path / "log.csv").read_text().splitlines()[2] == "1.5,"
    np.testing.assert_allclose(read_plain_log(tmp_path / "log.csv")["ay"], log["ay"], rtol=1e-14)


def test_a_foreign_log_is_not_plain(tmp_path):
    (tmp_path / "log.csv").write_text("Zeit,LatAcc\n0,1\n1,2\n")
    with pytest.raises(InputError, match="not a plain log"):
        read_plain_log(tmp_path / "log.csv")


def test_a_bridge_is_straight_in_time_and_level_beyond_the_ends():
    signal = Signal(np.array([0.0, 1, 2, 5, 6]), np.array([np.nan, 2, np.nan, 10, np.nan]))
    np.testing.assert_array_equal(signal.bridged(), [2, 2, 4, 10, 10])
    np.testing.assert_array_equal(signal.bridged(np.array([-1, 3, 9])), [2, 6, 10])
