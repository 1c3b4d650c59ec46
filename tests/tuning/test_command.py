"""`vehid tune` on a car that passed its validation, and where the design goes from there."""

import json
from pathlib import Path

import pytest

import vehid
from identify.commands.main import main
from identify.storage.parameters.location import load_car
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store
from identify.workflow.mlflow_model import register
from tests.browsers import chromium
from tests.campaigns import write_campaign

PASSED = Path(__file__).parents[1] / "stored" / "format_1" / "linear.yaml"
REAR = "cornering_stiffness_rear"
MARKUP = "<img src=x onerror=alert(1)>"
GOALS = f"""\
variables:
  {REAR}: [-20 %, +60 %]
goals:
  - test: step_steer
    settings: {{speed: 80 km/h, steering_angle: 20 deg}}
    metrics:
      yaw_rate_gain: +5 %
      steady_ay: {{max: -5 %}}
"""
SAID = "a design, not a measurement"


@pytest.fixture(scope="module")
def design(tmp_path_factory, store):
    folder = tmp_path_factory.mktemp("tuned")
    goals, start = folder / "goals (1), 试验.yaml", folder / f"{MARKUP}.yaml"
    goals.write_text(GOALS, encoding="utf-8")
    start.write_bytes(PASSED.read_bytes())
    options = [f"params={start}", f"goals={goals}", f"out={folder / 'out'}", "optimizer=gradient"]
    assert main(["tune", *options, f"tracking.uri={store}", "gate=true"]) == 3
    return folder / "out"


def test_the_file_is_marked_and_has_no_pass(design):
    before, after = vehid.load_car(PASSED), vehid.load_car(design)
    assert (before.verdict, after.verdict) == ("pass", "not validated")
    assert after.parameters.loc[REAR, ["source", "status"]].tolist() == ["design", "fixed"]
    assert after.parameters.drop(REAR).equals(before.parameters.drop(REAR))
    assert after.stored.edited == ()
    assert "NOT A MEASUREMENT" in (design / "parameters.yaml").read_text("utf-8").split("\n")[0]
    assert SAID in after.with_values({REAR: 1e5}).notes[0]


def test_simulate_gives_the_same_metrics_and_says_that_it_is_a_design(design):
    test = vehid.load_car(design).run_test("step_steer", speed="80 km/h", steering_angle="20 deg")
    for goal in json.loads((design / "summary.json").read_bytes())["goals"]:
        assert test.metrics[goal["metric"]] == pytest.approx(goal["value"])
    assert SAID in test.notes[0]


def test_an_export_says_so(design, tmp_path):
    data, note = vehid.load_car(design).export("json", tmp_path)
    assert json.loads(data.read_bytes())["origin"]["design_variables"] == REAR
    assert SAID in note.read_text("utf-8")


def test_a_validation_says_so_and_a_fit_refuses_it(design, tmp_path):
    campaign = write_campaign(tmp_path)
    result = vehid.validate(design, campaign)
    assert SAID in result.notes[0]
    assert result.car.verdict == "not validated"
    with pytest.raises(vehid.InputError, match=SAID):
        vehid.fit(campaign, params=design)


def test_mlflow_has_the_run_and_marks_it_and_its_model(design, store):
    summary = json.loads((design / "summary.json").read_bytes())
    tracking, run_id = TrackingSettings(str(store)), summary["mlflow_run_id"]
    run = Store(tracking).client.get_run(run_id).data
    assert (run.tags["vehid.design"], run.tags["vehid.verdict"]) == ("true", "not validated")
    assert run.metrics[f"variables/{REAR}"] == summary["variables"][REAR]["value"]
    assert run.metrics["goals/step_steer.steady_ay"] == summary["goals"][1]["value"]
    assert load_car(f"runs:/{run_id}", tracking).design_variables == (REAR,)
    register(f"runs:/{run_id}", "sporty", tracking=tracking)
    assert Store(tracking).client.get_model_version("sporty", "1").tags["vehid.design"] == "true"


def test_the_page_gives_the_verdict_and_draws_the_trade_off(design):
    with chromium() as browser:
        narrow = {"width": 400, "height": 800}
        page, trouble = browser.new_context(offline=True, viewport=narrow).new_page(), []
        page.set_default_timeout(120_000)
        page.on("pageerror", trouble.append)
        page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))
        page.goto((design / "report.html").as_uri())

        verdict = page.locator("#verdict").inner_text()
        for words in ("Goals met: 1 of 2", SAID, "yaw_rate_gain conflicts with steady_ay"):
            assert words in verdict
        assert page.locator("#goals td.fail, #goals td.pass").all_inner_texts() == [
            "not met",
            "met",
        ]
        assert MARKUP in page.locator("header").inner_text()
        plot = page.locator(".trade-off .plot")
        plot.scroll_into_view_if_needed()
        plot.locator(".js-line").first.wait_for(state="attached")
        assert plot.locator(".xtitle").text_content() == "yaw_rate_gain [1/s]"
        assert plot.locator(".ytitle").text_content() == "steady_ay [m/s²]"
        designs = page.locator(".trade-off thead th.number").count()
        assert plot.locator(".scatterlayer .point").count() == designs + len(("baseline", "tuned"))
        assert page.evaluate("document.documentElement.scrollWidth") <= narrow["width"]
    assert trouble == []
