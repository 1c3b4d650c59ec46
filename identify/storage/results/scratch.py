"""The hidden folder in which a command gathers its files. What a killed one left is cleared."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from identify.errors import InputError
from identify.locations import OUTPUTS
from identify.storage.results.unrecorded import is_abandoned_scratch

PREFIX = ".unfinished-vehid-"
LOCK = "lock"
LOCK_TIMEOUT = 1.0
"""How long to wait for the lock, in s. A command that only clears leftovers is quicker."""
DATED = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_[0-9a-f]{6}")


@contextmanager
def scratch_folder(out: Path, name: str) -> Iterator[Path]:
    """A locked folder inside `out`, so that its files can be renamed into place."""
    _clear_leftovers(out)
    if out.parent == OUTPUTS:
        _clear_dated_folders(out)
    try:
        with _held(out / f"{PREFIX}{name}", LOCK_TIMEOUT) as folder:
            yield folder
    except Timeout as error:
        if not Path(error.lock_file).is_relative_to(out / f"{PREFIX}{name}"):
            raise
        raise InputError(
            f"Another vehid command is writing to {out}. Wait for it, or give another out=."
        ) from error


@contextmanager
def _held(folder: Path, timeout: float) -> Iterator[Path]:
    """Holds the folder under a lock, which the system frees if the process is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / LOCK, timeout=timeout):
        try:
            shutil.rmtree(folder / "work", ignore_errors=True)
            (folder / "work").mkdir()
            yield folder / "work"
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    if os.name == "nt":  # It deletes no file that is open, as the lock was.
        shutil.rmtree(folder, ignore_errors=True)


def _clear_leftovers(out: Path) -> bool:
    """Removes the scratch folders of dead commands, and returns whether there were any."""
    found = False
    for folder in out.glob(".unfinished-*"):
        with suppress(OSError):  # Timeout is one: that command is still running.
            if folder.is_symlink():
                continue
            if folder.name.startswith(PREFIX):
                with _held(folder, 0):
                    found = True
            elif is_abandoned_scratch(folder):
                shutil.rmtree(folder)
                found = True
    return found


def _clear_dated_folders(own: Path) -> None:
    """Clears leftovers in other dated folders, which no later command would visit."""
    left = (*OUTPUTS.glob("*/[0-9]*/.unfinished-*"), *OUTPUTS.glob("*/.unfinished-*"))
    for folder in dict.fromkeys(path.parent for path in left):
        is_dated = DATED.fullmatch(folder.relative_to(OUTPUTS).parts[0])
        if is_dated and folder != own and _clear_leftovers(folder):
            with suppress(OSError):
                folder.rmdir()
