"""The identifiability results and the cross-validation, as sentences and for `summary.json`."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np

from identify.assess.identifiability.correlated_pairs import CorrelatedPair
from identify.assess.identifiability.envelope import DISPLAY_UNITS, Envelope
from identify.assess.identifiability.handling_metrics import GRADIENTS, HandlingMetric
from identify.assess.trust import Trust
from identify.estimate.selection.result import Selection
from identify.report import display
from identify.report.catalogue import ENGLISH, Words
from identify.report.figure import Figure, Panel, Trace
from identify.report.outcome import Outcome

MAX_PAIRS = 12


def pair_sentence(pair: CorrelatedPair, say: Words = ENGLISH) -> str:
    first, second = (_in_words(name, say) for name in (pair.first, pair.second))
    sentence = say(
        "trust.correlated_pair", first=first, second=second, cause=say(f"trust.{pair.cause}")
    )
    return sentence[0].upper() + sentence[1:]


def cautions(trust: Trust, say: Words = ENGLISH) -> Iterator[str]:
    """The warnings that a reader should see before using any figure."""
    for run, excesses in trust.extrapolation.items():
        yield from (say("trust.excess", run=run, **excess.shown()) for excess in excesses)
    for key, names in (("at_bounds", trust.at_bounds), ("outside_prior", trust.outside_prior)):
        if names:
            yield say(f"trust.{key}", names=say.listed(names))
    if trust.earlier_scorings:
        yield say("trust.scorings", count=trust.earlier_scorings)


def handling_lines(trust: Trust, say: Words = ENGLISH) -> Iterator[str]:
    """The handling metrics with their intervals, and a line on those that are missing."""
    for name, metric in trust.handling_metrics.items():
        value, unit, interval = handling_cells(metric)
        yield f"{say(f'trust.{name}')}: {value} {unit}" + (f" ({interval})" if interval else "")
    yield from missing_metrics(trust, say)


def missing_metrics(trust: Trust, say: Words = ENGLISH) -> Iterator[str]:
    missing = [name for name in GRADIENTS if name not in trust.handling_metrics]
    if missing and "yaw_rate" in trust.support.errors:
        yield say(
            "trust.missing_metrics", names=say.listed(say(f"trust.{n}").lower() for n in missing)
        )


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
    figures = {}
    for stage in outcome.stages:
        if search := stage.result.driving and stage.result.driving.search:
            costs = np.log10(np.array(search.costs, float))
            trials = np.arange(len(costs), dtype=float)
            traces = (
                Trace("measured", trials, costs, dots=True, label=say("trust.trial")),
                Trace("predicted", trials, np.fmin.accumulate(costs), label=say("trust.best")),
            )
            panel = Panel(say("trust.trial"), say("trust.log_cost"), traces)
            figures[f"search/{stage.name}"] = Figure((panel,), stacked=False)
    return figures


def add_trust(summary: dict[str, Any], outcome: Outcome) -> dict[str, Any]:
    trust, support = outcome.trust, outcome.trust.support
    for name, entry in summary["parameters"].items():
        entry["at_bound"] = name in trust.at_bounds
    for run, excesses in trust.extrapolation.items():
        summary["runs"][run]["extrapolation"] = [asdict(excess) for excess in excesses]
    for run, bands in trust.bands.items():
        for channel, entry in summary["runs"][run]["channels"].items():
            entry["share_in_band"] = bands[channel].share if channel in bands else None
            entry["band_half_width"] = bands[channel].half_width if channel in bands else None
    return summary | {
        "quoted": {name: asdict(metric) for name, metric in trust.handling_metrics.items()},
        "correlation": {"parameters": list(support.fitted), "matrix": support.correlation},
        "tangles": [
            asdict(pair) | {"text": pair_sentence(pair)} for pair in trust.correlated_pairs
        ],
        "dragged": trust.outside_prior,
        "envelope": support.envelope,
        "straight_envelope": support.straight_envelope,
        "earlier_scorings": trust.earlier_scorings,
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
