"""The step at which a car is integrated."""

import math

from identify.model.parameter import Parameter, Values

DIVISOR = Parameter(
    "time_step_divisor",
    "1",
    "How many times shorter than the model's own time step this car's is",
    typical=1.0,
    limits=(1, 8),
)


def substeps(interval: float, time_step: float, values: Values) -> int:
    """The number of solver steps in `interval`, for a model whose longest step is `time_step`."""
    return math.ceil(round(interval / time_step, 6)) * divisor(values)


def divisor(values: Values) -> int:
    return round(values.get(DIVISOR.name, 1.0))
