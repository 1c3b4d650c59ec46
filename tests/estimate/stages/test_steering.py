"""The steering stage on synthetic runs with noise and drift."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.rig.fit import RigFit
from identify.estimate.rig.objective import RigObjective
from identify.estimate.stage import StageInput
from identify.estimate.stages.steering import assist as steering_assist
from identify.estimate.stages.steering.stage import ARM, RATIO, BenchReader, fit_steering
from identify.model.parameter_set import ParameterSet, Source
from identify.procedures.rigs import steering_rig
from tests.rigs import (
    CAR,
    SIZES,
    assert_exact_jacobian,
    deviations,
    predicted,
    rig_run,
    rms,
    stand_in,
    synthetic,
)

AMPLITUDES = {"formula": (0.3, 0.2), "saloon": (1.0, 1.0), "truck": (1.5, 4.0)}
NOISE = {"steering_torque": 0.03, "sensor_torque": 0.02, "rack": 2e-5}
AWAY_FROM_PRIOR = {
    "torsion_bar_stiffness": 0.8,
    "hardy_disc_stiffness": 1.5,
    "rack_friction": 1.5,
    "column_friction": 1.4,
    "wheel_inertia": 1.3,
    "column_damping": 0.6,
    "presliding": 0.7,
}


def true_car(size):
    values = stand_in(**SIZES[size]).values()
    values |= {f"steering.{n}": k * values[f"steering.{n}"] for n, k in AWAY_FROM_PRIOR.items()}
    knots = values["steering.assist_knots"]
    values["steering.assist_curve"] = 0.9 * knots * np.abs(knots)
    values["steering.assist_fade_curve"] = values["steering.assist_fade_curve"] ** 1.3
    return values


def inputs(size, kind, share=1.0):
    angle, force = AMPLITUDES[size]
    return steering_rig.programme(kind, angle=share * angle, force=share * force)


def runs_of(truth, size, noise=NOISE):
    kinds = enumerate(("parking", "highway"))
    return [synthetic(steering_rig, truth, inputs(size, kind), noise, seed=i) for i, kind in kinds]


def fit(runs, known):
    result = fit_steering(
        StageInput(select_engine("auto"), CAR, CalibrationSet(known, tuple(runs)))
    )
    return result, known.updated(result.parameters).values()


@cache
def fitted(size):
    truth = true_car(size)
    return truth, *fit(runs_of(truth, size), stand_in())


@pytest.mark.parametrize("size", SIZES)
def test_any_size_of_system_predicts_a_speed_that_it_was_not_fitted_at(size):
    truth, _, values = fitted(size)
    run = rig_run("steering_rig", inputs(size, "town", 0.75))
    found, true = predicted(steering_rig, values, run), predicted(steering_rig, truth, run)
    for name in NOISE:
        assert rms(found[name] - true[name]) < 0.02 * rms(true[name]), name


@pytest.mark.parametrize("size", SIZES)
def test_any_size_of_system_is_recovered_within_its_spreads(size):
    truth, result, values = fitted(size)
    assert values[ARM] / values[RATIO] == pytest.approx(truth[ARM] / truth[RATIO], rel=0.005)
    assert result.parameters.correlation([ARM, RATIO])[0, 1] > 0.99
    # The rig sees only the quotient of the first two, and the product of gain and map.
    seen = {n: x for n, x in truth.items() if n not in (ARM, RATIO, "steering.assist_gain")}
    assert max(deviations(result.parameters, seen).values()) < 3
    for name in ("steering.column_friction", "steering.column_damping"):
        assert values[name] == pytest.approx(truth[name], rel=0.06)
    assert (np.diff(values["steering.assist_curve"]) > 0).all()
    assert "steering.road_wheel_inertia" not in result.parameters


def test_an_arm_from_the_kc_rig_is_kept_and_gives_the_ratio():
    truth, known = true_car("saloon"), stand_in(**{"steering.backlash": 0.001})
    arm = replace(known[ARM], value=truth[ARM], std=0.01, source=Source.KC)
    result, values = fit(runs_of(truth, "saloon"), known.updated(ParameterSet({ARM: arm})))
    assert {ARM, "steering.backlash"}.isdisjoint(result.parameters)
    assert values[RATIO] == pytest.approx(truth[RATIO], rel=0.005)
    assert 0.01 < result.parameters[RATIO].std < 0.015
    assert result.parameters["steering.flexibility"].std < 0.05


def test_a_motor_that_runs_out_when_parking_is_found():
    truth = true_car("saloon") | {"steering.motor_torque": 2.8}
    _, values = fit(runs_of(truth, "saloon"), stand_in())
    assert values["steering.motor_torque"] == pytest.approx(2.8, rel=0.05)


def test_the_jacobian_is_exact():
    run, known = runs_of(true_car("saloon"), "saloon")[1], stand_in()
    known = known.only(steering_rig.steering_values(known.values()))
    known = known.updated(steering_assist.assist_unknowns(known, np.array([0.0, 28.0]), 7.0))
    steering = steering_assist.TunableSteering(CAR.steering)
    reader = BenchReader(select_engine("auto"), steering, [steering_rig.SteeringBench.of(run)])
    zero = np.zeros(len(reader(known.values(), ())[0]["rack"]))
    objective = RigObjective.of(reader, [{"steering_torque": zero}])
    names = [RATIO, "steering.rack_friction", "steering.assist_bend[1]"]
    assert_exact_jacobian(
        RigFit(objective, known, (), ""), [*names, "steering.assist_fade_step[2]"]
    )


@pytest.mark.parametrize(
    ("channel", "message"), [("rack", "rack moves against"), ("rack_force", "torque falls")]
)
def test_a_reversed_channel_is_refused(channel, message):
    log = runs_of(true_car("saloon"), "saloon")[0].log
    columns = {name: signal.values for name, signal in log.items()} | {"time": log["rack"].time}
    with pytest.raises(InputError, match=message):
        fit([rig_run("steering_rig", columns | {channel: -columns[channel]})], stand_in())
