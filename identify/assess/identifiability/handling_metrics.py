"""The figures that engineers quote, with intervals. Every model gets them from the same probe."""

import math
from dataclasses import dataclass, replace

import numpy as np

from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.campaign.run import Run, Sensor
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.common import rear_steer
from identify.model.common.basics import cg_to_rear_axle
from identify.model.parameter import GRAVITY, Values
from identify.model.parameter_set import WEAK_BELOW, Z_95
from identify.model.sensors import sensor_names
from identify.procedures.simulate.replay import INTERVAL, Replay, read_sensors
from identify.signals.log import Log
from identify.signals.peaks import interpolated_peak

GRADIENT = "rad/(m/s^2)"
UNITS = {
    "understeer_gradient": GRADIENT,
    "cornering_compliance_front": GRADIENT,
    "cornering_compliance_rear": GRADIENT,
    "roll_gradient": GRADIENT,
    "yaw_resonance": "Hz",
}
GRADIENTS = tuple(name for name, unit in UNITS.items() if unit == GRADIENT)
POSITIVE = ("cornering_compliance_front", "cornering_compliance_rear", "roll_gradient")
"""An interval of one of these that reaches zero shows that the runs have not measured it."""
TYRE_STATE = 0.05
"""The standard deviation of an axle's compliance from one test to the next, as a share. It comes
from the tyres' temperature, pressure and wear, which no model here has."""
ROLL_CHANNELS = {"roll", "roll_rate"}
ROLL_STIFFNESS = ("roll_gradient", "front.anti_roll_rate", "rear.anti_roll_rate")
SPEEDS = (5.0, 100 / 3.6)
"""The probe runs at the calibration's top speed, within these."""
PROBE_AY = 0.2 * GRAVITY
HOLD, TURN = 4.0, 0.2
"""In s: the steering is held to the right, turned to the left, and held again."""
FREQUENCIES = np.linspace(0, 4, 81)
MIN_PEAK = 1.005
SETTLED = 0.02
STEP = 0.01
"""Of a parameter's own spread, for its finite difference."""


@dataclass(frozen=True)
class HandlingMetric:
    value: float
    unit: str
    interval95: tuple[float, float] | None
    """None where the figure vanishes for a slightly different car."""
    speed: float


def handling_metrics(
    engine: Engine, car: Car, statistics: FitStatistics
) -> dict[str, HandlingMetric]:
    """At about 0.2 g, with front steer alone. A figure that the car lacks, or that the data do not
    inform, is left out."""
    if "speed" not in statistics.envelope or "yaw_rate" not in car.vehicle.outputs:
        return {}
    sensors = sensor_names()
    front_steered = rear_steer.switched_off(car.parameters.values())
    values = {name: x for name, x in front_steered.items() if name not in sensors}
    speed = float(np.clip(statistics.envelope["speed"][1], *SPEEDS))
    # Only a fit that had the steering wheel knows the steering system's part in the understeer.
    at_wheel = "road_wheel_angle.offset" not in car.parameters
    probe = _Probe(engine, car, speed, at_wheel).sized(values)
    figures = probe.figures(values)
    names, covariance = statistics.covariance(car.parameters)
    slopes = np.zeros((len(names), len(UNITS)))
    for i, name in enumerate(names):
        if name not in sensors:
            step = STEP * math.sqrt(covariance[i, i])
            slopes[i] = (probe.figures(values | {name: values[name] + step}) - figures) / step
    stds = np.sqrt(np.maximum(np.sum(covariance @ slopes * slopes, axis=0), 0))
    prior = _prior_covariance(car, statistics, names, covariance)
    prior_stds = np.sqrt(np.sum(prior @ slopes * slopes, axis=0))
    _, front, rear, _, _ = TYRE_STATE * np.abs(figures)
    reaches = Z_95 * np.hypot(stds, [np.hypot(front, rear), front, rear, 0, 0])
    quoted = {}
    for (name, unit), x, reach, std, prior_std in zip(
        UNITS.items(), figures.tolist(), reaches.tolist(), stds, prior_stds, strict=True
    ):
        low, high = x - reach, x + reach
        is_vague = std > WEAK_BELOW * prior_std or (name in POSITIVE and low <= 0)
        is_unseen = name == "roll_gradient" and not _roll_is_known(car, statistics)
        if math.isfinite(x) and not is_vague and not is_unseen:
            quoted[name] = HandlingMetric(
                x, unit, (low, high) if math.isfinite(std) else None, speed
            )
    return quoted


