"""Whether the equations are solved rightly, which comes before whether they fit a car."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from identify.assess.centre import with_ideal_sensors
from identify.assess.scoring.excitation import LATERAL
from identify.assess.scoring.pairing import busiest
from identify.assess.scoring.score import Thresholds
from identify.assess.verification.linear_theory import understeer_budget
from identify.campaign.channels import STEERING
from identify.campaign.run import Run, Sensor
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.catalogue import MODELS
from identify.model.common import rear_steer, time_step
from identify.model.parameter import GRAVITY, Values
from identify.model.parameter_set import ParameterSet
from identify.model.sensors import OFFSET_STD, PLACED, TYPICAL_ERROR
from identify.procedures.simulate.replay import INTERVAL, MEMORY, Replay, read_sensors
from identify.signals.filters import low_pass, rms
from identify.signals.log import Log

HALVED_SAMPLES = 3000
"""Of each run, where it is steered hardest."""
SPEEDS = (50 / 3.6, 80 / 3.6)
GENTLE_AY = 1.5
TURN_SECONDS = 6.0
STABILITY_MARGIN = 0.5
"""Nearer its critical speed than this, an oversteering car's gain is too sensitive to compare."""
MIN_ROLL = np.radians(1) / GRAVITY
"""A smaller roll gradient's deviation is a share of this."""
MIN_SIZE = 0.2
"""Of a sensor's typical offset: a lateral signal that hardly moves is not compared with itself.
Any other is a by-product of steering, and the whole offset is its least size."""
BEYOND_THEORY = {
    ".static_toe": 0.0,
    ".scale_cornering_stiffness": 1.0,
    "steering.column_friction": 0.0,
    "steering.rack_friction": 0.0,
    "steering.backlash": 0.0,
    "downforce_area": 0.0,
    "aero.lift": 0.0,
    "aero.pitch_moment": 0.0,
}
"""By the end of a parameter's name: what the understeer budget takes it to be."""


@dataclass(frozen=True)
class Halving:
    channel: str
    change: float
    """The RMS change over the signal's RMS, in the run where that is largest."""
    passed: bool


@dataclass(frozen=True)
class SteadyGain:
    """Per steering angle, in SI."""

    channel: str
    speed: float
    simulated: float
    theory: float
    deviation: float
    """Simulated less theory, over `scale`."""
    passed: bool
    scale: float


@dataclass(frozen=True)
class Verification:
    time_step: float
    halving: tuple[Halving, ...]
    steering: str
    """The angle that the gains refer to."""
    gains: tuple[SteadyGain, ...]

    @property
    def doubted(self) -> list[str]:
        """The channels that failed a check."""
        checks: tuple[Halving | SteadyGain, ...] = (*self.halving, *self.gains)
        return list(dict.fromkeys(check.channel for check in checks if not check.passed))

    @property
    def passed(self) -> bool:
        return not self.doubted


def verify(
    engine: Engine, car: Car, runs: Sequence[Run], thresholds: Thresholds
) -> Verification | None:
    """Only the runs' inputs are used. None for rig runs alone, in which no car is driven."""
    replays = [Replay.of(car.vehicle, run) for run in runs if run.is_driving]
    if runs and not replays:
        return None
    # With the channels of one of the runs, the turn runs on code that is compiled already.
    like = next((replay for replay in replays if replay.steering), None)
    channels = (*like.judged, *like.inputs) if like else ()
    steering = (like and like.steering) or "steering_wheel_angle"
    gains: list[SteadyGain] = []
    if "yaw_rate" in car.vehicle.outputs:
        turn = Replay.of(car.vehicle, _left_then_right(channels, steering))
        # The theory is written in the parameters of vehid's own models.
        if car.vehicle.name in MODELS:
            ideal = _as_in_theory(car)
            gains = [g for v in SPEEDS for g in _steady_gains(engine, ideal, turn, v, thresholds)]
        replays = replays or [turn]
    changes = _changes(engine, replays, car.parameters.values(), thresholds)
    halving = [Halving(c, x, x <= thresholds.step_halving) for c, x in changes.items()]
    longest_step = INTERVAL / min(replay.substeps for replay in replays)
    longest_step /= time_step.divisor(car.parameters.values())
    return Verification(longest_step, tuple(halving), steering, tuple(gains))


def verified_divisor(
    engine: Engine, car: Car, runs: Sequence[Run], thresholds: Thresholds
) -> float:
    """The least divisor of the time step, from the car's own on, at which step halving passes.

    It is the car's own where none does, since a shorter step would then only cost time.
    """
    replays, values = (
        [Replay.of(car.vehicle, r) for r in runs if r.is_driving],
        car.parameters.values(),
    )
    divisor = own = time_step.divisor(values)
    while divisor <= time_step.DIVISOR.limits[1]:
        changes = _changes(
            engine, replays, {**values, time_step.DIVISOR.name: float(divisor)}, thresholds
        )
        if all(change <= thresholds.step_halving for change in changes.values()):
            return float(divisor)
        divisor *= 2
    return float(own)


