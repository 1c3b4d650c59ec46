"""Runs an assembly: as bytecode at first, and as compiled C once that would repay its build."""

import ctypes
import math
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_void_p
from functools import cache
from threading import Thread
from typing import Any, NamedTuple

import numpy as np

from identify.engine.native.build import Compiler, cached_build, is_built
from identify.engine.native.lanes.assembly import LANES, LaneAssembly
from identify.engine.native.lanes.bytecode import Bytecode, interpreter_source
from identify.engine.native.lanes.translation import translate
from identify.errors import InputError

CACHE_LINE = 128
"""Bytes in the longest cache line of today's processors."""


class Step(ctypes.Structure):
    """slots.c's `Step`."""

    _fields_ = (("run", c_void_p), ("bytecode", c_void_p))


class _Tier(NamedTuple):
    step: Step
    slots: int


class Machine:
    """An assembly's routines. The interpreter and the translation give the same bits."""

    def __init__(
        self, compiler: Compiler, code: Bytecode, content: str, assemble: Callable[[], LaneAssembly]
    ) -> None:
        """`code` is the bytecode of `assemble()`, and `content` identifies that in the cache."""
        self.interpreter = load_interpreter(compiler)
        self._compiler, self._code = compiler, code
        self._content, self._assemble = content, assemble
        self._steps = 0
        self._tier = _Tier(
            Step(_address(self.interpreter.vehid_interpret), code.step.ctypes.data), code.slots
        )
        self._is_translated = is_built(compiler, content)
        """Whether there is a translation, or one is under way."""
        if self._is_translated:
            self._translate()

    def expect(self, steps: int, translate_after: int, *, wait: bool) -> None:
        """Count steps that are about to be taken, and translate once they pass the limit.

        Unless it is to `wait` for the compiler, the interpreter carries on in the meantime.
        """
        self._steps += steps
        if self._steps > translate_after and not self._is_translated:
            self._is_translated = True
            if wait:
                self._translate()
            else:
                Thread(target=self._translate, name="compiler").start()

    def prepare(self, given: np.ndarray) -> tuple[Step, np.ndarray]:
        """The step, and new slots for it as [slot, lane], on which `prepare` has run.

        `given` is the step's length and the values, as [number, lane] or as [number, 1].
        """
        code, tier = self._code, self._tier
        slots = aligned_empty((tier.slots, LANES), np.float64)
        constants = code.first_given + len(given)
        slots[code.first_given : constants] = given
        slots[constants : constants + len(code.constants)] = code.constants[:, None]
        self.interpreter.vehid_interpret(code.prepare.ctypes.data, slots.ctypes.data)
        return tier.step, slots

    def start(self, slots: np.ndarray, inputs: np.ndarray) -> None:
        """Run `start` for these inputs, which are shaped like `given`."""
        slots[: len(inputs)] = inputs
        self.interpreter.vehid_interpret(self._code.start.ctypes.data, slots.ctypes.data)

    def _translate(self) -> None:
        """If the compiler is stopped or the cache is full, the interpreter carries on."""
        with suppress(InputError):
            built = cached_build(self._compiler, self._content, lambda: translate(self._assemble()))
            library = ctypes.CDLL(str(built))
            slots = max(library.vehid_slots(), self._code.slots)
            self._tier = _Tier(Step(_address(library.vehid_step_lanes)), slots)


@cache
def load_interpreter(compiler: Compiler) -> ctypes.CDLL:
    """The interpreter's library, which serves every model. Its calls release the GIL."""
    library = ctypes.CDLL(str(cached_build(compiler, "interpreter", interpreter_source)))
    library.vehid_interpret.argtypes = (c_void_p, c_void_p)
    library.vehid_advance_batch.argtypes = (c_void_p, ctypes.c_int64, ctypes.c_int64)
    return library


def aligned_empty(shape: tuple[int, ...], kind: type[np.floating]) -> np.ndarray:
    """An array that starts on a cache line, so that no vector straddles two lines."""
    size = math.prod(shape) * np.dtype(kind).itemsize
    spare = np.empty(size + CACHE_LINE, np.uint8)
    return spare[-spare.ctypes.data % CACHE_LINE :][:size].view(kind).reshape(shape)


def _address(function: Any) -> int | None:
    return ctypes.cast(function, c_void_p).value
