"""The instruction set: the graph's operations, and sums and products that absorb a product.

The interpreter and translated code both take an instruction's C from here. It fixes which products
are fused into a sum, so that the two give the same bits.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from identify.engine.native.graph import Changes, Graph, Node
from identify.engine.native.operations import COMPARISONS, OPERATIONS

Opcode = tuple[str, ...]
"""An operation. For arithmetic, also how each argument comes: as an `OPERAND` or as a `PRODUCT`."""

OPERAND, PRODUCT = "operand", "product"
COPY: Opcode = ("ruled",)
TABLE: Opcode = ("table",)
ARITHMETIC = ("add", "sub", "mul")
ON_VECTORS: dict[Opcode, str] = {
    ("add", OPERAND, OPERAND): "{0} + {1}",
    ("add", PRODUCT, OPERAND): "{0} * {1} + {2}",
    ("add", PRODUCT, PRODUCT): "rounded({0} * {1}) + {2} * {3}",
    ("sub", OPERAND, OPERAND): "{0} - {1}",
    ("sub", PRODUCT, OPERAND): "rounded({0} * {1}) - {2}",
    ("sub", OPERAND, PRODUCT): "{0} - {1} * {2}",
    ("sub", PRODUCT, PRODUCT): "rounded({0} * {1}) - {2} * {3}",
    ("mul", OPERAND, OPERAND): "rounded({0} * {1})",
    ("mul", PRODUCT, OPERAND): "rounded({0} * {1} * {2})",
    ("mul", PRODUCT, PRODUCT): "rounded({0} * {1} * ({2} * {3}))",
    COPY: "{0}",
    ("neg",): "-{0}",
    ("div",): "{0} / {1}",
    ("abs",): "magnitude({0})",
    ("sqrt",): "roots({0})",
    ("max",): "maxima({0}, {1})",
    ("min",): "minima({0}, {1})",
    ("select",): "WHERE({0} == 0, {2}, {1})",
    ("index",): "WHERE({0} > 0, minima({0}, {1}), all(0))",
    **{(name,): f"WHERE({test.c}, all(1), all(0))" for name, test in COMPARISONS.items()},
}
"""C expressions of whole vectors."""
ON_LANES: dict[Opcode, str] = {
    (name,): operation.c
    for name, operation in OPERATIONS.items()
    if name not in ARITHMETIC and (name,) not in ON_VECTORS
} | {("pick",): "(&{0})[LANES * ((int){1} + (int){2})]"}
"""C expressions of one lane, for all other operations."""


class Instruction(NamedTuple):
    opcode: Opcode
    operands: tuple[Node, ...]


Routine = dict[Node, Instruction]
"""The instruction that gives each node, after those that give its operands."""


def plain(graph: Graph, node: Node) -> Node:
    """The node that holds the value of `node`, without any rule for its derivative."""
    while graph.operation[node] == "ruled":
        node = graph.arguments[node][0]
    return node


def operands_of(routine: Routine) -> Iterator[Node]:
    return (operand for instruction in routine.values() for operand in instruction.operands)


def select(graph: Graph, results: Sequence[Node], changes: Changes) -> Routine:
    """The instructions for those nodes of `results` that change so often, in depth-first order."""
    needs: dict[Node, tuple[Node, ...]] = {}
    order, stack = [], [(node, False) for node in reversed(results)]
    while stack:
        node, is_ready = stack.pop()
        if is_ready:
            order.append(node)
        elif node not in needs and graph.changes[node] == changes and graph.arguments[node]:
            needs[node] = tuple(plain(graph, argument) for argument in graph.arguments[node])
            stack += [(node, True), *((argument, False) for argument in needs[node])]

    readers = Counter([*results, *(argument for node in order for argument in needs[node])])
    routine: Routine = {}
    absorbable: set[Node] = set()
    for node in order:
        name = graph.operation[node]
        if name not in ARITHMETIC:
            routine[node] = Instruction((name,), needs[node])
            continue
        a, b = (
            (PRODUCT, routine.pop(x).operands) if x in absorbable else (OPERAND, (x,))
            for x in needs[node]
        )
        if (name, a[0], b[0]) not in ON_VECTORS:
            a, b = b, a
        routine[node] = Instruction((name, a[0], b[0]), a[1] + b[1])
        if routine[node].opcode == ("mul", OPERAND, OPERAND) and readers[node] == 1:
            absorbable.add(node)
    return routine
