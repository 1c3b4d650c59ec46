"""From what a run's sensors read to the motion at the centre of gravity, which metrics are of."""

import numpy as np

from identify.campaign.run import Run
from identify.model.parameter import GRAVITY
from identify.signals.filters import denoised
from identify.signals.log import Log, Signal


def at_centre_of_gravity(run: Run) -> Log:
    """Takes out what the campaign states of each sensor, as far as the log has the channels to."""
    signals = {name: _as_stated(run, name) for name in run.log}

    def on(name: str, time: np.ndarray, rate: bool = False) -> np.ndarray:
        if name not in signals or (known := np.isfinite(signals[name].values)).sum() < 2:
            return np.zeros_like(time)
        clock, values = (part[known] for part in signals[name])
        return np.interp(time, clock, np.gradient(denoised(values), clock) if rate else values)

    for name in signals.keys() & {"ay", "vy", "sideslip"}:
        (time, values), (x, y, z) = signals[name], run.sensor(name).nominal_position
        if name == "ay":
            extra = x * on("yaw_rate", time, rate=True) - z * on("roll_rate", time, rate=True)
            extra -= y * on("yaw_rate", time) ** 2
            extra += GRAVITY * np.sin(on("roll", time)) * (run.sensor(name).frame == "body")
        else:
            extra = x * on("yaw_rate", time) - z * on("roll_rate", time)
        if name == "sideslip":
            speed = on("speed", time)
            extra *= speed / (speed**2 + 0.01)
        signals[name] = Signal(time, values - extra)
    return Log(signals)


def _as_stated(run: Run, name: str) -> Signal:
    sensor = run.sensor(name)
    offset, delay = (x if isinstance(x, float) else 0.0 for x in (sensor.offset, sensor.delay))
    return Signal(run.log[name].time - delay, run.log[name].values - offset)
