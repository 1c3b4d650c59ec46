"""Chooses the back end."""

import logging

import jax

from identify.engine.native.build import find_compiler
from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Engine
from identify.engine.xla import XlaEngine
from identify.errors import InputError, suggestion
from identify.locations import cache_folder

ENGINES = ("auto", "native", "xla", "gpu")
NO_COMPILER = (
    "No C compiler was found, so this runs on XLA, where the full model takes a hundred times as "
    "long to fit. 'pip install ziglang' brings one."
)

log = logging.getLogger(__name__)


def select_engine(name: str = "auto") -> Engine:
    """The back end called `name`. "auto" is native where there is a C compiler, else XLA.

    This also turns on JAX's compilation cache, unless the user has already chosen its folder.
    """
    if name not in ENGINES:
        raise InputError(f"engine={name}: there is no such back end. {suggestion(name, ENGINES)}")
    if jax.config.values["jax_compilation_cache_dir"] is None:
        jax.config.update("jax_compilation_cache_dir", str(cache_folder() / "xla"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.05)
    if name == "auto" and find_compiler() is None:
        log.warning(NO_COMPILER)
        return XlaEngine()
    if name == "gpu":
        return XlaEngine(_gpu())
    return XlaEngine() if name == "xla" else NativeEngine()


def _gpu() -> "jax.Device":
    try:
        return jax.devices("gpu")[0]
    except RuntimeError as error:
        raise InputError(
            "engine=gpu: JAX finds no GPU. For an NVIDIA card, install its plug-in with: "
            "pip install 'jax[cuda13]'. Or leave engine= out, to run on the processor."
        ) from error
