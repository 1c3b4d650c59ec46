"""Regroups a step's products and sums, so that they take fewer instructions.

Factors that are fixed for a run are multiplied before the time loop, and a sum of products becomes
one chain of fused multiply-adds. Other sums keep their order, so that the guard in
`1 / (a - b + 1e-30)` is not rounded away.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from identify.engine.native.graph import MINUS_ONE, ONE, ZERO, Changes, Graph, Node


class _Product(NamedTuple):
    """`fixed * varying`, not yet in the graph."""

    fixed: Node
    """The factor that does not change during a run."""
    varying: Node


def regrouped(graph: Graph, results: Sequence[Node]) -> list[Node]:
    """Nodes that equal `results` but for rounding. They are added to `graph`."""
    nodes = [
        node
        for node in graph.ancestry(results)
        if graph.changes[node] == Changes.EACH_STEP and graph.arguments[node]
    ]
    readers = Counter([*results, *(argument for n in nodes for argument in graph.arguments[n])])
    regrouping = _Regrouping(graph, readers)
    # A quotient that is truncated may be one of integers, which must stay exact.
    exact = {graph.arguments[node][0] for node in nodes if graph.operation[node] == "trunc"}
    for node in nodes:
        regrouping.add(node, is_exact=node in exact)
    return [regrouping.value(node) for node in results]


class _Regrouping:
    def __init__(self, graph: Graph, readers: Counter[Node]) -> None:
        self._graph, self._readers = graph, readers
        self._sums: dict[Node, list[_Product]] = {}
        """The products that a node is the sum of, for each node that consists of products alone."""
        self._values: dict[Node, Node] = {}

    def add(self, node: Node, *, is_exact: bool) -> None:
        """Regroup a node whose arguments have been added."""
        graph = self._graph
        operation, arguments = graph.operation[node], graph.arguments[node]
        if operation == "mul":
            self._sums[node] = self._multiplied(*sorted(arguments, key=graph.changes.__getitem__))
        elif operation == "div" and not is_exact:
            self._divide(node, *arguments)
        elif operation in ("add", "sub"):
            self._sum(node, ONE if operation == "add" else MINUS_ONE, *arguments)
        elif operation == "neg" and self._is_open(*arguments):
            self._sums[node] = self._scaled(MINUS_ONE, self._sums[arguments[0]])
        elif operation == "neg":
            self._values[node] = graph.neg(self.value(*arguments))
        else:
            self._values[node] = graph.apply(operation, *map(self.value, arguments))

    def value(self, node: Node) -> Node:
        if node in self._sums and node not in self._values:
            self._values[node] = self._chain(ZERO, self._sums[node])
        return self._values.get(node, node)

    def _is_open(self, node: Node) -> bool:
        """Whether the node's only reader may take its products apart."""
        return node in self._sums and self._readers[node] == 1

    def _factors(self, node: Node) -> _Product:
        if self._graph.changes[node] < Changes.EACH_STEP:
            return _Product(node, ONE)
        if self._is_open(node) and len(self._sums[node]) == 1:
            return self._sums[node][0]
        return _Product(ONE, self.value(node))

    def _multiplied(self, a: Node, b: Node) -> list[_Product]:
        graph = self._graph
        if graph.changes[a] < Changes.EACH_STEP:
            terms = self._sums.get(b, [])
            absorbs = all(term.fixed not in (ONE, MINUS_ONE) for term in terms)
            if terms and absorbs and (len(terms) == 1 or self._is_open(b)):
                return self._scaled(a, terms)
        return [_Product(*map(graph.mul, self._factors(a), self._factors(b)))]

    def _divide(self, node: Node, a: Node, b: Node) -> None:
        above, below = self._factors(a), self.value(b)
        if above.varying == ONE or above.fixed == ONE:
            self._values[node] = self._graph.div(self.value(a), below)
        else:
            self._sums[node] = [_Product(above.fixed, self._graph.div(above.varying, below))]

    def _sum(self, node: Node, sign: Node, a: Node, b: Node) -> None:
        graph = self._graph
        if self._is_open(a) and self._is_open(b):
            self._sums[node] = self._sums[a] + self._scaled(sign, self._sums[b])
        elif self._is_open(a):
            self._values[node] = self._chain(graph.mul(sign, self.value(b)), self._sums[a])
        elif self._is_open(b):
            self._values[node] = self._chain(self.value(a), self._scaled(sign, self._sums[b]))
        else:
            self._values[node] = graph.add(self.value(a), graph.mul(sign, self.value(b)))

    def _scaled(self, factor: Node, terms: list[_Product]) -> list[_Product]:
        return [_Product(self._graph.mul(factor, fixed), varying) for fixed, varying in terms]

    def _chain(self, total: Node, terms: list[_Product]) -> Node:
        for term in terms:
            total = self._graph.add(total, self._graph.mul(*term))
        return total
