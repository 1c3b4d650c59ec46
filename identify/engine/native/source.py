"""Writes a program as one C file that needs only the C library. No user's name appears in it."""

import math
from collections.abc import Mapping, Sequence

from identify.engine.native.build import packaged_source
from identify.engine.native.graph import Changes
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.statements import (
    STOP,
    Memory,
    StepWriter,
    instructions,
    operate_function,
)


def model_source(program: Program) -> str:
    """`vehid_prepare`, `vehid_start` and `vehid_step`, as model.c describes them.

    The values are set at run time, in the order of `program.flatten`.
    """
    graph = program.graph.copy()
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
    # The step's variables are allocated first, so that they lie close together in memory.
    writer = StepWriter(memory, targets)
    step = writer.write()

    copies = list(enumerate(program.start, at["NEXT_STATE"]))
    of_start = graph.ancestry(program.start, values_only=True)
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
    head = [packaged_source("vector_math.c", "pairs.c"), _defines(sizes | at), *tables]
    return "\n".join([*head, operate_function(), step, packaged_source("model.c")])


def rollout_source(program: Program) -> str:
    """The model with rollout.c's loop over a log."""
    return "\n".join([model_source(program), packaged_source("rollout.c")])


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
