"""An assembly's step as C. It gives the interpreter's bits, but keeps its results in registers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from identify.engine.native.build import packaged_source
from identify.engine.native.graph import Node
from identify.engine.native.lanes.assembly import LANES, LaneAssembly, Scratch
from identify.engine.native.lanes.instructions import ON_LANES, ON_VECTORS, TABLE
from identify.engine.native.schedule import Batch, schedule

SIGNATURE = "(const int32_t *bytecode, double *slots)"
"""That of the interpreter, whose place the translation takes."""


def translate(assembly: LaneAssembly) -> str:
    """A C file with `vehid_step_lanes`, and `vehid_slots` for the number of slots that it needs."""
    macros = packaged_source("vector_math.c", "lanes/slots.c", "lanes/translation.c")
    return "\n".join([f"#define LANES {LANES}", macros, _Translator(assembly).write()])


class _Translator:
    def __init__(self, assembly: LaneAssembly) -> None:
        self._routine = assembly.step
        self._phases = schedule(assembly.graph, assembly.of_step)
        self._scratch = Scratch(assembly)
        self._places = dict(assembly.places)
        self._targets: dict[Node, list[int]] = defaultdict(list)
        for slot, node in enumerate(assembly.of_step, assembly.first_result):
            self._targets[node].append(slot)
        self._last_read = {
            operand: number
            for number, phase in enumerate(self._phases)
            for node in (*phase.nodes, *(call for batch in phase.batches for call in batch.calls))
            if node in self._routine
            for operand in self._routine[node].operands
        }
        self._batched = {
            self._routine[call].operands[0]
            for phase in self._phases
            for batch in phase.batches
            for call in batch.calls
        }
        self._released: dict[int, list[int]] = defaultdict(list)
        self._locals: set[Node] = set()

    def write(self) -> str:
        functions, calls = [], []
        for number, phase in enumerate(self._phases):
            functions.append(_part(number, list(self._body(number, phase.nodes))))
            calls.append(f"part{number}(slots);")
            calls += [call for batch in phase.batches for call in self._calls(batch)]
            for slot in self._released.pop(number, []):
                self._scratch.release(slot)
        self._locals = set()
        copies = [line for node in list(self._targets) for line in self._deliver(node)]
        functions.append(_part(len(self._phases), copies))
        body = "".join(f"    {call}\n" for call in [*calls, f"part{len(self._phases)}(slots);"])
        return (
            f"{''.join(functions)}EXPORT void vehid_step_lanes{SIGNATURE} {{\n{body}}}\n\n"
            f"EXPORT int vehid_slots(void) {{ return {self._scratch.slots}; }}\n"
        )

    def _body(self, number: int, nodes: Sequence[Node]) -> Iterator[str]:
        self._locals = set()
        for node in filter(self._routine.__contains__, nodes):
            opcode, operands = self._routine[node]
            if opcode == TABLE:
                self._places[node] = self._scratch.take(node)
                entries = enumerate(operands, self._places[node])
                yield from (f"AT({slot}) = {self._vector(entry)};" for slot, entry in entries)
                continue
            if opcode in ON_VECTORS:
                yield f"reals t{node} = {ON_VECTORS[opcode].format(*map(self._vector, operands))};"
            else:
                yield f"BY_LANE(t{node}, {ON_LANES[opcode].format(*map(self._lane, operands))});"
            self._locals.add(node)
            if node in self._targets:
                self._places[node] = self._targets[node][0]
                yield from self._deliver(node)
            elif node in self._batched or self._last_read[node] > number:
                yield f"AT({self._keep(node)}) = t{node};"

    def _calls(self, batch: Batch) -> Iterator[str]:
        for node in batch.calls:
            source = self._places[self._routine[node].operands[0]]
            if node in self._targets:
                target = self._places[node] = self._targets[node].pop()
            else:
                target = self._keep(node)
            places = f"slots + {LANES * source}, slots + {LANES * target}"
            yield f"batch_{batch.function}({places}, LANES);"

    def _keep(self, node: Node) -> int:
        slot = self._places[node] = self._scratch.take(node)
        self._released[self._last_read[node]].append(slot)
        return slot

    def _deliver(self, node: Node) -> Iterator[str]:
        return (f"AT({slot}) = {self._vector(node)};" for slot in self._targets.pop(node))

    def _vector(self, node: Node) -> str:
        return f"t{node}" if node in self._locals else f"AT({self._places[node]})"

    def _lane(self, node: Node) -> str:
        return (
            f"t{node}[lane]" if node in self._locals else f"s[{LANES * self._places[node]} + lane]"
        )


def _part(number: int, lines: Sequence[str]) -> str:
    body = "".join(f"    {line}\n" for line in lines)
    return f"PART({number}) {{\n{body}}}\n\n"
