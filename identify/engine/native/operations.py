"""The scalar operations of a graph. Truth values and integers are held as doubles too."""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np


class Operation(NamedTuple):
    c: str
    """The C expression, with its arguments as {0}, {1} and {2}."""
    fold: Callable[..., Any] | None
    """The Python function that folds constant arguments."""


def _from_libm(**folds: Callable[..., Any]) -> dict[str, Operation]:
    return {name: Operation(name + "({0})", fold) for name, fold in folds.items()}


COMPARISONS = {
    "lt": Operation("{0} < {1}", operator.lt),
    "le": Operation("{0} <= {1}", operator.le),
    "eq": Operation("{0} == {1}", operator.eq),
    "ne": Operation("{0} != {1}", operator.ne),
}

BATCHED = _from_libm(atan=np.arctan, sin=np.sin, cos=np.cos, exp=np.exp, log=np.log, tanh=np.tanh)
"""The functions that vector_math.c computes for several arguments at once."""

OPERATIONS = {
    "add": Operation("{0} + {1}", operator.add),
    "sub": Operation("{0} - {1}", operator.sub),
    "mul": Operation("{0} * {1}", operator.mul),
    "div": Operation("(double){0} / {1}", operator.truediv),
    "neg": Operation("-{0}", operator.neg),
    "abs": Operation("fabs((double){0})", abs),
    "max": Operation("larger({0}, {1})", np.maximum),
    "min": Operation("smaller({0}, {1})", np.minimum),
    "select": Operation("{0} != 0 ? {1} : {2}", lambda test, yes, no: yes if test else no),
    "pow": Operation("pow({0}, {1})", np.power),
    "atan2": Operation("atan2({0}, {1})", np.arctan2),
    "fmod": Operation("fmod({0}, {1})", np.fmod),
    # Clamps an index. Unlike max and min, it also turns a NaN into an index inside the table.
    "index": Operation(
        "{0} > 0 ? ({0} < {1} ? {0} : {1}) : 0", lambda at, last: min(at, last) if at > 0 else 0
    ),
    # (table, index, fixed shift). A table's node stands for its first entry.
    "pick": Operation("(&{0})[(int){1} + (int){2}]", None),
    # (value, input, slope, input, slope, ...): a value with a derivative rule of its own.
    "ruled": Operation("{0}", None),
    **COMPARISONS,
    **BATCHED,
    **_from_libm(sqrt=np.sqrt, cbrt=np.cbrt, log1p=np.log1p, expm1=np.expm1),
    **_from_libm(asin=np.arcsin, acos=np.arccos, sinh=np.sinh, cosh=np.cosh),
    **_from_libm(asinh=np.arcsinh, acosh=np.arccosh, atanh=np.arctanh),
    **_from_libm(erf=math.erf, erfc=math.erfc),
    **_from_libm(floor=np.floor, ceil=np.ceil, trunc=np.trunc, rint=np.rint),
}

ON_PAIRS = {
    **{name: OPERATIONS[name].c for name in ("add", "sub", "mul", "neg")},
    **{name: f"PAIR_IS({test.c})" for name, test in COMPARISONS.items()},
    "div": "{0} / {1}",
    "abs": "pair_abs({0})",
    "max": "pair_max({0}, {1})",
    "min": "pair_min({0}, {1})",
    "sqrt": "pair_sqrt({0})",
    "select": "pair_select({0}, {1}, {2})",
    "pack": "(pair){{{0}, {1}}}",
}
"""The C expressions for vectors of two numbers, which pairs.c defines."""
