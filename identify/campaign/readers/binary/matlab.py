"""MATLAB files. A struct gives columns `struct.field`, and a matrix `matrix.1`, `matrix.2`..."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import scipy

from identify.campaign.readers.extras import require
from identify.campaign.readers.partial import PartialRecording
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns

Listing = list[tuple[str, tuple[int, ...], str]]
"""Each variable's name, shape and class."""

HDF5_VERSION = 2
MATRIX_NDIM = 2
OBJECT_STORE = "__function_workspace__"
"""SciPy's name for the block in which MATLAB keeps the content of a file's objects."""
_NUMERIC_CLASSES = ("double", "single", "logical", "int", "uint")
_UNIT_FIELDS = ("unit", "units")
_VALUE_FIELDS = ("data", "value", "values")
_EXPORTS = {
    "timeseries": "writematrix([{0}.Time, squeeze({0}.Data)], 'log.csv') and add a header, or "
    "save struct('time', {0}.Time, 'data', {0}.Data) in its place",
    "table": "writetable({0}, 'log.csv')",
    "timetable": "writetimetable({0}, 'log.csv')",
    "duration": "seconds({0}), and save the result in its place",
    "datetime": "posixtime({0}), and save the result in its place",
    "Simulink.SimulationData.Dataset": "writetimetable(extractTimetable({0}), 'log.csv')",
}
"""The MATLAB code that exports an object, by its class."""


class MatlabVector(NamedTuple):
    name: str
    samples: np.ndarray
    unit: str | None


def open_matlab(path: Path) -> Recording:
    with path.open("rb") as file:
        is_hdf5 = scipy.io.matlab.matfile_version(file)[0] == HDF5_VERSION
    listing, objects = _list_hdf5(path) if is_hdf5 else _list_version_5(path)

    def vectors_in(variable: str) -> list[MatlabVector]:
        if is_hdf5:
            library = require("pymatreader", path)
            with warnings.catch_warnings(action="ignore"):  # Of objects, which are reported here.
                content = library.read_mat(str(path), variable_names=[variable])
        else:
            content = scipy.io.loadmat(str(path), variable_names=[variable], simplify_cells=True)
        return list(_vectors(variable, content[variable], None, objects))

    if listing:
        vectors_in(listing[-1][0])  # The listing alone does not detect a truncated file.
    found = []
    for variable, shape, kind in listing:
        if kind.startswith(_NUMERIC_CLASSES):
            # An array's shape is enough to name its columns, so it stays on disk until wanted.
            vectors = list(_vectors(variable, np.broadcast_to(0.0, shape), None, objects))
        else:
            vectors = vectors_in(variable)
        found += [(variable, name, unit) for name, _, unit in vectors]

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = [found[column.index][:2] for column in columns]
        values = {
            (variable, name): samples.astype(float)
            for variable in dict(wanted)
            for name, samples, _ in vectors_in(variable)
            if (variable, name) in wanted
        }
        # The listing does not tell a complex array, which has no samples to give.
        return [Samples(values.get(key, np.empty(0))) for key in wanted]

    # Those that hold signals come first, since a message gives only the first few.
    ordered = sorted(objects.items(), key=lambda entry: entry[1] not in _EXPORTS)
    return PartialRecording(
        path,
        "MATLAB 7.3" if is_hdf5 else "MATLAB 5",
        name_columns((name for _, name, _ in found), (unit for _, _, unit in found)),
        read,
        has_groups=True,
        left_out={name: _reason(name, kind) for name, kind in ordered if kind != "string"},
    )


def _reason(name: str, kind: str) -> str:
    way = "Export its signals there as CSV, or save them as plain arrays."
    if kind in _EXPORTS:
        way = f"To export it, run {_EXPORTS[kind].format(name)}."
    return f"is a MATLAB {kind} object, which only MATLAB reads. {way}"


def _list_version_5(path: Path) -> tuple[Listing, dict[str, str]]:
    """The variables, and the class of each object that is not among them."""
    objects: dict[str, str] = {}
    try:
        listing = scipy.io.whosmat(str(path))
    except TypeError:  # SciPy cannot list an object, and loads each under the name None.
        listing = []
        with path.open("rb") as file:
            for name, single in scipy.io.matlab.varmats_from_mat(file):
                if name == "None":
                    value = scipy.io.loadmat(single)[name]
                    objects[_text(value["s0"])] = _class_of(value)
                elif name:
                    listing += scipy.io.whosmat(single)
    return [entry for entry in listing if entry[0] != OBJECT_STORE], objects


def _list_hdf5(path: Path) -> tuple[Listing, dict[str, str]]:
    """The variables that are no objects, and the class of each object."""
    objects: dict[str, str] = {}

    def note_object(name: str, item: Any) -> None:
        is_inner = name.startswith(("#", *(f"{known}/" for known in objects)))
        if "MATLAB_object_decode" in item.attrs and not is_inner:
            objects[name] = item.attrs["MATLAB_class"].decode()

    with require("h5py", path).File(path, "r") as file:
        file.visititems(note_object)
        listing = [
            (name, getattr(item, "shape", ())[::-1], item.attrs["MATLAB_class"].decode())
            for name, item in file.items()
            if "MATLAB_class" in item.attrs and not item.attrs.get("MATLAB_empty")
            if name not in objects
        ]
    return listing, {name.replace("/", "."): kind for name, kind in objects.items()}


def _text(field: np.ndarray) -> str:
    content = field.flat[0]
    return content.decode() if isinstance(content, bytes) else str(content)


def _class_of(value: Any) -> str:
    """An object's class. SciPy's versions name its fields differently."""
    return _text(value[value.dtype.names[-2]])


def _vectors(
    name: str, value: Any, unit: str | None, objects: dict[str, str]
) -> Iterator[MatlabVector]:
    """The vectors in a value. The class of each object in it is added to `objects`."""
    if name in objects:
        return
    if isinstance(value, scipy.io.matlab.MatlabOpaque):
        objects[name] = _class_of(value)
    elif isinstance(value, dict):
        stated = next((v for k, v in value.items() if k.casefold() in _UNIT_FIELDS), None)
        for key, member in value.items():
            applies = isinstance(stated, str) and key.casefold() in _VALUE_FIELDS
            yield from _vectors(f"{name}.{key}", member, stated if applies else None, objects)
    elif isinstance(value, list) or (isinstance(value, np.ndarray) and value.dtype == object):
        for number, member in enumerate(value if isinstance(value, list) else value.flat, 1):
            yield from _vectors(f"{name}.{number}", member, unit, objects)
    elif isinstance(value, np.ndarray) and value.dtype.kind in "biuf" and value.size > 1:
        yield from _rows(name, value.squeeze(), unit)


def _rows(name: str, array: np.ndarray, unit: str | None) -> Iterator[MatlabVector]:
    if array.ndim == 1:
        yield MatlabVector(name, array, unit)
    elif array.ndim == MATRIX_NDIM:
        # Samples run along the longer side: Simulink writes rows, most people columns.
        for number, row in enumerate(array if len(array) < len(array.T) else array.T, 1):
            yield MatlabVector(f"{name}.{number}", row, unit)
