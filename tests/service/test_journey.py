"""From upload to FMU, over HTTP and through the page, on a synthetic campaign."""

import io
import re
import shutil
import zipfile

import fmpy
import pytest
from mlflow import MlflowClient
from playwright.sync_api import expect, sync_playwright

from identify.locations import shipped
from identify.service.settings import GROUPS
from identify.tracking.settings import TrackingSettings
from tests.campaigns import TRUTH
from tests.services import PATIENCE, serving, zipped

TOKEN = "a-token-for-this-test"
MARKUP = "<img src=x onerror=alert(1)> 试验's"
DASHBOARD = "http://127.0.0.1:5050"


@pytest.fixture(scope="module")
def service(tmp_path_factory, store):
    options = f"tracking.uri={store}", f"dashboard={DASHBOARD}"
    with serving(tmp_path_factory.mktemp("service"), *options, VEHID_TOKEN=TOKEN) as service:
        yield service


@pytest.fixture(scope="module")
def fit(service, campaign):
    archive = zipped({f"试验 [1]/{name}": content for name, content in campaign.items()})
    job = service.submit({"car.zip": archive}, thresholds="virtual_approval", language="zh")
    assert job["state"] == "queued"
    assert service.running(job)["progress"]["step"]
    return service.follow(job)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    if path is None:
        pytest.skip("no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, service):
    """Afterwards, checks that nothing was asked of another address, and nothing went wrong."""
    context, trouble = browser.new_context(), []
    context.set_default_timeout(PATIENCE * 1000)
    elsewhere = re.compile(f"^(?!{re.escape(service.url)}/)")
    context.route(elsewhere, lambda route: (trouble.append(route.request.url), route.abort()))
    context.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    context.on("weberror", lambda error: trouble.append(str(error.error)))
    context.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    yield context.new_page()
    context.close()
    assert [text for text in trouble if not re.search("status of (401|422)", text)] == []


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE * 1000)


def test_a_fit_finds_the_car(service, fit):
    assert (fit["state"], fit["verdict"], fit["name"]) == ("done", "pass", "small")
    found = service.file(fit, "summary.json").json()["parameters"]
    assert {name: found[name]["value"] for name in TRUTH} == pytest.approx(TRUTH, rel=0.05)
    assert "format: 1" in service.file(fit, "parameters.yaml").text
    bundle = zipfile.ZipFile(io.BytesIO(service.file(fit, "all.zip").content))
    name = "predictions/held_out.csv"
    assert bundle.read(name) == service.file(fit, name).content


def test_it_links_to_a_run_that_has_the_chosen_settings(service, fit, store):
    client = MlflowClient(TrackingSettings(str(store)).resolved_uri)
    run = client.get_run(fit["mlflow_run_id"])
    address = f"{DASHBOARD}/#/experiments/{run.info.experiment_id}/runs/{run.info.run_id}"
    assert fit["mlflow_url"] == address
    assert run.data.tags["vehid.service_job"] == fit["id"]
    assert run.data.params["thresholds.features"] == "0.05"
    assert b'<html lang="zh' in service.file(fit, "report.html").content


def test_the_listed_words_are_those_of_the_command_line(service):
    listed = service.request("GET", "/api/options").json()["fit"]
    assert (listed["model"][0], listed["uncertainty"][0]) == ("auto", "laplace")
    for group in GROUPS:
        assert set(listed[group]) == {file.stem for file in (shipped("conf") / group).iterdir()}


def test_an_export_is_an_fmu_that_runs(service, fit, tmp_path):
    choice = {"format": "fmu", "platforms": "host"}
    job = service.follow(
        service.request("POST", f"/api/jobs/{fit['id']}/exports", json=choice).json()
    )
    assert (job["state"], job["of"]) == ("done", fit["id"])
    name = next(name for name in job["files"] if name.endswith("fmi2.fmu"))
    (tmp_path / name).write_bytes(service.file(job, name).content)
    start = {"speed": 20.0, "steering_wheel_angle": 0.32}
    result = fmpy.simulate_fmu(str(tmp_path / name), stop_time=3, start_values=start)
    front, rear = TRUTH["cornering_stiffness_front"], TRUTH["cornering_stiffness_rear"]
    understeer = 1500 / 2.7 * (1.5 / front - 1.2 / rear)
    steady = 20 * (0.32 / 16) / (2.7 + understeer * 20**2)
    assert result["yaw_rate"][-1] == pytest.approx(steady, rel=0.02)

    assert service.request("POST", f"/api/jobs/{job['id']}/exports", json=choice).status_code == 409
    assert service.request("DELETE", f"/api/jobs/{job['id']}").status_code == 204
    assert service.file(job, name).status_code == 404
    assert not list(service.jobs_folder.rglob(name))


