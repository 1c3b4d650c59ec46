import json
import os
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace

import mlflow.pyfunc
import numpy as np
import pandas as pd
import psutil
import pytest
import requests

from identify.errors import InputError
from identify.model.car import Car
from identify.model.linear import LinearVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.sensors import offset_parameter
from identify.storage.parameters.file import StoredCar, write_parameters
from identify.storage.parameters.location import load_car
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store
from identify.workflow.mlflow_model import log_model, register
from tests.cars import stated

STIFFNESS = {"cornering_stiffness_front": 9e4, "cornering_stiffness_rear": 1.2e5}
TABLE = pd.DataFrame({"time": [0, 1, 3], "speed": 20, "steering_wheel_angle": [0, 0.32, 0.32]})
UNDERSTEER = 1500 / 2.7 * (1.5 / 9e4 - 1.2 / 1.2e5)
STEADY_YAW_RATE = 0.02 * 20 / (2.7 + UNDERSTEER * 20**2)


@pytest.fixture(scope="module")
def tracking(store):
    return TrackingSettings(str(store))


@pytest.fixture(scope="module")
def calibration(tracking, tmp_path_factory):
    """A failed calibration with a gyro offset: its parameters file, and its logged model."""
    path, store = tmp_path_factory.mktemp("car") / "my car.yaml", Store(tracking)
    offset = {"yaw_rate.offset": Estimate(offset_parameter("yaw_rate"), 0.05, Source.VEHICLE)}
    own = ParameterSet.declared(LinearVehicle().parameters(), stated(**STIFFNESS))
    with store.run("models", "fit", {}) as recorder:
        origin = {"campaign": "c", "mlflow_run_id": recorder.run_id, "held_out_verdict": "fail"}
        car = Car(LinearVehicle(), own.updated(ParameterSet(offset)))
        write_parameters(StoredCar(car, origin), path)
        model_id = log_model(recorder, path, "fail")
    return path, store.client.get_logged_model(model_id.result())


def test_the_model_gives_the_closed_form_without_the_sensor_offset(calibration):
    model = mlflow.pyfunc.load_model(calibration[1].artifact_location)
    result = model.predict(TABLE)
    assert result["time"].tolist() == [0, 1, 3]
    assert result["yaw_rate"].iloc[[0, 2]].tolist() == pytest.approx([0, STEADY_YAW_RATE], 1e-4)
    assert model.predict(TABLE[2:])["yaw_rate"].item() == pytest.approx(STEADY_YAW_RATE, 1e-4)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"time": [0, 1, 1]}, "does not rise in row 3"), ({"speed": [1, np.nan, 1]}, "speed.*row 2")],
)
def test_a_bad_table_is_explained(calibration, change, complaint):
    with pytest.raises(InputError, match=complaint):
        mlflow.pyfunc.load_model(calibration[1].artifact_location).predict(TABLE.assign(**change))


def test_a_version_keeps_its_run_and_its_failed_verdict(calibration, tracking):
    path, logged = calibration
    uris = register(path, "试验 car", "best", tracking=tracking)
    assert uris == ("models:/试验 car/1", "models:/试验 car@best")
    version = Store(tracking).client.get_model_version("试验 car", "1")
    assert version.run_id == logged.source_run_id
    assert version.tags["vehid.failed_held_out"] == logged.tags["vehid.failed_held_out"] == "true"
    for uri in (*uris, "models:/试验 car/latest", logged.model_uri):
        assert load_car(uri, tracking).car.parameters["yaw_rate.offset"].value == 0.05


def test_an_edited_file_is_registered_as_edited_and_an_alias_moves_only_if_asked(
    calibration, tracking, tmp_path
):
    stored, edited = load_car(calibration[0]), tmp_path / "parameters.yaml"
    heavier = replace(stored.car, parameters=stored.car.parameters.updated(stated(mass=1700.0)))
    write_parameters(replace(stored, car=heavier), edited)
    register(calibration[0], "van", "best", tracking=tracking)
    with pytest.raises(InputError, match="overwrite=true"):
        register(edited, "van", "best", tracking=tracking)
    register(edited, "van", "best", overwrite=True, tracking=tracking)
    for uri, mass in (("models:/van@best", 1700), ("models:/van/1", 1500)):
        assert load_car(uri, tracking).car.parameters["mass"].value == mass


@pytest.mark.parametrize("address", ["none@best", "none/1", "none", "van/x", "van@", ""])
def test_a_model_that_is_not_there_is_bad_input(tracking, address):
    with pytest.raises(InputError, match="models:/NAME@ALIAS"):
        load_car(f"models:/{address}", tracking)


def test_mlflow_serves_the_registered_model_from_a_fresh_process(calibration, tracking, tmp_path):
    register(calibration[0], "served", "live", tracking=tracking)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "mlflow", "models", "serve", "-m", "models:/served@live"]
    command += ["--env-manager", "local", "--host", "127.0.0.1", "--port", str(port)]
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # noqa: PTH120
    environment = os.environ | {"MLFLOW_TRACKING_URI": tracking.resolved_uri, "PATH": path}
    body = {"dataframe_split": json.loads(TABLE.to_json(orient="split", index=False))}
    server, answer = psutil.Popen(command, env=environment, cwd=tmp_path), None
    session = requests.Session()
    session.trust_env = False
    try:
        deadline = time.monotonic() + 300
        while answer is None and server.poll() is None and time.monotonic() < deadline:
            with suppress(requests.ConnectionError):
                answer = session.post(f"http://127.0.0.1:{port}/invocations", json=body)
            time.sleep(0.2)
    finally:
        for process in (*server.children(recursive=True), server):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()
        session.close()
    assert answer.json()["predictions"][2]["yaw_rate"] == pytest.approx(STEADY_YAW_RATE, 1e-4)
