"""An assembly as bytecode for interpreter.c."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from identify.engine.native.build import packaged_source
from identify.engine.native.graph import Node
from identify.engine.native.lanes.assembly import LANES, LaneAssembly, Scratch
from identify.engine.native.lanes.instructions import (
    COPY,
    ON_LANES,
    ON_VECTORS,
    TABLE,
    Opcode,
    Routine,
    operands_of,
)
from identify.engine.native.operations import BATCHED

STOP = -1
NUMBERS = {opcode: number for number, opcode in enumerate(ON_VECTORS | ON_LANES)}
MAX_OPERANDS = 4


class Bytecode(NamedTuple):
    """The routines of an `LaneAssembly`, and what is needed to fill its slots."""

    prepare: np.ndarray
    start: np.ndarray
    step: np.ndarray
    constants: np.ndarray
    first_given: int
    slots: int

    @classmethod
    def of(cls, assembly: LaneAssembly) -> "Bytecode":
        prepare, start, step = (
            _encode(assembly, assembly.prepare, []),
            _encode(assembly, assembly.start, assembly.of_start),
            _encode(assembly, assembly.step, assembly.of_step),
        )
        constants = np.array([assembly.graph.numbers[node] for node in assembly.constants], float)
        slots = max(count for _, count in (prepare, start, step))
        return cls(prepare[0], start[0], step[0], constants, assembly.first_given, slots)


def interpreter_source() -> str:
    """The interpreter as a C file, with a case for each opcode and with batch.c's loop."""
    cases = (f"    case {number}: {_statement(code)}; break;" for code, number in NUMBERS.items())
    instructions = " \\\n".join(["#define INSTRUCTIONS", *cases])
    code = packaged_source("vector_math.c", "lanes/slots.c", "lanes/interpreter.c", "lanes/batch.c")
    return "\n".join([f"#define LANES {LANES}", f"#define STOP {STOP}", instructions, code])


def _statement(opcode: Opcode) -> str:
    if opcode[0] in BATCHED:
        return f"BY_BATCH(batch_{opcode[0]})"
    unit = "VECTOR" if opcode in ON_VECTORS else "LANE"
    operands = [f"{unit}({i + 1})" for i in range(MAX_OPERANDS)]
    expression = (ON_VECTORS | ON_LANES)[opcode].format(*operands)
    return f"BY_{unit}({sum(operand in expression for operand in operands)}, {expression})"


def _encode(
    assembly: LaneAssembly, routine: Routine, results: Sequence[Node]
) -> tuple[np.ndarray, int]:
    """The routine's bytecode, and the number of slots that it needs."""
    targets = list(enumerate(results, assembly.first_result))
    places = {node: slot for slot, node in targets if node in routine} | assembly.places
    unread = Counter(node for node in operands_of(routine) if node not in places)
    scratch, code = Scratch(assembly), []
    for run in _runs(routine):
        opcode, rows = routine[run[0]].opcode, []
        for node in run:
            operands = routine[node].operands
            sources = [places[operand] for operand in operands]
            if node not in places:
                places[node] = scratch.take(node)
            if opcode == TABLE:
                rows += [[slot, source] for slot, source in enumerate(sources, places[node])]
            else:
                rows.append([places[node], *sources])
            for operand in operands:
                if operand in unread:
                    unread[operand] -= 1
                    if not unread[operand]:
                        scratch.release(places[operand])
        code += _run(COPY if opcode == TABLE else opcode, rows)
    copies = [[slot, places[node]] for slot, node in targets if places[node] != slot]
    return np.array([*code, *_run(COPY, copies), STOP], np.int32), scratch.slots


def _run(opcode: Opcode, rows: list[list[int]]) -> list[int]:
    return [NUMBERS[opcode], len(rows), *(LANES * slot for row in rows for slot in row)]


def _runs(routine: Routine) -> Iterator[list[Node]]:
    """The instructions in runs of one opcode, none of which needs another of its run.

    The interpreter branches once for each run, and the processor overlaps a run's instructions.
    """
    nodes = list(routine)
    readers: dict[Node, list[int]] = defaultdict(list)
    missing = []
    ready: dict[Opcode, list[int]] = defaultdict(list)
    for i, (opcode, operands) in enumerate(routine.values()):
        computed = [operand for operand in operands if operand in routine]
        missing.append(len(computed))
        for operand in computed:
            readers[operand].append(i)
        if not computed:
            ready[opcode].append(i)
    for first, node in enumerate(nodes):
        queue, run = ready[routine[node].opcode], []
        if queue and queue[0] == first:
            while queue:
                run.append(nodes[heapq.heappop(queue)])
            yield run
        for done in run:
            for i in readers[done]:
                missing[i] -= 1
                if not missing[i]:
                    heapq.heappush(ready[routine[nodes[i]].opcode], i)
