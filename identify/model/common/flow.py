"""Named states for a system that is assembled from parts."""

import math
from collections.abc import Mapping

from identify.deferred import Array, ArrayLike, jnp

Shapes = Mapping[str, tuple[int, ...]]
"""Each state's shape by name, in the order of the flat state."""

LATCH_TIME, LATCH_THRESHOLD = 0.05, 0.5
"""A switch's time constant in s, and the state above which it stays on."""


def size_of(shapes: Shapes) -> int:
    return sum(math.prod(shape) for shape in shapes.values())


def flatten(shapes: Shapes, named: Mapping[str, ArrayLike]) -> Array:
    """The flat state from its named parts. A part that is left out is zero."""
    parts = (jnp.asarray(named.get(name, 0.0), float) for name in shapes)
    return jnp.concatenate(
        [
            jnp.broadcast_to(x, shape).ravel()
            for x, shape in zip(parts, shapes.values(), strict=True)
        ]
    )


class Flow:
    """One evaluation of a system: its parts read their states here, and record their rates."""

    def __init__(self, shapes: Shapes, state: Array) -> None:
        self._states: dict[str, Array] = {}
        self.rates: dict[str, ArrayLike] = {}
        self.decays: dict[str, ArrayLike] = {}
        self.outputs: dict[str, Array] = {}
        begin = 0
        for name, shape in shapes.items():
            end = begin + math.prod(shape)
            self._states[name] = state[begin:end].reshape(shape)
            begin = end

    def __getitem__(self, name: str) -> Array:
        return self._states[name]

    def move(self, name: str, rate: ArrayLike, decay: ArrayLike = 0.0) -> None:
        self.rates[name], self.decays[name] = rate, decay

    def follow(self, name: str, target: ArrayLike, lag: ArrayLike) -> Array:
        """A first-order lag. Returns its present value."""
        self.move(name, (target - self[name]) / lag, 1 / lag)
        return self[name]

    def latch(self, name: str, on: ArrayLike, off: ArrayLike) -> Array:
        """A switch that goes to 1 while `on`, to 0 while `off`, and otherwise stays as it is."""
        target = jnp.where(on, 1.0, jnp.where(off, 0.0, self[name] > LATCH_THRESHOLD))
        return self.follow(name, target, LATCH_TIME)

    def add(self, output: str, amounts: ArrayLike) -> None:
        """Adds to an output that several parts contribute to, such as a loss."""
        self.outputs[output] = self.outputs.get(output, 0.0) + jnp.sum(amounts)
