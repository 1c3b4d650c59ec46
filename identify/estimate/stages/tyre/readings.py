"""Any tyre model's readings and their Jacobian, from two small compiled functions.

A reading is one channel at one operating point. Readings are independent, so one reverse pass gives
a whole row of the Jacobian, however many coefficients the model has.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from identify.deferred import Array, jax, jit, jnp
from identify.model.parameter import Values
from identify.model.tyre.interface import Forces, OperatingPoint, Tyre

CHUNK = 1024
"""Readings per compiled call. One fixed length serves every step of a fit."""


class Readings(NamedTuple):
    points: np.ndarray
    """The operating points, as [reading, field of OperatingPoint]."""
    channels: np.ndarray
    """Indices into Forces."""

    @classmethod
    def of(cls, points: np.ndarray, channel: str) -> "Readings":
        return cls(points, np.full(len(points), Forces._fields.index(channel)))

    @classmethod
    def joined(cls, parts: "list[Readings]") -> "Readings":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    def are(self, channel: str) -> np.ndarray:
        return self.channels == Forces._fields.index(channel)

    def only(self, chosen: np.ndarray) -> "Readings":
        return Readings(self.points[chosen], self.channels[chosen])


@dataclass(frozen=True)
class TyreBench:
    tyre: Tyre
    coefficients: tuple[str, ...]
    """Every name that some step of the fit may free."""

    def read(self, values: Values, readings: Readings) -> np.ndarray:
        return self._in_chunks(_read, values, readings)

    def jacobian(self, values: Values, readings: Readings, free: tuple[str, ...]) -> np.ndarray:
        """The derivatives, as [reading, free coefficient]."""
        columns = [self.coefficients.index(name) for name in free]
        return self._in_chunks(_jacobian, values, readings)[:, columns]

    def _in_chunks(self, compiled: Callable, values: Values, readings: Readings) -> np.ndarray:
        varied = np.array([values[name] for name in self.coefficients], float)
        held = {n: np.asarray(v, float) for n, v in values.items() if n not in self.coefficients}
        held = jax.device_put(held)
        count = len(readings.channels)
        chunks = (np.arange(first, first + CHUNK) % count for first in range(0, count, CHUNK))
        results = [compiled(self, varied, held, readings.only(chunk)) for chunk in chunks]
        return np.concatenate(results)[:count]


def _one(bench: TyreBench, varied: list[Array], held: Values, reading: Readings) -> Array:
    values = {**held, **dict(zip(bench.coefficients, varied, strict=True))}
    forces = bench.tyre.forces(values, OperatingPoint._make(reading.points))
    chosen = [jnp.where(reading.channels == i, force, 0) for i, force in enumerate(forces)]
    return sum(chosen, jnp.zeros(()))


@partial(jit, static_argnums=0)
def _read(bench: TyreBench, varied: Array, held: Values, readings: Readings) -> Array:
    return jax.vmap(partial(_one, bench, list(varied), held))(readings)


@partial(jit, static_argnums=0)
def _jacobian(bench: TyreBench, varied: Array, held: Values, readings: Readings) -> Array:
    row = partial(jax.grad(partial(_one, bench)), list(varied), held)
    return jnp.stack(jax.vmap(row)(readings), axis=1)