def _changes(
    engine: Engine, replays: Sequence[Replay], values: Values, thresholds: Thresholds
) -> dict[str, float]:
    parts = [_busiest_part(replay) for replay in replays]
    halved = [replace(part, substeps=2 * part.substeps) for part in parts]
    changes: dict[str, list[float]] = {}
    for coarse, fine in zip(
        read_sensors(engine, parts, values), read_sensors(engine, halved, values), strict=True
    ):
        # A predicted speed sets the instant of a stop's jolt, which is not scored either.
        speed = np.abs(fine["speed"].values) if "speed" in fine else np.array(0.0)
        moving = speed > thresholds.least_speed
        scored = moving if moving.any() else slice(None)
        for channel, reading in fine.items():
            # As it is scored: what changes above the low-pass changes no figure.
            change = low_pass(
                coarse[channel].values - reading.values, INTERVAL, thresholds.low_pass
            )
            least = TYPICAL_ERROR[channel][1] * (MIN_SIZE if channel in LATERAL else 1)
            size = np.maximum(rms(reading.values[scored]), least)
            changes.setdefault(channel, []).append(rms(change[scored]) / size)
    return {channel: float(np.max(found)) for channel, found in changes.items()}


def _as_in_theory(car: Car) -> Car:
    """Read at its centre of gravity, and without what the textbook has no term for."""
    values = dict(with_ideal_sensors(car.parameters.values()))
    for ending, neutral in BEYOND_THEORY.items():
        values |= {name: neutral for name in values if name.endswith(ending)}
    estimates = car.parameters.estimates.items()
    return Car(car.vehicle, ParameterSet({n: replace(e, value=values[n]) for n, e in estimates}))


def _busiest_part(replay: Replay) -> Replay:
    steered = replay.inputs[replay.steering or next(iter(replay.inputs))]
    return replay.part(busiest(np.gradient(steered) ** 2, HALVED_SAMPLES), 0)


def _left_then_right(channels: Sequence[str], steering: str) -> Run:
    """A steady turn to the left and then one to the right. Their difference holds no offset."""
    time = np.arange(0, 2 * TURN_SECONDS, INTERVAL)
    corners = [0, 1, TURN_SECONDS, TURN_SECONDS + 1]
    unused = (*STEERING, "steering_torque") if steering == "road_wheel_angle" else STEERING
    columns = {name: 0 * time for name in channels if name in OFFSET_STD and name not in unused}
    columns.pop("rack_force", None)
    size = 0.01 if steering == "road_wheel_angle" else 0.2
    columns[steering] = size * np.interp(time, corners, [0, 1, 1, -1])
    log = Log.from_columns(time, columns | {"speed": 0 * time + SPEEDS[0]})
    at_centre = dict.fromkeys(PLACED, Sensor(position=(0.0, 0.0, 0.0)))
    return Run("verification", "calibration", log, at_centre)


def _steady_gains(
    engine: Engine, car: Car, turn: Replay, speed: float, thresholds: Thresholds
) -> Iterator[SteadyGain]:
    values, steering = rear_steer.switched_off(car.parameters.values()), str(turn.steering)
    at_wheel = steering == "steering_wheel_angle"
    budget = understeer_budget(car, speed, GENTLE_AY, at_wheel)
    ackermann = values["wheelbase"] / speed**2
    if budget.understeer_gradient < -STABILITY_MARGIN * ackermann:
        return
    per_ay = (ackermann + budget.understeer_gradient) * (
        values["steering_ratio"] if at_wheel else 1
    )
    angle = GENTLE_AY * per_ay
    steered = turn.inputs[steering] * angle / turn.inputs[steering].max()
    inputs = {"speed": np.full(len(steered), speed), steering: steered}
    (readings,) = read_sensors(engine, [replace(turn, inputs={**turn.inputs, **inputs})], values)

    rolling = (values["wheelbase"] - values["cg_to_front_axle"]) / speed**2
    # Per ay: the value, and the size that a deviation is a share of. Sideslip is the difference of
    # two terms that cancel at the tangent speed, so it is measured against the larger.
    expected = {
        "yaw_rate": (1 / speed, 1 / speed),
        "sideslip": (rolling - budget.rear, max(rolling, abs(budget.rear))),
    }
    if budget.roll is not None:
        expected["roll"] = (budget.roll, max(budget.roll, MIN_ROLL))
    for channel, (theory, size) in expected.items():
        left, right = (
            half[-MEMORY : -MEMORY // 2].mean() for half in np.split(readings[channel].values, 2)
        )
        gain = float(left - right) / (2 * angle)
        deviation = float((gain * per_ay - theory) / size)
        passed = abs(deviation) <= thresholds.linear_theory
        yield SteadyGain(
            channel, speed, gain, float(theory / per_ay), deviation, passed, float(size / per_ay)
        )
