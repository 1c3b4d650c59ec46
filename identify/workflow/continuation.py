"""Carries on from an earlier calibration: its posterior is the prior, and its runs are not fitted
again."""

from dataclasses import replace

from identify.campaign.holdout import seen_in_calibration
from identify.campaign.run import Campaign
from identify.campaign.vehicle import SOURCE as STATED
from identify.errors import InputError
from identify.model.catalogue import choices_of
from identify.model.parameter_set import ParameterSet
from identify.model.sensors import sensor_names
from identify.workflow.parameter_file import ABSENT, StoredCar
from identify.workflow.settings import FitSettings, ModelSettings


def continued(
    campaign: Campaign, settings: FitSettings, earlier: StoredCar
) -> tuple[Campaign, FitSettings]:
    """The campaign with `earlier` as its prior, and the settings with its model as the default."""
    seen = seen_in_calibration(campaign.runs, earlier.calibration_data)
    for run in (run for run in campaign.runs if run.use == "validation" and run.name in seen):
        raise InputError(
            f"{campaign.path}: the validation run '{run.name}' shares samples with "
            f"'{seen[run.name]}', which params={settings.params} was fitted on. Give it "
            "'use: calibration', or remove it."
        )
    vehicle = earlier.car.vehicle
    if settings.model.name == "auto":
        settings = replace(settings, model=ModelSettings(vehicle.name))  # type: ignore[arg-type]
    choices = choices_of(vehicle) if settings.model.name == vehicle.name else {}
    carried = replace(
        campaign,
        vehicle=_prior(campaign.vehicle, earlier, same_sensors=bool(seen)),
        choices={**choices, **campaign.choices},
        fitted_before=tuple(seen),
    )
    return carried, settings


def _prior(stated: ParameterSet, earlier: StoredCar, same_sensors: bool) -> ParameterSet:
    """A value that the campaign fixes, or states otherwise than before, wins over the fit's."""
    found, fitted = earlier.car.parameters, earlier.support.fitted
    posterior = ParameterSet(found.estimates, earlier.support.correlations()).only(
        name
        for name in found
        if found[name].source != ABSENT and (same_sensors or name not in sensor_names())
    )
    estimates = dict(posterior.estimates)
    counted = [
        name
        for name in stated.free()
        if name in posterior.free()
        and (found[name].prior_spread, found[name].bounds)
        == (stated[name].spread, stated[name].bounds)
        and (name not in fitted or fitted[name].prior_value == stated[name].value)
    ]
    # As the campaign's own, such a value is free again even where the model would not free it.
    estimates |= {name: replace(found[name], source=STATED) for name in counted}
    news = stated.only(name for name in stated if name not in counted)
    return ParameterSet(estimates, posterior.correlations).updated(news)
