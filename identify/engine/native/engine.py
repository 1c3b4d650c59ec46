"""The native back end's `Engine`."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from identify.engine.cores import usable_cores
from identify.engine.native.build import Compiler, cached_build, find_compiler
from identify.engine.native.jaxpr.tracing import Program, shapes_of, trace
from identify.engine.native.kernel import Kernel
from identify.engine.native.sharing import run_together
from identify.engine.native.source import rollout_source
from identify.engine.stepper import Drive, Response, Stepper
from identify.errors import InputError

PIECES_PER_CORE = 32
MIN_STRIDE = 100
"""The fewest steps in one call of the library. With fewer, the call overhead would matter."""
MAX_STRIDE = 50_000
"""The most steps in one call, because Python sees Ctrl-C only between calls."""
LONG_DRIVE = 1.2
"""Length, relative to one core's share of the work, above which a drive gets several threads."""


class NativeEngine:
    """Runs drives as compiled C, on `cores` cores: by default all that this process may use."""

    name = "native"

    def __init__(self, cores: int | None = None, compiler: Compiler | None = None) -> None:
        compiler = compiler or find_compiler()
        if compiler is None:
            raise InputError(
                "engine=native needs a C compiler, and none was found. Install GCC or Clang, "
                "or get one with: pip install ziglang. Or run with engine=xla."
            )
        self._compiler = compiler
        self._cores = cores or usable_cores()

    def run(
        self, stepper: Stepper, drives: Sequence[Drive], free: tuple[str, ...] = ()
    ) -> list[Response]:
        for drive in drives:
            _check(stepper, drive, free)
        responses = self._run(stepper, drives, free, guarded=False)
        # Guarding every slope takes time, so only the drives that need it are repeated with it.
        with_nan = [i for i, response in enumerate(responses) if _has_nan_sensitivities(response)]
        repeated = self._run(stepper, [drives[i] for i in with_nan], free, guarded=True)
        for i, response in zip(with_nan, repeated, strict=True):
            responses[i] = response
        return responses

    def _run(
        self, stepper: Stepper, drives: Sequence[Drive], free: tuple[str, ...], *, guarded: bool
    ) -> list[Response]:
        lengths = [len(drive.inputs) * drive.substeps for drive in drives]
        share = sum(lengths) / self._cores
        stride = min(max(int(share / PIECES_PER_CORE), MIN_STRIDE), MAX_STRIDE)
        responses, jobs = [], []
        for drive, length in zip(drives, lengths, strict=True):
            program = trace(stepper, shapes_of(drive.values))
            # Sorted, so that the order of `free` never causes another build.
            read = tuple(sorted(program.values.keys() & free))
            shape = (len(drive.inputs), len(stepper.outputs))
            responses.append(Response(np.empty(shape), np.zeros((*shape, len(free)))))
            is_long = length > LONG_DRIVE * share
            jobs.append(
                _load(self._compiler, program, read, guarded).simulate(
                    drive,
                    program.flatten(drive.values),
                    np.array([free.index(name) for name in read], np.int64),
                    responses[-1],
                    stride=MAX_STRIDE if is_long else stride,
                    pipelined=is_long,
                )
            )
        run_together(jobs, lengths, self._cores)
        return responses


def _check(stepper: Stepper, drive: Drive, free: tuple[str, ...]) -> None:
    """Check the sizes, which the C code does not."""
    samples, inputs = np.shape(drive.inputs)
    if inputs != len(stepper.dynamics.inputs) or samples < 1 or drive.substeps < 1:
        raise ValueError(
            f"A drive needs a sample of {stepper.dynamics.inputs} and a substep at least. "
            f"This has {samples} samples of {inputs} inputs, and {drive.substeps} substeps."
        )
    if wrong := [name for name in free if name not in drive.values or np.ndim(drive.values[name])]:
        raise ValueError(f"Only a drive's scalar values can be free, and {wrong} are not.")


def _has_nan_sensitivities(response: Response) -> bool:
    """Whether finite outputs have NaN sensitivities, which points to an unguarded `where`."""
    has_nan = np.isnan(response.sensitivities.min(initial=0))
    return bool(has_nan and np.isfinite(response.outputs).all())


@lru_cache(maxsize=256)
def _load(compiler: Compiler, program: Program, free: tuple[str, ...], guarded: bool) -> Kernel:
    leaves = [leaf for (leaf,) in map(program.values.__getitem__, free)]
    places = [list(program.values).index(name) for name in free]
    content = repr((program.digest, places, guarded))
    return Kernel(
        cached_build(compiler, content, lambda: rollout_source(program, leaves, guarded=guarded))
    )
