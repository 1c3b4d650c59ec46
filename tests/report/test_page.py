"""The report as its reader gets it: in a browser that has no network."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from identify.assess.result import assess
from identify.assess.scoring.matrix import matrix
from identify.assess.scoring.score import Thresholds
from identify.procedures.simulate.prediction import Prediction
from identify.report.page import write_report
from identify.report.settings import ReportSettings
from identify.signals.log import Log
from identify.workflow.calibration import calibrate
from identify.workflow.settings import Settings
from identify.workflow.validation import validate
from tests.campaigns import CAMPAIGN, settings_for, write_campaign
from tests.cars import clock, run_of

MARKUP = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }}"
RUN = "held & out #1 'x' 试验"
NAMED = CAMPAIGN.replace("name: small", f'name: "{MARKUP}"').replace(
    "name: held_out,", f'name: "{RUN}", rating: 7, remark: "{MARKUP}",'
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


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
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def opened(browser):
    """Opens a result's report, and checks afterwards that the browser met no trouble."""
    page, trouble = browser.new_context(offline=True).new_page(), []
    page.set_default_timeout(120_000)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))

    def open_report(outcome):
        page.goto((outcome.folder / "report.html").as_uri())
        page.locator("#validation .plot .js-line").nth(7).wait_for(state="attached")
        return page

    yield open_report
    page.context.close()
    assert trouble == []


def test_the_report_opens_offline_with_its_matrix_and_plots(opened, fitted):
    page = opened(fitted)
    assert page.locator("h2").first.inner_text() == "Credibility matrix"
    assert page.locator("#matrix-validation td.pass").count() == 3
    assert page.locator("#matrix-calibration td.pass").count() == 6
    assert "may be used for yaw rate" in page.inner_text("#use")
    assert page.locator("#validation .plot .js-line").count() >= 8
    page.click("#matrix-calibration a:text-is('chirp')")
    page.locator("#run-chirp .plot .js-line").first.wait_for(state="attached")

    assert page.inner_text("h1") == page.inner_text("blockquote q") == MARKUP
    assert "7 of 10" in page.inner_text("blockquote")
    assert page.locator("img").count() == 0
    page.click("#matrix-validation th a")
    assert page.inner_text(":target h3").startswith(RUN)


def test_a_failed_cell_leads_to_its_diagnosis_in_chinese(opened, spoilt):
    page = opened(spoilt)
    assert page.locator("h2").first.inner_text() == "可信度矩阵"
    assert "横摆角速度" in page.text_content("#validation .plot")
    assert page.locator("#matrix-validation .worse").count() == 3
    page.locator("#matrix-validation td:not(.pass) a").first.click()
    assert "yaw_inertia" in page.inner_text(".diagnosis:target")


def test_a_dead_sensor_shows_as_not_judged(opened, fitted, store, tmp_path):
    campaign = write_campaign(tmp_path)
    log = pd.read_csv(tmp_path / "held_out.csv")
    log.assign(sideslip=0.0).to_csv(tmp_path / "held_out.csv", index=False)
    page = opened(validate(fitted.folder, campaign, settings_for(store), tmp_path / "out"))
    assert page.inner_text("#verdict strong") == "Not validated"
    assert page.inner_text("#matrix-validation td.not-judged").strip() == "not judged"
    assert "dead or stuck" in page.inner_text("#validation td.reason")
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
    runs = tuple(replace(long, run=replace(long.run, name=f"run_{i}")) for i in range(60))
    assessment = replace(fitted.assessment, runs=runs, diagnoses={})
    write_report(replace(fitted, assessment=assessment), tmp_path / "report.html")
    assert (tmp_path / "report.html").stat().st_size < 15e6
