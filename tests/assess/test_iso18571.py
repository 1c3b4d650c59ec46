import warnings
from dataclasses import astuple

import numpy as np
import pytest

from identify.assess.measures.iso18571 import rate
from tests.cars import clock
from tests.shapes import second_order_step, sweep

TIME, LONG = clock(8), clock(26)
NOISE = np.random.default_rng(0).normal(0, 0.01, len(LONG))
STEP = second_order_step(TIME)
PAIRS = {
    "gain": (1.15 * STEP, STEP),
    "late and noisy": (second_order_step(TIME - 0.2), STEP + NOISE[: len(TIME)]),
    "early and softer": (0.8 * second_order_step(TIME + 0.3, 0.7, 0.7), STEP),
    "offset, to the right": (0.1 - STEP, -STEP),
    "wrong sign": (-STEP, STEP),
    "long enough to be thinned": (1.2 * sweep(LONG - 0.1), sweep(LONG) + NOISE),
}


@pytest.mark.parametrize(("simulated", "measured"), PAIRS.values(), ids=PAIRS)
def test_the_rating_matches_an_independent_implementation(simulated, measured):
    with warnings.catch_warnings(action="ignore"):
        from objective_rating_metrics.rating import ISO18571

        time = LONG[: len(measured)]
        theirs = ISO18571(np.c_[time, measured], np.c_[time, simulated], dt=0.01)
        parts = ("overall", "corridor", "phase", "magnitude", "slope")
        expected = [getattr(theirs, f"{part}_rating")(-1) for part in parts]
    assert astuple(rate(simulated, measured, 0.01)) == pytest.approx(expected, abs=0.01)


def test_equal_signals_rate_one_and_a_flat_measurement_has_no_rating():
    assert astuple(rate(STEP, STEP, 0.01)) == pytest.approx([1] * 5)
    assert rate(STEP, np.ones_like(STEP), 0.01) is None


def test_an_hour_is_rated_like_a_part_of_it():
    wave = np.sin(2 * np.pi * 0.2 * clock(3600))
    whole, part = (rate(1.2 * wave[:n], wave[:n], 0.01) for n in (len(wave), 8000))
    assert whole.overall == pytest.approx(part.overall, abs=0.01)
