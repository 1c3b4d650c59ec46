"""The two back ends give the same outputs and Jacobians for every model and every tyre."""

from dataclasses import dataclass

import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.native.engine import NativeEngine
from identify.engine.select import select_engine
from identify.engine.solvers import SOLVERS
from identify.engine.stepper import Drive, Stepper
from identify.model.dynamics import Evaluation
from identify.model.full.vehicle import FullVehicle
from identify.model.linear import LinearVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.single_track import SingleTrackVehicle
from identify.model.tyre import carcass, structure
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.interface import Tyre
from identify.model.tyre.models import TYRES
from tests.cars import clock, values_of
from tests.engine.toys import assert_agree

QUICK = ("simple", "mf61")
TIME = clock(1.25)
WAVE = np.sin(5 * TIME)
SIGNALS = {
    "speed": 20 - 3 * TIME,
    "speed_rate": np.full_like(TIME, -3),
    "ax": np.full_like(TIME, -3),
    "steering_wheel_angle": 1.5 * WAVE,
    "slip_ratio": 0.2 * np.sin(7 * TIME),
    "sideways": 3 * WAVE,
    "inclination": 0.05 * np.sin(3 * TIME),
    "load_share": 1 + 0.6 * np.sin(11 * TIME),
}


@dataclass(frozen=True)
class TyreRig:
    """A left and a right tyre with their carcasses, under combined slip and a changing load."""

    tyre: Tyre
    inputs = ("speed", "slip_ratio", "sideways", "inclination", "load_share")
    outputs = tuple(f"{name}_{side}" for name in ("fx", "fy", "mx", "my", "mz") for side in (0, 1))

    def start(self, values, inputs):
        return jnp.zeros(2 * carcass.STATES)

    def evaluate(self, values, state, inputs):
        speed, slip_ratio, sideways, inclination, share = (inputs[n] for n in self.inputs)
        deflection = structure.static_deflection(values, share * values["nominal_load"])
        spin = speed * (1 + slip_ratio) / structure.rolling_radius(values, deflection)
        moves = (speed, sideways, spin, 0.1, inclination, deflection, 0.0, jnp.array([1.0, -1.0]))
        motion = carcass.WheelMotion(*jnp.broadcast_arrays(*moves))
        contact = carcass.contact(self.tyre, values, motion, state.reshape(-1, 2))
        forces = contact.forces._asdict()
        outputs = {f"{name}_{side}": forces[name][side] for name in forces for side in (0, 1)}
        return Evaluation(contact.rate.ravel(), contact.decay.ravel(), outputs)


def check(stepper, values, free):
    inputs = np.column_stack([SIGNALS[name] for name in stepper.dynamics.inputs])
    drive = Drive(values, inputs, 0.01, 3)
    (reference,) = select_engine("xla").run(stepper, [drive], free)
    assert np.abs(reference.sensitivities).max(axis=(0, 1)).astype(bool).mean() > 0.5
    assert_agree(NativeEngine().run(stepper, [drive], free)[0], reference)
    without_slopes = reference._replace(sensitivities=reference.sensitivities[..., :0])
    assert_agree(NativeEngine().run(stepper, [drive])[0], without_slopes)


def check_car(vehicle, free=None, solver="exponential"):
    car = vehicle.driven_by(SIGNALS)
    values = values_of(car)
    check(Stepper(car, car.outputs, solver), values, free or tuple(values))


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_linear_car_under_each_solver(solver):
    check_car(LinearVehicle(), solver=solver)


def test_the_single_track_car():
    check_car(SingleTrackVehicle())


@pytest.mark.slow
def test_the_full_vehicle():
    free = ("cg_height", "front.damping", "tyre_rear.scale_friction_y", "steering.rack_friction")
    check_car(FullVehicle(), free)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.slow) for n in TYRES]
)
def test_each_tyre(name):
    rig = TyreRig(TYRES[name]())
    stated = ParameterSet(
        {"nominal_load": Estimate(structure.PARAMETERS[0], 4000.0, Source.STATED)}
    )
    declared = ParameterSet.declared(tyre_parameters(rig.tyre), stated)
    # Many coefficients are zero by default, which would hide the terms that they scale.
    random = np.random.default_rng(0)
    values = declared.values() | {
        n: declared[n].around(0.3 * random.normal())[1] for n in declared.free()
    }
    own = [p.name for p in rig.tyre.parameters() if np.ndim(values[p.name]) == 0]
    free = ("nominal_load", "unloaded_radius", "scale_friction_y", *own[:: len(own) // 5])
    check(Stepper(rig, rig.outputs), values, free)
