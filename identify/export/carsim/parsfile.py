"""The statements of a parsfile. `at` is a dataset's index, such as "(1,2)", or empty."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from identify.export.common.text import number

MM, DEG = 1000.0, math.degrees(1)


def settings(values: Mapping[str, float], at: str = "") -> list[str]:
    return [f"{keyword}{at} {number(value)}" for keyword, value in values.items()]


def coefficients(values: Mapping[str, float], at: str = "") -> list[str]:
    return settings({f"{name}_COEFFICIENT": value for name, value in values.items()}, at)


def table(name: str, at: str, rows: ArrayLike, kind: str = "LINEAR") -> list[str]:
    return _rows(f"{name}_TABLE{at} {kind}", np.asarray(rows))


def carpet(
    name: str, at: str, rows: ArrayLike, columns: ArrayLike, cells: ArrayLike, kind: str
) -> list[str]:
    body = np.vstack([np.append(0, columns), np.column_stack([rows, cells])])
    return _rows(f"{name}_CARPET{at} {kind}", body)


def _rows(head: str, body: np.ndarray) -> list[str]:
    return [head, *(" " + ", ".join(map(number, row)) for row in body), "ENDTABLE"]
