"""Designs on the synthetic linear car, against the bicycle model's closed forms."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import signal

import vehid
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import Z_95, Estimate, ParameterSet, Source
from identify.storage.parameters.file import StoredCar
from tests import handling_cars as cars
from tests.cars import stated

FRONT, REAR = "cornering_stiffness_front", "cornering_stiffness_rear"
FRONT_MASS, REAR_MASS = (cars.MASS * arm / cars.WHEELBASE for arm in (cars.BEHIND, cars.AHEAD))
WIDE = ["-50 %", "+100 %"]


def car_with(*estimates, model="linear", **values):
    vehicle = build_vehicle(model, {})
    known = stated(**cars.LINEAR | values)
    known = known.updated(ParameterSet({e.parameter.name: e for e in estimates}))
    parameters = ParameterSet.declared(vehicle.parameters(), known)
    return vehid.CalibratedCar(StoredCar(Car(vehicle, parameters)))


def gain(speed, front=cars.FRONT, rear=cars.REAR):
    understeer = FRONT_MASS / front - REAR_MASS / rear
    return speed / (cars.WHEELBASE + understeer * speed**2) / cars.RATIO


def gain_goal(speed, aim, **settings):
    settings = {"speed": speed, "steering_angle": "10 deg", "hold_time": 4, **settings}
    return {"test": "step_steer", "settings": settings, "metrics": {"yaw_rate_gain": aim}}


def tuned(variables, *goals, car=None, optimizer="gradient"):
    brief = {"variables": variables, "goals": list(goals)}
    return vehid.tune(car or car_with(), brief, optimizer=optimizer)


def test_three_targets_give_the_three_values_of_the_closed_form(monkeypatch):
    front, rear, inertia, speed = 105e3, 170e3, 2000.0, 25.0
    car = car_with()
    with monkeypatch.context() as wanted:
        understeer = FRONT_MASS / front - REAR_MASS / rear
        for name, value in (("FRONT", front), ("REAR", rear), ("INERTIA", inertia)):
            wanted.setattr(cars, name, value)
        wanted.setattr(cars, "UNDERSTEER", understeer)
        phase = np.angle(signal.freqs(*cars.yaw_response(speed), [2 * np.pi])[1][0])
    circle = {
        "test": "steady_circle",
        "settings": {"constant": "speed", "ay": 4.5, "ay_rate": 0.2},
        "metrics": {
            "understeer_gradient": understeer,
            "rear_cornering_compliance": REAR_MASS / rear,
        },
    }
    pulse = {
        "test": "pulse_steer",
        "settings": {"speed": speed},
        "metrics": {"phase_at_1_hz": phase},
    }

    design = tuned(dict.fromkeys(cars.LINEAR, WIDE), circle, pulse, car=car)

    assert design.all_met
    assert design.variables.value.tolist() == pytest.approx([front, rear, inertia], rel=0.005)
    before, after = car.values, design.car.values
    assert {n for n in before if not np.array_equal(before[n], after[n])} == set(cars.LINEAR)
    assert design.summary["trade_offs"] == []


@pytest.mark.parametrize(
    ("optimizer", "accuracy"), [("gradient", 1e-3), ("hybrid", 1e-3), ("bayes", 0.02)]
)
def test_each_search_finds_the_stiffness_for_a_gain(optimizer, accuracy):
    search = {"name": optimizer, "trials": 30 if optimizer == "bayes" else 6}
    goal = gain_goal(30, gain(30, rear=170e3))
    design = tuned({REAR: ["110 kN/rad", "250 kN/rad"]}, goal, optimizer=search)
    assert design.car.values[REAR] == pytest.approx(170e3, rel=accuracy)


def test_of_many_designs_the_nearest_to_the_start_is_taken():
    design = tuned({FRONT: WIDE, REAR: WIDE}, gain_goal(30, "-20 %"))
    front, rear = design.variables.value
    assert gain(30, front, rear) == pytest.approx(0.8 * gain(30), rel=1e-3)
    # By Lagrange, the change of the logarithms is along the gradient of the understeer.
    changes = np.log([front / cars.FRONT, rear / cars.REAR])
    assert changes[0] / changes[1] == pytest.approx(-FRONT_MASS / front * rear / REAR_MASS, 0.02)


def test_a_limit_holds_against_a_target_however_tight():
    limit = gain_goal(15, {"min": gain(15, rear=150e3)})
    target = gain_goal(30, {"target": gain(30, rear=220e3), "tolerance": "0.1 %"})
    design = tuned({REAR: WIDE}, limit, target)
    assert design.goals.verdict.tolist() == ["met", "not met"]
    assert design.car.values[REAR] == pytest.approx(150e3, rel=0.005)


def test_a_trade_off_reaches_its_goal_against_a_far_more_sensitive_limit():
    limit = gain_goal(40, {"max": gain(40)})
    design = tuned({REAR: WIDE}, limit, gain_goal(8, gain(8, rear=80e3)))
    ends = [design.summary["trade_offs"][0]["designs"][i]["variables"][REAR] for i in (0, -1)]
    assert ends == pytest.approx([cars.REAR, 80e3], rel=0.01)


def test_limits_that_the_car_keeps_move_nothing():
    design = tuned({REAR: WIDE}, gain_goal(30, ["-10 %", "+10 %"]))
    assert design.all_met
    assert design.car.values[REAR] == cars.REAR


def test_the_trade_off_lies_on_the_closed_form_from_one_target_to_the_other():
    goals = gain_goal(15, gain(15, rear=110e3)), gain_goal(30, gain(30, rear=200e3))
    design = tuned({REAR: WIDE}, *goals)
    (front,) = design.summary["trade_offs"]
    rear = np.array([point["variables"][REAR] for point in front["designs"]])
    metrics = np.array([point["metrics"] for point in front["designs"]])
    assert rear[[0, -1]] == pytest.approx([200e3, 110e3], rel=0.005)
    assert metrics == pytest.approx(np.transpose([gain(v, rear=rear) for v in (15, 30)]), rel=1e-3)

    trials = np.linspace(110e3, 200e3, 2000)
    misses = (gain(15, rear=trials) / gain(15, rear=110e3) - 1) ** 2
    misses += (gain(30, rear=trials) / gain(30, rear=200e3) - 1) ** 2
    assert design.car.values[REAR] == pytest.approx(trials[misses.argmin()], rel=0.005)
    assert not design.all_met
    assert any("conflicts with" in note for note in design.notes)


def test_a_goal_out_of_reach_a_bound_and_a_variable_without_effect_are_named():
    goal = gain_goal(30, gain(30, rear=250e3))
    design = tuned({REAR: ["-10 %", "+10 %"], "yaw_inertia": "±30 %"}, goal)
    assert design.variables.status.tolist() == ["at upper bound", "no effect"]
    assert design.variables.value.tolist() == [pytest.approx(1.1 * cars.REAR), cars.INERTIA]
    assert design.summary["goals"][0]["best_alone"] == pytest.approx(gain(30, rear=143e3), 1e-3)
    assert design.summary["trade_offs"] == []
    said = " ".join(design.notes)
    for words in ("nearest that was found", "at its upper bound", "yaw_inertia has no effect"):
        assert words in said


@pytest.mark.parametrize("aim", ["+10 %", "maximise"])
def test_a_goal_that_no_variable_moves_is_not_met(aim):
    design = tuned({"yaw_inertia": WIDE}, gain_goal(30, aim), optimizer="auto")
    assert design.goals.verdict.tolist() == ["not met"]
    assert "none of the variables moves it" in design.notes[0]


def test_a_car_that_spins_in_the_test_is_mended():
    goal = gain_goal(40, gain(40), steering_angle=None)
    search = {"name": "auto", "trials": 8}
    design = tuned({REAR: [40e3, 200e3]}, goal, car=car_with(**{REAR: 50e3}), optimizer=search)
    assert np.isnan(design.goals.start[0])
    assert design.car.values[REAR] == pytest.approx(cars.REAR, rel=0.002)


@pytest.mark.parametrize(("std", "rests_on"), [(0.02, []), (0.09, [FRONT])])
def test_the_interval_is_that_of_the_other_parameters(std, rests_on):
    fitted = replace(stated(**cars.LINEAR)[FRONT], source=Source.TARGETS, std=std, prior_std=0.1)
    uncertain_rear = Estimate.measured(stated(**cars.LINEAR)[REAR].parameter, cars.REAR, 20e3)
    car = car_with(fitted, uncertain_rear)
    design = tuned({REAR: WIDE}, gain_goal(20, gain(20, rear=170e3)), car=car)

    (goal,) = design.summary["goals"]
    per_log_stiffness = goal["value"] ** 2 * cars.RATIO * 20 * FRONT_MASS / cars.FRONT
    assert np.ptp(goal["interval95"]) / 2 == pytest.approx(Z_95 * std * per_log_stiffness, rel=0.03)
    assert goal["rests_on"] == rests_on
    assert ("rests on" if rests_on else "the real car may miss it") in design.notes[0]


def test_a_change_of_load_gives_the_car_that_what_if_gives(tmp_path):
    fitted = replace(stated(**cars.LINEAR)[FRONT], source=Source.TARGETS, std=0.02, prior_std=0.4)
    car = car_with(fitted, model="single_track", stiffness_load_exponent=0.5)
    goal = gain_goal(30, "-3 %")
    goal["metrics"]["steady_roll"] = {"max": "5 deg"}
    design = tuned({"mass": "±30 %"}, goal, car=car)

    mass = design.car.values["mass"]
    assert design.car.values[FRONT] == pytest.approx(cars.FRONT * (mass / cars.MASS) ** 0.5)
    assert design.goals.verdict.tolist() == ["met", "not known"]
    assert {FRONT, REAR} <= set(design.summary["followers"])
    what_if = car.run_test("step_steer", change={"mass": mass}, **goal["settings"])
    saved = vehid.load_car(design.car.save(tmp_path))
    assert saved.stored.design_variables == ("mass",)
    for test in (what_if, saved.run_test("step_steer", **goal["settings"])):
        interval = design.summary["goals"][0]["interval95"]
        assert test.intervals["yaw_rate_gain"] == pytest.approx(interval, rel=1e-4)
        assert np.ptp(interval) > 0


@pytest.mark.parametrize(("word", "bound"), [("minimise", 2.0), ("Maximize", 0.8)])
def test_an_objective_alone_takes_a_variable_to_its_bound(word, bound):
    design = tuned({REAR: ["-20 %", "+100 %"], "yaw_inertia": WIDE}, gain_goal(20, word))
    assert design.variables.value.tolist() == pytest.approx([bound * cars.REAR, cars.INERTIA])
    assert design.all_met


@pytest.mark.parametrize("aim", ["min", "target"])
def test_an_objective_gives_way_to_another_goal(aim):
    other = gain_goal(10, {aim: gain(10, rear=160e3)})
    design = tuned({REAR: WIDE}, gain_goal(30, "minimise"), other)
    assert design.all_met
    assert design.goals.value[1] == pytest.approx(gain(10, rear=160e3), rel=0.02)
    assert design.car.values[REAR] > 157e3
    (front,) = design.summary["trade_offs"]
    assert front["designs"][-1]["variables"][REAR] == pytest.approx(2 * cars.REAR, rel=0.01)


def test_a_table_is_tuned_by_a_factor():
    """A made-up rear-steer table, whose ratio r scales the steady gain by 1 - r."""
    table = {"rear_steer.speeds": np.array([0.0, 40.0]), "rear_steer.ratios": np.full(2, 0.1)}
    goal = gain_goal(30, 0.85 * gain(30))
    design = tuned({"rear_steer.ratios": [0.5, 2]}, goal, car=car_with(**table))
    assert design.variables.value.tolist() == pytest.approx([1.5], rel=0.005)
    assert design.car.values["rear_steer.ratios"] == pytest.approx([0.15, 0.15], rel=0.005)


def test_a_change_of_load_says_what_the_model_leaves_out():
    design = tuned({"cg_to_front_axle": "±0.2 m"}, gain_goal(30, "-10 %"))
    assert design.all_met
    assert any("cornering stiffness" in note for note in design.notes)


@pytest.mark.parametrize("optimizer", ["gradient", "hybrid"])
def test_a_variable_that_only_a_kept_limit_needs_stays_where_it_is(optimizer):
    goal = gain_goal(30, "-60 %", hold_time=2.2)
    goal["metrics"]["overshoot"] = {"max": "100 %"}
    search = {"name": optimizer, "trials": 6}
    design = tuned({REAR: "±10 %", "yaw_inertia": "±30 %"}, goal, optimizer=search)
    assert design.variables.status.tolist() == ["at upper bound", "within bounds"]
    assert design.car.values["yaw_inertia"] == cars.INERTIA


def test_what_the_model_or_the_logs_cannot_show_is_not_claimed():
    car = car_with(model="single_track")
    never_rolled = replace(car.stored, calibration_data={"lap": {"steering_wheel_angle": {}}})
    goal = gain_goal(20, "-5 %")
    goal["metrics"]["steady_roll"] = {"max": "5 deg"}
    design = tuned({REAR: WIDE, "cg_height": WIDE}, goal, car=vehid.CalibratedCar(never_rolled))
    assert design.goals.verdict.tolist() == ["met", "not known"]
    assert design.goals.loc[1, ["start", "value"]].isna().all()
    assert design.variables.status.tolist() == ["within bounds", "not modelled"]
    assert design.car.values["cg_height"] == car.values["cg_height"]


def test_a_design_does_not_hide_that_its_baseline_failed(tmp_path):
    car = vehid.CalibratedCar(replace(car_with().stored, origin={"held_out_verdict": "fail"}))
    for _ in range(2):
        car = tuned({REAR: WIDE}, gain_goal(20, "-2 %"), car=car).car
    assert "tuned from failed validation" in vehid.load_car(car.save(tmp_path)).notes[1]
