"""A recording of a file that also holds what cannot be read, and the reason for each such part."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from identify.campaign.readers.recording import Column, Recording, fold
from identify.errors import InputError


@dataclass(frozen=True)
class PartialRecording(Recording):
    left_out: Mapping[str, str] = field(default_factory=dict)
    """The cause and the remedy, by the name of the variable, channel or topic."""

    def find(self, wanted: str) -> Column | None:
        """The column that `wanted` names. Asking for what was left out raises its reason."""
        if column := super().find(wanted):
            return column
        asked = f".{fold(wanted)}."
        for name, reason in self.left_out.items():
            # A member of it may be asked for, or it itself without its struct.
            if (known := f".{fold(name)}.") in asked or known.endswith(asked):
                raise InputError(f"{self.path}: '{name}' {reason}")
        return None


def omissions(recording: Recording) -> list[str]:
    """A sentence for each part of the file that is in no column."""
    left_out = recording.left_out if isinstance(recording, PartialRecording) else {}
    return [f"'{name}' {reason}" for name, reason in left_out.items()]
