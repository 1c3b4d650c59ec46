"""The peaks and time histories that several tests report."""

from collections.abc import Callable
from typing import Any, Protocol

from identify.campaign.channels import CHANNELS
from identify.procedures.standard.metrics import Chart, Metric
from identify.procedures.standard.motion import STEERING, Motion
from identify.procedures.standard.traces import peak

KEYS = {STEERING: "steering_angle"}


class HasMotion(Protocol):
    @property
    def motion(self) -> Motion: ...


def peak_of(channel: str) -> Metric[Any]:
    return Metric(
        f"peak_{KEYS.get(channel, channel)}",
        f"Peak {CHANNELS[channel].label.lower()}",
        CHANNELS[channel].display_unit,
        lambda analysis: peak(analysis.motion[channel]),
    )


def histories(*channels: str) -> tuple[Callable[[Any], Chart], ...]:
    def history(channel: str) -> Callable[[HasMotion], Chart]:
        return lambda analysis: analysis.motion.history(channel)

    return tuple(map(history, channels))
