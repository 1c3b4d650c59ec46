import numpy as np
import pytest

from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.stage import StageInput
from identify.estimate.stages.damper import fit_damper
from identify.procedures.rigs import damper_rig
from tests.rigs import CAR, predicted, rig_run, rms, stand_in


def digressive(velocity, size, knee):
    """Softer in bump than in rebound, with a knee. It is not the model's kind of curve."""
    side = np.where(velocity > 0, 0.5, 1.0)
    return size * side * (np.tanh(velocity / knee) + 0.2 * velocity / knee)


def dyno(size, knee, peaks, axle=None, noise=0.01):
    inputs = damper_rig.programme(peaks)
    force = digressive(inputs["velocity"], size, knee) + size * (0.15 + 0.4 * inputs["travel"])
    force += np.random.default_rng(1).normal(0, noise * size, len(force))
    return rig_run("damper_rig", inputs | {"force": force}, axle)


def fit(runs, known=None):
    known = known or stand_in()
    result = fit_damper(StageInput(select_engine("auto"), CAR, CalibrationSet(known, tuple(runs))))
    return result, known.updated(result.parameters).values()


@pytest.mark.parametrize(("size", "knee", "top"), [(150, 0.03, 0.25), (900, 0.1, 1), (2e4, 0.2, 2)])
def test_a_damper_of_any_size_predicts_a_sweep_that_it_was_not_fitted_on(size, knee, top):
    result, values = fit([dyno(size, knee, top * np.array([0.1, 0.4, 1]), "rear")])
    held_out = dyno(size, knee, top * np.array([0.25, 0.7]), "rear", noise=0)
    force = held_out.log["force"].values
    assert rms(predicted(damper_rig, values, held_out)["force"] - force) < 0.01 * rms(force)
    assert values["damper_rear.gas_force"] == pytest.approx(0.15 * size, abs=0.02 * size)
    damping = result.parameters["rear.damping"]
    assert damping.bounds[0] < damping.value / 2 < damping.value * 2 < damping.bounds[1]
    assert 0.05 <= damping.std < 0.06
    assert not any(name.startswith("front") for name in result.parameters)


def test_the_curve_keeps_rising_at_three_times_the_tested_speed():
    _, values = fit([dyno(900, 0.1, (0.1, 0.5))])
    velocity = np.linspace(-1.5, 1.5, 201)
    read = predicted(damper_rig, values, rig_run("damper_rig", {"velocity": velocity}))["force"]
    assert (np.diff(read) > 0).all()
    assert read - 0.15 * 900 == pytest.approx(digressive(velocity, 900, 0.1), rel=0.1, abs=20)


def test_a_run_without_an_axle_serves_both_and_a_stated_rate_stays():
    result, values = fit([dyno(900, 0.1, (0.1, 0.5))], stand_in(**{"rear.damping": 1234.0}))
    assert result.parameters["front.damping"].source == "damper"
    assert "rear.damping" not in result.parameters
    assert values["rear.damping"] == 1234.0
    assert any("Rear damper: the fit misses" in note for note in result.notes)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"velocity": [-1, 0, 1], "force": [900, 0, -400]}, "does not rise"),
        ({"velocity": [-500, 0, 500], "force": [-900, 0, 400]}, r"velocity \[mm/s\]"),
        ({"travel": [-0.1, 0, 0.1], "force": [-900, 0, 400]}, "no sample of 'velocity'"),
        ({"velocity": [-1, 0, 1]}, "no sample of 'force'"),
    ],
)
def test_a_run_that_cannot_be_a_damper_is_refused(columns, message):
    with pytest.raises(InputError, match=message):
        fit([rig_run("damper_rig", columns)])
