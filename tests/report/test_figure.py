import base64

import numpy as np
import pytest
from PIL import Image

from identify.report.drawing.interactive import POINT_BUDGET, as_plotly, points_per_trace
from identify.report.drawing.picture import as_matplotlib
from identify.report.drawing.png import write_png
from identify.report.figure import COLOURS, Figure, Panel, Trace, thinned

RAMP = np.linspace(0, 1, 50)


def alone(trace):
    return Figure((Panel("x", "y", (trace,)),))


def drawn(trace):
    return as_plotly(alone(trace), points=6000)["panels"][0]["traces"][0]


def unpacked(packed):
    if "count" in packed:
        return packed["origin"] + packed["step"] * np.arange(packed["count"])
    return packed["origin"] + np.frombuffer(base64.b64decode(packed["steps"]), "<f4").astype(float)


def pixels(figure, folder):
    write_png([figure], folder / "plot.png")
    with Image.open(folder / "plot.png") as image:
        return np.array(image).astype(int)


def test_a_time_of_day_and_a_latitude_keep_their_detail():
    time, latitude = 40_000 + np.arange(3000) / 100, 50 + 1e-3 * np.sin(np.arange(3000))
    line = drawn(Trace("measured", time, latitude))
    assert unpacked(line["x"]) == pytest.approx(time, abs=1e-5)
    assert unpacked(line["y"]) == pytest.approx(latitude, abs=1e-9)


def test_thinning_keeps_a_peak():
    values = np.zeros(100_000)
    values[54_321] = 1
    kept = thinned(Trace("measured", np.arange(100_000), values), points=500)
    assert len(kept.y) <= 500
    assert kept.x[kept.y == 1].tolist() == [54_321]


def test_long_traces_share_the_points_that_short_ones_leave():
    short, long = (alone(Trace("measured", np.zeros(n), np.zeros(n))) for n in (100, 50_000))
    assert points_per_trace([short] * 1000 + [long] * 250) == (POINT_BUDGET - 100_000) // 250


def test_a_label_is_text_and_not_markup():
    assert drawn(Trace("predicted", np.ones(2), np.ones(2), label="<b>"))["name"] == "&lt;b&gt;"


@pytest.mark.parametrize("stacked", [True, False])
def test_no_label_leaves_a_picture(stacked, tmp_path):
    trace = Trace("predicted", 1e5 * RAMP, -123_456 * RAMP)
    label = "Longitudinal<br>acceleration,<br>front left<br>[m/s²]"
    figure = Figure((Panel("Steering-wheel angle [deg]", label, (trace,)),) * 3, stacked)
    image = pixels(figure, tmp_path)
    assert all((edge == 255).all() for edge in (image[0], image[-1], image[:, 0], image[:, -1]))
    picture = as_matplotlib(figure)
    picture.draw_without_rendering()
    inked, page = picture.get_tightbbox(), picture.bbox_inches
    assert (inked.min >= page.min).all() and (inked.max <= page.max).all()


def test_a_png_puts_a_step_where_it_happens(tmp_path):
    time = np.linspace(0, 4, 401)
    image = pixels(alone(Trace("input", time, 1.0 * (time > 1))), tmp_path)
    colour = list(bytes.fromhex(COLOURS["input"][1:]))
    frame = np.nonzero((image == [0x8A, 0x94, 0x9F]).all(axis=2))
    (top, left), (bottom, right) = np.min(frame, axis=1), np.max(frame, axis=1)
    inside = image[top + 1 : bottom, left + 1 : right]
    rows, columns = np.nonzero(np.abs(inside - colour).max(axis=2) < 120)
    is_high = rows < 0.1 * (bottom - top)
    assert (columns[is_high].min() - columns.min()) / np.ptp(columns) == pytest.approx(0.25, 0.02)


@pytest.mark.parametrize("values", [np.nan * RAMP, 0 * RAMP, 10 ** (300 * RAMP), 1e-14 * RAMP + 7])
def test_a_lost_a_steady_and_a_diverged_signal_are_drawn(values, tmp_path):
    assert pixels(alone(Trace("predicted", RAMP, values)), tmp_path).min() < 100
    assert len(unpacked(drawn(Trace("predicted", RAMP, values))["y"])) == len(RAMP)
