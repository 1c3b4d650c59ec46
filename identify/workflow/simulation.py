"""Drives a stored car through a standard test."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign.plain import write_plain_log
from identify.campaign.sources import source_of
from identify.campaign.test_kinds import kind_of
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.locations import dated_folder
from identify.model.car import Car, caveats
from identify.model.catalogue import build_vehicle, choices_of
from identify.model.common.rear_steer import RATIOS, SPEEDS
from identify.model.parameter_set import ParameterSet
from identify.model.powertrain.layout import CHOICES as LAYOUT
from identify.procedures.roads.road import Road
from identify.procedures.simulate.rear_steer import RearSteer, front_steered, with_rear_steer
from identify.procedures.simulate.track import LINEAR_UP_TO, ROLLED_OVER, Track
from identify.procedures.standard.by_wire.programme import NAME as BY_WIRE
from identify.procedures.standard.by_wire.programme import ByWireSettings
from identify.procedures.standard.catalogue import standard_test
from identify.procedures.standard.metrics import Facts, Metrics
from identify.procedures.standard.performance.economy import CycleSettings
from identify.procedures.standard.settings import read_settings
from identify.report.pages.by_wire import WireTable
from identify.report.pages.standard_test import Measured, TestResult, write_test_page
from identify.report.settings import Language
from identify.signals.log import Log
from identify.storage.datasets import find_cycle
from identify.storage.parameters.file import StoredCar
from identify.storage.parameters.location import described, load_car, local_files
from identify.storage.parameters.notices import (
    Aspect,
    unlogged,
    unlogged_notice,
    verdict_notices,
    verdict_of,
)
from identify.storage.results.folder import REPORT, SUMMARY, result_folder
from identify.tracking.settings import TrackingSettings
from identify.words.phrase import phrase
from identify.workflow.common.by_wire import simulated_table
from identify.workflow.common.withholding import supported, without, without_channels

LOG = "log.csv"
SPIN_SIDESLIP = np.radians(40)


def simulate(
    params: StoredCar | Path | str,
    test: str,
    settings: Any = None,
    out: Path | None = None,
    *,
    rear_steer: RearSteer | None = None,
    road: Road | None = None,
    powertrain: str | None = None,
    mirror: Path | None = None,
    engine: str = "auto",
    tracking: TrackingSettings | None = None,
    language: Language = "en",
) -> TestResult:
    """Simulate a test. Write the true motion at the centre of gravity, and its metrics, to `out`.

    `params` is a stored car, a parameter file or an MLflow address. `settings` is the test's own
    dataclass, or a mapping of what differs from its defaults. `powertrain` names a preset with
    typical values, for a car that was calibrated without one. `mirror` is a folder of drive cycles.
    """
    settings = complete_settings(test, settings, mirror)
    stored, out = load_car(params, tracking), Path(out or dated_folder())
    cycles = [Path(settings.cycle)] if isinstance(settings, CycleSettings) else []
    with result_folder(out, "simulate", [LOG], (*local_files(params), *cycles)) as folder:
        driven = drive_test(
            stored,
            test,
            settings,
            rear_steer=rear_steer,
            road=road,
            powertrain=powertrain,
            engine=engine,
            origin=described(params),
        )
        driven.write(folder, language)
    return replace(driven.result, folder=out)


@dataclass(frozen=True)
class DrivenTest:
    """A standard test that has been simulated."""

    result: TestResult
    log: Log
    summary: dict[str, Any]

    def write(self, folder: Path, language: str) -> None:
        write_plain_log(self.log, folder / LOG)
        summary = self.summary | {"log_sha256": source_of(folder / LOG).sha256}
        write_result(self.result, summary, folder, language)


def drive_test(
    stored: StoredCar,
    test: str,
    settings: Any,
    *,
    rear_steer: RearSteer | None = None,
    road: Road | None = None,
    powertrain: str | None = None,
    engine: str = "auto",
    origin: str,
) -> DrivenTest:
    """Simulate in memory. `settings` are complete, and `origin` says where the car is from."""
    rear_steer, road = rear_steer or RearSteer(), road or Road()
    car, notes = _with_powertrain(stored.car, powertrain) if powertrain else (stored.car, ())
    _refuse_other_handling(stored.car, car, test)
    notes = (*caveats(car.parameters), *notes)
    unseen = list(unlogged(replace(stored, car=car)))
    guesses = [aspect for aspect, is_guess in unseen if is_guess]
    track = Track(select_engine(engine), car.vehicle, car.parameters.values(), road=road)
    track = with_rear_steer(track, rear_steer)
    facts = Facts.of(track.values) if test == BY_WIRE else standard_test(test).facts(track)
    source = phrase("simulation.source", model=car.vehicle.name, file=origin)
    found: Measured | WireTable
    if test == BY_WIRE:
        log, found = simulated_table(track, settings)
        result = TestResult(source, (), table=found)
    else:
        log, found = _driven(test, track, facts, settings, guesses)
        result = TestResult(source, (found,))
    excesses = stored.statistics.extrapolation(log)
    notes += tuple(excess.sentence for excess in excesses)
    notes += tuple(unlogged_notice(a, x) for a, x in unseen if log.keys() & set(a.channels))
    result = replace(result, notes=notes, standing=verdict_notices(stored))
    summary: dict[str, Any] = {
        "params": origin,
        "model": car.vehicle.name,
        "held_out_verdict": verdict_of(stored),
        "edited": stored.edited,
        "engine": track.engine.name,
        "rear_steer": _rear_steer_table(track) if "rear_wheel_angle" in log else None,
        "road": asdict(road),
        "powertrain": powertrain,
        "extrapolation": [asdict(excess) for excess in excesses],
        "facts": asdict(facts),
        **found.summary(),
    }
    summary["notes"] = [*result.standing, *result.notes, *summary.get("notes", ())]
    return DrivenTest(result, without_channels(log, guesses), summary)


def complete_settings(test: str, settings: Any, mirror: Path | None = None) -> Any:
    """The settings as the test's own dataclass. A public drive cycle is fetched."""
    kind = ByWireSettings if test == BY_WIRE else standard_test(test).settings
    if not isinstance(settings, kind):
        settings = read_settings(kind, settings or {})
    if isinstance(settings, CycleSettings):
        return replace(settings, cycle=find_cycle(settings.cycle, mirror))
    return settings


