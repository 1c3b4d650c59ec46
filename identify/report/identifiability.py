"""The identifiability results and the cross-validation, as sentences and for `summary.json`."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np

from identify.assess.identifiability.correlated_pairs import CorrelatedPair
from identify.assess.identifiability.envelope import DISPLAY_UNITS, Envelope
from identify.assess.identifiability.handling_metrics import EXPECTED, HandlingMetric
from identify.assess.result import Identifiability
from identify.estimate.selection.result import Selection
from identify.report import display
from identify.report.catalogue import ENGLISH, Words
from identify.report.figure import Figure, Panel, Trace
from identify.report.outcome import Outcome

MAX_PAIRS = 12


def pair_sentence(pair: CorrelatedPair, say: Words = ENGLISH) -> str:
    first, second = (_in_words(name, say) for name in (pair.first, pair.second))
    cause = say(f"identifiability.{pair.cause}")
    sentence = say("identifiability.correlated_pair", first=first, second=second, cause=cause)
    return sentence[0].upper() + sentence[1:]


def cautions(found: Identifiability, say: Words = ENGLISH) -> Iterator[str]:
    """The warnings that a reader should see before using any figure."""
    for run, excesses in found.extrapolation.items():
        yield from (say("identifiability.excess", run=run, **excess.shown()) for excess in excesses)
    for key, names in (("at_bounds", found.at_bounds), ("outside_prior", found.outside_prior)):
        if names:
            yield say(f"identifiability.{key}", names=say.listed(names))
    if found.earlier_scorings:
        yield say("identifiability.scorings", count=found.earlier_scorings)


def handling_lines(found: Identifiability, say: Words = ENGLISH) -> Iterator[str]:
    """The handling metrics with their intervals, and a line on those that are missing."""
    for name, metric in found.handling_metrics.items():
        value, unit, interval = handling_cells(metric)
        line = f"{say(f'identifiability.{name}')}: {value} {unit}"
        yield f"{line} ({interval})" if interval else line
    yield from missing_metrics(found, say)


def missing_metrics(found: Identifiability, say: Words = ENGLISH) -> Iterator[str]:
    missing = [name for name in EXPECTED if name not in found.handling_metrics]
    if missing and "yaw_rate" in found.statistics.errors:
        names = say.listed(say(f"identifiability.{name}").lower() for name in missing)
        yield say("identifiability.missing_metrics", names=names)


def handling_cells(metric: HandlingMetric) -> tuple[str, str, str]:
    """A handling metric's value, unit and interval."""
    unit, factor = display.CUSTOMARY.get(metric.unit, (metric.unit, 1.0))
    ends = (display.number(end * factor, 3) for end in metric.interval95 or ())
    return display.number(metric.value * factor, 3), unit, " … ".join(ends)


def envelope_rows(envelope: Envelope) -> Iterator[tuple[str, str]]:
    for quantity, ends in envelope.items():
        unit, factor = DISPLAY_UNITS[quantity]
        yield quantity, f"{' … '.join(f'{end * factor:z.1f}' for end in ends)} {unit}"


def options_text(options: Mapping[str, Any]) -> str:
    shown = {k: display.number(v, 3) if isinstance(v, float) else v for k, v in options.items()}
    return " ".join(f"{key}={value}" for key, value in shown.items())


def search_figures(outcome: Outcome, say: Words) -> dict[str, Figure]:
    """The charts of each trial's cost and the best so far, under `search/STAGE`."""
    figures, trial, best = {}, say("identifiability.trial"), say("identifiability.best")
    for stage in outcome.stages:
        if search := stage.result.driving and stage.result.driving.search:
            costs = np.log10(np.array(search.costs, float))
            trials = np.arange(len(costs), dtype=float)
            traces = (
                Trace("measured", trials, costs, dots=True, label=trial),
                Trace("predicted", trials, np.fmin.accumulate(costs), label=best),
            )
            panel = Panel(trial, say("identifiability.log_cost"), traces)
            figures[f"search/{stage.name}"] = Figure((panel,), stacked=False)
    return figures


def add_identifiability(summary: dict[str, Any], outcome: Outcome) -> dict[str, Any]:
    found, statistics = outcome.identifiability, outcome.identifiability.statistics
    for name, entry in summary["parameters"].items():
        entry["at_bound"] = name in found.at_bounds
    for run, excesses in found.extrapolation.items():
        summary["runs"][run]["extrapolation"] = [asdict(excess) for excess in excesses]
    for run, bands in found.bands.items():
        for channel, entry in summary["runs"][run]["channels"].items():
            entry["share_in_band"] = bands[channel].share if channel in bands else None
            entry["band_half_width"] = bands[channel].half_width if channel in bands else None
    return summary | {
        "quoted": {name: asdict(metric) for name, metric in found.handling_metrics.items()},
        "correlation": {"parameters": list(statistics.fitted), "matrix": statistics.correlation},
        "tangles": [
            asdict(pair) | {"text": pair_sentence(pair)} for pair in found.correlated_pairs
        ],
        "dragged": found.outside_prior,
        "envelope": statistics.envelope,
        "straight_envelope": statistics.straight_envelope,
        "earlier_scorings": found.earlier_scorings,
        "cross_validation": outcome.selection and _selection(outcome.selection),
    }


def _selection(selection: Selection) -> dict[str, Any]:
    return {
        "channels": sorted(selection.channels),
        "chosen": selection.chosen,
        "tried": [
            {"options": dict(tried.options), "accuracy": accuracy, "folds": tried.result.folds}
            for tried, accuracy in zip(selection.tried, selection.accuracies, strict=True)
        ],
    }


def _in_words(name: str, say: Words) -> str:
    """`cornering_stiffness_front` as "front cornering stiffness", where the language is English."""
    if say.language != ENGLISH.language:
        return name
    words = name.replace(".", " ").replace("_", " ").split()
    return " ".join(sorted(words, key=lambda word: word not in ("front", "rear")))
