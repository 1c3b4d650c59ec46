"""The other route to C: the same graph as CasADi expressions, through CasADi's code generator.

It is arranged as CasADi does best: one function for the model's sparse Jacobian, and sparse
products for the sensitivities. (The whole step as one expression is five times as long.) It also
gets the graph's simplifications, and all that depends only on fixed values computed beforehand.
"""

import operator
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import casadi
import jax.numpy as jnp
import numpy as np

from identify.engine.native.build import Compiler
from identify.engine.native.graph import Changes, Graph, Node
from identify.engine.native.jaxpr.tracing import Program, shapes_of, trace
from identify.engine.solvers import exponential
from identify.engine.stepper import Drive, Stepper
from identify.model.dynamics import Evaluation

SPELT_OTHERWISE: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "neg")},
    "div": operator.truediv,
    "abs": casadi.fabs,
    "max": casadi.fmax,
    "min": casadi.fmin,
    "pow": casadi.power,
    "select": casadi.if_else,
    "index": lambda at, last: casadi.fmin(casadi.fmax(at, 0), last),
    "table": lambda *entries: entries,
    "ruled": lambda value: value,
}


class _OneEvaluation(Stepper):
    """A step that returns the rate, and then the decay with the outputs."""

    def step(self, values: Any, state: Any, begin: Any, end: Any, dt: Any) -> tuple[Any, Any]:
        rate, decay, outputs = self.dynamics.evaluate(values, state, self._named(begin))
        return rate, jnp.concatenate([decay, jnp.stack([outputs[n] for n in self.outputs])])


class CasadiJacobian:
    """Call it for the sensitivities of `drive`, as [sample, output, free parameter]."""

    def __init__(
        self, stepper: Stepper, drive: Drive, free: Sequence[str], compiler: Compiler, folder: Path
    ) -> None:
        program = trace(_OneEvaluation(stepper.dynamics, stepper.outputs), shapes_of(drive.values))
        model, start = _model(program, [program.values[name][0] for name in free])
        steps = (len(drive.inputs) - 1) * drive.substeps
        step = _step(model, len(free), drive.interval / drive.substeps)
        generator = casadi.CodeGenerator("route.c")
        generator.add(step.mapaccum("rollout", steps, 2))
        generator.generate(f"{folder}/")
        compiler.compile(folder / "route.c", folder / "route.so")
        rollout = casadi.external("rollout", str(folder / "route.so"))

        places = np.arange(steps + 1) / drive.substeps
        fine = np.array([np.interp(places, range(len(x)), x) for x in drive.inputs.T])
        state, rows, fixed = map(np.array, start(program.flatten(drive.values), fine[:, 0]))
        given = (state, rows, np.tile(fixed, steps), fine[:, :-1], fine[:, 1:])
        # Buffers spare CasADi the conversion of its arguments and results.
        self._arguments = [np.ravel(part, "F") for part in given]
        self._results = [np.empty(rollout.nnz_out(i)) for i in range(rollout.n_out())]
        self._buffer, self._evaluate = rollout.buffer()
        for i, argument in enumerate(self._arguments):
            self._buffer.set_arg(i, memoryview(argument))
        for i, result in enumerate(self._results):
            self._buffer.set_res(i, memoryview(result))
        self._shape, self._substeps = (steps, -1, len(free)), drive.substeps

    def __call__(self) -> np.ndarray:
        self._evaluate()
        return self._results[-1].reshape(self._shape)[:: self._substeps]


def _model(program: Program, free: list[Node]) -> tuple[casadi.Function, casadi.Function]:
    """An evaluation with its Jacobian by the state and `free`, and what precedes the first."""
    graph = program.graph
    ends = [*program.next_state, *program.outputs]
    parameters = free + _fixed(graph, ends, free)

    known: dict[Node, Any] = {}
    values = [node for nodes in program.values.values() for node in nodes]
    given = [_symbols(known, values), _symbols(known, program.begin)]
    state = _translate(graph, known, program.start)
    rows = casadi.jacobian(state, _translate(graph, known, free)).T
    start = casadi.Function("start", given, [state, rows, _translate(graph, known, parameters)])

    known = {}
    given = [_symbols(known, nodes) for nodes in (program.state, parameters, program.begin)]
    results = _translate(graph, known, ends)
    slopes = casadi.jacobian(results, casadi.vertcat(given[0], given[1][: len(free)]))
    return casadi.Function("model", given, [results, slopes.T], {"cse": True}), start


