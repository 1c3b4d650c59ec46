"""Wheels as arrays: left then right, axle by axle. A car has four entries and a rig has two."""

from collections.abc import Iterable, Sequence

import numpy as np

from identify.deferred import Array, jnp
from identify.model.common import basics
from identify.model.parameter import Values

WHEELS = ("fl", "fr", "rl", "rr")


def sides(like: Array) -> np.ndarray:
    """The sign of each wheel's side: 1 on the left and -1 on the right."""
    return np.tile([1.0, -1.0], len(like) // 2)


def opposite(per_wheel: Array) -> Array:
    """Each wheel's entry, swapped with that of the other wheel on its axle."""
    return jnp.stack([per_wheel[i ^ 1] for i in range(len(per_wheel))])


def scaled_in_roll(per_wheel: Array, factor: Array) -> Array:
    """Each axle's pair with its mean kept, and its difference multiplied by `factor`."""
    return per_wheel + (factor - 1) / 2 * (per_wheel - opposite(per_wheel))


def on_both_wheels(per_axle: Iterable[Array | float]) -> Array:
    """One value per axle as one per wheel, with the wheels along a new last axis."""
    each = [jnp.asarray(value, float)[..., None] for value in per_axle]
    return jnp.where(np.arange(2 * len(each)) // 2 == 0, each[0], each[-1])


def by_wheel(values: Values, parts: Sequence[str], names: Iterable[str]) -> dict[str, Array]:
    """The values `part.name` of one part per axle, under their short names."""
    return {name: on_both_wheels(values[f"{part}.{name}"] for part in parts) for name in names}


def wheel_load(car: Values, axle: str) -> float:
    """The static load on one wheel, without payloads."""
    return (basics.front_axle_load if axle == "front" else basics.rear_axle_load)(car) / 2
