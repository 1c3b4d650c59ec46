"""What was tried by cross-validation before the fit, and what was chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from identify.estimate.selection.cross_validation import CrossValidation, shared_channels


@dataclass(frozen=True)
class Tried:
    options: Mapping[str, Any]
    result: CrossValidation


@dataclass(frozen=True)
class Selection:
    tried: tuple[Tried, ...]
    chosen: int = 0

    @property
    def channels(self) -> set[str]:
        return shared_channels([tried.result for tried in self.tried])

    @property
    def accuracies(self) -> list[float]:
        return [tried.result.accuracy(self.channels) for tried in self.tried]
