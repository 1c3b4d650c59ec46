"""Which signals a run should move, by its inputs. No response is asked, as it may be dead."""

from dataclasses import dataclass

import numpy as np

from identify.campaign.channels import STEERING
from identify.campaign.run import Run
from identify.model.sensors import OFFSET_STD
from identify.procedures.standard.metrics import Facts
from identify.signals.filters import low_pass, rms
from identify.signals.log import Log

CORNERING = ("yaw_rate", "ay", "roll", "sideslip", "vy")
"""No car turns without moving these."""
LATERAL = (*CORNERING, "roll_rate", "steering_torque")
SMOOTHING = 2.0
STILL = 0.3
"""Of a sensor's typical offset: a signal that moves less than this has not moved."""
CENTRED = 2.0
"""In typical offsets: a wheel that is held within this is held straight."""
TURNING_AY = 1.0
"""In m/s², as an RMS, from the steering's geometry."""
CHANGING = 0.5
"""Of that RMS: a turn that varies by more is no steady one."""
USUAL_CAR = Facts(wheelbase=2.7, steering_ratio=16.0)


@dataclass(frozen=True)
class Excitation:
    idle: tuple[str, ...] = ()
    """The channels that the run leaves at rest."""
    turns: bool = False
    turn_changes: bool = False

    @classmethod
    def of(cls, run: Run, driven: Log, facts: Facts) -> "Excitation":
        """`driven` holds the inputs as the model got them."""
        if not run.is_driving or run.test == "ride":
            return cls()
        idle: tuple[str, ...] = ()
        if "speed" in run.log and _holds_speed(run.log):
            # A payload tilts the car at any speed.
            idle = ("ax",) if "payload_mass" in run.conditions else ("ax", "pitch")
        steering = next((n for n in STEERING if n in driven and driven[n].is_usable), None)
        if steering is None:
            return cls(idle)
        angle, usual = _smooth(driven, steering), OFFSET_STD[steering][1]
        if np.ptp(angle) < STILL * usual and np.abs(angle).max() < CENTRED * usual:
            return cls((*idle, *LATERAL))
        if "speed" not in driven or not driven["speed"].is_usable:
            return cls(idle)
        car = facts.or_else(USUAL_CAR)
        ratio = car.need("steering_ratio") if steering == "steering_wheel_angle" else 1.0
        speed = driven["speed"].bridged(driven[steering].time)
        ay = speed**2 * angle / (ratio * car.need("wheelbase"))
        turns = rms(ay) > TURNING_AY
        return cls(idle, turns, turns and bool(np.std(ay) > CHANGING * rms(ay)))


def _holds_speed(log: Log) -> bool:
    """It changes by less than an accelerometer's usual offset would read."""
    if not log["speed"].is_usable:
        return False
    slope = np.gradient(_smooth(log, "speed"), log["speed"].interval)
    return rms(slope) < OFFSET_STD["ax"][1]


def _smooth(log: Log, channel: str) -> np.ndarray:
    values = log[channel].bridged()
    smooth = low_pass(values, log[channel].interval, SMOOTHING)
    return np.where(np.isnan(smooth), values, smooth)
