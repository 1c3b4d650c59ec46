"""The errors that are the user's to act on."""

import difflib
import errno
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
MAX_LISTED = 30
"""The most known words that a message lists."""


class InputError(Exception):
    """Bad input. The message names the file, the place, the cause and the remedy."""

    exit_status = 2

    @classmethod
    def of_option(cls, error: Mapping[str, Any], *group: str) -> "InputError":
        """The error for an entry of pydantic's `errors()`, on an option of `group`."""
        key = ".".join(part for part in (*group, *error["loc"]) if str(part).isidentifier())
        if error["type"] == "missing" and isinstance(error["loc"][-1], str):
            return cls(f"{key} is missing. Add it.")
        value = "null" if error["input"] is None else str(error["input"]).replace("'", "")
        is_item = int in map(type, error["loc"][-1:]) and error["type"] != "missing"
        place = f"'{value}' in {key}" if is_item else f"{key}={value}"
        return cls(f"{place} cannot be used: {requirement(error)}.")


class UntranslatableError(InputError):
    """A model uses a JAX primitive that the native back end cannot turn into C."""


class GateError(Exception):
    """A held-out verdict did not pass, and the user asked for that to stop them."""

    exit_status = 3


class SweepError(Exception):
    """Some jobs of a sweep failed. The others have their results."""

    def __init__(self, message: str, exit_status: int) -> None:
        super().__init__(message)
        self.exit_status = exit_status


@contextmanager
def writing_to(place: object, remedy: str, scratch: Path | None = None) -> Iterator[None]:
    """Turns a full, read-only or failing disk into an InputError.

    `place` is named unless the error names a file outside `scratch`.
    """
    try:
        yield
    except OSError as error:
        if error.errno not in WRITE_FAILURES:
            raise
        file = error.filename2 or error.filename
        if isinstance(file, str | Path) and not (scratch and Path(file).is_relative_to(scratch)):
            place, remedy = file, "use another disk"
        raise InputError(
            f"{place} cannot be written: {error.strerror}. Make room there, or {remedy}."
        ) from error


REQUIREMENTS = {
    "int": "a whole number",
    "float": "a number",
    "finite_number": "a finite number",
    "bool": "true or false",
    "string": "text",
    "path": "a path",
    "tuple": "a list in brackets, such as [A,B]",
    "list": "a list in brackets, such as [A,B]",
    "dict": "a group of keys with their values",
    "dataclass": "a group of keys with their values",
    "model": "a group of keys with their values",
    "greater_than": "more than {gt:g}",
    "greater_than_equal": "at least {ge:g}",
    "less_than": "less than {lt:g}",
    "less_than_equal": "at most {le:g}",
    "literal": "{expected}",
    "too_long": "a list of at most {max_length}",
    "too_short": "a list of at least {min_length}",
    "missing": "a longer list",
    "string_pattern_mismatch": "of the form {pattern}",
}
"""What a value must be, by the type of pydantic's error or by that type's first word."""


def requirement(error: Mapping[str, Any]) -> str:
    """What an entry of pydantic's `errors()` asks for, in a user's words and with no full stop."""
    kind, facts = error["type"], error.get("ctx", {})
    wanted = REQUIREMENTS.get(kind) or REQUIREMENTS.get(kind.partition("_")[0])
    if wanted is None:
        return str(facts.get("error", error["msg"])).rstrip(".")
    return f"it must be {wanted.format(**facts)}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists a few when none is near."""
    by_folded = {name.casefold(): name for name in known}
    near = difflib.get_close_matches(word.casefold(), by_folded, n=1)
    if near:
        return f"Did you mean '{by_folded[near[0]]}'?"
    names = list(by_folded.values())
    return f"Known: {', '.join(names[:MAX_LISTED])}{', ...' if len(names) > MAX_LISTED else ''}."
