"""A pure time delay, written as ordinary differential equations.

A ring buffer of cells records the signal. Each cell takes the mean round one tick of a clock, holds
it for one turn of the ring, and is cleared just before its next tick. Interpolation between two
cells makes the output smooth in the delay. A step comes out centred on the delay, with a standard
deviation of 12 ms at any delay. A chain of as many first-order lags would smear it by a sixth of
the delay.
"""

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.common.flow import Flow

TICK = 0.02  # s
CELLS = 37
EMPTYING_TICKS = 3
EMPTYING_ENDS = 1.25  # ticks before a cell's own, so that it is clear when it starts to record
EMPTYING_RATE = 250.0
LONGEST = (CELLS - EMPTYING_TICKS - 4) * TICK
SHORTEST = 2 * TICK
"""Time that a cell needs to fill, in s. For a shorter delay, the undelayed signal is mixed in,
which keeps the mean delay right."""
STATES = {"delay.clock": (), "delay.cells": (CELLS,)}


def start(signal: ArrayLike) -> dict[str, ArrayLike]:
    """The state for a signal that has always had this value."""
    recorded = np.ones(CELLS)
    recorded[0], recorded[1 : EMPTYING_TICKS + 2] = 0.5, 0.0
    return {"delay.cells": signal * recorded}


def delayed(flow: Flow, signal: Array, delay: ArrayLike) -> Array:
    ticks, cells = flow["delay.clock"], flow["delay.cells"]
    ahead = jnp.arange(CELLS) - _on_ring(ticks)
    ahead = jnp.where(
        ahead < -1, ahead + CELLS, jnp.where(ahead >= CELLS - 1, ahead - CELLS, ahead)
    )
    emptying = EMPTYING_RATE * ((ahead > EMPTYING_ENDS) & (ahead < 1 + EMPTYING_TICKS))
    recording = jnp.maximum(1 - jnp.abs(ahead), 0.0) / TICK
    flow.move("delay.clock", 1 / TICK)
    flow.move("delay.cells", recording * signal - emptying * cells)

    place = ticks - jnp.maximum(delay, SHORTEST) / TICK
    whole = jnp.floor(place)
    earlier, later = (cells[_on_ring(whole + i).astype(int)] for i in (0, 1))
    read = earlier + (place - whole) * (later - earlier)
    return signal + jnp.minimum(delay / SHORTEST, 1.0) * (read - signal)


def _on_ring(ticks: Array) -> Array:
    return ticks - CELLS * jnp.floor((ticks + 1e-9) / CELLS)
