"""The record of what a command wrote in a folder, which is all that it may replace there."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path, PureWindowsPath

import pydantic

from identify.campaign.sources import source_of
from identify.errors import InputError
from identify.storage.results.unrecorded import unrecorded_result, unrecorded_sweep

RESULT, SWEEP = "result", "sweep"
"""The names of records. A folder holds one result, one sweep, and any number of exports."""
UNRECORDED = {RESULT: unrecorded_result, SWEEP: unrecorded_sweep}
ELSEWHERE = "Move it, or give another out=."


class FolderRecord(pydantic.BaseModel, frozen=True):
    command: str
    sha256: dict[str, list[str]] = {}
    """Digests by path within the folder. A file has two while a new result replaces the old."""

    @classmethod
    def of(cls, command: str, folder: Path) -> "FolderRecord":
        """The record of all that is in `folder`."""
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        names = (path.relative_to(folder).as_posix() for path in files)
        return cls(command=command, sha256={n: [source_of(folder / n).sha256] for n in names})

    def joined(self, other: "FolderRecord") -> "FolderRecord":
        names = self.sha256 | other.sha256
        both = {name: self.sha256.get(name, []) + other.sha256.get(name, []) for name in names}
        return FolderRecord(command=self.command, sha256=both)

    def present(self, out: Path) -> list[str]:
        return [name for name in self.sha256 if _is_inside(name) and os.path.lexists(out / name)]

    def is_unchanged(self, out: Path, name: str) -> bool:
        """Whether the file is as recorded. A link never is: it may lead to another result."""
        path = out / name
        is_plain = path.is_file() and path.resolve() == out.resolve() / name
        return is_plain and source_of(path).sha256 in self.sha256.get(name, ())


def record_file(name: str) -> str:
    """The record's file name. It lacks `.json`, so that users' scripts do not pick it up."""
    return f".vehid-{name}"


def read_record(out: Path, name: str) -> FolderRecord | None:
    path = out / record_file(name)
    if not os.path.lexists(path):
        found = UNRECORDED[name](out) if name in UNRECORDED else None
        return FolderRecord(command=found[0], sha256=found[1]) if found else None
    try:
        return FolderRecord.model_validate_json(path.read_bytes())
    except (OSError, pydantic.ValidationError) as error:
        raise InputError(
            f"{path}, the record of what vehid wrote there, cannot be read. Give another out=."
        ) from error


def replaceable(
    out: Path,
    command: str,
    name: str,
    coming: Iterable[str],
    inputs: Collection[Path] = (),
    overwrite: bool = False,
) -> FolderRecord:
    """The files of the earlier result in `out`, which make way for those that are `coming`.

    Raises InputError if anything else is in the way, or if one of the `inputs` would be lost.
    With `overwrite`, the user has asked for whatever file has a coming name to be replaced.
    """
    earlier, coming = read_record(out, name) or FolderRecord(command=command), list(coming)
    present = earlier.present(out)
    if present and earlier.command != command:
        raise InputError(
            f"{out / present[0]} is part of a result of 'vehid {earlier.command}', which "
            f"'vehid {command}' does not replace. Give another out=."
        )
    own = [file for file in present if earlier.is_unchanged(out, file)]
    for file in present:
        if file not in own and not overwrite:
            raise InputError(f"{out / file} was changed after vehid wrote it. {ELSEWHERE}")
    for file in coming:
        _require_free(out, file, may_exist=overwrite or file in own)
    read = {path.resolve() for path in inputs}
    for file in (*own, *coming):
        if (out / file).resolve() in read:
            raise InputError(
                f"{out / file} is an input of this command, and would be replaced. "
                "Give another out=."
            )
    return FolderRecord(command=command, sha256={file: earlier.sha256[file] for file in own})


def _require_free(out: Path, file: str, may_exist: bool) -> None:
    path = out / file
    for folder in (out / parent for parent in Path(file).parents[:-1]):
        if folder.is_symlink() or folder.is_file():
            raise InputError(f"{folder} is in the way of {file}. {ELSEWHERE}")
    if path.is_dir():
        raise InputError(f"{path} is a folder, and in the way of a file. {ELSEWHERE}")
    if os.path.lexists(path) and not may_exist:
        raise InputError(f"{path} exists, and is no part of an earlier result. {ELSEWHERE}")


def _is_inside(name: str) -> bool:
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts
