"""A store as the first release wrote it, with synthetic data. It is never rewritten."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import mlflow.pyfunc
import pandas as pd
import pytest
from alembic import command
from alembic.config import Config
from mlflow.store import db_migrations

from identify.errors import InputError
from identify.estimate.settings import OptimizerSettings
from identify.estimate.study import PROBLEM, Study
from identify.storage.parameters.location import load_car
from identify.tracking.settings import TrackingSettings, sqlite_uri
from identify.tracking.store import Store
from identify.workflow.calibration import calibrate
from tests.campaigns import settings_for

STORED = Path(__file__).with_name("store_1")
(RUN_ID,) = (path.parts[-3] for path in STORED.glob("artifacts/*/artifacts/parameters.yaml"))
YAW_INERTIA = 2424.492


@pytest.fixture
def folder(tmp_path):
    """It was made in another folder, so it has also been moved."""
    folder = shutil.copytree(STORED, tmp_path / "50% 试验")
    for dump in folder.glob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".db"))) as database:
            database.executescript(dump.read_text(encoding="utf-8"))
    return folder


def query(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def yaw_inertia(params, folder):
    return load_car(params, TrackingSettings(str(folder))).car.parameters["yaw_inertia"].value


def test_its_run_and_its_model_load(folder):
    for params in (f"runs:/{RUN_ID}", "models:/kept@best", "models:/kept/1"):
        assert yaw_inertia(params, folder) == pytest.approx(YAW_INERTIA)
    client = Store(TrackingSettings(str(folder))).client
    assert client.get_run(RUN_ID).data.metrics["parameters/yaw_inertia"] == pytest.approx(
        YAW_INERTIA
    )

    model = mlflow.pyfunc.load_model(client.get_model_version_download_uri("kept", "1"))
    turn = pd.DataFrame({"time": [0, 1], "speed": 20, "steering_wheel_angle": 0.32})
    understeer = 1500 / 2.7 * (1.5 / 85e3 - 1.2 / 140e3)  # Of the true car.
    steady = 0.32 / 16 * 20 / (2.7 + understeer * 20**2)
    assert model.predict(turn)["yaw_rate"].iloc[-1] == pytest.approx(steady, rel=0.05)


def test_a_new_fit_joins_it_and_counts_the_stored_one(folder, tmp_path):
    campaign = STORED.with_name("format_1") / "campaign.yaml"
    outcome = calibrate(campaign, settings_for(folder), tmp_path / "out")
    assert outcome.identifiability.earlier_scorings == 1
    assert (folder / "artifacts" / outcome.mlflow_run_id / "artifacts" / "report.html").is_file()


def test_its_study_resumes(folder):
    database = folder / "studies.db"
    ((problem,),) = query(
        database, f"SELECT value_json FROM study_user_attributes WHERE key = '{PROBLEM}'"
    )
    costs = [cost for (cost,) in query(database, "SELECT value FROM trial_values")]
    settings = OptimizerSettings(trials=6, storage=sqlite_uri(database))
    study = Study.join("kept", problem.strip('"'), settings, seed=0)
    searched = study.finished()[0].distributions

    study.run(lambda t: sum(t.suggest_float(n, d.low, d.high) for n, d in searched.items()), [])

    assert len(costs) == 4
    assert [trial.value for trial in study.finished()][:-2] == costs


def test_an_older_schema_is_upgraded_and_a_copy_of_it_kept(folder):
    database, config = folder / "mlflow.db", Config()
    config.set_main_option("script_location", str(Path(db_migrations.__file__).parent))
    config.set_main_option("sqlalchemy.url", sqlite_uri(database).replace("%", "%%"))
    command.downgrade(config, "-2")
    older = query(database, "SELECT * FROM alembic_version")

    assert yaw_inertia("models:/kept@best", folder) == pytest.approx(YAW_INERTIA)

    (kept,) = folder.glob("mlflow.db.schema-*")
    assert query(kept, "SELECT * FROM alembic_version") == older
    assert query(kept, "SELECT count(*) FROM runs") == [(2,)]


def test_a_newer_schema_is_left_alone(folder):
    query(folder / "mlflow.db", "UPDATE alembic_version SET version_num = 'from_the_future'")
    before = (folder / "mlflow.db").read_bytes()
    with pytest.raises(InputError, match="newer MLflow"):
        yaw_inertia("models:/kept@best", folder)
    assert (folder / "mlflow.db").read_bytes() == before


def test_studies_of_another_schema_get_one_message(folder):
    query(folder / "studies.db", "UPDATE alembic_version SET version_num = 'v2.6.0.a'")
    with pytest.raises(InputError, match="optuna storage upgrade"):
        Study.join("kept", "", OptimizerSettings(storage=sqlite_uri(folder / "studies.db")), 0)
