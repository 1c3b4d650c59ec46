"""The peaks and time histories that several tests report."""

from collections.abc import Callable
from typing import Any

from identify.campaign.channels import CHANNELS
from identify.procedures.standard.metrics import Chart, Metric
from identify.procedures.standard.motion import STEERING_WHEEL
from identify.procedures.standard.traces import peak

KEYS = {STEERING_WHEEL: "steering_angle"}


def peak_of(channel: str) -> Metric[Any]:
    key, unit = f"peak_{KEYS.get(channel, channel)}", CHANNELS[channel].display_unit
    return Metric(key, unit, lambda analysis: peak(analysis.motion[channel]))


def histories(*channels: str) -> tuple[Callable[[Any], Chart], ...]:
    """A time history of each channel, for any analysis that has a `motion`."""

    def history(channel: str) -> Callable[[Any], Chart]:
        return lambda analysis: analysis.motion.history(channel)

    return tuple(map(history, channels))
