"""Formats numbers in the units that vehicle engineers use."""

import math
import textwrap

import numpy as np

from identify.campaign.channels import CHANNELS
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import Estimate
from identify.report.catalogue import ENGLISH, Words

DEGREES = 180 / math.pi
CUSTOMARY = {
    "rad": ("deg", DEGREES),
    "rad/s": ("deg/s", DEGREES),
    "N/rad": ("N/deg", 1 / DEGREES),
    "N*m/rad": ("N*m/deg", 1 / DEGREES),
    "rad/N": ("deg/kN", 1000 * DEGREES),
    "rad/m": ("deg/m", DEGREES),
    "rad/(N*m)": ("deg/(kN*m)", 1000 * DEGREES),
    "rad/(m/s^2)": ("deg/g", GRAVITY * DEGREES),
    "N/m": ("N/mm", 0.001),
    "s": ("ms", 1000.0),
    "1": ("", 1.0),
}
MIN_POSITIONAL, MAX_POSITIONAL = 1e-4, 1e7
"""Magnitudes outside which a number is written with an exponent."""
MAX_SHARE = 10
"""Fraction from which a percentage is shown only as beyond 999 %."""
LABEL_WIDTH = 14
"""Letters that fit along a stacked panel's axis."""


def number(value: float, digits: int = 4) -> str:
    if not math.isfinite(value):
        return "n/a"
    if value and not MIN_POSITIONAL <= abs(value) < MAX_POSITIONAL:
        return f"{value:.{digits - 1}e}"
    return np.format_float_positional(value, digits, fractional=False, trim="-")


def percent(share: float, decimals: int = 1) -> str:
    if not math.isfinite(share):
        return "n/a"
    if abs(share) >= MAX_SHARE:
        return "> 999 %" if share > 0 else "< -999 %"
    return f"{100 * share:.{decimals}f} %"


def signed_percent(share: float) -> str:
    return f"{100 * share:+z.1f} %" if abs(share) < MAX_SHARE else percent(share)


def lag(seconds: float | None) -> str:
    return "" if seconds is None else f"{1000 * seconds:+z.0f} ms"


def unit_of(estimate: Estimate) -> str:
    unit, _ = _customary(estimate)
    return unit.replace("*", " ").replace("^2", "²").replace("^3", "³")


def value_of(estimate: Estimate, value: float | None = None) -> str:
    """The estimate's value, or another value of its parameter, in the customary unit."""
    if np.ndim(estimate.value):
        return "table"
    return number((estimate.value if value is None else value) * _customary(estimate)[1])


def interval_of(estimate: Estimate) -> str:
    factor = _customary(estimate)[1]
    return " … ".join(number(end * factor, 3) for end in estimate.interval95 or ())


def distance_of(estimate: Estimate, value: float) -> str:
    """How far `value` is from the estimate's, with its sign, in the customary unit."""
    distance = (value - estimate.value) * _customary(estimate)[1]
    return f"+{number(distance, 3)}" if distance > 0 else number(distance, 3)


def in_channel_units(value: float, channel: str, digits: int = 3) -> str:
    declared = CHANNELS[channel]
    return f"{number(value * declared.display_factor, digits)} {declared.display_unit}".rstrip()


def axis_label(channel: str, separator: str = " ", say: Words = ENGLISH) -> str:
    lines = textwrap.wrap(say.channel(channel), LABEL_WIDTH, break_on_hyphens=False)
    unit = CHANNELS[channel].display_unit
    return separator.join([*lines, f"[{unit}]"] if unit else lines)


def per_degree(gain: float, channel: str) -> str:
    return in_channel_units(gain / DEGREES, channel)


def _customary(estimate: Estimate) -> tuple[str, float]:
    return CUSTOMARY.get(estimate.parameter.unit, (estimate.parameter.unit, 1.0))
