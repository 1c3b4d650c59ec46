"""The note that comes with each export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from identify.export.common.subject import Subject, one_line
from identify.model.car import caveats
from identify.model.full.vehicle import BASICS

NEVER_CARRIED = (
    "Sensor offsets, delays and gains, and the rigs' own values: they are not the car's."
)


@dataclass(frozen=True)
class Note:
    """A note's contents. Each entry is a sentence or two of Markdown, and has no user's text."""

    target: str
    checked: str
    """Whether the format has been tried in its simulator, or only checked against samples."""
    use: str
    carried: Sequence[str]
    approximated: Sequence[str] = ()
    lost: Sequence[str] = ()

    def text(self, subject: Subject, notices: Sequence[str] = ()) -> str:
        sections = {
            "Origin": [*_origin(subject), *map(_escaped, notices)],
            "Use": [self.use],
            "Carried": self.carried,
            "Approximated": self.approximated or ["Nothing."],
            "Lost": [*self.lost, NEVER_CARRIED],
            "How the format was checked": [self.checked],
        }
        lines = [f"# {_literal(subject.name)} for {self.target}"]
        for heading, entries in sections.items():
            lines += ["", f"## {heading}", "", *(f"- {entry}" for entry in entries)]
        return "\n".join(lines) + "\n"


def _origin(subject: Subject) -> list[str]:
    origin = subject.origin
    lines = [f"vehid's {subject.vehicle.name} model."]
    for key, label in (
        ("campaign", "Campaign"),
        ("mlflow_run_id", "MLflow run"),
        ("held_out_verdict", "Held-out verdict"),
    ):
        lines.append(f"{label}: {_literal(origin[key]) if origin.get(key) else 'not recorded'}")
    if str(origin.get("synthetic")).lower() == "true":
        lines.append("Calibrated on synthetic data: this is no real car.")
    sizes = subject.parameters.only(parameter.name for parameter in BASICS).estimates
    typical = [n for n, e in sizes.items() if e.is_prior or e.status == "unidentified"]
    if typical:
        names = ", ".join(f"`{name}`" for name in typical)
        lines.append(f"Neither stated nor identified, so typical of a car of its size: {names}.")
    return [*lines, *caveats(subject.parameters)]


def _escaped(text: str) -> str:
    """The text with its Markdown escaped, since a notice may quote the car's file."""
    return re.sub(r"[\\`*\[\]<>]", r"\\\g<0>", " ".join(text.split()))


def _literal(text: object) -> str:
    """A code span, in which Markdown takes nothing for a link or a tag."""
    line = one_line(text)
    longest = max(map(len, re.findall("`+", line)), default=0)
    fence, gap = "`" * (longest + 1), " " if longest else ""
    return f"{fence}{gap}{line}{gap}{fence}"
