"""The report's words in one language, with English for whatever that language lacks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from identify.campaign.channels import CHANNELS
from identify.model.parameter import Parameter
from identify.words.phrase import FALLBACK, joined, lookup, meanings, translated, wording


@dataclass(frozen=True)
class Words:
    """Call it with `section.key` and the values of the phrase's fields. It returns plain text."""

    language: str = FALLBACK

    def __call__(self, key: str, /, **values: Any) -> str:
        fields = {name: translated(value, self.language) for name, value in values.items()}
        return wording(key, self.language).format(**fields)

    def otherwise(self, key: str, english: str) -> str:
        """The text for `key`, or `english` if the catalogue has none."""
        return lookup(key, self.language) or lookup(key, FALLBACK) or english

    def text(self, english: str) -> str:
        """The translation of a phrase from a lower layer, such as a note or a metric's label."""
        return translated(english, self.language)

    def channel(self, name: str) -> str:
        return self.otherwise(f"channels.{name}", CHANNELS[name].label)

    def manoeuvre(self, name: str) -> str:
        return self.otherwise(f"manoeuvres.{name}", name.replace("_", " ").capitalize())

    def meaning(self, parameter: Parameter) -> str:
        """A parameter's meaning, translated by its name. The English is its declaration's."""
        known, part = meanings(self.language), parameter.name.partition(".")[0]
        text = known.get(parameter.name) or known.get(shared_name(parameter.name))
        return text.format(channel=part) if text else parameter.meaning

    def listed(self, items: Iterable[str], by: str = "and") -> str:
        """A list as one text. See `joined` for `by`."""
        return translated(joined(items, by), self.language)

    def paragraph(self, sentences: Iterable[str]) -> str:
        return self.listed(sentences, "sentences")


ENGLISH = Words()


def shared_name(name: str) -> str:
    """The name under which all parts of one kind share a parameter's meaning.

    `tyre_front.width` becomes `tyre.width`, `rear.caster` becomes `suspension.caster`, and
    `ay.delay` becomes `sensor.delay`.
    """
    part, dot, member = name.partition(".")
    if not dot:
        return name
    kind = re.sub(r"_(front|rear|central|centre)$", "", part)
    kind = "sensor" if part in CHANNELS else "suspension" if part in ("front", "rear") else kind
    return f"{kind}.{member}"
