import json
from dataclasses import replace

import pytest

from identify.campaign.load import load_campaign
from identify.commands.main import main
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.least_squares import silent
from identify.estimate.plan import FitPlan
from identify.estimate.selection import choice as selection
from identify.estimate.selection.cross_validation import CrossValidation
from identify.estimate.settings import OptimizerSettings
from identify.model.tyre.models import TYRES
from identify.storage.parameters.file import read_parameters
from identify.tracking.store import Store
from identify.workflow.calibration import calibrate
from identify.workflow.common.tracked_pipeline import TrackedPipeline
from tests.campaigns import settings_for, write_campaign


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return load_campaign(write_campaign(tmp_path_factory.mktemp("campaign")))


def test_the_ladder_keeps_the_linear_model_for_a_linear_car(campaign, store, tmp_path, monkeypatch):
    # Compiling the full model would take longer than all these tests together.
    monkeypatch.setattr(selection, "LADDER", selection.LADDER[:2])
    outcome = calibrate(campaign, settings_for(store, "ladder"), tmp_path)
    assert [tried.options["model"] for tried in outcome.selection.tried] == [
        "linear",
        "single_track",
    ]
    assert outcome.car.vehicle.name == "linear"
    assert min(outcome.selection.accuracies) > 0.8


def test_optuna_chooses_the_weighting_and_mlflow_shows_both_searches(campaign, store, tmp_path):
    search = OptimizerSettings("hybrid", trials=5, polished=1)
    settings = settings_for(store, choose=("weighting",), choose_trials=1, optimizer=search)
    outcome = calibrate(campaign, settings, tmp_path)

    assert len(outcome.selection.tried) == 2
    assert outcome.selection.tried[0].options == {"memory": 0.6, "floor": 0.015}
    client = Store(settings.tracking).client
    assert len(client.get_metric_history(outcome.mlflow_run_id, "choices/cost")) == 2
    assert len(client.get_metric_history(outcome.mlflow_run_id, "search/cost")) == 5
    assert "search/importance/yaw_inertia" in client.get_run(outcome.mlflow_run_id).data.metrics
    assert (store / "studies.db").exists()

    stored = read_parameters(tmp_path / "parameters.yaml")
    statistics = outcome.identifiability.statistics
    assert (stored.statistics.envelope, stored.statistics.errors) == (
        statistics.envelope,
        statistics.errors,
    )
    assert stored.statistics.covariance(stored.car.parameters)[1] == pytest.approx(
        statistics.covariance(outcome.car.parameters)[1], rel=1e-4
    )


def test_every_tyre_model_is_tried_and_the_best_is_planned(campaign, store, monkeypatch):
    def score(pipeline, plan, options):
        accuracy = 0.95 if plan.stated.vehicle.tyre_rear.name == "tmeasy" else 0.9
        return CrossValidation(({"yaw_rate": accuracy},) * 3)

    monkeypatch.setattr(selection, "_score", score)
    settings = settings_for(store, "full", choose=("tyre_model",))
    opened = Store(settings.tracking)
    with opened.run("tyres", "choice", {}) as recorder:
        pipeline = TrackedPipeline(select_engine(), silent, opened, recorder, "tyres", reuse=True)
        plan, chosen = selection.select(pipeline, FitPlan.of(campaign, settings))

    assert sorted(tried.options["tyre_model"] for tried in chosen.tried) == sorted(TYRES)
    assert plan.stated.vehicle.tyre_front.name == "tmeasy"


def test_a_sweep_is_one_run_ranked_by_cross_validation_and_each_look_is_counted(
    campaign, store, tmp_path
):
    options = [f"campaign={campaign.path}", f"tracking.uri={store}", f"out={tmp_path}"]
    assert main(["fit", "-m", "model=linear", "leave_out=chirp,weave", *options]) == 0

    rows = json.loads((tmp_path / "comparison.json").read_bytes())
    assert {row["options"] for row in rows} == {"leave_out=chirp", "leave_out=weave"}
    assert rows[0]["cross_validation"] > rows[1]["cross_validation"] > 0.5
    client = Store(settings_for(store).tracking).client
    (parent,) = {client.get_parent_run(row["mlflow_run_id"]).info.run_id for row in rows}
    assert "comparison.json" in {file.path for file in client.list_artifacts(parent)}
    first, second = (json.loads((tmp_path / job / "summary.json").read_bytes()) for job in "01")
    assert first["stages"]["vehicle"]["runs"] == ["weave"]
    assert second["earlier_scorings"] == first["earlier_scorings"] + 1
    assert "already scored" in (tmp_path / "1" / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"leave_out": "held_out"}, "not one of its driving runs"),
        ({"choose": ("tyre_modle",)}, "Did you mean 'tyre_model'"),
        ({"choose": ("tyre_model",)}, "model=full"),
        ({"optimizer": OptimizerSettings(storage="studies")}, "not a database URL"),
    ],
)
def test_a_bad_request_is_refused(campaign, store, tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        calibrate(campaign, replace(settings_for(store), **changes), tmp_path)


def test_optuna_is_kept_out_of_mlflows_database(store):
    tracking = settings_for(store).tracking
    with pytest.raises(InputError, match="MLflow's own database"):
        Store(tracking).study_storage(tracking.resolved_uri)
