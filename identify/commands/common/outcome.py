"""What `fit` and `validate` print of their outcome."""

from collections.abc import Iterator
from pathlib import Path

from rich.table import Table
from rich.text import Text

from identify.assess.scoring.run import RunAssessment
from identify.commands.common.console import STYLES, say
from identify.errors import GateError
from identify.estimate.selection.result import Selection
from identify.report.display import percent
from identify.report.evidence import in_a_word
from identify.report.identifiability import cautions, handling_lines, options_text
from identify.report.outcome import Outcome
from identify.report.prose import dropped_input, findings


def show_outcome(outcome: Outcome) -> None:
    name = outcome.campaign.name
    campaign = f"{name} (synthetic data)" if outcome.campaign.synthetic else name
    say(
        f"{campaign}: {outcome.car.vehicle.name} model, {outcome.engine} engine",
        *_held_out_tables(outcome),
        *handling_lines(outcome.identifiability),
        *outcome.notes,
        *dropped_input(outcome.campaign),
        *_choice(outcome.selection),
        *findings(outcome.assessment),
        *cautions(outcome.identifiability),
        f"Campaign: {outcome.campaign.path}",
        f"Report:   {Path(outcome.folder or '', 'report.html')}",
        f"Files:    {outcome.folder}",
        f"MLflow run {outcome.mlflow_run_id}; 'vehid ui' shows it.",
    )


def enforce_gate(outcome: Outcome) -> None:
    if objection := outcome.assessment.objection:
        raise GateError(f"The gate is closed. {objection}")


def _choice(selection: Selection | None) -> Iterator[str]:
    if selection is None:
        return
    for i, tried in enumerate(selection.tried):
        chosen = " (chosen)" if i == selection.chosen and len(selection.tried) > 1 else ""
        accuracy = percent(selection.accuracies[i])
        yield f"Cross-validation, {options_text(tried.options)}: {accuracy}{chosen}"


def _held_out_tables(outcome: Outcome) -> Iterator[Table]:
    by_channels: dict[tuple[str, ...], list[RunAssessment]] = {}
    for assessed in outcome.assessment.of_use("validation"):
        if assessed.scores:
            by_channels.setdefault(tuple(assessed.scores), []).append(assessed)
    for channels, runs in by_channels.items():
        table = Table("held-out accuracy", *channels, box=None, pad_edge=False)
        for assessed in runs:
            cells = (Text(in_a_word(s), STYLES[s.verdict]) for s in assessed.scores.values())
            table.add_row(Text(assessed.run.name), *cells)
        yield table
