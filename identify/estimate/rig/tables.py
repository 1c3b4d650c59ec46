"""Tables as scalars for least squares, with priors that keep each curve smooth."""

from collections.abc import Sequence

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.parts.curve_table import central_slope


def is_default_curve(known: ParameterSet, curve: str) -> bool:
    return known[f"{curve}_knots"].is_prior and known[f"{curve}_curve"].is_prior


def entry_names(table: str, count: int) -> tuple[str, ...]:
    return tuple(f"{table}[{i}]" for i in range(count))


def entries(table: str, centres: ArrayLike, stds: Sequence[float] | np.ndarray) -> ParameterSet:
    """One scalar for each table entry. A standard deviation of zero fixes its entry."""
    names = entry_names(table, len(stds))
    priors = zip(names, np.broadcast_to(centres, len(stds)), stds, strict=True)
    return ParameterSet(
        {
            name: Estimate(Parameter(name, "1", table), float(centre), Source.TABLE, std, std)
            for name, centre, std in priors
        }
    )


def table_from(values: Values, table: str, count: int) -> Array:
    return jnp.stack([jnp.asarray(values[name]) for name in entry_names(table, count)])


def bent_curve(values: Values, curve: str, reference: int = 1) -> Array:
    """The heights of `curve`, with its slope multiplied by exp(bend) at each inner knot.

    A rising curve keeps rising, stays zero at its middle knot and keeps its `central_slope`, so its
    rate alone sets that slope. Where there is no data the bends stay zero, and the curve continues
    with its last slope.
    """
    heights = jnp.asarray(values[f"{curve}_curve"])
    bends = table_from(values, f"{curve}_bend", len(heights) - 2)
    rises = jnp.diff(heights) * jnp.exp(running_sum(bends))
    new, middle = running_sum(rises), len(heights) // 2
    knots = values[f"{curve}_knots"]
    scale = central_slope(knots, heights, reference) / central_slope(knots, new, reference)
    return heights[middle] + (new - new[middle]) * scale


def running_sum(steps: Array) -> Array:
    """The cumulative sum from zero, which is one entry longer than `steps`."""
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
