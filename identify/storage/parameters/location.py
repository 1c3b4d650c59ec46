"""Finds a calibrated car wherever it was stored."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from identify.errors import InputError
from identify.locations import user_path
from identify.storage.parameters.file import StoredCar, read_parameters
from identify.storage.results.folder import PARAMETERS
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store

RUN_SCHEME, MODEL_SCHEME = "runs:/", "models:/"


def load_car(params: StoredCar | Path | str, tracking: TrackingSettings | None = None) -> StoredCar:
    """The car in a parameters.yaml or its folder, `runs:/RUN_ID`, `models:/NAME@ALIAS` or
    `models:/NAME/VERSION`. A car that is loaded already is returned as it is."""
    if isinstance(params, StoredCar):
        return params
    with parameters_file(params, tracking) as path:
        return read_parameters(path)


def described(params: StoredCar | Path | str) -> str:
    """Where the car is from, for a result to state."""
    return "Python" if isinstance(params, StoredCar) else str(params)


def local_files(params: StoredCar | Path | str | None) -> list[Path]:
    """The file that `params` names, or none if the car is in the store or in memory."""
    if params is None or isinstance(params, StoredCar):
        return []
    if str(params).startswith((RUN_SCHEME, MODEL_SCHEME)):
        return []
    path = user_path(params)
    return [path / PARAMETERS if path.is_dir() else path]


@contextmanager
def parameters_file(params: Path | str, tracking: TrackingSettings | None = None) -> Iterator[Path]:
    """The file itself, or a copy from the store that lasts as long as the block."""
    text = str(params)
    if local := local_files(params):
        yield local[0]
        return
    tracking = tracking or TrackingSettings()
    if tracking.database and not tracking.database.is_file():
        raise InputError(
            f"{text}: there is no store at {tracking.database}. Work in the folder where the fit "
            "ran, or give tracking.uri=."
        )
    store, address = Store(tracking), text.partition(":")[2].strip("/")
    with tempfile.TemporaryDirectory() as folder:
        if text.startswith(RUN_SCHEME):
            yield store.download(address.partition("/")[0], PARAMETERS, Path(folder))
        else:
            yield store.download_model(address, PARAMETERS, Path(folder))
