"""The staged calibration, on the synthetic demo."""

import numpy as np
import pytest

from identify.assess.identifiability.shifts_from_rig import shifts_from_rig
from identify.demo.campaign import demo_campaign
from identify.demo.true_car import true_car
from identify.estimate.settings import UncertaintySettings
from identify.parts.tyre_file import read_tyre
from identify.tracking.store import Store
from identify.workflow.calibration import calibrate
from tests.campaigns import settings_for


@pytest.fixture(scope="module")
def demo(store, tmp_path_factory):
    return calibrate(demo_campaign(), settings_for(store, "auto"), tmp_path_factory.mktemp("demo"))


def test_every_held_out_signal_is_predicted(demo):
    scores = {(run, channel): score for run, channel, score in demo.assessment.held_out_scores()}
    assert demo.campaign.synthetic
    assert demo.assessment.verdict == "pass"
    assert scores["weave_100", "steering_torque"].accuracy >= 0.9
    assert min(score.accuracy for score in scores.values()) >= 0.9
    assert scores["step_60_0.6g", "yaw_rate"].theil_u < 0.05


def test_the_peak_yaw_rate_at_the_limit_is_predicted(demo):
    (step,) = (a for a in demo.assessment.runs if a.run.name == "step_60_0.6g")
    measured = step.run.log["yaw_rate"].values.max()
    assert step.predicted["yaw_rate"].values.max() == pytest.approx(measured, rel=0.03)


def test_driving_refines_the_tyre_without_undoing_its_rig(demo):
    rig = next(stage for stage in demo.stages if stage.name == "tyre").result.parameters
    assert demo.car.parameters["tyre_front.PKY1"] == rig["tyre_front.PKY1"]
    name = "tyre_rear.scale_cornering_stiffness"
    true = true_car().parameters[name].value
    assert demo.car.parameters[name].value == pytest.approx(true, rel=0.05)
    assert name in [pull.rig.parameter.name for pull in shifts_from_rig(demo.stages)]


def test_the_straight_runs_give_the_road_load_the_delay_and_a_cycles_energy(demo):
    truth, speeds = true_car(), np.linspace(20, 130, 12) / 3.6
    true, found = (
        np.polyval(car.vehicle.straight_line().road_load(car.parameters.values())[::-1], speeds)
        for car in (truth, demo.car)
    )
    np.testing.assert_allclose(found, true, rtol=0.03)
    delay = truth.parameters["by_wire.delay"].value
    assert demo.car.parameters["by_wire.delay"].value == pytest.approx(delay, abs=0.01)
    (cycle,) = (a for a in demo.assessment.of_use("validation") if a.run.name == "urban_cycle")
    used = cycle.run.log["energy"].values[-1]
    assert cycle.predicted["energy"].values[-1] == pytest.approx(used, rel=0.02)


def test_each_stage_is_a_nested_run(demo, store):
    client = Store(settings_for(store).tracking).client
    experiment = client.get_run(demo.mlflow_run_id).info.experiment_id
    nested = client.search_runs([experiment], f"tags.mlflow.parentRunId = '{demo.mlflow_run_id}'")
    assert {run.info.run_name for run in nested} >= {"tyre", "kc", "damper", "steering", "vehicle"}


def test_the_fitted_tyre_is_written_as_a_tir_file(demo):
    written = read_tyre(demo.folder / "parts" / "tyre_front.tir").parameters
    assert written["PDY1"].value == pytest.approx(demo.car.parameters["tyre_front.PDY1"].value)


@pytest.mark.slow
def test_a_profile_as_the_manual_shows_it(store, tmp_path):
    request = UncertaintySettings("profile", ("yaw_inertia",))
    outcome = calibrate(demo_campaign(), settings_for(store, "auto", uncertainty=request), tmp_path)
    low, high = outcome.stages[-1].result.driving.uncertainty.intervals["yaw_inertia"]
    assert low < outcome.car.parameters["yaw_inertia"].value < high < 1.2 * low
