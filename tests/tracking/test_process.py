"""The store as a command uses it: through a process of its own."""

import signal
import sqlite3
from contextlib import closing

import pytest

from identify.errors import InputError
from identify.tracking.process import StoreProcess, store_process
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store


def test_records_and_errors_reach_the_job_even_after_a_stop(store, tmp_path):
    settings = TrackingSettings(str(store))
    (tmp_path / "file").touch()
    with store_process():
        child = StoreProcess.running._child
        with Store(settings, wait=False).run("apart", "whole", {}) as whole:
            whole.history("cost", [3.0, 2.0])
        # A scheduler stops every process of a job.
        child.send_signal(signal.SIGTERM)
        with pytest.raises(FileNotFoundError), Store(settings).run("apart", "lost", {}) as failed:
            failed.file(tmp_path / "absent")
        with pytest.raises(InputError, match="cannot be opened"):
            Store(TrackingSettings(str(tmp_path / "file")))
        child.kill()
        with pytest.raises(RuntimeError, match="writes to MLflow ended"):
            Store(settings)

    client = Store(settings).client
    assert [step.value for step in client.get_metric_history(whole.run_id, "cost")] == [3, 2]
    assert [client.get_run(r.run_id).info.status for r in (whole, failed)] == ["FINISHED", "FAILED"]


def test_a_store_from_the_template_is_like_one_that_mlflow_made(tmp_path, monkeypatch):
    monkeypatch.setenv("VEHID_CACHE_DIR", str(tmp_path / "cache"))
    with Store(TrackingSettings(str(tmp_path / "made"))).run("private", "run", {}):
        pass
    (template,) = (tmp_path / "cache" / "stores").iterdir()
    with closing(sqlite3.connect(template)) as connection:
        connection.execute("PRAGMA user_version = 7")

    copied = Store(TrackingSettings(str(tmp_path / "copied")))

    assert [experiment.name for experiment in copied.client.search_experiments()] == ["Default"]
    with closing(sqlite3.connect(copied.settings.database)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (7,)