def _step(model: casadi.Function, free: int, dt: float) -> casadi.Function:
    """The default solver. Each quantity's sensitivities are a column of `free` entries."""
    count, parameters, inputs = (model.size1_in(i) for i in range(3))
    sizes = ((count, 1), (free, count), (parameters, 1), (inputs, 1), (inputs, 1))
    state, columns, values, begin, end = given = [casadi.MX.sym("x", *size) for size in sizes]

    def evaluate(at: Any, its_columns: Any, held: Any, wanted: slice) -> tuple[Any, Any]:
        results, slopes = model(at, values, held)
        return results[wanted], its_columns @ slopes[:count, wanted] + slopes[count:, wanted]

    def stage(function: casadi.Function, *parts: tuple[Any, Any]) -> tuple[Any, Any]:
        result, slopes = function(casadi.vertcat(*(part[0] for part in parts)))
        return result, casadi.horzcat(*(part[1] for part in parts)) @ slopes

    predict, correct = _stages(count, dt)
    first, first_columns = evaluate(state, columns, begin, slice(None))
    known = [(state, columns), (first[: 2 * count], first_columns[:, : 2 * count])]
    second = evaluate(*stage(predict, *known), end, slice(count))
    outputs = first[2 * count :], first_columns[:, 2 * count :]
    returned = map(casadi.densify, (*stage(correct, *known, second), *outputs))
    return casadi.Function("step", given, list(returned))


def _stages(count: int, dt: float) -> list[casadi.Function]:
    """The solver's trial state and its next state, from (state, rate, decay[, second rate])."""
    state, rate, decay, second = parts = [casadi.SX.sym("x", count) for _ in range(4)]
    reached: list[Any] = []

    def evaluate(at: Any, fraction: float) -> Evaluation:
        reached.append(at)
        return Evaluation(second, decay, {})

    reached.append(exponential(evaluate, state, Evaluation(rate, decay, {}), dt))
    given = casadi.vertcat(*parts[:3]), casadi.vertcat(*parts)
    return [
        casadi.Function("stage", [x], [y, casadi.jacobian(y, x).T])
        for x, y in zip(given, reached, strict=True)
    ]


def _fixed(graph: Graph, results: list[Node], free: list[Node]) -> list[Node]:
    """The nodes that depend on no state, input or free parameter, but are read by one that does."""
    varying, fixed = set(free), set()
    for node in graph.ancestry(results, values_only=True):
        needs = graph.needs(node)
        is_table = graph.operation[node] == "table"
        if is_table or graph.changes[node] == Changes.EACH_STEP or varying.intersection(needs):
            varying.add(node)
            fixed.update(n for n in needs if n not in varying and n not in graph.numbers)
    return sorted(fixed)


def _symbols(known: dict[Node, Any], nodes: Sequence[Node]) -> casadi.SX:
    symbols = casadi.SX.sym("x", len(nodes))
    known.update(zip(nodes, casadi.vertsplit(symbols), strict=True))
    return symbols


def _translate(graph: Graph, known: dict[Node, Any], wanted: Sequence[Node]) -> casadi.SX:
    def expression(node: Node) -> Any:
        if node in graph.numbers:
            return casadi.SX(graph.numbers[node])
        if node not in known:
            name, arguments = graph.operation[node], list(map(expression, graph.needs(node)))
            if name == "pick":
                # SX cannot index by an expression.
                (table, at, shift), places = arguments, graph.candidates(graph.arguments[node][1])
                known[node] = sum((at == place) * table[place + int(shift)] for place in places)
            else:
                known[node] = (SPELT_OTHERWISE.get(name) or getattr(casadi, name))(*arguments)
        return known[node]

    return casadi.vertcat(*map(expression, wanted))
