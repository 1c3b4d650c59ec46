"""Checks that an uploaded campaign is only data, and that its files came with it.

No reader would follow a URL or build a `_target_`, and the worker is confined in any case. But
a campaign that asks for such a thing should hear so at once, and should not be stored.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from identify.campaign.document import Document, Place, scalars
from identify.campaign.schema import CampaignSpec, parse_campaign
from identify.campaign.sources import confined_to, locate, permitted_path
from identify.campaign.vehicle import read_vehicle
from identify.errors import InputError
from identify.service.file_matches import match_files

MAX_NAME = 200
"""The longest campaign name. MLflow holds 250 characters, and a run's name adds some."""
URL = re.compile(r"[a-z0-9]://|^\s*(file|runs|models):/", re.IGNORECASE)
CODE_KEY = re.compile(r"_(target|partial|args|recursive|convert)_|plug[-_]?ins?|hydra|defaults")
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
SURROGATE = re.compile(r"[\ud800-\udfff]")


class NotDataError(InputError):
    """A campaign that is refused outright, and not kept even as a draft."""


@contextmanager
def screened(document: Document, upload: Path) -> Iterator[None]:
    """Checks a campaign without reading its logs. Within the block, its paths lead to their files
    in `upload`, and no path leads out of it."""
    _refuse_what_is_not_data(document)
    found, missing = match_files(document, upload)
    if missing:
        lines = (f"{document.where(*place)}: {text}" for text, place in missing.items())
        raise InputError("\n".join(["These files are not in the upload. Add them.", *lines]))
    aliases = {document.path.parent / text: upload / file for text, file in found.items()}
    with confined_to(upload, aliases):
        spec = parse_campaign(document)
        read_vehicle(spec.vehicle, document)
        _check_files(spec, document)
        if not is_fit_to_name(spec.name or document.path.stem):
            raise InputError(
                f"{document.where('name')}: the name must be one line of at most {MAX_NAME} "
                "characters. Shorten it."
            )
        yield


def screen(document: Document, upload: Path) -> None:
    """Raises InputError for a campaign's first mistake that shows without reading its logs."""
    with screened(document, upload):
        pass


def is_fit_to_name(name: str) -> bool:
    return len(name) <= MAX_NAME and bool(name.strip()) and not CONTROL_CHARACTER.search(name)


def _refuse_what_is_not_data(document: Document) -> None:
    for place, text in _texts(document.content, ()):
        if found := _what_is_not_data(place, text):
            raise NotDataError(
                f"{document.where(*place)}: an uploaded campaign cannot hold {found}. "
                "Write plain values, and send each file with the campaign."
            )


def _texts(content: Any, place: Place) -> Iterator[tuple[Place, str]]:
    """Every key and every value. A key has the place of its value."""
    if isinstance(content, str):
        yield place, content
    elif isinstance(content, list):
        for index, item in enumerate(content):
            yield from _texts(item, (*place, index))
    elif isinstance(content, dict):
        for key, value in content.items():
            yield (*place, key), key
            yield from _texts(value, (*place, key))


def _what_is_not_data(place: Place, text: str) -> str | None:
    key = str(place[-1]).casefold() if place else ""
    if CODE_KEY.fullmatch(key):
        return f"the key '{key}', which would name code or a plug-in"
    if SURROGATE.search(text):
        return "an escape that is no character"
    if "${" in text:
        return "an interpolation, ${...}"
    return "a URL" if URL.search(text) and key != "remark" else None


def _check_files(spec: CampaignSpec, document: Document) -> None:
    folder = document.path.parent
    for index, run in enumerate(spec.runs):
        with document.error_context("runs", index, "dbc"):
            for name in run.dbc:
                # The other formats that the CAN library takes can include files or build objects.
                if locate(name, folder).suffix.casefold() != ".dbc":
                    raise InputError(f"an upload's CAN database must be a .dbc. Convert {name!r}.")
    for place, text in scalars(document.content):
        keys = [str(key).casefold() for key in place]
        is_channel_file = "channels" in keys and keys[-1] == "file"
        # Which of a test's settings are files is the test's own affair, so each is taken for one.
        if is_channel_file or (keys[0] == "targets" and "settings" in keys):
            with document.error_context(*place):
                permitted_path(text, folder)
