"""The report's words: `words/LANGUAGE/SECTION.yaml`, with English for whatever a language lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from identify.campaign.channels import CHANNELS
from identify.report.texts import Texts
from identify.words.phrase import FALLBACK, Phrase, lookup, translated, wording


@dataclass(frozen=True)
class Words:
    """Call it with `section.key` and the values of the phrase's fields. It gives plain text."""

    language: str = FALLBACK

    def __call__(self, key: str, /, **values: Any) -> str:
        fields = {name: translated(value, self.language) for name, value in values.items()}
        return wording(key, self.language).format(**fields)

    def otherwise(self, key: str, english: str) -> str:
        """For what may have its English wording elsewhere, such as a channel's label."""
        return lookup(key, self.language) or lookup(key, FALLBACK) or english

    def text(self, english: str) -> str:
        """For what a lower layer has worded, such as a note or a metric's label."""
        if isinstance(english, Phrase):
            return translated(english, self.language)
        return english if self.language == FALLBACK else _texts(self.language)(english)

    def channel(self, name: str) -> str:
        return self.otherwise(f"channels.{name}", CHANNELS[name].label)

    def manoeuvre(self, name: str) -> str:
        return self.otherwise(f"manoeuvres.{name}", name.replace("_", " ").capitalize())

    def listed(self, items: Iterable[str]) -> str:
        *first, last = items
        return (
            self("common.and", first=self("common.comma").join(first), last=last) if first else last
        )

    def paragraph(self, sentences: Iterable[str]) -> str:
        return ("" if self.language == "zh" else " ").join(sentences)


ENGLISH = Words()


def wordings(language: str) -> dict[str, str]:
    """Translations, by their English wording."""
    return {english: text for _, english, text in _entries("old_texts")}


@cache
def _texts(language: str) -> Texts:
    say = Words(language)
    labels = {channel.label: say.channel(name) for name, channel in CHANNELS.items()}
    separators = {
        "; ": say("common.semicolon"),
        ", ": say("common.comma"),
        " and ": say("common.and", first="", last=""),
        " or ": say("common.or"),
    }
    return Texts(labels | wordings(language), separators)


def _entries(folder: str) -> Iterator[tuple[str, str, str]]:
    for file in sorted((files("identify.report") / folder).iterdir(), key=str):
        if file.name.endswith(".yaml"):
            section = YAML(typ="safe").load(file.read_text(encoding="utf-8"))
            for key, text in section.items():
                yield file.name.removesuffix(".yaml"), key, text
