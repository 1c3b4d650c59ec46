"""Checks that an uploaded campaign is only data, before it becomes a job.

No reader would follow a URL or build a `_target_`, and the worker is confined in any case. But
a campaign that asks for such a thing should hear so at once, and should not be stored.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from identify.campaign.document import Document, Place, read_document
from identify.campaign.schema import CampaignSpec, parse_campaign
from identify.campaign.sources import confined_to, locate, permitted_path
from identify.campaign.vehicle import read_vehicle
from identify.errors import InputError

MAX_NAME = 200
"""The longest campaign name. MLflow holds 250 characters, and a run's name adds some."""
URL = re.compile(r"[a-z0-9]://|^\s*(file|runs|models):/", re.IGNORECASE)
CODE_KEY = re.compile(r"_(target|partial|args|recursive|convert)_|plug[-_]?ins?|hydra|defaults")
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
SURROGATE = re.compile(r"[\ud800-\udfff]")


def screen(campaign: Path) -> str:
    """Checks an uploaded campaign file without reading its logs, and returns its name."""
    document = read_document(campaign)
    for place, text in _texts(document.content, ()):
        if found := _what_is_not_data(place, text):
            raise InputError(
                f"{document.where(*place)}: an uploaded campaign cannot hold {found}. "
                "Write plain values, and send each file with the campaign."
            )
    spec = parse_campaign(document)
    with confined_to(campaign.parent):
        read_vehicle(spec.vehicle, document)
        _check_files(spec, document)
    name = spec.name or campaign.stem
    if len(name) > MAX_NAME or CONTROL_CHARACTER.search(name) or not name.strip():
        raise InputError(
            f"{document.where('name')}: the name must be one line of at most {MAX_NAME} "
            "characters. Shorten it."
        )
    return name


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
        with document.error_context("runs", index, "file"):
            for file in run.file:
                locate(file.path, folder)
        with document.error_context("runs", index, "dbc"):
            for name in run.dbc:
                # The other formats that the CAN library takes can include files or build objects.
                if locate(name, folder).suffix.casefold() != ".dbc":
                    raise InputError(f"an upload's CAN database must be a .dbc. Convert {name!r}.")
    for place, text in _texts(document.content, ()):
        keys = [str(key).casefold() for key in place]
        is_channel_file = "channels" in keys and keys[-1] == "file"
        # Which of a test's settings are files is the test's own affair, so each is taken for one.
        if is_channel_file or (keys[0] == "targets" and "settings" in keys):
            with document.error_context(*place):
                permitted_path(text, folder)
