"""MoTeC `.ld`: a header, a linked list of channels, and each channel's samples in one block.

MoTeC does not publish the format. This is the layout on which the open readers agree.
"""

import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.readers.partial import PartialRecording
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns

MARKER = 0x40
_HEADER = struct.Struct("<I4xI")  # The marker, and the address of the first channel.
_CHANNEL = struct.Struct("<4xIII2xHHHhHHh32s8s12s")
_INTEGERS = {(kind, size): f"<i{size}" for kind in (0, 3, 5, 6) for size in (1, 2, 4)}
_SAMPLE_TYPES = _INTEGERS | {(7, 2): "<f2", (7, 4): "<f4", (7, 8): "<f8", (8, 8): "<f8"}
"""NumPy's type, by the channel's kind of number and its size in bytes."""
_UNITS = {"C": "degC", "F": "degF"}


class MotecChannel(NamedTuple):
    """A channel's entry in the list, in the order of its fields."""

    next_address: int
    data_address: int
    length: int
    kind: int
    size: int
    rate: int
    """The sample rate in Hz. Every channel starts at 0 s."""
    offset: int
    multiplier: int
    divisor: int
    decimals: int
    name: bytes
    short_name: bytes
    unit: bytes

    @property
    def is_readable(self) -> bool:
        return (self.kind, self.size) in _SAMPLE_TYPES and bool(self.rate and self.divisor)


def open_motec(path: Path) -> Recording:
    with path.open("rb") as file:
        listed = [channel for channel in _channels(file) if channel.length]
    channels = [channel for channel in listed if channel.is_readable]
    for channel in channels:
        if channel.data_address + channel.length * channel.size > path.stat().st_size:
            raise EOFError(f"it ends before '{_text(channel.name)}' does")
    reason = "is stored in an unknown way. Export it from MoTeC i2 as CSV."
    left_out = {_text(channel.name): reason for channel in listed if not channel.is_readable}

    def read(columns: Sequence[Column]) -> list[Samples]:
        return [_samples(path, channels[column.index]) for column in columns]

    columns = name_columns((_text(channel.name) for channel in channels), map(_unit, channels))
    return PartialRecording(path, "MoTeC", columns, read, is_timed=True, left_out=left_out)


def _channels(file: BinaryIO) -> Iterator[MotecChannel]:
    marker, address = _HEADER.unpack(file.read(_HEADER.size))
    if marker != MARKER:
        raise ValueError("it has no MoTeC header")
    seen = set()
    while address:
        if address in seen:
            raise ValueError("its list of channels is a loop")
        seen.add(address)
        file.seek(address)
        if len(entry := file.read(_CHANNEL.size)) < _CHANNEL.size:
            raise EOFError("it ends inside its list of channels")
        channel = MotecChannel(*_CHANNEL.unpack(entry))
        yield channel
        address = channel.next_address


def _text(field: bytes) -> str:
    content = field.partition(b"\0")[0]
    try:
        return content.decode().strip()
    except UnicodeDecodeError:
        return content.decode("latin-1").strip()


def _unit(channel: MotecChannel) -> str:
    """The unit. Some writers put it in the place of the short name."""
    unit, short = _text(channel.unit), _text(channel.short_name)
    if not unit and not _text(channel.name).startswith(short):
        unit = short if short in _UNITS or units.is_common(short) else ""
    return _UNITS.get(unit, unit)


def _samples(path: Path, channel: MotecChannel) -> Samples:
    kind = _SAMPLE_TYPES[channel.kind, channel.size]
    raw = np.fromfile(path, kind, channel.length, offset=channel.data_address).astype(float)
    values = raw * channel.multiplier / (channel.divisor * 10.0**channel.decimals) + channel.offset
    return Samples(values, np.arange(channel.length) / channel.rate)
