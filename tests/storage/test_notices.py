"""What `simulate` and `export` say, and leave out, of a car that its data do not vouch for."""

import json
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from identify.commands.main import main
from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import ParameterSet
from identify.report.catalogue import Words
from identify.storage.parameters.file import StoredCar, read_parameters, write_parameters
from identify.workflow.simulation import simulate
from tests.cars import stated

PASSED = Path(__file__).parents[1] / "stored" / "format_1" / "linear.yaml"
SIZES = ("mass", "wheelbase", "cg_to_front_axle")
OF_THE_WHEEL, OF_ROLL = {"yaw_rate_gain", "steady_steering_angle"}, {"steady_roll"}


@pytest.mark.parametrize("command", ["simulate test=step_steer", "export format=json"])
@pytest.mark.parametrize(
    ("verdict", "mass", "said"),
    [
        ("pass", "1500.0", None),
        ("pass", "2500.0", "edited after the fit (mass)"),
        ("fail", "1500.0", "failed validation"),
        ("trend", "1500.0", "did not pass validation"),
        ("not validated", "1500.0", "is not validated"),
    ],
)
def test_the_terminal_and_the_files_give_the_verdict(
    tmp_path, capsys, command, verdict, mass, said
):
    stored, path, out = read_parameters(PASSED), tmp_path / "p.yaml", tmp_path / "out"
    write_parameters(replace(stored, origin=stored.origin | {"held_out_verdict": verdict}), path)
    path.write_text(path.read_text().replace("value: 1500.0", f"value: {mass}"))

    assert main([*command.split(), f"params={path}", f"out={out}"]) == 0

    page = next(file for file in out.iterdir() if file.suffix in (".html", ".md")).read_text()
    for text in (capsys.readouterr().out, page):
        assert said in text if said else "This car" not in text
    data = next(out.glob("*.json")).read_text()
    assert ('"held_out_verdict": "pass"' in data) == (said is None)


@pytest.mark.parametrize(
    ("logged", "known", "withheld", "notices"),
    [
        (["road_wheel_angle"], {}, OF_THE_WHEEL | OF_ROLL, 2),
        (["steering_wheel_angle"], {}, OF_ROLL, 1),
        (["road_wheel_angle", "roll_rate"], {}, OF_THE_WHEEL, 1),
        (["road_wheel_angle"], {"steering_ratio": 14.0, "roll_gradient": 0.005}, set(), 2),
        (["steering_wheel_angle", "roll"], {}, set(), 0),
    ],
)
def test_no_figure_rests_on_a_guess(tmp_path, logged, known, withheld, notices):
    vehicle = build_vehicle("single_track", {})
    parameters = ParameterSet.declared(vehicle.parameters(), stated(**known).only((*SIZES, *known)))
    stored = StoredCar(Car(vehicle, parameters), {"logged": logged}, {"lap": {"yaw_rate": {}}})
    write_parameters(stored, tmp_path / "parameters.yaml")

    result = simulate(tmp_path, "step_steer", out=tmp_path / "out")

    summary = json.loads((tmp_path / "out" / "summary.json").read_bytes())
    reasons = {key: why for key, why in summary["reasons"].items() if "no calibration log" in why}
    assert reasons.keys() == withheld
    assert [summary["metrics"][key] for key in withheld] == [None] * len(withheld)
    assert summary["metrics"]["response_time"] > 0
    assert len(result.notes) == notices
    assert ("roll" in pd.read_csv(tmp_path / "out" / "log.csv")) == (not withheld >= OF_ROLL)
    for text in (
        *result.standing,
        *result.notes,
        *(result.results[0].metrics.reasons[key] for key in reasons),
    ):
        assert Words("zh").text(text) != text


def test_a_model_without_a_limit_of_grip_passes_no_test_at_the_limit(tmp_path):
    (measured,) = simulate(
        PASSED, "double_lane_change", {"speed": "110 km/h"}, out=tmp_path
    ).results
    assert measured.metrics.limits
    assert measured.metrics.passed == {}


def test_a_typical_car_does_not_take_a_handling_test_for_the_fitted_one(tmp_path):
    with pytest.raises(InputError, match="Leave powertrain= out"):
        simulate(PASSED, "step_steer", out=tmp_path, powertrain="electric_rear")
