"""Text that keeps its key in the catalogue, so that a report can translate it."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FALLBACK = "en"
"""The language in which every key is written. Other languages may lack some keys."""
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Reads every value as text. PyYAML's parser in C is many times as fast as one in Python."""


class Phrase(str):
    """A string of English text that can also be translated."""

    key: str
    fields: Mapping[str, Any]

    def __str__(self) -> "Phrase":
        # So `str(error)` of an exception that was raised with a phrase is still that phrase.
        return self


def phrase(key: str, /, **fields: Any) -> Phrase:
    """The catalogue's text for `section.key`, with its fields filled in.

    A field that is a phrase is translated too. Any other field, such as a user's name, is not.
    Fields are texts or numbers, and the catalogue gives a number's format.
    """
    made = Phrase(wording(key, FALLBACK).format(**fields))
    made.key, made.fields = key, fields
    return made


def joined(items: Iterable[str], by: str = "comma") -> str:
    """A list as one text. `by` is `comma`, `semicolon`, `and`, `or` or `sentences`.

    With `and` or `or`, that word joins the last two items, and commas join the others.
    """
    items = list(items)
    if len(items) <= 1:
        return items[0] if items else ""
    # The list is split in halves, so that a long one does not nest deeply.
    cut, inner = (len(items) - 1, "comma") if by in ("and", "or") else (len(items) // 2, by)
    return phrase(f"lists.{by}", first=joined(items[:cut], inner), last=joined(items[cut:], inner))


def translated(text: str, language: str) -> str:
    """A phrase in `language`. Plain text, and a phrase that the language lacks, stay unchanged."""
    if not isinstance(text, Phrase) or not (own := lookup(text.key, language)):
        return text
    return own.format(**{name: translated(x, language) for name, x in text.fields.items()})


def wording(key: str, language: str) -> str:
    """The template for `key`, in English if `language` lacks it."""
    if (text := lookup(key, language) or lookup(key, FALLBACK)) is None:
        section, _, name = key.partition(".")
        raise KeyError(f"Add '{name}' to {section}.yaml under identify/words/{FALLBACK}/.")
    return text


def lookup(key: str, language: str) -> str | None:
    section, _, name = key.partition(".")
    return read_section(section, language).get(name)


@cache
def read_section(section: str, language: str) -> Mapping[str, str]:
    file = section_files(language).get(section)
    return yaml.load(file.read_bytes(), LOADER) if file else {}


@cache
def section_files(language: str) -> Mapping[str, Path]:
    return {path.stem: path for path in Path(__file__).with_name(language).rglob("*.yaml")}


@cache
def meanings(language: str) -> Mapping[str, str]:
    """The parameters' meanings in `LANGUAGE/meanings/`, by name. English has none there."""
    sections = (name for name, f in section_files(language).items() if f.parent.name == "meanings")
    return {name: text for s in sections for name, text in read_section(s, language).items()}


def as_data(text: Any) -> Any:
    """A phrase as JSON types, which `from_data` turns back into it."""
    if not isinstance(text, Phrase):
        return text
    return {"key": text.key, "fields": {name: as_data(x) for name, x in text.fields.items()}}


def from_data(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return phrase(data["key"], **{name: from_data(x) for name, x in data["fields"].items()})
