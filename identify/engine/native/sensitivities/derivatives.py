"""The slopes (partial derivatives) of each operation. At a kink they follow JAX's convention."""

import math
from collections.abc import Callable, Container, Iterable

from identify.engine.native.graph import MINUS_ONE, ONE, ZERO, Graph, Node
from identify.engine.native.jaxpr.elementwise import cosine
from identify.engine.native.operations import COMPARISONS

STEPWISE = frozenset({*COMPARISONS, "floor", "ceil", "trunc", "rint", "index"})


def slopes(graph: Graph, node: Node, active: Container[Node]) -> Iterable[tuple[Node, Node]]:
    """The pairs (argument, d node / d argument), for the arguments that are `active`."""
    operation, arguments = graph.operation[node], graph.arguments[node]
    pairs: Iterable[tuple[Node, Node]]
    if operation in STEPWISE or operation == "table":
        pairs = ()
    elif operation == "ruled":
        pairs = zip(arguments[1::2], arguments[2::2], strict=True)
    elif operation == "pick":
        table, place, shift = arguments
        entries = graph.arguments[table][int(graph.numbers[shift]) :]
        pairs = (
            (entries[at], graph.apply("eq", place, graph.constant(at)))
            for at in graph.candidates(place)
            if entries[at] in active
        )
    elif any(argument in active for argument in arguments):
        pairs = zip(arguments, _RULES[operation](graph, node, *arguments), strict=True)
    else:
        pairs = ()
    return [(argument, slope) for argument, slope in pairs if argument in active and slope != ZERO]


def _reciprocal(g: Graph, x: Node) -> Node:
    return g.div(ONE, x)


def _reciprocal_root(g: Graph, x: Node) -> Node:
    return _reciprocal(g, g.apply("sqrt", x))


def _quotient(g: Graph, y: Node, a: Node, b: Node) -> tuple[Node, Node]:
    return _reciprocal(g, b), g.neg(g.mul(y, _reciprocal(g, b)))


def _extremum_slopes(g: Graph, a_wins: Node, b_wins: Node) -> tuple[Node, Node]:
    """The slopes of max and min: 1 for the selected argument, and 0.5 for each on a tie."""
    share = g.select(a_wins, ONE, g.select(b_wins, ZERO, g.constant(0.5)))
    return share, g.sub(ONE, share)


def _power(g: Graph, y: Node, base: Node, exponent: Node) -> tuple[Node, Node]:
    # y / base saves a second pow, but is 0 / 0 at the origin.
    at_zero = g.apply("eq", base, ZERO)
    safe_base = g.select(at_zero, ONE, base)
    zero_to_power = g.apply("pow", ZERO, g.sub(exponent, ONE))
    by_base = g.mul(exponent, g.select(at_zero, zero_to_power, g.div(y, safe_base)))
    return by_base, g.mul(y, g.apply("log", safe_base))


def _atan2(g: Graph, y: Node, rise: Node, run: Node) -> tuple[Node, Node]:
    scale = _reciprocal(g, g.add(g.mul(rise, rise), g.mul(run, run)))
    return g.mul(run, scale), g.neg(g.mul(rise, scale))


def _erf_slope(g: Graph, x: Node) -> Node:
    return g.mul(g.constant(2 / math.sqrt(math.pi)), g.apply("exp", g.neg(g.mul(x, x))))


_RULES: dict[str, Callable[..., tuple[Node, ...]]] = {
    # Each takes the graph, the result y and the arguments.
    "add": lambda g, y, a, b: (ONE, ONE),
    "sub": lambda g, y, a, b: (ONE, MINUS_ONE),
    "mul": lambda g, y, a, b: (b, a),
    "div": _quotient,
    "neg": lambda g, y, x: (MINUS_ONE,),
    "abs": lambda g, y, x: (g.select(g.apply("le", ZERO, x), ONE, MINUS_ONE),),
    "max": lambda g, y, a, b: _extremum_slopes(g, g.apply("lt", b, a), g.apply("lt", a, b)),
    "min": lambda g, y, a, b: _extremum_slopes(g, g.apply("lt", a, b), g.apply("lt", b, a)),
    "select": lambda g, y, test, a, b: (ZERO, g.select(test, ONE, ZERO), g.select(test, ZERO, ONE)),
    "pow": _power,
    "atan2": _atan2,
    "fmod": lambda g, y, a, b: (ONE, g.neg(g.apply("trunc", g.div(a, b)))),
    "sqrt": lambda g, y, x: (g.div(g.constant(0.5), y),),
    "cbrt": lambda g, y, x: (g.div(g.constant(1 / 3), g.mul(y, y)),),
    "exp": lambda g, y, x: (y,),
    "expm1": lambda g, y, x: (g.add(y, ONE),),
    "log": lambda g, y, x: (_reciprocal(g, x),),
    "log1p": lambda g, y, x: (_reciprocal(g, g.add(ONE, x)),),
    "sin": lambda g, y, x: (cosine(g, x),),
    "cos": lambda g, y, x: (g.neg(g.apply("sin", x)),),
    "asin": lambda g, y, x: (_reciprocal_root(g, g.sub(ONE, g.mul(x, x))),),
    "acos": lambda g, y, x: (g.neg(_reciprocal_root(g, g.sub(ONE, g.mul(x, x)))),),
    "atan": lambda g, y, x: (_reciprocal(g, g.add(ONE, g.mul(x, x))),),
    "sinh": lambda g, y, x: (g.apply("cosh", x),),
    "cosh": lambda g, y, x: (g.apply("sinh", x),),
    "tanh": lambda g, y, x: (g.sub(ONE, g.mul(y, y)),),
    "asinh": lambda g, y, x: (_reciprocal_root(g, g.add(g.mul(x, x), ONE)),),
    "acosh": lambda g, y, x: (_reciprocal_root(g, g.sub(g.mul(x, x), ONE)),),
    "atanh": lambda g, y, x: (_reciprocal(g, g.sub(ONE, g.mul(x, x))),),
    "erf": lambda g, y, x: (_erf_slope(g, x),),
    "erfc": lambda g, y, x: (g.neg(_erf_slope(g, x)),),
}
