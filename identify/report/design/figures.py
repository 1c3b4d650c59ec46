"""The plots of a design: the trade-offs between its goals, and each variable's effect."""

import html

import numpy as np

from identify.report.catalogue import Words
from identify.report.design.findings import name_of
from identify.report.figure import Figure, Panel, Trace
from identify.tuning.goals import Goal
from identify.tuning.outcome import TuningOutcome
from identify.tuning.trade_off import TradeOff

OVERHANG = 0.1
"""How far a goal's line runs beyond the designs, as a fraction of their range."""
PERCENT = 100.0


def design_figures(outcome: TuningOutcome, say: Words) -> dict[str, Figure]:
    """The figures under `trade_off/NUMBER`, counted from 1, and `effects`."""
    design, figures = outcome.design, {}
    for number, front in enumerate(design.shortfall.trade_offs, start=1):
        panels = (_trade_off(outcome, front, rival, say) for rival in front.rivals)
        figures[f"trade_off/{number}"] = Figure(tuple(panels), stacked=False)
    shown = [i for i, found in enumerate(outcome.metrics) if not found.is_withheld]
    if design.effects and shown:
        figures["effects"] = Figure(tuple(_effects(outcome, i, say) for i in shown), stacked=False)
    return figures


def _trade_off(outcome: TuningOutcome, front: TradeOff, rival: int, say: Words) -> Panel:
    design, pair = outcome.design, [front.goal, rival]
    across, up = goals = [design.brief.goals[i] for i in pair]
    factors = np.array([goal.request.metric.display_factor for goal in goals])
    x, y = (front.metrics[:, pair] * factors).T
    start, tuned = (m[pair] * factors for m in (design.before, design.after))
    x_span = _span(np.concatenate([x, start[:1], _levels(across)]))
    y_span = _span(np.concatenate([y, start[1:], _levels(up)]))
    label = say("tuning.goal")
    return Panel(
        _axis(outcome, front.goal),
        _axis(outcome, rival),
        (
            Trace("predicted", x, y, label=say("tuning.front")),
            Trace("measured", x, y, dots=True, label=say("tuning.front")),
            _dot(tuned, label=say("tuning.tuned")),
            Trace("baseline", start[:1], start[1:], dots=True, bold=True),
            *(Trace("guide", np.full(2, at), y_span, label=label) for at in _levels(across)),
            *(Trace("guide", x_span, np.full(2, at), label=label) for at in _levels(up)),
        ),
    )


def _effects(outcome: TuningOutcome, index: int, say: Words) -> Panel:
    design = outcome.design
    goal = design.brief.goals[index]
    factor, effects = goal.request.metric.display_factor, design.effects
    traces = [
        Trace("predicted", PERCENT * e.coordinates, factor * e.metrics[:, index], label=name)
        for name, e in effects.items()
    ]
    tuned = (np.array([PERCENT * e.chosen, factor * design.after[index]]) for e in effects.values())
    traces += [_dot(point, say("tuning.tuned")) for point in tuned]
    whole, label = np.array([0, PERCENT]), say("tuning.goal")
    traces += [Trace("guide", whole, np.full(2, level), label=label) for level in _levels(goal)]
    return Panel(
        say("tuning.position"),
        _axis(outcome, index),
        tuple(traces),
        least_span=factor * goal.tolerance,
    )


def _dot(point: np.ndarray, label: str) -> Trace:
    return Trace("measured", point[:1], point[1:], dots=True, label=label, bold=True)


def _levels(goal: Goal) -> np.ndarray:
    """The goal's target or limits, in the customary unit."""
    ends = np.unique([goal.low, goal.high])
    return ends[np.isfinite(ends)] * goal.request.metric.display_factor


def _span(values: np.ndarray) -> np.ndarray:
    low, high = np.nanmin(values), np.nanmax(values)
    return np.array([low, high]) + OVERHANG * (high - low) * np.array([-1, 1])


def _axis(outcome: TuningOutcome, goal: int) -> str:
    """An axis's title. Plotly reads tags in it, and it may hold a test's settings as typed."""
    unit = outcome.design.brief.goals[goal].request.metric.display_unit
    name = html.escape(name_of(outcome, goal), quote=False).replace(" (", "<br>(", 1)
    return f"{name} [{unit}]" if unit else name
