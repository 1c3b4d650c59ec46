"""A plot described once, and drawn as interactive JSON for the report or as a picture."""

import html
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from identify.report.catalogue import ENGLISH, Words
from identify.signals.log import extreme_rows

if TYPE_CHECKING:
    from identify.report.picture import Picture

Role = Literal["measured", "predicted", "input", "as logged", "kept", "band", "guide"]

COLOURS: dict[Role, str] = {
    "measured": "#a4acb5",
    "predicted": "#0b5fc4",
    "input": "#3d4650",
    "as logged": "#d2452f",
    "kept": "#3d4650",
    "band": "#c3d9f3",
    "guide": "#d2452f",
}
PALETTE = ("#0b5fc4", "#e08a00", "#1a9371", "#a24fb0", "#3d4650", "#56b4e9")
"""The colours of traces that have their own label."""
PANEL_HEIGHT = 105
CHART_HEIGHT = 260
MAX_COLUMNS, SQUARE_GRID = 3, 4
"""The most charts in a row, and the number of charts that are laid out two by two instead."""


@dataclass(frozen=True)
class Trace:
    role: Role
    x: np.ndarray
    y: np.ndarray
    dots: bool = False
    label: str | None = None
    """Its name in the legend, in place of its role's. It is shown as plain text."""

    @classmethod
    def band(cls, x: np.ndarray, low: np.ndarray, high: np.ndarray) -> "Trace":
        """The outline of a shaded area."""
        return cls("band", np.concatenate([x, x[::-1]]), np.concatenate([low, high[::-1]]))


@dataclass(frozen=True)
class Panel:
    x_label: str
    y_label: str
    traces: tuple[Trace, ...]
    log_x: bool = False
    true_shape: bool = False
    """Whether both axes have the same scale, as on a map."""
    title: str = ""
    least_span: float = 0.0
    """The smallest range of the y axis, so that a steady signal looks steady."""
    y_limits: tuple[float, float] | None = None

    @property
    def y_range(self) -> tuple[float, float] | None:
        """The limits of the y axis, or None to fit them to the data."""
        if self.y_limits or not self.least_span:
            return self.y_limits
        values = np.ma.masked_invalid(np.concatenate([trace.y for trace in self.traces]))
        if not values.count() or np.ma.ptp(values) >= self.least_span:
            return None
        middle = float(values.min() + values.max()) / 2
        return middle - self.least_span / 2, middle + self.least_span / 2


