"""Puts the files of an upload into a folder: plain files, inside it, within the limits."""

import io
import os
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from identify.campaign.schema import NOT_A_FILE_NAME
from identify.campaign.sources import BAG_METADATA
from identify.errors import InputError
from identify.service.jobs.records import CAMPAIGN
from identify.service.settings import MB, ServiceLimits

MAX_NAME_BYTES, MAX_DEPTH = 240, 16
MAX_LISTING_BYTES = 2 * MB
"""The size limit of an archive's table of contents, which is read whole."""
ENCRYPTED = 0x1


class TooLargeError(InputError):
    pass


class UploadEntry(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def unpack(files: Sequence[tuple[str, IO[bytes]]], folder: Path, limits: ServiceLimits) -> None:
    """Saves files, and the content of zip archives."""
    with ExitStack() as stack:
        entries: list[UploadEntry] = []
        for name, file in files:
            whole = UploadEntry(name, file.seek(0, os.SEEK_END), partial(_rewound, file))
            is_archive = name.casefold().endswith(".zip")
            entries += _listed(whole, stack, limits) if is_archive else [whole]
            _check_totals([entry.size for entry in entries], limits)
        places = [_place(entry.name) for entry in entries]
        for entry, place in zip(entries, places, strict=True):
            _save(entry, folder / place)


def carry_over(earlier: Mapping[str, Path], folder: Path, limits: ServiceLimits) -> None:
    """Adds an earlier upload's files, by their places, where none has been sent anew.

    No job changes its upload, so the two can share the files on disk.
    """
    kept = {place: file for place, file in earlier.items() if not (folder / place).is_file()}
    files = [*kept.values(), *(folder / place for place in listing(folder))]
    _check_totals([file.stat().st_size for file in files], limits)
    for place, file in kept.items():
        try:
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).hardlink_to(file)
        except OSError:  # Some file systems have no links.
            _save(UploadEntry(place, 0, partial(io.FileIO, file)), folder / place)


def listing(folder: Path) -> list[str]:
    """The places of an upload's files, without the hidden ones that macOS adds to an archive."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[:2] != "._")
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _rewound(file: IO[bytes]) -> IO[bytes]:
    file.seek(0)
    return file


def _check_totals(sizes: Sequence[int], limits: ServiceLimits) -> None:
    if len(sizes) > limits.files:
        raise TooLargeError(
            f"The upload is over the limit of {limits.files} files. Send only those that the "
            "campaign names."
        )
    if sum(sizes) > limits.unpacked_mb * MB:
        raise TooLargeError(
            f"Unpacked, the upload is over the limit of {limits.unpacked_mb:g} MB. Send fewer "
            "channels or shorter logs."
        )


class _SmallReads:
    def __init__(self, archive: UploadEntry) -> None:
        self._name, self._file = archive.name, archive.open()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if size > MAX_LISTING_BYTES:
            raise TooLargeError(f"{self._name}: it lists too many files. Send fewer.")
        return self._file.read(size)


def _listed(whole: UploadEntry, stack: ExitStack, limits: ServiceLimits) -> list[UploadEntry]:
    """An archive's entries. Their sizes can be trusted, since zipfile reads no further."""
    reader: Any = _SmallReads(whole)
    try:
        archive = stack.enter_context(zipfile.ZipFile(reader, metadata_encoding="utf-8"))
    except UnicodeError as error:
        raise InputError(
            f"{whole.name}: its file names are not in UTF-8. Send the folder without zipping it."
        ) from error
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError) as error:
        raise InputError(f"{whole.name}: this is no whole zip archive. Make it again.") from error
    members = [m for m in archive.infolist() if not m.filename.endswith(("/", "\\"))]
    for member in members:
        _check_member(member, whole.name)
    if sum(member.file_size for member in members) > max(limits.expansion * whole.size, MB):
        raise TooLargeError(
            f"{whole.name}: it expands beyond the limit of {limits.expansion:g} times its size. "
            "Send the files without zipping them."
        )
    return [UploadEntry(m.filename, m.file_size, partial(archive.open, m)) for m in members]


def _check_member(member: zipfile.ZipInfo, archive: str) -> None:
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        raise InputError(f"{archive}: {member.filename!r} is a link. Zip the file itself.")
    # zipfile puts no bound on what one read of bzip2 or LZMA may expand to.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if member.flag_bits & ENCRYPTED or not is_plain:
        raise InputError(
            f"{archive}: {member.filename!r} is encrypted, or not compressed with Deflate. "
            "Zip it again with the default settings."
        )


def _place(name: str) -> Path:
    parts = [part for part in name.replace("\\", "/").split("/") if part != "."]
    is_plain = all(part and not NOT_A_FILE_NAME.search(part) for part in parts)
    if not is_plain or not 0 < len(parts) <= MAX_DEPTH or len(name.encode()) > MAX_NAME_BYTES:
        raise InputError(
            f"{name[:MAX_NAME_BYTES]!r} cannot name an uploaded file. Give a path of at most "
            f"{MAX_NAME_BYTES} bytes and {MAX_DEPTH} levels, inside the campaign's folder, "
            'without .. < > : " | ? or *.'
        )
    return Path(*parts)


def _save(entry: UploadEntry, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with entry.open() as content, path.open("xb") as file:
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
    except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
        raise InputError(f"{entry.name!r} is in the upload twice. Keep one.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise InputError(f"{entry.name!r} is damaged in its archive. Zip it again.") from error


def campaign_among(places: Sequence[str]) -> str | None:
    """The topmost `campaign.yaml`, or else the topmost YAML file that is no part of a bag."""
    documents = [
        path
        for path in map(Path, places)
        if path.suffix.casefold() in (".yaml", ".yml")
        if path.name[0] != "." and path.name != BAG_METADATA
    ]
    if not documents:
        return None
    named = [place for place in documents if place.name.casefold() == CAMPAIGN] or documents
    top = min(len(place.parts) for place in named)
    first, *others = sorted(place for place in named if len(place.parts) == top)
    if others:
        raise InputError(
            f"Either {first.as_posix()} or {others[0].as_posix()} could be the campaign. Send "
            f"one campaign at a time, and call it {CAMPAIGN}."
        )
    return first.as_posix()
