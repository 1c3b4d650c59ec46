"""A run's figures as a PNG file, on linear axes.

Pillow draws them, because importing Matplotlib and laying out its axes takes longer than a small
fit. The margins follow from the size of the text, so no label is cut off.
"""

import math
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from identify.report.catalogue import ENGLISH
from identify.report.figure import Figure, Panel, Trace, thinned
from identify.signals.log import stretches

WIDTH, GAP, FONT_SIZE, LINE_HEIGHT, SWATCH, DOT_RADIUS = 1000, 8, 12, 16, 22, 1.6  # pixels
X_TICK_SPACING, Y_TICK_SPACING = 55, 24
"""The least distance between two ticks, in pixels."""
OVERSAMPLING = 2
"""Traces are drawn this much larger and then reduced, which smooths their edges."""
PADDING = 0.04
"""The space at each end of an axis, as a fraction of the data's range."""
MAX_VALUE = 1e30
"""The size from which a value is not drawn: a simulation that diverged may reach any."""
INK, FRAME, GRID = "#1c2530", "#8a949f", "#e6e9ed"
FONT = "matplotlib/mpl-data/fonts/ttf/DejaVuSans.ttf"


class Scale(NamedTuple):
    """The values at the two ends of an axis."""

    low: float
    high: float

    @classmethod
    def around(cls, columns: Sequence[np.ndarray]) -> "Scale":
        values = np.concatenate(columns)
        values = values[np.abs(values) < MAX_VALUE]
        low, high = (float(values.min()), float(values.max())) if values.size else (0.0, 0.0)
        padding = PADDING * (abs(high) or 1.0 if math.isclose(low, high) else high - low)
        return cls(low - padding, high + padding)

    def share(self, values: np.ndarray | float) -> np.ndarray:
        """How far along the axis each value lies, from 0 to 1. Far beyond it is NaN."""
        values = np.where(np.abs(values) < MAX_VALUE, values, np.nan)
        return np.clip((values - self.low) / (self.high - self.low), -1, 2)

    def ticks(self, most: int) -> dict[str, float]:
        """The label and the share of each round value."""
        least = (self.high - self.low) / max(most, 2)
        decade = 10.0 ** math.floor(math.log10(least))
        step = next(size * decade for size in (1, 2, 5, 10) if size * decade >= least)
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return {f"{n * step:z.10g}": float(self.share(n * step)) for n in counts}


def write_png(figures: Sequence[Figure], path: Path) -> None:
    """Write the figures one below another."""
    parts = [part for f in figures if f.panels for part in (_heading(f), _panels(f))]
    image, top = _blank(WIDTH, GAP + sum(part.height for part in parts)), 0
    for part in parts:
        image.paste(part, (0, top))
        top += part.height
    image.save(path, compress_level=2)


