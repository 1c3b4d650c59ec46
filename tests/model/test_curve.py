import jax
import numpy as np
import pytest
from scipy.interpolate import PchipInterpolator

from identify.model.common.curve import interpolate, magnitude, ramp, saturate

KNOTS = np.array([-1.0, -0.3, 0.0, 0.1, 0.5, 2.0])
HEIGHTS = np.array([-9.0, -5.0, 0.0, 1.0, 1.0, 0.2])


def test_inner_pieces_are_scipys_shape_preserving_cubic():
    x = np.linspace(KNOTS[1], KNOTS[-2], 101)
    reference = PchipInterpolator(KNOTS, HEIGHTS)
    value, slope = interpolate(KNOTS, HEIGHTS, x)
    np.testing.assert_allclose(value, reference(x), atol=1e-12)
    np.testing.assert_allclose(slope, reference(x, 1), atol=1e-11)


def test_it_passes_through_every_knot_without_a_kink():
    before, after = (interpolate(KNOTS, HEIGHTS, KNOTS + step) for step in (-1e-9, 1e-9))
    np.testing.assert_allclose(before.value, HEIGHTS, atol=1e-7)
    np.testing.assert_allclose(before.slope, after.slope, atol=1e-5)


def test_it_goes_on_straight_beyond_its_knots():
    value = interpolate(KNOTS, HEIGHTS, np.array([-1.7, 3.5])).value
    np.testing.assert_allclose(value, [-13.0, -0.6])


def test_each_wheel_can_have_its_own_curve():
    knots, heights = np.column_stack([KNOTS, 2 * KNOTS]), np.column_stack([HEIGHTS, 3 * HEIGHTS])
    value = interpolate(knots, heights, np.array([-0.3, -0.6])).value
    np.testing.assert_allclose(value, [-5.0, -15.0])


def test_a_plateau_has_finite_derivatives_by_its_heights():
    slopes = jax.grad(lambda heights: interpolate(KNOTS, heights, 0.3).value)(HEIGHTS)
    assert slopes.sum() == pytest.approx(1.0)


def test_rounded_corners_are_exact_away_from_the_corner():
    np.testing.assert_allclose(saturate(np.array([-5, -1.7, 0.3, 2.3]), 2), [-2, -1.7, 0.3, 2])
    assert saturate(3.0, 0.0) == 0
    assert ramp(-1.0, 0.1) == 0
    assert magnitude(-50.0, 0.01) == pytest.approx(50.0)


@pytest.mark.parametrize(
    ("corner", "at"), [(saturate, 0.9), (saturate, 1.1), (ramp, 0.0), (magnitude, 0.0)]
)
def test_rounded_corners_have_no_kink(corner, at):
    slope = jax.grad(lambda x: corner(x, 1.0))
    assert slope(at - 1e-8) == pytest.approx(float(slope(at + 1e-8)), abs=1e-6)
