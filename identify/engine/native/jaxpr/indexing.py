"""Primitives that read or write at computed indices, following XLA's operation semantics.

Constant indices cost nothing at run time, because the graph resolves them as it is built.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from jax.lax import GatherScatterMode

from identify.engine.native.graph import ONE, ZERO, Graph, Node
from identify.engine.native.jaxpr.elementwise import RULES, Rule
from identify.engine.native.jaxpr.shapes import ArrayRule, Settings, each


class Window(NamedTuple):
    """A block of a flattened array, clamped so that it lies inside the array."""

    corner: Node
    shifts: np.ndarray
    """Each element's distance from the corner."""
    fits: Node
    """Whether the block lay inside without clamping."""


def _window(
    graph: Graph, shape: Sequence[int], starts: Mapping[int, Node], sizes: Sequence[int]
) -> Window:
    corner, fits = ZERO, ONE
    for axis, start in starts.items():
        room = shape[axis] - sizes[axis]
        inside = graph.apply("index", start, graph.constant(room)) if room else ZERO
        corner = graph.add(corner, graph.mul(inside, graph.constant(math.prod(shape[axis + 1 :]))))
        fits = graph.mul(fits, graph.apply("eq", inside, start))
    places = np.arange(math.prod(shape)).reshape(shape)
    return Window(corner, places[tuple(map(slice, sizes))], fits)


def _windows(
    graph: Graph,
    shape: Sequence[int],
    indices: np.ndarray,
    indexed_axes: Sequence[int],
    batch_axes: tuple[Sequence[int], Sequence[int]],
    sizes: Sequence[int],
) -> Iterator[tuple[tuple[int, ...], Window]]:
    """The window for each index vector. `batch_axes` pairs the array's axes with the indices'."""
    for at in np.ndindex(indices.shape[:-1]):
        starts = dict(zip(indexed_axes, indices[at].tolist(), strict=True))
        starts |= {ours: graph.constant(at[its]) for ours, its in zip(*batch_axes, strict=True)}
        yield at, _window(graph, shape, starts, sizes)


def _read(graph: Graph, x: np.ndarray, window: Window) -> np.ndarray:
    return each(partial(graph.pick, x.ravel().tolist(), window.corner), window.shifts)


def _write(graph: Graph, rule: Rule, x: np.ndarray, window: Window, new: np.ndarray) -> np.ndarray:
    entries = x.ravel().tolist()
    for shift, node in zip(window.shifts.ravel().tolist(), new.ravel().tolist(), strict=True):
        for corner in graph.candidates(window.corner):
            here = graph.mul(window.fits, graph.apply("eq", window.corner, graph.constant(corner)))
            old = entries[corner + shift]
            entries[corner + shift] = graph.select(here, rule(graph, old, node), old)
    return np.reshape(entries, x.shape)


def _replace(graph: Graph, old: Node, new: Node) -> Node:
    return new


def _dynamic_slice(graph: Graph, settings: Settings, x: np.ndarray, *at: np.ndarray) -> np.ndarray:
    starts = dict(enumerate(map(int, at)))
    return _read(graph, x, _window(graph, x.shape, starts, settings["slice_sizes"]))


def _dynamic_update(
    graph: Graph, settings: Settings, x: np.ndarray, new: np.ndarray, *at: np.ndarray
) -> np.ndarray:
    window = _window(graph, x.shape, dict(enumerate(map(int, at))), new.shape)
    return _write(graph, _replace, x, window._replace(fits=ONE), new)


def _gather(graph: Graph, settings: Settings, x: np.ndarray, indices: np.ndarray) -> np.ndarray:
    axes, sizes = settings["dimension_numbers"], settings["slice_sizes"]
    batch_axes = (axes.operand_batching_dims, axes.start_indices_batching_dims)
    dropped = (*axes.collapsed_slice_dims, *axes.operand_batching_dims)
    block = [size for axis, size in enumerate(sizes) if axis not in dropped]
    gathered = np.empty((*indices.shape[:-1], *block), int)
    for at, window in _windows(graph, x.shape, indices, axes.start_index_map, batch_axes, sizes):
        nodes = _read(graph, x, window).reshape(block)
        if settings["mode"] == GatherScatterMode.FILL_OR_DROP:
            nodes = each(graph.select, window.fits, nodes, graph.constant(settings["fill_value"]))
        gathered[at] = nodes
    return np.moveaxis(gathered, range(indices.ndim - 1, gathered.ndim), axes.offset_dims)


def _scatter(
    rule: Rule,
    graph: Graph,
    settings: Settings,
    x: np.ndarray,
    indices: np.ndarray,
    new: np.ndarray,
) -> np.ndarray:
    axes = settings["dimension_numbers"]
    batch_axes = (axes.operand_batching_dims, axes.scatter_indices_batching_dims)
    dropped = (*axes.inserted_window_dims, *axes.operand_batching_dims)
    new = np.moveaxis(new, axes.update_window_dims, range(indices.ndim - 1, new.ndim))
    block = iter(new.shape[indices.ndim - 1 :])
    sizes = [1 if axis in dropped else next(block) for axis in range(x.ndim)]
    indexed = axes.scatter_dims_to_operand_dims
    for at, window in _windows(graph, x.shape, indices, indexed, batch_axes, sizes):
        fits = ONE if settings["mode"] == GatherScatterMode.CLIP else window.fits
        x = _write(graph, rule, x, window._replace(fits=fits), np.asarray(new[at]))
    return x


INDEXING_RULES: dict[str, ArrayRule] = {
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": _dynamic_update,
    "gather": _gather,
    "scatter": partial(_scatter, _replace),
    **{f"scatter-{n}": partial(_scatter, RULES[n]) for n in ("add", "sub", "mul", "min", "max")},
}