@pytest.mark.parametrize("name", ["..%2Forder.json", "..%2F..%2Fjob.json", "plots", "nothing"])
def test_only_listed_files_are_served(service, fit, name):
    assert service.file(fit, name).status_code == 404


def test_the_page_goes_from_upload_to_fmu(service, campaign, page, tmp_path):
    folder = tmp_path / "car"
    folder.mkdir()
    for name, content in campaign.items():
        (folder / name).write_bytes(content.replace(b"name: small", f'name: "{MARKUP}"'.encode()))
    page.goto(service.url)
    page.get_by_label("Token").fill("not-the-right-token")
    page.get_by_role("button", name="Sign in").click()
    shows(page.locator("#sign-in"), "missing or wrong")
    page.get_by_label("Token").fill(TOKEN)
    page.get_by_role("button", name="Sign in").click()

    page.locator("#upload [name=model]").select_option("linear")
    page.locator("#upload [name=optimizer]").select_option("gradient")
    page.locator("#files").set_input_files(folder / "campaign.yaml")
    page.get_by_role("button", name="Calibrate").click()
    shows(page.locator("#upload"), "campaign.yaml, line 5: file: the file chirp.csv does not exist")
    page.locator("#folder").set_input_files(folder)
    page.get_by_role("button", name="Calibrate").click()
    card = page.locator("article", has=page.get_by_role("heading", name=MARKUP, exact=True))
    shows(card, "held out: pass")
    assert card.get_by_text("MLflow run").get_attribute("href").startswith(DASHBOARD)

    with page.expect_popup() as opened:
        card.get_by_role("link", name="Report").click()
    report = opened.value
    report.locator(".plot .main-svg").first.wait_for()
    assert report.evaluate("window.origin") == "null"
    report.close()

    card.locator("[name=platforms]").select_option("host")
    card.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.locator("article", has_text=f"{MARKUP}: export").get_by_text("fmi2.fmu").click()
    download.value.save_as(tmp_path / "car.fmu")
    variables = fmpy.read_model_description(str(tmp_path / "car.fmu")).modelVariables
    assert "yaw_rate" in {variable.name for variable in variables}


def test_by_default_only_the_printed_link_gets_in(browser, service, store, tmp_path):
    own = [tmp_path / ".scratch" / "notes.txt", tmp_path / ".lock"]
    own[0].parent.mkdir()
    for path in own:
        path.write_text("the user's")
    with serving(tmp_path, f"tracking.uri={store}", "folder=.") as unset:
        assert unset.request("GET", "/api/jobs", headers={"Authorization": None}).status_code == 401
        assert unset.jobs() == []
        page = browser.new_page()
        page.goto(f"{unset.url}/?token=not-the-right-token")
        shows(page.locator("#sign-in"), "Token")
        assert page.context.cookies() == []
        page.goto(unset.link)
        page.get_by_role("button", name="Calibrate").wait_for()
        assert page.url == f"{unset.url}/"

        page.goto(f"{service.url}/?token={TOKEN}")
        assert page.goto(f"{unset.url}/api/jobs").status == 200
        page.close()
    assert [path.read_text() for path in own] == ["the user's"] * 2
    assert TOKEN not in service.announced


def test_the_openapi_page_needs_no_other_address(service, page):
    page.goto(f"{service.url}/docs")
    page.get_by_text("Submit Campaign").click()
    page.get_by_role("button", name="Try it out").click()
    shows(page.locator(".opblock.is-open"), "virtual_approval")
