"""Vector's CAN traces, BLF and ASC, read by python-can. A signal is the column `message.signal`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from identify.campaign.limits import MAX_LINE_CHARACTERS, MAX_SAMPLES
from identify.campaign.readers.binary import dbc
from identify.campaign.readers.binary.can_frames import CanFrames
from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns
from identify.errors import InputError

ASC_HEADER = re.compile(r"^\s*base\s+(hex|dec)\b(?:\s+timestamps\s+(\w+))?", re.I | re.M)
HEAD_LINES = 200
FRAME_WORDS = 4
"""The words after an ASC frame's time that say which it is, such as `1 1A0 Rx d`."""
_EVENT = re.compile(r"\s*(\d+\.\d+)\s+(.*)")
_DIGITS = {"hex": re.compile(r"[\da-f]+x?", re.I), "dec": re.compile(r"\d+x?", re.I)}


class CanAddress(NamedTuple):
    bus: int
    """The number of the logger's channel, from 1."""
    identifier: int
    is_extended: bool


def open_blf(path: Path, databases: Sequence[Path]) -> Recording:
    def frames(_: Sequence[Any]) -> Iterator[Any]:
        with path.open("rb") as file:
            reader = require("can", path).BLFReader(file)
            if reader.file_size > path.stat().st_size:
                raise EOFError(f"its header gives it {reader.file_size} bytes")
            yield from reader

    return _open_trace(path, "Vector BLF", databases, frames)


def open_asc(path: Path, databases: Sequence[Path]) -> Recording:
    def frames(messages: Sequence[Any]) -> Iterator[Any]:
        return iter(require("can", path).ASCReader(_plain_asc(path, messages)))

    return _open_trace(path, "Vector ASC", databases, frames)


def _open_trace(
    path: Path,
    kind: str,
    databases: Sequence[Path],
    frames: Callable[[Sequence[Any]], Iterator[Any]],
) -> Recording:
    databases = databases or dbc.databases_beside(path)
    if not databases:
        raise InputError(f"{path}: it is raw CAN ({kind}). To decode it, {dbc.GIVE_DATABASE}.")
    messages = [message for database in databases for message in dbc.read_messages(database)]
    definitions = cache(partial(dbc.messages_for, messages))
    kept = _described(path, frames(messages), definitions)
    found = [
        (address, message, signal)
        for address in sorted(kept)
        for message in definitions(address.identifier, address.is_extended)
        for signal in kept[address].signals(message)
    ]
    if not found:
        raise dbc.wrong_databases(path, databases)

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = (found[column.index] for column in columns)
        return [kept[address].read(message, signal) for address, message, signal in wanted]

    columns = name_columns(_names(found), (signal.unit for _, _, signal in found))
    return Recording(
        path, kind, columns, read, is_timed=True, has_groups=True, databases=tuple(databases)
    )


def _described(
    path: Path, frames: Iterable[Any], definitions: Callable[[int, bool], list[Any]]
) -> dict[CanAddress, CanFrames]:
    """The data frames that a database describes."""
    kept: dict[CanAddress, CanFrames] = defaultdict(CanFrames)
    for count, frame in enumerate(frames):
        if count == MAX_SAMPLES:
            raise InputError(f"{path}: over the limit of {MAX_SAMPLES} CAN frames. Split it.")
        identity = frame.arbitration_id, frame.is_extended_id
        if not (frame.is_error_frame or frame.is_remote_frame) and definitions(*identity):
            kept[CanAddress(frame.channel + 1, *identity)].append(frame.timestamp, frame.data)
    return kept


def _names(found: Sequence[tuple[CanAddress, Any, Any]]) -> Iterator[str]:
    """The columns' names. A message that has several buses or identifiers is prefixed by them."""
    buses, identifiers = defaultdict(set), defaultdict(set)
    for address, message, _ in found:
        buses[message].add(address.bus)
        identifiers[message].add(address.identifier)
    for address, message, signal in found:
        bus = f"CAN{address.bus}." if len(buses[message]) > 1 else ""
        sender = f"{address.identifier:08X}." if len(identifiers[message]) > 1 else ""
        yield f"{bus}{sender}{message.name}.{signal.name}"


def _plain_asc(path: Path, messages: Sequence[Any]) -> Iterator[str]:
    """An ASC file's lines as python-can needs them: a whole header, then events at absolute times
    with identifiers as numbers."""
    head = list(islice(_lines(path), HEAD_LINES))
    header = ASC_HEADER.search("".join(head))
    base, stamps = (header[1].lower(), (header[2] or "").lower()) if header else ("hex", "")
    are_steps = stamps == "relative" and not _count_up(head)
    identifiers = {message.name: _identifier(message, base) for message in messages}
    yield from (f"base {base} timestamps absolute", "no internal events logged")
    time, lengths = 0.0, dict[tuple[str, ...], int]()
    for line in _lines(path):
        if not (event := _EVENT.match(line)):
            continue
        time = float(event[1]) + (time if are_steps else 0.0)
        words = event[2].split()
        kind, length = tuple(words[:FRAME_WORDS]), len(" ".join(words))
        if not line.endswith("\n") and (len(kind) < FRAME_WORDS or length < lengths.get(kind, 0)):
            raise EOFError("its last line is incomplete")
        match words:
            case [bus, name, "Rx" | "Tx", *_] if bus.isdigit():
                words[1] = identifiers.get(name, name)
                is_frame = bool(_DIGITS[base].fullmatch(words[1]))
            case ["CANFD", _, "Rx" | "Tx", *_]:
                is_frame = True
            case _:
                is_frame = False
        if is_frame:
            lengths[kind] = length
            yield f"{time:.9f} {' '.join(words)}"


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from iter(partial(file.readline, MAX_LINE_CHARACTERS), "")


def _count_up(lines: Iterable[str]) -> bool:
    """Whether the events' times are a clock. Some tools call those relative too."""
    times = [float(event[1]) for event in map(_EVENT.match, lines) if event]
    return times == sorted(times) and len(set(times)) > len(times) / 2


def _identifier(message: Any, base: str) -> str:
    number = f"{message.frame_id:X}" if base == "hex" else str(message.frame_id)
    return f"{number}x" if message.is_extended_frame else number
