"""ASAM MDF 3 and 4. Raw CAN frames are decoded with DBC files."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns
from identify.errors import InputError

FINALISED = b"MDF "
_RAW_FRAMES = ("CAN_", "LIN_")
_ANY_BUS = 0
_HEADER_ID, _HEADER_LINKS = slice(64, 68), slice(88, 136)


def open_mdf(path: Path, databases: Sequence[Path]) -> Recording:
    _check_header_links(path)
    with _opened(path, databases) as mdf:
        found = list(_channels(mdf))
        version = mdf.version
    if not found and not databases:
        beside = sorted(p for p in path.parent.iterdir() if p.suffix.casefold() == ".dbc")
        if beside:
            return open_mdf(path, beside)
        raise InputError(
            f"{path}: it holds no decoded channel. If it is raw CAN, put its DBC file beside it "
            "or add 'dbc: FILE' to the run; if not, it is truncated, so copy it again."
        )
    if not found:
        names = ", ".join(database.name for database in databases)
        raise InputError(f"{path}: {names} describes none of its CAN frames. Give the right DBC.")

    def read(columns: Sequence[Column]) -> list[Samples]:
        with _opened(path, databases) as mdf:
            return [_samples(mdf, *found[column.index][2:]) for column in columns]

    columns = name_columns((entry[0] for entry in found), (entry[1] for entry in found))
    return Recording(path, f"MDF {version}", columns, read, True, databases=tuple(databases))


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


def _channels(mdf: Any) -> Iterator[tuple[str, str, int, int]]:
    """Name, unit, group and index of each channel that holds one number for each sample."""
    for group, content in enumerate(mdf.groups):
        names = [channel.name for channel in content.channels]
        is_raw = any(name.startswith(_RAW_FRAMES) and "Frame" in name for name in names)
        if is_raw or not content.channel_group.cycles_nr:
            continue
        for index, name in enumerate(names):
            if index == mdf.masters_db.get(group):
                continue
            first = mdf.get(group=group, index=index, raw=True, record_count=1).samples
            if first.ndim == 1 and first.dtype.kind in "biuf":
                yield name, mdf.get_channel_unit(group=group, index=index), group, index


def _samples(mdf: Any, group: int, index: int) -> Samples:
    signal = mdf.get(group=group, index=index, raw=True, ignore_invalidation_bits=True)
    if len(signal) < mdf.groups[group].channel_group.cycles_nr:
        raise EOFError(f"'{signal.name}' stops after {len(signal)} samples")
    values = signal.physical(ignore_value2text_conversions=True).samples.astype(float)
    if signal.invalidation_bits is not None:
        values[np.asarray(signal.invalidation_bits, dtype=bool)] = np.nan
    return Samples(values, np.array(signal.timestamps, dtype=float))
