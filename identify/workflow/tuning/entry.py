"""An entry of a goals file, which knows its place, so that an error can name it."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from identify.campaign.document import Document, Place, error_context, spelt
from identify.errors import InputError, suggestion

SYNONYMS = {
    **{"targets": "goals", "tests": "goals", "design_variables": "variables", "value": "target"},
    **dict.fromkeys(("at_least", "minimum", "lower", "low"), "min"),
    **dict.fromkeys(("at_most", "maximum", "upper", "high"), "max"),
}
"""Other words for the keys. With `targets` and `value`, a campaign's targets read as goals."""
EXAMPLES = {
    "variables": "cornering_stiffness_rear: [-20 %, +20 %]",
    "goals": "- {test: steady_circle, metrics: {understeer_gradient: 2 deg/g}}",
    "test": "test: step_steer",
    "settings": "speed: 80 km/h",
    "road": "friction: 0.6",
    "metrics": "understeer_gradient: 2 deg/g",
}
"""A line that each key may hold."""


@dataclass(frozen=True)
class GoalsEntry:
    document: Document
    content: Any
    place: Place = ()

    @property
    def where(self) -> str:
        return self.document.where(*self.place)

    @property
    def key(self) -> str:
        """The nearest key at or above it, as it was written."""
        return next((key for key in reversed(self.place) if isinstance(key, str)), "")

    @property
    def text(self) -> str:
        return str(self.content).replace("−", "-").strip()

    def error(self, cause: str) -> InputError:
        return InputError(f"{self._prefix}: {cause}")

    def naming_errors(self) -> AbstractContextManager[None]:
        """Puts the file, the line and the key in front of any InputError."""
        return error_context(self._prefix)

    def items(self) -> list["GoalsEntry"]:
        """The items of a list. Anything else is a list of one."""
        if not isinstance(self.content, list | tuple):
            return [self]
        return [self._child(index, item) for index, item in enumerate(self.content)]

    def children(self) -> list["GoalsEntry"]:
        """The entries of a mapping whose keys are the user's to choose."""
        if not isinstance(self.content, Mapping):
            example = EXAMPLES[_word(self.key)]
            raise self.error(f"it takes 'key: value' lines, such as '{example}'.")
        return [self._child(str(key), value) for key, value in self.content.items()]

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, "GoalsEntry"]:
        """The entries of a mapping with fixed keys, as the manual spells them."""
        known = (*required, *optional)
        if not isinstance(self.content, Mapping):
            raise self.error(f"expected the keys {', '.join(known)}. See 'vehid tune --help'.")
        found = {}
        for child in self.children():
            if (word := _word(child.key)) not in known:
                raise child.error(f"the key is unknown. {suggestion(child.key, known)}")
            if word in found:
                raise child.error(f"it repeats '{word}'. Keep one.")
            if child.content not in (None, {}, []):
                found[word] = child
        for word in (word for word in required if word not in found):
            raise InputError(
                f"{self.where}: '{word}' is missing. Add it, with a line such as "
                f"'{EXAMPLES[word]}'."
            )
        return found

    @property
    def _prefix(self) -> str:
        return f"{self.where}: {self.key}" if self.key else self.where

    def _child(self, key: str | int, content: Any) -> "GoalsEntry":
        return GoalsEntry(self.document, content, (*self.place, key))


def _word(key: str) -> str:
    return SYNONYMS.get(spelt(key), spelt(key))
