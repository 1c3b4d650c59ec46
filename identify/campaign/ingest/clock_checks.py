"""Refuses a clock that no vehicle run can have: in the wrong unit, or mostly gap."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from identify.campaign import limits
from identify.campaign.channels import PROPELLING, STEERING
from identify.campaign.document import error_context
from identify.errors import InputError
from identify.signals.log import GAP_INTERVALS, Signal

USUAL_INTERVAL = 0.02  # s. Loggers run at 1 Hz to 1 kHz, and this is near the middle.
MIN_LOG_SAMPLES = 50  # Fewer may be a table of chosen points.
DATES = (1e9, 4e9)  # The Unix times in s of the years 2001 to 2096.
_UNITS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3}


class TimeUnitError(InputError):
    """The time column cannot be in the unit that it is read in."""

    likely_unit = ""
    is_date = False
    """Whether the time is a date in the likely unit, which leaves no doubt."""


def refuse_wrong_time_unit(signals: Mapping[str, Signal]) -> None:
    fastest = max(signals.values(), key=lambda signal: len(signal.time))
    if len(fastest.time) < MIN_LOG_SAMPLES:
        return
    interval, span = fastest.interval, np.ptp(fastest.time)
    is_steered = signals.keys() & STEERING and not signals.keys() & PROPELLING
    is_long = is_steered and len(fastest.time) >= limits.LONG_LOG_SAMPLES
    if interval > (limit := limits.MAX_STEERED_INTERVAL if is_long else limits.MAX_INTERVAL):
        dated = [u for u, size in _UNITS.items() if DATES[0] < fastest.time[0] * size < DATES[1]]
        unit = min(
            dated or _UNITS, key=lambda u: abs(np.log(interval * _UNITS[u] / USUAL_INTERVAL))
        )
        error = TimeUnitError(
            f"its samples are {interval:.4g} s apart, over the limit of {limit:g} s. If its "
            f"time is in {unit}, say so in the header, as 'time [{unit}]', or add 'unit: {unit}' "
            "to 'time' under a campaign's 'channels'."
        )
        if not DATES[0] < fastest.time[0] < DATES[1]:
            error.likely_unit, error.is_date = unit, bool(dated)
        raise error
    if span < limits.MIN_RUN_SECONDS:
        raise TimeUnitError(
            f"its {len(fastest.time)} samples span only {span:.3g} s. Correct the unit of its time "
            "in the header, or add one such as 'unit: s' to 'time' under a campaign's 'channels'."
        )


def refuse_long_span(signals: Mapping[str, Signal]) -> None:
    """Refuse a run that is too long or mostly gap. A gap is simulated like any other time."""
    clocks = {id(signal.time): signal.time for signal in signals.values()}
    time = np.sort(np.concatenate(list(clocks.values())), kind="stable")
    steps, span = np.diff(time), time[-1] - time[0]
    fastest = max(signals.values(), key=lambda signal: len(signal.time))
    is_gap = steps > max(GAP_INTERVALS * fastest.interval, limits.MAX_INTERVAL)
    if steps[is_gap].sum() > max(limits.MAX_GAP_SECONDS, span / 2):
        at = steps.argmax()
        edges = np.array([0, *np.flatnonzero(is_gap) + 1, len(time)])
        longest = np.diff(edges).argmax()
        start, end = time[edges[longest]], time[edges[longest + 1] - 1]
        raise InputError(
            f"its clock jumps from {time[at]:.10g} s to {time[at + 1]:.10g} s, and gaps fill most "
            "of it. Correct the time column, or make each segment a campaign's run, the longest "
            f"with 'window: [{np.floor(start):.10g} s, {np.floor(end) + 1:.10g} s]'."
        )
    if span > limits.MAX_RUN_SECONDS:
        raise InputError(
            f"it spans {span:.0f} s, over the limit of {limits.MAX_RUN_SECONDS:.0f} s. "
            "Check the unit of its time, or give it a shorter 'window'."
        )


def refuse_impossible_clock(signals: Mapping[str, Signal], path: Path) -> None:
    """Apply both checks to a log that has no window."""
    with error_context(path):
        refuse_wrong_time_unit(signals)
        refuse_long_span(signals)
