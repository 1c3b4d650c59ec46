"""The K&C stage on synthetic runs with noise and drift."""

from functools import cache

import numpy as np
import pytest

from identify.campaign.run import CalibrationSet, Run
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.least_squares import silent
from identify.estimate.stage import StageInput
from identify.estimate.stages.kc import forces as kc_forces
from identify.estimate.stages.kc import maps as kc_maps
from identify.estimate.stages.kc import stage as kc
from identify.estimate.stages.kc.axle_kind import beam_kind
from identify.estimate.stages.kc.stage import fit_kc
from identify.estimate.stages.kc.survey import Survey
from identify.estimate.uncertainty.unfitted import left_by_rigs
from identify.model.full.suspension.elements import auxiliary_roll_rate
from identify.model.full.suspension.kinematics import SHAPE_TERMS
from identify.model.full.suspension.presets import PRESETS
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import members
from identify.model.parameter_set import Source
from identify.procedures.rigs import kc_rig
from identify.signals.log import Log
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

TESTS = ("bounce", "roll", "steer", "compliance")


def true_car(size, vehicle=CAR):
    values = stand_in(vehicle, **SIZES[size]).values()
    load = values["mass"] * 2.5
    for axle in ("front", "rear"):
        travel = values[f"{axle}.bump_travel"]
        knots = values[f"{axle}.spring_knots"] / 0.08 * travel
        bend = np.array([term == (2, 0, 0) for term in SHAPE_TERMS])
        changes = {
            "spring_knots": knots,
            "spring_curve": knots * (1 + 0.08 * knots / travel),
            "toe_shape": -0.004 * bend,
            "camber_shape": -0.01 * bend,
            "static_toe": 0.002,
            "longitudinal_force_steer": 0.005 / load,
            "anti_roll_rate": 0.8 * values[f"{axle}.wheel_rate"],
            "bump_travel": 0.7 * travel,
        }
        values |= {f"{axle}.{name}": value for name, value in changes.items()}
        rig = {"friction": 0.03 * load, "presliding": 0.003}
        values |= {f"kc_{axle}.{name}": value for name, value in rig.items()}
    return values


def inputs(values, kind, share=1.0):
    length, load = share * values["wheelbase"], share * 2 * values["mass"]
    return kc_rig.programme(kind, travel=0.034 * length, rack=0.025 * length, force=load)


def runs_of(values, kinds, axle="front", vehicle=CAR, patch=False):
    noise = {"toe": 5e-5, "camber": 1e-4, "fz": 0.005 * values["mass"]}
    noise |= {"patch_x": 5e-5, "patch_y": 5e-5} if patch else {}
    return [
        synthetic(kc_rig, values, inputs(values, kind), noise, axle, seed, vehicle)
        for seed, kind in enumerate(kinds)
    ]


def fit(runs, vehicle=CAR, **stated):
    known = stand_in(vehicle, **stated)
    result = fit_kc(StageInput(select_engine("auto"), vehicle, CalibrationSet(known, tuple(runs))))
    return result, known.updated(result.parameters).values()


@cache
def whole_programme(size):
    truth = true_car(size)
    return truth, *fit(runs_of(truth, TESTS, patch=True), track_front=truth["track_front"])


@pytest.mark.parametrize("size", SIZES)
def test_any_size_of_axle_is_recovered_within_its_spreads(size):
    truth, result, values = whole_programme(size)
    # Ackermann is a share of track over wheelbase, and the wheelbase is the stand-in's.
    truth = truth | {"front.ackermann": truth["front.ackermann"] * 2.7 / truth["wheelbase"]}
    assert max(deviations(result.parameters, truth).values()) < 3
    for name in ("wheel_rate", "anti_roll_rate", "steering_arm", "lateral_force_camber"):
        assert values[f"front.{name}"] == pytest.approx(truth[f"front.{name}"], rel=0.03)
        assert result.parameters[f"front.{name}"].status == "identified"
    assert values["front.bump_travel"] == pytest.approx(truth["front.bump_travel"], rel=0.05)
    assert values["kc_front.friction"] == pytest.approx(truth["kc_front.friction"], rel=0.05)
    assert "kc_front.lift_off" not in values


@pytest.mark.parametrize("size", SIZES)
def test_a_mixed_run_that_was_held_out_is_predicted(size):
    truth, _, values = whole_programme(size)
    bounce, steer, loads = (inputs(truth, k, 0.8) for k in ("bounce", "steer", "compliance"))
    mixed = loads | {"travel": bounce["travel"], "rack": steer["rack"]}
    run = rig_run("kc_rig", mixed | {"opposite_travel": 0.3 * bounce["travel"]})
    found, true = predicted(kc_rig, values, run), predicted(kc_rig, truth, run)
    assert rms(found["toe"] - true["toe"]) < np.radians(0.02)
    assert rms(found["camber"] - true["camber"]) < np.radians(0.02)
    assert rms(found["fz"] - true["fz"]) < 0.01 * np.std(true["fz"])


