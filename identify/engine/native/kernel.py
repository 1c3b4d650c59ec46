"""A loaded library, which simulates one drive at a time. Its calls release the GIL."""

import ctypes
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from ctypes import POINTER, c_double, c_int, c_int64, c_void_p
from pathlib import Path

import numpy as np

from identify.engine.stepper import Drive, Response

TAPE_BYTES = 2**20
TAPES = 4


class _Run(ctypes.Structure):
    """rollout.c's `Run`."""

    _fields_ = (
        *((name, c_void_p) for name in ("inputs", "outputs", "sensitivities", "columns")),
        *((name, c_int64) for name in ("samples", "substeps", "row_length")),
        *((name, c_void_p) for name in ("work", "rows")),
    )


class Kernel:
    def __init__(self, library: Path) -> None:
        self._c = ctypes.CDLL(str(library))
        self._c.vehid_begin.argtypes = (POINTER(_Run), c_void_p, c_double)
        over_samples = (POINTER(_Run), c_int64, c_int64, c_void_p)
        self._c.vehid_run.argtypes = self._c.vehid_advance.argtypes = over_samples
        self._c.vehid_propagate.argtypes = (*over_samples, c_int)
        sizes = (c_int64 * 4)()
        self._c.vehid_sizes(sizes)
        self._work_size, self._rows_size, self._slopes, self._blocks = sizes

    def simulate(
        self,
        drive: Drive,
        values: np.ndarray,
        columns: np.ndarray,
        response: Response,
        *,
        stride: int,
        pipelined: bool,
    ) -> Iterator[int]:
        """Fill `response` by about `stride` steps at a time, and yield how many steps remain.

        `columns` gives the column of the sensitivities for each of the library's free parameters.
        """
        inputs = np.ascontiguousarray(drive.inputs, float)
        work, rows = _aligned_zeros(self._work_size), _aligned_zeros(self._rows_size)
        run = _Run(
            *(array.ctypes.data for array in (inputs, *response, columns)),
            *(len(inputs), drive.substeps, response.sensitivities.shape[2]),
            *(work.ctypes.data, rows.ctypes.data),
        )
        self._c.vehid_begin(run, values.ctypes.data, drive.interval / drive.substeps)
        tape = np.empty(drive.substeps * self._slopes)
        for first, last in _spans(0, run.samples, stride // drive.substeps):
            if pipelined and self._slopes:
                self._pipeline(run, first, last)
            else:
                self._c.vehid_run(run, first, last, tape.ctypes.data)
            yield (run.samples - last) * drive.substeps

    def _pipeline(self, run: _Run, first: int, last: int) -> None:
        """Simulate on this thread, while one more for each block propagates the sensitivities."""
        per_sample = run.substeps * self._slopes
        length = max(TAPE_BYTES // (8 * per_sample), 1)
        tapes = np.empty((TAPES, length * per_sample))
        pending: deque[Future] = deque()
        with ExitStack() as stack:
            workers = [stack.enter_context(ThreadPoolExecutor(1)) for _ in range(self._blocks)]
            for i, span in enumerate(_spans(first, last, length)):
                while len(pending) > (TAPES - 1) * self._blocks:
                    pending.popleft().result()
                tape = tapes[i % TAPES].ctypes.data
                self._c.vehid_advance(run, *span, tape)
                pending.extend(
                    worker.submit(self._c.vehid_propagate, run, *span, tape, block)
                    for block, worker in enumerate(workers)
                )


def _spans(first: int, last: int, length: int) -> Iterator[tuple[int, int]]:
    firsts = range(first, last, max(length, 1))
    return zip(firsts, [*firsts[1:], last], strict=True)


def _aligned_zeros(size: int) -> np.ndarray:
    """Zeros that start on a cache line, so that no SIMD vector straddles two lines."""
    spare = np.zeros(size + 8)
    return spare[-spare.ctypes.data % 64 // 8 :][:size]
