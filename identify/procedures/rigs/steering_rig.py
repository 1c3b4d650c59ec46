"""The steering rig: the wheel is turned against a force on the rack, and torques are measured.

Like a replay of driving, it takes nothing from a run's outputs: it settles on the first inputs.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy
from scipy.ndimage import maximum_filter1d

from identify.campaign.run import Run
from identify.engine.stepper import Drive, Engine, Response, Stepper
from identify.errors import InputError
from identify.model.dynamics import Dynamics
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Values
from identify.procedures.rigs import common as rig
from identify.procedures.rigs.common import Columns
from identify.procedures.simulate.prediction import Prediction
from identify.signals.log import Signal

INPUTS = ("steering_wheel_angle", "rack_force", "speed")
OUTPUTS = ("steering_torque", "sensor_torque", "rack", "assist_torque")
PLOTS = (
    ("steering_wheel_angle", "steering_torque"),
    ("rack_force", "steering_torque"),
    ("rack_force", "sensor_torque"),
    ("sensor_torque", "assist_torque"),
    ("steering_wheel_angle", "rack"),
)
INTERVAL = 0.01
SUBSTEPS = 10
"""Solver steps per sample. Without the road wheels' inertia, a rack is faster than in the car."""
SETTLING = 100
RECOVERY = 30
"""The samples after the start, or after a gap in the inputs, until friction's state is known."""
MAX_INTERVAL = 0.2
DURATION = (1.0, 3600.0)
SMOOTHING = (9, 3)
"""Window and order of the angle's filter. Inertia would turn an encoder's steps into torque."""


@dataclass(frozen=True)
class SteeringBench:
    """One run's inputs on an even clock."""

    time: np.ndarray
    inputs: Columns
    trusted: np.ndarray

    @classmethod
    def of(cls, run: Run) -> "SteeringBench":
        time = _clock(run)
        logged = {"speed": np.zeros_like(time)} | rig.columns(run, INPUTS, time)
        inputs = {name: _driving(run, name, Signal(time, logged[name])) for name in INPUTS}
        missing = ~rig.complete(logged)
        return cls(time, inputs, ~maximum_filter1d(missing, RECOVERY + 1, origin=RECOVERY // 2))

    def drive(self, values: Values, inputs: Sequence[str]) -> Drive:
        angle = scipy.signal.savgol_filter(self.inputs["steering_wheel_angle"], *SMOOTHING)
        smooth = self.inputs | {"steering_wheel_angle": angle}
        table = np.pad(
            np.column_stack([smooth[n] for n in inputs]), ((SETTLING, 0), (0, 0)), "edge"
        )
        # The force is measured at the tie rods, so whatever moves beyond them is in it already.
        return Drive({**values, "steering.road_wheel_inertia": 0.0}, table, INTERVAL, SUBSTEPS)


def predict(engine: Engine, vehicle: FullVehicle, values: Values, run: Run) -> Prediction:
    bench = SteeringBench.of(run)
    (response,) = respond(engine, vehicle.steering, [bench], steering_values(values))
    outputs = dict(zip(OUTPUTS, response.outputs.T, strict=True))
    return rig.prediction(run, bench.time, bench.inputs, outputs, bench.trusted, row_by_row=False)


def steering_values(values: Values) -> Values:
    return {n: v for n, v in values.items() if n.startswith(("steering", "front.steering_arm"))}


def respond(
    engine: Engine,
    steering: Dynamics,
    benches: Sequence[SteeringBench],
    values: Values,
    free: tuple[str, ...] = (),
) -> list[Response]:
    """`OUTPUTS` on each bench's clock, with their derivatives by `free`."""
    drives = [bench.drive(values, steering.inputs) for bench in benches]
    responses = engine.run(Stepper(steering, OUTPUTS), drives, free)
    return [Response(*(part[SETTLING:] for part in response)) for response in responses]


def programme(
    kind: Literal["parking", "town", "highway"], *, angle: float = 1.0, force: float = 1.0
) -> Columns:
    """Swept sines against a spring-like rack force, with their time.

    `angle` and `force` scale amplitudes that suit a passenger car.
    """
    speed, amplitude, load, slow, fast = {
        "parking": (0.0, 6.0, 7000.0, 0.08, 0.3),
        "town": (50 / 3.6, 1.5, 4000.0, 0.15, 1.0),
        "highway": (100 / 3.6, 0.5, 2500.0, 0.2, 2.5),
    }[kind]
    time = np.arange(2001) * INTERVAL
    frequency = slow * (fast / slow) ** ((time / time[-1]) ** 2)
    phase = 2 * np.pi * INTERVAL * np.cumsum(frequency)
    turn = np.sin(phase) * np.sqrt(slow / frequency) * np.tanh(time) ** 2
    # A spring that softens and stiffens tells the effects of force from those of angle.
    spring = np.tanh(1.5 * turn) / np.tanh(1.5) * (0.8 + 0.2 * np.cos(0.37 * time))
    return {
        "time": time,
        "steering_wheel_angle": angle * amplitude * turn,
        "rack_force": force * load * spring,
        "speed": np.full_like(time, speed),
    }


def _clock(run: Run) -> np.ndarray:
    for name in INPUTS[:2]:
        rig.require(run, (name,), "imposes")
    signals = [run.log[name] for name in INPUTS[:2]]
    if (interval := signals[0].interval) > MAX_INTERVAL:
        raise InputError(
            f"Run '{run.name}': its samples are {interval:.3g} s apart, and a steering_rig run "
            f"needs one every {MAX_INTERVAL:g} s at least. Map its 'time', with the unit."
        )
    begin = max(signal.time[0] for signal in signals)
    span = round(min(signal.time[-1] for signal in signals) - begin, 6)
    if not DURATION[0] <= span <= DURATION[1]:
        raise InputError(
            f"Run '{run.name}' lasts {span:.4g} s, and a steering_rig run must last from "
            f"{DURATION[0]:g} s to {DURATION[1]:g} s. Check its window and the unit of its time."
        )
    return begin + INTERVAL * np.arange(math.floor(round(span / INTERVAL, 6)) + 1)


def _driving(run: Run, name: str, signal: Signal) -> np.ndarray:
    if not signal.is_usable:
        raise InputError(f"Run '{run.name}': '{name}' has no usable sample. Map another column.")
    return signal.bridged()
