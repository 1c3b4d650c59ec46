"""Which signals a run should excite. Only its inputs decide, since a response may be dead."""

from dataclasses import dataclass

import numpy as np

from identify.campaign.channels import STEERING
from identify.campaign.run import Run
from identify.model.sensors import OFFSET_STD
from identify.procedures.standard.metrics import Facts
from identify.signals.filters import low_pass, rms
from identify.signals.log import Log, Signal

CORNERING = ("yaw_rate", "ay", "roll", "sideslip", "vy")
"""The signals that every turn excites."""
LATERAL = (*CORNERING, "roll_rate", "steering_torque")
CUTOFF = 2.0  # Hz
MIN_MOVEMENT = 0.3
"""Movement below which a signal is at rest, as a fraction of the sensor's typical offset."""
MAX_STRAIGHT_ANGLE = 2.0
"""Largest steering angle that counts as straight ahead, in typical sensor offsets."""
TURNING_AY = 1.0
"""RMS of the kinematic lateral acceleration above which a run turns, in m/s²."""
MIN_TURN_VARIATION = 0.5
"""Standard deviation of that acceleration, over its RMS, above which a turn is not steady."""
TYPICAL_CAR = Facts(wheelbase=2.7, steering_ratio=16.0)


@dataclass(frozen=True)
class Excitation:
    unexcited: tuple[str, ...] = ()
    """The channels that the run leaves at rest."""
    turns: bool = False
    turn_changes: bool = False

    @classmethod
    def of(cls, run: Run, driven: Log, facts: Facts) -> "Excitation":
        """The excitation of a run. `driven` holds the inputs as the model received them."""
        if not run.is_driving or run.test == "ride":
            return cls()
        unexcited: tuple[str, ...] = ()
        if "speed" in run.log and _holds_speed(run.log):
            # A payload tilts the car at any speed.
            unexcited = ("ax",) if "payload_mass" in run.conditions else ("ax", "pitch")
        if not (steering := usable_steering(driven)):
            return cls(unexcited)
        angle, offset = slow_part(driven[steering]), OFFSET_STD[steering][1]
        if (
            np.ptp(angle) < MIN_MOVEMENT * offset
            and np.abs(angle).max() < MAX_STRAIGHT_ANGLE * offset
        ):
            return cls((*unexcited, *LATERAL))
        if "speed" not in driven or not driven["speed"].is_usable:
            return cls(unexcited)
        car = facts.or_else(TYPICAL_CAR)
        ratio = car.need("steering_ratio") if steering == "steering_wheel_angle" else 1.0
        speed = driven["speed"].bridged(driven[steering].time)
        ay = speed**2 * angle / (ratio * car.need("wheelbase"))
        turns = rms(ay) > TURNING_AY
        return cls(unexcited, turns, turns and bool(np.std(ay) > MIN_TURN_VARIATION * rms(ay)))


def usable_steering(log: Log) -> str | None:
    return next((name for name in STEERING if name in log and log[name].is_usable), None)


def _holds_speed(log: Log) -> bool:
    """Whether the speed's rate is below an accelerometer's typical offset."""
    if not log["speed"].is_usable:
        return False
    slope = np.gradient(slow_part(log["speed"]), log["speed"].interval)
    return rms(slope) < OFFSET_STD["ax"][1]


def slow_part(signal: Signal) -> np.ndarray:
    """The values without gaps, low-passed if there are enough of them for the filter."""
    values = signal.bridged()
    smooth = low_pass(values, signal.interval, CUTOFF)
    return np.where(np.isnan(smooth), values, smooth)
