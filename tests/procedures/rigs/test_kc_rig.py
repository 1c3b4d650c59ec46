from dataclasses import replace

import numpy as np
import pytest

from identify.campaign.run import Sensor
from identify.engine.select import select_engine
from identify.model.full.corners import wheel_load
from identify.procedures.rigs import kc_rig
from tests.rigs import CAR, predicted, rig_run, stand_in

VALUES = stand_in().values()


def test_an_inward_force_jacks_the_body_through_the_roll_centre():
    read = predicted(kc_rig, VALUES, rig_run("kc_rig", {"fy": [0, -2000]}, "rear"))
    slope = 2 * VALUES["rear.roll_centre_height"] / VALUES["track_rear"]
    assert read["fz"] == pytest.approx(wheel_load(VALUES, "rear") + np.array([0, 2000 * slope]))
    assert np.diff(read["camber"]) == pytest.approx(2000 * VALUES["rear.lateral_force_camber"])


def test_the_bar_acts_in_roll_and_a_missing_opposite_travel_means_parallel():
    bounce = predicted(kc_rig, VALUES, rig_run("kc_rig", {"travel": [0, 0.02]}))
    rolled = {"travel": [0, 0.02], "opposite_travel": [0, -0.02]}
    roll = predicted(kc_rig, VALUES, rig_run("kc_rig", rolled))
    assert np.diff(bounce["fz"]) == pytest.approx(0.02 * VALUES["front.wheel_rate"])
    assert roll["fz"][1] - bounce["fz"][1] == pytest.approx(0.02 * VALUES["front.anti_roll_rate"])


def test_friction_opens_a_loop_of_twice_its_size():
    run = rig_run("kc_rig", {"travel": [0, 0.02, 0.04, 0.02]})
    fz = predicted(kc_rig, VALUES | {"kc_front.friction": 80.0}, run)["fz"]
    assert fz[1] - fz[3] == pytest.approx(160)


def test_every_row_is_kept_and_a_stated_offset_is_read_too():
    run = rig_run("kc_rig", {"travel": [0, np.nan, 0], "toe": [0, 0, 0]})
    run = replace(run, sensors={"toe": Sensor(offset=0.01)})
    prediction = kc_rig.predict(select_engine("auto"), CAR, VALUES, run)
    assert (prediction.row_by_row, prediction.judged) == (True, ("toe",))
    assert prediction.trusted.tolist() == [True, False, True]
    assert prediction.log["toe"].values[2] == pytest.approx(VALUES["front.static_toe"] + 0.01)
