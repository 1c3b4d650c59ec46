from dataclasses import replace

import numpy as np
import pytest

from experiments import trap
from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.estimate.stage import StageInput
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.car import Car
from identify.model.parameter_set import ParameterSet
from identify.model.single_track import SingleTrackVehicle
from identify.report.prose import findings, permitted_use
from identify.signals.log import Log, Signal
from identify.storage.parameters.file import StoredCar
from identify.workflow.common.judgement import judge
from identify.workflow.settings import FitSettings, Settings

VEHICLE = SingleTrackVehicle()


@pytest.fixture(scope="module")
def runs():
    return trap.measured_runs(seed=0)


@pytest.fixture(scope="module")
def fitted(runs):
    stated = trap.known(trap.STATED)
    gentle = CalibrationSet(stated, tuple(run for run in runs if run.use == "calibration"))
    found = fit_vehicle(
        StageInput(select_engine(), VEHICLE, gentle, FitSettings().method)
    ).parameters
    return Car(VEHICLE, ParameterSet.declared(VEHICLE.parameters(), stated).updated(found))


def with_values(car, **values):
    changed = {name: replace(car.parameters[name], value=x) for name, x in values.items()}
    return Car(car.vehicle, car.parameters.updated(ParameterSet(changed)))


@pytest.fixture(scope="module")
def true_car(fitted):
    sensors = {name: float(name == "ay.gain") for name in fitted.parameters if "." in name}
    return with_values(fitted, **sensors | trap.true_values())


def judged(car, runs, baseline=None):
    stored = baseline and StoredCar(baseline, {}, {})
    return judge(select_engine(), car, runs, Settings(baseline=baseline and "earlier"), stored)


def test_the_trap(fitted, runs):
    before = fitted.parameters.values()
    found, truth = judged(fitted, runs), trap.true_values()
    passes = {
        assessed.run.name: all(score.verdict == "pass" for score in assessed.scores.values())
        for assessed in found.runs
    }
    assert passes == {"slow_ramp": True, "slow_bend": True, "other_ramp": True, "sweep": False}
    assert found.objection
    assert found.diagnoses["sweep", "yaw_rate"].candidates[0].name == "yaw_inertia"
    candidates = {s.name: s for diagnosis in found.diagnoses.values() for s in diagnosis.candidates}
    assert candidates.keys() >= trap.HIDDEN.keys()
    for name, candidate in candidates.items():
        assert candidate.value != pytest.approx(truth[name], rel=0.1)
        assert candidate.suggested == pytest.approx(truth[name], rel=0.1)
    assert fitted.parameters.values() == before
    _, _, of_the_sweep = permitted_use(found).partition("In sweep (0.3 g at 100 km/h)")
    assert "only the trend of yaw" in of_the_sweep
    assert "yaw_inertia" in "\n".join(findings(found))


def disturbed(run, channel, change):
    signal = run.log[channel]
    return replace(run, log=Log({**run.log, channel: Signal(signal.time, change(*signal))}))


def test_what_the_model_lacks_is_not_blamed_on_a_parameter(true_car, runs):
    banked = disturbed(runs[-1], "ay", lambda time, ay: ay + np.sin(0.7 * time))
    (found,) = judged(true_car, [banked]).diagnoses.values()
    assert (found.symptom, found.finding, found.candidates) == ("shape", "unexplained", ())


@pytest.mark.parametrize(
    ("change", "symptom", "name", "value"),
    [
        (lambda time, yaw: yaw + 0.02, "offset", "yaw_rate.offset", 0.02),
        (lambda time, yaw: np.interp(time - 0.04, time, yaw), "timing", "yaw_rate.delay", 0.04),
    ],
)
def test_a_sensor_that_has_changed_is_named(true_car, runs, change, symptom, name, value):
    (found,) = judged(true_car, [disturbed(runs[-1], "yaw_rate", change)]).diagnoses.values()
    assert (found.symptom, found.finding) == (symptom, "explained")
    assert [(s.name, s.suggested) for s in found.candidates] == [(name, pytest.approx(value, 0.1))]


def test_a_baseline_shows_what_a_change_has_broken(true_car, runs):
    changed = with_values(true_car, roll_gradient=1.07 * trap.true_values()["roll_gradient"])
    worse = judged(changed, runs, baseline=true_car)
    assert worse.verdict == "pass"
    assert worse.baseline.held_out_signals("worse") == [("other_ramp", "roll"), ("sweep", "roll")]
    assert "roll in 'sweep'" in worse.objection
    better = judged(true_car, runs, baseline=changed)
    assert len(better.baseline.held_out_signals("better")) == 2
    assert better.objection is None
