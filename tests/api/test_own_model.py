import pytest

import vehid
from identify.model import catalogue
from tests.bicycle import STATED, runs, steady_yaw_gain


class Lagging(vehid.Model):
    name = "lagging"
    states = ("vy", "yaw_rate", "steer")
    outputs = ("vx", "vy", "ay", "yaw_rate", "yaw_acceleration")
    own_parameters = (
        vehid.Parameter("front_axle", "N/rad", "Front stiffness", 8e4, spread=0.5, log=True),
        vehid.Parameter("rear_axle", "N/rad", "Rear stiffness", 1e5, spread=0.5, log=True),
        vehid.Parameter("actuator_lag", "s", "Steering lag", 0.08, spread=0.6, log=True),
    )

    def equations(self, values, state, inputs):
        a, speed = values["cg_to_front_axle"], inputs["speed"]
        b, asked = (
            values["wheelbase"] - a,
            inputs["steering_wheel_angle"] / values["steering_ratio"],
        )
        front = values["front_axle"] * (
            state["steer"] - (state["vy"] + a * state["yaw_rate"]) / speed
        )
        rear = values["rear_axle"] * (b * state["yaw_rate"] - state["vy"]) / speed
        ay, yawing = (front + rear) / values["mass"], (a * front - b * rear) / values["yaw_inertia"]
        return {
            "d_vy": ay - speed * state["yaw_rate"],
            "d_yaw_rate": yawing,
            "d_steer": (asked - state["steer"]) / values["actuator_lag"],
            "vx": speed,
            "ay": ay,
            "yaw_acceleration": yawing,
        }


@pytest.fixture(autouse=True)
def forgotten():
    yield
    catalogue.OWN_MODELS.clear()


def test_an_own_model_is_fitted_validated_stored_and_driven_like_any(tmp_path):
    vehid.register_model(Lagging())
    stated = STATED | {"actuator_lag": {"value": "100 ms", "bounds": ["20 ms", "0.5 s"]}}
    campaign = vehid.make_campaign(stated, runs(lag=0.2))
    result = vehid.fit(campaign, Lagging(), out=tmp_path / "fit")
    assert result.parameters.loc["actuator_lag", "value"] == pytest.approx(0.2, rel=0.1)
    assert result.verdict == "pass"

    car = vehid.load_car(tmp_path / "fit")
    assert vehid.validate(car, campaign).verdict == "pass"
    gain = car.run_test("step_steer", speed=20).metrics["yaw_rate_gain"]
    assert gain == pytest.approx(steady_yaw_gain(20.0), rel=0.03)
    assert car.export("json", tmp_path / "json")[0].is_file()
    with pytest.raises(vehid.InputError, match="can be exported as fmu, json"):
        car.export("carsim", tmp_path)

    catalogue.OWN_MODELS.clear()
    with pytest.raises(vehid.InputError, match="register_model"):
        vehid.load_car(tmp_path / "fit")


def test_changed_equations_are_run_afresh_and_end_a_stored_cars_verdict(campaign, tmp_path):
    class Geared(Lagging):
        gear = 1.0

        def equations(self, values, state, inputs):
            geared = {**inputs, "steering_wheel_angle": self.gear * inputs["steering_wheel_angle"]}
            return super().equations(values, state, geared)

    model, frame = Geared(), runs()[0]["data"]
    first = vehid.fit(campaign, model).car
    before, file = first.simulate(frame).yaw_rate, first.save(tmp_path)
    model.gear = 0.5
    vehid.register_model(model)
    loaded = vehid.load_car(file)
    assert (first.verdict, loaded.verdict) == ("pass", "not validated")
    assert loaded.simulate(frame).yaw_rate.to_numpy() == pytest.approx(before / 2, abs=1e-9)


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"name": "full"}, "uses the name 'full'"),
        ({"name": "My car"}, "lower-case word"),
        ({"outputs": ("yaw_rate",)}, "must include vx, vy, ay"),
        ({"states": ("vy", "yaw_rate", "steer", "roll")}, "must also return d_roll"),
        ({"own_parameters": (vehid.Parameter("cg_height", "mm", "", 500.0),)}, "in m,"),
    ],
)
def test_a_mistake_in_a_model_is_named(campaign, attributes, message):
    with pytest.raises(vehid.InputError, match=message):
        vehid.fit(campaign, type("Faulty", (Lagging,), attributes)())
