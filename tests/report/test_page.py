"""The report as its reader gets it: in a browser that has no network."""

import json
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from identify.assess.result import assess
from identify.assess.scoring.matrix import matrix
from identify.assess.scoring.score import Thresholds
from identify.campaign.channels import CHANNELS, VEHICLE
from identify.commands.main import main
from identify.estimate.driving.result import Uncertainty
from identify.procedures.simulate.prediction import Prediction
from identify.report.page import write_report
from identify.report.settings import ReportSettings
from identify.signals.log import Log, Signal
from identify.workflow.calibration import calibrate
from identify.workflow.settings import Settings
from identify.workflow.validation import validate
from tests.browsers import IN_A_BLOB, chromium
from tests.campaigns import CAMPAIGN, TIME, TRUTH, settings_for, write_campaign
from tests.cars import clock, run_of
from tests.rigs import assessed_on_rig, tyre_sweeps

MARKUP = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }}"
RUN = "held & out #1 'x' 试验"
NAMED = CAMPAIGN.replace("name: small", f'name: "{MARKUP}"').replace(
    "name: held_out,", f'name: "{RUN}", rating: 7, remark: "{MARKUP}",'
)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, store):
    folder = tmp_path_factory.mktemp("report")
    return calibrate(write_campaign(folder, NAMED), settings_for(store), folder / "fit")


@pytest.fixture(scope="module")
def spoilt(fitted, store):
    """The same car with twice its yaw inertia, against the fit as its baseline, in Chinese."""
    parameters = (fitted.folder / "parameters.yaml").read_text(encoding="utf-8")
    head, name, tail = parameters.partition("\n  yaw_inertia:")
    before, key, after = tail.partition("value: ")
    path = fitted.folder.with_name("spoilt.yaml")
    path.write_text(f"{head}{name}{before}{key}4700{after.lstrip('0123456789.')}", encoding="utf-8")
    settings = Settings(
        tracking=settings_for(store).tracking,
        report=ReportSettings("zh"),
        baseline=str(fitted.folder),
    )
    return validate(path, fitted.campaign, settings, path.with_suffix(""))


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def opened(browser):
    """Opens a result's report, and checks afterwards that the browser met no trouble."""
    page, trouble = browser.new_context(offline=True).new_page(), []
    page.set_default_timeout(120_000)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))

    def open_report(folder, name="report.html"):
        page.goto((folder / name).as_uri())
        return page

    yield open_report
    page.context.close()
    assert trouble == []


def curves(place, attribute="name"):
    """An attribute of each trace of the plot that is shown there, once it has been drawn."""
    plot = place.locator("figure:not([hidden]) .plot:has(.js-line)").first
    return plot.evaluate("(plot, key) => plot.data.map(trace => trace[key])", attribute)


def with_runs(outcome, runs, folder):
    assessment = replace(outcome.assessment, runs=tuple(runs), diagnoses={})
    write_report(replace(outcome, assessment=assessment), folder / "report.html")
    return folder


def test_the_report_opens_offline_with_its_matrix_and_plots(opened, fitted):
    page = opened(fitted.folder)
    assert page.locator("h2").all_inner_texts()[:2] == [
        "What this model may be used for",
        "Contents",
    ]
    assert page.locator(".js-plotly-plot").count() == 0
    parts = page.locator(".part").evaluate_all("parts => parts.map(part => `#${part.id}`)")
    assert [link.get_attribute("href") for link in page.locator("nav a").all()] == parts
    assert page.locator("#matrix-validation td.pass").count() == 3
    assert page.locator("#matrix-calibration td.pass").count() == 6
    assert "may be used for yaw rate" in page.inner_text("#use")
    page.click("#matrix-calibration summary")
    page.click("#matrix-calibration a:text-is('chirp')")
    page.locator("#run-chirp .plot .js-line").first.wait_for(state="attached")

    page.click("#matrix-validation th a")
    assert page.inner_text(":target summary").startswith(RUN)
    assert page.inner_text("h1") == page.inner_text("blockquote q") == MARKUP
    assert "7 of 10" in page.inner_text("blockquote")
    assert page.locator("img").count() == 0


def test_the_reader_chooses_the_signals_of_a_plot(opened, fitted):
    page = opened(fitted.folder)
    page.click("#validation .run summary")
    run = page.locator("#validation .run")
    assert curves(run).count("measured") == curves(run).count("simulated") == 3
    for name in ("Yaw rate", "Lateral acceleration", "Steering-wheel angle", "Speed"):
        run.get_by_label(name).uncheck()
    logged = np.degrees(pd.read_csv(fitted.campaign.path.with_name("held_out.csv"))["sideslip"])
    assert curves(run) == ["95 % band", "measured", "simulated"]
    assert curves(run, "y")[1] == pytest.approx(logged, abs=1e-5)
    assert curves(run, "x")[1] == pytest.approx(TIME)


