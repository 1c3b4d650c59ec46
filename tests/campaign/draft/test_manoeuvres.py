"""Kinds, windows and the split, on synthetic steering that follows each test's standard."""

import numpy as np
import pytest

from identify.campaign.draft.manoeuvres import FREE, FoundManoeuvre, find_manoeuvre
from identify.campaign.draft.split import held_out
from identify.signals.log import Log

T = np.arange(0, 50, 0.01)


def through(*points):
    return np.interp(T, *zip(*points, strict=True))


def sine(start, frequency, cycles):
    return np.sin(2 * np.pi * np.clip(frequency * (T - start), 0, cycles))


def log_of(steering, speed=20.0, **more):
    speed = speed + 0 * T
    yaw_rate = speed * steering / 16 / 2.7 / (1 + 0.002 * speed**2)
    wheel = steering + 0.05 + np.random.default_rng(0).normal(0, 0.003, len(T))
    columns = {"speed": speed, "steering_wheel_angle": wheel, "yaw_rate": yaw_rate}
    return Log.from_columns(T, columns | more)


STEP = through((20, 0), (20.2, 1))
DWELL_PHASE = through((20, 0), (21.07, 0.75), (21.57, 0.75), (21.93, 1))
STEERING = [
    ("step", STEP, 20),
    ("step", through((20, 0), (20.3, 1), (22.5, 0.9), (23.5, -1.3), (24.2, 0)), 20),
    ("step", through((10, 0), (10.2, 1), (15, 1), (15.5, 0), (20, 0), (20.2, -1), (25, -1)), 20),
    ("pulse", through((20, 0), (20.2, 1), (20.4, 0), (25, 0), (25.2, -1), (25.4, 0)), 20),
    ("ramp", through((10, 0), (30, 1), (32, 1), (33, 0)), 20),
    ("steady circle", through((0, 1), (50, 1.3)), through((0, 5), (50, 18))),
    ("steady circle", 1 + 0 * T, 15),
    ("brake in turn", STEP, through((24, 22), (27, 10))),
    ("sine with dwell", np.sin(2 * np.pi * DWELL_PHASE), 22),
    ("fishhook", through((20, 0), (20.3, 1), (20.5, 1), (21.1, -1), (24, -1), (26, 0)), 20),
    ("lane change", sine(20, 0.5, 1), 20),
    ("lane change", sine(20, 0.2, 1), 20),
    ("lane change", sine(20, 0.45, 1) - sine(23, 0.45, 1), 20),
    ("lane change", sine(20, 0.45, 1) - sine(22.2, 0.45, 1), 20),
    ("slalom", sine(10, 0.4, 5), 18),
    ("slalom", sine(10, 0.4, 5) + 6 * through((1, 0), (2, 1), (4, 0)), through((4, 3.2), (9, 25))),
    ("sweep", np.sin(2 * np.pi * (0.2 * T + 0.02 * T**2)), 25),
    (FREE, np.sin(T / 3) * np.sin(T / 7 + 1), through((0, 10), (25, 30), (50, 12))),
    (FREE, 0 * T, through((0, 0), (20, 30))),
]


@pytest.mark.parametrize(("kind", "steering", "speed"), STEERING, ids=[s[0] for s in STEERING])
@pytest.mark.parametrize("side", [1, -1])
def test_the_kind_is_named_from_the_steering(kind, steering, speed, side):
    assert find_manoeuvre(log_of(side * steering, speed)).kind == kind


def test_the_window_leaves_out_the_run_up_and_the_stop():
    speed = through((0, 0), (15, 20), (35, 20), (42, 0))
    start, end = find_manoeuvre(log_of(sine(20, 0.5, 2), speed)).window
    assert 15 <= start <= 18
    assert 26 <= end <= 30


def test_the_window_ends_before_a_spin():
    sideslip = np.radians(through((20, 0), (22, -5), (24, -25), (26, 0)))
    found = find_manoeuvre(log_of(STEP * through((25, 1), (26, 0.2)), sideslip=sideslip))
    assert found.avoids_slide
    assert found.window[1] == pytest.approx(23, abs=0.11)


def test_a_tight_bend_is_no_spin():
    log = log_of(9 * STEP, 4, sideslip=np.radians(18) * STEP)
    assert not find_manoeuvre(log).avoids_slide


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ({"circle": 8, "step": 6, "slalom": 4, "sweep": 3}, {"slalom"}),
        ({"circle": 5, "step": 6, "slalom": 9, "sweep": 3}, {"step"}),
        ({"circle": 8, "step 1": 2, "step 2": 4, "step 3": 6}, {"step 2"}),
        ({"circle 1": 8, "circle 2": 7, "step": 4}, {"circle 2"}),
        ({"circle": 8, "step": 4, "slalom": 0.3}, {"step"}),
        ({"circle": 8, "slalom": 0.3}, set()),
    ],
)
def test_the_hardest_run_and_a_transient_stay_in_calibration(runs, expected):
    kinds = {name: name.split()[0].replace("circle", "steady circle") for name in runs}
    found = {name: FoundManoeuvre(kinds[name], None, (0, 10), peak) for name, peak in runs.items()}
    assert held_out(found) == expected
