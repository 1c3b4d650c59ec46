"""Records a design in its MLflow run."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from identify.locations import code_digest
from identify.report.design.findings import goal_rows, headline, variable_rows
from identify.tracking.recorder import Recorder
from identify.tuning.goals import OBJECTIVES, DesignBrief
from identify.tuning.outcome import TuningOutcome
from identify.words.phrase import phrase


def record_brief(recorder: Recorder, brief: DesignBrief, settings: Mapping[str, Any]) -> None:
    """Logs the settings, with each variable's bounds and the range that meets each goal, in SI."""
    bounds = {variable.name: [variable.low, variable.high] for variable in brief.variables}
    goals = {
        name: OBJECTIVES.get(goal.sense, list(goal.accepted))
        for name, goal in zip(_names(brief), brief.goals, strict=True)
    }
    recorder.settings({**settings, "variables": bounds, "goals": goals})
    recorder.tags({"vehid.version": version("vehid"), "vehid.code_digest": code_digest()})


def record_design(recorder: Recorder, outcome: TuningOutcome) -> None:
    """Logs the tuned values, the goals' metrics, and the two tables of the report."""
    design, met = outcome.design, outcome.verdicts.count("met")
    found = zip(_names(design.brief), outcome.metrics, strict=True)
    recorder.metrics(
        {("goals_met",): met, ("goals_not_met",): len(outcome.verdicts) - met}
        | {("variables", name): value for name, value in design.values.items()}
        | {("goals", name): metric.value for name, metric in found if metric.value is not None}
    )
    recorder.table([row._asdict() for row in goal_rows(outcome)], "goals.json")
    recorder.table([row._asdict() for row in variable_rows(outcome)], "variables.json")
    if design.study:
        recorder.search("tuning", design.study)
    recorder.tags(
        {
            "vehid.model": outcome.tuned.vehicle.name,
            "vehid.engine": outcome.engine,
            "vehid.verdict": "not validated",
            "mlflow.note.content": f"{headline(outcome)} {phrase('tuning.is_design')}",
        }
    )


def _names(brief: DesignBrief) -> list[str]:
    """Each goal as TEST.METRIC. One that an earlier goal has too gets its number as well."""
    plain = [f"{g.request.procedure.test}.{g.request.metric.key}" for g in brief.goals]
    return [f"{name}.{i + 1}" if name in plain[:i] else name for i, name in enumerate(plain)]
