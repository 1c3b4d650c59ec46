"""Lets a caller trade the last digits of sensitivities for time. Outputs always keep every bit."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np

Precision = type[np.floating]

_needed: ContextVar[Precision] = ContextVar("precision", default=np.float64)


@contextmanager
def rough_sensitivities() -> Iterator[None]:
    """Within this, and on this thread, a back end may sum sensitivities in single precision.

    They then have three to six digits. That is enough to choose a step, which the exact outputs
    accept or refuse.
    """
    token = _needed.set(np.float32)
    try:
        yield
    finally:
        _needed.reset(token)


def needed_precision() -> Precision:
    return _needed.get()
