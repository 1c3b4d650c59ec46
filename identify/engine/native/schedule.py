"""Orders a step's expressions so that elementary functions are called in batches."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from identify.engine.native.graph import Changes, Graph, Node
from identify.engine.native.operations import BATCHED

PART_SIZE = 800
"""The most statements in one C function. Compile time grows faster than a function's length."""


class Batch(NamedTuple):
    """Calls of one function, none of which needs another's result."""

    function: str
    calls: list[Node]


class Phase(NamedTuple):
    """Plain arithmetic, then the batches whose arguments it completes."""

    nodes: list[Node]
    batches: list[Batch]


def schedule(graph: Graph, results: Sequence[Node]) -> list[Phase]:
    """Order the nodes of `results` that change each step, each after its arguments."""
    pending = {
        node
        for node in graph.ancestry(results, values_only=True)
        if graph.changes[node] == Changes.EACH_STEP and graph.arguments[node]
    }
    parts = []
    for batches in [*_rounds(graph, pending), []]:
        calls = [call for batch in batches for call in batch.calls]
        wanted = [graph.arguments[call][0] for call in calls] if batches else results
        nodes = _take_needed(graph, wanted, pending)
        pending.difference_update(calls)
        count = len(nodes) // PART_SIZE + 1
        for i in range(count):
            share = nodes[len(nodes) * i // count : len(nodes) * (i + 1) // count]
            parts.append(Phase(share, batches if i == count - 1 else []))
    return parts


def _rounds(graph: Graph, nodes: set[Node]) -> list[list[Batch]]:
    """Group the calls into rounds. A call joins the first round after those that it needs."""
    depth: dict[Node, int] = {}
    rounds: dict[int, dict[str, list[Node]]] = defaultdict(lambda: defaultdict(list))
    for node in sorted(nodes):
        depth[node] = max(depth.get(argument, 0) for argument in graph.needs(node))
        if graph.operation[node] in BATCHED:
            depth[node] += 1
            rounds[depth[node]][graph.operation[node]].append(node)
    return [[Batch(*item) for item in rounds[number].items()] for number in sorted(rounds)]


def _take_needed(graph: Graph, wanted: Sequence[Node], pending: set[Node]) -> list[Node]:
    """Take from `pending` all that `wanted` needs.

    The nodes keep the graph's order. In it the wheels take turns, so that the processor has other
    work while one waits for its last result.
    """
    taken, stack = [], list(wanted)
    while stack:
        if (node := stack.pop()) in pending:
            pending.remove(node)
            taken.append(node)
            stack += graph.needs(node)
    return sorted(taken)
