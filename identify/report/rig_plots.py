"""The charts of a rig run: a curve for each sweep, and a figure for each few curves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from identify.assess.scoring.run import RunAssessment
from identify.campaign.channels import CHANNELS
from identify.procedures.rigs.catalogue import RIG_PROCEDURES
from identify.procedures.rigs.common import row_times
from identify.report import display
from identify.report.catalogue import Words
from identify.report.figure import PALETTE, Figure, Panel, Trace
from identify.report.rig_sweeps import MIN_SPAN, RigSweep, sweeps_of

MAX_CURVES = len(PALETTE)
MIN_OTHER_ROWS = 0.2
"""The share of a run from which the rows outside its sweeps get a figure. Fewer are the moves from
one sweep to the next."""
SWEEP_STEPS = 12  # a swept channel spans more than this many of its typical steps
TYRE_SETTINGS = ("fz", "inclination")
"""The settings that every curve of a tyre is labelled with."""
COARSE_BELOW = 100
"""A smaller setting is given to two digits in its display unit, and a larger one to three."""


def rig_figures(assessed: RunAssessment, say: Words) -> list[Figure]:
    """The figures of a rig run. There are none if it moves no input that an engineer plots."""
    charts, sweeps = RigCharts(assessed, say), sweeps_of(assessed.run)
    figures = []
    for swept in dict.fromkeys(sweep.swept for sweep in sweeps):
        alike = [sweep for sweep in sweeps if sweep.swept == swept]
        figures += [charts.of_sweeps(family, alike) for family in _families(alike)]
    is_other = np.ones(len(row_times(assessed.run)), bool)
    for sweep in sweeps:
        is_other[sweep.rows] = False
    if is_other.mean() >= MIN_OTHER_ROWS:
        title = say("rig_plots.other_rows") if sweeps else ""
        figures.append(replace(charts.of_rows(np.flatnonzero(is_other)), title=title))
    figures = [figure for figure in figures if figure.panels]
    titles = _numbered([figure.title for figure in figures])
    return [replace(figure, title=title) for figure, title in zip(figures, titles, strict=True)]


def _families(sweeps: Sequence[RigSweep]) -> Iterator[list[RigSweep]]:
    """Sweeps of one input in groups that a chart can hold, parted by one setting after another."""
    varied = [name for name in sweeps[0].held if _varies(name, sweeps)]
    groups: dict[float, list[RigSweep]] = {}
    for sweep in (ordered := sorted(sweeps, key=lambda sweep: tuple(sweep.held.values()))):
        groups.setdefault(sweep.held[varied[0]] if varied else 0.0, []).append(sweep)
    if len(sweeps) > MAX_CURVES and len(varied) > 1 and len(groups) <= len(sweeps) / 2:
        for group in groups.values():
            yield from _families(group)
        return
    for part in np.array_split(np.arange(len(ordered)), -(-len(ordered) // MAX_CURVES)):
        yield [ordered[index] for index in part]


def _varies(name: str, sweeps: Sequence[RigSweep]) -> bool:
    return len({sweep.held[name] for sweep in sweeps}) > 1


def _numbered(names: list[str]) -> list[str]:
    """The names, with a number after each that is not the only one of its kind."""
    counts = Counter(names)
    return [
        f"{name} ({names[:index].count(name) + 1})" if counts[name] > 1 else name
        for index, name in enumerate(names)
    ]


@dataclass(frozen=True)
class RigCharts:
    assessed: RunAssessment
    say: Words

    def of_sweeps(self, family: Sequence[RigSweep], among: Sequence[RigSweep]) -> Figure:
        """A family of sweeps, with a title that tells it from the others `among` which it is."""
        swept = family[0].swept
        always = TYRE_SETTINGS if self.assessed.run.test == "tyre_rig" else ()
        named = [n for n in family[0].held if _varies(n, family) and n not in always]
        named = [*(name for name in always if name in family[0].held), *named]
        labels = _numbered([self._label(sweep, named, family) for sweep in family])
        curves = list(zip(family, labels, strict=True))
        panels = [
            self._panel(x, y, [trace for curve in curves for trace in self._curve(x, y, *curve)])
            for x, y in self._plots()
            # One force against the other is the friction ellipse of a sweep of the slip ratio.
            if x == swept or (swept, x) == ("slip_ratio", "fy")
        ]
        return Figure(tuple(panels), stacked=False, title=self._title(family, among))

    def of_rows(self, rows: np.ndarray) -> Figure:
        """Rows as they were measured and predicted, against each input that they move."""
        is_whole = len(rows) == len(row_times(self.assessed.run))
        # Lines would join points that have nothing to do with each other.
        dots = not is_whole or self.assessed.run.test == "tyre_rig"
        panels = [
            self._panel(x, y, self._traces(x, y, rows, dots=dots))
            for x, y in self._plots()
            if self._is_moved(x, rows)
        ]
        return Figure(tuple(panels), stacked=False)

    def _plots(self) -> list[tuple[str, str]]:
        run, scores, predicted = self.assessed.run, self.assessed.scores, self.assessed.predicted
        plots = RIG_PROCEDURES[run.test].plots
        return [(x, y) for x, y in plots if y in scores and x in predicted and x in run.log]

    def _is_moved(self, channel: str, rows: np.ndarray) -> bool:
        """The noise of a held channel spans only a few of its steps."""
        values = self.assessed.run.log[channel].at(row_times(self.assessed.run))[rows]
        values = values[np.isfinite(values)]
        return len(values) > 1 and np.ptp(values) > SWEEP_STEPS * np.median(np.abs(np.diff(values)))

    def _panel(self, x: str, y: str, traces: Sequence[Trace]) -> Panel:
        labels = (display.axis_label(channel, say=self.say) for channel in (x, y))
        # All dots come first, so that none hides a line.
        ordered = sorted(traces, key=lambda trace: trace.role != "measured")
        return Panel(next(labels), next(labels), tuple(ordered))

    def _curve(self, x: str, y: str, sweep: RigSweep, label: str) -> list[Trace]:
        position = self.assessed.run.log[sweep.swept].at(row_times(self.assessed.run))[sweep.rows]
        # A table jumps back to start each direction from rest. A rig's loop keeps its order.
        jumps = np.abs(np.diff(position)).max() > MIN_SPAN * np.ptp(position)
        return self._traces(x, y, sweep.rows[np.argsort(position)] if jumps else sweep.rows, label)

    def _traces(
        self, x: str, y: str, rows: np.ndarray, label: str = "", dots: bool = False
    ) -> list[Trace]:
        time = row_times(self.assessed.run)
        measured, predicted = (
            [log[name].at(time)[rows] * CHANNELS[name].display_factor for name in (x, y)]
            for log in (self.assessed.run.log, self.assessed.predicted)
        )
        return [
            Trace("measured", measured[0], measured[1], True, label or None),
            Trace("predicted", predicted[0], predicted[1], dots, label or None),
        ]

    def _title(self, family: Sequence[RigSweep], among: Sequence[RigSweep]) -> str:
        first, last = family[0], family[-1]
        varied = [name for name in _settings(family) if _varies(name, family)]
        shared = [n for n in _settings(among) if n not in varied]
        parts = [self.say(f"rig_plots.{first.swept}_sweep")]
        notable = (
            n for n in shared if _varies(n, among) or (first.held[n] and n not in TYRE_SETTINGS)
        )
        parts += [self._setting(first, name) for name in notable]
        if varied and len(among) > len(family) and not any(_varies(n, among) for n in shared):
            span = self.say(
                "common.range", low=_level(first, varied[0]), high=_level(last, varied[0])
            )
            parts.append(self.say(f"rig_plots.{varied[0]}", level=span))
        return self.say.listed(parts, "comma")

    def _label(self, sweep: RigSweep, named: list[str], family: Sequence[RigSweep]) -> str:
        parts = [self._setting(sweep, name) for name in named if name in _settings(family)]
        if sweep.opposite is not None and f"opposite_{sweep.swept}" in self.assessed.run.log:
            motion = {1: "alike", -1: "opposed", 0: "alone"}[sweep.opposite]
            parts.insert(0, self.say(f"rig_plots.{sweep.swept}_{motion}"))
        return self.say.listed(parts, "comma")

    def _setting(self, sweep: RigSweep, name: str) -> str:
        return self.say(f"rig_plots.{name}", level=_level(sweep, name))


def _settings(sweeps: Sequence[RigSweep]) -> list[str]:
    """The held inputs. The other wheel's is left out if it is always the same as this wheel's."""
    held = sweeps[0].held

    def repeats(name: str, own: str) -> bool:
        return (
            own != name and own in held and all(_level(s, own) == _level(s, name) for s in sweeps)
        )

    return [name for name in held if not repeats(name, name.removeprefix("opposite_"))]


def _level(sweep: RigSweep, name: str) -> str:
    is_small = abs(sweep.held[name] * CHANNELS[name].display_factor) < COARSE_BELOW
    return display.in_channel_units(sweep.held[name], name, 2 if is_small else 3)