def test_spreads_leave_room_for_the_rigs_own_error_and_are_a_valid_prior():
    found = whole_programme("saloon")[1].parameters
    assert 0.02 <= found["front.wheel_rate"].std < 0.04
    assert np.linalg.eigvalsh(found.correlation(found.free())).min() > 0
    assert {estimate.source for estimate in found.estimates.values()} == {"kc"}
    assert not any("rear" in name for name in found)


def test_bounce_alone_gives_an_independent_wheel_all_of_its_camber():
    truth = true_car("saloon") | {"front.camber_gain": -0.9}
    result, values = fit(runs_of(truth, ["bounce"]))
    assert values["front.camber_gain"] == pytest.approx(-0.9, rel=0.01)
    assert {"front.opposite_camber_gain", "front.anti_roll_rate"}.isdisjoint(result.parameters)
    assert any("anti_roll_rate (a roll test with fz)" in note for note in result.notes)
    beyond = rig_run("kc_rig", {"travel": np.linspace(-0.3, 0.3, 61)})
    read = predicted(kc_rig, values, beyond)
    assert (np.diff(read["fz"]) > 0).all()
    assert (np.diff(read["camber"]) < 0).all()


@pytest.mark.parametrize("kind", ["twist_beam", "rigid_axle"])
def test_a_beam_keeps_its_presets_camber_in_roll_until_a_roll_test_shows_it(kind):
    vehicle = FullVehicle(suspension_rear=kind)
    truth = true_car("saloon", vehicle)
    truth |= {"rear.camber_gain": -0.5, "rear.opposite_camber_gain": 0.4}

    def in_roll(values):
        return values["rear.camber_gain"] - values["rear.opposite_camber_gain"]

    result, values = fit(runs_of(truth, ["bounce"], "rear", vehicle), vehicle)
    pair = ["rear.camber_gain", "rear.opposite_camber_gain"]
    assert sum(values[name] for name in pair) == pytest.approx(-0.1, abs=0.005)
    assert in_roll(values) == pytest.approx(in_roll(stand_in(vehicle).values()), abs=0.01)
    assert result.parameters.correlation(pair)[0, 1] < -0.99
    _, values = fit(runs_of(truth, ["bounce", "roll"], "rear", vehicle), vehicle)
    assert in_roll(values) == pytest.approx(-0.9, abs=0.01)


def test_roll_alone_gives_the_sum_of_spring_and_bar():
    truth = true_car("formula")
    result, values = fit(runs_of(truth, ["roll"]))
    pair = ["front.wheel_rate", "front.anti_roll_rate"]
    assert sum(values[n] for n in pair) == pytest.approx(sum(truth[n] for n in pair), rel=0.03)
    assert result.parameters.correlation(pair)[0, 1] < -0.9


def test_jacking_gives_the_roll_centre_and_anti_dive():
    truth = true_car("saloon") | {"front.roll_centre_height": 0.15, "front.anti_dive": 0.12}
    _, values = fit(runs_of(truth, ["compliance"]), track_front=truth["track_front"])
    assert values["front.roll_centre_height"] == pytest.approx(0.15, abs=0.005)
    assert values["front.anti_dive"] == pytest.approx(0.12, abs=0.005)


def test_a_stop_that_the_test_never_met_is_put_beyond_it():
    truth = true_car("truck") | {"front.bump_travel": 1.0, "front.rebound_travel": 1.0}
    result, values = fit(runs_of(truth, ["bounce"]))
    tested = inputs(truth, "bounce")["travel"].max()
    assert min(values["front.bump_travel"], values["front.rebound_travel"]) > tested
    assert "front.stop_rate" not in result.parameters


def test_both_axles_are_fitted_apart_and_stated_values_stay():
    truth = true_car("saloon")
    runs = runs_of(truth, ["bounce"], None) + runs_of(truth, ["bounce"], "rear")
    result, values = fit(runs, **{"rear.static_toe": 0.001, "rear.wheel_rate": 30000.0})
    assert (values["rear.static_toe"], values["rear.wheel_rate"]) == (0.001, 30000.0)
    assert values["front.wheel_rate"] == pytest.approx(truth["front.wheel_rate"], rel=0.03)
    assert values["rear.camber_gain"] == pytest.approx(truth["rear.camber_gain"], rel=0.02)
    assert "taken as the front" in result.notes[0]


