"""Lowers a jaxpr to a graph of scalar expressions, by interpreting it on arrays of nodes.

JAX's primitives and their parameters change between its releases, so `pyproject.toml` caps the
version. This package reads those of JAX 0.10 and 0.12.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import jax
import numpy as np
from jax.extend import source_info_util
from jax.extend.core import ClosedJaxpr, Jaxpr, JaxprEqn, Literal, jaxpr_as_fun

from identify.engine.native.graph import ONE, ZERO, Graph, Node
from identify.engine.native.jaxpr import elementwise
from identify.engine.native.jaxpr.indexing import INDEXING_RULES
from identify.engine.native.jaxpr.shapes import ARRAY_RULES, Settings, each
from identify.errors import UntranslatableError

Arrays = Sequence[np.ndarray]

CALLS = {
    "jit": "jaxpr",
    "remat2": "jaxpr",
    "closed_call": "call_jaxpr",
    "eval_jaxpr": "call_jaxpr",
    "custom_jvp_call": "call_jaxpr",
}
"""Primitives that only run another jaxpr, and the parameter that holds it."""
COMPOSITES = ("SearchSorted", "Nonzero", "Einsum")
"""Operations that JAX 0.12 keeps whole, and that are lowered through their expansion. Others are
refused, because an expansion does not keep an operation's own rule for its derivative."""
ARRAYS = ARRAY_RULES | INDEXING_RULES


@dataclass(frozen=True)
class Lowering:
    graph: Graph
    keeps_rules: bool = True
    """Whether a `jax.custom_jvp` is recorded. False inside one, whose rule calls it again."""
    callers: tuple[JaxprEqn, ...] = ()
    """The calls that enclose this jaxpr, the innermost first."""

    def call(self, function: ClosedJaxpr | Jaxpr, operands: Arrays) -> list[np.ndarray]:
        def read(atom: Any) -> np.ndarray:
            return self._constants(atom.val) if isinstance(atom, Literal) else known[atom]

        closed = function if isinstance(function, ClosedJaxpr) else ClosedJaxpr(function, [])
        jaxpr = closed.jaxpr
        known = dict(zip(jaxpr.constvars, map(self._constants, closed.consts), strict=True))
        known.update(zip(jaxpr.invars, operands, strict=True))
        for equation in jaxpr.eqns:
            results = self._equation(equation, [read(atom) for atom in equation.invars])
            results = results if equation.primitive.multiple_results else [results]
            known.update(zip(equation.outvars, map(np.asarray, results), strict=True))
        return [read(atom) for atom in jaxpr.outvars]

    def _constants(self, numbers: Any) -> np.ndarray:
        return each(self.graph.constant, np.asarray(numbers, float))

    def _equation(self, equation: JaxprEqn, operands: Arrays) -> Any:
        name, settings = _name(equation), equation.params
        if name in ARRAYS:
            return ARRAYS[name](self.graph, settings, *operands)
        if name == "custom_jvp_call" and self.keeps_rules:
            return self._with_rule(equation, operands)
        if name in CALLS or name in COMPOSITES:
            body = settings[CALLS[name]] if name in CALLS else _expansion(equation)
            return replace(self, callers=(equation, *self.callers)).call(body, operands)
        if name == "scan":
            return self._scan(settings, operands)
        if name == "cond":
            branches = [self.call(branch, operands[1:]) for branch in settings["branches"]]
            choose = partial(elementwise.choose, self.graph)
            return [each(choose, operands[0], *cases) for cases in zip(*branches, strict=True)]
        rule = _elementwise_rule(equation)
        if rule is None:
            location = _source_location(equation, *self.callers)
            raise UntranslatableError(
                f"The model uses the JAX primitive '{name}'{location}, "
                "which the native back end cannot turn into C. Write that part with plain "
                "array arithmetic, or run with engine=xla."
            )
        return each(partial(rule, self.graph), *operands)

    def _scan(self, settings: Settings, operands: Arrays) -> list[np.ndarray]:
        """A loop of fixed length, unrolled."""
        fixed, carried = _scan_operands(settings)
        body, length = settings["jaxpr"], settings["length"]
        carry = list(operands[fixed : fixed + carried])
        stacks = [np.empty((length, *aval.shape), int) for aval in body.out_avals[carried:]]
        for i in range(length)[:: -1 if settings["reverse"] else 1]:
            rows = [np.asarray(x[i]) for x in operands[fixed + carried :]]
            results = self.call(body, [*operands[:fixed], *carry, *rows])
            carry = results[:carried]
            for stack, row in zip(stacks, results[carried:], strict=True):
                stack[i] = row
        return [*carry, *stacks]

    def _with_rule(self, equation: JaxprEqn, operands: Arrays) -> list[np.ndarray]:
        """A function's values, with the slopes that its own rule gives for each input element."""
        plain = replace(self, keeps_rules=False)
        values = plain.call(equation.params["call_jaxpr"], operands)
        columns: list[tuple[Node, list[np.ndarray]]] = []
        for which in range(equation.params["num_consts"], len(operands)):
            varying = [i for i, n in enumerate(operands[which].flat) if n not in self.graph.numbers]
            if not varying or _kind(equation.invars[which]) != "f":
                continue
            rule = _rule_by_operand(equation, which)
            for i in varying:
                direction = np.full(operands[which].shape, ZERO)
                direction.flat[i] = ONE
                slopes = plain.call(rule, [direction, *operands])
                columns.append((int(operands[which].flat[i]), slopes))
        inputs = [node for node, _ in columns]

        def ruled(value: Node, *slopes: Node) -> Node:
            return self.graph.ruled(value, zip(inputs, slopes, strict=True))

        return [each(ruled, v, *(slopes[k] for _, slopes in columns)) for k, v in enumerate(values)]


