"""Tables that give a raw value a text, as in DBC and MDF files.

In an enumeration such as the gear, the texts name valid values. In a measured quantity they mark
codes that are no measurement, such as 65535 for "signal not available".
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from identify.campaign import units

MAX_FLAG_BITS = 2
"""A signal of so few bits is a status, of which "invalid" is one of the values."""
MAX_ENUMERATION_BITS = 8
RESERVED_FROM = 0.9
"""Ranges of codes lie above this fraction of the highest raw value."""
_NOT_AVAILABLE = re.compile(
    r"\b(sna|n ?a)\b|not? ?avail|unavail|invalid|not ?valid|no (signal|value|data)"
    r"|nicht ?verf|ung(ü|ue)ltig|无效|不可用"
)
_FAULT = re.compile(r"init|error|fault|fail|fehler|undef|unknown|故障|错误")
_NUMBER = re.compile(r"[-+]?\d")


class ValueLabel(NamedTuple):
    """The text of the raw values from `low` to `high`, both included."""

    low: float
    high: float
    text: str


def is_quantity(unit: str | None, is_scaled: bool, bits: int) -> bool:
    """Whether a signal is a measured quantity, and not an enumeration."""
    return is_scaled or bits > MAX_ENUMERATION_BITS or units.is_common(unit or "")


def without_codes(
    values: np.ndarray, raw: np.ndarray, labels: Iterable[ValueLabel], is_measured: bool, bits: int
) -> np.ndarray:
    """The physical `values`, with NaN where the `raw` value is a code for no measurement."""
    is_code = np.zeros(len(values), dtype=bool)
    for low, high, text in labels:
        words = re.sub(r"[_/.]", " ", text).strip().casefold()
        labelled = (raw >= low) & (raw <= high)
        is_missing = _NOT_AVAILABLE.search(words) and (is_measured or bits > MAX_FLAG_BITS)
        # A text on a wide range, on zero ("standstill") or with a number describes a measurement.
        is_special = low == high or low >= RESERVED_FROM * 2**bits
        if is_missing or (is_measured and _FAULT.search(words)):
            is_code |= labelled
        elif is_measured and is_special and words and not _NUMBER.match(words):
            is_code |= labelled & ~np.isclose(values, 0)
    return np.where(is_code, np.nan, values)
