"""A rigid axle against the closed forms of a beam."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from identify.model.common.basics import AXLES
from identify.model.full.statics import Statics
from identify.model.full.suspension import elements
from identify.model.full.suspension.kinematics import SHAPE_TERMS, kinematics
from identify.model.full.vehicle import FullVehicle

BOUNCE, ROLL, STILL = np.array([1.0, 1.0]), np.array([1.0, -1.0]), np.zeros(2)


@pytest.fixture
def car(bench_for):
    bench = bench_for(FullVehicle(suspension_front="rigid_axle", suspension_rear="rigid_axle"))
    return lambda **own: bench.values({f"{a}.{n}": x for a in AXLES for n, x in own.items()})


@pytest.fixture
def axle(car):
    return lambda **own: elements.of_axles(car(**own), ("front",))


def test_inboard_springs_and_dampers_act_in_roll_by_the_square_of_their_spacing(axle):
    rates = {"wheel_rate": 1e5, "anti_roll_rate": 5e3, "damping": 4e3}
    beam = axle(spring_track_ratio=0.6, damper_track_ratio=0.5, **rates)
    np.testing.assert_allclose(elements.elastic_force(beam, 0.02 * BOUNCE), 2000)
    np.testing.assert_allclose(elements.elastic_force(beam, 0.02 * ROLL), (720 + 100) * ROLL)
    np.testing.assert_allclose(elements.auxiliary_roll_rate(beam), 5e3 - 64e3)
    np.testing.assert_allclose(elements.damping_force(beam, 0.1 * BOUNCE).value, 400)
    np.testing.assert_allclose(elements.damping_force(beam, 0.1 * ROLL).value, 100 * ROLL)


def test_progressive_springs_and_stops_store_the_work_that_is_done_on_them(axle):
    knots = np.linspace(-0.12, 0.12, 9)
    beam = axle(spring_knots=knots, spring_curve=knots * (1 + 3 * knots), bump_travel=0.03)
    stiffness = jax.jacfwd(lambda z: elements.elastic_force(beam, z))(np.array([0.07, -0.02]))
    assert stiffness[0, 1] == pytest.approx(float(stiffness[1, 0]))


def test_a_negative_anti_roll_rate_softens_roll(axle):
    beam = axle(spring_track_ratio=1.0, wheel_rate=1e5, anti_roll_rate=-6e4)
    np.testing.assert_allclose(elements.elastic_force(beam, 0.01 * ROLL), 400 * ROLL)


def test_a_drag_link_and_a_panhard_rod_move_both_wheels_the_same_way(axle):
    cross_terms = np.array([0.004 * any(term[:2]) for term in SHAPE_TERMS])
    beam = axle(
        bump_steer=0.11,
        opposite_bump_steer=0.02,
        opposite_track_change=-0.15,
        toe_shape=cross_terms,
        ackermann=0.0,
    )
    at, moves = (np.array([0.05, -0.01]), np.full(2, 0.02)), (np.array([0.3, -0.7]), BOUNCE)
    pose, straight = kinematics(beam, *at).pose, kinematics(beam, at[0], STILL).pose
    assert abs(straight.toe[0]) > 0.005 < abs(straight.y[0])
    np.testing.assert_allclose([pose.toe.sum(), straight.y.sum()], 0, atol=1e-12)
    _, rates = jax.jvp(lambda *a: kinematics(beam, *a).pose, at, moves)
    np.testing.assert_allclose(kinematics(beam, *at).rates(*moves), rates, atol=1e-12)


def test_a_couple_between_body_and_axle_turns_each_by_its_own_inertia(car):
    values = car(unsprung_roll_share=0.5, unsprung_mass=100.0)
    body, zero, half_track = Statics.of(values).body, jnp.zeros(3), values["track_front"] / 2
    lifting = np.array([0.0, 0, 500, -500])
    _, angular, travel = body.accelerations(zero, zero, zero, lifting)
    couple, beam = 1000 * half_track, 0.5 * 200 * half_track**2
    assert angular[0] + travel[2] / half_track == pytest.approx(couple / beam)
    # The body drags both axles sideways, which adds a little to its own inertia.
    assert -couple / angular[0] == pytest.approx(float(body.inertia[0, 0]) - 2 * beam, rel=1e-3)


def test_a_propeller_shaft_loads_one_wheel_of_a_live_axle(pedalled, textbook):
    """Its torque twists a loop of four springs in series: each axle's own, and its tyres."""
    rates = {"wheel_rate": 3e4, "anti_roll_rate": 1e4}
    stated = {f"{axle}.{name}": rate for axle in AXLES for name, rate in rates.items()}
    stated |= {f"tyre_{axle}.vertical_stiffness": 2e5 for axle in AXLES}
    car = pedalled.values(textbook | stated | {"rear.propshaft_torque": 0.25})
    log = pedalled.run(car, 4, speed=10, drive_torque_rl=100.0, drive_torque_rr=100.0)
    warp = log.wheels("fz")[-1] @ [-1, 1, 1, -1] / 2 * car["track_rear"] / 2
    assert warp == pytest.approx(0.25 * 200 / 4e4 / (2 / 4e4 + 2 / 2e5), rel=0.03)
