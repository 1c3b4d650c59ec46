"""Keeps a stage's result in its MLflow run, so that the same inputs are never fitted twice."""

import hashlib
import tempfile
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pydantic

from identify.errors import InputError
from identify.estimate.driving.result import DrivingResult
from identify.estimate.stage import StageInput, StageResult
from identify.locations import code_digest
from identify.model.parameter import Parameter
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.tracking.recorder import Recorder
from identify.tracking.store import Store
from identify.words.phrase import as_data, from_data

FILE = "stage.json"
KEY_TAG = "vehid.stage_inputs"

Costs = list[tuple[str, float]]
"""What was being fitted, and its cost, at each iteration."""


@dataclass(frozen=True)
class FittedStage:
    result: StageResult
    costs: Costs
    run_id: str


class _Stored(pydantic.BaseModel, ser_json_inf_nan="constants"):
    estimates: list[dict[str, Any]]
    correlations: list[tuple[str, str, float]]
    notes: list[Any]
    figures: dict[str, Any]
    driving: DrivingResult | None
    costs: Costs


def inputs_digest(stage: str, given: StageInput) -> str | None:
    """Changes with the code, the settings, the prior, or any sample that the stage would see.

    None for a car with a part of the user's own, whose code could change unseen.
    """
    parts = (given.vehicle, *vars(given.vehicle).values())
    if not all(type(part).__module__.startswith(("identify.", "builtins")) for part in parts):
        return None
    digest = hashlib.sha256()
    for item in _inputs(stage, given):
        digest.update(item.tobytes() if isinstance(item, np.ndarray) else repr(item).encode())
    return digest.hexdigest()


def keep(recorder: Recorder, digest: str | None, fitted: FittedStage) -> None:
    result = fitted.result
    stored = _Stored(
        estimates=[_plain(estimate) for estimate in result.parameters.estimates.values()],
        correlations=[(min(p), max(p), r) for p, r in result.parameters.correlations.items()],
        notes=list(map(as_data, result.notes)),
        figures=dict(result.figures),
        driving=result.driving,
        costs=fitted.costs,
    )
    text = stored.model_dump_json(fallback=lambda array: array.tolist())
    recorder.text(text, FILE)
    if digest:
        recorder.tags({KEY_TAG: digest})


def find(store: Store, campaign: str, digest: str | None) -> FittedStage | None:
    """The result of a finished stage with the same inputs, if its file is still there."""
    run_id = digest and store.find(campaign, KEY_TAG, digest)
    if not run_id:
        return None
    with tempfile.TemporaryDirectory() as folder:
        try:
            text = store.download(run_id, FILE, Path(folder)).read_bytes()
            stored = _Stored.model_validate_json(text)
        except (InputError, pydantic.ValidationError):
            return None
    parameters = ParameterSet(
        {estimate.parameter.name: estimate for estimate in map(_estimate, stored.estimates)},
        {frozenset((first, second)): r for first, second, r in stored.correlations},
    )
    result = StageResult(
        parameters, tuple(map(from_data, stored.notes)), stored.figures, stored.driving
    )
    return FittedStage(result, stored.costs, run_id)


def _inputs(stage: str, given: StageInput) -> Iterable[object]:
    yield stage, code_digest(), given.engine.name, given.vehicle
    if any(run.is_driving for run in given.calibration.runs):
        yield given.method
    yield given.calibration.targets
    known = given.calibration.vehicle
    yield [_plain(estimate) for estimate in known.estimates.values()]
    yield known.correlation(known.free())
    for run in given.calibration.runs:
        yield run.name, run.test, run.axle, run.day, list(run.log), run.sensors
        yield {name: np.asarray(value).tolist() for name, value in run.conditions.items()}
        for signal in run.log.values():
            yield from signal


def _plain(estimate: Estimate) -> dict[str, Any]:
    value = np.asarray(estimate.value, float).tolist()
    return asdict(
        replace(estimate, parameter=replace(estimate.parameter, typical=None), value=value)
    )


def _estimate(plain: dict[str, Any]) -> Estimate:
    pairs = {name: tuple(x) for name, x in plain["parameter"].items() if isinstance(x, list)}
    parameter = Parameter(**plain["parameter"] | pairs)
    value = np.array(plain["value"]) if isinstance(plain["value"], list) else plain["value"]
    return replace(
        Estimate(**plain),
        source=Source(plain["source"]),
        parameter=parameter,
        value=value,
        bounds=tuple(plain["bounds"]),
    )
