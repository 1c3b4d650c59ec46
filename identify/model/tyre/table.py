"""A measured tyre: pure-slip curves as cubic B-spline surfaces over load and slip.

Each table is [load, slip] and holds force or moment per load. Rows are evenly spaced in load, and
columns in arctan(slip / SLIP_SCALE): close together where the curves bend, and reaching any slip.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.parameter import Parameter, Values
from identify.model.tyre.interface import Forces, OperatingPoint

ROWS, COLUMNS = 8, 43
SLIP_SCALE = 0.1


class Stencil(NamedTuple):
    """The four knots around each point along one axis, and their weights: [..., 4]."""

    knots: Array
    weights: Array

    @classmethod
    def at(cls, position: Array, count: int) -> "Stencil":
        """The stencil at a `position` from 0 to 1. The end knots lie one step outside."""
        place = position[..., None] * (count - 3) + 1
        knots = jnp.clip(jnp.floor(place), 1, count - 3) + jnp.arange(-1, 3)
        distance = jnp.abs(place - knots)
        weights = (jnp.maximum(2 - distance, 0) ** 3 - 4 * jnp.maximum(1 - distance, 0) ** 3) / 6
        return cls(knots.astype(int), weights)

    @classmethod
    def at_load(cls, share: ArrayLike, rows: int = ROWS) -> "Stencil":
        return cls.at(jnp.minimum(share, 1), rows)

    @classmethod
    def at_slip(cls, slip: ArrayLike, columns: int = COLUMNS) -> "Stencil":
        return cls.at(0.5 + jnp.arctan(jnp.asarray(slip) / SLIP_SCALE) / jnp.pi, columns)


def look_up(table: ArrayLike, load_share: ArrayLike, slip: ArrayLike) -> Array:
    table = jnp.asarray(table)
    row, column = Stencil.at_load(load_share, table.shape[0]), Stencil.at_slip(slip, table.shape[1])
    entries = table[row.knots[..., :, None], column.knots[..., None, :]]
    return ((entries * column.weights[..., None, :]).sum(-1) * row.weights).sum(-1)


def _table(name: str, unit: str, meaning: str, curve: Callable[..., np.ndarray]) -> Parameter:
    """A table whose typical value is `curve(slip, radius)` at every load."""
    slips = SLIP_SCALE * np.tan(np.pad(np.linspace(-1.55, 1.55, COLUMNS - 2), 1, mode="edge"))
    return Parameter(
        name, unit, meaning, lambda tyre: np.tile(curve(slips, tyre["unloaded_radius"]), (ROWS, 1))
    )


def _rise(slip: np.ndarray) -> np.ndarray:
    return np.sin(1.35 * np.arctan(slip / 1.35))


def _fade(slip: np.ndarray) -> np.ndarray:
    return 1 / (1 + (slip / 0.1) ** 2) ** 2


PARAMETERS = (
    Parameter("table_load", "N", "Greatest load in the tables", lambda t: 2 * t["nominal_load"]),
    _table("table_fx", "1", "fx per load, over slip ratio", lambda s, r: 1.1 * _rise(20 * s)),
    _table("table_fy", "1", "fy per load, over slip angle", lambda s, r: -_rise(17 * s)),
    _table("table_mx", "m", "mx per load", lambda s, r: -0.04 * r * _rise(17 * s)),
    _table("table_mz", "m", "mz per load", lambda s, r: 0.1 * r * _rise(17 * s) * _fade(s)),
    _table("table_fy_camber", "1/rad", "table_fy per inclination", lambda s, r: -0.8 * _fade(s)),
    _table("table_mx_camber", "m/rad", "table_mx per inclination", lambda s, r: 0 * s),
    _table("table_mz_camber", "m/rad", "table_mz per inclination", lambda s, r: 0 * s),
    Parameter("grip_slip_x", "1", "Peak fx over slip stiffness", 0.05, limits=(1e-3, 2)),
    Parameter("grip_slip_y", "rad", "Peak fy over cornering stiffness", 0.06, limits=(1e-3, 2)),
    Parameter("rolling_resistance", "1", "Rolling resistance per load", 0.01, limits=(0, 0.5)),
    Parameter("relaxation_x", "m", "Relaxation length of fx", lambda t: 0.7 * t["unloaded_radius"]),
    Parameter("relaxation_y", "m", "Relaxation length of fy", lambda t: 1.4 * t["unloaded_radius"]),
)


@dataclass(frozen=True)
class TableTyre:
    name = "table"

    def parameters(self) -> tuple[Parameter, ...]:
        return PARAMETERS

    def forces(self, values: Values, point: OperatingPoint) -> Forces:
        load, gamma = point.load, point.inclination
        x, y = point.slip_ratio / values["grip_slip_x"], point.slip_angle / values["grip_slip_y"]
        slip = jnp.sqrt(x * x + y * y + 1e-18)

        def combined(name: str, own: Array, unit: Array) -> Array:
            """The curve read at the size of both slips together, and shared by their direction."""
            share = load / values["table_load"]
            ahead, behind = (look_up(values[name], share, side * slip * unit) for side in (1, -1))
            odd, even = (ahead - behind) / 2, (ahead + behind) / 2
            return load * (odd * own / slip + even * (1 + own * own) / (1 + slip * slip))

        fy, mx, mz = (
            combined(name, y, values["grip_slip_y"])
            + gamma * combined(f"{name}_camber", y, values["grip_slip_y"])
            for name in ("table_fy", "table_mx", "table_mz")
        )
        my = -values["rolling_resistance"] * values["unloaded_radius"] * load
        return Forces(combined("table_fx", x, values["grip_slip_x"]), fy, load, mx, my, mz)

    def relaxation_lengths(
        self, values: Values, load: Array, pressure: Array
    ) -> tuple[Array, Array]:
        contact_length = jnp.sqrt(load / values["nominal_load"])
        return values["relaxation_x"] * contact_length, values["relaxation_y"] * contact_length