def test_a_signal_that_is_not_scored_is_plotted_on_request(opened, fitted, tmp_path):
    (held_out,) = fitted.assessment.of_use("validation")
    log = Log({**held_out.run.log, "throttle": Signal(TIME, 0.01 * TIME)})
    runs = [replace(held_out, run=replace(held_out.run, log=log))]
    page = opened(with_runs(fitted, runs, tmp_path))
    page.click("#validation .run summary")
    before = len(curves(page))
    page.get_by_label("Throttle").check()
    assert curves(page, "y")[before:] == [pytest.approx(TIME)]


def test_a_handling_figure_has_the_interval_of_its_parameter(opened, fitted):
    page = opened(fitted.folder)
    figure = page.locator("#handling tr", has_text="Front axle cornering stiffness")
    parameter = page.locator("#parameters tr", has_text="cornering_stiffness_front")
    assert figure.locator("td").last.text_content() in parameter.text_content()
    summary = json.loads((fitted.folder / "summary.json").read_bytes())
    quoted, found = (summary[key]["cornering_stiffness_rear"] for key in ("quoted", "parameters"))
    assert quoted["interval95"] == found["interval95"]
    assert quoted["value"] == pytest.approx(TRUTH["cornering_stiffness_rear"], rel=0.05)


def test_the_reader_chooses_among_a_tyres_sweeps(opened, fitted, tmp_path):
    rig = assessed_on_rig("tyre_rig", tyre_sweeps((2000, 4000, 6000), (-3, 0, 3)), "fy")
    page = opened(with_runs(fitted, [rig], tmp_path))
    page.click("#calibration .run summary")
    page.select_option(".choice select", label="Slip angle sweeps, camber 3 deg")
    assert curves(page) == [f"load {load} N, camber 3 deg" for load in (2000, 4000, 6000)] * 2


@pytest.mark.parametrize("width", [1100, 360])
def test_a_matrix_of_23_signals_shows_every_cell_whole(opened, fitted, tmp_path, width):
    (held_out,) = fitted.assessment.of_use("validation")
    channels = VEHICLE.outputs[:23]
    scores = dict.fromkeys(channels, held_out.scores["ay"])
    page = opened(with_runs(fitted, [replace(held_out, scores=scores)], tmp_path))
    page.set_viewport_size({"width": width, "height": 800})
    fits = "cell => cell.scrollWidth <= cell.clientWidth && cell.getBoundingClientRect().right"
    edges = page.locator("#matrix td.cell").evaluate_all(f"cells => cells.map({fits})")
    assert len(edges) == 23
    assert min(edges) > 0 and max(edges) <= width
    assert all(CHANNELS[name].label in page.inner_text("#matrix") for name in channels)


def test_links_work_in_a_sandboxed_blob(opened, fitted, tmp_path):
    (tmp_path / "viewer.html").write_text("<!DOCTYPE html><body>")
    page = opened(tmp_path, "viewer.html")
    page.evaluate(IN_A_BLOB, (fitted.folder / "report.html").read_text(encoding="utf-8"))
    report = page.frame_locator("iframe")
    report.locator("nav a[href='#provenance']").click()
    expect(report.locator("#provenance table")).to_be_in_viewport()
    report.locator("#matrix-validation th a").click()
    assert "measured" in curves(report.locator(".target"))
    expect(report.locator(".target .plot")).to_be_in_viewport()


def test_a_sweep_of_validations_is_ranked_and_names_its_failures(
    opened, fitted, spoilt, store, monkeypatch
):
    monkeypatch.chdir(fitted.folder.parent)
    options = ["campaign=campaign.yaml", f"tracking.uri={store}", "out=sweep"]
    assert main(["validate", "-m", "params=spoilt.yaml,gone.yaml,fit", *options]) == 2
    folder = fitted.folder.with_name("sweep")
    *rows, failed = json.loads((folder / "comparison.json").read_bytes())
    assert (failed["options"], failed["rank"]) == ("params=gone.yaml", None)
    assert "gone.yaml" in failed["failure"]
    assert [(row["rank"], row["folder"]) for row in rows] == [(1, "2"), (2, "0")]
    for row, outcome in zip(rows, (fitted, spoilt), strict=True):
        accuracies = [score.accuracy for *_, score in outcome.assessment.held_out_scores()]
        assert row["held_out_accuracy"] == pytest.approx(np.mean(accuracies))
        assert row["worst_held_out_accuracy"] == pytest.approx(min(accuracies))

    page = opened(folder, "comparison.html")
    assert "1 of 3 jobs failed" in page.inner_text(".notice")
    assert "gone.yaml" in page.inner_text("#failed .lines")
    assert page.locator(".jobs a").count() == 2
    page.evaluate(IN_A_BLOB, (folder / "comparison.html").read_text(encoding="utf-8"))
    framed = page.frame_locator("iframe")
    expect(framed.locator(".jobs")).to_contain_text("spoilt.yaml")
    expect(framed.locator(".jobs a")).to_have_count(0)


