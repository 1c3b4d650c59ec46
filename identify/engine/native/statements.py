"""A graph's nodes as C: straight-line code for the step, and bytecode for what runs once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from identify.engine.native.graph import Graph, Node
from identify.engine.native.operations import COMPARISONS, OPERATIONS
from identify.engine.native.schedule import Batch, Phase, schedule

CODES = {name: code for code, name in enumerate(OPERATIONS)}
COPY = CODES["ruled"]
STOP = -1
WIDEST_VECTOR = 4
MAX_INLINE_CONSTANT = 1e6
"""Size below which a multiple of 0.5 is written as a literal, which an instruction can hold."""


class Memory:
    """Allocates places in the work array `w`, in the order in which they are first requested."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.size = 0
        self.places: dict[Node, int] = {}

    def reserve(self, count: int) -> int:
        self.size += count
        return self.size - count

    def row(self, leaves: Sequence[Node]) -> int:
        """Allocate consecutive places for these leaves, and return the first."""
        first = self.reserve(len(leaves))
        self.places.update({node: first + i for i, node in enumerate(leaves)})
        return first

    def place(self, node: Node) -> int:
        if node not in self.places:
            is_table = self.graph.operation[node] == "table"
            self.places[node] = self.reserve(len(self.graph.arguments[node]) if is_table else 1)
        return self.places[node]


def instructions(
    memory: Memory, nodes: Iterable[Node], copies: Iterable[tuple[int, Node]] = ()
) -> list[int]:
    """A program for model.c's `interpret`: compute `nodes`, then copy nodes to places."""
    graph, program = memory.graph, []
    for node in nodes:
        sources = [memory.place(argument) for argument in graph.needs(node)]
        if graph.operation[node] == "table":
            for i, source in enumerate(sources):
                program += [COPY, memory.place(node) + i, source, 0, 0]
        elif sources:
            program += [CODES[graph.operation[node]], memory.place(node), *[*sources, 0, 0][:3]]
    for place, node in copies:
        program += [COPY, place, memory.place(node), 0, 0]
    return [*program, STOP]


def operate_function() -> str:
    """The C function that carries out one instruction."""
    cases = "".join(
        f"    case {CODES[name]}: return {operation.c.format('a[0]', 'b[0]', 'c[0]')};\n"
        for name, operation in OPERATIONS.items()
    )
    return (
        "static double operate(int code, const double *a, const double *b, const double *c) {\n"
        f"    switch (code) {{\n{cases}    }}\n    return NAN;\n}}\n"
    )


class StepWriter:
    """Writes the C function `step`, which assigns each node in `targets` to its C expression."""

    SIGNATURE = "(double *restrict w, double *restrict slopes)"

    def __init__(self, memory: Memory, targets: Mapping[str, Node]) -> None:
        self._graph, self._memory = memory.graph, memory
        self._parts = schedule(self._graph, list(targets.values()))
        self._targets: dict[Node, list[str]] = defaultdict(list)
        for target, node in targets.items():
            self._targets[node].append(target)
        self._last_read = {
            argument: number
            for number, part in enumerate(self._parts)
            for node in part.nodes
            for argument in self._graph.needs(node)
        }
        self._locals: set[Node] = set()
        self._kept: dict[Node, int] = {}
        """The places of results that a later part reads."""
        self._spare: list[int] = []
        self._released: dict[int, list[int]] = defaultdict(list)

    def write(self) -> str:
        batches = {
            number: [self._place_batch(batch) for batch in part.batches]
            for number, part in enumerate(self._parts)
        }
        functions, calls = [], []
        for number, part in enumerate(self._parts):
            body = "".join(f"    {line}\n" for line in self._body(number, part))
            functions.append(f"SEPARATE void part{number}{self.SIGNATURE} {{\n{body}}}\n\n")
            calls += [f"part{number}(w, slopes);", *batches[number]]
            self._spare += self._released.pop(number, [])
        body = "".join(f"    {call}\n" for call in calls)
        return "".join(functions) + f"static void step{self.SIGNATURE} {{\n{body}}}\n"

    def _place_batch(self, batch: Batch) -> str:
        count = len(batch.calls)
        padded = -(-count // WIDEST_VECTOR) * WIDEST_VECTOR
        arguments, results = self._memory.reserve(padded), self._memory.reserve(padded)
        for i in range(padded):
            (argument,) = self._graph.arguments[batch.calls[min(i, count - 1)]]
            self._targets[argument].append(f"w[{arguments + i}]")
        self._kept.update({call: results + i for i, call in enumerate(batch.calls)})
        return f"batch_{batch.function}(w + {arguments}, w + {results}, {count});"

    def _body(self, number: int, part: Phase) -> Iterator[str]:
        self._locals = set()
        for node in part.nodes:
            yield from self._compute(node)
            yield from self._deliver(node)
            if node in self._locals and self._last_read.get(node, 0) > number:
                place = self._spare.pop() if self._spare else self._memory.reserve(1)
                self._kept[node] = place
                self._released[self._last_read[node]].append(place)
                yield f"w[{place}] = t{node};"
        # Targets that no arithmetic has filled: they copy a leaf, a value or a batch's result.
        due = [self._graph.arguments[call][0] for batch in part.batches for call in batch.calls]
        for node in due if number < len(self._parts) - 1 else list(self._targets):
            yield from self._deliver(node)

    def _compute(self, node: Node) -> Iterator[str]:
        operation = self._graph.operation[node]
        arguments = [self._read(argument) for argument in self._graph.needs(node)]
        if operation == "table":
            first = self._memory.place(node)
            yield from (f"w[{first + i}] = {entry};" for i, entry in enumerate(arguments))
        else:
            self._locals.add(node)
            kind = "int" if operation in COMPARISONS else "double"
            yield f"{kind} t{node} = {OPERATIONS[operation].c.format(*arguments)};"

    def _deliver(self, node: Node) -> Iterator[str]:
        yield from (f"{target} = {self._read(node)};" for target in self._targets.pop(node, []))

    def _read(self, node: Node) -> str:
        if node in self._locals:
            return f"t{node}"
        number = self._graph.numbers.get(node)
        # Any other constant is as quickly read from `w` as from the compiler's own table.
        if number is not None and abs(number) < MAX_INLINE_CONSTANT and (2 * number).is_integer():
            return f"({number})"
        return f"w[{self._kept[node] if node in self._kept else self._memory.place(node)}]"
