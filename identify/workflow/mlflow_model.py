"""A calibration as an MLflow model, which simulates a table of inputs."""

from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Any

from identify.engine.select import select_engine
from identify.errors import InputError
from identify.model.car import Car
from identify.procedures.simulate.table import INPUTS, TableDrive
from identify.storage.parameters.file import read_parameters
from identify.storage.parameters.location import MODEL_SCHEME, parameters_file
from identify.storage.parameters.notices import design_tags
from identify.storage.results.folder import PARAMETERS
from identify.tracking.recorder import Recorder
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store

if TYPE_CHECKING:
    import pandas as pd


def log_model(
    recorder: Recorder, parameters_file: Path, verdict: str | None, **more: str
) -> Future[str]:
    """Log the car in the recorder's run, tagged with its held-out verdict. Gives the model's id."""
    tags = {"vehid.held_out_verdict": verdict or "not validated", **more}
    if verdict == "fail":
        tags["vehid.failed_held_out"] = "true"
    return recorder.model((PARAMETERS, parameters_file.read_bytes()), __name__, INPUTS, tags)


def register(
    params: Path | str,
    name: str | None = None,
    alias: str | None = None,
    overwrite: bool = False,
    tracking: TrackingSettings | None = None,
) -> tuple[str, ...]:
    """Add the car to the registry as a new version of `name`. Returns the URIs that reach it.

    Parameters that no run of this store has logged, such as an edited file, get a run of their own.
    """
    # These import MLflow and the exports, which a fit that logs its model does not need.
    from identify.export.common.subject import Subject
    from identify.tracking import model

    with parameters_file(params, tracking) as path:
        stored = read_parameters(path)
        subject = Subject.of(stored.car, name, stored.origin)
        store, name = Store(tracking or TrackingSettings()), subject.name
        if alias and not overwrite and (taken := model.alias_version(store.client, name, alias)):
            raise InputError(
                f"{MODEL_SCHEME}{name}@{alias} is version {taken}. Give another alias=, or add "
                "overwrite=true to move it."
            )
        logged = model.logged_with(store.client, str(stored.origin.get("mlflow_run_id")), path)
        if logged is None:
            with store.run(name, f"{name}: registered", {"vehid.job": "export"}) as recorder:
                verdict = stored.origin.get("held_out_verdict")
                model_id = log_model(recorder, path, verdict, **design_tags(stored))
            logged = store.client.get_logged_model(model_id.result())
    number = model.register(store.client, logged, name, alias)
    by_number = f"{MODEL_SCHEME}{name}/{number}"
    return (by_number, f"{MODEL_SCHEME}{name}@{alias}") if alias else (by_number,)


class _Simulator:
    def __init__(self, car: Car) -> None:
        self.car = car

    def predict(self, table: Any, params: Mapping[str, Any] | None = None) -> "pd.DataFrame":
        import pandas as pd

        table = pd.DataFrame(table)
        drive = TableDrive.of(self.car, table)
        return pd.DataFrame({"time": drive.time, **drive.outputs(select_engine())}, table.index)


def _load_pyfunc(path: str) -> _Simulator:
    """MLflow calls this by name."""
    return _Simulator(read_parameters(Path(path)).car)
