import numpy as np
import pandas as pd
import pytest

from identify.campaign.read_log import read_log
from identify.errors import InputError

TIME = 100 + np.arange(60) / 50
WAVE = np.sin(TIME)


def saved(folder, columns, **options):
    pd.DataFrame(columns).to_csv(folder / "a.csv", index=False, **options)
    return folder / "a.csv"


def test_channels_are_guessed_from_names_and_a_unit_never_is(tmp_path):
    columns = {"Time [s]": TIME, "YawRate [deg/s]": WAVE, "LatAcc": WAVE, "Speed": 80.0}
    read = read_log(saved(tmp_path, columns))
    assert list(read.log) == ["yaw_rate"]
    np.testing.assert_allclose(read.log["yaw_rate"], [TIME, np.radians(WAVE)])
    assert read.without_unit == {"speed": "Speed", "ay": "LatAcc"}
    assert "yaw_rate from 'YawRate [deg/s]' in deg/s" in repr(read)
    assert not read.is_plain


def test_a_plain_log_keeps_every_channel(tmp_path):
    columns = {"time": TIME, "throttle": 0.5, "ay": WAVE, "roll": 0.0}
    read = read_log(saved(tmp_path, columns))
    assert (read.is_plain, set(read.log)) == (True, {"throttle", "ay", "roll"})
    read = read_log(saved(tmp_path, columns | {"lap": 1}), trust_names=True)
    assert (read.is_plain, set(read.log)) == (False, {"throttle", "ay", "roll"})


def test_an_unplugged_sensor_gives_way_to_the_next_column(tmp_path):
    read = read_log(saved(tmp_path, {"t [s]": TIME, "ay [g]": 0.0, "LatAcc [m/s2]": WAVE}))
    np.testing.assert_allclose(read.log["ay"].values, WAVE)


def test_the_format_can_be_stated(tmp_path):
    path = saved(tmp_path, {"time": TIME, "ay": WAVE}, sep="~", decimal=",")
    np.testing.assert_allclose(read_log(path, separator="~").log["ay"], [TIME, WAVE])
    with pytest.raises(InputError, match="decimal=dot cannot be used"):
        read_log(path, decimal="dot")


def test_a_log_without_time_is_refused_with_its_columns(tmp_path):
    with pytest.raises(InputError, match=r"columns are t, ay \[g\], and t hold text"):
        read_log(saved(tmp_path, {"t": [f"{t} s" for t in TIME], "ay [g]": WAVE}))
