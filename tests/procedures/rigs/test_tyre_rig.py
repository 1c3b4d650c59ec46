from dataclasses import replace

import numpy as np
import pytest

from identify.assess.scoring.run import Scoring
from identify.assess.scoring.score import Thresholds
from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.parameter_set import ParameterSet
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.simple import SimpleTyre
from identify.procedures.rigs.tyre_rig import find_sweeps, operating_point, predict
from identify.procedures.standard.metrics import Facts
from identify.signals.log import Log

VALUES = ParameterSet.declared(tyre_parameters(SimpleTyre())).values()


def rig_run(**columns):
    arrays = {name: np.array(column, float) for name, column in columns.items()}
    return Run("rig", "validation", Log.from_columns(np.arange(len(arrays["fz"])), arrays))


def test_one_row_for_each_row_with_gaps_and_lift_off():
    run = rig_run(fz=[4000, 4000, -5, 4000], slip_angle=[1e-4, np.nan, 0.1, -1e-4], fy=[0] * 4)
    prediction = predict(SimpleTyre(), VALUES, run)
    assert prediction.judged == ("fy",)
    assert prediction.trusted.tolist() == [True, False, True, True]
    expected = [-6.8, np.nan, 0, 6.8]
    assert prediction.log["fy"].values == pytest.approx(expected, abs=0.01, nan_ok=True)


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"fz": [-4000], "slip_angle": [0]}, "axes"), ({"fz": [4000]}, "slip_angle or slip_ratio")],
)
def test_a_run_that_cannot_be_replayed_says_why(columns, message):
    with pytest.raises(InputError, match=message):
        predict(SimpleTyre(), VALUES, rig_run(**columns))


@pytest.mark.parametrize(("rows", "noise"), [(9, 0), (3000, 150)])
def test_sweeps_are_found_in_sparse_and_in_noisy_data(rows, noise):
    ramp, held = np.linspace(-0.2, 0.2, rows), np.zeros(rows)
    columns = {
        "fz": np.repeat([2e3, 4e3, 4e3, 4e3], rows),
        "inclination": np.repeat([0, 0, 0.03, 0], rows),
        "slip_angle": np.r_[ramp, -ramp, ramp, held],
        "slip_ratio": np.r_[held, held, held, ramp],
    }
    columns["fz"] += noise * np.random.default_rng(0).normal(size=4 * rows)
    sweeps = find_sweeps(operating_point(columns, VALUES))
    assert [sweep.kind for sweep in sweeps] == ["slip_angle"] * 3 + ["slip_ratio"]
    assert [sweep.rows.start for sweep in sweeps] == [0, rows, 2 * rows, 3 * rows]


@pytest.mark.parametrize(
    ("swept", "judged"),
    [("slip_angle", {"fy", "mx"}), ("inclination", {"fy", "mx"}), ("slip_ratio", {"fx"})],
)
def test_a_force_whose_slip_stays_at_zero_is_predicted_but_not_judged(swept, judged):
    still = dict.fromkeys(("slip_angle", "slip_ratio", "inclination"), (1e-3, 0, -1e-3))
    forces = dict.fromkeys(("fx", "fy", "mx"), (-40, -35, -45))
    run = rig_run(fz=[4000] * 3, **still | {swept: [-0.05, 0, 0.05]}, **forces)
    prediction = predict(SimpleTyre(), VALUES, run)
    assert set(prediction.judged) == judged
    assert forces.keys() <= prediction.log.keys()


@pytest.mark.parametrize(("speed", "is_filtered"), [(12.0, True), (0.5, False)])
def test_a_once_a_turn_ripple_is_not_scored_unless_a_sweep_takes_few_turns(speed, is_filtered):
    time = np.arange(1500) / 100
    columns = {"fz": 4000 + 0 * time, "speed": speed + 0 * time, "slip_angle": time / 50 - 0.15}
    run = Run("rig", "validation", Log.from_columns(time, columns | {"mz": time}), test="tyre_rig")
    true = predict(SimpleTyre(), VALUES, run).log["mz"].values
    shaken = true + true.std() * np.sin(speed * time / VALUES["unloaded_radius"])
    run = replace(run, log=Log.from_columns(time, columns | {"mz": shaken}))
    prediction = predict(SimpleTyre(), VALUES, run)
    scoring = Scoring.of_campaign(Thresholds(), Facts())
    assert (scoring.assess(run, prediction).scores["mz"].accuracy > 0.97) == is_filtered
