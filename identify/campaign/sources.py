"""Finding the files that a campaign names."""

import hashlib
import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from threading import Lock

from identify.campaign.run import SourceFile
from identify.errors import InputError

BAG_METADATA, BAG_KEY = "metadata.yaml", "rosbag2_bagfile_information"
"""The file that makes a folder a ROS 2 bag, and its one key."""
BAG_SUFFIXES = (".db3", ".mcap", ".zstd")
WORD = re.compile(r"[^\W\d_]+|\d+")
MIN_MISTYPED = 4
"""The fewest letters of a word that can be mistyped. Shorter ones, such as lr, are codes."""

# Not a context variable, which a thread started inside the block would not inherit.
_root: Path | None = None
_aliases: Mapping[Path, Path] = {}
_one_at_a_time = Lock()


@contextmanager
def confined_to(folder: Path, aliases: Mapping[Path, Path] | None = None) -> Iterator[None]:
    """Keep `locate` inside `folder`, in every thread, for a campaign that is not trusted.

    `folder` also takes the place of the working folder. Each path in `aliases` stands for
    another, which must be inside like any other.
    """
    global _root, _aliases
    with _one_at_a_time:
        _root, _aliases = folder.resolve(), aliases or {}
        try:
            yield
        finally:
            _root, _aliases = None, {}


def locate(written: str, folder: Path, in_use: Collection[Path] = ()) -> Path:
    """The file that `written` names, relative to `folder`. A ROS 2 bag may be a folder.

    For a missing one, the error offers a file whose name it mistypes, unless that is `in_use`.
    """
    path = permitted_path(written, folder)
    try:
        if path.is_file() or is_bag_folder(path):
            return path
        beside = sorted(path.parent.iterdir()) if path.parent.is_dir() else []
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path.") from error
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file in it.")
    meant = next((p for p in beside if p not in in_use and _is_slip(path, p)), None)
    advice = f"Did you mean '{meant.name}'?" if meant else "Check the path."
    raise InputError(f"the file {path} does not exist. {advice}")


def _is_slip(written: Path, file: Path) -> bool:
    """Whether two names differ only in letter case, punctuation, a forgotten ending, or letters
    that are swapped or doubled. Any other log, however near its name, is of another run."""
    names = (written.name, file.name if written.suffix else file.stem)
    typed, real = (WORD.findall(name.casefold()) for name in names)
    return len(typed) == len(real) and all(map(_is_same_word, typed, real))


def _is_same_word(typed: str, real: str) -> bool:
    if not real.isalpha() or len(real) < MIN_MISTYPED:
        return typed == real
    # The last letter often tells runs apart, as in sweepA and sweepB.
    return set(typed) == set(real) and typed[-1] == real[-1] and abs(len(typed) - len(real)) <= 1


def is_bag_folder(path: Path) -> bool:
    try:
        with (path / BAG_METADATA).open("rb") as file:
            return BAG_KEY.encode() in file.read(2**12)
    except OSError:
        return False


def log_name(path: Path) -> str:
    """A log's name without its ending. A bag's folder has none, whatever dots are in it."""
    return path.resolve().name if path.is_dir() else path.stem


def permitted_path(written: str, folder: Path) -> Path:
    """The path that `written` names, whether or not a file is there."""
    given = Path(written.replace("\\", "/"))
    if _root is None:
        return folder / given
    path = _root / folder / given
    is_foreign = "\0" in written or (PureWindowsPath(written).drive and not given.is_absolute())
    if path in _aliases:
        path, is_foreign = _aliases[path], False
    # Check the spelling first: on Windows, resolving a network path logs in to that host.
    if is_foreign or not all(
        Path(plain(path)).is_relative_to(_root) for plain in (os.path.normpath, os.path.realpath)
    ):
        raise InputError(
            f"{written!r} is outside the campaign's folder. Put the file beside the campaign or "
            "in a folder below it, and name it by its path from there."
        )
    return path


def source_of(path: Path) -> SourceFile:
    if path.is_dir():
        parts = sorted(part for part in path.iterdir() if part.suffix in BAG_SUFFIXES)
        digests = "".join(source_of(part).sha256 for part in parts if part.is_file())
        return SourceFile(path, hashlib.sha256(digests.encode()).hexdigest())
    with path.open("rb") as file:
        return SourceFile(path, hashlib.file_digest(file, "sha256").hexdigest())
