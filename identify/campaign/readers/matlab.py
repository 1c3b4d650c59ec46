"""MATLAB files. A struct gives columns `struct.field`, and a matrix `matrix.1`, `matrix.2`..."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import scipy.io

from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns

Vector = tuple[str, np.ndarray, str | None]
"""A column's name, samples and unit."""

HDF5_VERSION = 2
MATRIX_NDIM = 2
_NUMERIC_CLASSES = ("double", "single", "logical", "int", "uint")
_UNIT_FIELDS = ("unit", "units")
_VALUE_FIELDS = ("data", "value", "values")


def open_matlab(path: Path) -> Recording:
    with path.open("rb") as file:
        is_hdf5 = scipy.io.matlab.matfile_version(file)[0] == HDF5_VERSION

    def vectors_in(variable: str) -> list[Vector]:
        if is_hdf5:
            content = require("pymatreader", path).read_mat(str(path), variable_names=[variable])
        else:
            content = scipy.io.loadmat(str(path), variable_names=[variable], simplify_cells=True)
        return list(_vectors(variable, content[variable], None))

    listing = _list_hdf5(path) if is_hdf5 else scipy.io.whosmat(str(path))
    if listing:
        vectors_in(listing[-1][0])  # The listing alone does not detect a truncated file.
    found = []
    for variable, shape, kind in listing:
        # An array's shape is enough to name its columns, so it stays on disk until it is wanted.
        is_array = kind.startswith(_NUMERIC_CLASSES)
        blanks = _vectors(variable, np.broadcast_to(0.0, shape), None)
        found += [(variable, n, u) for n, _, u in (blanks if is_array else vectors_in(variable))]

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = [found[column.index][:2] for column in columns]
        values = {
            (variable, name): samples.astype(float)
            for variable in dict(wanted)
            for name, samples, _ in vectors_in(variable)
            if (variable, name) in wanted
        }
        return [Samples(values[key]) for key in wanted]

    columns = name_columns((name for _, name, _ in found), (unit for _, _, unit in found))
    return Recording(path, "MATLAB 7.3" if is_hdf5 else "MATLAB 5", columns, read, has_groups=True)


def _list_hdf5(path: Path) -> list[tuple[str, tuple[int, ...], str]]:
    with require("h5py", path).File(path, "r") as file:
        return [
            (name, getattr(item, "shape", ())[::-1], item.attrs["MATLAB_class"].decode())
            for name, item in file.items()
            if "MATLAB_class" in item.attrs and not item.attrs.get("MATLAB_empty")
        ]


def _vectors(name: str, value: Any, unit: str | None) -> Iterator[Vector]:
    if isinstance(value, dict):
        stated = next((v for k, v in value.items() if k.casefold() in _UNIT_FIELDS), None)
        for key, member in value.items():
            applies = isinstance(stated, str) and key.casefold() in _VALUE_FIELDS
            yield from _vectors(f"{name}.{key}", member, stated if applies else None)
    elif isinstance(value, list) or (isinstance(value, np.ndarray) and value.dtype == object):
        for number, member in enumerate(value if isinstance(value, list) else value.flat, 1):
            yield from _vectors(f"{name}.{number}", member, unit)
    elif isinstance(value, np.ndarray) and value.dtype.kind in "biuf" and value.size > 1:
        value = value.squeeze()
        if value.ndim == 1:
            yield name, value, unit
        elif value.ndim == MATRIX_NDIM:
            # Samples run along the longer side: Simulink writes rows, most people columns.
            for number, row in enumerate(value if len(value) < len(value.T) else value.T, 1):
                yield f"{name}.{number}", row, unit
