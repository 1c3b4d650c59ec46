"""Names whatever a campaign or its settings state and the fit does not use."""

from collections.abc import Iterator, Sequence

from identify.campaign.run import Campaign, Run
from identify.estimate.settings import (
    CalibrationSettings,
    OptimizerSettings,
    UncertaintySettings,
    Weighting,
)
from identify.estimate.stage import StageRecord
from identify.model.catalogue import choices_of
from identify.model.dynamics import Vehicle
from identify.procedures.simulate.replay import Replay

FOR_DRIVING = {
    "optimizer": OptimizerSettings(),
    "weighting": Weighting(),
    "uncertainty": UncertaintySettings(),
}
"""The groups of settings that belong to the driving stages, with their defaults."""
WITH_OWN_METHOD = ("tyre", "kc", "damper", "steering", "targets")
WITHOUT_SEARCH = ("ride", "longitudinal")


def unused_statements(campaign: Campaign, vehicle: Vehicle, runs: Sequence[Run]) -> Iterator[str]:
    """Of the car, and of the channels of the calibration `runs`."""
    known = {parameter.name for parameter in vehicle.parameters()}
    stated = [n for n, e in campaign.vehicle.estimates.items() if e.is_stated]
    keys = [name for name in stated if name not in known]
    if vehicle.name != "full":
        used = {*choices_of(vehicle), *(("tyre_model",) if choices_of(vehicle) else ())}
        keys += [key for key in (*campaign.choices, *campaign.part_files) if key not in used]
    if keys:
        yield f"The {vehicle.name} model does not use {', '.join(keys)}."
    driven = (run for run in runs if run.is_driving)
    channels = [name for run in driven for name in _idle_channels(vehicle, run)]
    if channels:
        names = ", ".join(dict.fromkeys(channels))
        yield f"The {vehicle.name} model is neither fitted to nor driven by: {names}."


def unused_settings(settings: CalibrationSettings, stages: Sequence[StageRecord]) -> Iterator[str]:
    changed = [group for group, usual in FOR_DRIVING.items() if getattr(settings, group) != usual]
    names = [stage.name for stage in stages]
    if changed and (own := [name for name in names if name in WITH_OWN_METHOD]):
        yield (
            f"The settings of {', '.join(changed)} do not apply to these stages, which have their "
            f"own method: {', '.join(own)}."
        )
    asked = settings.uncertainty.parameters if settings.uncertainty.name == "profile" else ()
    fits = [stage.result.driving.fitted for stage in stages if stage.result.driving]
    if missed := [name for name in asked if not any(name in fitted for fitted in fits)]:
        yield f"No driving stage fits these, so they have no profile: {', '.join(missed)}."
    searches = settings.optimizer.name in ("bayes", "hybrid")
    if searches and (by_gradient := [name for name in names if name in WITHOUT_SEARCH]):
        yield (
            f"optimizer={settings.optimizer.name} does not apply to these stages, which fit by "
            f"gradient: {', '.join(by_gradient)}."
        )


def _idle_channels(vehicle: Vehicle, run: Run) -> list[str]:
    replay = Replay.of(vehicle, run)
    return [name for name in run.log if name not in (*replay.inputs, *replay.judged, "speed")]
