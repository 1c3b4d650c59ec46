"""CarMaker's file of keys: one value, a row of numbers, or a table for each."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from identify.export.common.text import number, write_lines


def write_infofile(path: Path, kind: str, description: str, entries: Mapping[str, Any]) -> None:
    lines = ["#INFOFILE1.1 - Do not remove this line!", f"FileIdent = {kind}"]
    lines += ["FileCreator = vehid", "Description:", f"\t{description}", ""]
    for key, value in entries.items():
        if isinstance(value, str):
            lines.append(f"{key} = {value}".rstrip())
        elif np.ndim(value) <= 1:
            lines.append(f"{key} = {_row(value)}")
        else:
            lines += [f"{key}:", *(f"\t{_row(row)}" for row in value)]
    write_lines(path, lines)


def within(part: str, entries: Mapping[str, Any]) -> dict[str, Any]:
    return {f"{part}.{key}": value for key, value in entries.items()}


def _row(values: Any) -> str:
    return " ".join(map(number, np.atleast_1d(values)))
