"""Rewrites a step so that each pair of nodes is one node, which holds a vector of two numbers.

Two operations join the others. `pack` makes a vector of two numbers, and `lane` takes one out. A
vector that is fixed for a run is put together before the time loop.
"""

from collections.abc import Sequence

from identify.engine.native.graph import MINUS_ONE, ONE, Changes, Graph, Node
from identify.engine.native.operations import BATCHED, ON_PAIRS
from identify.engine.native.pairing import Operand, Pair, Pairing, signed


class Vectorised:
    """A step in vectors. Its nodes are added to `graph`."""

    def __init__(self, graph: Graph, results: Sequence[Node]) -> None:
        self._graph, self._pairing = graph, Pairing(graph, results)
        self._scalars: dict[Node, Node] = {}
        self._vectors: dict[Pair, Node] = {}
        self.wide: set[Node] = set()
        """The nodes that hold vectors."""
        for node in graph.ancestry(results, values_only=True):
            if self._is_due(node):
                self._rewrite(node)
        self.results = [self._scalars.get(node, node) for node in results]

    def _is_due(self, node: Node) -> bool:
        is_computed = self._graph.changes[node] == Changes.EACH_STEP and self._graph.arguments[node]
        return bool(is_computed) and node not in self._scalars

    def _rewrite(self, node: Node) -> None:
        graph, pair = self._graph, self._pairing.pairs.get(node)
        if pair and self._is_ready(pair):
            kind = self._pairing.kinds[node]
            arguments = [self._vector(*both) for both in self._pairing.operands[pair]]
            build = {"add": graph.add, "mul": graph.mul}.get(kind)
            vector = self._widened(build(*arguments) if build else graph.apply(kind, *arguments))
            self._vectors[pair] = vector
            for lane, member in enumerate(pair):
                self._scalars[member] = graph.apply("lane", vector, graph.constant(lane))
        else:
            arguments = [self._scalars.get(argument, argument) for argument in graph.needs(node)]
            self._scalars[node] = graph.apply(graph.operation[node], *arguments)

    def _is_ready(self, pair: Pair) -> bool:
        """Whether both nodes can be computed now. If not, one may depend on the other."""
        kind, operands = self._pairing.kinds[pair[0]], self._pairing.operands[pair]
        return (
            (kind in ON_PAIRS or kind in BATCHED)
            and all(map(self._is_due, pair))
            and not any(self._is_due(operand.node) for both in operands for operand in both)
        )

    def _vector(self, first: Operand, second: Operand) -> Node:
        graph, pair = self._graph, (first.node, second.node)
        if max(graph.changes[node] for node in pair) < Changes.EACH_STEP:
            return self._pack(
                *(graph.neg(n) if is_negated else n for n, is_negated in (first, second))
            )
        vector = self._vectors.get(pair) or self._pack(*(self._scalars.get(n, n) for n in pair))
        if first.is_negated != second.is_negated:
            vector = self._flipped(vector)
        return self._widened(graph.neg(vector)) if first.is_negated else vector

    def _pack(self, a: Node, b: Node) -> Node:
        return self._widened(self._graph.apply("pack", a, b))

    def _flipped(self, vector: Node) -> Node:
        """The vector with its second number negated, if possible through a fixed factor."""
        graph = self._graph
        if graph.operation[vector] == "mul":
            factor, rest = sorted(graph.arguments[vector], key=graph.changes.__getitem__)
            if graph.changes[factor] < Changes.EACH_STEP:
                first, second = graph.arguments[factor]
                return self._widened(graph.mul(self._pack(first, graph.neg(second)), rest))
        return self._widened(graph.mul(vector, self._pack(ONE, MINUS_ONE)))

    def _widened(self, vector: Node) -> Node:
        self.wide |= {vector, signed(self._graph, vector).node}
        return vector
