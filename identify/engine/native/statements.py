"""A graph's nodes as C: straight-line code for the step, and bytecode for what runs once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from identify.engine.native.graph import Graph, Node
from identify.engine.native.operations import COMPARISONS, ON_PAIRS, OPERATIONS
from identify.engine.native.schedule import Batch, Phase, schedule
from identify.engine.native.vectorising import Vectorised

CODES = {name: code for code, name in enumerate(OPERATIONS)}
COPY = CODES["ruled"]
STOP = -1
TABLES = ("table", "pack")
"""The operations whose arguments lie side by side in memory."""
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

    def reserve_aligned(self, count: int) -> int:
        """Allocate places for vectors, which load fastest from an even one."""
        self.size += self.size % 2 if count > 1 else 0
        return self.reserve(count)

    def row(self, leaves: Sequence[Node]) -> int:
        """Allocate consecutive places for these leaves, and return the first."""
        first = self.reserve(len(leaves))
        self.places.update({node: first + i for i, node in enumerate(leaves)})
        return first

    def place(self, node: Node) -> int:
        if node not in self.places:
            is_table = self.graph.operation[node] in TABLES
            count = len(self.graph.arguments[node]) if is_table else 1
            self.places[node] = self.reserve_aligned(count)
        return self.places[node]


def instructions(
    memory: Memory, nodes: Iterable[Node], copies: Iterable[tuple[int, Node]] = ()
) -> list[int]:
    """A program for model.c's `interpret`: compute `nodes`, then copy nodes to places."""
    graph, program = memory.graph, []
    for node in nodes:
        sources = [memory.place(argument) for argument in graph.needs(node)]
        if graph.operation[node] in TABLES:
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

    SIGNATURE = "(double *restrict w)"

    def __init__(self, memory: Memory, targets: Mapping[str, Node]) -> None:
        self._graph, self._memory = memory.graph, memory
        vectorised = Vectorised(self._graph, list(targets.values()))
        self.results, self._wide = vectorised.results, vectorised.wide
        """The nodes that the targets get. `w` must hold their fixed ancestors."""
        self._parts = schedule(self._graph, self.results)
        self._targets: dict[Node, list[str]] = defaultdict(list)
        for target, node in zip(targets, self.results, strict=True):
            self._targets[node].append(target)
        self._last_read = {
            self._holder(argument): number
            for number, part in enumerate(self._parts)
            for node in part.nodes
            for argument in self._graph.needs(node)
        }
        self._locals: set[Node] = set()
        self._counts: set[Node] = set()
        self._kept: dict[Node, int] = {}
        """The places of results that a later part reads."""
        self._spare: dict[int, list[int]] = defaultdict(list)
        """The places that are free again, by their width."""
        self._released: dict[int, list[Node]] = defaultdict(list)

    def write(self) -> str:
        batches = {
            number: [self._place_batch(batch) for batch in part.batches]
            for number, part in enumerate(self._parts)
        }
        functions, calls = [], []
        for number, part in enumerate(self._parts):
            body = "".join(f"    {line}\n" for line in self._body(number, part))
            functions.append(f"SEPARATE void part{number}{self.SIGNATURE} {{\n{body}}}\n\n")
            calls += [f"part{number}(w);", *batches[number]]
            for node in self._released.pop(number, []):
                self._spare[self._width(node)].append(self._kept[node])
        body = "".join(f"    {call}\n" for call in calls)
        return "".join(functions) + f"static void step{self.SIGNATURE} {{\n{body}}}\n"

    def _place_batch(self, batch: Batch) -> str:
        count = sum(map(self._width, batch.calls))
        padded = -(-count // WIDEST_VECTOR) * WIDEST_VECTOR
        arguments, results = (self._memory.reserve_aligned(padded) for _ in range(2))
        at = 0
        for call in sorted(batch.calls, key=self._width, reverse=True):
            (argument,) = self._graph.arguments[call]
            self._targets[argument].append(self._at(arguments + at, call))
            self._kept[call] = results + at
            at += self._width(call)
        return f"batch_{batch.function}(w + {arguments}, w + {results}, {count});"

    def _body(self, number: int, part: Phase) -> Iterator[str]:
        self._locals, self._counts = set(), set()
        for node in part.nodes:
            yield from self._compute(node)
            yield from self._deliver(node)
            if node in self._locals and self._last_read.get(node, 0) > number:
                spare = self._spare[width := self._width(node)]
                self._kept[node] = spare.pop() if spare else self._memory.reserve_aligned(width)
                self._released[self._last_read[node]].append(node)
                yield f"{self._at(self._kept[node], node)} = t{node};"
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
        elif node in self._wide:
            self._locals.add(node)
            yield f"pair t{node} = {ON_PAIRS[operation].format(*arguments)};"
        elif operation != "lane":
            self._locals.add(node)
            # A count of comparisons, as in the search of a table, stays in an integer register.
            is_count = operation == "add" and self._counts.issuperset(self._graph.needs(node))
            if is_count or operation in COMPARISONS:
                self._counts.add(node)
            kind = "int" if node in self._counts else "double"
            yield f"{kind} t{node} = {OPERATIONS[operation].c.format(*arguments)};"

    def _deliver(self, node: Node) -> Iterator[str]:
        yield from (f"{target} = {self._read(node)};" for target in self._targets.pop(node, []))

    def _read(self, node: Node) -> str:
        if node in self._locals:
            return f"t{node}"
        if self._graph.operation[node] == "lane":
            vector, lane = self._graph.arguments[node]
            index = int(self._graph.numbers[lane])
            is_local = vector in self._locals
            return f"t{vector}[{index}]" if is_local else f"w[{self._kept[vector] + index}]"
        number = self._graph.numbers.get(node)
        # Any other constant is as quickly read from `w` as from the compiler's own table.
        if number is not None and abs(number) < MAX_INLINE_CONSTANT and (2 * number).is_integer():
            return f"({number})"
        return self._at(self._kept[node] if node in self._kept else self._memory.place(node), node)

    def _at(self, place: int, node: Node) -> str:
        return f"PAIR_AT({place})" if node in self._wide else f"w[{place}]"

    def _width(self, node: Node) -> int:
        return 2 if node in self._wide else 1

    def _holder(self, node: Node) -> Node:
        """The node whose variable has this one's value. A lane has none of its own."""
        return self._graph.arguments[node][0] if self._graph.operation[node] == "lane" else node