def _prior_covariance(
    car: Car, statistics: FitStatistics, names: tuple[str, ...], covariance: np.ndarray
) -> np.ndarray:
    """Of the same values before any test, with the ties between the axles."""
    estimates = [car.parameters[name] for name in names]
    widening = [car.parameters[n].prior_std / statistics.fitted[n].std for n in names]
    stds = np.sqrt(np.diag(covariance)) * widening
    ties = [
        [e.parameter.axle_correlation * (n == e.parameter.other_axle) for n in names]
        for e in estimates
    ]
    correlation = np.maximum(np.reshape(ties, covariance.shape), np.eye(len(names)))
    return correlation * np.outer(stds, stds)


def _roll_is_known(car: Car, statistics: FitStatistics) -> bool:
    """Measured, stated or found on a rig. An accelerometer alone cannot tell it from bank."""
    is_given = any(
        statistics.fitted[name].prior_std < car.parameters[name].parameter.spread
        if name in statistics.fitted
        else not car.parameters[name].is_prior
        for name in ROLL_STIFFNESS
        if name in car.parameters
    )
    return is_given or bool(ROLL_CHANNELS & statistics.errors.keys())


@dataclass(frozen=True)
class _Probe:
    engine: Engine
    car: Car
    speed: float
    at_wheel: bool
    angle: float = 1e-3
    """Of the road wheels, before any compliance."""

    def sized(self, values: Values) -> "_Probe":
        ay = _swing(self._drive(values)["ay"])
        return replace(self, angle=self.angle * PROBE_AY / ay) if ay > 0 else self

    def figures(self, values: Values) -> np.ndarray:
        """In the order of UNITS; NaN for all if the car does not settle."""
        read = self._drive(values)
        ay, yaw_rate = _swing(read["ay"]), _swing(read["yaw_rate"])
        if not np.ptp(read["yaw_rate"][-round(1 / INTERVAL) :]) < SETTLED * yaw_rate:
            return np.full(len(UNITS), np.nan)
        curvature = yaw_rate**2 / ay
        understeer = (self.angle - values["wheelbase"] * curvature) / ay
        rear = (cg_to_rear_axle(values) * curvature - _swing(read["sideslip"])) / ay
        roll = _swing(read["roll"]) / ay if "roll" in read else np.nan
        resonance = _resonance(read["steering"], read["yaw_rate"])
        return np.array([understeer, understeer + rear, rear, roll, resonance])

    def _drive(self, values: Values) -> dict[str, np.ndarray]:
        time = np.arange(-HOLD, HOLD, INTERVAL)
        steering = self.angle * np.sin(np.pi * np.clip(time / TURN - 0.5, -0.5, 0.5))
        steered = (
            {"steering_wheel_angle": steering * values["steering_ratio"]}
            if self.at_wheel
            else {"road_wheel_angle": steering}
        )
        log = Log.from_columns(time, {"speed": np.full_like(time, self.speed), **steered})
        run = Run("probe", "calibration", log, {"ay": Sensor(frame="level")})
        (readings,) = read_sensors(self.engine, [Replay.of(self.car.vehicle, run)], values)
        return {name: r.values for name, r in readings.items()} | {"steering": steering}


def _swing(signal: np.ndarray) -> float:
    """Half the steady change from right to left, in which any pull to one side cancels."""
    return float(signal[-1] - signal[len(signal) // 2 - 1]) / 2


def _resonance(steering: np.ndarray, yaw_rate: np.ndarray) -> float:
    changes = np.diff([steering, yaw_rate])[:, len(steering) // 2 - 1 :]
    waves = np.exp(-2j * np.pi * INTERVAL * np.outer(np.arange(changes.shape[1]), FREQUENCIES))
    excitation, response = np.abs(changes @ waves)
    gain = response / excitation
    top = int(gain.argmax())
    if gain[top] < MIN_PEAK * gain[0] or top == len(gain) - 1:
        return np.nan
    return interpolated_peak(FREQUENCIES, gain)[0]
