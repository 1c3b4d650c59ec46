"""An axle alone: its maps, compliance and springs."""

import jax
import jax.flatten_util
import jax.numpy as jnp
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from identify.model.full.suspension import elements as suspension
from identify.model.full.suspension.kinematics import SHAPE_TERMS, compliance, kinematics
from identify.model.full.suspension.presets import PRESETS
from identify.model.full.vehicle import FullVehicle

STILL = np.zeros(2)


@pytest.fixture
def axle(bench_for):
    def build(preset="macpherson", **stated):
        bench = bench_for(FullVehicle(suspension_front=preset))
        values = bench.values({f"front.{name}": value for name, value in stated.items()})
        return suspension.of_axles(values, ("front",))

    return build


def test_slopes_are_the_derivatives_of_the_pose_inside_and_outside_the_range(axle):
    rng = np.random.default_rng(0)
    shapes = {
        f"{n}_shape": rng.normal(0, 0.01, len(SHAPE_TERMS)) for n in ("toe", "camber", "x", "y")
    }
    front = axle("twist_beam", **shapes)
    moves = np.array([0.3, -0.7]), np.full(2, 0.2)
    for at in (
        (np.array([0.03, -0.05]), np.full(2, 0.04)),
        (np.array([0.2, -0.3]), np.full(2, -0.15)),
    ):
        _, expected = jax.jvp(lambda *a: kinematics(front, *a).pose, at, moves)
        np.testing.assert_allclose(kinematics(front, *at).rates(*moves), expected, atol=1e-12)


def test_higher_terms_level_off_outside_the_range(axle):
    front = axle(toe_shape=np.full(len(SHAPE_TERMS), 0.001), bump_steer=0.0)
    far, further = (kinematics(front, np.full(2, z), STILL).pose.toe[0] for z in (2.0, 20.0))
    assert further == pytest.approx(float(far), rel=0.05)


def test_steering_is_a_turn_about_the_kingpin_axis(axle):
    front = axle(ackermann=0.0, static_camber=0.0, scrub_radius=0.03)
    caster, lean, trail = (
        float(front[n][0]) for n in ("caster", "kingpin_inclination", "caster_trail")
    )
    pose = kinematics(front, STILL, 0.2 * front["steering_arm"]).pose
    turn = Rotation.from_rotvec(0.2 * np.array([-caster, -lean, 1]))
    patch = np.array([-trail, 0.03, 0])
    np.testing.assert_allclose(
        [pose.x[0], pose.y[0], pose.z[0]], turn.apply(patch) - patch, atol=1e-4
    )
    angles = [-pose.toe[0], -pose.camber[0], pose.pitch[0]]
    np.testing.assert_allclose(angles, turn.as_euler("ZXY"), atol=6e-4)


def test_full_ackermann_points_both_wheels_at_one_centre(axle):
    front = axle(ackermann=1.0)
    toe = kinematics(front, STILL, 0.1 * front["steering_arm"]).pose.toe
    assert 1 / np.tan(toe[1]) - 1 / np.tan(-toe[0]) == pytest.approx(0.57, rel=0.01)


def test_a_rigid_axle_keeps_its_wheels_parallel_and_upright(axle):
    front = axle("rigid_axle")
    bounce = kinematics(front, np.full(2, 0.05), STILL).pose
    np.testing.assert_allclose([bounce.toe, bounce.camber, bounce.y], 0, atol=1e-12)
    roll = kinematics(front, np.array([0.02, -0.02]), STILL).pose
    np.testing.assert_allclose(roll.camber, np.array([-0.04, 0.04]) / front["track"])


@pytest.mark.parametrize("preset", PRESETS)
def test_side_force_reaches_the_body_at_the_roll_centre(axle, preset):
    front = axle(preset)
    maps = kinematics(front, STILL, STILL)
    to_the_left = jax.tree.map(jnp.zeros_like, maps.pose)._replace(y=np.array([500.0, -500.0]))
    left, right = maps.lifting_force(to_the_left)
    assert (left - right) * front["track"][0] / 2 == pytest.approx(
        1000 * front["roll_centre_height"][0]
    )


def test_compliance_steers_both_wheels_the_way_of_the_aligning_torque(axle):
    toe, _ = compliance(axle(aligning_torque_steer=1e-5), STILL, STILL, np.full(2, 100.0))
    np.testing.assert_allclose(toe, [-1e-3, 1e-3])


def test_the_bar_acts_in_roll_and_the_stop_past_its_clearance(axle):
    front = axle(wheel_rate=2e4, anti_roll_rate=1e4, stop_rate=1e5, bump_travel=0.05)
    force = suspension.elastic_force
    np.testing.assert_allclose(force(front, np.full(2, 0.04)), 800)
    np.testing.assert_allclose(force(front, np.array([0.04, -0.04])), [1200, -1200])
    np.testing.assert_allclose(force(front, np.full(2, 0.15)), 3000 + 1e4, rtol=0.05)


def test_the_maps_hold_a_real_steering_table(axle, shared_data):
    """Every third interior travel and rack position is held out."""
    path = shared_data / "suspension-kc" / "FSE04_susp_front_steering.txt"
    rows = [line.split()[:5] for line in path.read_text("latin-1").splitlines()[9:]]
    table = np.array([row for row in rows if len(row) == 5 and row[0][-1].isdigit()], float)
    # At the lowest travel the wheel has left the ground, and is short of where the table says.
    travel, rack, steer, _, camber = table[table[:, 0] > -24].T
    held_out = np.isin(travel, np.unique(travel)[2:-1:3]) | np.isin(rack, np.unique(rack)[2:-1:3])
    front = axle(travel_range=0.052, steer_range=0.44, steering_arm=0.05)
    fitted = (
        "static_toe",
        "bump_steer",
        "toe_shape",
        "static_camber",
        "camber_gain",
        "caster",
        "camber_shape",
    )

    def angles(free):
        both = np.repeat(travel[:, None], 2, 1) / 1e3, np.repeat(rack[:, None], 2, 1) / 1e3
        pose = jax.vmap(lambda z, s: kinematics(front | free, z, s).pose)(*both)
        return jnp.degrees(jnp.concatenate([-pose.toe[:, 0], pose.camber[:, 0]]))

    start, unravel = jax.flatten_util.ravel_pytree({n: front[n] for n in (*fitted, "steering_arm")})
    measured, used = np.concatenate([steer, camber]), ~np.tile(held_out, 2)
    model = jax.jit(lambda x: angles(unravel(x)))
    slopes = jax.jit(jax.jacfwd(model))
    for _ in range(4):
        start += np.linalg.lstsq(slopes(start)[used], (measured - model(start))[used], rcond=1e-9)[
            0
        ]
    assert np.abs(model(start) - measured)[~used].max() < 0.02
