"""The variants of a what-if sweep, as one table and one plot for each test."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from identify.assess.prediction.intervals import Difference, resting_on
from identify.procedures.standard.catalogue import TESTS
from identify.procedures.standard.metrics import Metric
from identify.report.catalogue import ENGLISH, Words
from identify.report.display import CUSTOMARY, number
from identify.report.figure import Figure, Panel, Trace
from identify.report.page import write_page
from identify.report.pages.signals import speed_sentence
from identify.report.pages.what_if import as_options, difference_cells


@dataclass(frozen=True)
class SweptVariant:
    folder: str
    options: tuple[str, ...]
    """The options in which the job differs from the sweep's others."""
    summary: Mapping[str, Any]

    @property
    def title(self) -> str:
        return " ".join(option.removeprefix("change.") for option in self.options) or self.folder

    def difference(self, key: str) -> Difference:
        found = Difference(**self.summary["differences"][key])
        reason = resting_on(found.rests_on, found.value is None) if found.rests_on else found.reason
        return replace(found, reason=reason)

    def cells(self, metric: Metric[Any], say: Words = ENGLISH) -> dict[str, str]:
        """The metric as text, in display units."""
        factor, key = metric.display_factor, metric.key
        before, after = (self.summary[name][key] for name in ("baseline_metrics", "metrics"))
        return difference_cells(self.difference(key), before, factor, say) | {
            name: "" if value is None else number(round(value * factor, 6))
            for name, value in (("baseline", before), ("value", after))
        }

    def amount(self, option: str) -> tuple[float, str] | None:
        """The number that a `change.` option comes to, with its unit, if it comes to one."""
        name = option.removeprefix("change.").removesuffix(".mass")
        if name == "payload":
            return sum(payload["mass"] for payload in self.summary["payloads"]), "kg"
        changed = self.summary["changed_values"]
        entry = changed.get(name) or changed.get(name.replace("tyre.", "tyre_front."))
        if not entry or np.ndim(entry["value"]):
            return None
        unit, factor = CUSTOMARY.get(entry["unit"], (entry["unit"], 1.0))
        return entry["value"] * factor, unit


@dataclass(frozen=True)
class SweptTest:
    name: str
    variants: tuple[SweptVariant, ...]

    @property
    def title(self) -> str:
        return TESTS[self.name].title

    @property
    def metrics(self) -> list[Metric[Any]]:
        """The metrics that any of the cars has. One whose unit the log decided is shown in SI."""
        summaries = [variant.summary for variant in self.variants]
        values = [s[name] for s in summaries for name in ("baseline_metrics", "metrics")]
        return [
            metric if metric.unit == unit else replace(metric, display_unit=unit)
            for metric in TESTS[self.name].metrics
            for unit in [summaries[0]["units"][metric.key]]
            if any(own[metric.key] is not None for own in values)
        ]

    @property
    def has_one_baseline(self) -> bool:
        first = self.variants[0].summary["baseline_metrics"]
        return all(variant.summary["baseline_metrics"] == first for variant in self.variants)

    @property
    def notes(self) -> list[str]:
        """The notes that all variants share."""
        first, *others = (variant.summary["notes"] for variant in self.variants)
        return [note for note in first if all(note in notes for notes in others)]

    @property
    def options(self) -> Iterator[str]:
        """The changes that all variants share."""
        first, *others = (variant.summary["change"] for variant in self.variants)
        return as_options({n: x for n, x in first.items() if all(o.get(n) == x for o in others)})

    def speed(self, say: Words) -> str:
        ends = [end for variant in self.variants for end in variant.summary["speed_range"] or ()]
        return speed_sentence(ends and [min(ends), max(ends)], say)

    def figure(self, say: Words) -> Figure:
        """Each difference against the swept value, with a curve for each set of other options."""
        label, curves = self._curves(say)
        panels = []
        for metric in self.metrics:
            traces = [t for name, curve in curves.items() for t in _traces(metric, name, curve)]
            if traces:
                unit = f" [{metric.display_unit}]" if metric.display_unit else ""
                y_label, title = say("what_if.difference") + unit, say.text(metric.label)
                traces.sort(key=lambda trace: trace.role != "band")
                least = 1e-3 * _size(self.variants[0], metric)
                panels.append(Panel(label, y_label, tuple(traces), title=title, least_span=least))
        return Figure(tuple(panels), stacked=False)

    def _curves(self, say: Words) -> tuple[str, dict[str, list[tuple[float, SweptVariant]]]]:
        """The x axis's label, and each curve's variants by x. Without a swept number, x counts."""
        for swept in (option.partition("=")[0] for option in self.variants[0].options):
            amounts = [variant.amount(swept) for variant in self.variants]
            if len(known := [amount for amount in amounts if amount]) == len(amounts):
                curves: dict[str, list[tuple[float, SweptVariant]]] = {}
                for (x, _), variant in zip(known, self.variants, strict=True):
                    rest = " ".join(o for o in variant.options if not o.startswith(f"{swept}="))
                    curves.setdefault(rest or say("what_if.changed"), []).append((x, variant))
                unit = f" [{known[0][1]}]" if known[0][1] else ""
                return swept.removeprefix("change.") + unit, curves
        numbered = enumerate(self.variants, start=1)
        return say("what_if.variant"), {v.title: [(float(x), v)] for x, v in numbered}


def swept_tests(variants: Sequence[SweptVariant]) -> list[SweptTest]:
    names = dict.fromkeys(variant.summary["test"] for variant in variants)
    return [SweptTest(n, tuple(v for v in variants if v.summary["test"] == n)) for n in names]


def write_sweep_page(
    tests: Sequence[SweptTest], failures: Sequence[str], path: Path, language: str
) -> None:
    figures = {test.name: test.figure(Words(language)) for test in tests}
    figures = {name: figure for name, figure in figures.items() if figure.panels}
    write_page("what_if_sweep.html", path, figures, language, tests=tests, failures=failures)


def _traces(
    metric: Metric[Any], name: str, curve: list[tuple[float, SweptVariant]]
) -> Iterator[Trace]:
    """The differences as a line with dots, and their intervals as a band or a single bar."""
    found = [(x, variant.difference(metric.key)) for x, variant in curve]
    rows = [
        (x, d.value, *(d.interval95 or (d.value, d.value))) for x, d in found if d.value is not None
    ]
    if not rows:
        return
    x, *columns = np.array(sorted(rows)).T
    value, low, high = (column * metric.display_factor for column in columns)
    if len(x) == 1:
        yield Trace("predicted", np.repeat(x, 2), np.concatenate([low, high]), label=name)
    else:
        yield from [Trace.band(x, low, high)] if np.any(high > low) else []
        yield Trace("predicted", x, value, label=name)
    # This role has the larger dots.
    yield Trace("measured", x, value, dots=True, label=name)


def _size(variant: SweptVariant, metric: Metric[Any]) -> float:
    return abs(variant.summary["baseline_metrics"][metric.key] or 0.0) * metric.display_factor
