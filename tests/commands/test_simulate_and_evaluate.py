import json
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
from omegaconf import OmegaConf

from identify.campaign.plain import write_plain_log
from identify.commands.main import main
from identify.locations import shipped
from identify.procedures.standard.catalogue import TESTS, settings_of
from identify.signals.log import Log
from tests.closed_form import CASES, STEERING
from tests.handling_cars import stored_linear_car


@pytest.fixture
def vehid(tmp_path):
    def run(*words, out="out"):
        assert main([*words, f"out={tmp_path / out}"]) == 0
        return json.loads((tmp_path / out / "summary.json").read_text(encoding="utf-8"))

    return run


@pytest.fixture
def params(tmp_path):
    return f"params={stored_linear_car(tmp_path)}"


def leaves(settings):
    pairs = settings.items() if isinstance(settings, dict) else ()
    return {(key, *rest) for key, value in pairs for rest in leaves(value) or [()]}


@pytest.mark.parametrize("name", TESTS)
def test_each_configuration_mirrors_its_settings(name):
    written = OmegaConf.to_container(OmegaConf.load(shipped("conf") / "test" / f"{name}.yaml"))
    assert written.pop("name") == name
    defaults, read = asdict(TESTS[name].settings()), asdict(settings_of(name, written))
    assert leaves(written) == leaves(defaults)
    for key, default in defaults.items():
        assert read[key] == (pytest.approx(default) if isinstance(default, float) else default)


@pytest.mark.parametrize("test", ["step_steer", "sweep", "steady_circle", "on_centre", "slalom"])
def test_a_simulated_log_evaluates_to_the_same_metrics(vehid, params, tmp_path, test):
    simulated = vehid("simulate", params, f"test={test}", out="试验 [1]")
    evaluated = vehid("evaluate", f"test={test}", f"log={tmp_path / '试验 [1]' / 'log.csv'}")
    first, second = (
        {key: value for key, value in summary["metrics"].items() if value is not None}
        for summary in (simulated, evaluated)
    )
    assert len(first) >= 4
    assert second == pytest.approx(first, rel=1e-4)


