import numpy as np
import pytest

from identify.engine.select import select_engine
from identify.errors import InputError
from identify.procedures.rigs import steering_rig
from tests.rigs import CAR, predicted, rig_run, stand_in


def test_a_held_rack_force_is_shared_by_the_torsion_bar_and_the_assist():
    lossless = {"rack_friction": 0, "motor_friction": 0, "forward_efficiency": 1}
    lossless |= {"reverse_efficiency": 1}
    values = stand_in().values() | {f"steering.{n}": float(x) for n, x in lossless.items()}
    time = np.arange(200) / 100
    held = {"time": time, "steering_wheel_angle": 0 * time + 0.5, "rack_force": 0 * time + 3000}
    read = predicted(steering_rig, values, rig_run("steering_rig", held))
    load = 3000 * values["front.steering_arm"] / values["steering_ratio"]
    assert read["sensor_torque"] + read["assist_torque"] == pytest.approx(load, rel=1e-3)


def test_a_prediction_takes_nothing_from_the_measured_outputs():
    inputs, values = steering_rig.programme("highway"), stand_in().values()
    alone = predicted(steering_rig, values, rig_run("steering_rig", inputs))
    wild = dict.fromkeys(steering_rig.OUTPUTS, inputs["time"])
    beside = predicted(steering_rig, values, rig_run("steering_rig", inputs | wild))
    assert all(np.array_equal(alone[name], beside[name]) for name in steering_rig.OUTPUTS)


def test_a_gap_in_an_input_is_bridged_and_not_trusted():
    inputs = steering_rig.programme("highway")
    inputs["rack_force"][500:520] = np.nan
    run = rig_run("steering_rig", inputs)
    prediction = steering_rig.predict(select_engine("auto"), CAR, stand_in().values(), run)
    assert np.isfinite(prediction.log["steering_torque"].values).all()
    assert np.flatnonzero(~prediction.trusted)[[0, -1]].tolist() == [
        500,
        519 + steering_rig.RECOVERY,
    ]


@pytest.mark.parametrize(
    ("lacking", "message"),
    [("time", "Map its 'time'"), ("rack_force", "no sample of 'rack_force'")],
)
def test_a_run_without_what_drives_it_is_refused(lacking, message):
    inputs = steering_rig.programme("highway")
    del inputs[lacking]
    with pytest.raises(InputError, match=message):
        predicted(steering_rig, stand_in().values(), rig_run("steering_rig", inputs))
