"""The slope of each operation by each of its arguments. At a kink they are JAX's."""

import math
from collections.abc import Callable, Container, Iterable

from identify.engine.native.graph import MINUS_ONE, ONE, ZERO, Graph, Node
from identify.engine.native.jaxpr.elementwise import cosine
from identify.engine.native.operations import COMPARISONS

STEPWISE = frozenset({*COMPARISONS, "floor", "ceil", "trunc", "rint", "index"})


def slopes(graph: Graph, node: Node, moving: Container[Node]) -> Iterable[tuple[Node, Node]]:
    """(argument, d node / d argument) for the arguments that are `moving`."""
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
            if entries[at] in moving
        )
    elif any(argument in moving for argument in arguments):
        pairs = zip(arguments, _RULES[operation](graph, node, *arguments), strict=True)
    else:
        pairs = ()
    return [(argument, slope) for argument, slope in pairs if argument in moving and slope != ZERO]


def _over(g: Graph, x: Node) -> Node:
    return g.div(ONE, x)


def _over_root(g: Graph, x: Node) -> Node:
    return _over(g, g.apply("sqrt", x))


def _quotient(g: Graph, y: Node, a: Node, b: Node) -> tuple[Node, Node]:
    return _over(g, b), g.neg(g.mul(y, _over(g, b)))


def _shares(g: Graph, a_wins: Node, b_wins: Node) -> tuple[Node, Node]:
    """For max and min: all to the argument that wins, half each on a tie."""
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
    scale = _over(g, g.add(g.mul(rise, rise), g.mul(run, run)))
    return g.mul(run, scale), g.neg(g.mul(rise, scale))


def _bell(g: Graph, x: Node) -> Node:
    return g.mul(g.constant(2 / math.sqrt(math.pi)), g.apply("exp", g.neg(g.mul(x, x))))


_RULES: dict[str, Callable[..., tuple[Node, ...]]] = {
    # Each takes the graph, the result y and the arguments.
    "add": lambda g, y, a, b: (ONE, ONE),
    "sub": lambda g, y, a, b: (ONE, MINUS_ONE),
    "mul": lambda g, y, a, b: (b, a),
    "div": _quotient,
    "neg": lambda g, y, x: (MINUS_ONE,),
    "abs": lambda g, y, x: (g.select(g.apply("le", ZERO, x), ONE, MINUS_ONE),),
    "max": lambda g, y, a, b: _shares(g, g.apply("lt", b, a), g.apply("lt", a, b)),
    "min": lambda g, y, a, b: _shares(g, g.apply("lt", a, b), g.apply("lt", b, a)),
    "select": lambda g, y, test, a, b: (ZERO, g.select(test, ONE, ZERO), g.select(test, ZERO, ONE)),
    "pow": _power,
    "atan2": _atan2,
    "fmod": lambda g, y, a, b: (ONE, g.neg(g.apply("trunc", g.div(a, b)))),
    "sqrt": lambda g, y, x: (g.div(g.constant(0.5), y),),
    "cbrt": lambda g, y, x: (g.div(g.constant(1 / 3), g.mul(y, y)),),
    "exp": lambda g, y, x: (y,),
    "expm1": lambda g, y, x: (g.add(y, ONE),),
    "log": lambda g, y, x: (_over(g, x),),
    "log1p": lambda g, y, x: (_over(g, g.add(ONE, x)),),
    "sin": lambda g, y, x: (cosine(g, x),),
    "cos": lambda g, y, x: (g.neg(g.apply("sin", x)),),
    "asin": lambda g, y, x: (_over_root(g, g.sub(ONE, g.mul(x, x))),),
    "acos": lambda g, y, x: (g.neg(_over_root(g, g.sub(ONE, g.mul(x, x)))),),
    "atan": lambda g, y, x: (_over(g, g.add(ONE, g.mul(x, x))),),
    "sinh": lambda g, y, x: (g.apply("cosh", x),),
    "cosh": lambda g, y, x: (g.apply("sinh", x),),
    "tanh": lambda g, y, x: (g.sub(ONE, g.mul(y, y)),),
    "asinh": lambda g, y, x: (_over_root(g, g.add(g.mul(x, x), ONE)),),
    "acosh": lambda g, y, x: (_over_root(g, g.sub(g.mul(x, x), ONE)),),
    "atanh": lambda g, y, x: (_over(g, g.sub(ONE, g.mul(x, x))),),
    "erf": lambda g, y, x: (_bell(g, x),),
    "erfc": lambda g, y, x: (g.neg(_bell(g, x)),),
}
