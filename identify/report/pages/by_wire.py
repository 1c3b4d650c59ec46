"""The by-wire table as text, and as a summary."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from identify.procedures.standard.by_wire.programme import NAME, ByWireSettings
from identify.procedures.standard.by_wire.sorting import ByWireTrial
from identify.procedures.standard.by_wire.table import ByWireRow, ByWireTable
from identify.procedures.standard.metrics import display_factor, si_unit
from identify.report.catalogue import ENGLISH, Words
from identify.report.display import percent

MAX_LISTED = 8
COLUMNS = ("case", "metric", "runs", "mean", "deviation", "ratio", "limit")


@dataclass(frozen=True)
class WireTable:
    trials: Mapping[str, Sequence[ByWireTrial]]
    """The trials in each run."""
    unread: Mapping[str, str]
    """The reason for each run that holds no case."""
    settings: ByWireSettings

    @cached_property
    def table(self) -> ByWireTable:
        return ByWireTable.of(
            [trial for own in self.trials.values() for trial in own], self.settings
        )

    def statement(self, say: Words = ENGLISH) -> str:
        verdicts = [row.verdict for row in self.table.rows if row.verdict]
        verdict = say.otherwise(f"common.{self.table.verdict}", say("wire.incomplete"))
        counts = {"passed": verdicts.count("pass"), "count": len(verdicts)}
        return say("wire.statement", verdict=verdict.capitalize(), **counts)

    def headings(self, say: Words = ENGLISH) -> list[str]:
        return [*(say(f"wire.{column}") for column in COLUMNS), ""]

    def lines(self, say: Words = ENGLISH) -> Iterator[tuple[str, ...]]:
        """The rows of cells under `headings`. A case is named on its first row only."""
        named = None
        for row in self.table.rows:
            factor, unit = display_factor(row.display_unit), row.display_unit
            factor, unit = (1e3, "ms") if unit == "s" else (factor, unit)
            decimals = {"ms": 0, "m/s²": 2}.get(unit, 1)
            yield (
                say.text(row.case) if row.case != named else "",
                row.metric,
                str(len(row.values)),
                "-" if row.mean is None else f"{row.mean * factor:.{decimals}f} {unit}",
                "-" if row.std is None else f"{row.std * factor:.{decimals + 1}f}",
                "-" if row.ratio is None else percent(row.ratio),
                _limit(row, factor),
                row.verdict or "",
            )
            named = row.case

    def remarks(self, say: Words = ENGLISH) -> Iterator[str]:
        for case, why in dict.fromkeys((r.case, r.reason) for r in self.table.rows if r.reason):
            yield say("wire.reason", case=say.text(case), reason=say.text(why))
        for run, why in self.unread.items():
            yield say("wire.unread", run=run, reason=say.text(why))
        if lacking := self.table.lacking:
            cases = [say.text(case) for case in lacking[:MAX_LISTED]]
            if more := len(lacking) - len(cases):
                cases.append(say("wire.more", count=more))
            listed = say.listed(cases, "semicolon")
            yield say("wire.lacking", count=2 * self.settings.repeats, cases=listed)

    def summary(self) -> dict[str, Any]:
        worst: dict[str, float] = {}
        for row in self.table.rows:
            if row.verdict and row.mean is not None and row.display_unit != "N m":
                pick = min if row.metric.startswith("capable") else max
                worst[row.metric] = pick(worst.get(row.metric, row.mean), row.mean, key=abs)
        return {
            "test": NAME,
            "settings": asdict(self.settings),
            "verdict": self.table.verdict,
            "metrics": worst,
            "table": [_row(row) for row in self.table.rows],
            "lacking": self.table.lacking,
            "unread": dict(self.unread),
        }

    def runs(self) -> dict[str, Any]:
        """Each run's own metrics. A run with several shifts gives those of the last."""
        last = {name: own[-1] for name, own in self.trials.items()}
        return {
            name: {"case": str(case), "metrics": metrics.values, "reasons": metrics.reasons}
            for name, (case, metrics, _) in last.items()
        }


def _limit(row: ByWireRow, factor: float) -> str:
    low, high = (limit * factor for limit in row.limits)
    if math.isfinite(low):
        return f"±{high:.3g}" if math.isfinite(high) else f">= {low:.3g}"
    return f"<= {high:.3g}" if math.isfinite(high) else ""


def _row(row: ByWireRow) -> dict[str, Any]:
    return {
        "case": row.case,
        "metric": row.metric,
        "unit": si_unit(row.display_unit),
        "values": row.values,
        "mean": row.mean,
        "standard_deviation": row.std,
        "ratio": row.ratio,
        "limits": [limit if math.isfinite(limit) else None for limit in row.limits],
        "verdict": row.verdict,
        "reason": row.reason or None,
    }
