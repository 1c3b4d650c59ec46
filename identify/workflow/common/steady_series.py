"""A campaign's steady runs, taken together as one test."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from identify.campaign.run import Campaign, Run
from identify.model.parameter_set import Estimate
from identify.procedures.standard.handling.steady.readings import informative
from identify.procedures.standard.handling.steady.turns import SettledRun, Turns, runs_of
from identify.procedures.standard.handling.steady_circle import TEST, SteadyCircleSettings
from identify.procedures.standard.metrics import Bounded, Facts, Metrics, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.report.pages.standard_test import Measured
from identify.signals import joining
from identify.signals.log import Log
from identify.words.phrase import joined, phrase

STEADY_CIRCLE = TEST.name
DIMENSIONS = ("steering_ratio", "wheelbase", "cg_to_front_axle")
"""The facts that the gradients read."""


class SteadySeries(NamedTuple):
    measured: Measured
    runs: tuple[str, ...]
    """The names of the runs that it stands for."""
    used: tuple[str, ...]
    """Those of them that the metrics come from."""


def steady_series(
    logs: Mapping[str, Log], alone: Sequence[Measured], campaign: Campaign, facts: Facts
) -> SteadySeries:
    """The test that the steady `logs` make up, given what each run gives `alone`.

    A payload makes another car, so only the runs that carry the commonest load belong to it.
    """
    loads = {run.name: _payloads(run) for run in campaign.runs if run.name in logs}
    commonest = max(loads.values(), key=list(loads.values()).count)
    names = tuple(name for name in logs if loads[name] == commonest)
    members = [measured for measured in alone if measured.name in names]
    settings, log = members[0].settings, joining.joined([logs[name] for name in names])
    metrics = _measured_within_bounds(log, facts, campaign.vehicle.estimates, settings)
    listed = _by_use({name: logs[name] for name in names}, facts, settings)
    used = tuple(listed["series"])
    if len(members) == 1:
        notes = tuple(dict.fromkeys([*members[0].notes, *metrics.notes]))
        return SteadySeries(replace(members[0], metrics=metrics, notes=notes), names, used)
    listed["other_load"] = [name for name in logs if name not in names]
    on_runs = [phrase(f"evaluation.{key}", runs=joined(own)) for key, own in listed.items() if own]
    on_logs = list(_notes_on_logs([own for own in members if own.name in used]))
    paragraphs = (on_runs, metrics.notes, on_logs)
    notes = tuple(joined(sentences, "sentences") for sentences in paragraphs if sentences)
    title = phrase("metrics.steady_runs_together")
    return SteadySeries(Measured(title, metrics, settings, notes=notes), names, used)


def _measured_within_bounds(
    log: Log, facts: Facts, stated: Mapping[str, Estimate], settings: SteadyCircleSettings
) -> Metrics:
    """The metrics. A gradient that needs a dimension which is `stated` only with bounds takes the
    stated value, and an interval that holds for any value within the bounds."""
    known = TEST.measure(log, facts, settings)
    bounded = {n: stated[n] for n in DIMENSIONS if n in stated and getattr(facts, n) is None}
    lacking = [key for key in known.reasons if key.endswith(("gradient", "compliance"))]
    if not (bounded and lacking):
        return known

    def given(values: Iterable[float]) -> Facts:
        return facts.or_else(Facts.of(dict(zip(bounded, values, strict=True))))

    nominal = TEST.measure(log, given(own.value for own in bounded.values()), settings)
    corners = product(*(own.bounds for own in bounded.values()))
    extremes = [TEST.only(lacking).measure(log, given(corner), settings) for corner in corners]
    values, intervals, reasons = dict(known.values), dict(known.intervals), dict(known.reasons)
    for key in lacking:
        ends = [own.intervals[key] for own in (nominal, *extremes) if key in own.intervals]
        if (value := nominal.values[key]) is None:
            reasons[key] = nominal.reasons[key]
        elif len(ends) > len(extremes):
            with suppress(UnreachedError):
                informative(Bounded(value, float(np.ptp(ends)) / 2))
                values[key], intervals[key] = value, (float(np.min(ends)), float(np.max(ends)))
                del reasons[key]
    if len(reasons) == len(known.reasons):
        return replace(known, reasons=reasons)
    notes = (*known.notes, phrase("evaluation.within_bounds", names=joined(bounded)))
    charts = tuple({chart.title: chart for chart in (*nominal.charts, *known.charts)}.values())
    return replace(
        known, values=values, intervals=intervals, reasons=reasons, charts=charts, notes=notes
    )


def _by_use(
    logs: Mapping[str, Log], facts: Facts, settings: SteadyCircleSettings
) -> dict[str, list[str]]:
    """The names of the runs that the test uses, and of the others by the reason why it does not."""
    parts: dict[str, Sequence[SettledRun]] = {}
    for name, log in logs.items():
        with suppress(UnreachedError):
            parts[name] = runs_of(Motion(log, facts))
    try:
        turns = Turns([*chain(*parts.values())], settings.linear_from, settings.linear_to)
    except UnreachedError:
        return {"series": [], "unsettled": list(logs)}
    used = [name for name, own in parts.items() if any(run in turns.runs for run in own)]
    other = [n for n, own in parts.items() if all(run.has_gyro != turns.has_gyro for run in own)]
    unsettled = [name for name in logs if name not in (*used, *other)]
    return {"series": used, "unsettled": unsettled, "other_sensor": other}


def _payloads(run: Run) -> dict[str, object]:
    return {
        n: np.asarray(x).tolist() for n, x in run.conditions.items() if n.startswith("payload_")
    }


def _notes_on_logs(runs: Sequence[Measured]) -> Iterator[str]:
    """Each note on a run's log once, with the runs that it applies to unless those are all."""
    names: dict[str, list[str]] = {}
    for measured in runs:
        for note in measured.notes:
            if note not in measured.metrics.notes:
                names.setdefault(note, []).append(measured.name)
    for note, own in names.items():
        is_all = len(own) == len(runs)
        yield note if is_all else phrase("evaluation.in_runs", runs=joined(own), note=note)
