"""The definition of a standard test: how it is driven, and what is read from its log."""

import math
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from identify.procedures.simulate.track import Track
from identify.procedures.standard.metrics import (
    Bounded,
    Chart,
    Facts,
    Metric,
    Metrics,
    MissingChannelError,
    UnreachedError,
)
from identify.procedures.standard.motion import Motion
from identify.signals.log import Log
from identify.words.phrase import phrase

S = TypeVar("S")
A = TypeVar("A")


@dataclass(frozen=True)
class StandardTest(Generic[S, A]):
    """Its title and its metrics' labels are in `words/LANGUAGE/notes/metrics.yaml`, under the keys
    `NAME.title` and `NAME.KEY`."""

    name: str
    modelled_on: str
    settings: type[S]
    """A frozen dataclass with a default for every field, mirrored by `conf/test/NAME.yaml`."""
    drive: Callable[[Track, S], Log]
    analyse: Callable[[Motion, S], A]
    """Builds the analysis that the metrics and charts read. It should work lazily, so that a
    missing channel affects only the metrics that need it."""
    metrics: tuple[Metric[A], ...]
    charts: tuple[Callable[[A], Chart], ...]
    adapted: Callable[[Metric[A], A], Metric[A]] | None = None
    """Adjusts a metric whose unit or limits depend on what the log holds."""
    facts: Callable[[Track], Facts] = lambda track: Facts.of(track.values)
    """The vehicle data that the metrics need, taken from a simulated car."""
    one_event: bool = False
    """The metrics depend on one short event, which a gap in the log may hide."""
    notes: Callable[[A], Iterable[str]] | None = None
    """Says how the analysis read a log."""

    def __post_init__(self) -> None:
        labelled = (replace(m, label=phrase(f"metrics.{self.name}.{m.key}")) for m in self.metrics)
        object.__setattr__(self, "metrics", tuple(labelled))

    @property
    def title(self) -> str:
        return phrase(f"metrics.{self.name}.title")

    def only(self, keys: Collection[str]) -> "StandardTest[S, A]":
        """The same test with only these metrics and no charts, which is faster."""
        metrics = tuple(metric for metric in self.metrics if metric.key in keys)
        return replace(self, metrics=metrics, charts=(), notes=None)

    def channels_read(self, log: Log, facts: Facts, settings: S) -> set[str]:
        """The channels that the metrics read, including the one that each finds missing."""
        motion, missing = Motion(log, facts), set()
        for metric in self.metrics:
            with suppress(UnreachedError):
                try:
                    metric.find(self.analyse(motion, settings))
                except MissingChannelError as error:
                    missing.add(error.channel)
        return motion.channels_read | missing

    def measure(self, log: Log, facts: Facts, settings: S) -> Metrics:
        definitions = {metric.key: metric for metric in self.metrics}
        values: dict[str, float | None] = dict.fromkeys(definitions)
        try:
            analysis = self.analyse(Motion(log, facts, self.one_event), settings)
        except UnreachedError as reason:
            return Metrics(self.name, values, dict.fromkeys(values, str(reason)), definitions)
        reasons, intervals = {}, {}
        for metric in self.metrics:
            try:
                found = metric.find(analysis)
                value, margin = found if isinstance(found, Bounded) else (found, math.nan)
                values[metric.key] = value = _finite(value)
                if math.isfinite(margin):
                    intervals[metric.key] = (value - float(margin), value + float(margin))
            except UnreachedError as reason:
                reasons[metric.key] = str(reason)
        charts = tuple(self._charts(analysis))
        if self.adapted:
            definitions = {key: self.adapted(m, analysis) for key, m in definitions.items()}
        limits = {key: m.limits(settings) for key, m in definitions.items() if m.limits}
        notes = tuple(self.notes(analysis)) if self.notes else ()
        return Metrics(self.name, values, reasons, definitions, charts, limits, intervals, notes)

    def _charts(self, analysis: A) -> Iterable[Chart]:
        for chart in self.charts:
            with suppress(UnreachedError):
                yield chart(analysis)


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise UnreachedError(phrase("reasons.not_finite"))
    return float(value)
