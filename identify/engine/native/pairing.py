"""Finds pairs of nodes that one vector instruction can compute, such as a left and a right wheel's.

This is superword-level parallelism. Pairs start from neighbouring results, and grow towards their
arguments and readers, the most alike first. The two sides may differ in their signs.
"""

import heapq
import operator
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from identify.engine.native.graph import COMMUTATIVE, Changes, Graph, Node

Pair = tuple[Node, Node]

DEPTH = 5
"""How many levels of their arguments two nodes are compared to."""
SAME = 2 * DEPTH + 1
"""The likeness of two arguments that are a vector already. It is above any other."""
MIN_LIKENESS = 2
"""The likeness below which a pair is likely to cost more in packing than it saves."""
MAX_READERS = 32
"""The most readers of a node that are tried as pairs. The work grows with their square."""


class Operand(NamedTuple):
    node: Node
    is_negated: bool


Operands = list[tuple[Operand, Operand]]
"""Each argument of a pair's operation, for its first and its second node."""


def signed(graph: Graph, node: Node) -> Operand:
    is_negated = graph.operation[node] == "neg"
    return Operand(graph.arguments[node][0] if is_negated else node, is_negated)


class Pairing:
    """The pairs among the nodes that `results` need at each step."""

    def __init__(self, graph: Graph, results: Sequence[Node]) -> None:
        self._graph = graph
        self.pairs: dict[Node, Pair] = {}
        """The pair that a node is in."""
        self.operands: dict[Pair, Operands] = {}
        self.kinds: dict[Node, str] = {}
        """The operation of each node that may be paired. A difference counts as a sum."""
        self._arguments: dict[Node, list[Operand]] = {}
        self._readers: dict[Node, list[Node]] = defaultdict(list)
        self._forms: dict[Node, list[int]] = {}
        """Numbers that are equal for nodes of one form to a depth of 1, 2 and so on: first with
        all fixed values taken as equal, and then with each taken as itself."""
        self._form_numbers: dict[object, int] = {}
        for node in graph.ancestry(results, values_only=True):
            self._describe(node)
        self._grow(list(pairwise(signed(graph, node).node for node in results)))

    def _describe(self, node: Node) -> None:
        graph, operation = self._graph, self._graph.operation[node]
        if graph.changes[node] < Changes.EACH_STEP:
            self._forms[node] = [-1] * DEPTH + [-1 - node] * DEPTH
            return
        kind = "add" if operation == "sub" else operation
        arguments = [signed(graph, argument) for argument in graph.needs(node)]
        if operation == "sub":
            arguments[1] = Operand(arguments[1].node, not arguments[1].is_negated)
        below = [self._forms[argument.node] for argument in arguments]
        keys = (
            (kind, *sorted(forms[level - 1] for forms in below)) if level % DEPTH else kind
            for level in range(2 * DEPTH)
        )
        numbers = self._form_numbers
        self._forms[node] = [numbers.setdefault(key, len(numbers)) for key in keys]
        if kind not in ("leaf", "neg", "table"):
            self.kinds[node], self._arguments[node] = kind, arguments
            for argument in arguments:
                self._readers[argument.node].append(node)

    def _grow(self, seeds: list[Pair]) -> None:
        queue = sorted((-self._likeness(*seed), seed) for seed in seeds)
        while queue and -queue[0][0] >= MIN_LIKENESS:
            _, pair = heapq.heappop(queue)
            if self._can_pair(*pair):
                self.pairs |= dict.fromkeys(pair, pair)
                self.operands[pair] = self._matched(pair)
                for neighbour in self._neighbours(pair):
                    heapq.heappush(queue, (-self._likeness(*neighbour), neighbour))

    def _neighbours(self, pair: Pair) -> Iterator[Pair]:
        """The pair's arguments, and those of its readers that need no packing."""
        yield from ((first.node, second.node) for first, second in self.operands[pair])
        left, right = (self._readers[node][:MAX_READERS] for node in pair)
        for readers in product(left, right):
            if self._can_pair(*readers) and all(
                self._likeness(first.node, second.node) == SAME
                for first, second in self._matched(readers)
            ):
                yield readers

    def _can_pair(self, a: Node, b: Node) -> bool:
        are_alike = a != b and a in self.kinds and self.kinds[a] == self.kinds.get(b)
        return are_alike and a not in self.pairs and b not in self.pairs

    def _matched(self, pair: Pair) -> Operands:
        first, second = (self._arguments[node] for node in pair)
        orders = (second, second[::-1]) if self.kinds[pair[0]] in COMMUTATIVE else (second,)
        return max(
            (list(zip(first, order, strict=True)) for order in orders),
            key=lambda operands: sum(self._likeness(a.node, b.node) for a, b in operands),
        )

    def _likeness(self, a: Node, b: Node) -> int:
        are_fixed = max(self._graph.changes[a], self._graph.changes[b]) < Changes.EACH_STEP
        if a == b or are_fixed or self.pairs.get(a) in ((a, b), (b, a)):
            return SAME
        if a in self.pairs or b in self.pairs:
            return 0
        return sum(map(operator.eq, self._forms[a], self._forms[b]))
