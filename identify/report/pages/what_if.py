"""A changed car beside its baseline: the part of a test's summary and page that compares them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np

from identify.assess.prediction.intervals import Difference
from identify.campaign.schema import PayloadSpec
from identify.model.parameter_set import Estimate
from identify.procedures.standard.metrics import Metrics
from identify.report.catalogue import Words
from identify.report.display import number
from identify.signals.log import Log

DIGITS = 4
"""A difference is rounded to the last of this many significant digits of the baseline."""


class ChangedValue(NamedTuple):
    before: Estimate
    after: Estimate
    is_given: bool
    """Whether the user named it. Otherwise it follows from a change that they did name."""


@dataclass(frozen=True)
class WhatIf:
    written: Mapping[str, Any]
    """The changes as they were given."""
    payloads: tuple[PayloadSpec, ...]
    changed: tuple[ChangedValue, ...]
    baseline: Metrics
    baseline_log: Log
    differences: Mapping[str, Difference]

    @property
    def options(self) -> Iterator[str]:
        """The changes as a command line has them."""
        return as_options(self.written)

    def cells(self, key: str, say: Words) -> dict[str, str]:
        """A metric's difference as text, in display units."""
        factor = self.baseline.definitions[key].display_factor
        return difference_cells(self.differences[key], self.baseline.values[key], factor, say)

    def summary(self) -> dict[str, Any]:
        changed = {
            before.parameter.name: {
                "baseline": _plain(before.value),
                "value": _plain(after.value),
                "unit": before.parameter.unit,
            }
            for before, after, _ in self.changed
        }
        return {
            "change": _plain(self.written),
            "payloads": [payload.model_dump() for payload in self.payloads],
            "changed_values": changed,
            "baseline_metrics": self.baseline.values,
            "baseline_metric_intervals": self.baseline.intervals,
            "baseline_reasons": self.baseline.reasons,
            "baseline_passed": self.baseline.passed,
            "differences": {key: asdict(found) for key, found in self.differences.items()},
        }


def as_options(changes: Mapping[str, Any]) -> Iterator[str]:
    for name, value in changes.items():
        yield f"change.{name}={_plain(value)}".replace("'", "")


def difference_cells(
    difference: Difference, baseline: float | None, factor: float, say: Words
) -> dict[str, str]:
    """The texts `difference`, `difference_interval` and `difference_remark`."""
    size = abs((baseline or 0.0) * factor) or 1.0
    decimals = DIGITS - 1 - math.floor(math.log10(size))

    def signed(value: float) -> str:
        shown = round(value * factor, decimals) + 0.0
        return f"+{number(shown, 3)}" if shown > 0 else number(shown, 3)

    remarks = [difference.reason] if difference.reason else []
    if ends := difference.prior_range95:
        remarks.append(say("what_if.prior_range", low=signed(ends[0]), high=signed(ends[1])))
    return {
        "difference": "" if difference.value is None else signed(difference.value),
        "difference_interval": " … ".join(map(signed, difference.interval95 or ())),
        "difference_remark": say.paragraph(remarks),
    }


def _plain(value: Any) -> Any:
    """The value in the types that JSON has."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, int | float) else str(value)
