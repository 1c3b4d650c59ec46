"""What is said of a design: its headline, the rows of its two tables, and its findings."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from identify.report import display
from identify.tuning.goals import OBJECTIVES, DesignVariable, Goal
from identify.tuning.outcome import TunedMetric, TuningOutcome
from identify.words.phrase import joined, phrase

NO_VALUE, FACTOR = "-", "×"


class GoalRow(NamedTuple):
    """A goal as text, in its metric's customary unit."""

    metric: str
    test: str
    aim: str
    start: str
    tuned: str
    interval: str
    unit: str
    verdict: str


class VariableRow(NamedTuple):
    """A design variable as text, in its customary unit."""

    name: str
    start: str
    tuned: str
    change: str
    bounds: str
    unit: str
    status: str


def headline(outcome: TuningOutcome) -> str:
    met, count = outcome.verdicts.count("met"), len(outcome.verdicts)
    return phrase("tuning.headline", met=met, count=count)


def worded(status: str) -> str:
    """A goal's verdict or a variable's status, as a phrase."""
    return phrase(f"tuning.{status}")


def goal_rows(outcome: TuningOutcome) -> Iterator[GoalRow]:
    design = outcome.design
    for goal, before, found, verdict in zip(
        design.brief.goals, design.before, outcome.metrics, outcome.verdicts, strict=True
    ):
        yield GoalRow(
            goal.request.metric.key,
            goal.test,
            _aim(goal),
            metric_text(goal, None if found.is_withheld else before),
            metric_text(goal, found.value),
            " … ".join(metric_text(goal, end, 3) for end in found.interval95 or ()),
            goal.request.metric.display_unit,
            verdict,
        )


def variable_rows(outcome: TuningOutcome) -> Iterator[VariableRow]:
    design = outcome.design
    for variable in design.brief.variables:
        start, value = variable.present, design.values[variable.name]
        yield VariableRow(
            variable.name,
            display.value_of(start),
            display.value_of(start, value),
            display.signed_percent(value / start.value - 1) if start.value > 0 else "",
            " … ".join(display.value_of(start, end) for end in (variable.low, variable.high)),
            unit_of(variable),
            design.status(variable),
        )


def unit_of(variable: DesignVariable) -> str:
    return FACTOR if variable.is_factor else display.unit_of(variable.present)


def findings(outcome: TuningOutcome) -> list[str]:
    """Why goals are missed, where the variables ended, and how far the result can be trusted."""
    goals = range(len(outcome.metrics))
    return [
        *(sentence for goal in goals if (sentence := _why_missed(outcome, goal))),
        *_conflicts(outcome),
        *_of_variables(outcome),
        *(sentence for goal in goals if (sentence := _doubt(outcome, goal))),
    ]


def name_of(outcome: TuningOutcome, goal: int) -> str:
    """The goal's metric, with its test if another goal has a metric of that name."""
    goals = outcome.design.brief.goals
    key = goals[goal].request.metric.key
    is_shared = sum(other.request.metric.key == key for other in goals) > 1
    return f"{key} ({goals[goal].test})" if is_shared else key


def metric_text(goal: Goal, value: float | None, digits: int = 4) -> str:
    if value is None or math.isnan(value):
        return NO_VALUE
    return display.number(round(value * goal.request.metric.display_factor, 9) + 0.0, digits)


def _aim(goal: Goal) -> str:
    if goal.sense:
        return phrase(f"tuning.{OBJECTIVES[goal.sense]}")
    low, high = metric_text(goal, goal.low), metric_text(goal, goal.high)
    if goal.is_target:
        return f"{low} ± {metric_text(goal, goal.tolerance, 2)}"
    if math.isinf(goal.low):
        return f"≤ {high}"
    return f"≥ {low}" if math.isinf(goal.high) else f"{low} … {high}"


def _why_missed(outcome: TuningOutcome, index: int) -> str | None:
    design, found, name = outcome.design, outcome.metrics[index], name_of(outcome, index)
    goal, best = design.brief.goals[index], design.shortfall.best_alone.get(index)
    if found.value is None:
        key = "tuning.withheld" if found.is_withheld else "tuning.not_yielded"
        return phrase(key, goal=name, reason=found.reason)
    if design.met[index] or best is None:
        return None
    if goal.is_met_by(best) and not goal.sense:
        return phrase("tuning.reachable_alone", goal=name)
    if not design.can_move(index):
        return phrase("tuning.unmoved", goal=name, model=outcome.tuned.vehicle.name)
    return phrase("tuning.out_of_reach", goal=name, best=goal.request.shown(best))


def _conflicts(outcome: TuningOutcome) -> Iterator[str]:
    for front in outcome.design.shortfall.trade_offs:
        rivals = joined((name_of(outcome, rival) for rival in front.rivals), "and")
        yield phrase("tuning.conflict", goal=name_of(outcome, front.goal), rivals=rivals)


def _of_variables(outcome: TuningOutcome) -> Iterator[str]:
    design = outcome.design
    for variable in design.brief.variables:
        name, status = variable.name, design.status(variable)
        start, value = (_with_unit(variable, x) for x in (variable.start, design.values[name]))
        if variable.start != variable.nearest_to_start:
            yield phrase("tuning.starts_outside", name=name, value=start)
        if variable.unmodelled:
            yield phrase("tuning.unmodelled", name=name, reason=variable.unmodelled)
        elif status == "no effect":
            yield phrase("tuning.idle", name=name, model=outcome.tuned.vehicle.name)
        elif status != "within bounds":
            place = worded(status)
            yield phrase("tuning.bounded", name=name, place=place, value=value)
    if outcome.followers:
        yield phrase(
            "tuning.followers",
            names=joined(map(partial(_follower, outcome), outcome.followers), "and"),
        )


def _follower(outcome: TuningOutcome, name: str) -> str:
    before, after = (car.parameters[name].value for car in (outcome.start, outcome.tuned))
    return f"{name} ({display.signed_percent(after / before - 1)})"


def _with_unit(variable: DesignVariable, value: float) -> str:
    return f"{display.value_of(variable.present, value)} {unit_of(variable)}".strip()


def _doubt(outcome: TuningOutcome, index: int) -> str | None:
    found, name = outcome.metrics[index], name_of(outcome, index)
    if found.rests_on:
        return phrase("tuning.rests_on", goal=name, names=joined(found.rests_on, "and"))
    if outcome.verdicts[index] == "met" and not _is_sure(outcome.design.brief.goals[index], found):
        return phrase("tuning.may_miss", goal=name)
    return None


def _is_sure(goal: Goal, found: TunedMetric) -> bool:
    """Whether all of the metric's interval, if it has one, meets the goal."""
    return all(map(goal.is_met_by, found.interval95 or ()))
