"""Finds the files that a campaign names among those that were uploaded with it.

A campaign names its logs as they lie on its author's machine, such as `../logs/sweep.csv`, and a
browser sends them without their folders. Paths are compared as text with the upload's listing, so
none is ever looked up on this machine.
"""

import posixpath
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from identify.campaign.document import Document, Place
from identify.campaign.ingest.named_files import named_files
from identify.campaign.sources import BAG_METADATA
from identify.service.upload import listing


class FileMatches(NamedTuple):
    found: dict[str, str]
    """The place in the upload of each path that the campaign writes."""
    missing: dict[str, Place]
    """Each other path, and the entry that first writes it."""


def match_files(document: Document, upload: Path) -> FileMatches:
    """Each path leads to the file that is there, or else to the only one that ends as it does.

    A file that two different paths could mean is taken for neither, since one would be wrong.
    """
    home = document.path.parent.relative_to(upload).as_posix()
    files = listing(upload)
    bags = {posixpath.dirname(file) for file in files if file.endswith(f"/{BAG_METADATA}")}
    present, named = {*files, *bags}, named_files(document)
    meant = {text: posixpath.normpath(posixpath.join(home, text)) for text in named}
    places = {path: path for path in meant.values() if path in present}
    by_name, claims = defaultdict(list), defaultdict(set)
    for file in present - places.keys():
        by_name[_parts(file)[-1]].append(file)
    for text, path in meant.items():
        if path not in places and (parts := _parts(text)):
            alike = [file for file in by_name[parts[-1]] if _ends_alike(parts, file, home)]
            if len(alike) == 1:
                claims[alike[0]].add(path)
    places |= {paths.pop(): file for file, paths in claims.items() if len(paths) == 1}
    return FileMatches(
        {text: places[path] for text, path in meant.items() if path in places},
        {text: place for text, place in named.items() if meant[text] not in places},
    )


def _parts(path: str) -> tuple[str, ...]:
    """The names along a path, without letter case and without the steps up or to the root."""
    parts = PurePosixPath(posixpath.normpath(path.casefold())).parts
    return tuple(part for part in parts if part.strip("./"))


def _ends_alike(written: tuple[str, ...], file: str, home: str) -> bool:
    """Whether one path is the end of the other. The file's may start at the campaign's folder."""
    own_paths = (_parts(file), _parts(file.removeprefix(f"{home}/")))
    return any(written[-len(own) :] == own[-len(written) :] for own in own_paths)
