import numpy as np
import pytest

from experiments.estimation.coverage import held
from experiments.estimation.synthetic import DEG, clock, inputs
from identify.model.single_track import SingleTrackVehicle
from tests.cars import values_of
from tests.fits import TRUE, fitted, logged


def test_intervals_hold_the_truth_under_coloured_noise():
    hits = [hit for seed in range(8) for hit in held(seed, "linear", "linear").values()]
    assert np.mean(hits) >= 0.95


@pytest.mark.slow
def test_intervals_are_honest_where_the_true_car_has_effects_that_the_model_lacks():
    hits = [hit for seed in range(20) for hit in held(seed, "single_track", "full").values()]
    assert 0.9 <= np.mean(hits) <= 0.99


def test_runs_that_disagree_widen_the_intervals():
    quiet = dict.fromkeys(("yaw_rate", "ay", "sideslip"), (2e-4, 0.0, 1.0))
    stiffnesses = (125e3, 140e3, 155e3)
    cars = [logged(noise=quiet, truth=TRUE | {"cornering_stiffness_rear": c}) for c in stiffnesses]

    agreeing, _, _ = fitted(cars[1])
    disagreeing, _, _ = fitted([runs[i] for i, runs in enumerate(cars)])

    name = "cornering_stiffness_rear"
    assert disagreeing.parameters[name].std > 3 * agreeing.parameters[name].std


@pytest.mark.parametrize("steering_noise", [0.0, 0.5 * DEG])
def test_a_straight_line_identifies_nothing_lateral(steering_noise):
    vehicle, time = SingleTrackVehicle(), clock(30)
    (run,) = logged([inputs("straight", 25.0, 0 * time)], 1, values_of(vehicle), vehicle)
    run.log["steering_wheel_angle"].values[:] = np.random.default_rng(0).normal(
        0, steering_noise, len(time)
    )

    car, statistics, _ = fitted((run,), vehicle=vehicle)

    for name in (name for name in statistics.fitted if not name.endswith(".offset")):
        assert car.parameters[name].status == "unidentified", name
    for name in ("yaw_inertia", "friction_front"):
        assert car.parameters[name].value == pytest.approx(values_of(vehicle)[name], rel=0.02)
