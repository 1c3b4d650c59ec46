"""What the commands print. Users' names are printed as text, never as markup."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from identify.assess.scoring.run import RunAssessment
from identify.campaign.inspection import Inspection
from identify.errors import GateError
from identify.estimate.least_squares import Progress
from identify.estimate.selection.result import Selection
from identify.report.display import number, percent
from identify.report.evidence import in_a_word
from identify.report.identifiability import cautions, handling_lines, options_text
from identify.report.outcome import Outcome
from identify.report.prose import dropped_input, findings

STYLES = {"pass": "green", "trend": "yellow", "not judged": "magenta", "fail": "red"}
MAX_WIDTH = 400
"""Width of the output in characters. A wider table wraps, since truncating it would lose names."""
LINE_EVERY = 10
"""Iterations between two lines of progress, where the output is not a terminal."""


def say(*lines: str | Table) -> None:
    console = Console(markup=False, emoji=False, highlight=False, width=MAX_WIDTH)
    for line in lines:
        console.print(line, soft_wrap=isinstance(line, str))


@contextmanager
def progress_display() -> Iterator[Progress]:
    console = Console(stderr=True, markup=False, highlight=False)
    iterations: dict[str, int] = {}
    with console.status("Preparing") as status:

        def show(step: str, cost: float) -> None:
            iterations[step] = iterations.get(step, 0) + 1
            line = f"Fitting {step}: iteration {iterations[step]}, cost {cost:.6g}"
            status.update(Text(line))
            if not console.is_terminal and iterations[step] % LINE_EVERY == 1:
                console.print(line)

        yield show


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


def show_inspection(inspection: Inspection, folder: Path) -> None:
    for run in inspection.runs:
        table = Table("column", "channel", "unit", "samples", "Hz", "s", box=None, pad_edge=False)
        for trace in run.traces:
            figures = (number(x, 5) if x else "" for x in (trace.rate, trace.duration))
            cells = (trace.column, trace.channel or "", trace.unit or "", str(trace.samples))
            table.add_row(*map(Text, (*cells, *figures)))
        found = (f"{f.channel}: {f.fault}, {f.samples} samples, {f.action}" for f in run.findings)
        say(f"{run.name} ({run.use or run.format or inspection.format})", table, *found, "")
    say(*(f"Not read: {reason}" for reason in inspection.left_out))
    say(*(f"This would stop a fit: {objection}" for objection in inspection.objections))
    say(f"Report: {folder / 'report.html'}")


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
