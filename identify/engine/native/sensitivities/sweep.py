"""Simulates one drive with its sensitivities. The calls of C release the GIL."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from ctypes import POINTER, c_int64, c_void_p
from functools import cache, partial

import numpy as np

from identify.engine.native.build import (
    Compiler,
    cached_build,
    cached_file,
    key_of,
    packaged_source,
)
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.kernel import Kernel
from identify.engine.native.lanes.assembly import LANES
from identify.engine.native.lanes.machine import Machine, Step, aligned_empty
from identify.engine.native.sensitivities.plan import SweepPlan, differentiate
from identify.engine.precision import Precision
from identify.engine.stepper import Drive, Response

C_TYPES: dict[Precision, str] = {np.float64: "double", np.float32: "float"}
PATH_BYTES = 2**19
TRANSLATE_AFTER = 2_000_000
"""Steps in one process after which the slopes are compiled. Fewer would not repay the build."""


class _Sweep(ctypes.Structure):
    """sweep.c's `Sweep`."""

    _fields_ = (
        *((name, c_void_p) for name in ("chain", "weights", "rows", "sensitivities", "columns")),
        *((name, c_int64) for name in ("sums", "slopes", "inputs", "states", "outputs", "free")),
        *((name, c_int64) for name in ("blocks", "row_count", "row_width")),
        *((name, c_int64) for name in ("substeps", "column_count")),
    )


class Slopes:
    """The plan for a program's free parameters, and the machine that computes its slopes."""

    def __init__(
        self, compiler: Compiler, program: Program, free: Sequence[str], *, guarded: bool
    ) -> None:
        leaves = [leaf for (leaf,) in map(program.values.__getitem__, free)]
        places = [list(program.values).index(name) for name in free]
        content = repr(("slopes", program.digest, places, guarded))
        derive = partial(differentiate, program, leaves, guarded=guarded)
        stored = cached_file("plans", key_of(content), ".npz", lambda to: derive().plan().write(to))
        self.compiler, self.program, self.plan = compiler, program, SweepPlan.read(stored)
        self.machine = Machine(compiler, self.plan.code, content, lambda: derive().assembly)

    def expect(self, steps: int, *, wait: bool) -> None:
        """Announce the steps that are about to be simulated, over all drives."""
        self.machine.expect(steps, TRANSLATE_AFTER, wait=wait)


class DriveSweep:
    """One drive's sensitivities, which follow its simulation piece by piece."""

    def __init__(
        self,
        slopes: Slopes,
        drive: Drive,
        response: Response,
        columns: np.ndarray,
        precision: Precision,
    ) -> None:
        """`columns` gives the column of the sensitivities for each of the plan's parameters."""
        self._c = load_sweep(slopes.compiler, C_TYPES[precision])
        self._slopes, self._drive, self._response = slopes, drive, response
        self._columns, self._precision = columns, precision

    def simulate(self, kernel: Kernel, stride: int) -> Iterator[int]:
        """Fill the response by about `stride` steps at a time, and yield how many remain."""
        drive, program = self._drive, self._slopes.program
        given = np.append(drive.interval / drive.substeps, program.flatten(drive.values))[:, None]
        rows = self._new_rows()
        sweep = self._begin(rows, given)
        steps, width = len(drive.inputs) * drive.substeps, 2 * sweep.inputs + sweep.states
        piece = max(min(stride, steps, PATH_BYTES // (8 * max(width, 1))), drive.substeps)
        path, first, paused = np.empty((piece, width)), 0, 0
        for remaining in kernel.simulate(drive, self._response.outputs, piece, path):
            last = steps - remaining
            self._carry(sweep, given, path, first, last)
            first = last
            # A paused drive holds its path, so a short one does not pause. None holds its slots.
            if last - paused >= stride or not remaining:
                paused = last
                yield remaining

    def _new_rows(self) -> np.ndarray:
        """Zeros as [block, row, free parameter of the block]."""
        plan, free, vector = self._slopes.plan, len(self._columns), self._c.vehid_vector_width()
        blocks = math.ceil(free / self._c.vehid_max_row_width())
        width = vector * math.ceil(free / (blocks * vector))
        rows = aligned_empty((blocks, max(plan.start.rows, plan.step.rows), width), self._precision)
        rows.fill(0)
        return rows

    def _begin(self, rows: np.ndarray, given: np.ndarray) -> _Sweep:
        """Put the sensitivities of the first state into `rows`."""
        program, (_, start, step) = self._slopes.program, self._slopes.plan
        sensitivities = self._response.sensitivities
        arrays = step.entries, step.weights, rows, sensitivities, self._columns
        sweep = _Sweep(
            *(array.ctypes.data for array in arrays),
            *(step.sums, len(step.weights)),
            *(len(program.begin), len(program.state), len(program.outputs), len(self._columns)),
            *(*rows.shape, self._drive.substeps, sensitivities.shape[2]),
        )
        _, slots = self._slopes.machine.prepare(given)
        self._slopes.machine.start(slots, np.asarray(self._drive.inputs)[0, :, None])
        with np.errstate(over="ignore", invalid="ignore"):
            tape = slots[2 * sweep.inputs + sweep.states :][start.weights, 0].astype(rows.dtype)
        for block in range(sweep.blocks):
            chain = start.entries.ctypes.data, start.sums
            self._c.vehid_apply_chain(sweep, block, *chain, tape.ctypes.data)
        return sweep

    def _carry(
        self, sweep: _Sweep, given: np.ndarray, path: np.ndarray, first: int, last: int
    ) -> None:
        """Carry the sensitivities over steps `first` up to `last`, which `path` holds."""
        step, slots = self._slopes.machine.prepare(given)
        tape = np.empty(LANES * sweep.slopes, self._precision)
        addresses = slots.ctypes.data, path.ctypes.data
        self._c.vehid_sweep(sweep, step, *addresses, first, last, tape.ctypes.data)


def sweep_source(real: str) -> str:
    """sweep.c as a whole C file, for the C type `real`."""
    code = packaged_source("vector_math.c", "lanes/slots.c", "sensitivities/sweep.c")
    return "\n".join([f"#define LANES {LANES}", f"#define REAL {real}", code])


@cache
def load_sweep(compiler: Compiler, real: str) -> ctypes.CDLL:
    """The library of sweep.c, which serves every model."""
    built = cached_build(compiler, f"sweep {real}", partial(sweep_source, real))
    library, sweep, step = ctypes.CDLL(str(built)), POINTER(_Sweep), POINTER(Step)
    library.vehid_apply_chain.argtypes = (sweep, c_int64, c_void_p, c_int64, c_void_p)
    library.vehid_sweep.argtypes = (sweep, step, c_void_p, c_void_p, c_int64, c_int64, c_void_p)
    return library
