"""JAX's element-by-element primitives as scalar expressions, by the primitive's name."""

import math
from collections.abc import Callable
from functools import partial, reduce

from identify.engine.native.graph import MINUS_ONE, ONE, ZERO, Graph, Node

Rule = Callable[..., Node]
"""A function of the graph and of one node for each operand."""

MAX_UNROLLED_POWER = 16
"""Largest integer exponent that is expanded into products, which are faster than `pow`."""
SQUARE_ROOT = 0.5
SAME_IN_C = (
    *("abs", "max", "min", "lt", "le", "eq", "ne", "floor", "ceil", "sqrt", "cbrt", "erf", "erfc"),
    *("exp", "expm1", "log", "log1p", "asin", "acos", "atan", "atan2", "sin"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)


def integer_power(graph: Graph, base: Node, exponent: int) -> Node:
    if exponent < 0:
        return graph.div(ONE, integer_power(graph, base, -exponent))
    if exponent == 0:
        return ONE
    root = integer_power(graph, base, exponent // 2)
    return graph.mul(graph.mul(root, root), base if exponent % 2 else ONE)


def choose(graph: Graph, which: Node, *cases: Node) -> Node:
    """The node for `cases[which]`."""
    chosen, *others = cases
    if len(others) == 1:
        return graph.select(which, others[0], chosen)
    for place, case in enumerate(others, 1):
        chosen = graph.select(graph.apply("eq", which, graph.constant(place)), case, chosen)
    return chosen


def sign(graph: Graph, x: Node) -> Node:
    negative = graph.select(graph.apply("lt", x, ZERO), MINUS_ONE, ZERO)
    return graph.select(graph.apply("lt", ZERO, x), ONE, negative)


def is_finite(graph: Graph, x: Node) -> Node:
    return graph.apply("lt", graph.apply("abs", x), graph.constant(math.inf))


def cosine(graph: Graph, angle: Node) -> Node:
    if graph.operation[angle] != "atan":
        return graph.apply("cos", angle)
    (tangent,) = graph.arguments[angle]
    return graph.div(ONE, graph.apply("sqrt", graph.add(ONE, graph.mul(tangent, tangent))))


def _tangent(graph: Graph, angle: Node) -> Node:
    if graph.operation[angle] == "atan":
        return graph.arguments[angle][0]
    return graph.div(graph.apply("sin", angle), graph.apply("cos", angle))


def _power(graph: Graph, base: Node, exponent: Node) -> Node:
    number = graph.numbers.get(exponent, math.nan)
    if number.is_integer() and abs(number) <= MAX_UNROLLED_POWER:
        return integer_power(graph, base, int(number))
    return (
        graph.apply("sqrt", base) if number == SQUARE_ROOT else graph.apply("pow", base, exponent)
    )


def _clamp(graph: Graph, low: Node, x: Node, high: Node) -> Node:
    # Unlike max and min, clamp has no slope at all on a bound.
    inside = graph.mul(graph.apply("lt", low, x), graph.apply("lt", x, high))
    below = graph.mul(graph.apply("lt", x, low), graph.apply("lt", low, high))
    slopes = [(x, inside), (low, below), (high, graph.apply("lt", high, x))]
    return graph.ruled(graph.apply("min", graph.apply("max", x, low), high), slopes)


def _logistic(graph: Graph, x: Node) -> Node:
    # The quotient's own derivative would be inf / inf far below zero.
    value = graph.div(ONE, graph.add(ONE, graph.apply("exp", graph.neg(x))))
    return graph.ruled(value, [(x, graph.mul(value, graph.sub(ONE, value)))])


def _polynomial(graph: Graph, x: Node, *coefficients: Node) -> Node:
    """Horner's scheme. The constant coefficient comes first."""
    return reduce(lambda rest, term: graph.add(graph.mul(rest, x), term), reversed(coefficients))


def _named(operation: str, graph: Graph, *operands: Node) -> Node:
    return graph.apply(operation, *operands)


RULES: dict[str, Rule] = {
    **{name: partial(_named, name) for name in SAME_IN_C},
    "add": Graph.add,
    "add_any": Graph.add,
    "sub": Graph.sub,
    "mul": Graph.mul,
    "div": Graph.div,
    "neg": Graph.neg,
    "rem": partial(_named, "fmod"),
    "pow": _power,
    "square": lambda g, x: g.mul(x, x),
    "one_minus_square": lambda g, x: g.mul(g.sub(ONE, x), g.add(ONE, x)),
    "polynomial": _polynomial,
    "rsqrt": lambda g, x: g.div(ONE, g.apply("sqrt", x)),
    "exp2": lambda g, x: g.apply("exp", g.mul(x, g.constant(math.log(2)))),
    "log2": lambda g, x: g.div(g.apply("log", x), g.constant(math.log(2))),
    "logistic": _logistic,
    "cos": cosine,
    "tan": _tangent,
    "sign": sign,
    "clamp": _clamp,
    "select_n": choose,
    "is_finite": is_finite,
    "gt": lambda g, a, b: g.apply("lt", b, a),
    "ge": lambda g, a, b: g.apply("le", b, a),
    # searchsorted's comparisons, in which NaN is the largest number.
    "lt_to": lambda g, a, b: g.select(g.apply("le", b, a), ZERO, g.apply("eq", a, a)),
    "le_to": lambda g, a, b: g.select(g.apply("le", a, b), ONE, g.apply("ne", b, b)),
    "stop_gradient": lambda g, x: g.ruled(x, []),
}

ON_TRUTH_VALUES: dict[str, Rule] = {
    "and": Graph.mul,
    "or": lambda g, a, b: g.select(a, ONE, b),
    "xor": partial(_named, "ne"),
    "not": lambda g, a: g.apply("eq", a, ZERO),
}

ON_INTEGERS: dict[str, Rule] = {
    "div": lambda g, a, b: g.apply("trunc", g.apply("div", a, b)),
}
