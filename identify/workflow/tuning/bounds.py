"""A design variable's bounds as a person writes them: two values, or two changes."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from identify.campaign.units import quantity
from identify.errors import InputError
from identify.model.parameter import Parameter
from identify.model.parameter_set import ParameterSet
from identify.storage.parameters.values import read_value
from identify.tuning.goals import DesignVariable
from identify.workflow.what_if.edits import ABSOLUTE, SIGNS, read_edit

EITHER_WAY = re.compile(r"\s*(?:±|\+/?-)\s*(.+)")


def design_variable(parameters: ParameterSet, name: str, written: Any) -> DesignVariable:
    """The variable with the bounds `[low, high]`, or `±change`."""
    parameter, start = parameters[name].parameter, parameters[name].value
    if np.ndim(start):
        raise InputError("it is a table, and only a parameter that is one number can be tuned.")
    edits = (read_edit(parameter, text, parameters.values()) for text in _edits(parameter, written))
    low, high = sorted(read_value(parameter, edit(start)) for edit in edits)
    if low == high:
        raise InputError("its two bounds are the same. Widen them, or remove the variable.")
    return DesignVariable(parameter, float(start), low, high)


def _edits(parameter: Parameter, written: Any) -> list[str]:
    """Both bounds as `read_edit` takes them. They are read as a pair, since the minus sign of
    `[-0.1, 0.1]` belongs to a value, and that of `[-0.1, +0.1]` to a change."""
    if isinstance(written, str) and (either_way := EITHER_WAY.fullmatch(written)):
        return [sign + either_way[1] for sign in SIGNS]
    if not isinstance(written, list | tuple) or len(written) != len(SIGNS) or None in written:
        unit = "" if parameter.unit == "1" else f" {parameter.unit}"
        raise InputError(f"it takes two bounds. Write [LOW{unit}, HIGH{unit}], or [-20 %, +20 %].")
    texts = [str(bound).replace("−", "-").strip() for bound in written]
    if not any(_is_change(parameter, text) for text in texts):
        return [ABSOLUTE + text.removeprefix(ABSOLUTE) for text in texts]
    return [_signed(parameter, text, texts) for text in texts]


def _is_change(parameter: Parameter, text: str) -> bool:
    can_be_negative = parameter.limits[0] < 0
    return text[:1] == "+" or (text[:1] == "-" and (text.endswith("%") or not can_be_negative))


def _signed(parameter: Parameter, text: str, pair: Sequence[str]) -> str:
    if text.startswith(SIGNS):
        return text
    is_share = text.endswith("%")
    if is_share and any(other[:1] == "-" and other.endswith("%") for other in pair):
        return f"+{text}"
    if quantity(text.removeprefix(ABSOLUTE), "1" if is_share else parameter.unit) == 0:
        return "+0"
    raise InputError(
        f"one bound is a change, and '{text}' is a value. Give both a sign for changes, as in "
        "[-20 %, +20 %], or write both as values."
    )
