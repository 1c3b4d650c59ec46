"""Figures as one Matplotlib figure, for Python's `plot` methods.

Importing this module is slow, so those methods do it when they are called.
"""

import io

import matplotlib.figure
from matplotlib.axes import Axes

from identify.report.figure import Figure, Panel, thinned

WIDTH, PIXELS_PER_INCH = 10, 90
HEADING = 80
"""The height in pixels of a figure's title, legend and x axis."""
MAX_POINTS = 3000
LEGEND_COLUMNS = 4


class Picture(matplotlib.figure.Figure):
    """A Matplotlib figure that a notebook shows without pyplot."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=PIXELS_PER_INCH)
        return image.getvalue()


def as_matplotlib(*figures: Figure) -> Picture:
    """The figures, one below another."""
    heights = [HEADING + figure.grid[0] * figure.row_height for figure in figures]
    picture = Picture(figsize=(WIDTH, sum(heights) / PIXELS_PER_INCH), layout="constrained")
    parts = picture.subfigures(len(figures), height_ratios=heights, squeeze=False).ravel()
    for part, figure in zip(parts, figures, strict=True):
        grid = part.subplots(*figure.grid, sharex=figure.stacked, squeeze=False).ravel()
        for axes, panel in zip(grid, figure.panels, strict=False):
            _draw(axes, panel, figure)
        for unused in grid[len(figure.panels) :]:
            unused.remove()
        drawn = {a.get_label(): a for axes in part.axes for a in (*axes.patches, *axes.lines)}
        if entries := [drawn[name] for name in figure.legend]:
            look = {"ncols": LEGEND_COLUMNS, "fontsize": 8, "frameon": False}
            part.legend(handles=entries, title=figure.title, loc="outside upper center", **look)
    return picture


def _draw(axes: Axes, panel: Panel, figure: Figure) -> None:
    for trace in (thinned(trace, MAX_POINTS) for trace in panel.traces):
        colour, label = figure.colour(trace), trace.label or trace.role
        if trace.role == "band":
            axes.fill(trace.x, trace.y, color=colour, label=label)
        else:
            style = "." if trace.dots else "--" if trace.role == "guide" else "-"
            size = 14 if trace.bold else 3
            axes.plot(trace.x, trace.y, style, lw=0.8 * trace.width, ms=size, c=colour, label=label)
    axes.set_title(panel.title, loc="left", fontsize=10)
    axes.set_xlabel(panel.x_label, fontsize=9)
    axes.set_ylabel(panel.y_label.replace("<br>", "\n"), fontsize=9)
    axes.set_ylim(panel.y_range)
    axes.set_xscale("log" if panel.log_x else "linear")
    axes.grid(alpha=0.3)
    if figure.stacked:
        axes.label_outer()