def test_settings_take_units_and_rear_steer_is_compared(vehid, params, tmp_path):
    options = ("test.speed=90 km/h", "test.ay=0.3g", "rear_steer.law=zero_sideslip")
    summary = vehid("simulate", params, "test=step_steer", *options)
    for metrics in (summary["metrics"], summary["front_steer"]["metrics"]):
        assert metrics["steady_yaw_rate"] == pytest.approx(0.3 * 9.80665 / 25, rel=1e-3)
    assert summary["metrics"]["yaw_rate_gain"] < summary["front_steer"]["metrics"]["yaw_rate_gain"]
    assert "roll" in summary["reasons"]["steady_roll"]
    assert "Front steer only" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["test=returnability"], "steering torque"),
        (["test=step_steer", "test.steering_angle=30"], "bare number is in rad"),
        (["test=step_steer", "test.speed=3 kg"], "wrong dimension"),
        (["test=sweep", "test.low_frequency=7"], "must be below"),
        (["test=sweep", "rear_steer.law=table", "rear_steer.ratios=[0]"], "one for each"),
        (["test=sweep", "rear_steer.ratios=[0,0.1,0.2]"], "Add rear_steer.law=table"),
        ([], "test= is missing"),
    ],
)
def test_bad_input_leaves_one_message_and_no_files(params, tmp_path, capsys, options, cause):
    assert main(["simulate", params, *options, f"out={tmp_path / 'out'}"]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_simple_car_that_gets_a_powertrain_is_said_to_lose_its_tyres(vehid, params):
    summary = vehid("simulate", params, "test=braking", "powertrain=electric_rear")
    assert summary["model"] == "full"
    assert any("tyres and suspension are typical" in note for note in summary["notes"])


def test_a_log_in_an_engineers_own_columns_is_recognised(vehid, tmp_path):
    case, path = CASES["step"], tmp_path / "step.csv"
    log = case.log(noise=0.002)
    table = {"Time [s]": log["speed"].time, "Speed [km/h]": 3.6 * log["speed"].values}
    table |= {"SWA [deg]": np.degrees(log[STEERING].values)}
    table |= {"Yaw rate [deg/s]": np.degrees(log["yaw_rate"].values)}
    pd.DataFrame(table).to_csv(path, sep=";", decimal=",", index=False)
    metrics = vehid("evaluate", "test=step_steer", f"log={path}")["metrics"]
    assert metrics["yaw_rate_gain"] == pytest.approx(0.3, rel=0.01)
    assert metrics["peak_time"] == pytest.approx(case.expected["peak_time"], abs=0.01)


def test_a_spike_is_taken_out_and_an_exact_plateau_is_kept(vehid, tmp_path):
    case, path = CASES["braking"], tmp_path / "log.csv"
    write_plain_log(case.log(), path)
    assert (
        max(case.misses(vehid("evaluate", "test=brake_in_turn", f"log={path}")["metrics"]).values())
        < 1
    )
    log = CASES["step"].log(noise=0.002)
    log["yaw_rate"].values[400] = 1.0
    write_plain_log(log, path)
    summary = vehid("evaluate", "test=step_steer", f"log={path}")
    assert max(CASES["step"].misses(summary["metrics"]).values()) < 1
    assert "spikes" in summary["notes"][0]


def test_a_campaigns_runs_are_judged_at_the_centre_of_gravity(vehid, tmp_path):
    weave = CASES["ellipses"].log()
    time, yaw_rate = weave["yaw_rate"]
    read = {"ay": weave["ay"].values + 1.5 * np.gradient(yaw_rate, time)}
    read["yaw_rate"] = np.interp(time - 0.05, time, yaw_rate)
    write_plain_log(Log({**weave, **Log.from_columns(time, read)}), tmp_path / "weave.csv")
    write_plain_log(CASES["circle at one speed"].log(), tmp_path / "circle.csv")
    (tmp_path / "campaign.yaml").write_text(
        """
vehicle: {mass: 1500 kg, wheelbase: 2.7 m, steering_ratio: 16}
runs:
  - {name: "circle & co", file: circle.csv, use: calibration, test: steady_circle}
  - name: weave
    file: weave.csv
    use: validation
    test: on_centre
    channels: {yaw_rate: {delay: 50 ms}, ay: {position: [1.5 m, 0 m, 0 m]}}
""",
        encoding="utf-8",
    )
    runs = vehid("evaluate", f"campaign={tmp_path / 'campaign.yaml'}")["runs"]
    assert runs["circle & co"]["metrics"]["understeer_gradient"] == pytest.approx(0.003, rel=0.01)
    assert max(CASES["ellipses"].misses(runs["weave"]["metrics"]).values()) < 1
    assert "circle &amp; co" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("source", "invented"), [("stand-in", True), ("campaign", False)])
def test_a_car_that_only_stands_in_for_its_parts_says_so(vehid, tmp_path, capsys, source, invented):
    entries = f"{{wheelbase: 2.7, mass: {{value: 1500, source: {source}}}}}"
    (tmp_path / "p.yaml").write_text(f"format: 1\nmodel: linear\nparameters: {entries}\n")
    params = f"params={tmp_path / 'p.yaml'}"
    assert ("no real car" in str(vehid("simulate", params, "test=step_steer")["notes"])) == invented
    assert ("no real car" in capsys.readouterr().out) == invented
    assert main(["export", params, "format=json", f"out={tmp_path / 'exported'}"]) == 0
    (note,) = (tmp_path / "exported").glob("*.md")
    assert ("no real car" in note.read_text(encoding="utf-8")) == invented


def test_a_test_page_is_in_chinese_and_its_summary_is_not(vehid, params, tmp_path):
    summary = vehid("simulate", params, "test=step_steer", "report.language=zh")
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert summary["reasons"]["steady_roll"] == "there is no roll channel"
    for text in ("转向盘角阶跃输入", "横摆角速度响应时间", "缺少 roll 通道"):
        assert text in page
    assert "Yaw" not in page.partition("<main>")[2].partition("</main>")[0]
