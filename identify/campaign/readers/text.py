"""Which encoding a text file is in."""

import re
from pathlib import Path

import charset_normalizer

from identify.errors import InputError

HEAD_BYTES = 2**18
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "gb18030", "utf_16_le", "utf_16_be"]
_NOT_ASCII = bytes(range(128, 256))
# A log has too few words to judge by, and the end of a Western "[m/s²]" or "°C" is also one valid
# Chinese character. With a space after the sign, it is not.
_LONE_SIGN = re.compile(rb"(?<![\x80-\xff])([\x80-\xff])[:-~]")


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if len(head) == HEAD_BYTES:
        head = head.rstrip(_NOT_ASCII)  # The cut may fall inside a character.
    found = charset_normalizer.from_bytes(
        _LONE_SIGN.sub(rb"\1 ", head), cp_isolation=_ENCODINGS, threshold=10.0
    )
    if not found:
        raise InputError(f"{path}: this is not a text file. Save it as UTF-8 text.")
    is_utf_8 = b"\0" not in head and any("utf_8" in match.could_be_from_charset for match in found)
    return "utf-8-sig" if is_utf_8 else found[0].encoding
