"""All that a set of free parameters needs, as data: its chain rule, and bytecode for the slopes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from identify.engine.native.graph import Node
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.lanes.assembly import LaneAssembly
from identify.engine.native.lanes.bytecode import Bytecode
from identify.engine.native.sensitivities.elimination import Chain, chain_rule


class ChainTable(NamedTuple):
    """A chain rule as sweep.c's `add_rows` reads it."""

    entries: np.ndarray
    weights: np.ndarray
    """For each term, which of the slopes is its weight."""
    sums: int
    rows: int


class SweepPlan(NamedTuple):
    code: Bytecode
    """Its results are the slopes that the tables refer to."""
    start: ChainTable
    step: ChainTable

    def write(self, path: Path) -> None:
        np.savez(path, *self.code, *self.start, *self.step)

    @classmethod
    def read(cls, path: Path) -> "SweepPlan":
        with np.load(path) as stored:
            fields: list[Any] = [array if array.ndim else int(array) for array in stored.values()]
        size = len(ChainTable._fields)
        code, start, step = fields[: -2 * size], fields[-2 * size : -size], fields[-size:]
        return cls(Bytecode(*code), ChainTable(*start), ChainTable(*step))


class Differentiated(NamedTuple):
    """A `SweepPlan` before it is encoded."""

    assembly: LaneAssembly
    start: ChainTable
    step: ChainTable

    def plan(self) -> SweepPlan:
        return SweepPlan(Bytecode.of(self.assembly), self.start, self.step)


def differentiate(program: Program, free: Sequence[Node], *, guarded: bool) -> Differentiated:
    """The chain rules of `program` for the leaves `free`. `chain_rule` explains `guarded`."""
    graph = program.graph.copy()
    ends = [*program.next_state, *program.outputs]
    (start, start_slopes), (step, step_slopes) = (
        _tabulate(chain_rule(graph, free, states, results, guarded=guarded), program.state, free)
        for states, results in (([], program.start), (program.state, ends))
    )
    return Differentiated(LaneAssembly(program, graph, start_slopes, step_slopes), start, step)


def _tabulate(
    chain: Chain, states: Sequence[Node], free: Sequence[Node]
) -> tuple[ChainTable, list[Node]]:
    """The table and its slopes. Each sum gets a row, which is reused after its last reader."""
    sums = [*chain.nodes.items(), *((None, terms) for terms in chain.results)]
    last_read = {source: i for i, (_, terms) in enumerate(sums) for source in terms}
    columns = {node: column for column, node in enumerate(free)}
    rows = {node: row for row, node in enumerate(states)}
    count = len(states) + len(chain.results)
    spare: list[int] = []
    slopes: dict[Node, int] = {}
    entries, weights = [], []
    for i, (node, terms) in enumerate(sums):
        if node is None:
            row = len(states) + i - len(chain.nodes)
        else:
            row = rows[node] = spare.pop() if spare else count
            count = max(count, row + 1)
        whole = {source: rows[source] for source in terms if source not in columns}
        single = {source: columns[source] for source in terms if source in columns}
        entries += [row, len(whole), len(single), *whole.values(), *single.values()]
        weights += [slopes.setdefault(terms[source], len(slopes)) for source in whole | single]
        spare += [rows[s] for s in whole if last_read[s] == i and s in chain.nodes]
    table = ChainTable(np.array(entries, np.int32), np.array(weights, np.int32), len(sums), count)
    return table, list(slopes)