def _driven(
    test: str, track: Track, facts: Facts, settings: Any, guesses: Sequence[Aspect]
) -> tuple[Log, Measured]:
    procedure, front_steer = standard_test(test), None

    def measured(log: Log) -> Metrics:
        metrics = supported(partial(procedure.measure, settings=settings), log, facts, guesses)
        if _exceeds_linear(log, track.vehicle.name):
            return without(metrics, metrics.limits, phrase("reasons.no_grip_limit"))
        return metrics

    log = procedure.drive(track, settings)
    notes = _incidents(log, track.vehicle.name)
    if "rear_wheel_angle" in log:
        try:
            plain = procedure.drive(front_steered(track), settings)
            front_steer = measured(plain)
        except InputError as refusal:
            notes += (phrase("simulation.no_front_steer", refusal=str(refusal)),)
    return log, Measured(test, measured(log), settings, front_steer, notes)


def _rear_steer_table(track: Track) -> dict[str, list[float]]:
    """The rear-steer table in the form that a campaign file takes."""
    speeds, ratios = (np.ravel(track.values[p.name]).tolist() for p in (SPEEDS, RATIOS))
    return {"speeds": speeds, "ratios": ratios}


def _with_powertrain(car: Car, preset: str) -> tuple[Car, tuple[str, ...]]:
    model = car.vehicle.name if car.vehicle.name in ("full", "straight_line") else "full"
    kept = {key: word for key, word in choices_of(car.vehicle).items() if key not in LAYOUT}
    vehicle = build_vehicle(model, {**kept, "powertrain": preset})
    known = car.parameters.without_priors()
    known = known.only(p.name for p in vehicle.parameters() if p.name != "drive_share_front")
    notes = [phrase("simulation.typical_powertrain", preset=preset)]
    if model != car.vehicle.name:
        notes.append(phrase("simulation.became_full", model=car.vehicle.name))
    return Car(vehicle, ParameterSet.declared(vehicle.parameters(), known)), tuple(notes)


def _refuse_other_handling(fitted: Car, driven: Car, test: str) -> None:
    if driven.vehicle.name != fitted.vehicle.name and not kind_of(test).straight:
        raise InputError(
            f"powertrain= would put a typical car's tyres and suspension in place of the "
            f"{fitted.vehicle.name} model's, and test={test} depends on them. Leave powertrain= "
            "out, or fit model=full."
        )


def _exceeds_linear(log: Log, model: str) -> bool:
    return model == "linear" and bool(np.abs(log["ay"].values).max() > LINEAR_UP_TO)


def _incidents(log: Log, model: str) -> tuple[str, ...]:
    """Notes on events that the metrics may not show, such as a spin or a rollover."""
    notes = []
    if "sideslip" in log and np.abs(log["sideslip"].values).max() > SPIN_SIDESLIP:
        notes.append(phrase("simulation.spins"))
    if "roll" in log and abs(log["roll"].values[-1]) > ROLLED_OVER / 2:
        notes.append(phrase("simulation.rolls_over"))
    if _exceeds_linear(log, model):
        notes.append(phrase("simulation.beyond_linear"))
    return tuple(notes)


def write_result(result: TestResult, summary: dict[str, Any], folder: Path, language: str) -> None:
    write_test_page(result, folder / REPORT, language)
    text = json.dumps(summary, indent=1, ensure_ascii=False, allow_nan=False)
    (folder / SUMMARY).write_text(text + "\n", encoding="utf-8")
