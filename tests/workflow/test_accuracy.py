"""Held-out accuracy on public campaigns, with default settings and their files unchanged."""

import json

import numpy as np
import pytest

import vehid
from identify.workflow.calibration import calibrate
from tests.campaigns import settings_for

# Each within a point of docs/figures.md.
REAL = {
    "volvo-v40": {"yaw_rate": 0.865, "ay": 0.86, "sideslip": 0.515},
    "stanford-p1": {"yaw_rate": 0.94, "ay": 0.855},
    "stanford-gti": {"yaw_rate": 0.888, "ay": 0.763, "vy": 0.725},
    "indy-av21": {"yaw_rate": 0.932, "vy": 0.86},
    "a2rl-dallara": {"yaw_rate": 0.908, "ay": 0.905},
    "ferrari-250lm": {"yaw_rate": 0.923, "ay": 0.915, "sideslip": 0.773},
    "genesis": {"yaw_rate": 0.958, "ay": 0.867},
}
SEDAN = {
    "single_track": {"yaw_rate": 0.976, "ay": 0.964, "sideslip": 0.90, "roll": 0.968},
    "full": {"yaw_rate": 0.965, "ay": 0.957, "sideslip": 0.908, "roll": 0.945},
}
# Each channel's floor in every other run, and in braking in a turn.
FROM_RIGS = dict.fromkeys(("yaw_rate", "ay", "roll"), (0.93, 0.85)) | {"sideslip": (0.85, 0.7)}
QUICK = ("volvo-v40",)


def fitted(folder, floors, store, out, model="auto"):
    outcome = calibrate(folder / "campaign.yaml", settings_for(store, model), out)
    scores = outcome.assessment.held_out_scores()
    for channel, floor in floors.items():
        assert min(score.accuracy for _, c, score in scores if c == channel) >= floor, channel
    assert outcome.assessment.verification.passed
    return outcome


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.slow) for n in REAL]
)
def test_a_real_car_is_predicted_with_values_that_a_car_can_have(
    shared_data, store, tmp_path, name
):
    outcome = fitted(shared_data / name, REAL[name], store, tmp_path)
    car = outcome.car.parameters.values()
    a, wheelbase = car["cg_to_front_axle"], car["wheelbase"]
    assert 0.6 < car["yaw_inertia"] / (car["mass"] * a * (wheelbase - a)) < 1.35
    assert car["cg_height"] < 0.27 * wheelbase
    assert outcome.identifiability.at_bounds == ()
    bands = [band for run in outcome.identifiability.bands.values() for band in run.values()]
    assert np.average([b.share for b in bands], weights=[len(b.time) for b in bands]) >= 0.88
    assert ("roll_gradient" in outcome.identifiability.handling_metrics) == (
        "roll" in outcome.campaign.runs[0].log
    )
    if name == "genesis":
        # Its laps stay far from the grip limit.
        assert outcome.car.parameters["friction_front"].status != "identified"
        assert outcome.car.parameters["friction_rear"].status != "identified"


@pytest.mark.parametrize("model", ["single_track", pytest.param("full", marks=pytest.mark.slow)])
def test_the_simulated_sedans_intervals_hold_its_truth(shared_data, store, tmp_path, model):
    outcome = fitted(shared_data / "multibody-sedan", SEDAN[model], store, tmp_path, model)
    truth = {"yaw_inertia": 1791.6, **{f"{c}.delay": 0.065 for c in ("yaw_rate", "ay", "roll")}}
    for name, value in truth.items():
        low, high = outcome.car.parameters[name].interval95
        assert low < value < high, name


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chrono-saloon", "chrono-van"])
def test_rigs_and_five_drives_give_another_simulators_car(shared_data, name):
    result = vehid.fit(shared_data / name / "campaign.yaml")
    held_out = result.scores.query("use == 'validation'").set_index(["run", "channel"])["accuracy"]
    for (run, channel), accuracy in held_out.items():
        if channel in FROM_RIGS:
            assert accuracy >= FROM_RIGS[channel][run.startswith("brake_in_turn")], (run, channel)
        if channel == "force" or (run, channel) == ("tyre_held_out_cornering", "mz"):
            assert accuracy >= 0.97, run
        if name == "chrono-saloon" and channel.startswith("patch"):
            assert accuracy >= 0.9, (run, channel)
    truth = json.loads((shared_data / name / "truth.json").read_text(encoding="utf-8"))
    found = result.parameters
    assert found["value"]["yaw_inertia"] == pytest.approx(truth["yaw_inertia"], rel=0.1)
    for key in ("yaw_inertia", "cg_height", "steering_ratio", "front.wheel_rate"):
        assert found["low95"][key] < truth[key] < found["high95"][key], key


@pytest.mark.slow
def test_roll_scrub_stays_fixed_on_a_real_car(shared_data, store, tmp_path):
    outcome = fitted(shared_data / "volvo-v40", {}, store, tmp_path, "full")
    assert outcome.car.parameters["roll_scrub"].status == "fixed"
