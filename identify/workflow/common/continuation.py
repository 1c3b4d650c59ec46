"""Carries on from an earlier calibration: its posterior is the prior, and its runs are not fitted
again."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from identify.campaign.holdout import Fingerprint, fingerprint, seen_in_calibration
from identify.campaign.run import Campaign, StatedMetric
from identify.errors import InputError
from identify.estimate.plan import FitPlan
from identify.estimate.stage import StageRecord
from identify.estimate.stages.targets import STAGE as TARGETS
from identify.model.catalogue import choices_of
from identify.model.full.suspension.parameters import BEAM
from identify.model.parameter_set import ParameterSet, Source
from identify.model.sensors import sensor_names
from identify.storage.parameters.file import StoredCar
from identify.workflow.settings import FitSettings, ModelSettings


def continued(
    campaign: Campaign, settings: FitSettings, earlier: StoredCar
) -> tuple[Campaign, FitSettings]:
    """The campaign with `earlier` as its prior, and the settings with its model as the default."""
    if earlier.design_variables:
        raise InputError(
            f"params={settings.params} is a design, not a measurement, so it cannot be the prior "
            "of a fit. Give the calibration that it was tuned from, or leave out params=."
        )
    seen = seen_in_calibration(campaign.runs, earlier.calibration_data)
    for run in (run for run in campaign.runs if run.use == "validation" and run.name in seen):
        raise InputError(
            f"{campaign.path}: the validation run '{run.name}' shares samples with "
            f"'{seen[run.name]}', which params={settings.params} was fitted on. Give it "
            "'use: calibration', or remove it."
        )
    vehicle, origin = earlier.car.vehicle, earlier.origin
    if settings.model.name not in ("auto", vehicle.name):
        raise InputError(
            f"params={settings.params} is a {vehicle.name} car, and cannot be the prior of another "
            f"model. Leave out model={settings.model.name}, or fit all runs without params=."
        )
    for key, source in campaign.part_files.items():
        if origin.get("part_files", {}).get(key) != source.sha256:
            raise InputError(
                f"{campaign.path}: params={settings.params} has its own {key}, and does not record "
                f"{source.path.name} as its source. Remove that line, or fit all runs without "
                "params=."
            )
    fitted = origin.get("fitted_runs", earlier.calibration_data)
    carried = replace(
        campaign,
        vehicle=_prior(campaign.vehicle, earlier, same_sensors=bool(seen)),
        choices={**choices_of(vehicle), **campaign.choices},
        targets=tuple(t for t in campaign.targets if _label(t) not in origin.get("targets", ())),
        fitted_before=tuple(name for name, before in seen.items() if before in fitted),
    )
    return carried, replace(settings, model=ModelSettings(vehicle.name))


def evidence_of(
    plan: FitPlan, stages: Sequence[StageRecord], earlier: StoredCar | None
) -> tuple[Fingerprint, dict[str, Any]]:
    """What a fit and those before it rest on: the runs' fingerprint, and entries of `origin`."""
    campaign, before = plan.campaign, earlier.origin if earlier else {}
    marks = dict(earlier.calibration_data) if earlier else {}
    fitted = list(before.get("fitted_runs", marks))
    new = [run for run in plan.runs if run.name not in campaign.fitted_before]
    for name, mark in fingerprint(new).items():
        # A new run may bear an earlier one's name.
        unique = next(n for i in count() if (n := name + "+" * i) not in marks)
        marks[unique] = mark
        if any(name in stage.runs for stage in stages):
            fitted.append(unique)
    files = {key: source.sha256 for key, source in campaign.part_files.items()}
    met = campaign.targets if any(stage.name == TARGETS for stage in stages) else ()
    logged = {channel for run in new if run.use == "calibration" for channel in run.log}
    return marks, {
        "logged": sorted(logged.union(before.get("logged", ()))),
        "fitted_runs": fitted,
        "part_files": {**before.get("part_files", {}), **files},
        "targets": [*before.get("targets", ()), *map(_label, met)],
    }


def _label(target: StatedMetric) -> str:
    return f"{target.test} {dict(target.settings)}: {target.metric} = {target.value}"


def _prior(stated: ParameterSet, earlier: StoredCar, same_sensors: bool) -> ParameterSet:
    """A value that the campaign fixes, or states otherwise than before, wins over the fit's."""
    found = earlier.car.parameters
    posterior = ParameterSet(found.estimates, earlier.statistics.correlations()).only(
        name
        for name in found
        # An axle that was fitted without a beam holds the beam's effects in its other values.
        if found[name].source is not Source.ABSENT or name.endswith(BEAM)
        if same_sensors or name not in sensor_names()
    )
    estimates = dict(posterior.estimates)
    counted = [
        name
        for name in stated.free()
        if name in posterior.free()
        and (found[name].prior_std, found[name].bounds) == (stated[name].std, stated[name].bounds)
    ]
    # As the campaign's own, such a value is free again even where the model would not free it.
    estimates |= {name: replace(found[name], source=Source.STATED) for name in counted}
    news = stated.only(name for name in stated if name not in counted)
    return ParameterSet(estimates, posterior.correlations).updated(news)
