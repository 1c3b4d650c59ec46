"""Text that remembers its key in the catalogue, so that a report can say it in another language."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

FALLBACK = "en"
"""The language in which every key is written. Others may lack some."""


class Phrase(str):
    """English text like any other, which can also be said in another language."""

    key: str
    fields: Mapping[str, Any]

    def __str__(self) -> "Phrase":
        # So `str(error)` of an exception that was raised with a phrase is still that phrase.
        return self


def phrase(key: str, /, **fields: Any) -> Phrase:
    """The catalogue's text for `section.key`, with its fields filled in.

    A field that is a phrase is translated in its turn. Any other is not, as a user's name must
    not be. Fields are texts or numbers, and the catalogue gives a number's format.
    """
    made = Phrase(wording(key, FALLBACK).format(**fields))
    made.key, made.fields = key, fields
    return made


def joined(items: Iterable[str], by: str = "comma") -> str:
    """A list as one text. `by` is `comma`, `semicolon`, `and`, `or` or `sentences`.

    With `and` or `or`, that word joins the last two items, and commas join the others.
    """
    items = list(items)
    if len(items) < 2:
        return items[0] if items else ""
    # In halves, so that a long list does not nest deeply.
    cut, inner = (len(items) - 1, "comma") if by in ("and", "or") else (len(items) // 2, by)
    return phrase(f"lists.{by}", first=joined(items[:cut], inner), last=joined(items[cut:], inner))


def translated(text: str, language: str) -> str:
    """A phrase in `language`. Any other text, and a phrase that it lacks, stays as it is."""
    if not isinstance(text, Phrase) or not (own := lookup(text.key, language)):
        return text
    return own.format(**{name: translated(x, language) for name, x in text.fields.items()})


def wording(key: str, language: str) -> str:
    """The text for `key` with its fields still open, in English if `language` lacks it."""
    section, _, name = key.partition(".")
    return lookup(key, language) or read_section(section, FALLBACK)[name]


def lookup(key: str, language: str) -> str | None:
    section, _, name = key.partition(".")
    return read_section(section, language).get(name)


@cache
def read_section(section: str, language: str) -> Mapping[str, str]:
    file = section_files(language).get(section)
    return YAML(typ="safe").load(file) if file else {}


@cache
def section_files(language: str) -> Mapping[str, Path]:
    return {path.stem: path for path in Path(__file__).with_name(language).rglob("*.yaml")}


def as_data(text: Any) -> Any:
    """A phrase as JSON types, which `from_data` turns back into it."""
    if not isinstance(text, Phrase):
        return text
    return {"key": text.key, "fields": {name: as_data(x) for name, x in text.fields.items()}}


def from_data(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return phrase(data["key"], **{name: from_data(x) for name, x in data["fields"].items()})
