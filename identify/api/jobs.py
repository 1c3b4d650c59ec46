"""Fitting and validating from Python."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from identify.api.car import CalibratedCar
from identify.api.options import read_options
from identify.api.result import Result
from identify.campaign.run import Campaign
from identify.errors import InputError
from identify.estimate.least_squares import Progress, silent
from identify.locations import user_path
from identify.model.catalogue import add_model
from identify.model.dynamics import Vehicle
from identify.storage.results.folder import require_room
from identify.workflow.calibration import FitJob
from identify.workflow.settings import FitSettings, Settings
from identify.workflow.validation import ValidationJob


def fit(
    campaign: Campaign | str | Path,
    model: str | Vehicle = "auto",
    *,
    out: str | Path | None = None,
    track: bool = False,
    progress: Progress = silent,
    **options: Any,
) -> Result:
    """Fit a model to a campaign's calibration runs, and score it on all its runs.

    Nothing is written or tracked unless you ask for it.

    Args:
        campaign: A campaign, or the path of its file.
        model: `linear`, `single_track`, `full`, `straight_line`, `ladder`, or a `Model` of your
            own. By default, the richest that the data support.
        out: A folder for the files that `vehid fit` writes.
        track: Record the fit in MLflow, and reuse stages whose inputs have not changed.
        progress: A function that is called with the step's name and the cost after each iteration.
        **options: Any other option of `vehid fit`, such as `stages=["tyre"]`. A group takes a name
            or a dict: `optimizer="hybrid"`, `tracking={"uri": "mlruns"}`. `params` and `baseline`
            also take a `CalibratedCar`.
    """
    name = model if isinstance(model, str) else register_model(model)
    with _scratch(options, out, track, "fit") as (folder, given):
        settings = read_options(FitSettings, {**given, "model": {"name": name}})
        job = FitJob.of(_located(campaign), settings)
        outcome, stored = job.tracked(folder, progress) if track else job.untracked(progress)
    result = Result(outcome, CalibratedCar(stored), "fit", job.inputs, settings.report.language)
    if out and not track:
        result.save(out)
    return result


def validate(
    car: CalibratedCar | str | Path,
    campaign: Campaign | str | Path,
    *,
    out: str | Path | None = None,
    track: bool = False,
    **options: Any,
) -> Result:
    """Score a car on a campaign. Nothing is fitted, and nothing is written unless you ask for it.

    Args:
        car: A car, or anything that `load_car` opens.
        campaign: A campaign, or the path of its file. A run that the car was fitted to cannot be
            one of its validation runs.
        out: A folder for the files that `vehid validate` writes.
        track: Record the validation in MLflow.
        **options: Any other option of `vehid validate`, such as `thresholds="virtual_approval"`.
    """
    params = car.stored if isinstance(car, CalibratedCar) else car
    with _scratch(options, out, track, "validate") as (folder, given):
        settings = read_options(Settings, given)
        job = ValidationJob.of(params, _located(campaign), settings)
        outcome = job.tracked(folder) if track else job.untracked()
    scored = CalibratedCar(job.stored)
    result = Result(outcome, scored, "validate", job.inputs, settings.report.language)
    if out and not track:
        result.save(out)
    return result


def register_model(model: Vehicle) -> str:
    """Make a model of your own known in this process, and return its name.

    `fit` does this by itself. Call it yourself before you open a campaign that states the model's
    parameters, or a parameter file that was saved from it.

    Args:
        model: An instance of your subclass of `Model`.
    """
    if isinstance(model, type):
        raise InputError(f"Give an instance of the model: {model.__name__}().")
    add_model(model)
    return model.name


def _located(campaign: Campaign | str | Path) -> Campaign | Path:
    return campaign if isinstance(campaign, Campaign) else user_path(campaign)


@contextmanager
def _scratch(
    options: dict[str, Any], out: str | Path | None, track: bool, command: str
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The folder for a tracked job's files, and the options with each car in them as a file."""
    if out:
        require_room(user_path(out), command)
    with tempfile.TemporaryDirectory() as name:
        cars = {key: car for key, car in options.items() if isinstance(car, CalibratedCar)}
        files = {key: car.save(Path(name, key)) for key, car in cars.items()}
        yield user_path(out) if out and track else Path(name, "result"), options | files
