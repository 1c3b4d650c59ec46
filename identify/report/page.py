"""`report.html`: one file that opens offline. Each section is a template of its own."""

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
from jinja2.bccache import Bucket

from identify.assess.identifiability.bands import PredictionBand
from identify.assess.identifiability.handling_metrics import TYRE_STATE
from identify.assess.identifiability.shifts_from_rig import shifts_from_rig
from identify.assess.result import Assessment
from identify.assess.scoring.matrix import MatrixRow, matrix
from identify.assess.scoring.score import worst
from identify.campaign.channels import CHANNELS
from identify.locations import cache_folder
from identify.report import display, evidence, identifiability, prose
from identify.report.catalogue import Words
from identify.report.drawing.interactive import as_plotly, plotly_script, points_per_trace
from identify.report.figure import Figure
from identify.report.outcome import Outcome
from identify.report.run_plots import page_figures

MAX_SIGNALS = 7
"""The most signals side by side in a table of the credibility matrix."""


def write_report(outcome: Outcome, path: Path, language: str = "en") -> None:
    figures = figures_of(outcome.assessment, Words(language), outcome.identifiability.bands)
    figures |= identifiability.search_figures(outcome, Words(language))
    content = {"assessment": outcome.assessment, "shifts": shifts_from_rig(outcome.stages)}
    write_page("report.html", path, figures, language, outcome=outcome, **content)


def figures_of(
    assessment: Assessment,
    say: Words,
    bands: Mapping[str, Mapping[str, PredictionBand]] | None = None,
) -> dict[str, Figure]:
    """Each run's figures, under `RUN/KIND`. No run's name holds a slash."""
    return {
        f"{assessed.run.name}/{kind}": figure
        for assessed in assessment.runs
        for kind, figure in page_figures(
            assessed, say, (bands or {}).get(assessed.run.name)
        ).items()
        if figure.panels
    }


def write_page(
    template: str, path: Path, figures: dict[str, Figure], language: str = "en", **content: Any
) -> None:
    """Write a page. Its template gets `content`, the figures as `plots`, and `say` for words."""
    points = points_per_trace(figures.values())
    plots = {name: as_plotly(figure, points, Words(language)) for name, figure in figures.items()}
    page = _templates(language).get_template(template).render(plots=plots, **content)
    path.write_text(page, encoding="utf-8")


def _column_groups(rows: list[MatrixRow]) -> list[list[str]]:
    """The rows' signals, in as few groups of equal size as fit a page's width."""
    channels = [channel for channel in CHANNELS if any(channel in row.cells for row in rows)]
    count = math.ceil(len(channels) / MAX_SIGNALS)
    return [group.tolist() for group in np.array_split(channels, count)] if count else []


def _numbered(plots: Mapping[str, Any], kind: str) -> list[Any]:
    """The plots `KIND 0`, `KIND 1` and so on."""
    return [plot for name, plot in plots.items() if name.rpartition(" ")[0] == kind]


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Keeps compiled templates, since compiling them takes longer than filling them in.

    A page is written all the same where the cache cannot be used.
    """

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _templates(language: str) -> jinja2.Environment:
    compiled = cache_folder() / "templates" / f"{version('vehid')}-{jinja2.__version__}-{language}"
    templates = jinja2.Environment(
        bytecode_cache=CompiledTemplates(str(compiled)),
        loader=jinja2.PackageLoader("identify.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["text"] = Words(language).text
    templates.globals.update(
        CHANNELS=CHANNELS,
        TYRE_STATE=TYRE_STATE,
        column_groups=_column_groups,
        display=display,
        evidence=evidence,
        lowest=np.min,
        matrix=matrix,
        numbered=_numbered,
        plotly_script=plotly_script,
        prose=prose,
        say=Words(language),
        identifiability=identifiability,
        version=version("vehid"),
        worst=worst,
    )
    return templates
