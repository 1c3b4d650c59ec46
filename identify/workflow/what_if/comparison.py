"""Drives a variant and its baseline through one test, on the same draws from the posterior."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from identify.assess.prediction.intervals import Difference, differences, with_intervals
from identify.campaign.document import error_context
from identify.procedures.standard.metrics import Metrics
from identify.report.pages.what_if import ChangedValue, WhatIf
from identify.signals.log import Log
from identify.words.phrase import phrase
from identify.workflow.common.trials import Trial, is_same_drive
from identify.workflow.common.withholding import without, without_channels
from identify.workflow.what_if import blind_spots
from identify.workflow.what_if.spread import spread_of
from identify.workflow.what_if.variant import Variant


def compare(baseline: Trial, variant: Variant, intervals: bool) -> tuple[Log, Metrics, WhatIf]:
    """The changed car's log and metrics, and the baseline's beside them."""
    changed = replace(baseline, stored=variant.car, calibrated=baseline.stored)
    before = baseline.metrics
    with error_context("With the change"):
        log, after = changed.log, changed.metrics
    share = baseline.affordable_share(is_compared=True)
    spread = spread_of(baseline, changed, variant, share) if intervals else None
    found = differences(before, after, spread, variant.edits)
    if spread:
        before = with_intervals(before, spread.baseline)
        after = with_intervals(after, spread.changed)

    reason = blind_spots.of_whole_test(variant, baseline.test)
    is_edited = variant.car is not variant.baseline and not variant.files
    if is_edited and is_same_drive(log, baseline.log):
        reason = phrase("what_if.no_effect", model=baseline.track.vehicle.name)
    unshown: Iterable[str] = before.values if reason else ()
    if not reason and blind_spots.leaves_roll_unchanged(variant):
        log, rest = blind_spots.without_roll(changed)
        after = replace(after, charts=rest.charts)
        unshown, reason = rest.reasons, phrase("what_if.fixed_roll")
    if reason:
        found |= {
            k: Difference(None, reason=reason) for k in unshown if after.values[k] is not None
        }
        after = without(after, unshown, reason)
    baseline_log = without_channels(baseline.log, baseline.guesses)
    changes = variant.written, variant.payloads, tuple(changed_values(variant))
    beside = WhatIf(*changes, before, baseline_log, found)
    return log, after, beside


def changed_values(variant: Variant) -> Iterator[ChangedValue]:
    """Each parameter that was changed, and each scalar that follows from a change."""
    before, after = variant.tyres.car.parameters, variant.car.car.parameters
    for name in after:
        follows = np.ndim(after[name].value) == 0 and after[name].value != before[name].value
        if name in variant.edits or follows:
            yield ChangedValue(before[name], after[name], name in variant.edits)
