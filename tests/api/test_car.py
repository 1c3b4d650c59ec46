import json
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
import pytest

import vehid
from tests.bicycle import FRONT, INERTIA, REAR, TIME, drive, steady_yaw_gain

STEP = pd.DataFrame(
    {"time": TIME[:500], "speed": 20.0, "steering_wheel_angle": 0.2 * (TIME[:500] > 1)}
)


@pytest.fixture(scope="module")
def car(result):
    return result.car.with_values(
        {"cornering_stiffness_front": FRONT}, cornering_stiffness_rear=REAR, yaw_inertia=INERTIA
    )


def test_own_inputs_give_what_scipy_gives(car):
    expected = drive(22.0, 0.3 * np.sin(4 * TIME), noise=0).iloc[::2]
    log = car.simulate(expected[["time", "speed", "steering_wheel_angle"]])
    assert log.index.equals(expected.index)
    for name in ("time", "steering_wheel_angle", "yaw_rate", "ay"):
        np.testing.assert_allclose(log[name], expected[name], atol=0.015 * expected[name].max())


def test_a_drive_beyond_the_calibration_says_so(result):
    assert not any("km/h" in note for note in result.car.simulate(STEP).attrs["notes"])
    assert any("km/h" in note for note in result.car.simulate(STEP.assign(speed=60)).attrs["notes"])


def test_changed_values_make_another_car_that_is_not_validated(result, car, tmp_path):
    laden = car.with_values(mass="1.7 t")
    assert laden.simulate(STEP).yaw_rate.iloc[-1] == pytest.approx(
        0.2 * steady_yaw_gain(20.0, mass=1700), rel=1e-3
    )
    assert (result.car.verdict, result.car.values["mass"]) == ("pass", 1500)
    loaded = vehid.load_car(laden.save(tmp_path))
    assert (laden.verdict, loaded.verdict) == ("not validated", "not validated")
    assert loaded.parameters.loc["mass", ["value", "source"]].tolist() == [1700, "edited"]
    with pytest.raises(vehid.InputError, match="exists already"):
        car.save(tmp_path)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"mas": 1700}, "Did you mean 'mass'"),
        ({"mass": -1}, "mass: it must lie"),
        ({"mass": "1700 m"}, "mass: "),
        ({"yaw_inertia": "2.400 kg*m^2"}, "ambiguous"),
        ({"mass": 1.7}, "too light"),
        ({"wheelbase": 1.1}, "behind the rear axle"),
    ],
)
def test_an_impossible_value_is_refused(car, values, message):
    with pytest.raises(vehid.InputError, match=message):
        car.with_values(values)


def test_the_jax_function_is_the_simulation_and_has_its_derivatives(car):
    simulate = car.jax_function(STEP)
    np.testing.assert_allclose(simulate()["ay"], car.simulate(STEP).ay, atol=1e-8)

    def steady(mass):
        return simulate({"mass": mass})["yaw_rate"][-1] / 0.2

    masses = np.array([1400.0, 1800.0])
    np.testing.assert_allclose(jax.vmap(steady)(masses), steady_yaw_gain(20.0, masses), rtol=1e-3)
    slope = steady_yaw_gain(20.0, 1500.5) - steady_yaw_gain(20.0, 1499.5)
    assert jax.jit(jax.grad(steady))(1500.0) == pytest.approx(slope, rel=1e-2)

    def held(angle):
        return simulate(inputs={"steering_wheel_angle": jnp.full(len(STEP), angle)})["yaw_rate"][-1]

    assert jax.grad(held)(0.1) == pytest.approx(steady_yaw_gain(20.0), rel=1e-3)
    with pytest.raises(vehid.InputError, match="Did you mean 'mass'"):
        simulate({"mas": 1.0})


def test_a_standard_test_gives_metrics_a_log_and_the_commands_files(car, tmp_path):
    test = car.run_test("step_steer", speed="72 km/h")
    assert test.metrics["yaw_rate_gain"] == pytest.approx(steady_yaw_gain(20.0), rel=0.01)
    assert test.log.speed.iloc[-1] == pytest.approx(20)
    assert test.table.loc["yaw_rate_gain", "unit"] == "1/s"
    assert "not validated" in repr(test)
    assert test.plot().axes
    saved = json.loads((test.save(tmp_path) / "summary.json").read_text())
    assert saved["metrics"] == test.metrics
    with pytest.raises(vehid.InputError, match="Did you mean 'speed'"):
        car.run_test("step_steer", sped=20)


def test_the_car_in_hand_is_exported(car, tmp_path):
    file, note = car.with_values(mass=1650).export("json", tmp_path, name="laden")
    assert json.loads(file.read_text())["parameters"]["mass"]["value"] == 1650
    assert "not validated" in note.read_text()


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame.set_index("time"),
        lambda frame: frame.set_index(pd.to_timedelta(frame.pop("time").to_numpy(), "s")),
        lambda frame: frame.assign(
            time=(1e3 * frame.time).round().astype(int).astype("datetime64[ms]")
        ),
    ],
)
def test_the_time_may_be_a_date_or_the_index(car, change):
    log = car.simulate(change(STEP.copy()))
    np.testing.assert_allclose(log.to_numpy(), car.simulate(STEP).to_numpy(), atol=1e-9)


def test_inputs_that_are_not_used_or_not_possible_are_named(car):
    notes = car.simulate(STEP.assign(rear_wheel_angel=0.01, bank=0.0, ay=0.0)).attrs["notes"]
    assert notes[-1] == "These columns were not used: rear_wheel_angel, bank."
    with pytest.raises(vehid.InputError, match="radians"):
        car.simulate(STEP.assign(steering_wheel_angle=30.0))
    assert len(car.simulate(STEP[:1])) == 1
    with pytest.raises(vehid.InputError, match="diverges"):
        car.with_values(cornering_stiffness_rear=5e3).simulate(STEP.assign(speed=60.0))


def test_a_car_says_the_same_however_often_it_is_saved(result, tmp_path):
    released = Path(__file__).parents[1] / "stored" / "format_1" / "linear.yaml"
    for number, car in enumerate([result.car, vehid.load_car(released)]):
        once = vehid.load_car(car.save(tmp_path / f"{number}a"))
        twice = vehid.load_car(once.save(tmp_path / f"{number}b"))
        assert (twice.verdict, repr(twice)) == ("pass", repr(car))
