"""ASAM MDF 3 and 4. Raw CAN frames are decoded with DBC files."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.readers.binary import dbc
from identify.campaign.readers.binary.mdf_conversions import physical_values, unit_of
from identify.campaign.readers.extras import require
from identify.campaign.readers.partial import PartialRecording
from identify.campaign.readers.recording import Column, Recording, Samples, fold, name_columns
from identify.errors import InputError

FINALISED, UNFINALISED = b"MDF ", b"UnFinMF "
ALL_INVALID = 0x1
"""The flag of a version 4 channel that has no valid sample."""
_MASTER_KINDS = {2: "angle", 3: "distance", 4: "index"}
"""What a version 4 master channel measures other than time, by its synchronisation type."""
_TIME_NAMES = ("t", "time", "timestamp", "timestamps", "zeit")
_RAW_FRAMES = ("CAN_", "LIN_")
_ANY_BUS = 0
_HEADER_ID, _HEADER_LINKS = slice(64, 68), slice(88, 136)


class MdfChannel(NamedTuple):
    name: str
    unit: str
    group: int
    number: int
    clock: tuple[int, int] | None
    """The group and the number of the channel that holds its time."""
    master: str
    """What the group is sampled over: time, angle, distance or index."""

    @property
    def is_usable(self) -> bool:
        """Whether it has a time, or else is a plain list of samples, which can be given a rate."""
        return self.clock is not None or self.master == "index"


def open_mdf(path: Path, databases: Sequence[Path]) -> Recording:
    _check_header_links(path)
    with _opened(path, databases) as mdf:
        listed = list(_channels(mdf))
        version = mdf.version
    if not listed and not databases:
        if beside := dbc.databases_beside(path):
            return open_mdf(path, beside)
        raise InputError(
            f"{path}: it holds no decoded channel. If it is raw CAN, {dbc.GIVE_DATABASE}; "
            "if not, it is truncated, so copy it again."
        )
    if not listed:
        raise dbc.wrong_databases(path, databases)
    found = [channel for channel in listed if channel.is_usable]
    left_out = {
        channel.name: f"is sampled over {channel.master}, and has no time. Export it over time."
        for channel in listed
        if not channel.is_usable
    }

    def read(columns: Sequence[Column]) -> list[Samples]:
        with _opened(path, databases) as mdf:
            return [_samples(mdf, found[column.index]) for column in columns]

    return PartialRecording(
        path,
        f"MDF {version}",
        name_columns((channel.name for channel in found), (channel.unit for channel in found)),
        read,
        is_timed=any(channel.clock is not None for channel in found),
        databases=tuple(databases),
        left_out=left_out,
    )


def _check_header_links(path: Path) -> None:
    """Refuse a truncated version 4 file before asammdf does, which would print a traceback."""
    with path.open("rb") as file:
        head = file.read(_HEADER_LINKS.stop)
    if head[_HEADER_ID] == b"##HD":
        links = np.frombuffer(head[_HEADER_LINKS], "<u8", count=6)
        if links.max() >= path.stat().st_size:
            raise EOFError("its header points past its end")


@contextmanager
def _opened(path: Path, databases: Sequence[Path]) -> Iterator[Any]:
    with ExitStack() as stack:
        # Given a path, asammdf maps the whole file, and repairs a copy if it is unfinalised.
        file = stack.enter_context(path.open("rb"))
        source = file if file.peek().startswith(FINALISED) else path
        mdf = stack.enter_context(require("asammdf", path).MDF(source))
        if databases and "CAN_DataFrame" in mdf.channels_db:
            on_buses = {"CAN": [(database, _ANY_BUS) for database in databases]}
            mdf = stack.enter_context(mdf.extract_bus_logging(on_buses))
        yield mdf


def _channels(mdf: Any) -> Iterator[MdfChannel]:
    """The channels that hold one number for each sample, without their clocks."""
    for group, content in enumerate(mdf.groups):
        names = [channel.name for channel in content.channels]
        is_raw = any(name.startswith(_RAW_FRAMES) and "Frame" in name for name in names)
        if is_raw or not content.channel_group.cycles_nr:
            continue
        master, clock = _master_and_clock(mdf, group)
        for number, channel in enumerate(content.channels):
            if (group, number) == clock:
                continue
            if _is_invalid(channel) or _holds_numbers(mdf, group, number):
                yield MdfChannel(channel.name, unit_of(channel), group, number, clock, master)


def _is_invalid(channel: Any) -> bool:
    return bool(getattr(channel, "flags", 0) & ALL_INVALID)


def _holds_numbers(mdf: Any, group: int, number: int) -> bool:
    first = mdf.get(group=group, index=number, raw=True, record_count=1).samples
    return bool(first.ndim == 1 and first.dtype.kind in "biuf")


def _master_and_clock(mdf: Any, group: int) -> tuple[str, tuple[int, int] | None]:
    """What a group is sampled over, and its channel of time if it has one."""
    # From version 4.2, a group may use the master channel of another.
    remote = getattr(mdf.groups[group].channel_group, "cg_master_index", None)
    owner = group if remote is None else remote
    master = mdf.masters_db.get(owner)
    kind = "index" if master is None else _kind_of(mdf.groups[owner].channels[master])
    if kind == "time":
        return kind, (owner, master)
    clocks = (
        (group, number)
        for number, channel in enumerate(mdf.groups[group].channels)
        if fold(channel.name) in _TIME_NAMES and units.measures(unit_of(channel), "s")
    )
    return kind, next(clocks, None)


def _kind_of(master: Any) -> str:
    """What a master channel measures. Version 3 tells that only by the unit."""
    by_unit = {"m": "distance", "rad": "angle"}
    kinds = (kind for unit, kind in by_unit.items() if units.measures(unit_of(master), unit))
    return _MASTER_KINDS.get(getattr(master, "sync_type", 0)) or next(kinds, "time")


def _samples(mdf: Any, channel: MdfChannel) -> Samples:
    values = _values(mdf, channel.group, channel.number)
    if channel.clock is None:
        return Samples(values)
    group, number = channel.clock
    if channel.master == "time":
        time = np.array(mdf.get_master(group), dtype=float)
    else:
        time = _values(mdf, group, number)
    unit = unit_of(mdf.groups[group].channels[number])
    return Samples(values, units.convert(time, unit, "s") if units.measures(unit, "s") else time)


def _values(mdf: Any, group: int, number: int) -> np.ndarray:
    channel, count = mdf.groups[group].channels[number], mdf.groups[group].channel_group.cycles_nr
    if _is_invalid(channel):
        return np.full(count, np.nan)
    signal = mdf.get(group=group, index=number, raw=True, ignore_invalidation_bits=True)
    if len(signal) < count:
        raise EOFError(f"'{signal.name}' stops after {len(signal)} samples")
    values = physical_values(signal.samples, channel)
    if signal.invalidation_bits is not None:
        values[np.asarray(signal.invalidation_bits, dtype=bool)] = np.nan
    return values
