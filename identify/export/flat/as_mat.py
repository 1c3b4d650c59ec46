"""One MATLAB file with the struct `car`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import scipy.io

from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.flat import contents

FIELD_NAME = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)


def write(subject: Subject, folder: Path) -> Note:
    entries, car = contents.entries(subject), contents.heading(subject)
    car["choices"] = {name.replace(".", "_"): word for name, word in car["choices"].items()}
    car["origin"] = {key: text for key, text in car["origin"].items() if FIELD_NAME.fullmatch(key)}
    for field in ("value", "unit", "interval95", "status", "source"):
        car[field] = _nested({name: entry[field] for name, entry in entries.items()})
    car["tables"] = contents.tables(subject)
    path = folder / f"{subject.stem}_parameters.mat"
    content = {name: part for name, part in car.items() if part}
    scipy.io.savemat(path, {"car": content}, long_field_names=True, oned_as="column")
    use = "`load` gives the struct `car`: `car.value.mass`, `car.unit.mass`, `car.tables`."
    return contents.note("MATLAB", use, "SciPy (not with MATLAB itself)")


def _nested(by_name: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for name, value in by_name.items():
        *parts, leaf = name.split(".")
        branch = tree
        for part in parts:
            branch = branch.setdefault(part, {})
        branch[leaf] = np.zeros((0, 0)) if value is None else value
    return tree
