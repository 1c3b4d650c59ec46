"""From upload to FMU, over HTTP, on a synthetic campaign."""

import io
import zipfile

import fmpy
import pytest
from mlflow import MlflowClient

from identify.locations import shipped
from identify.service.settings import GROUPS
from identify.tracking.settings import TrackingSettings
from identify.words.phrase import read_section
from tests.campaigns import TRUTH
from tests.services import serving, zipped

TOKEN = "a-token-for-this-test"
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


def test_a_fit_finds_the_car(service, fit):
    assert (fit["state"], fit["verdict"], fit["name"]) == ("done", "pass", "small")
    found = service.file(fit, "summary.json").json()["parameters"]
    assert {name: found[name]["value"] for name in TRUTH} == pytest.approx(TRUTH, rel=0.05)
    scores = service.file(fit, "summary.json").json()["runs"]["held_out"]["channels"]
    assert fit["accuracy"] == {name: score["accuracy"] for name, score in scores.items()}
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


def test_a_token_that_was_set_is_not_printed(service):
    assert TOKEN not in service.announced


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
    again = service.request("POST", f"/api/jobs/{fit['id']}/exports", json=choice).json()
    assert again["id"] == job["id"]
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


def test_each_option_and_each_of_its_words_is_explained(service):
    listed = service.request("GET", "/api/options").json()
    options = listed["fit"] | listed["export"]
    keys = {f"{name}_{word}" for name, words in options.items() for word in words}
    keys |= {f"option_{name}" for name in options}
    assert read_section("service", "zh").keys() == read_section("service", "en").keys() >= keys


def test_logs_that_a_draft_cannot_map_yet_are_shown_as_logged(service, campaign):
    header, rows = campaign["weave.csv"].split(b"\n", 1)
    untimed = header.replace(b"time", b"row") + b"\n" + rows
    files = {"day/a/b/weave.csv": untimed, "day/notes.txt": b"Dry."}
    job = service.follow(service.submit(files, kind="auto"))
    assert (job["kind"], job["state"]) == ("draft", "done")
    assert "file: day/a/b/weave.csv" in service.file(job, "campaign.yaml").text
    preview = service.file(job, "preview.json").json()
    assert "yaw_rate" in [trace["name"] for trace in preview["traces"]["weave"]]
    assert "row" in preview["columns"]
    for name in job["files"]:
        assert str(service.jobs_folder).encode() not in service.file(job, name).content


def test_a_job_runs_again_after_the_one_with_its_upload_is_deleted(service, campaign):
    first = service.submit(campaign, kind="draft")
    text = campaign["campaign.yaml"].replace(b"name: small", b"name: edited")
    second = service.submit({"fixed.yaml": text}, upload=first["id"], kind="draft")
    for job in (first, second):
        service.request("POST", f"/api/jobs/{job['id']}/cancel")
    assert service.request("DELETE", f"/api/jobs/{first['id']}").status_code == 204

    found = service.request("GET", f"/api/jobs/{second['id']}/campaign").json()
    assert (second["name"], found["text"], found["problem"]) == ("edited", text.decode(), None)
    assert found["files"] == ["chirp.csv", "fixed.yaml", "held_out.csv", "weave.csv"]
    assert service.upload({"fixed.yaml": text}, upload=first["id"]).status_code == 404
