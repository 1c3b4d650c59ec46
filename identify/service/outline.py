"""A job's campaign, as a client needs it in order to review and edit it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from identify.campaign.document import Document, Place, read_document, scalars, spelt
from identify.campaign.limits import MAX_CAMPAIGN_BYTES
from identify.campaign.readers.text import encoding_of
from identify.errors import InputError
from identify.service.file_matches import match_files
from identify.service.jobs.worker import as_uploaded
from identify.service.screening import screen
from identify.service.upload import listing


class OutlineEntry(BaseModel):
    """A run or a channel."""

    name: str
    keys: dict[str, str]
    comment: str = Field(description="That of its line, where a draft marks its guesses.")


class CampaignOutline(BaseModel):
    path: str = Field(description="Its place in the upload. A file of this name replaces it.")
    text: str = ""
    files: list[str] = Field(description="All that were uploaded.")
    missing: list[str] = Field(default=[], description="Those that it names, and were not.")
    problem: str | None = Field(default=None, description="The first that shows without the logs.")
    runs: list[OutlineEntry] = []
    channels: list[OutlineEntry] = []


def outline(file: Path, upload: Path, source: str) -> CampaignOutline:
    """The campaign in `file`, whose place in `upload` is `source`. It may have any mistake."""
    found = CampaignOutline(path=source, files=listing(upload))
    if not file.is_file():
        return found
    try:
        if file.stat().st_size <= MAX_CAMPAIGN_BYTES:
            found.text = file.read_text(encoding_of(file), errors="replace")
        document = read_document(file)
        document.path = upload / source
        found.missing = list(match_files(document, upload).missing)
        found.runs = list(_entries(document, "runs", found.text))
        found.channels = list(_entries(document, "channels", found.text))
        screen(document, upload)
    except InputError as error:
        found.problem = as_uploaded(error, upload).replace(str(file), source)
    return found


def _entries(document: Document, section: str, text: str) -> Iterator[OutlineEntry]:
    sections = document.content if isinstance(document.content, dict) else {}
    content = next((value for key, value in sections.items() if spelt(key) == section), None)
    if not isinstance(content, dict | list):
        return
    lines = text.split("\n")
    for key, entry in content.items() if isinstance(content, dict) else enumerate(content):
        place: Place = (section, spelt(key) if isinstance(key, str) else key)
        keys = _as_texts(entry if isinstance(entry, dict) else {"column": entry})
        line = "".join(lines[document.lines.get(place, 0) - 1 :][:1])
        name = keys.pop("name", str(key))
        yield OutlineEntry(name=name, keys=keys, comment=line.partition(" # ")[2].strip())


def _as_texts(entry: dict[str, Any]) -> dict[str, str]:
    return {spelt(key): ", ".join(text for _, text in scalars(x)) for key, x in entry.items()}
