"""`report.html` of a design."""

from pathlib import Path

from identify.report import display
from identify.report.catalogue import Words
from identify.report.design import findings
from identify.report.design.figures import design_figures
from identify.report.page import write_page
from identify.tuning.outcome import TuningOutcome
from identify.tuning.trade_off import TradeOff


def write_design_page(outcome: TuningOutcome, path: Path, language: str = "en") -> None:
    figures = design_figures(outcome, Words(language))
    fronts = [_front_table(outcome, front) for front in outcome.design.shortfall.trade_offs]
    content = {"outcome": outcome, "findings": findings, "fronts": fronts}
    write_page("design.html", path, figures, language, **content)


def _front_table(outcome: TuningOutcome, front: TradeOff) -> list[tuple[str, str, list[str]]]:
    """A name, a unit and the value in each design, for the goals in conflict and the variables."""
    rows = []
    for index in (front.goal, *front.rivals):
        goal = outcome.design.brief.goals[index]
        values = [findings.metric_text(goal, value) for value in front.metrics[:, index]]
        rows.append((findings.name_of(outcome, index), goal.request.metric.display_unit, values))
    for variable in outcome.design.brief.variables:
        if (name := variable.name) in outcome.design.effects:
            values = [display.value_of(variable.present, design[name]) for design in front.designs]
            rows.append((name, findings.unit_of(variable), values))
    return rows
