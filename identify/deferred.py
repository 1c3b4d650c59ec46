"""JAX, imported when it is first used.

The import takes a second and 130 MB. Reading logs needs only the models' declarations, and a model
that is traced and built already runs without JAX. So modules take `jax` and `jnp` from here.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

__all__ = ["Array", "ArrayLike", "configure_jax", "in_numpy", "jax", "jax_option", "jnp"]

_IN_NUMPY = ContextVar("in_numpy", default=False)


class _DeferredModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        if _IN_NUMPY.get() and self._name == "jax.numpy":
            return _take_along_axis if attribute == "take_along_axis" else getattr(np, attribute)
        # Two threads that began at the package and at its module would each wait for the other.
        import_module("jax")
        return getattr(import_module(self._name), attribute)


def _take_along_axis(array: Any, indices: Any, axis: int, **_: object) -> Any:
    """NumPy's has no options for an index that is out of range. The models clip theirs."""
    return np.take_along_axis(array, np.clip(indices, 0, array.shape[axis] - 1), axis)


if TYPE_CHECKING:
    import jax
    import jax.numpy as jnp
    from jax import Array
    from jax.typing import ArrayLike
else:
    jax, jnp = _DeferredModule("jax"), _DeferredModule("jax.numpy")
    Array = ArrayLike = Any  # They serve in annotations only.


@contextmanager
def in_numpy() -> Iterator[None]:
    """Lets NumPy stand in for `jnp`, to call a model's function once on plain numbers.

    JAX would compile each operation of such a call by itself, at about 30 ms each.
    """
    before = _IN_NUMPY.set(True)
    try:
        # Both branches of a `where` are computed.
        with np.errstate(all="ignore"):
            yield
    finally:
        _IN_NUMPY.reset(before)


def configure_jax(option: str, value: object) -> None:
    """Set an option of JAX. Until JAX is imported, it waits in the variable that JAX will read."""
    if "jax" in sys.modules:
        jax.config.update(option, value)
    else:
        os.environ[option.upper()] = str(value)


def jax_option(option: str) -> object:
    """An option of JAX, as the user or `configure_jax` has set it."""
    return jax.config.values[option] if "jax" in sys.modules else os.environ.get(option.upper())
