"""Drives a variant and its baseline through one test, on the same draws from the posterior."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from identify.assess.prediction.draws import Draw
from identify.assess.prediction.intervals import Difference, differences
from identify.campaign.document import error_context
from identify.model.parameter import Values
from identify.procedures.standard.metrics import Metrics
from identify.report.pages.what_if import ChangedValue, WhatIf
from identify.signals.log import Log
from identify.words.phrase import phrase
from identify.workflow.common.trials import Trial, is_same_drive
from identify.workflow.common.withholding import without_channels
from identify.workflow.what_if import blind_spots
from identify.workflow.what_if.variant import Variant


def compare(baseline: Trial, variant: Variant, intervals: bool) -> tuple[Log, Metrics, WhatIf]:
    """The changed car's log and metrics, and the baseline's beside them."""
    changed = replace(baseline, stored=variant.car, calibrated=baseline.stored)
    before = baseline.metrics
    with error_context("With the change"):
        log, after = changed.log, changed.metrics
    draws, counted = _draws(baseline, variant) if intervals else ([], 0)
    drawn_before = baseline.drawn(draw.values for draw in draws)
    drawn_after = changed.drawn(_moved(variant, draw) for draw in draws)
    found = differences((before, drawn_before), (after, drawn_after), draws, variant.edits)
    if intervals:
        before = baseline.bounded(draws[:counted], drawn_before[:counted])
        after = changed.bounded(draws[:counted], drawn_after[:counted])
    else:
        found = {key: replace(difference, interval95=None) for key, difference in found.items()}

    reason = blind_spots.of_whole_test(variant, baseline.test)
    is_edited = variant.car is not variant.baseline and not variant.files
    if is_edited and is_same_drive(log, baseline.log):
        reason = phrase("what_if.no_effect", model=baseline.track.vehicle.name)
    unshown = dict.fromkeys(before.values, reason) if reason else {}
    if not reason and blind_spots.leaves_roll_unchanged(variant):
        log = without_channels(log, [blind_spots.ROLL])
        rest = changed.measure(log)
        after = replace(after, charts=rest.charts)
        unshown = {key: phrase("what_if.fixed_roll") for key in rest.reasons}
    unshown = {key: why for key, why in unshown.items() if after.values[key] is not None}
    found |= {key: Difference(None, reason=why) for key, why in unshown.items()}
    baseline_log = without_channels(baseline.log, baseline.guesses)
    changes = variant.written, variant.payloads, tuple(changed_values(variant))
    beside = WhatIf(*changes, before, baseline_log, found)
    return log, _withheld(after, unshown), beside


def changed_values(variant: Variant) -> Iterator[ChangedValue]:
    """Each parameter that was changed, and each scalar that follows from a change."""
    before, after = variant.tyres.car.parameters, variant.car.car.parameters
    for name in after:
        follows = np.ndim(after[name].value) == 0 and after[name].value != before[name].value
        if name in variant.edits or follows:
            yield ChangedValue(before[name], after[name], name in variant.edits)


def _draws(baseline: Trial, variant: Variant) -> tuple[list[Draw], int]:
    """The draws, and how many of the first count towards each car's own intervals."""
    unknown = baseline.draws(variant.unknown) if baseline.stored.calibration_data else []
    own, unfitted = [*baseline.draws(baseline.fitted), *unknown], baseline.draws(baseline.unfitted)
    return [*own, *unfitted], len(own) + (len(unfitted) if baseline.counts_unfitted else 0)


def _moved(variant: Variant, draw: Draw) -> Values:
    """The variant's values that the draw moves. The others may have been set for the test."""
    estimate, drawn = variant.car.car.parameters, variant.values(draw.values)
    return {n: x for n, x in drawn.items() if isinstance(x, float) and x != estimate[n].value}


def _withheld(metrics: Metrics, reasons: dict[str, str]) -> Metrics:
    return replace(
        metrics,
        values={**metrics.values, **dict.fromkeys(reasons)},
        reasons={**metrics.reasons, **reasons},
        intervals={key: ends for key, ends in metrics.intervals.items() if key not in reasons},
    )
