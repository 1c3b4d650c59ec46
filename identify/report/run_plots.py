"""Measured against predicted for one run, in the engineer's units."""

import textwrap
from collections.abc import Mapping

import numpy as np

from identify.assess.identifiability.bands import PredictionBand
from identify.assess.scoring.run import RunAssessment
from identify.campaign.channels import CHANNELS
from identify.procedures.rigs.catalogue import RIG_PROCEDURES
from identify.report.catalogue import ENGLISH, Words
from identify.report.figure import Figure, Panel, Role, Trace
from identify.signals.log import Log

SHOWN_INPUTS = ("steering_wheel_angle", "road_wheel_angle", "speed")
SWEEP_STEPS = 12  # a swept channel spans more than this many of its typical steps
BROADBAND = ("sweep", "pulse_steer")
MIN_SPANS = {"speed": 10.0, "gain_ratio": 0.3, "phase_difference": 20.0}
"""The smallest range of a y axis, in the unit that it shows."""
LABEL_WIDTH = 14
"""Letters that fit along a stacked panel's axis."""


def run_figure(
    assessed: RunAssessment, say: Words = ENGLISH, bands: Mapping[str, PredictionBand] | None = None
) -> Figure:
    charts = () if assessed.run.is_driving else _rig_charts(assessed, say)
    return Figure(charts, stacked=False) if charts else _histories(assessed, say, bands or {})


def frequency_figure(assessed: RunAssessment, say: Words = ENGLISH) -> Figure:
    """The gain and phase charts. There are none unless the run is a sweep or a pulse."""
    gains, phases = [], []
    for channel, score in assessed.scores.items():
        if (match := score.frequency) and assessed.manoeuvre in BROADBAND:
            frequency, label = np.array(match.frequency), say.channel(channel)
            phase = np.degrees(match.phase_difference)
            gains.append(Trace("predicted", frequency, np.array(match.gain_ratio), label=label))
            phases.append(Trace("predicted", frequency, phase, label=label))
    panels = (
        Panel(
            say("runs.frequency"),
            say(f"runs.{key}"),
            tuple(traces),
            log_x=True,
            least_span=MIN_SPANS[key],
        )
        for key, traces in (("gain_ratio", gains), ("phase_difference", phases))
        if traces
    )
    return Figure(tuple(panels), stacked=False)


def _rig_charts(assessed: RunAssessment, say: Words) -> tuple[Panel, ...]:
    measured, predicted = assessed.run.log, assessed.predicted
    return tuple(
        _against(x, y, {"measured": measured, "predicted": predicted}, assessed.run.test, say)
        for x, y in RIG_PROCEDURES[assessed.run.test].plots
        if y in assessed.scores and x in predicted and x in measured and _is_swept(measured, x)
    )


def _is_swept(log: Log, channel: str) -> bool:
    """Whether a rig swept this channel. The noise of a held one spans only a few steps."""
    values = log[channel].values[np.isfinite(log[channel].values)]
    return len(values) > 1 and np.ptp(values) > SWEEP_STEPS * np.median(np.abs(np.diff(values)))


def _against(x: str, y: str, logs: dict[Role, Log], rig: str | None, say: Words) -> Panel:
    x_factor, y_factor = CHANNELS[x].display_factor, CHANNELS[y].display_factor
    traces = (
        Trace(
            role,
            x_factor * np.interp(log[y].time, *log[x]),
            y_factor * log[y].values,
            # Lines would join the end of one tyre sweep to the start of the next.
            dots=role == "measured" or rig == "tyre_rig",
        )
        for role, log in logs.items()
    )
    return Panel(axis_label(x, say=say), axis_label(y, say=say), tuple(traces))


def _histories(assessed: RunAssessment, say: Words, bands: Mapping[str, PredictionBand]) -> Figure:
    measured, predicted = assessed.run.log, assessed.predicted
    outputs = [
        _against_time(
            channel, {"measured": measured, "predicted": predicted}, say, bands.get(channel)
        )
        for channel in assessed.scores
        if channel in measured and channel in predicted
    ]
    inputs = [
        _against_time(channel, {"input": measured}, say)
        for channel in SHOWN_INPUTS
        if channel in measured and channel not in assessed.scores
    ]
    return Figure((*outputs, *inputs))


def axis_label(channel: str, separator: str = " ", say: Words = ENGLISH) -> str:
    lines = textwrap.wrap(say.channel(channel), LABEL_WIDTH, break_on_hyphens=False)
    unit = CHANNELS[channel].display_unit
    return separator.join([*lines, f"[{unit}]"] if unit else lines)


def _against_time(
    channel: str, logs: dict[Role, Log], say: Words, band: PredictionBand | None = None
) -> Panel:
    factor = CHANNELS[channel].display_factor
    traces = (
        Trace(role, log[channel].time, log[channel].values * factor) for role, log in logs.items()
    )
    shaded = [Trace.band(band.time, band.low * factor, band.high * factor)] if band else []
    return Panel(
        axis_label("time", say=say),
        axis_label(channel, "<br>", say),
        (*shaded, *traces),
        least_span=MIN_SPANS.get(channel, 0.0),
    )
