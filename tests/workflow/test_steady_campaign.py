"""A campaign's steady runs as one test: the summary, the page, and measured cars."""

import json

import numpy as np
import pytest

from experiments.steady_state import CARS, LEVELS, Session
from identify.campaign.plain import write_plain_log
from identify.procedures.standard.metrics import Facts, display_factor
from identify.signals.log import Log
from identify.workflow.evaluation import evaluate_campaign, evaluate_log
from tests.browsers import chromium

CAR = CARS["saloon"]
VEHICLE = (
    "vehicle: {mass: 1500 kg, wheelbase: 2.78 m, cg_to_front_axle: 1.15 m, steering_ratio: 16}"
)
DEG_PER_G = display_factor("deg/g")


@pytest.fixture(scope="module")
def evaluated(tmp_path_factory):
    """Five runs each way round a sloping pad, a weave by mistake, and a laden run."""
    folder, session = tmp_path_factory.mktemp("steady"), Session(CAR)
    levels = (1.0, 2.4, 3.8, 5.0, 6.5)
    time = np.arange(0, 10, 0.02)
    logs = {
        f"{name} {index}": log
        for name, side in (("left", 1), ("right", -1))
        for index, log in enumerate(session.circle(50, 0.6, levels, side))
    }
    logs["weave"] = session.drive(20 + 0 * time, 0.02 * np.sin(np.pi * time))
    logs["laden"] = Session(CARS["van"]).held(12.0, 3.0, 10.0)
    lines = []
    for name, log in logs.items():
        write_plain_log(log, folder / f"{name}.csv")
        load = ", payloads: [{mass: 300 kg, position: [0, 0, 0]}]" if name == "laden" else ""
        lines.append(
            f"- {{name: {name}, file: {name}.csv, use: validation, test: steady_circle{load}}}"
        )
    (folder / "campaign.yaml").write_text("\n".join([VEHICLE, "runs:", *lines]))
    return evaluate_campaign(folder / "campaign.yaml", out=folder / "out").folder


def test_the_summary_has_the_series_and_no_gradient_of_one_run(evaluated):
    summary = json.loads((evaluated / "summary.json").read_text(encoding="utf-8"))
    series = summary["tests"]["steady_circle"]
    assert {key: series["metrics"][key] for key in CAR.truth} == pytest.approx(CAR.truth, rel=0.03)
    reached = {key for key, value in series["metrics"].items() if value is not None}
    assert set(series["metric_intervals"]) == reached
    assert "laden" not in series["runs"]
    alone = summary["runs"]["left 1"]
    assert alone["metrics"]["understeer_gradient"] is None
    assert "only one steady turn" in alone["reasons"]["understeer_gradient"]


def test_the_page_has_one_table_and_plot_for_the_series(evaluated):
    with chromium() as browser, browser.new_context(offline=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.goto((evaluated / "report.html").as_uri())
        headings = page.locator("h2").all_inner_texts()
        assert [text.split()[0] for text in headings] == ["All", "laden"]
        series = page.locator("section").first
        cells = series.locator("tr", has_text="tangent_speed").locator("td").all_inner_texts()
        low, high = map(float, cells[3].split("…"))
        assert low <= float(cells[2]) <= high
        assert float(cells[2]) == pytest.approx(3.6 * CAR.truth["tangent_speed"], rel=0.03)
        assert "are not used: weave" in series.inner_text()
        understeer = series.locator(".plot").first.locator(".subplot.xy")
        understeer.locator(".point").first.wait_for(timeout=120_000)
        assert understeer.locator(".point").count() == 10
        assert errors == []


def series_of(logs, vehicle, folder):
    lines = []
    for index, log in enumerate(logs):
        write_plain_log(log, folder / f"{index}.csv")
        lines.append(
            f"- {{name: r{index}, file: {index}.csv, use: validation, test: steady_circle}}"
        )
    (folder / "campaign.yaml").write_text("\n".join([vehicle, "runs:", *lines]))
    out = evaluate_campaign(folder / "campaign.yaml", out=folder / "out").folder
    return json.loads((out / "summary.json").read_text(encoding="utf-8"))["tests"]["steady_circle"]


def test_a_steering_ratio_with_bounds_gives_an_interval_that_covers_them(tmp_path):
    vehicle = VEHICLE.replace("ratio: 16", "ratio: {value: 17.5, bounds: [15, 19]}")
    series = series_of(Session(CAR, slope=0).circle(30, 0.5, LEVELS), vehicle, tmp_path)
    truth, key = CAR.truth["understeer_gradient"], "understeer_gradient"
    assert series["metrics"][key] == pytest.approx(truth * 16 / 17.5, rel=0.03)
    low, high = series["metric_intervals"][key]
    assert 0.75 * truth < low < truth * 16 / 19
    assert truth * 16 / 15 < high < 1.2 * truth


@pytest.mark.parametrize(("without", "used"), [({1}, "0234"), ({0, 1, 3, 4}, "0134")])
def test_only_the_runs_that_share_the_commoner_sensor_are_listed(tmp_path, without, used):
    logs = Session(CAR, slope=0, offset=0).circle(30, 0.5, LEVELS)
    for index in without:
        logs[index] = Log({name: own for name, own in logs[index].items() if name != "yaw_rate"})
    series = series_of(logs, VEHICLE, tmp_path)
    assert series["runs"] == [f"r{index}" for index in used]
    assert series["metrics"]["roll_gradient"] == pytest.approx(CAR.truth["roll_gradient"], rel=0.03)


def test_the_slope_of_a_real_pad_is_kept_out_of_the_roll_gradient(shared_data, tmp_path):
    """A fit of the single-track model to this car gives 4.7 deg/g. Its other runs never settle."""
    campaign, facts = shared_data / "volvo-v40" / "campaign.yaml", Facts(steering_ratio=17.0)
    (series,) = evaluate_campaign(campaign, "steady_circle", facts=facts, out=tmp_path).results
    low, high = DEG_PER_G * np.array(series.metrics.intervals["roll_gradient"])
    assert 4 < low < 4.7 < high < 5.5
    assert "scatter too much" in series.metrics.reasons["rear_cornering_compliance"]
    assert any("are not used: step, slalom, sine_with_dwell" in note for note in series.notes)


@pytest.mark.parametrize("car", ["chrono-saloon", "chrono-van"])
def test_a_ramp_steer_of_another_simulator_gives_its_gradients(shared_data, tmp_path, car):
    truth = json.loads((shared_data / car / "truth.json").read_text())
    facts = Facts(truth["wheelbase"], truth["steering_ratio"], truth["cg_to_front_axle"])
    log = shared_data / car / "driving" / "ramp_80.csv"
    (ramp,) = evaluate_log(log, "steady_circle", facts=facts, out=tmp_path).results
    for key in ("understeer_gradient", "roll_gradient", "sideslip_gradient"):
        found = DEG_PER_G * ramp.metrics.values[key]
        assert found == pytest.approx(truth[f"{key}_deg_per_g"], rel=0.03)
