"""Goals files as people write them."""

import math
import re
import textwrap

import pytest

from identify.commands.tune import HELP
from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import ParameterSet
from identify.storage.parameters.file import StoredCar
from identify.workflow.tuning.job import TuneSettings, TuningJob
from tests import handling_cars as cars
from tests.cars import stated

FILE = """\
variables:
  {variable}
goals:
  - test: {test}
    {more}
    metrics:
      {metric}
"""
USUAL = {"variable": "mass: ±10 %", "test": "step_steer", "more": "", "metric": "overshoot: 5 %"}


def brief_of(folder, text=None, model="single_track", **lines):
    path, vehicle = folder / "goals.yaml", build_vehicle(model, {})
    path.write_text(FILE.format(**USUAL | lines) if text is None else text, encoding="utf-8")
    known = stated(**cars.LINEAR, roll_steer_rear=0.04, roll_steer_front=-0.1)
    car = Car(vehicle, ParameterSet.declared(vehicle.parameters(), known))
    return TuningJob.of(StoredCar(car), path, TuneSettings()).brief


def test_the_file_in_the_help_is_read(tmp_path):
    text = textwrap.dedent(HELP.partition("A goals file:\n")[2].partition("\n\n")[0])
    brief = brief_of(tmp_path, text, model="linear")
    assert (len(brief.variables), len(brief.goals)) == (2, 4)


@pytest.mark.parametrize(
    ("line", "bounds"),
    [
        ("mass: [1400 kg, 1.7 t]", (1400, 1700)),
        ("Mass: {min: 1400, max: 1700}", (1400, 1700)),
        ("mass: {bounds: [1700 kg, 1400 kg]}", (1400, 1700)),
        ("mass: [-10%, +20%]", (1350, 1800)),
        ("mass: [-10 %, 20 %]", (1350, 1800)),
        ("mass: [0, +200 kg]", (1500, 1700)),
        ("mass: [−200 kg, −50 kg]", (1300, 1450)),
        ("mass: +/- 100 kg", (1400, 1600)),
        ("roll_steer_rear: [-0.1, 0.1]", (-0.1, 0.1)),
        ("roll_steer_rear: [-0.1, +0.1]", (-0.06, 0.14)),
        ("roll_steer_front: [-50 %, +20 %]", (-0.12, -0.05)),
        ("brake_share_front: [55 %, 80 %]", (0.55, 0.8)),
    ],
)
def test_bounds_are_values_or_changes(tmp_path, line, bounds):
    (variable,) = brief_of(tmp_path, variable=line).variables
    assert (variable.low, variable.high) == pytest.approx(bounds)


@pytest.mark.parametrize(
    ("line", "accepted"),
    [
        ("response_time: 200 ms", (0.196, 0.204)),
        ("Response Time: {value: 0.2, tolerance: 10 %}", (0.18, 0.22)),
        ("overshoot: {target: 10 %, tolerance: ±2 %}", (0.08, 0.12)),
        ("overshoot: {max: 15 %}", (-math.inf, 0.15)),
        ("overshoot: {at most: 0.15}", (-math.inf, 0.15)),
        ("steady_sideslip: [-1 deg, 0]", (-math.pi / 180, 0)),
    ],
)
def test_a_goal_is_a_target_or_limits(tmp_path, line, accepted):
    (goal,) = brief_of(tmp_path, metric=line).goals
    assert goal.accepted == pytest.approx(accepted)


@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        ({"variable": "yaw_inertai: ±5 %"}, 2, "Did you mean 'yaw_inertia'"),
        ({"variable": "front.anti_roll_rate: ±5 %"}, 2, "single_track model has no such"),
        ({"variable": "mass: 1600 kg"}, 2, "two bounds"),
        ({"variable": "mass: {max: 1600 kg}"}, 2, "two bounds"),
        ({"variable": "mass: {bonds: [1, 2]}"}, 2, "Did you mean 'bounds'"),
        ({"variable": "mass: [-200 kg, 200 kg]"}, 2, "one bound is a change"),
        ({"variable": "mass: [1400 m, 1600 m]"}, 2, "wrong dimension"),
        ({"variable": "mass: [1600 kg, 1600 kg]"}, 2, "bounds are the same"),
        ({"variable": "cg_to_front_axle: [1 m, 3 m]"}, 2, "behind the rear axle"),
        ({"variable": "payload_mass: ±5 %", "model": "full"}, 2, "it is a table of zeros"),
        ({"variable": "front.damper_curve: [900, 2000]", "model": "full"}, 2, "by a factor on it"),
        ({"variable": "torque_steer: ±5 %"}, 2, "it is zero"),
        ({"variable": "- mass"}, 1, "'key: value' lines"),
        ({"test": "stepsteer"}, 4, "Did you mean 'step_steer'"),
        ({"more": "speed: 80 km/h"}, 5, "belongs under 'settings:'"),
        ({"more": "setings: {speed: 20}"}, 5, "Did you mean 'settings'"),
        ({"more": "settings: {sped: 20}"}, 5, "Did you mean 'speed'"),
        ({"more": "road: {friction: 7}"}, 5, "from 0.02 to 2"),
        ({"metric": "overshot: 5 %"}, 7, "Did you mean 'overshoot'"),
        ({"metric": "understeer_gradient: 2 deg/g"}, 7, "one of steady_circle"),
        ({"metric": "overshoot: {max: 15}"}, 7, "15 is 1500 %"),
        ({"metric": "overshoot: < 15 %"}, 7, "{max: VALUE}"),
        ({"metric": "overshoot:"}, 7, "write a target"),
        ({"metric": "overshoot: {target: 5 %, max: 6 %}"}, 7, "write a target"),
        ({"metric": "overshoot: {targt: 5 %}"}, 7, "Did you mean 'target'"),
        ({"metric": "overshoot: {min: 9 %, max: 5 %}"}, 7, "must be below max"),
        ({"metric": "steady_sideslip: 0 deg"}, 7, "needs a tolerance"),
        ({"metric": ""}, 4, "'metrics' is missing"),
    ],
)
def test_an_error_names_its_line_and_its_cause(tmp_path, lines, number, cause):
    with pytest.raises(InputError, match=rf"goals\.yaml, line {number}: .*{re.escape(cause)}"):
        brief_of(tmp_path, **lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected the keys variables, goals"),
        ("variabels: {}", "Did you mean 'variables'"),
        ("variables: {mass: ±5 %}", "'goals' is missing"),
    ],
)
def test_a_file_without_its_two_parts_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        brief_of(tmp_path, text)
