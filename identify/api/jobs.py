"""Fitting and validating from Python."""

import copy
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
from identify.storage.parameters.changes import with_verdict
from identify.storage.parameters.location import local_files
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
    progress: Progress | None = None,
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
        **options: A setting of `vehid fit`, such as `stages=["tyre"]`. A group takes a name
            or a dict: `optimizer="hybrid"`, `weighting={"floor": 0.02}`. `params` and `baseline`
            also take a `CalibratedCar`.
    """
    progress = progress or silent
    name = model if isinstance(model, str) else register_model(model)
    with _scratch(options, out, track, "fit") as (folder, given):
        settings = read_options(FitSettings, {**given, "model": {"name": name}})
        job = FitJob.of(_located(campaign), settings)
        outcome, stored = job.tracked(folder, progress) if track else job.untracked(progress)
    inputs = (*job.inputs, *_files_behind(*options.values()))
    result = Result(outcome, CalibratedCar(stored), "fit", inputs, settings.report.language)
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
        **options: A setting of `vehid validate`, such as `thresholds="virtual_approval"`.
    """
    if not isinstance(car, CalibratedCar | str | Path):
        raise InputError(
            f"car is a car or its path, such as result.car, not a {type(car).__name__}."
        )
    params = car.stored if isinstance(car, CalibratedCar) else car
    with _scratch(options, out, track, "validate") as (folder, given):
        settings = read_options(Settings, given)
        job = ValidationJob.of(params, _located(campaign), settings)
        outcome = job.tracked(folder) if track else job.untracked()
    files = (*local_files(params), *_files_behind(car))
    scored = CalibratedCar(with_verdict(job.stored, outcome.assessment.verdict), files)
    inputs = (*job.inputs, *_files_behind(car, *options.values()))
    result = Result(outcome, scored, "validate", inputs, settings.report.language)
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
    if not hasattr(model, "evaluate"):
        raise InputError(f"model is a name or a vehid.Model, not a {type(model).__name__}.")
    if not model.time_step > 0:
        raise InputError(f"{model.name}: time_step must be above zero.")
    for parameter in model.parameters():
        if parameter.log and isinstance(parameter.typical, int | float) and parameter.typical <= 0:
            raise InputError(
                f"{parameter.name}: with log=True, its typical value must be positive."
            )
    # A copy is traced afresh, and so sees whatever was changed since an earlier fit.
    add_model(copy.copy(model))
    return model.name


def _located(campaign: Campaign | str | Path) -> Campaign | Path:
    if not isinstance(campaign, Campaign | str | Path):
        raise InputError(
            f"campaign is a path or a Campaign, not a {type(campaign).__name__}. "
            "vehid.make_campaign makes one from DataFrames."
        )
    return campaign if isinstance(campaign, Campaign) else user_path(campaign)


def _files_behind(*given: object) -> tuple[Path, ...]:
    """The files that these cars were loaded from, which a result must not replace."""
    return tuple(file for car in given if isinstance(car, CalibratedCar) for file in car.files)


@contextmanager
def _scratch(
    options: dict[str, Any], out: str | Path | None, track: bool, command: str
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The folder for a tracked job's files, and the options with each car in them as a file."""
    from_store = any(str(value).startswith(("runs:/", "models:/")) for value in options.values())
    if "tracking" in options and not track and not from_store and command == "fit":
        raise InputError("tracking= says where to record the fit. Add track=True.")
    if out:
        require_room(user_path(out), command, _files_behind(*options.values()))
    with tempfile.TemporaryDirectory() as name:
        cars = {key: car for key, car in options.items() if isinstance(car, CalibratedCar)}
        files = {key: car.save(Path(name, key)) for key, car in cars.items()}
        yield user_path(out) if out and track else Path(name, "result"), options | files
