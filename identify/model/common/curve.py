"""Curves through knots, and the smooth corners that take the place of abs, max and clip."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.parameter import Parameter, Values


class Point(NamedTuple):
    value: Array
    slope: Array


def curve_parameters(
    name: str,
    meaning: str,
    units: tuple[str, str],
    knots: Sequence[float],
    heights: Sequence[float],
) -> tuple[Parameter, Parameter]:
    """The parameters `name_knots` and `name_curve`, two arrays of fixed length."""
    return (
        Parameter(
            f"{name}_knots", units[0], f"Where {name}_curve is given", np.array(knots, float)
        ),
        Parameter(f"{name}_curve", units[1], meaning, np.array(heights, float)),
    )


def look_up(values: Values, name: str, x: ArrayLike) -> Point:
    """The curve that `curve_parameters` declared, at `x`."""
    return interpolate(values[f"{name}_knots"], values[f"{name}_curve"], x)


def idle_tables(values: Values) -> list[str]:
    """The names of the tables that have no effect.

    They are each `shape` of zeros, and each curve whose heights are its knots, with those knots.
    """
    idle = []
    for name in [name for name in values if name.endswith(("shape", "_curve"))]:
        table, knots = np.asarray(values[name]), name.removesuffix("_curve") + "_knots"
        if name.endswith("shape"):
            idle += [name] if table.ndim and not np.count_nonzero(table) else []
        elif (
            knots in values and table.ndim and table.tolist() == np.asarray(values[knots]).tolist()
        ):
            idle += [name, knots]
    return idle


def interpolate(knots: ArrayLike, heights: ArrayLike, x: ArrayLike) -> Point:
    """A cubic that never overshoots its knots, and goes on straight beyond the outer two.

    The first axis of `knots` and `heights` runs along the curve, with the knots rising. Any others
    broadcast against `x`, so that each wheel can have its own curve.
    """
    knots, x = jnp.asarray(knots), jnp.asarray(x)
    pieces = _pieces(knots, jnp.asarray(heights))
    shape = jnp.broadcast_shapes(x.shape, pieces.shape[2:])
    padding = (1,) * (len(shape) + 2 - pieces.ndim)
    pieces = pieces.reshape(*pieces.shape[:2], *padding, *pieces.shape[2:])
    passed = (x >= pieces[1:, 0]).sum(axis=0)
    piece = jnp.take_along_axis(
        pieces, passed[None, None], axis=0, mode="clip", wrap_negative_indices=False
    )
    origin, height, slope, square, cube = piece[0]
    dx = x - origin
    # Horner's scheme, whose partial sums also give the slope.
    bend = square + dx * cube
    secant = slope + dx * bend
    return Point(height + dx * secant, secant + dx * (bend + dx * cube))


def _pieces(knots: Array, heights: Array) -> Array:
    """The cubics as [piece, (origin, four coefficients), ...]. Both end pieces are straight."""
    knots, heights = jnp.broadcast_arrays(knots, heights)
    widths = knots[1:] - knots[:-1]
    secants = (heights[1:] - heights[:-1]) / widths
    slopes = jnp.concatenate([secants[:1], _inner_slopes(widths, secants), secants[-1:]])
    square = (3 * secants - 2 * slopes[:-1] - slopes[1:]) / widths
    cube = (slopes[:-1] + slopes[1:] - 2 * secants) / widths**2
    zero = jnp.zeros_like(knots[:1])
    linear = [jnp.concatenate([part[:1], part]) for part in (knots, heights, slopes)]
    curved = [jnp.concatenate([zero, part, zero]) for part in (square, cube)]
    return jnp.stack(linear + curved, axis=1)


def _inner_slopes(widths: Array, secants: Array) -> Array:
    """Fritsch and Butland's weighted harmonic mean, and zero at a peak or a plateau."""
    before, after = secants[:-1], secants[1:]
    early, late = 2 * widths[1:] + widths[:-1], widths[1:] + 2 * widths[:-1]
    monotone = before * after > 0
    blend = jnp.where(monotone, early * after + late * before, 1.0)
    return jnp.where(monotone, (early + late) * before * after / blend, 0.0)


def magnitude(x: ArrayLike, corner: ArrayLike) -> Array:
    """|x|, rounded within about `corner` of zero, and zero there."""
    return jnp.square(x) / jnp.sqrt(jnp.square(x) + jnp.square(corner))


def ramp(x: ArrayLike, corner: ArrayLike) -> Array:
    """max(x, 0): exactly zero below zero, and of unit slope well past `corner`."""
    past = jnp.maximum(x, 0.0)
    return past * past / (past + corner)


def saturate(x: ArrayLike, limit: ArrayLike) -> Array:
    """clip(x, -limit, limit): exact below 0.9 and above 1.1 times the limit, a parabola between."""
    corner = 0.1 * jnp.asarray(limit)
    reach = jnp.clip(x, -11 * corner, 11 * corner)
    excess = reach - jnp.clip(x, -9 * corner, 9 * corner)
    return reach - excess * jnp.abs(excess) / (4 * corner + 1e-12)


def step(x: ArrayLike, low: ArrayLike, high: ArrayLike) -> Array:
    """Exactly 0 below `low` and 1 above `high`, with a cubic between."""
    part = jnp.clip((x - jnp.asarray(low)) / (high - jnp.asarray(low)), 0.0, 1.0)
    return part * part * (3 - 2 * part)


def dead_zone(x: ArrayLike, half_width: ArrayLike) -> Array:
    """x with a dead zone of `half_width` on each side of zero."""
    return jnp.asarray(x) - saturate(x, half_width)
