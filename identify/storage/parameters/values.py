"""A parameter's value as a person writes it, in a parameter file or in Python."""

from typing import Any

import numpy as np

from identify.campaign import units
from identify.errors import InputError
from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import Estimate, Source


def read_value(parameter: Parameter, written: Any, unit: str | None = None) -> Any:
    """In SI. `written` is a number, a text with its unit, or a table of either."""
    if isinstance(written, bool):
        raise InputError(f"it takes a number, not {written}.")
    cells = np.array(written, dtype=object)
    try:
        value = cells.astype(float)
    except (TypeError, ValueError):
        # A unit beside the number, or a decimal comma.
        value = np.vectorize(units.quantity)(cells, unit or parameter.unit)
    if unit not in (None, parameter.unit):
        value = units.convert(value, unit, parameter.unit)
    if not callable(parameter.typical) and np.ndim(value) != np.ndim(parameter.typical):
        raise InputError(f"it takes {'a list' if np.ndim(parameter.typical) else 'one number'}.")
    if np.ndim(value) and parameter.spread > 0:
        raise InputError("it takes one number.")
    low, high = parameter.limits
    if not np.all(np.isfinite(value) & (low <= value) & (value <= high)):
        raise InputError(f"it must lie from {low:g} to {high:g} {parameter.unit}. Check its unit.")
    return value if np.ndim(value) else float(value)


def edited(estimate: Estimate, value: Any) -> Estimate:
    """A value that the user has set. It is fixed, since the interval was the old value's."""
    return Estimate(estimate.parameter, value, Source.EDITED, prior_std=estimate.prior_std)


def check_cg(values: Values) -> None:
    if values.get("cg_to_front_axle", 0.0) >= values.get("wheelbase", np.inf):
        raise InputError(
            "it puts the centre of gravity behind the rear axle. "
            f"It must be less than the wheelbase, {values['wheelbase']:g} m."
        )
