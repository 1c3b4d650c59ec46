import numpy as np
import pandas as pd
import pytest

import vehid
from tests.bicycle import STATED, runs


def with_frames(change):
    return [run | {"data": change(run["data"])} for run in runs()]


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame.set_index("time"),
        lambda frame: frame.set_index(pd.to_timedelta(frame.pop("time").to_numpy(), "s")),
        lambda frame: frame.assign(time=pd.to_datetime(frame.time + 1e9, unit="s", utc=True)),
        lambda frame: frame.astype("Float64").assign(driver="A"),
        lambda frame: frame.astype(object).set_index(frame.index + 500),
        lambda frame: frame.assign(**{"Speed [km/h]": 3.6 * frame.pop("speed")}),
    ],
)
def test_a_frame_as_people_hold_it_gives_the_same_run(campaign, change):
    other = vehid.make_campaign(STATED, with_frames(change))
    for name, expected in campaign.runs[0].log.items():
        np.testing.assert_allclose(other.runs[0].log[name], expected, atol=1e-6)


def test_columns_are_mapped_as_in_a_file_and_the_frame_is_left_alone(campaign):
    def logged(frame):
        return pd.DataFrame(
            {
                "t": frame.time,
                "v": frame.speed,
                "SWA": np.degrees(frame.steering_wheel_angle),
                "r": -frame.yaw_rate,
            }
        )

    channels = {
        "time": {"column": "t", "unit": "s"},
        "speed": {"column": "v", "unit": "m/s"},
        "steering_wheel_angle": {"column": "SWA", "unit": "deg"},
        "yaw_rate": {"column": "r", "unit": "rad/s", "scale": -1},
    }
    given = with_frames(logged)
    mapped = vehid.make_campaign(STATED, given, channels)
    for name in ("steering_wheel_angle", "yaw_rate"):
        np.testing.assert_allclose(mapped.runs[0].log[name], campaign.runs[0].log[name], atol=1e-12)
    pd.testing.assert_frame_equal(given[0]["data"], logged(runs()[0]["data"]))


def test_frames_get_the_checks_that_files_get():
    with pytest.raises(vehid.InputError, match="yaw_rate"):
        vehid.make_campaign(STATED, with_frames(lambda f: f.assign(yaw_rate=-f.yaw_rate)))
    first = runs()[0]
    with pytest.raises(vehid.InputError, match="copy"):
        vehid.make_campaign(STATED, [first, first | {"name": "copy", "use": "validation"}])
    with pytest.raises(vehid.InputError, match="Did you mean 'mass'"):
        vehid.make_campaign({"mas": 1500}, runs())
