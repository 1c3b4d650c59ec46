"""On-centre handling: a slow, gentle weave at speed, read from five hysteresis loops."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from identify.model.parameter import GRAVITY
from identify.procedures.simulate.plan import LEAD_IN, clock, sine
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.handling.common.loops import Loop, Weave
from identify.procedures.standard.metrics import Metric
from identify.procedures.standard.motion import STEERING, Motion
from identify.procedures.standard.settings import Acceleration, Count, Frequency, Share, within
from identify.signals.log import Log

TORQUE = "steering_torque"


@dataclass(frozen=True)
class OnCentreSettings(Amplitude):
    ay: Acceleration = 0.2 * GRAVITY
    frequency: Frequency = 0.2
    cycles: Count = 8
    """Whole ones, after two more in which the weave settles."""
    central_share: Annotated[float, within("1", 0.5, 0.7)] = 0.6
    stiffness_range: Share = 0.1
    gain_range: Share = 0.2
    """Both of the peak angle, to either side."""
    ay_level: Acceleration = 1.0


def drive(track: Track, settings: OnCentreSettings) -> Log:
    length = (settings.cycles + 3) / settings.frequency
    time = clock(LEAD_IN + length)
    wave = sine(time, LEAD_IN, length, settings.frequency)
    return settings.drive_to_peak(track, time, wave, lambda ay: np.ptp(ay[len(ay) // 2 :]) / 2)


class OnCentre(Weave):
    def __init__(self, motion: Motion, settings: OnCentreSettings) -> None:
        super().__init__(motion, settings.central_share)
        self.settings, self.level = settings, settings.ay_level

    @property
    def feel(self) -> Loop:
        return self.loop(TORQUE, STEERING)

    @property
    def response(self) -> Loop:
        return self.loop("ay", STEERING)

    @property
    def effort(self) -> Loop:
        return self.loop(TORQUE, "ay")

    def sensitivities(self, count: int) -> np.ndarray:
        """The slopes of ay against angle, evenly from minus to plus the ay level."""
        ends = self.response.x_at(-self.level), self.response.x_at(self.level)
        return np.array([self.response.slope(x) for x in np.linspace(*ends, count)])

    def torque(self, side: int, derivative: int = 0) -> float:
        """At the ay level to one side, steering away from the centre."""
        ay = side * self.level
        return float(self.effort.outward(ay).deriv(derivative)(ay) * side ** (derivative + 1))


TEST: StandardTest[OnCentreSettings, OnCentre] = StandardTest(
    "on_centre",
    "On-centre weave",
    "GB/T 6323 and ISO 13674-1",
    OnCentreSettings,
    drive,
    OnCentre,
    (
        Metric(
            "mean_stiffness",
            "Mean steering stiffness",
            "N m/deg",
            lambda w: w.feel.chord(w.settings.stiffness_range),
        ),
        Metric(
            "centre_stiffness", "Steering stiffness on centre", "N m/deg", lambda w: w.feel.slope()
        ),
        Metric("friction_torque", "Friction torque", "N m", lambda w: w.feel.y_deadband),
        Metric("angle_hysteresis", "Angle hysteresis", "deg", lambda w: w.feel.x_deadband),
        Metric(
            "yaw_rate_gain",
            "Yaw rate per steering-wheel angle",
            "1/s",
            lambda w: w.loop("yaw_rate", STEERING).chord(w.settings.gain_range),
        ),
        Metric("yaw_rate_lag", "Yaw rate lag", "s", lambda w: w.lag("yaw_rate")),
        Metric(
            "yaw_rate_deadband",
            "Yaw rate deadband at zero torque",
            "deg/s",
            lambda w: w.loop("yaw_rate", TORQUE).y_deadband,
        ),
        Metric(
            "mean_sensitivity",
            "Mean steering sensitivity",
            "g/100 deg",
            lambda w: w.response.chord(w.settings.gain_range),
        ),
        Metric(
            "least_sensitivity",
            "Least steering sensitivity",
            "g/100 deg",
            lambda w: w.sensitivities(41).min(),
        ),
        Metric(
            "sensitivity_at_level",
            "Sensitivity at the ay level",
            "g/100 deg",
            lambda w: w.sensitivities(2).mean(),
        ),
        Metric("ay_deadband", "ay deadband at zero angle", "m/s²", lambda w: w.response.y_deadband),
        Metric(
            "angle_deadband", "Angle deadband at zero ay", "deg", lambda w: w.response.x_deadband
        ),
        Metric(
            "steering_hysteresis",
            "Steering hysteresis",
            "deg",
            lambda w: w.loop(STEERING, "ay").mean_width(w.level),
        ),
        Metric("torque_at_zero_ay", "Torque at zero ay", "N m", lambda w: w.effort.y_deadband / 2),
        Metric("torque_left", "Torque at the ay level, left", "N m", lambda w: w.torque(1)),
        Metric("torque_right", "Torque at the ay level, right", "N m", lambda w: w.torque(-1)),
        Metric("ay_at_zero_torque", "ay at zero torque", "m/s²", lambda w: w.effort.x_deadband / 2),
        Metric(
            "torque_gradient", "Torque gradient at zero ay", "N m/g", lambda w: w.effort.slope()
        ),
        Metric(
            "torque_gradient_left",
            "Torque gradient at the ay level, left",
            "N m/g",
            lambda w: w.torque(1, derivative=1),
        ),
        Metric(
            "torque_gradient_right",
            "Torque gradient at the ay level, right",
            "N m/g",
            lambda w: w.torque(-1, derivative=1),
        ),
        Metric(
            "torque_deadband", "Torque deadband at zero ay", "N m", lambda w: w.effort.y_deadband
        ),
        Metric(
            "ay_hysteresis", "ay deadband at zero torque", "m/s²", lambda w: w.effort.x_deadband
        ),
    ),
    (
        lambda w: w.feel.chart("Torque against angle"),
        lambda w: w.loop("yaw_rate", STEERING).chart("Yaw rate against angle"),
        lambda w: w.loop("yaw_rate", TORQUE).chart("Yaw rate against torque"),
        lambda w: w.response.chart("Lateral acceleration against angle"),
        lambda w: w.effort.chart("Torque against lateral acceleration"),
        lambda w: w.motion.history(STEERING),
    ),
)
