"""A graph of scalar expressions. Common ones are shared, and each is simplified as it is added."""

import hashlib
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import product
from typing import Any

import numpy as np

from identify.engine.native.operations import COMPARISONS, OPERATIONS

Node = int
"""A node's index in its graph, which is always above those of its arguments."""

ZERO, ONE, MINUS_ONE = 0, 1, 2
COMMUTATIVE = frozenset({"add", "mul", "max", "min", "eq", "ne"})


class Changes(IntEnum):
    """How often a node's value changes, and so where it is computed."""

    NEVER = 0
    EACH_RUN = 1
    EACH_STEP = 2


class Graph:
    """A node is one of OPERATIONS, a `constant`, a `leaf` (set from outside) or a `table`."""

    def __init__(self) -> None:
        self.operation: list[str] = []
        self.arguments: list[tuple[Node, ...]] = []
        self.changes: list[Changes] = []
        self.numbers: dict[Node, float] = {}
        self._known: dict[object, Node] = {}
        for number in (0.0, 1.0, -1.0):
            self.constant(number)

    def copy(self) -> "Graph":
        copied = Graph()
        for name, field in vars(self).items():
            setattr(copied, name, field.copy())
        return copied

    def as_data(self) -> list[Any]:
        """The nodes as lists that JSON can hold."""
        return [self.operation, self.arguments, self.changes, list(self.numbers.items())]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> "Graph":
        graph, (operations, arguments, changes, numbers) = cls(), data
        graph.operation, graph.numbers = list(operations), dict(numbers)
        graph.arguments, graph.changes = list(map(tuple, arguments)), list(map(Changes, changes))
        for node, key in enumerate(zip(graph.operation, graph.arguments, strict=True)):
            graph._known[graph.numbers[node].hex() if node in graph.numbers else key] = node
        return graph

    def constant(self, number: float) -> Node:
        number = float(number) + 0.0  # No negative zero.
        key = number.hex()
        if key not in self._known:
            self._known[key] = self._append("constant", (), Changes.NEVER)
            self.numbers[self._known[key]] = number
        return self._known[key]

    def leaf(self, changes: Changes) -> Node:
        return self._append("leaf", (), changes)

    def apply(self, operation: str, *arguments: Node) -> Node:
        """The node for an operation that has no method of its own here."""
        if operation in COMMUTATIVE and arguments[0] > arguments[1]:
            arguments = arguments[::-1]
        key = (operation, arguments)
        node = self._known.get(key)
        if node is None:
            node = self._known[key] = self._create(operation, arguments)
        return node

    def neg(self, a: Node) -> Node:
        return self.arguments[a][0] if self.operation[a] == "neg" else self.apply("neg", a)

    def add(self, a: Node, b: Node) -> Node:
        if ZERO in (a, b):
            return b if a == ZERO else a
        if self.operation[b] == "neg":
            return self.sub(a, self.neg(b))
        if self.operation[a] == "neg":
            return self.sub(b, self.neg(a))
        for term, other in ((a, b), (b, a)):
            if self.operation[term] == "sub" and self.arguments[term][1] == other:
                return self.arguments[term][0]
        return self.apply("add", a, b)

    def sub(self, a: Node, b: Node) -> Node:
        if ZERO in (a, b):
            return self.neg(b) if a == ZERO else a
        if self.operation[b] == "neg":
            return self.add(a, self.neg(b))
        if self.operation[a] == "neg":
            return self.neg(self.add(self.neg(a), b))
        return self.apply("sub", a, b)

    def mul(self, a: Node, b: Node) -> Node:
        a, b = min(a, b), max(a, b)
        if a <= MINUS_ONE:
            return ZERO if a == ZERO else b if a == ONE else self.neg(b)
        # Signs move outwards, where a sum absorbs them and products of either sign are shared.
        if self.operation[a] == "neg":
            return self.neg(self.mul(self.neg(a), b))
        if self.operation[b] == "neg":
            return self.neg(self.mul(a, self.neg(b)))
        return self.apply("mul", a, b)

    def div(self, a: Node, b: Node) -> Node:
        if a == ZERO or b == ONE:
            return a
        if self.changes[b] < self.changes[a]:
            return self.mul(a, self.apply("div", ONE, b))
        return self.apply("div", a, b)

    def select(self, test: Node, yes: Node, no: Node) -> Node:
        if test in self.numbers or yes == no:
            return no if test == ZERO else yes
        if (yes, no) == (ONE, ZERO) and self.operation[test] in COMPARISONS:
            return test
        return self.apply("select", test, yes, no)

    def pick(self, entries: Sequence[Node], place: Node, shift: int) -> Node:
        """`entries[place + shift]`, which must exist."""
        if place in self.numbers:
            return entries[int(self.numbers[place]) + shift]
        reached = tuple(entries[at + shift] for at in self.candidates(place))
        if len(set(reached)) == 1:
            return reached[0]
        # Equal columns, of one table or of two, are read once.
        key = ("column", place, reached)
        if key not in self._known:
            table = self.apply("table", *entries)
            self._known[key] = self.apply("pick", table, place, self.constant(shift))
        return self._known[key]

    def candidates(self, place: Node) -> list[int]:
        """The values that an index can take. It is a sum of `index` nodes times their strides."""
        if place in self.numbers:
            return [int(self.numbers[place])]
        operation, (a, b) = self.operation[place], self.arguments[place]
        if operation == "index":
            return list(range(int(self.numbers[b]) + 1))
        pairs = product(self.candidates(a), self.candidates(b))
        return sorted({i + j if operation == "add" else i * j for i, j in pairs})

    def ruled(self, value: Node, slopes: Iterable[tuple[Node, Node]]) -> Node:
        """`value` with a custom derivative rule: only these pairs of (input, slope)."""
        rule = [node for pair in slopes if pair[1] != ZERO for node in pair]
        if not rule and value in self.numbers:
            return value
        return self.apply("ruled", value, *rule)

    def needs(self, node: Node) -> tuple[Node, ...]:
        """The arguments that the node's value is computed from."""
        return self.arguments[node][: 1 if self.operation[node] == "ruled" else None]

    def ancestry(self, roots: Iterable[Node], *, values_only: bool = False) -> list[Node]:
        """The roots and all nodes that they depend on, in topological order."""
        reached = set(roots)
        for node in range(max(reached, default=0), 0, -1):
            if node in reached:
                reached.update(self.needs(node) if values_only else self.arguments[node])
        return sorted(reached)

    def digest(self, *groups: Sequence[Node]) -> str:
        """A hash of these nodes' expressions. Nodes that they do not use have no effect on it."""
        nodes = self.ancestry(node for group in groups for node in group)
        rank = {node: i for i, node in enumerate(nodes)}
        described = [
            (self.operation[n], self.numbers.get(n), [rank[a] for a in self.arguments[n]])
            for n in nodes
        ]
        ranked = [[rank[node] for node in group] for group in groups]
        return hashlib.sha256(repr((described, ranked)).encode()).hexdigest()

    def _create(self, operation: str, arguments: tuple[Node, ...]) -> Node:
        changes = max(self.changes[a] for a in arguments)
        fold = OPERATIONS[operation].fold if operation in OPERATIONS else None
        if changes == Changes.NEVER and fold:
            with np.errstate(all="ignore"):
                return self.constant(fold(*(np.float64(self.numbers[a]) for a in arguments)))
        return self._append(operation, arguments, max(changes, Changes.EACH_RUN))

    def _append(self, operation: str, arguments: tuple[Node, ...], changes: Changes) -> Node:
        self.operation.append(operation)
        self.arguments.append(arguments)
        self.changes.append(changes)
        return len(self.operation) - 1
