"""One CSV file with a row for each value, and one for each table."""

from pathlib import Path

import numpy as np
import pandas as pd

from identify.campaign.channels import CHANNELS
from identify.export.common.note import Note
from identify.export.common.subject import Subject, one_line
from identify.export.flat import contents


def write(subject: Subject, folder: Path) -> Note:
    rows = []
    for name, entry in contents.entries(subject).items():
        low, high = entry["interval95"] or (None, None)
        rest = {"status": entry["status"], "source": _as_text(entry["source"])}
        rows += [
            {"name": name + _element(index), "value": value, "unit": entry["unit"]}
            | {"low95": low, "high95": high, **rest, "meaning": entry["meaning"]}
            for index, value in np.ndenumerate(entry["value"])
        ]
    frames = {"parameters": pd.DataFrame(rows)}
    for table, columns in contents.tables(subject).items():
        frames[table] = pd.DataFrame({f"{n} [{CHANNELS[n].unit}]": x for n, x in columns.items()})
    for part, frame in frames.items():
        # Without the byte order mark, Excel takes UTF-8 for the system's own encoding.
        frame.to_csv(folder / f"{subject.stem}_{part}.csv", index=False, encoding="utf-8-sig")
    return contents.note("CSV", "An array has a row for each element, counted from 1.", "pandas")


def _element(index: tuple[int, ...]) -> str:
    return "".join(f"[{i + 1}]" for i in index)


def _as_text(text: str) -> str:
    """Text that a spreadsheet will not run as a formula, even if it splits at semicolons."""
    line = one_line(text).replace(";", ",")
    return f"'{line}" if line.startswith(("=", "+", "-", "@")) else line
