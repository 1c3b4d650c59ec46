"""Writes a program as one C file that needs only the C library. No user's name appears in it."""

import math
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple

from identify.engine.native.elimination import Chain, chain_rule
from identify.engine.native.graph import Changes, Graph, Node
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.statements import (
    STOP,
    Memory,
    StepWriter,
    instructions,
    operate_function,
)


class _ChainTable(NamedTuple):
    """A chain rule as rollout.c's `apply_chain` reads it."""

    entries: list[int]
    slopes: list[Node]
    sums: int
    rows: int


def model_source(program: Program) -> str:
    """`vehid_prepare`, `vehid_start` and `vehid_step`, as model.c describes them.

    The values are set at run time, in the order of `program.flatten`.
    """
    return _model(program, program.graph.copy(), [], [])


def rollout_source(program: Program, free: Sequence[Node], *, guarded: bool = False) -> str:
    """The model with rollout.c's loops over a log, and the sensitivities to the leaves `free`."""
    graph = program.graph.copy()
    ends = [*program.next_state, *program.outputs]
    start, step = (
        _tabulate(chain_rule(graph, free, states, results, guarded=guarded), program.state, free)
        if free
        else _ChainTable([], [], 0, 0)
        for states, results in (([], program.start), (program.state, ends))
    )
    sizes = {
        "FREE": len(free),
        "ROWS": max(start.rows, step.rows),
        "START_SUMS": start.sums,
        "STEP_SUMS": step.sums,
        "STEP_SLOPES": len(step.slopes),
    }
    return "\n".join(
        [
            _model(program, graph, start.slopes, step.slopes),
            _defines(sizes),
            _array("int START_CHAIN", start.entries),
            _array("int STEP_CHAIN", step.entries),
            _packaged_source("rollout.c"),
        ]
    )


def _model(program: Program, graph: Graph, start_slopes: list[Node], slopes: list[Node]) -> str:
    memory = Memory(graph)
    values = [node for nodes in program.values.values() for node in nodes]
    at = {
        "DT": memory.place(program.dt),
        "BEGIN": memory.row(program.begin),
        "END": memory.row(program.end),
        "STATE": memory.row(program.state),
        "NEXT_STATE": memory.reserve(len(program.state)),
        "OUTPUT": memory.reserve(len(program.outputs)),
    }
    ends = enumerate([*program.next_state, *program.outputs], at["NEXT_STATE"])
    targets = {f"w[{place}]": node for place, node in ends}
    targets |= {f"slopes[{i}]": node for i, node in enumerate(slopes)}
    # The step's variables are allocated first, so that they lie close together in memory.
    writer = StepWriter(memory, targets)
    step = writer.write()

    at["START_SLOPES"] = memory.reserve(len(start_slopes))
    copies = [
        *enumerate(program.start, at["NEXT_STATE"]),
        *enumerate(start_slopes, at["START_SLOPES"]),
    ]
    of_start = graph.ancestry((node for _, node in copies), values_only=True)
    of_both = graph.ancestry([*of_start, *writer.results], values_only=True)
    prepare = instructions(memory, (n for n in of_both if graph.changes[n] == Changes.EACH_RUN))
    start = instructions(
        memory, (n for n in of_start if graph.changes[n] == Changes.EACH_STEP), copies
    )
    constants = [node for node in memory.places if node in graph.numbers]
    tables = [
        _array("int VALUE_PLACES", [memory.place(node) for node in values]),
        _array("int CONSTANT_PLACES", [memory.place(node) for node in constants]),
        _array("double CONSTANT_NUMBERS", [_literal(graph.numbers[node]) for node in constants]),
        _array("int PREPARE", prepare),
        _array("int START", start),
    ]
    sizes = {
        "VALUES": len(values),
        "CONSTANTS": len(constants),
        "INPUTS": len(program.begin),
        "STATES": len(program.state),
        "OUTPUTS": len(program.outputs),
        "WORK_SIZE": memory.size,
        "STOP": STOP,
    }
    head = [*map(_packaged_source, ("vector_math.c", "pairs.c")), _defines(sizes | at), *tables]
    return "\n".join([*head, operate_function(), step, _packaged_source("model.c")])


def _tabulate(chain: Chain, states: Sequence[Node], free: Sequence[Node]) -> _ChainTable:
    """Give each sum a row of memory. A row is reused after it has been read for the last time."""
    sums = [*chain.nodes.items(), *((None, terms) for terms in chain.results)]
    last_read = {source: i for i, (_, terms) in enumerate(sums) for source in terms}
    lanes = {node: lane for lane, node in enumerate(free)}
    rows = {node: row for row, node in enumerate(states)}
    count = len(states) + len(chain.results)
    spare: list[int] = []
    entries, slopes = [], []
    for i, (node, terms) in enumerate(sums):
        if node is None:
            row = len(states) + i - len(chain.nodes)
        else:
            row = rows[node] = spare.pop() if spare else count
            count = max(count, row + 1)
        whole = [source for source in terms if source not in lanes]
        single = [source for source in terms if source in lanes]
        entries += [row, len(whole), len(single), *map(rows.__getitem__, whole)]
        entries += map(lanes.__getitem__, single)
        slopes += [terms[source] for source in whole + single]
        spare += [rows[s] for s in whole if last_read[s] == i and s in chain.nodes]
    return _ChainTable(entries, slopes, len(sums), count)


def _packaged_source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _defines(numbers: Mapping[str, int]) -> str:
    return "".join(f"#define {name} {number}\n" for name, number in numbers.items())


def _array(declaration: str, items: Sequence[object]) -> str:
    # C has no empty array.
    texts = [f"{item}," for item in items or [0]]
    lines = "".join(f"    {' '.join(texts[i : i + 15])}\n" for i in range(0, len(texts), 15))
    return f"static const {declaration}[] = {{\n{lines}}};\n"


def _literal(number: float) -> str:
    return (
        repr(number) if math.isfinite(number) else repr(number).upper().replace("INF", "INFINITY")
    )
