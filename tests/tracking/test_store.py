import os
import shutil
import subprocess
import sys

import pytest

from identify.errors import InputError
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store
from tests.campaigns import write_campaign

VEHID = [sys.executable, "-m", "identify.commands.main"]


def test_four_fits_share_a_fresh_store(tmp_path, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    folder = tmp_path / "50% 试验 #1"
    write_campaign(folder)
    command = [*VEHID, "fit", "campaign=campaign.yaml", "model=linear"]
    fits = [subprocess.Popen(command, cwd=folder) for _ in range(4)]

    assert [fit.wait() for fit in fits] == [0] * 4
    assert len(list(folder.glob("outputs/*/summary.json"))) == 4
    client = Store(TrackingSettings(str(folder / "mlruns"))).client
    experiment = client.get_experiment_by_name("small").experiment_id
    runs = client.search_runs([experiment], "tags.`vehid.job` = 'fit'")
    assert [run.info.status for run in runs] == ["FINISHED"] * 4
    assert (folder / "mlruns" / "mlflow.db").is_file()


def test_a_run_whose_process_died_is_marked_killed_but_a_live_one_is_not(store):
    script = f"""
import os
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store
with Store(TrackingSettings({str(store)!r})).run("deaths", "dies", {{}}) as recorder:
    print(recorder.run_id, flush=True)
    os._exit(1)
"""
    settings = TrackingSettings(str(store))
    with Store(settings).run("deaths", "lives", {}) as alive:
        dead = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
        client = Store(settings).client
        assert client.get_run(dead.strip()).info.status == "KILLED"
        assert client.get_run(alive.run_id).info.status == "RUNNING"


def test_names_that_mlflow_refuses_stay_apart(store):
    opened = Store(TrackingSettings(str(store)))
    with opened.run("names", "names", {}) as recorder:
        recorder.metrics({(name, "x"): 1.0 for name in ("a [1]", "a (1)", "..", "试验", "50%")})
    assert len(opened.client.get_run(recorder.run_id).data.metrics) == 5


def test_telemetry_is_off_before_mlflow_is_imported():
    script = "import identify.tracking, os, sys; print(os.environ['MLFLOW_DISABLE_TELEMETRY'], 'mlflow' in sys.modules)"  # noqa: E501
    environment = os.environ | {"MLFLOW_DISABLE_TELEMETRY": "false"}
    shown = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert shown.split() == ["true", "False"]


def test_a_file_store_is_refused():
    with pytest.raises(InputError, match="file store"):
        Store(TrackingSettings("file:///somewhere"))


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("{folder}/notes.txt", "cannot be opened"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlight://user:secret@/x", "unknown URL"),
    ],
)
def test_a_store_that_cannot_be_opened_is_bad_input(tmp_path, uri, cause):
    (tmp_path / "notes.txt").write_text("The user's own. " * 20)
    with pytest.raises(InputError, match=cause) as refusal:
        Store(TrackingSettings(uri.format(folder=tmp_path)))
    assert "secret" not in str(refusal.value)
    assert (tmp_path / "notes.txt").read_text() == "The user's own. " * 20


def test_a_store_that_cannot_be_written_gets_one_message(store, tmp_path):
    shutil.copy(store / "mlflow.db", tmp_path)
    script = """
import resource, sys
from identify.tracking.store import InputError, Store, TrackingSettings
store = Store(TrackingSettings(sys.argv[1]))
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
try:
    with store.run("campaign", "run", {}):
        pass
except InputError as error:
    sys.exit(str(error))
"""
    ended = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    (message,) = ended.stderr.splitlines()
    assert "mlflow.db cannot be written" in message