def test_a_failed_cell_leads_to_its_diagnosis_in_chinese(opened, spoilt):
    page = opened(spoilt.folder)
    assert page.inner_text("#matrix h2") == "可信度矩阵"
    assert page.locator("#matrix-validation .worse").count() == 3
    page.locator("#matrix-validation td:not(.pass) a").first.click()
    assert "yaw_inertia" in page.inner_text(".diagnosis:target")
    page.click(".diagnosis:target a")
    assert "实测" in curves(page.locator(":target"))
    assert "横摆角速度" in page.text_content("#validation .plot")


def test_a_dead_sensor_shows_as_not_judged(opened, fitted, store, tmp_path):
    campaign = write_campaign(tmp_path)
    log = pd.read_csv(tmp_path / "held_out.csv")
    log.assign(sideslip=0.0).to_csv(tmp_path / "held_out.csv", index=False)
    page = opened(validate(fitted.folder, campaign, settings_for(store), tmp_path / "out").folder)
    assert page.inner_text("#verdict strong") == "Not validated"
    assert page.inner_text("#matrix-validation td.not-judged").strip() == "not judged"
    assert "dead or stuck" in page.text_content("#validation td.reason")
    assert "could not be judged for sideslip angle" in page.inner_text("#use")


@pytest.mark.parametrize(
    ("run_id", "language", "ending"),
    [
        ("abc123", "en", "engine. MLflow run abc123.</p>"),
        (None, "en", "engine. This job was not tracked in MLflow.</p>"),
        (None, "zh", "引擎。本次任务未记录到 MLflow。</p>"),
    ],
)
def test_the_provenance_says_if_the_job_was_tracked(fitted, tmp_path, run_id, language, ending):
    write_report(replace(fitted, mlflow_run_id=run_id), tmp_path / "report.html", language)
    assert ending in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_profiled_parameter_has_one_interval_and_its_profile_has_two_sides(fitted, tmp_path):
    (stage,) = fitted.stages
    inertia = stage.result.parameters["yaw_inertia"]
    profile = Uncertainty("profile", {"yaw_inertia": (inertia.value - 111, inertia.value + 333)})
    result = replace(stage.result, driving=replace(stage.result.driving, uncertainty=profile))
    write_report(replace(fitted, stages=(replace(stage, result=result),)), tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text(encoding="utf-8").partition("</main>")[0]
    rows = re.findall(r"<td><code>yaw_inertia</code></td>.*?</tr>", text, re.DOTALL)
    assert [re.findall(r"\d+ … \d+", row) for row in rows if "…" in row] == [
        [" … ".join(f"{round(end, -1):.0f}" for end in inertia.interval95)]
    ]
    assert any(re.search(r">-111<.*>\+333<", row, re.DOTALL) for row in rows)


def test_the_summary_states_the_same(spoilt):
    summary = json.loads((spoilt.folder / "summary.json").read_text(encoding="utf-8"))
    run = summary["runs"][RUN]
    found = run["channels"]["yaw_rate"]
    assert (run["rating"], found["baseline"]["direction"]) == (7, "worse")
    (suspect,) = found["diagnosis"]["suspects"]
    assert (suspect["name"], suspect["suggested"]) == ("yaw_inertia", pytest.approx(2350, 0.05))
    assert summary["matrix"]["validation"][0]["verdicts"]["yaw_rate"] == found["verdict"] != "pass"
    assert summary["verification"]["passed"]


def assessed(time, **gains):
    """Held-out runs of one waveform, by name: its lateral acceleration and the model's gain."""
    wave = np.sin(time) + np.random.default_rng(0).normal(0, 0.01, len(time))
    runs, predictions = [], []
    for name, (ay, gain) in gains.items():
        runs.append(run_of(time, name=name, use="validation", speed=20.0, ay=ay * wave))
        log = Log.from_columns(time, {"ay": gain * ay * wave})
        predictions.append(Prediction(log, ("ay",), np.ones(len(time), bool)))
    return assess(runs, predictions, Thresholds())


def test_a_cell_is_the_worst_of_its_runs_and_levels_stay_apart():
    rows = matrix(assessed(clock(7), a=(4, 1.05), b=(4.1, 1.3), c=(6, 1.0)).runs)
    cells = [(row.level, row.cells["ay"].run, row.verdict) for row in rows]
    assert cells == [(0.4, "b", "trend"), (0.6, "c", "pass")]


def test_many_long_runs_keep_the_report_under_15_mb(fitted, tmp_path):
    (long,) = assessed(clock(1800), long=(4, 1.1)).runs
    runs = (replace(long, run=replace(long.run, name=f"run_{i}")) for i in range(60))
    assert (with_runs(fitted, runs, tmp_path) / "report.html").stat().st_size < 15e6
