"""Gathers the jobs of a what-if sweep into one table and one page."""

import json
from collections.abc import Sequence
from pathlib import Path

from rich.table import Table
from rich.text import Text

from identify.commands.common.console import say
from identify.commands.sweep.job import SweepJob
from identify.report.pages.what_if_sweep import (
    SweptTest,
    SweptVariant,
    swept_tests,
    write_sweep_page,
)
from identify.report.writing import write_json
from identify.storage.results.folder import SUMMARY
from identify.storage.results.sweep_folder import PAGE, TABLE

KEPT = ("test", "change", "changed_values", "units", "baseline_metrics", "metrics", "differences")
"""The keys of each job's summary that the sweep's table repeats."""


def compare_variants(
    jobs: Sequence[SweepJob], failures: Sequence[str], folder: Path, out: Path
) -> None:
    """Write the table and the page to `folder`, if any of the finished jobs changed the car."""
    variants = [_variant(job, jobs) for job in jobs]
    if not (variants := [variant for variant in variants if "differences" in variant.summary]):
        return
    tests = swept_tests(variants)
    write_sweep_page(tests, failures, folder / PAGE, jobs[0].values["report"]["language"])
    rows = [{"folder": v.folder} | {key: v.summary[key] for key in KEPT} for v in variants]
    failed = [dict.fromkeys(rows[0]) | {"failure": why} for why in failures]
    write_json([*(row | {"failure": None} for row in rows), *failed], folder / TABLE)
    say("", "Differences from the baseline:", *map(_table, tests), f"Comparison: {out / PAGE}")


def _variant(job: SweepJob, jobs: Sequence[SweepJob]) -> SweptVariant:
    own = Path(job.values["out"])
    varied = (option for option in job.options if any(option not in j.options for j in jobs))
    # Hydra's quotes are not the user's.
    typed = (option.replace("'", "") for option in varied)
    options = tuple(option for option in typed if not option.startswith("test="))
    return SweptVariant(own.name, options, json.loads((own / SUMMARY).read_bytes()))


def _table(test: SweptTest) -> Table:
    titles = (Text(variant.title) for variant in test.variants)
    table = Table(test.name, "unit", box=None, pad_edge=False)
    for title in titles:
        table.add_column(title)
    for metric in test.metrics:
        cells = (variant.cells(metric)["difference"] or "-" for variant in test.variants)
        table.add_row(metric.key, metric.display_unit, *cells)
    return table
