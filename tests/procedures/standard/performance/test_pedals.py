"""The driver's pedals and requests, as a custom drive orders them."""

import numpy as np
import pytest

from identify.procedures.simulate.plan import clock
from identify.procedures.standard.performance.pedalling import by_pedals
from tests.tracks import driven, track_of


def custom(speed, **longitudinal):
    return driven(track_of(), "custom", duration=6, speed=speed, longitudinal=longitudinal)


def test_one_signed_order_works_both_pedals():
    log, _ = custom(20, control="pedals", shape="sine", value="40 %", start=1, length=4, period=4)
    time, throttle = log["throttle"]
    wanted = 0.4 * np.sin(np.pi / 2 * np.clip(time - 1, 0, 4))
    assert throttle - log["brake_pedal"].values == pytest.approx(wanted, abs=1e-6)
    assert log["ax"].values[200] > 0.5 and log["ax"].values[400] < -2


def test_a_pedal_may_be_ordered_over_distance():
    log, _ = custom(20, control="pedals", shape="step", over="distance", start=40, value=-0.3)
    assert log["x"].values[np.argmax(log["brake_pedal"].values > 0.15)] == pytest.approx(
        40, abs=0.5
    )


def test_a_negative_speed_is_followed_in_reverse():
    log, found = custom(0, control="speed_by_pedals", shape="ramp", value=-3, start=1, length=3)
    assert np.all(log["selector"].values == -1)
    assert found["final_speed"] == pytest.approx(-3, abs=0.2)


@pytest.mark.parametrize("grade", [0.0, 0.1, -0.1])
@pytest.mark.parametrize("preset", ["electric_rear", "combustion_front", "combustion_rear"])
def test_the_driver_stops_selects_reverse_and_backs_away(preset, grade):
    time = clock(45)
    wanted = np.interp(time, [5, 12, 15, 22, 27, 31, 35, 39], [0, 8, 8, 0, 0, -3, -3, 0])
    log = by_pedals(track_of(preset=preset), time, wanted, grade=np.arctan(grade))
    assert log["speed"].values[2300:] == pytest.approx(wanted[2300:], abs=2 / 3.6)
    assert log["selected"].values[[1500, 2600]] == pytest.approx([1, -1])