@dataclass(frozen=True)
class Figure:
    panels: tuple[Panel, ...]
    stacked: bool = True
    """Whether the panels are stacked on a shared x axis. Otherwise they form a grid."""

    @property
    def grid(self) -> tuple[int, int]:
        count = len(self.panels)
        columns = 1 if self.stacked else min(count, 2 if count == SQUARE_GRID else MAX_COLUMNS)
        return -(-len(self.panels) // columns), columns

    @property
    def height(self) -> int:
        return 70 + self.grid[0] * (PANEL_HEIGHT if self.stacked else CHART_HEIGHT)

    def colour(self, trace: Trace) -> str:
        if trace.label is None or trace.role == "guide":
            return COLOURS[trace.role]
        traces = (t for panel in self.panels for t in panel.traces if t.role != "guide")
        labels = list(dict.fromkeys(t.label for t in traces if t.label is not None))
        return PALETTE[labels.index(trace.label) % len(PALETTE)]


def thinned(trace: Trace, points: int) -> Trace:
    """The trace with at most about `points` points. A line keeps every block's extremes."""
    if len(trace.y) <= points:
        return trace
    size = -(-2 * len(trace.y) // points)
    kept = np.arange(0, len(trace.y), size // 2) if trace.dots else extreme_rows(trace.y, size)
    return replace(trace, x=trace.x[kept], y=trace.y[kept])


def as_plotly(figure: Figure, points: int, say: Words = ENGLISH) -> dict[str, Any]:
    rows, columns = figure.grid
    layout: dict[str, Any] = {
        "height": figure.height,
        "margin": {"l": 70, "r": 10, "t": 28, "b": 42},
        "font": {"family": "system-ui, sans-serif", "size": 11},
        "legend": {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        "grid": {
            "rows": rows,
            "columns": columns,
            "pattern": "independent",
            "ygap": 0.12 if figure.stacked else 0.3,
            "xgap": 0.24 if columns == MAX_COLUMNS else 0.16,
        },
        "annotations": [],
    }
    data: list[dict[str, Any]] = []
    for number, panel in enumerate(figure.panels, start=1):
        axis = str(number) if number > 1 else ""
        layout[f"xaxis{axis}"] = _x_axis(figure, panel, number)
        title = {"text": panel.y_label, "font": {"size": 11}, "standoff": 6}
        layout[f"yaxis{axis}"] = {"title": title, "zerolinecolor": "#ccc", "exponentformat": "none"}
        layout[f"yaxis{axis}"]["range"] = panel.y_range
        if panel.title:
            layout["annotations"].append(_heading(panel.title, axis))
            layout["margin"]["t"], layout["legend"]["y"] = 50, 1 + 22 / (figure.height - 92)
        if panel.true_shape:
            layout[f"yaxis{axis}"]["scaleanchor"] = f"x{axis}"
        for trace in panel.traces:
            # Plotly reads tags in a name.
            name = html.escape(trace.label or say(f"roles.{trace.role}"), quote=False)
            is_named = trace.label is not None or trace.role != "input"
            first = is_named and all(shown["name"] != name for shown in data)
            placed = {"xaxis": f"x{axis}", "yaxis": f"y{axis}", "showlegend": first}
            data.append(_plotly_trace(thinned(trace, points), name, figure.colour(trace)) | placed)
    return {"data": data, "layout": layout}


def _heading(text: str, axis: str) -> dict[str, Any]:
    place = {"xref": f"x{axis} domain", "yref": f"y{axis} domain", "x": 0, "y": 1}
    anchors = {"xanchor": "left", "yanchor": "bottom", "showarrow": False}
    return {"text": f"<b>{html.escape(text, quote=False)}</b>", **place, **anchors}


def _x_axis(figure: Figure, panel: Panel, number: int) -> dict[str, Any]:
    labelled = not figure.stacked or number == len(figure.panels)
    return {
        "title": {"text": panel.x_label if labelled else "", "font": {"size": 11}, "standoff": 6},
        "exponentformat": "none",
        "dtick": "D2" if panel.log_x else None,
        "minorloglabels": "complete",
        "showticklabels": labelled,
        "matches": "x" if figure.stacked and number > 1 else None,
        "type": "log" if panel.log_x else "linear",
        "zeroline": False,
    }


def _plotly_trace(trace: Trace, name: str, colour: str) -> dict[str, Any]:
    # A measurement is drawn wider, so that it shows beneath a simulation that matches it.
    width = 2.8 if trace.role == "measured" else 1.2
    return {
        "name": name,
        "legendgroup": name,
        "x": _rounded(trace.x, digits=6),
        "y": _rounded(trace.y, digits=4),
        "mode": "markers" if trace.dots else "lines",
        "line": {
            "color": colour,
            "width": width,
            "dash": "dash" if trace.role == "guide" else None,
        },
        "fill": "toself" if trace.role == "band" else "none",
        "fillcolor": colour,
        "marker": {"color": colour, "size": 1.5 + 1.3 * width},
    }


def _rounded(values: np.ndarray, digits: int) -> list[float | None]:
    finite = np.isfinite(values)
    # Digits count from the range, not the size, or a time of day would be drawn as stairs.
    known = values[finite] if finite.any() else np.zeros(1)
    span = np.ptp(np.percentile(known, [2, 98])) or np.abs(known).max() or 1.0
    short = np.round(values, digits - int(np.clip(np.ceil(np.log10(span)), -12, 12)))
    return np.where(finite, short.astype(object), None).tolist()  # type: ignore[call-overload]


def save_picture(figure: Figure, path: Path) -> None:
    as_matplotlib(figure).savefig(path, dpi=90)


def as_matplotlib(figure: Figure) -> "Picture":
    # Imported here because it is slow, and most commands draw no picture.
    from identify.report.picture import Picture

    canvas = Picture(figsize=(10, figure.height / 72))
    grid = canvas.subplots(*figure.grid, sharex=figure.stacked, squeeze=False).ravel()
    for axes, panel in zip(grid, figure.panels, strict=False):
        for trace in (thinned(trace, 3000) for trace in panel.traces):
            style = "." if trace.dots else "--" if trace.role == "guide" else "-"
            look = {"color": figure.colour(trace), "label": trace.label or trace.role}
            if trace.role == "band":
                axes.fill(trace.x, trace.y, **look)
            else:
                axes.plot(trace.x, trace.y, style, lw=1, ms=2, **look)
        axes.set_title(panel.title, loc="left", fontsize=10)
        axes.set(xlabel=panel.x_label, ylabel=panel.y_label.replace("<br>", "\n"))
        axes.set_ylim(panel.y_range)
        axes.set_xscale("log" if panel.log_x else "linear")
        axes.grid(alpha=0.3)
        if figure.stacked:
            axes.label_outer()
    for unused in grid[len(figure.panels) :]:
        unused.remove()
    grid[0].legend(loc="upper right", fontsize=8)
    margin = 50 / figure.height
    canvas.subplots_adjust(left=0.1, right=0.98, top=1 - margin / 3, bottom=margin, wspace=0.35)
    canvas.subplots_adjust(hspace=0.2 if figure.stacked else 0.35)
    return canvas
