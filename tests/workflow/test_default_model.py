from dataclasses import replace

import numpy as np
import pytest

from identify.campaign.load import load_campaign
from identify.estimate.assembly import richest_model
from identify.estimate.settings import OptimizerSettings
from identify.estimate.stage import StageRecord, StageResult
from identify.estimate.unused import unused_settings
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log
from identify.workflow.calibration import calibrate
from tests.campaigns import CAMPAIGN, settings_for, write_campaign


def with_vehicle(entries):
    return CAMPAIGN.replace("steering_ratio: 16}", f"steering_ratio: 16, {entries}}}")


@pytest.mark.parametrize(
    ("channel", "model"),
    [("pitch_rate", "single_track"), ("az", "single_track"), ("steering_torque", "full")],
)
def test_an_inertial_sensors_spare_channels_do_not_pick_the_full_model(channel, model, tmp_path):
    campaign = load_campaign(write_campaign(tmp_path))
    runs = [replace(r, log=Log({**r.log, channel: r.log["ay"]})) for r in campaign.runs]
    assert richest_model(replace(campaign, runs=tuple(runs))) == model


def test_a_payload_in_a_held_out_run_picks_the_model_that_can_carry_it(tmp_path):
    laden = "use: validation, payloads: [{mass: 100 kg, position: [0, 0, 0]}]"
    campaign = load_campaign(write_campaign(tmp_path, CAMPAIGN.replace("use: validation", laden)))
    assert richest_model(campaign) == "full"


def test_a_simpler_model_that_predicts_better_is_taken(store, tmp_path):
    """The logs are of a linear car, and the stated friction is far below what they reach."""
    campaign = write_campaign(tmp_path, with_vehicle("friction_front: 0.2, friction_rear: 0.25"))
    settings = settings_for(store, "auto", optimizer=OptimizerSettings("gradient"))
    outcome = calibrate(campaign, settings, tmp_path / "out")
    assert outcome.car.vehicle.name == "linear"
    assert outcome.assessment.verdict == "pass"
    assert np.diff(outcome.selection.accuracies) > 0.01
    assert outcome.notes == (
        "The linear model cross-validates better than single_track, so it was taken. "
        "Give model=single_track to fit that one.",
        "The linear model does not use friction_front, friction_rear.",
    )


def test_what_the_model_has_no_use_for_is_named(store, tmp_path):
    campaign = write_campaign(tmp_path, with_vehicle("front.static_camber: -1 deg, assist: none"))
    outcome = calibrate(campaign, settings_for(store), tmp_path / "out")
    assert outcome.notes == ("The linear model does not use front.static_camber, assist.",)


def test_an_optimiser_setting_that_a_stage_does_not_take_is_named(store):
    empty = StageResult(ParameterSet())
    stages = [StageRecord(n, (), ParameterSet(), empty) for n in ("kc", "longitudinal", "vehicle")]
    assert list(unused_settings(settings_for(store), stages)) == []
    rigs, straight = unused_settings(
        settings_for(store, optimizer=OptimizerSettings("bayes")), stages
    )
    assert rigs.endswith("their own method: kc.")
    assert straight.endswith("by gradient: longitudinal.")
