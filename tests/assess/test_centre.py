import numpy as np

from identify.assess.centre import accelerometer_excess
from identify.campaign.run import Sensor
from identify.engine.select import select_engine
from identify.model.car import Car
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.sensors import ROAD_WHEEL_GAIN
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import predict
from tests.cars import clock, run_of, stated


def test_the_steering_sensors_gain_is_no_part_of_what_the_accelerometer_adds():
    vehicle, engine = SingleTrackVehicle(), select_engine()
    gain = ParameterSet({ROAD_WHEEL_GAIN.name: Estimate(ROAD_WHEEL_GAIN, 1.15, Source.VEHICLE)})
    car = Car(vehicle, ParameterSet.declared(vehicle.parameters(), stated()).updated(gain))
    run = run_of(clock(4), {"ay": Sensor(frame="level")}, speed=20, road_wheel_angle=0.04, ay=4)
    predictions = predict(engine, vehicle, [run], car.parameters.values())

    excess = accelerometer_excess(engine, car, [run], predictions)

    assert np.abs(excess["run"].values).max() < 1e-9
