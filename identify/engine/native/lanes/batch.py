"""Simulates many drives of one program at once, one to a lane."""

import ctypes
from collections.abc import Iterator, Sequence
from ctypes import c_int64, c_void_p
from functools import partial

import numpy as np

from identify.engine.native.build import Compiler
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.lanes.assembly import LANES, LaneAssembly
from identify.engine.native.lanes.bytecode import Bytecode
from identify.engine.native.lanes.machine import Machine, Step
from identify.engine.native.sharing import spans
from identify.engine.stepper import Drive

BATCH_COST = 6
"""Time of one step of all lanes, in steps of one drive alone."""
MIN_DRIVES = 32
"""The fewest drives that go into lanes. On several cores, fewer are done sooner one by one."""
TRANSLATE_AFTER = 400_000
"""Steps in one process after which a batch is compiled. The build serves later commands too."""


class _Lane(ctypes.Structure):
    """batch.c's `Lane`."""

    _fields_ = (
        *((name, c_void_p) for name in ("inputs", "outputs")),
        *((name, c_int64) for name in ("samples", "substeps")),
    )


class _Batch(ctypes.Structure):
    """batch.c's `Batch`."""

    _fields_ = (
        ("step", Step),
        *((name, c_void_p) for name in ("slots", "lanes")),
        *((name, c_int64) for name in ("inputs", "states", "outputs")),
    )


def count_alone(lengths: Sequence[int]) -> int:
    """How many of the drives are quicker alone than in lanes. `lengths` has the longest first.

    A batch lasts as long as its longest drive. Drives of one length are never treated differently,
    and the number of cores has no say, because lanes change a result's last digits.
    """

    def cost(alone: int) -> int:
        return sum(lengths[:alone]) + BATCH_COST * sum(lengths[alone::LANES])

    firsts = range(len(lengths) - MIN_DRIVES + 1)
    choices = [i for i in firsts if i == 0 or lengths[i] < lengths[i - 1]]
    return min([*choices, len(lengths)], key=cost)


class BatchKernel:
    """Simulates up to `LANES` drives at a time."""

    def __init__(self, compiler: Compiler, program: Program) -> None:
        ends = [*program.next_state, *program.outputs]
        assemble = partial(LaneAssembly, program, program.graph, program.start, ends)
        content = repr(("batch", program.digest))
        self._machine = Machine(compiler, Bytecode.of(assemble()), content, assemble)
        self._program = program

    def expect(self, steps: int, *, wait: bool) -> None:
        """Announce the steps that are about to be simulated, over all drives."""
        self._machine.expect(steps, TRANSLATE_AFTER, wait=wait)

    def simulate(
        self, drives: Sequence[Drive], outputs: Sequence[np.ndarray], stride: int
    ) -> Iterator[int]:
        """Fill each drive's outputs by `stride` steps at a time, and yield how much work remains.

        The work is counted in steps of one drive alone.
        """
        program, states = self._program, len(self._program.state)
        # Spare lanes repeat the last drive.
        members = np.minimum(np.arange(LANES), len(drives) - 1)
        inputs = [np.ascontiguousarray(drive.inputs, float) for drive in drives]
        given = [np.append(d.interval / d.substeps, program.flatten(d.values)) for d in drives]
        step, slots = self._machine.prepare(np.array(given)[members].T)
        self._machine.start(slots, np.array([inputs[i][0] for i in members]).T)
        from_state = slots[2 * len(program.begin) :]
        from_state[:states] = from_state[states : 2 * states]

        lanes = (_Lane * LANES)()
        for lane, i in enumerate(members):
            addresses = inputs[i].ctypes.data, outputs[i].ctypes.data
            lanes[lane] = _Lane(*addresses, len(inputs[i]), drives[i].substeps)
        sizes = len(program.begin), states, len(program.outputs)
        batch = _Batch(step, slots.ctypes.data, ctypes.addressof(lanes), *sizes)
        steps = max(len(drive.inputs) * drive.substeps for drive in drives)
        for first, last in spans(0, steps, stride):
            self._machine.interpreter.vehid_advance_batch(ctypes.byref(batch), first, last)
            yield BATCH_COST * (steps - last)
