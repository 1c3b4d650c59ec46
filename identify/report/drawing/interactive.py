"""A figure as JSON, from which `templates/plots.js` makes a Plotly chart of the chosen panels."""

import base64
import html
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np

from identify.report.catalogue import ENGLISH, Words
from identify.report.figure import Figure, Panel, Trace, thinned

POINT_BUDGET = 600_000
"""The most points in all traces of a page, which keeps it under 15 MB for logs of any length."""
MIN_POINTS, MAX_POINTS = 10, 6000
EVEN = 1e-3
"""How far evenly spaced values may stray, as a fraction of their step."""


@cache
def plotly_script() -> str:
    """The source of plotly.js. It is read as a file, since importing Plotly is slow."""
    file = distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return Path(str(file)).read_text(encoding="utf-8")


def points_per_trace(figures: Iterable[Figure]) -> int:
    """The most points that any trace may have. What a short one does not need goes to the rest."""
    lengths = sorted(len(trace.y) for figure in figures for trace in figure.traces)
    left = POINT_BUDGET
    for done, length in enumerate(lengths):
        if (share := left // (len(lengths) - done)) < length:
            return min(max(share, MIN_POINTS), MAX_POINTS)
        left -= length
    return MAX_POINTS


def as_plotly(figure: Figure, points: int, say: Words = ENGLISH) -> dict[str, Any]:
    return {
        "title": figure.title,
        "stacked": figure.stacked,
        "columns": figure.grid[1],
        "row_height": figure.row_height,
        "panels": [_panel(figure, panel, points, say) for panel in figure.panels],
    }


def _panel(figure: Figure, panel: Panel, points: int, say: Words) -> dict[str, Any]:
    logarithmic = {"type": "log", "dtick": "D2", "minorloglabels": "complete"}
    return {
        "name": panel.name,
        "shown": not panel.on_request,
        "title": _as_text(panel.title),
        "true_shape": panel.true_shape,
        "xaxis": _axis(panel.x_label) | {"zeroline": False} | (logarithmic if panel.log_x else {}),
        "yaxis": _axis(panel.y_label) | {"zerolinecolor": "#ccc", "range": panel.y_range},
        "traces": [_trace(figure, thinned(trace, points), say) for trace in panel.traces],
    }


def _axis(label: str) -> dict[str, Any]:
    title = {"text": label, "font": {"size": 11}, "standoff": 6}
    return {"type": "linear", "title": title, "exponentformat": "none", "automargin": True}


def _trace(figure: Figure, trace: Trace, say: Words) -> dict[str, Any]:
    name, colour = _as_text(trace.label or say(f"roles.{trace.role}")), figure.colour(trace)
    entry = figure.legend.get(trace.label or trace.role)
    return {
        "name": name,
        "legendgroup": name,
        "showlegend": entry is not None and entry.dots == trace.dots,
        "x": _packed(trace.x),
        "y": _packed(trace.y),
        "mode": "markers" if trace.dots else "lines",
        "line": {
            "color": colour,
            "width": trace.width,
            "dash": "dash" if trace.role == "guide" else None,
        },
        "fill": "toself" if trace.role == "band" else "none",
        "fillcolor": colour,
        "marker": {"color": colour, "size": 1.5 + 1.3 * trace.width},
    }


def _as_text(text: str) -> str:
    """Plotly reads tags in a name or a title."""
    return html.escape(text, quote=False)


def _packed(values: np.ndarray) -> dict[str, Any]:
    """Values as single-precision steps from the first, in Base64.

    That is much quicker to write than decimals. Counting from the first value keeps the
    detail of a time of day or a latitude. Evenly spaced values, as of a clock, need only one step.
    """
    values = np.asarray(values, float)
    finite = np.isfinite(values)
    origin = float(values[finite.argmax()]) if finite.any() else 0.0
    if len(values) > 1 and finite.all():
        step = (values[-1] - origin) / (len(values) - 1)
        if np.abs(values - origin - step * np.arange(len(values))).max() <= EVEN * abs(step):
            return {"origin": origin, "step": step, "count": len(values)}
    with np.errstate(over="ignore"):
        steps = (values - origin).astype("<f4")
    return {"origin": origin, "steps": base64.b64encode(steps.tobytes()).decode("ascii")}
