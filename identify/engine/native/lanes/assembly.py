"""A program as routines of instructions, and the slots that they share."""

from collections.abc import Iterable, Sequence

from identify.engine.native.graph import Changes, Graph, Node
from identify.engine.native.jaxpr.tracing import Program
from identify.engine.native.lanes.instructions import operands_of, plain, select

LANES = 8
"""Numbers in a slot. More would spread an instruction's cost further, but overflow the cache."""


class LaneAssembly:
    """Three routines: `prepare` for all that is fixed during a run, then `start` and `step`.

    The slots hold, in order: the inputs at a step's beginning and end, the state, the results of
    `start` or `step`, the step's length, the values, the constants, and the results of `prepare`.
    """

    def __init__(
        self, program: Program, graph: Graph, of_start: Sequence[Node], of_step: Sequence[Node]
    ) -> None:
        """`graph` is the program's, or an extension of it that has the wanted results."""
        self.graph = graph
        self.of_start = [plain(graph, node) for node in of_start]
        self.of_step = [plain(graph, node) for node in of_step]
        self.start = select(graph, self.of_start, Changes.EACH_STEP)
        self.step = select(graph, self.of_step, Changes.EACH_STEP)
        read = dict.fromkeys(
            [*operands_of(self.step), *self.of_step, *operands_of(self.start), *self.of_start]
        )
        prepared = [node for node in read if graph.changes[node] == Changes.EACH_RUN]
        self.prepare = select(graph, prepared, Changes.EACH_RUN)
        self.constants = sorted(graph.numbers.keys() & {*read, *operands_of(self.prepare)})

        self.slots = 0
        self.places: dict[Node, int] = {}
        self._place([*program.begin, *program.end, *program.state])
        self.first_result = self.slots
        self.slots += max(len(of_start), len(of_step))
        values = [node for nodes in program.values.values() for node in nodes]
        self.first_given = self.slots
        self._place([program.dt, *values, *self.constants])
        self._place(node for node in prepared if node in self.prepare)

    def _place(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self.places[node] = self.slots
            self.slots += size_of(self.graph, node)


class Scratch:
    """The slots after an assembly's own, which one routine uses and reuses."""

    def __init__(self, assembly: LaneAssembly) -> None:
        self.slots = assembly.slots
        self._graph = assembly.graph
        self._spare: list[int] = []

    def take(self, node: Node) -> int:
        size = size_of(self._graph, node)
        if self._spare and size == 1:
            return self._spare.pop()
        self.slots += size
        return self.slots - size

    def release(self, slot: int) -> None:
        self._spare.append(slot)


def size_of(graph: Graph, node: Node) -> int:
    """The number of slots that a node fills."""
    return len(graph.arguments[node]) if graph.operation[node] == "table" else 1
