"""How a table is written: its encoding, separator, decimal mark and header row."""

import codecs
from pathlib import Path
from typing import Annotated

import chardet
from pydantic import AfterValidator, BaseModel, Field

from identify.errors import InputError

HEAD_BYTES = 200_000
"""The start of a file, from which its encoding is detected."""
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030")
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
DECIMAL_MARKS = {"point": ".", "comma": ","}


def _encoding(name: str) -> str:
    """The codec that reads an encoding. UTF-8's also reads ASCII, and drops a byte-order mark."""
    try:
        "a".encode(name)
    except LookupError:
        raise ValueError(f"'{name}' is unknown. Write one like utf-8, cp1252 or gbk.") from None
    return "utf-8-sig" if codecs.lookup(name).name in ("ascii", "utf-8") else name


def _separator(written: str) -> str:
    sign = SEPARATORS.get(written.casefold().replace("\\t", "tab"), written)
    if len(sign) != 1 or sign.isalnum() or sign in '".+-\r\n':
        raise ValueError(f"write {', '.join(SEPARATORS)}, or one other sign in quotes.")
    return sign


def _decimal_mark(written: str) -> str:
    if (mark := DECIMAL_MARKS.get(written.casefold(), written)) not in DECIMAL_MARKS.values():
        raise ValueError("write point or comma.")
    return mark


class TableFormat(BaseModel, frozen=True):
    """What a user states about a table. Whatever is None is detected."""

    encoding: Annotated[str, AfterValidator(_encoding)] | None = None
    separator: Annotated[str, AfterValidator(_separator)] | None = None
    decimal: Annotated[str, AfterValidator(_decimal_mark)] | None = None
    header_row: Annotated[int, Field(ge=1)] | None = None
    """The line or row that holds the column names, counted from 1."""


DETECTED = TableFormat()


def encoding_of(path: Path, remedy: str = "save it as UTF-8") -> str:
    with path.open("rb") as file:
        lines = file.read(HEAD_BYTES).splitlines(keepends=True)
    # Lines of plain ASCII fit every encoding, and their English would outvote a few Chinese words.
    telling = b"".join(line for line in lines if not line.isascii() or b"\0" in line)
    found = chardet.detect(telling, include_encodings=ENCODINGS)["encoding"]
    if found is None:
        raise InputError(f"{path}: it is truncated or not text. Copy it again, or {remedy}.")
    return _encoding(found)
