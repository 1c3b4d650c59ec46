"""Calibrated cars as MLflow models: logged with a run, registered, and found again."""

import hashlib
import platform
import tempfile
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

import mlflow.artifacts
import mlflow.pyfunc
from mlflow import MlflowClient
from mlflow.entities import LoggedModel, LoggedModelOutput
from mlflow.exceptions import MlflowException
from mlflow.models import Model, ModelSignature
from mlflow.types.schema import AnyType, ColSpec, Schema

from identify.errors import InputError

NAME = "car"
DIGEST_TAG = "vehid.parameters_sha256"


def log_model(
    client: MlflowClient,
    run_id: str,
    data: Path,
    loader: str,
    inputs: Sequence[str],
    tags: Mapping[str, str],
) -> LoggedModel:
    """The model is the file `data` and the name of the module that loads it. Nothing is pickled.

    The first of `inputs` is required.
    """
    experiment = client.get_run(run_id).info.experiment_id
    logged = client.create_logged_model(
        experiment, NAME, run_id, tags={**tags, DIGEST_TAG: _digest(data)}
    )
    # A column typed double would refuse whole numbers, such as a speed of 20.
    columns = [ColSpec(AnyType(), name, required=name == inputs[0]) for name in inputs]
    description = Model(logged.artifact_location, run_id, model_id=logged.model_id)
    description.signature = ModelSignature(Schema([*columns]))
    with tempfile.TemporaryDirectory() as folder:
        mlflow.pyfunc.save_model(
            folder,
            loader_module=loader,
            data_path=str(data),
            mlflow_model=description,
            conda_env=_environment(),
            metadata=dict(tags),
        )
        client.log_model_artifacts(logged.model_id, folder)
    client.log_outputs(run_id, [LoggedModelOutput(logged.model_id, step=0)])
    return client.finalize_logged_model(logged.model_id, "READY")


def logged_with(client: MlflowClient, run_id: str, data: Path) -> LoggedModel | None:
    """The run's model, if this store has the run and the model holds exactly `data`."""
    try:
        outputs = client.get_run(run_id).outputs
        logged = outputs.model_outputs if outputs else []
        models = [client.get_logged_model(output.model_id) for output in logged]
    except MlflowException:
        return None
    return next((model for model in models if model.tags.get(DIGEST_TAG) == _digest(data)), None)


def alias_version(client: MlflowClient, name: str, alias: str) -> str | None:
    try:
        return str(client.get_model_version_by_alias(name, alias).version)
    except MlflowException:
        return None


def register(client: MlflowClient, model: LoggedModel, name: str, alias: str | None) -> str:
    """Adds the model to the registry, and returns the number of the new version."""
    try:
        _create_once(client, name)
        # Given the model's own URI, MLflow would look it up in the default store, not in this one.
        number = client.create_model_version(
            name, model.artifact_location, model.source_run_id, model.tags, model_id=model.model_id
        ).version
    except MlflowException as error:
        raise InputError(f"name={name} cannot be registered. {error.message}") from error
    if alias:
        try:
            client.set_registered_model_alias(name, alias, number)
        except MlflowException as error:
            client.delete_model_version(name, number)
            raise InputError(f"alias={alias} cannot be used. {error.message}") from error
    return str(number)


def download(client: MlflowClient, address: str, file: str, folder: Path) -> Path:
    """The model's data file. `address` is NAME@ALIAS, NAME/VERSION or a logged model's id."""
    try:
        uri = f"{_location(client, address)}/data/{file}"
        return Path(
            mlflow.artifacts.download_artifacts(
                uri, dst_path=str(folder), tracking_uri=client.tracking_uri
            )
        )
    except (MlflowException, OSError) as error:
        raise InputError(
            f"The store has no calibrated car at models:/{address}. Write models:/NAME@ALIAS or "
            "models:/NAME/VERSION, and check that 'tracking.uri' or the working folder is the one "
            "where it was registered."
        ) from error


def _environment() -> dict[str, object]:
    """The model's environment. MLflow would otherwise infer it, and warn if there is no pip."""
    requirements = [f"{name}=={version(name)}" for name in ("mlflow", "vehid")]
    python = f"python={platform.python_version()}"
    return {"channels": ["conda-forge"], "dependencies": [python, "pip", {"pip": requirements}]}


def _location(client: MlflowClient, address: str) -> str:
    name, slash, number = address.rpartition("/")
    if slash and number == "latest":
        versions = client.get_registered_model(name).latest_versions
        number = str(max((int(entry.version) for entry in versions), default=0))
    elif not slash:
        name, at, alias = address.rpartition("@")
        if not at:
            return str(client.get_logged_model(address).artifact_location)
        number = str(client.get_model_version_by_alias(name, alias).version)
    return str(client.get_model_version_download_uri(name, number))


def _create_once(client: MlflowClient, name: str) -> None:
    try:
        client.create_registered_model(name)
    except MlflowException as error:
        if error.error_code != "RESOURCE_ALREADY_EXISTS":
            raise


def _digest(data: Path) -> str:
    return hashlib.sha256(data.read_bytes()).hexdigest()
