"""Tables as scalars that least squares can move, each with a prior that keeps the table tame."""

from collections.abc import Sequence

import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.typing import ArrayLike

from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.parts.curve_table import central_slope


def entry_names(table: str, count: int) -> tuple[str, ...]:
    return tuple(f"{table}[{i}]" for i in range(count))


def entries(table: str, centres: ArrayLike, spreads: Sequence[float] | np.ndarray) -> ParameterSet:
    """One scalar for each of `spreads`. A spread of zero holds its entry."""
    names = entry_names(table, len(spreads))
    priors = zip(names, np.broadcast_to(centres, len(spreads)), spreads, strict=True)
    return ParameterSet(
        {
            name: Estimate(Parameter(name, "1", table), float(centre), Source.TABLE, spread, spread)
            for name, centre, spread in priors
        }
    )


def gathered(values: Values, table: str, count: int) -> Array:
    return jnp.stack([jnp.asarray(values[name]) for name in entry_names(table, count)])


def bent(values: Values, curve: str, reference: int = 1) -> Array:
    """The heights of `curve`, with its slope changed at each inner knot by exp(its bend).

    Whatever the bends, a rising curve keeps rising, stays zero at its middle knot, and keeps its
    `central_slope`, which its rate alone then sets.
    Where there is no data the bends stay zero, and the curve goes on with its last slope.
    """
    heights = jnp.asarray(values[f"{curve}_curve"])
    bends = gathered(values, f"{curve}_bend", len(heights) - 2)
    rises = jnp.diff(heights) * jnp.exp(running_sum(bends))
    new, middle = running_sum(rises), len(heights) // 2
    knots = values[f"{curve}_knots"]
    scale = central_slope(knots, heights, reference) / central_slope(knots, new, reference)
    return heights[middle] + (new - new[middle]) * scale


def running_sum(steps: Array) -> Array:
    """From zero, so one longer than `steps`."""
    sums = [jnp.zeros(())]
    for step in steps:
        sums.append(sums[-1] + step)
    return jnp.stack(sums)


def knots_over(measured: np.ndarray, count: int, grading: float = 1.0) -> np.ndarray:
    """Knots either side of zero, out to what was measured. A grading over 1 crowds the middle."""
    reach = float(np.max(np.abs(measured)))
    low, high = (max(float(np.max(side * measured)), 0.25 * reach) for side in (-1, 1))
    outward = np.linspace(0, 1, count // 2 + 1)[1:] ** grading
    return np.concatenate([-low * outward[::-1], [0.0], high * outward])
