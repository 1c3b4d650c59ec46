"""The chain rule of a step, shortened by vertex elimination.

A node is active if it depends on a free parameter. It then has a row of derivatives, one for each
parameter, which is a weighted sum of its arguments' rows. Eliminating a node connects its inputs
directly to its readers. That costs a few scalar products, and saves sums over whole rows. The
hundreds of operations in a tyre thus reduce to the derivatives of its forces by slip and load.
"""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from identify.engine.native.graph import MINUS_ONE, ONE, ZERO, Changes, Graph, Node
from identify.engine.native.jaxpr.elementwise import is_finite
from identify.engine.native.sensitivities.derivatives import slopes

ROW_COST_PER_PARAMETER = 0.25
"""Cost of adding one entry of a weighted row, in scalar products of the generated code."""
ENTRY_COST = 2.0
"""Cost of a term from a free parameter itself, whose row is a unit vector, in the same unit."""


class Chain(NamedTuple):
    """The terms {source: weight} of each remaining node, in order, and of each result.

    A source is a state, a free parameter or an earlier node.
    """

    nodes: dict[Node, dict[Node, Node]]
    results: list[dict[Node, Node]]


def chain_rule(
    graph: Graph,
    free: Sequence[Node],
    states: Sequence[Node],
    results: Sequence[Node],
    *,
    guarded: bool = False,
) -> Chain:
    """The rows of `results` in terms of the rows of `states` and `free`.

    `guarded` sets slopes that are not finite to zero. A `where` gives its unused branch a weight of
    zero, but a NaN there would still spread, because 0 * NaN is NaN.
    """
    terms: dict[Node, dict[Node, Node]] = {}
    active = {*free, *states}
    for node in graph.ancestry(results):
        if graph.arguments[node] and (pairs := slopes(graph, node, active)):
            active.add(node)
            terms[node] = {}
            for source, slope in pairs:
                weight = graph.select(is_finite(graph, slope), slope, ZERO) if guarded else slope
                terms[node][source] = graph.add(terms[node].get(source, ZERO), weight)
    # Results get negative keys, because a result may be repeated or be read by other nodes.
    keys = [-1 - i for i in range(len(results))]
    for key, node in zip(keys, results, strict=True):
        terms[key] = {node: ONE} if node in active else {}
    _Network(graph, terms, frozenset(free)).reduce()
    ends = [terms.pop(key) for key in keys]
    return Chain(terms, ends)


class _Network:
    def __init__(
        self, graph: Graph, terms: dict[Node, dict[Node, Node]], free: frozenset[Node]
    ) -> None:
        self.graph, self.terms, self.free = graph, terms, free
        self.row_cost = ENTRY_COST + ROW_COST_PER_PARAMETER * len(free)
        self.readers: dict[Node, set[Node]] = {node: set() for node in terms if node >= 0}
        for node in reversed(list(terms)):
            if node >= 0 and not self.readers[node]:
                del terms[node], self.readers[node]
                continue
            for source in terms[node].keys() & self.readers.keys():
                self.readers[source].add(node)

    def reduce(self) -> None:
        """Eliminate every node whose removal saves time, the cheapest first (Markowitz order)."""
        for node in [n for n in self.readers if self.graph.changes[n] < Changes.EACH_STEP]:
            self._eliminate(node)
        queue = sorted((self._priority(node), node) for node in self.readers)
        while queue:
            priority, node = heapq.heappop(queue)
            if node in self.readers and priority == self._priority(node) and self._saves_time(node):
                for neighbour in self._eliminate(node):
                    heapq.heappush(queue, (self._priority(neighbour), neighbour))

    def _priority(self, node: Node) -> int:
        inputs, readers = len(self.terms[node]), len(self.readers[node])
        return inputs * readers - inputs - readers

    def _saves_time(self, node: Node) -> bool:
        readers = [self.terms[reader] for reader in self.readers[node]]
        scaling = sum(terms[node] not in (ONE, MINUS_ONE) for terms in readers)
        cost = -self.row_cost * (1 + len(readers))
        for source in self.terms[node]:
            added = sum(source not in terms for terms in readers)
            cost += (added - 1) * (ENTRY_COST if source in self.free else self.row_cost)
            cost += max(scaling, len(readers) - added)
        return cost <= 0

    def _eliminate(self, node: Node) -> list[Node]:
        """Eliminate a node, and return its neighbours that remain."""
        inputs, readers = self.terms.pop(node), self.readers.pop(node)
        for reader in sorted(readers):
            terms = self.terms[reader]
            outer = terms.pop(node)
            for source, inner in inputs.items():
                product = self.graph.mul(outer, inner)
                terms[source] = self.graph.add(terms.get(source, ZERO), product)
        for source in inputs.keys() & self.readers.keys():
            self.readers[source].remove(node)
            self.readers[source] |= readers
        return [other for other in (*inputs, *readers) if other in self.readers]