def _name(equation: JaxprEqn) -> str:
    """The primitive's name. In JAX 0.12, one primitive stands for every composite operation."""
    name = equation.primitive.name
    return type(equation.params["_prim"]).__name__ if name == "call_hi_primitive" else name


def _expansion(equation: JaxprEqn) -> ClosedJaxpr:
    """A composite operation in plain primitives."""
    expand = partial(equation.primitive.to_lojax, **equation.params)
    return jax.make_jaxpr(expand)(*(atom.aval for atom in equation.invars))


def _scan_operands(settings: Settings) -> tuple[int, int]:
    """How many of a scan's operands are constant, and how many are carried."""
    if "num_consts" in settings:  # JAX 0.10
        return settings["num_consts"], settings["num_carry"]
    constants, carry, _ = settings["ft_in"].unpack()
    return len(constants), len(carry)


def _rule_by_operand(equation: JaxprEqn, which: int) -> ClosedJaxpr:
    """The function (direction, *operands) -> directional derivatives, for one operand."""
    inner = equation.params["call_jaxpr"].jaxpr
    alone = inner.replace(
        constvars=[], eqns=[equation.replace(invars=inner.invars)], outvars=equation.outvars
    )
    function = jaxpr_as_fun(ClosedJaxpr(alone, []))

    def slopes(direction: jax.Array, *operands: jax.Array) -> Any:
        before, after = operands[:which], operands[which + 1 :]
        return jax.jvp(lambda x: function(*before, x, *after), [operands[which]], [direction])[1]

    avals = [atom.aval for atom in equation.invars]
    return jax.make_jaxpr(slopes)(avals[which], *avals)


def _elementwise_rule(equation: JaxprEqn) -> elementwise.Rule | None:
    name, settings = equation.primitive.name, equation.params
    kinds = "".join(_kind(atom) for atom in (*equation.invars[:1], *equation.outvars[:1]))
    if not set(kinds) <= set("fiub"):
        return None
    if name == "convert_element_type":
        return partial(_convert, *kinds)
    if name == "integer_pow":
        return partial(elementwise.integer_power, exponent=settings["y"])
    if name == "round" and settings["rounding_method"] == jax.lax.RoundingMethod.TO_NEAREST_EVEN:
        return lambda graph, x: graph.apply("rint", x)
    by_kind = {"bb": elementwise.ON_TRUTH_VALUES} | dict.fromkeys(
        ("ii", "uu"), elementwise.ON_INTEGERS
    )
    return by_kind.get(kinds, {}).get(name) or elementwise.RULES.get(name)


def _convert(old_kind: str, new_kind: str, graph: Graph, x: Node) -> Node:
    if new_kind == "b":
        return graph.apply("ne", x, ZERO)
    return graph.apply("trunc", x) if old_kind == "f" and new_kind != "f" else x


def _kind(atom: Any) -> str:
    """NumPy's letter for the element type; "?" for a random key or a token."""
    return getattr(getattr(atom.aval, "dtype", None), "kind", "?")


def _source_location(*equations: JaxprEqn) -> str:
    """The first file and line in the user's code. JAX's own functions report none."""
    places = (source_info_util.summarize(equation.source_info) for equation in equations)
    return next((f" at {place}" for place in places if place), "")
