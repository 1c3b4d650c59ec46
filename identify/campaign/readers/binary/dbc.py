"""CAN databases: finding them, and reading them with cantools."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from identify.campaign.readers.extras import require
from identify.campaign.readers.text import encoding_of
from identify.campaign.sources import locate
from identify.errors import InputError

GIVE_DATABASE = "put its DBC file beside it, or add 'dbc: FILE' to the run (dbc=FILE to a command)"
MAX_DATABASE_BYTES = 2**26
OTHER_FORMATS = ("arxml", "kcd", "sym")
STANDARD_IDENTIFIERS, EXTENDED_IDENTIFIERS, EXTENDED_FLAG = 2**11, 2**29, 2**31
J1939_FIRST_BROADCAST = 0xF0
"""Below this PDU format, the last byte of a group number is a destination address."""
_KEYWORD = r"\b(?:BO|SG|VAL|SIG_VALTYPE|SG_MUL_VAL)_ +"
_MESSAGE_NUMBER = re.compile(rf"({_KEYWORD})(\d{{1,10}})\b")
_DIGIT_FIRST = re.compile(rf"({_KEYWORD}(?:\d+ +)?)(?=\d+[A-Za-z_])(?!\d+[eE][-+\d])")
_COMMENT = re.compile(r'^[ \t]*CM_ [^"\n]*"(?:\\.|[^"\\])*"[ \t]*;?', re.MULTILINE)
_UNFINISHED_TABLE = re.compile(r'^([ \t]*VAL_ .*")(?=\s*\n[A-Z_]+ |\s*\Z)', re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*(?:BO_ +(\d+)|SG_ +(\w+))", re.MULTILINE)
_VALUE_TABLE = re.compile(r"^[ \t]*VAL_ +(\d+) +(\w+).*;", re.MULTILINE)


def databases_beside(path: Path) -> list[Path]:
    names = sorted(p.name for p in path.parent.iterdir() if p.suffix.casefold() == ".dbc")
    return [locate(name, path.parent) for name in names if not name.startswith(".")]


def wrong_databases(path: Path, databases: Sequence[Path]) -> InputError:
    names = ", ".join(database.name for database in databases)
    return InputError(f"{path}: {names} describes none of its CAN frames. Give the right DBC.")


def read_messages(path: Path) -> list[Any]:
    """The messages that a database defines."""
    library = require("cantools.database", path)
    if path.stat().st_size > MAX_DATABASE_BYTES:
        raise InputError(
            f"{path}: over the limit of {MAX_DATABASE_BYTES // 2**20} MiB for a CAN database. "
            "Export only the messages that are needed."
        )
    kind = path.suffix.casefold().removeprefix(".")
    text = path.read_text(encoding_of(path), errors="replace")
    if kind not in OTHER_FORMATS:
        kind, text = "dbc", _mended(text)
    try:
        database = library.load_string(text, kind, strict=False)  # Signals may overlap.
    except library.UnsupportedDatabaseFormatError as error:
        raise InputError(
            f"{path}: this CAN database cannot be read ({str(error)[:200]}). Correct it, or save "
            "it again as DBC."
        ) from error
    return [message for message in database.messages if not message.is_container]


def _mended(text: str) -> str:
    """A DBC without the slips that real ones have, for each of which cantools would refuse it."""
    text = _COMMENT.sub(lambda comment: re.sub(r".+", "", comment[0]), text)
    text = _DIGIT_FIRST.sub(r"\1_", _MESSAGE_NUMBER.sub(_flagged, text))
    text = _UNFINISHED_TABLE.sub(r"\1;", text)
    defined, message = set(), ""
    for number, signal in _DEFINITION.findall(text):
        message = number or message
        defined.add((message, signal))
    return _VALUE_TABLE.sub(lambda table: table[0] if table.groups() in defined else "", text)


def _flagged(reference: re.Match[str]) -> str:
    """A message's number with the flag of an extended identifier, which some databases omit."""
    number = int(reference[2])
    if not STANDARD_IDENTIFIERS <= number < EXTENDED_FLAG:
        return reference[0]
    return f"{reference[1]}{number % EXTENDED_IDENTIFIERS + EXTENDED_FLAG}"


def messages_for(messages: Sequence[Any], identifier: int, is_extended: bool) -> list[Any]:
    """The definitions of a frame. J1939's hold for any priority and any sender."""
    alike = [message for message in messages if message.is_extended_frame == is_extended]
    exact = [message for message in alike if message.frame_id == identifier]
    group = _group_number(identifier)
    return exact or [m for m in alike if is_j1939(m) and _group_number(m.frame_id) == group]


def is_j1939(message: Any) -> bool:
    return bool(message.is_extended_frame and message.protocol == "j1939")


def _group_number(identifier: int) -> int:
    number = (identifier >> 8) & 0x3FFFF
    return number if (number >> 8) & 0xFF >= J1939_FIRST_BROADCAST else number & ~0xFF
