"""One parameter's change as a person writes it: a value, a step, or a percentage."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from identify.campaign import units
from identify.campaign.document import spelt
from identify.errors import InputError, suggestion
from identify.model.car import Car
from identify.model.catalogue import declarations
from identify.model.parameter import Parameter, Values
from identify.storage.parameters.plausible_values import check_separator
from identify.storage.parameters.values import read_value

SIGNS, ABSOLUTE = ("+", "-"), "="
NUMBER = re.compile(r"[-+][\d.,]+([eE][-+]?\d+)?")


@dataclass(frozen=True)
class Edit:
    """The new value is `factor` times the old one, plus `step`."""

    factor: float
    step: Any

    @property
    def is_absolute(self) -> bool:
        return self.factor == 0

    def __call__(self, value: Any) -> Any:
        return self.step if self.is_absolute else self.factor * value + self.step


def parameter_named(written: str, car: Car, also: Iterable[str] = ()) -> str:
    """The parameter's own spelling. `also` holds other words that an error may suggest."""
    given, model = spelt(written), car.vehicle.name
    spellings = {spelt(name): name for name in car.parameters}
    if given in spellings:
        return spellings[given]
    if given in map(spelt, declarations()) and model != "full":
        raise InputError(
            f"the {model} model has no such parameter, so it cannot show this change. "
            "Calibrate the car with a richer model, such as model=full."
        )
    raise InputError(
        f"the car has no such parameter. {suggestion(given, [*car.parameters, *also])}"
    )


def read_edit(parameter: Parameter, written: Any, values: Values) -> Edit:
    """A text with a sign is relative, as `+200 kg` or `-10 %`. After `=` it is the value itself."""
    if written is None:
        raise InputError("it has no value. Give one, such as +10%.")
    if not isinstance(written, str):
        return Edit(0.0, read_value(parameter, written))
    text = re.sub(r"^([-+])\s+", r"\1", written.replace("−", "-").strip())
    if not text.startswith(SIGNS):
        value = read_value(parameter, text := text.removeprefix(ABSOLUTE))
        check_separator(parameter, text, {**values, parameter.name: value})
        return Edit(0.0, value)
    if text.endswith("%"):
        share = units.quantity(text, "1")
        if share and not np.any(values[parameter.name]):
            raise InputError("it is zero, so a percentage cannot change it. Give a value.")
        return Edit(1 + share, 0.0)
    # A step counts from the unit's own zero, which for degrees Celsius is not SI's.
    step, zero = (units.quantity(x, parameter.unit) for x in (text, NUMBER.sub("0", text, 1)))
    return Edit(1.0, step - zero)
