"""A campaign's steady runs, taken together as one test."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from identify.campaign.run import Run
from identify.procedures.standard.handling.steady_circle import TEST
from identify.procedures.standard.metrics import Facts
from identify.report.pages.standard_test import Measured
from identify.signals import joining
from identify.signals.log import Log
from identify.words.phrase import joined, phrase

STEADY_CIRCLE = TEST.name


class SteadySeries(NamedTuple):
    measured: Measured
    runs: tuple[str, ...]
    """The names of the runs that it stands for."""


def steady_series(
    logs: Mapping[str, Log], alone: Sequence[Measured], runs: Sequence[Run], facts: Facts
) -> SteadySeries:
    """The test that the steady `logs` make up, given what each run gives `alone`.

    A payload makes another car, so only the runs that carry the commonest load belong to it.
    """
    loads = {run.name: _payloads(run) for run in runs if run.name in logs}
    commonest = max(loads.values(), key=list(loads.values()).count)
    names = tuple(name for name in logs if loads[name] == commonest)
    members = [measured for measured in alone if measured.name in names]
    if len(members) == 1:
        return SteadySeries(members[0], names)
    settings = members[0].settings
    metrics = TEST.measure(joining.joined([logs[name] for name in names]), facts, settings)
    used = [own for own in members if own.metrics.values["highest_ay"] is not None]
    listed = {
        "series": [own.name for own in used],
        "unsettled": [own.name for own in members if own.metrics.values["highest_ay"] is None],
        "other_load": [name for name in logs if name not in names],
    }
    on_runs = [phrase(f"evaluation.{key}", runs=joined(own)) for key, own in listed.items() if own]
    paragraphs = (on_runs, metrics.notes, list(_notes_on_logs(used)))
    notes = tuple(joined(sentences, "sentences") for sentences in paragraphs if sentences)
    title = phrase("metrics.steady_runs_together")
    return SteadySeries(Measured(title, metrics, settings, notes=notes), names)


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
