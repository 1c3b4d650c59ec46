"""What the commands print. Users' names are printed as text, never as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from identify.campaign.inspection import Inspection
from identify.report.display import number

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
def progress_display() -> Iterator[Callable[[str, float], None]]:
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
