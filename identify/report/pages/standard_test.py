"""The result of `simulate` and `evaluate`: its summary, and its page of metrics and charts."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from identify.campaign.channels import CHANNELS
from identify.dotted import leaves
from identify.procedures.standard.catalogue import TESTS
from identify.procedures.standard.metrics import Axis, Chart, Metrics, Series, display_factor
from identify.report.catalogue import ENGLISH, Words
from identify.report.display import number
from identify.report.figure import Figure, Panel, Role, Trace
from identify.report.page import write_page
from identify.report.pages.by_wire import WireTable
from identify.words.phrase import phrase, translated

TOGETHER = phrase("metrics.coast_downs_together")
MAX_LABEL_LINE = 14
"""A longer axis label of a time history is broken into two lines."""


@dataclass(frozen=True)
class Measured:
    """One log's metrics."""

    name: str
    metrics: Metrics
    settings: Any
    front_steer: Metrics | None = None
    """The metrics of the same car and test without rear steer."""
    notes: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return TESTS[self.metrics.test].title

    def heading(self, say: Words) -> str:
        """The name in the report's language. A name that the user gave is never translated."""
        return translated(self.name, say.language)

    def rows(self, say: Words = ENGLISH) -> Iterator[dict[str, Any]]:
        """Each metric as text, in display units."""
        passed = self.metrics.passed
        for key, metric in self.metrics.definitions.items():
            verdict = {True: "pass", False: "fail", None: ""}[passed.get(key)]
            remark = say.text(self.metrics.reasons.get(key, "")) or self._limits(key, say)
            if verdict:
                remark = say("tests.judged", verdict=say(f"common.{verdict}"), remark=remark)
            yield {
                "key": key,
                "label": say.text(metric.label),
                "unit": metric.display_unit,
                "value": _shown(self.metrics, key),
                "interval": _shown_interval(self.metrics, key),
                "front_steer": _shown(self.front_steer, key) if self.front_steer else None,
                "verdict": verdict,
                "remark": remark,
            }

    def _limits(self, key: str, say: Words) -> str:
        factor = self.metrics.definitions[key].display_factor
        ends = zip(("at_least", "at_most"), self.metrics.limits.get(key, ()), strict=False)
        limits = (
            say(f"tests.{side}", limit=number(limit * factor))
            for side, limit in ends
            if math.isfinite(limit)
        )
        return say.listed(limits, "comma")

    def summary(self) -> dict[str, Any]:
        front = {"front_steer": _summary(self.front_steer)} if self.front_steer else {}
        stated = {"test": self.metrics.test, "settings": asdict(self.settings)}
        units = {key: metric.unit for key, metric in self.metrics.definitions.items()}
        return {**stated, **_summary(self.metrics), "units": units, **front, "notes": self.notes}


@dataclass(frozen=True)
class TestResult:
    __test__ = False  # For pytest, which would collect it by its name.

    source: str
    """What was driven or read, in a few words."""
    results: tuple[Measured, ...]
    folder: Path | None = None
    """None for a test that was driven in memory."""
    notes: tuple[str, ...] = ()
    table: WireTable | None = None
    """The by-wire test's table, which makes one result from many runs."""
    standing: tuple[str, ...] = ()
    """Warnings that the simulated car is not validated."""


def write_test_page(result: TestResult, path: Path, language: str = "en") -> None:
    figures = {
        f"{index}/{kind}": figure
        for index, measured in enumerate(result.results)
        for kind, figure in figures_of_test(measured, Words(language)).items()
        if figure.panels
    }
    content = {"result": result, "tests": TESTS, "flat": _flat}
    write_page("standard_test.html", path, figures, language, **content)


def _summary(metrics: Metrics) -> dict[str, Any]:
    return {
        "metrics": metrics.values,
        "metric_intervals": metrics.intervals,
        "reasons": metrics.reasons,
        "passed": metrics.passed,
    }


def _shown(metrics: Metrics, key: str) -> str:
    value = metrics.values[key]
    return (
        "" if value is None else number(round(value * metrics.definitions[key].display_factor, 6))
    )


def _shown_interval(metrics: Metrics, key: str) -> str:
    factor = metrics.definitions[key].display_factor
    return " … ".join(number(round(end * factor, 6), 3) for end in metrics.intervals.get(key, ()))


def _flat(settings: Any) -> Iterator[tuple[str, object]]:
    for key, value in leaves(settings if isinstance(settings, Mapping) else asdict(settings)):
        if value is not None and value != ():
            yield key, number(value) if isinstance(value, float) else value


def figures_of_test(measured: Measured, say: Words) -> dict[str, Figure]:
    """A course across the whole page, the test's own diagrams in a grid, then time histories."""
    others = {c.title: c for c in measured.front_steer.charts} if measured.front_steer else {}
    panels: dict[str, list[Panel]] = {"course": [], "diagrams": [], "histories": []}
    for chart in measured.metrics.charts:
        kind = {"time": "histories", "x": "course"}.get(chart.x.label, "diagrams")
        panels[kind].append(_panel(chart, others.get(chart.title), kind != "histories", say))
    return {kind: Figure(tuple(own), stacked=kind == "histories") for kind, own in panels.items()}


def _panel(chart: Chart, front_steer: Chart | None, titled: bool, say: Words) -> Panel:
    def trace(series: Series, role: Role, label: str | None) -> Trace:
        x = series.x * display_factor(chart.x.display_unit)
        y = series.y * display_factor(chart.y.display_unit)
        return Trace(role, x, y, series.style in ("points", "marks"), label)

    def own(series: Series) -> Trace:
        if series.style in ("guide", "marks"):
            role: Role = "guide" if series.style == "guide" else "measured"
            return trace(series, role, say.text(series.label))
        label = say("tests.four_wheel_steer" if front_steer else "tests.log")
        return trace(series, "predicted", label)

    traces = [own(series) for series in chart.series]
    if front_steer:
        # It is drawn first, because it is the wider line and would hide the other.
        traces.insert(0, trace(front_steer.series[0], "measured", say("tests.front_steer")))
    labels = _label(chart.x, " ", say), _label(chart.y, " " if titled else "<br>", say)
    title = _text(chart.title, say) if titled else ""
    return Panel(*labels, tuple(traces), chart.x.logarithmic, title=title)


def _text(label: str, say: Words) -> str:
    return say.channel(label) if label in CHANNELS else say.text(label)


def _label(axis: Axis, gap: str, say: Words) -> str:
    label = _text(axis.label, say)
    label = label if len(label) <= MAX_LABEL_LINE else label.replace(" ", gap, 1)
    return f"{label}{gap}[{axis.display_unit}]" if axis.display_unit else label
