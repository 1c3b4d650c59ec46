"""`vehid ui`, on a store that the first release wrote."""

import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import requests

from identify.report.page import write_page
from identify.storage.results.sweep_table import SweepRow
from tests.browsers import IN_A_BLOB, chromium, page_kept_to, shows
from tests.services import PATIENCE
from tests.stored.test_store_1 import RUN_ID, STORED

UI = [sys.executable, "-m", "identify.commands.main", "ui"]


@pytest.fixture(scope="module")
def dashboard(tmp_path_factory):
    folder = shutil.copytree(STORED, tmp_path_factory.mktemp("dashboard") / "mlruns")
    with closing(sqlite3.connect(folder / "mlflow.db")) as database:
        database.executescript((folder / "mlflow.sql").read_text(encoding="utf-8"))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*UI, f"port={port}", f"tracking.uri={folder}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
    assert server.returncode == 0


def test_it_serves_the_store_without_the_assistant(dashboard):
    def get(path, **headers):
        return requests.get(f"{dashboard}/{path}", headers=headers, timeout=PATIENCE)

    assert "stored" in get("api/2.0/mlflow/experiments/search?max_results=100").text
    for path in ("3.0/mlflow/assistant/config", "2.0/mlflow/experiments/create"):
        assert get(f"ajax-api/{path}").status_code == 403
    assert get("", Host="other.test").status_code == 403


def test_it_opens_on_the_runs_and_compares_their_held_out_accuracy(dashboard):
    with chromium() as browser, page_kept_to(browser, dashboard) as (page, _):
        page.goto(dashboard)
        table = page.locator(".ag-root")
        shows(table, "stored: linear")
        shows(table, "worst_held_out_accuracy")
        shows(table, "0.98")
        assert page.get_by_role("link", name="Judges").count() == 0

        page.goto(f'{dashboard}/#/compare-runs?runs=["{RUN_ID}"]&experiments=["1"]')
        shows(page.locator(".pcp-plot .axis-title"), "worst_held_out_accuracy")


def test_a_sweeps_page_leads_to_the_report_of_its_job(dashboard, tmp_path):
    row, file = SweepRow("car", 1, "model=linear", 0.9, "linear", "0", RUN_ID), tmp_path / "a.html"
    write_page("sweep.html", file, {}, rows=[row], failures=[], fitted=True)
    with chromium() as browser, page_kept_to(browser, dashboard) as (page, _):
        # MLflow's own scripts take seconds to start, and play no part.
        page.route("**/*.js", lambda route: route.abort())
        page.goto(dashboard)
        page.evaluate(IN_A_BLOB, file.read_text(encoding="utf-8"))
        page.frame_locator("iframe").get_by_role("link", name="model=linear").click()
        page.wait_for_url(f"{dashboard}/#/experiments/1/runs/{RUN_ID}/artifacts/report.html")