def test_jacobians_are_exact():
    runs, known = runs_of(true_car("saloon"), TESTS), kc._on_rig(stand_in(), "front")
    maps = kc_maps.fit_maps(Survey.of(runs, kc_rig.MAPS), known, False, Source.KC, silent)
    assert_exact_jacobian(maps, ["steering_arm", "caster", "bump_steer", "toe_shape[0]"])
    forces = kc_forces.fit_forces(Survey.of(runs, ["fz"]), known, Source.KC, silent)
    assert_exact_jacobian(forces, ["wheel_rate", "bump_travel", "anti_dive", "spring_bend[4]"])


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"travel": [-40, 0, 40], "toe": [0, 0, 0]}, r"travel \[mm\]"),
        ({"rack": [-0.05, 0, 0.05], "toe": [-0.4, 0, 0.4]}, "toe-in does not fall"),
        ({"travel": [-0.04, 0, 0.04], "fz": [-3000, -4000, -5000]}, "fz falls"),
        ({"travel": [-0.04, 0, 0.04]}, "no sample of 'toe'"),
        ({"travel": [-0.04, 0.04], "rack": [np.nan] * 2, "toe": [0, 0]}, "no row has all"),
    ],
)
def test_a_run_that_cannot_be_a_suspension_is_refused(columns, message):
    with pytest.raises(InputError, match=message):
        fit([rig_run("kc_rig", columns)])


def test_an_independent_wheel_ignores_the_opposite_wheels_travel():
    truth = true_car("saloon")
    truth |= {"front.y_shape": -0.01 * np.array([term == (2, 0, 0) for term in SHAPE_TERMS])}
    _, values = fit(runs_of(truth, ["bounce", "roll"], patch=True))
    travel = np.linspace(-0.05, 0.05, 21)
    one_wheel = rig_run("kc_rig", {"travel": 0 * travel, "opposite_travel": travel})
    assert np.abs(predicted(kc_rig, values, one_wheel)["camber"] - -0.01).max() < 1e-4
    assert values["front.y_shape"][SHAPE_TERMS.index((0, 2, 0))] == 0


@pytest.mark.parametrize("kind", PRESETS)
def test_bounce_and_roll_show_the_kind_of_axle(kind):
    vehicle = FullVehicle(suspension_rear=kind)
    truth = true_car("truck", vehicle)
    bounce, roll = runs_of(truth, ["bounce", "roll"], "rear", vehicle)
    assert beam_kind([bounce, roll], truth["track_rear"]) == (
        kind if PRESETS[kind].coupling else "independent"
    )
    assert beam_kind([bounce], truth["track_rear"]) is None


def test_an_axle_that_is_softer_in_roll_than_in_bounce_is_recovered_and_then_held():
    vehicle = FullVehicle(suspension_rear="rigid_axle")
    truth = true_car("saloon", vehicle) | {
        "rear.spring_track_ratio": 0.6,
        "rear.anti_roll_rate": 1e3,
    }
    result, values = fit(runs_of(truth, ["bounce", "roll"], "rear", vehicle), vehicle)
    rate = truth["rear.wheel_rate"]
    assert values["rear.wheel_rate"] == pytest.approx(rate, rel=0.02)
    in_roll = values["rear.wheel_rate"] + auxiliary_roll_rate(members(values, "rear"))
    assert in_roll == pytest.approx(0.36 * rate + 1e3, rel=0.03)
    known = stand_in(vehicle).updated(result.parameters)
    untested = {"rear.damping", "front.wheel_rate"}
    assert left_by_rigs({"rear.wheel_rate", "rear.bump_steer", *untested}, known) == untested


def test_what_a_rig_knows_only_as_a_sum_is_freed_as_a_pair():
    result, _ = fit(runs_of(true_car("saloon"), ["roll"]))
    free = left_by_rigs({"front.anti_roll_rate"}, stand_in().updated(result.parameters))
    assert free == {"front.anti_roll_rate", "front.wheel_rate"}


def test_a_loop_between_the_wheels_is_no_roll_test():
    phase = np.linspace(0, 2 * np.pi, 400)
    travel, loop = 0.06 * np.sin(phase), np.cos(phase)
    columns = {"travel": travel, "opposite_travel": travel + 0.003 * loop, "camber": 0.003 * loop}
    run = Run("bounce", "calibration", Log.from_columns(phase, columns), test="kc_rig")
    assert beam_kind([run], 1.55) is None
