"""CarMaker `.erg`: rows of fixed size, which the text file `.erg.info` beside it describes."""

import re
import struct
from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from pathlib import Path

import numpy as np

from identify.campaign.readers.recording import Column, Recording, Samples, name_columns
from identify.campaign.readers.text import encoding_of
from identify.campaign.sources import locate, permitted_path
from identify.errors import InputError

SIGNATURE = b"CM-ERG\0"
TIME = "Time"
MAX_INFO_BYTES = 2**25
_HEADER = "8s2xH4x"  # The signature, and the size of a row in bytes.
_ENTRY = re.compile(r'^"?([^\s="][^="\n]*?)"?[ \t]*=[ \t]*(.*?)[ \t]*$', re.MULTILINE)
_PADDING = re.compile(r"(\d+) Bytes?")
_TYPES = {
    "Double": "f8",
    "Float": "f4",
    "LongLong": "i8",
    "ULongLong": "u8",
    "Long": "i4",
    "ULong": "u4",
    "Int": "i4",
    "UInt": "u4",
    "Short": "i2",
    "UShort": "u2",
    "Char": "i1",
    "UChar": "u1",
}


def open_erg(path: Path) -> Recording:
    info = _read_info(path)
    order = ">" if info.get("File.ByteOrder") == "BigEndian" else "<"
    places = list(takewhile(lambda at: f"{at}.Type" in info, (f"File.At.{n}" for n in count(1))))
    row = np.dtype([(at, _type(info[f"{at}.Type"], order)) for at in places])
    header = struct.Struct(order + _HEADER)
    _check_rows(path, header, row)
    names = {at: info[f"{at}.Name"] for at in places if row[at].kind != "V"}
    fields = list(names)
    clock = next((at for at in fields if names[at] == TIME), None)

    def read(columns: Sequence[Column]) -> list[Samples]:
        rows = np.memmap(path, row, "r", offset=header.size)

        def values(at: str) -> np.ndarray:
            factor = float(info.get(f"Quantity.{names[at]}.Factor", 1))
            offset = float(info.get(f"Quantity.{names[at]}.Offset", 0))
            return np.array(rows[at], dtype=float) * factor + offset

        time = values(clock) if clock else None
        return [Samples(values(fields[column.index]), time) for column in columns]

    stated = (info.get(f"Quantity.{name}.Unit") for name in names.values())
    columns = name_columns(names.values(), stated)
    return Recording(path, "CarMaker ERG", columns, read, is_timed=clock is not None)


def _read_info(path: Path) -> Mapping[str, str]:
    names = (f"{path.name}.info", f"{path.stem}.info")
    name = next((name for name in names if permitted_path(name, path.parent).is_file()), None)
    if name is None:
        raise InputError(
            f"{path}: {names[0]}, which names its columns, is not beside it. Copy that file too."
        )
    info = locate(name, path.parent)
    if info.stat().st_size > MAX_INFO_BYTES:
        raise InputError(
            f"{info}: over the limit of {MAX_INFO_BYTES // 2**20} MiB. Save fewer quantities."
        )
    return dict(_ENTRY.findall(info.read_text(encoding_of(info), errors="replace")))


def _type(name: str, order: str) -> str:
    if padding := _PADDING.fullmatch(name):
        return f"V{padding[1]}"
    if name not in _TYPES:
        raise ValueError(f"its .info file has the unknown type '{name}'")
    return order + _TYPES[name]


def _check_rows(path: Path, header: struct.Struct, row: np.dtype) -> None:
    with path.open("rb") as file:
        signature, size = header.unpack(file.read(header.size))
    if not signature.startswith(SIGNATURE):
        raise ValueError("it has no CarMaker header")
    if not row.itemsize or (size and size != row.itemsize % 2**16):
        raise InputError(
            f"{path}: its rows have {size} bytes, but its .info file describes {row.itemsize}. "
            "That file is truncated or from another run. Copy both files again."
        )
    rows, rest = divmod(path.stat().st_size - header.size, row.itemsize)
    if rest or not rows:
        raise EOFError(f"it ends inside row {rows + 1}")
