"""An MDF channel's physical values, where its conversion gives some raw values a text."""

from typing import Any

import numpy as np

from identify.campaign.readers.binary.value_tables import ValueLabel, is_quantity, without_codes

VERSION_4 = b"##CC"
VALUE_TO_TEXT = {4: 7, 3: 11}
RANGE_TO_TEXT = {4: 8, 3: 12}
"""The types of conversion, by MDF version."""

TableRow = tuple[float, float, Any]
"""The lowest and the highest raw value, and their text (bytes) or their own conversion."""


def unit_of(channel: Any) -> str:
    """The channel's unit, else its conversion's, else that of a conversion inside that."""
    blocks = [channel, channel.conversion]
    if channel.conversion:
        blocks += (channel.conversion.referenced_blocks or {}).values()
    return next(filter(None, (getattr(block, "unit", "") for block in blocks)), "")


def physical_values(raw: np.ndarray, channel: Any) -> np.ndarray:
    """The values as floats. An enumeration keeps its numbers, and a code for no value is NaN."""
    conversion = channel.conversion
    rows = _table(conversion) if conversion else None
    if rows is None:
        return _converted(raw, conversion)
    scales = [row for row in rows if not isinstance(row[2], bytes)]
    values = _default_values(raw, conversion, rows, bool(scales))
    # Of ranges that touch, the later one has the shared value.
    for low, high, scale in sorted(scales, key=lambda row: row[0]):
        inside = (raw >= low) & (raw <= high)
        values[inside] = _converted(raw[inside], scale)
    labels = [
        ValueLabel(low, high, text.rstrip(b"\0").decode(errors="replace"))
        for low, high, text in rows
        if isinstance(text, bytes)
    ]
    step = np.diff(_default_values(np.arange(2), conversion, rows, bool(scales)))[0]
    used = _bits(channel, rows)
    is_measured = is_quantity(unit_of(channel), step != 1, used)
    bits = channel.bit_count if is_measured else used
    return without_codes(values, raw, labels, is_measured, bits)


def _bits(channel: Any, rows: list[TableRow]) -> int:
    """The bits that the table uses. Loggers store an enumeration in a wider type than it needs."""
    highest = max((abs(low) for low, _, _ in rows), default=0)
    return int(min(highest, 2**channel.bit_count - 1)).bit_length()


def _converted(raw: np.ndarray, conversion: Any) -> np.ndarray:
    values = conversion.convert(raw, ignore_value2text_conversions=True) if conversion else raw
    return np.array(values, dtype=float)


def _table(conversion: Any) -> list[TableRow] | None:
    """The rows of a conversion to text. None for any other."""
    version = 4 if conversion.id == VERSION_4 else 3
    texts, count = conversion.referenced_blocks, conversion.ref_param_nr
    if conversion.conversion_type == RANGE_TO_TEXT[version]:
        return [
            (conversion[f"lower_{i}"], conversion[f"upper_{i}"], texts[f"text_{i}"] or b"")
            for i in range(count - 1)
        ]
    if conversion.conversion_type != VALUE_TO_TEXT[version]:
        return None
    if conversion.id == VERSION_4:
        pairs = [(conversion[f"val_{i}"], texts[f"text_{i}"]) for i in range(count - 1)]
    else:
        pairs = [(conversion[f"param_val_{i}"], conversion[f"text_{i}"]) for i in range(count)]
    return [(value, value, text or b"") for value, text in pairs]


def _default_values(
    raw: np.ndarray, conversion: Any, rows: list[TableRow], has_scales: bool
) -> np.ndarray:
    """The values by the rule for those that are in no row of the table."""
    default = (conversion.referenced_blocks or {}).get("default_addr") or b""
    if not isinstance(default, bytes):
        return _converted(raw, default)
    if b"{X}" in default and conversion.id != VERSION_4:
        # Version 3 writes a line as text. asammdf evaluates it only outside the table.
        beyond = max((high for _, high, _ in rows), default=0) + 1
        first, second = conversion.convert(np.array([beyond, beyond + 1]))
        return np.asarray(first + (raw - float(beyond)) * (second - first), dtype=float)
    return np.full(len(raw), np.nan) if has_scales else raw.astype(float)
