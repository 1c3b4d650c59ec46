"""`report.html`: one file that opens offline. Each section is a template of its own."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from identify.assess.identifiability.bands import PredictionBand
from identify.assess.identifiability.shifts_from_rig import shifts_from_rig
from identify.assess.result import Assessment
from identify.assess.scoring.matrix import MatrixRow, matrix
from identify.assess.scoring.score import worst
from identify.campaign.channels import CHANNELS
from identify.report import display, evidence, identifiability, prose
from identify.report.catalogue import Words
from identify.report.figure import Figure, as_plotly
from identify.report.outcome import Outcome
from identify.report.run_plots import frequency_figure, run_figure

POINT_BUDGET = 400_000
"""The most points in all traces of a page, which keeps it under 15 MB for logs of any length."""
MAX_POINTS = 6000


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
    """Each run's figures, under `NAME` and `frequency/NAME`. No run's name holds a slash."""
    figures = {}
    for assessed in assessment.runs:
        name = assessed.run.name
        figures[name] = run_figure(assessed, say, (bands or {}).get(name))
        figures[f"frequency/{name}"] = frequency_figure(assessed, say)
    return {name: figure for name, figure in figures.items() if figure.panels}


def write_page(
    template: str, path: Path, figures: dict[str, Figure], language: str = "en", **content: Any
) -> None:
    """Write a page. Its template gets `content`, the figures as `plots`, and `say` for words."""
    traces = sum(len(panel.traces) for figure in figures.values() for panel in figure.panels)
    points = min(MAX_POINTS, max(POINT_BUDGET // max(traces, 1), 10))
    plots = {name: as_plotly(figure, points, Words(language)) for name, figure in figures.items()}
    page = _templates(language).get_template(template).render(plots=plots, **content)
    path.write_text(page, encoding="utf-8")


def _columns(rows: list[MatrixRow]) -> list[str]:
    return [channel for channel in CHANNELS if any(channel in row.cells for row in rows)]


@cache
def _templates(language: str) -> jinja2.Environment:
    templates = jinja2.Environment(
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
        columns=_columns,
        display=display,
        evidence=evidence,
        matrix=matrix,
        plotly_js=Markup(get_plotlyjs()),
        prose=prose,
        say=Words(language),
        identifiability=identifiability,
        version=version("vehid"),
        worst=worst,
    )
    return templates
