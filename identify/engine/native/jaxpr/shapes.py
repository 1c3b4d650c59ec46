"""Primitives that rearrange or combine the elements of arrays, applied to arrays of nodes.

Each rule takes the graph, the primitive's parameters and its operands.
"""

import math
from collections.abc import Callable, Mapping
from functools import partial, reduce
from itertools import accumulate
from typing import Any

import numpy as np

from identify.engine.native.graph import ONE, ZERO, Graph, Node
from identify.engine.native.jaxpr.elementwise import ON_TRUTH_VALUES, RULES, Rule

Settings = Mapping[str, Any]
ArrayRule = Callable[..., np.ndarray | list[np.ndarray]]


def each(rule: Callable[..., Node], *operands: Any) -> np.ndarray:
    """Apply `rule` to each element, with broadcasting."""
    arrays = np.broadcast_arrays(*operands)
    nodes = list(map(rule, *(array.ravel().tolist() for array in arrays)))
    return np.array(nodes, int).reshape(arrays[0].shape)


def _broadcast(graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    sizes = dict(zip(settings["broadcast_dimensions"], x.shape, strict=True))
    shape = settings["shape"]
    return np.broadcast_to(x.reshape([sizes.get(axis, 1) for axis in range(len(shape))]), shape)


def _reshape(graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    order = settings["dimensions"]
    return (x if order is None else x.transpose(order)).reshape(settings["new_sizes"])


def _slice(graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    strides = settings["strides"] or [1] * x.ndim
    return x[tuple(map(slice, settings["start_indices"], settings["limit_indices"], strides))]


def _split(graph: Graph, settings: Settings, x: np.ndarray) -> list[np.ndarray]:
    return np.split(x, np.cumsum(settings["sizes"])[:-1], settings["axis"])


def _pad(graph: Graph, settings: Settings, x: np.ndarray, filler: np.ndarray) -> np.ndarray:
    for axis, (before, after, between) in enumerate(settings["padding_config"]):
        x = np.moveaxis(x, axis, 0)
        places = before + np.arange(len(x)) * (between + 1)
        length = before + len(x) + max(len(x) - 1, 0) * between + after
        kept = (places >= 0) & (places < length)
        padded = np.full((length, *x.shape[1:]), filler)
        padded[places[kept]] = x[kept]
        x = np.moveaxis(padded, 0, axis)
    return x


def _iota(graph: Graph, settings: Settings) -> np.ndarray:
    return each(graph.constant, np.indices(settings["shape"])[settings["dimension"]])


def _along(rule: Callable[[list[Node]], Node], x: np.ndarray, axes: Any) -> np.ndarray:
    """Apply `rule` to the elements along `axes`, for each index of the other axes."""
    kept = [size for axis, size in enumerate(x.shape) if axis not in axes]
    rows = np.moveaxis(x, axes, range(-len(axes), 0))
    rows = rows.reshape(math.prod(kept), math.prod(x.shape[axis] for axis in axes))
    return np.array([rule(row) for row in rows.tolist()], int).reshape(kept)


def _reduce(rule: Rule, empty: Node, graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    return _along(lambda row: reduce(partial(rule, graph), row, empty), x, settings["axes"])


def _extreme(name: str, graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    def extreme(row: list[Node]) -> Node:
        value = reduce(partial(graph.apply, name), row)
        ties = [graph.apply("eq", node, value) for node in row]
        count = reduce(graph.add, ties)
        return graph.ruled(value, zip(row, (graph.div(tie, count) for tie in ties), strict=True))

    return _along(extreme, x, settings["axes"])


def _arg_extreme(name: str, graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    def first_index(row: list[Node]) -> Node:
        value, found = reduce(partial(graph.apply, name), row), ZERO
        for place, node in reversed(list(enumerate(row))):
            found = graph.select(graph.apply("eq", node, value), graph.constant(place), found)
        return found

    return _along(first_index, x, settings["axes"])


def _accumulate(rule: Rule, graph: Graph, settings: Settings, x: np.ndarray) -> np.ndarray:
    direction = -1 if settings["reverse"] else 1
    return np.apply_along_axis(
        lambda row: list(accumulate(row.tolist()[::direction], partial(rule, graph)))[::direction],
        settings["axis"],
        x,
    )


def _dot(graph: Graph, settings: Settings, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    def arranged(side: int, x: np.ndarray) -> np.ndarray:
        """The operand with its axes in the order batch, free, contracted."""
        own = [axis for axis in range(x.ndim) if axis not in (*batch[side], *summed[side])]
        return x.transpose([*batch[side], *own, *summed[side]])

    summed, batch = settings["dimension_numbers"]
    batches, sums = len(batch[0]), len(summed[0])
    own_left, own_right = (x.ndim - batches - sums for x in (left, right))
    left = np.expand_dims(arranged(0, left), [batches + own_left + i for i in range(own_right)])
    right = np.expand_dims(arranged(1, right), [batches + i for i in range(own_left)])
    products = each(graph.mul, left, right)
    axes = tuple(range(products.ndim - sums, products.ndim))
    return _reduce(Graph.add, ZERO, graph, {"axes": axes}, products)


ARRAY_RULES: dict[str, ArrayRule] = {
    "broadcast_in_dim": _broadcast,
    "reshape": _reshape,
    "slice": _slice,
    "split": _split,
    "pad": _pad,
    "iota": _iota,
    "copy": lambda g, s, x: x,
    "device_put": lambda g, s, *xs: list(xs),
    "squeeze": lambda g, s, x: x.squeeze(s["dimensions"]),
    "transpose": lambda g, s, x: x.transpose(s["permutation"]),
    "rev": lambda g, s, x: np.flip(x, s["dimensions"]),
    "tile": lambda g, s, x: np.tile(x, s["reps"]),
    "concatenate": lambda g, s, *xs: np.concatenate(xs, s["dimension"]),
    "stack": lambda g, s, *xs: np.stack(xs, s["axis"]),
    "unstack": lambda g, s, x: list(np.moveaxis(x, s["axis"], 0)),
    "reduce_sum": partial(_reduce, Graph.add, ZERO),
    "reduce_prod": partial(_reduce, Graph.mul, ONE),
    "reduce_and": partial(_reduce, ON_TRUTH_VALUES["and"], ONE),
    "reduce_or": partial(_reduce, ON_TRUTH_VALUES["or"], ZERO),
    "reduce_max": partial(_extreme, "max"),
    "reduce_min": partial(_extreme, "min"),
    "argmax": partial(_arg_extreme, "max"),
    "argmin": partial(_arg_extreme, "min"),
    "cumsum": partial(_accumulate, Graph.add),
    "cumprod": partial(_accumulate, Graph.mul),
    "cummax": partial(_accumulate, RULES["max"]),
    "cummin": partial(_accumulate, RULES["min"]),
    "dot_general": _dot,
}
