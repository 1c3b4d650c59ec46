"""JAX, imported when it is first used.

The import takes a second and 130 MB. Reading logs needs only the models' declarations, and a model
that is traced and built already runs without JAX. So modules take `jax` and `jnp` from here.
"""

import os
import sys
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["Array", "ArrayLike", "configure_jax", "jax", "jax_option", "jit", "jnp"]


class _DeferredModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


if TYPE_CHECKING:
    import jax
    import jax.numpy as jnp
    from jax import Array
    from jax.typing import ArrayLike
else:
    jax, jnp = _DeferredModule("jax"), _DeferredModule("jax.numpy")
    Array = ArrayLike = Any  # They serve in annotations only.


def jit(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """`jax.jit` for a function at the top of a module. JAX is imported at its first call."""
    compiled = cache(lambda: jax.jit(function, **options))
    return wraps(function)(lambda *arguments: compiled()(*arguments))


def configure_jax(option: str, value: object) -> None:
    """Set an option of JAX. Until JAX is imported, it waits in the variable that JAX will read."""
    if "jax" in sys.modules:
        jax.config.update(option, value)
    else:
        os.environ[option.upper()] = str(value)


def jax_option(option: str) -> object:
    """An option of JAX, as the user or `configure_jax` has set it."""
    return jax.config.values[option] if "jax" in sys.modules else os.environ.get(option.upper())
