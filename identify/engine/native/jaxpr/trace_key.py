"""Decides whether a traced program may be kept for other processes, and under which key.

A key stands for the equations without tracing them, so it must cover all that they depend on. That
is known only of vehid's own models, in a process that runs no code of the user's.
"""

import hashlib
import os
from dataclasses import fields, is_dataclass
from importlib.metadata import version

from identify.engine.stepper import Stepper
from identify.locations import KEEP_TRACES, code_digest, is_code_unchanged


def trace_key(stepper: Stepper, shapes: object) -> str | None:
    """A hash of the model's structure, of vehid's source and of the libraries that trace it.

    None if the program must be traced anew.
    """
    if os.environ.get(KEEP_TRACES) != "true" or not _is_plain(stepper) or not is_code_unchanged():
        return None
    libraries = [version(name) for name in ("jax", "numpy", "scipy")]
    return hashlib.sha256(repr((stepper, shapes, code_digest(), libraries)).encode()).hexdigest()


def _is_plain(part: object) -> bool:
    """Whether `part` is made of vehid's own classes and of values that its `repr` shows whole."""
    if part is None or type(part) in (bool, int, float, str):
        return True
    if type(part) is tuple:
        return all(map(_is_plain, part))
    if not (is_dataclass(part) and type(part).__module__.startswith("identify.")):
        return False
    return all(field.repr and _is_plain(getattr(part, field.name)) for field in fields(part))