def _heading(figure: Figure) -> Image.Image:
    """The title, and the legend in as many lines as it needs."""
    image = _blank(WIDTH, GAP + LINE_HEIGHT * (len(figure.legend) + 1))
    pen, left, top = ImageDraw.Draw(image), GAP, GAP
    if figure.title:
        pen.text((left, top), figure.title, INK, _font())
        top += LINE_HEIGHT
    for trace in figure.legend.values():
        name = trace.label or ENGLISH(f"roles.{trace.role}")
        width = SWATCH + _text_width(name) + 3 * GAP
        if left + width > WIDTH:
            left, top = GAP, top + LINE_HEIGHT
        middle = top + LINE_HEIGHT // 2
        pen.line((left, middle, left + SWATCH, middle), figure.colour(trace), width=4)
        pen.text((left + SWATCH + GAP // 2, middle), name, INK, _font(), "lm")
        left += width
    return image.crop((0, 0, WIDTH, top + LINE_HEIGHT))


def _panels(figure: Figure) -> Image.Image:
    (rows, columns), x_axis = figure.grid, 2 * LINE_HEIGHT + GAP
    labels = [_upright(panel.y_label) for panel in figure.panels]
    height = max(figure.row_height - (0 if figure.stacked else x_axis), *(x.height for x in labels))
    pitch = height + 2 * GAP + (0 if figure.stacked else x_axis)
    y_scales = [_y_scale(panel) for panel in figure.panels]
    y_ticks = [scale.ticks(height // Y_TICK_SPACING) for scale in y_scales]
    widest = max(_text_width(text) for ticks in y_ticks for text in ("", *ticks))
    margin = max(label.width for label in labels) + widest + 2 * GAP
    width = WIDTH // columns - margin - 3 * GAP
    image = _blank(WIDTH, rows * pitch + (x_axis if figure.stacked else 0))
    pen = ImageDraw.Draw(image)
    for i, panel in enumerate(figure.panels):
        cell, top = i % columns * (WIDTH // columns), i // columns * pitch + GAP
        left, bottom = cell + margin, top + height
        x_scale = Scale.around([t.x for t in (figure.traces if figure.stacked else panel.traces)])
        x_ticks = x_scale.ticks(width // X_TICK_SPACING)
        area = PlotArea(width, height, x_scale, y_scales[i])
        image.paste(area.drawn(figure, panel, x_ticks, y_ticks[i]), (left, top))
        image.paste(labels[i], (cell + GAP, top + (height - labels[i].height) // 2))
        pen.rectangle((left, top, left + width, bottom), outline=FRAME)
        for text, share in y_ticks[i].items():
            pen.text((left - GAP // 2, bottom - share * height), text, INK, _font(), "rm")
        if not figure.stacked or i == rows - 1:
            below = bottom + GAP // 2
            for text, share in x_ticks.items():
                pen.text((left + share * width, below), text, INK, _font(), "ma")
            pen.text((left + width / 2, below + LINE_HEIGHT), panel.x_label, INK, _font(), "ma")
    return image


class PlotArea(NamedTuple):
    """The inside of a panel's frame."""

    width: int
    height: int
    x: Scale
    y: Scale

    def drawn(
        self, figure: Figure, panel: Panel, x_ticks: dict[str, float], y_ticks: dict[str, float]
    ) -> Image.Image:
        image = _blank(OVERSAMPLING * self.width, OVERSAMPLING * self.height)
        pen, (width, height) = ImageDraw.Draw(image), image.size
        for x in (share * width for share in x_ticks.values()):
            pen.line((x, 0, x, height), GRID, OVERSAMPLING)
        for y in ((1 - share) * height for share in y_ticks.values()):
            pen.line((0, y, width, y), GRID, OVERSAMPLING)
        for trace in (thinned(trace, 2 * self.width) for trace in panel.traces):
            points = np.c_[self.x.share(trace.x) * width, (1 - self.y.share(trace.y)) * height]
            _draw_trace(pen, trace, points, figure.colour(trace))
        return image.reduce(OVERSAMPLING)


def _draw_trace(pen: ImageDraw.ImageDraw, trace: Trace, points: np.ndarray, colour: str) -> None:
    known = np.isfinite(points).all(axis=1)
    if trace.dots:
        for centre in points[known].tolist():
            pen.circle(centre, OVERSAMPLING * DOT_RADIUS, colour)
    elif trace.role == "band" and known.sum() > 1:
        pen.polygon(points[known].ravel().tolist(), colour)
    else:
        for start, stop in stretches(known):
            pen.line(points[start:stop].ravel().tolist(), colour, round(OVERSAMPLING * trace.width))


def _y_scale(panel: Panel) -> Scale:
    limits = panel.y_range
    return Scale(*limits) if limits else Scale.around([trace.y for trace in panel.traces])


def _upright(label: str) -> Image.Image:
    """The label of a y axis, turned to read upwards."""
    lines = label.split("<br>")
    image = _blank(max(map(_text_width, lines)) + 2, LINE_HEIGHT * len(lines))
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((image.width / 2, row * LINE_HEIGHT), line, INK, _font(), "ma")
    return image.transpose(Image.Transpose.ROTATE_90)


def _blank(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width, height), "white")


def _text_width(text: str) -> int:
    return math.ceil(_font().getlength(text))


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Matplotlib's font, or Pillow's own where a distribution has moved that one."""
    file = Path(str(distribution("matplotlib").locate_file(FONT)))
    if not file.is_file():
        return ImageFont.load_default(FONT_SIZE)
    return ImageFont.truetype(file, FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)
