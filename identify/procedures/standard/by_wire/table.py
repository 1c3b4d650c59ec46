"""The by-wire table: each metric of each case over its repeats, with a verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from identify.procedures.standard.by_wire.programme import ByWireSettings, Case, cases
from identify.procedures.standard.by_wire.sorting import ByWireTrial

UNLIMITED = (-np.inf, np.inf)


@dataclass(frozen=True)
class ByWireRow:
    case: str
    metric: str
    display_unit: str
    values: tuple[float, ...]
    """One value for each run that gave one."""
    limits: tuple[float, float] = UNLIMITED
    reason: str = ""
    """The reason why a run gave no value."""

    @property
    def mean(self) -> float | None:
        return float(np.mean(self.values)) if self.values else None

    @property
    def std(self) -> float | None:
        return float(np.std(self.values, ddof=1)) if len(self.values) > 1 else None

    @property
    def ratio(self) -> float | None:
        """The coefficient of variation: the standard deviation over the mean."""
        return self.std / abs(self.mean) if self.mean and self.std is not None else None

    @property
    def verdict(self) -> str | None:
        """The verdict on the mean. One run without a response fails the row."""
        if self.limits == UNLIMITED:
            return None
        low, high = self.limits
        passed = not self.reason and self.mean is not None and low <= self.mean <= high
        return "pass" if passed else "fail"


@dataclass(frozen=True)
class ByWireTable:
    rows: tuple[ByWireRow, ...]
    lacking: tuple[str, ...]
    """The programme's cases that were run too few times, or not at all."""

    @classmethod
    def of(cls, trials: Sequence[ByWireTrial], settings: ByWireSettings) -> "ByWireTable":
        wanted = cases(settings)
        found: dict[Case, list[ByWireTrial]] = {case: [] for case in wanted}
        for trial in trials:
            found.setdefault(trial.case, []).append(trial)
        order = list(dict.fromkeys(case.test for case in found))
        listed = sorted(found, key=lambda case: order.index(case.test))
        rows = [row for case in listed if found[case] for row in _rows(case, found[case])]
        lacking = (str(case) for case in wanted if _runs(case, found) < 2 * settings.repeats)
        return cls((*rows, *_capabilities(trials, settings)), tuple(lacking))

    @property
    def verdict(self) -> str:
        if any(row.verdict == "fail" for row in self.rows):
            return "fail"
        return "incomplete" if self.lacking else "pass"


def _runs(case: Case, found: dict[Case, list[ByWireTrial]]) -> int:
    """The number of runs. A logged torque has no known acceleration, so any size counts."""
    alike = case._replace(level=0.0, in_torque=True)
    logged = [len(runs) for other, runs in found.items() if other._replace(level=0.0) == alike]
    return max([len(found[case]), *logged])


def _rows(case: Case, trials: Sequence[ByWireTrial]) -> Iterator[ByWireRow]:
    first = trials[0].metrics
    for key, metric in first.definitions.items():
        values = (trial.metrics.values[key] for trial in trials)
        reasons = (trial.metrics.reasons.get(key) for trial in trials)
        yield ByWireRow(
            str(case),
            key,
            metric.display_unit,
            tuple(value for value in values if value is not None),
            first.limits.get(key, UNLIMITED),
            next(filter(None, reasons), ""),
        )


def _capabilities(trials: Sequence[ByWireTrial], settings: ByWireSettings) -> Iterator[ByWireRow]:
    """The rows on what the car reached in the hardest case of each kind."""
    executed = settings.execution_level
    for test, quantity, unit, least in (
        ("launch", "speed", "km/h", lambda _: settings.launch_speed),
        ("forward", "acceleration", "m/s²", lambda case: executed * case.level),
        ("reverse", "acceleration", "m/s²", lambda case: executed * case.level),
    ):
        own = [case for case in cases(settings) if case.test == test]
        hardest = max(own, key=lambda case: (case.grade, case.level), default=None)
        runs = [t.reached for t in trials if t.case == hardest and quantity in t.reached]
        if hardest and runs:
            values = tuple(reached[quantity] for reached in runs)
            yield ByWireRow(
                str(hardest), f"capable_{quantity}", unit, values, (least(hardest), np.inf)
            )
