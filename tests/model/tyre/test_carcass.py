"""A quarter car on each tyre model, integrated as the vehicle is."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.solvers import exponential
from identify.model.dynamics import Evaluation
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre import structure, surfaces
from identify.model.tyre.carcass import WheelMotion, contact
from identify.model.tyre.declaration import axle_parameters, tyre_parameters
from identify.model.tyre.interface import OperatingPoint
from identify.model.tyre.models import TYRES
from identify.model.tyre.simple import SimpleTyre
from identify.parts.tyre_file import read_tyre

SIMPLE = SimpleTyre()
LOAD = 4000.0


def defaults(tyre, load=LOAD, **changes):
    known = ParameterSet({"nominal_load": Estimate(structure.PARAMETERS[0], load, Source.STATED)})
    return {**ParameterSet.declared(tyre_parameters(tyre), known).values(), **changes}


def motion(values, vx=20.0, vy=0.0, slip=0.0, turn_rate=0.0, inclination=0.0, side=1.0, share=1.0):
    deflection = structure.static_deflection(values, share * values["nominal_load"])
    spin = vx * (1 + slip) / structure.rolling_radius(values, deflection)
    return WheelMotion(vx, vy, spin, turn_rate, inclination, deflection, 0.0, side)


def steady(tyre, values, wheel, road=surfaces.Surface()):  # noqa: B008
    settled = contact(tyre, values, wheel, jnp.zeros(3), road).settled
    return contact(tyre, values, wheel, settled, road).forces


@partial(jax.jit, static_argnums=(0, 1))
def drive(tyre, steps, values, dt, speed, torque=0.0, brake=0.0, pull=(0.0, 0.0)):
    """Rows of x, y, vx, vy, spin. Torque, brake and pull are per weight (and radius)."""
    weight, radius = values["nominal_load"], values["unloaded_radius"]
    mass = weight / GRAVITY
    inertia = 0.025 * mass * radius**2
    rolling = motion(values, speed)

    def evaluate(state, _=None):
        vx, vy, spin = state[2:5]
        wheel = contact(tyre, values, rolling._replace(vx=vx, vy=vy, spin=spin), state[5:])
        fx, fy, _, _, my, _ = wheel.forces
        braking = brake * weight * radius / jnp.sqrt(spin**2 + 1e-8)
        moment = torque * weight * radius - braking * spin - fx * wheel.rolling_radius + my
        body = [vx, vy, (fx + pull[0] * weight) / mass, (fy + pull[1] * weight) / mass]
        spin_decay = (wheel.slip_damping * wheel.rolling_radius**2 + braking) / inertia
        return Evaluation(
            jnp.concatenate([jnp.array([*body, moment / inertia]), wheel.rate]),
            jnp.concatenate([jnp.array([0, 0, 0, 0, spin_decay]), wheel.decay]),
            {},
        )

    def step(state, _):
        return exponential(evaluate, state, evaluate(state), dt), state[:5]

    start = jnp.array([0, 0, speed, 0, rolling.spin, 0, 0, 0])
    return jax.lax.scan(step, start, length=steps)[1]


def run(tyre, values, speed, dt=0.005, torque=0.0, brake=0.0, pull=(0.0, 0.0)):
    values = {name: np.asarray(value, float) for name, value in values.items()}
    return np.asarray(drive(tyre, 1200, values, dt, speed, torque, brake, pull)).T


@pytest.fixture(params=TYRES)
def tyre(request):
    return TYRES[request.param]()


DRIVEN = pytest.mark.parametrize("tyre", ["simple", "mf61", "tmeasy"], indirect=True)


@DRIVEN
@pytest.mark.parametrize("relaxation", [1.0, 0.0])
@pytest.mark.parametrize("torque", [0.3, -0.3])
@pytest.mark.parametrize(("load", "dt"), [(10.0, 0.0025), (LOAD, 0.005), (30000.0, 0.005)])
def test_launches_either_way_as_newton_says(tyre, load, dt, torque, relaxation):
    values = defaults(tyre, load, scale_relaxation=relaxation)
    _, _, vx, vy, _ = run(tyre, values, 0.0, dt, torque=torque, pull=(0.0, 0.1))
    leverage = values["unloaded_radius"] * float(motion(values).spin) / 20.0
    expected = GRAVITY * (torque - 0.01 * np.sign(torque)) * leverage / (1 + 0.025 * leverage**2)
    assert np.diff(vx[600:]) / dt == pytest.approx(expected, rel=0.02)
    assert np.abs(np.diff(vy[100:], 2)).max() < 1e-3


@DRIVEN
def test_a_locked_wheel_slides_to_rest_and_stays(tyre):
    values = defaults(tyre)
    x, _, vx, _, spin = run(tyre, values, 15.0, brake=2.0)
    locked = tyre.forces(values, OperatingPoint(-1.0, 0.0, 0.0, LOAD, values["pressure"], 10.0))
    assert abs(spin[200]) < 1e-2
    assert (vx[201] - vx[200]) / 0.005 == pytest.approx(GRAVITY * float(locked.fx) / LOAD, rel=0.01)
    assert np.ptp(x[-100:]) < 1e-4


@DRIVEN
@pytest.mark.parametrize("relaxation", [1.0, 0.0])
def test_holds_on_a_slope(tyre, relaxation):
    values = defaults(tyre, scale_relaxation=relaxation)
    x, y, *_ = run(tyre, values, 0.0, brake=2.0, pull=(-0.3, 0.2))
    assert np.hypot(x, y).max() < 0.05
    assert np.hypot(np.ptp(x[-200:]), np.ptp(y[-200:])) < 2e-4


def test_steady_rolling_gives_the_models_own_forces(tyre):
    values = defaults(tyre)
    wheel = motion(values, vy=20 * np.tan(0.05), slip=0.03, inclination=0.02, share=1.2)
    point = OperatingPoint(0.03, 0.05, 0.02, 1.2 * LOAD, values["pressure"], 20.0)
    assert np.array(steady(tyre, values, wheel)) == pytest.approx(
        np.array(tyre.forces(values, point)), rel=2e-4
    )


def test_gradients_are_finite_at_the_singular_points(tyre):
    values = defaults(tyre)
    vx, vy, spin, deflection = np.array(
        [
            (0, 0, 0, 0.02),  # rest
            (0.55, 0, 1.8, 0.02),
            (-5, 1, -16, 0.02),
            (20, 1, 64, -0.05),  # in the air
            (20, 1, 64, 0.0),
            (20, 0, 0, 0.02),  # locked
            (0, 15, 0, 0.02),  # sideways
            (0, 0, 100, 0.02),
        ]
    ).T
    zero = np.zeros_like(vx)
    wheels = WheelMotion(vx, vy, spin, zero, zero, deflection, zero, zero + 1)

    def total(values, wheels):
        result = contact(tyre, values, wheels, jnp.full((3, len(vx)), 0.1))
        return sum(leaf.sum() for leaf in jax.tree.leaves(result)), result.forces

    slopes, forces = jax.grad(total, (0, 1), has_aux=True)(values, wheels)
    assert all(np.isfinite(leaf).all() for leaf in jax.tree.leaves(slopes))
    assert not np.array(forces)[:, 3].any()


def test_the_other_side_is_the_mirror_image(tyre):
    values = defaults(tyre, PHY1=0.003, PVY1=0.02, QDZ6=0.004)
    left = steady(tyre, values, motion(values, vy=1.0, slip=0.02, inclination=0.03))
    right = steady(tyre, values, motion(values, vy=-1.0, slip=0.02, inclination=-0.03, side=-1.0))
    assert np.array(right) == pytest.approx(np.array(left) * [1, -1, 1, -1, 1, -1])


@pytest.mark.parametrize("scale", [1.0, 0.3, 0.0])
def test_mean_lag_is_relaxation_length_over_speed(scale):
    values = defaults(SIMPLE, scale_relaxation=scale)
    wheel = contact(SIMPLE, values, motion(values, vy=0.01), jnp.zeros(3))
    missing = 1 - wheel.forces.fy / (LOAD * wheel.settled[1])
    assert missing / wheel.decay[1] == pytest.approx(scale * 1.4 * 0.32 / 20, abs=1e-5)


def test_parking_torque_is_friction_times_bore_radius_and_fades_with_speed():
    values = defaults(SIMPLE)
    parked, rolling = (
        steady(SIMPLE, values, motion(values, v, turn_rate=0.3)) for v in (0.0, 20.0)
    )
    assert parked.mz == pytest.approx(-LOAD * values["bore_radius"], rel=1e-3)
    assert 0 < rolling.mz / parked.mz < 0.02


def test_friction_and_stiffness_scale_independently():
    def curve(road=surfaces.Surface(), **scales):  # noqa: B008
        values = defaults(SIMPLE, **scales)
        vy = np.linspace(1e-4, 8, 4000)
        wheels = jax.tree.map(lambda x: x + 0 * vy, motion(values, vy=vy))
        fy = -contact(SIMPLE, values, wheels, jnp.zeros((3, 1)), road).settled[1]
        return np.array([fy[0], fy.max()])

    roads = ParameterSet.declared(surfaces.PARAMETERS).values()
    assert curve(scale_friction_y=0.6) / curve() == pytest.approx([1, 0.6], rel=1e-3)
    assert curve(scale_cornering_stiffness=1.3) / curve() == pytest.approx([1.3, 1], rel=1e-3)
    assert curve(surfaces.road(roads, 3, 0.5)) / curve() == pytest.approx([0.4, 0.15], rel=1e-3)


def test_static_deflection_inverts_a_progressive_spring():
    values = defaults(SIMPLE, vertical_progression=0.4)
    deflection = structure.static_deflection(values, LOAD)
    load, slope = jax.value_and_grad(structure.load, 1)(values, deflection, 0.0)
    assert (load, slope) == pytest.approx((LOAD, values["vertical_stiffness"]))


def test_an_axle_sizes_its_tyre():
    known = ParameterSet.declared(axle_parameters(SIMPLE, "tyre_rear", lambda car: 30000.0))
    assert 0.5 < known["tyre_rear.unloaded_radius"].value < 0.65


def test_a_measured_tyre_with_force_offsets_stops_and_parks(shared_data):
    tyre, parameters, _ = read_tyre(shared_data / "tyre-reference/MagicFormula61_Parameters.tir")
    x, y, *_ = run(tyre, parameters.values(), 10.0, brake=2.0, pull=(0.2, 0.2))
    assert np.hypot(np.ptp(x[-200:]), np.ptp(y[-200:])) < 2e-4
