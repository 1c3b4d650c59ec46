"""One JSON file."""

import json
from pathlib import Path

from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import write_lines
from identify.export.flat import contents


def write(subject: Subject, folder: Path) -> Note:
    parts = {"parameters": contents.entries(subject), "tables": contents.tables(subject)}
    text = json.dumps(contents.heading(subject) | parts, indent=1)
    write_lines(folder / f"{subject.stem}_parameters.json", [text])
    return contents.note("JSON", "`parameters` holds each by name, and `tables` columns.", "Python")
