"""AiM `.xrk`, and `.xrz`, which is the same compressed. libxrk reads them."""

import io
import re
import zlib
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from identify.campaign.limits import MAX_LOG_BYTES
from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns
from identify.errors import InputError

SIGNATURE = b"<hCNF"
MAX_BYTES = MAX_LOG_BYTES // 8  # Lower, because the file is decoded whole.
_GPS_RECORD = re.compile(rb"<hGPS[\0 1]")
_RECORD_ENDS = (b")", b">")
_UNITS = {"C": "degC", "gear": "", "time?": "", "lambda": ""}


def open_aim(path: Path) -> Recording:
    library = require("libxrk", path)
    content = _content(path)
    # Its default parser fails on a log without GPS, which its other one reads.
    parser = library if _GPS_RECORD.search(content) else require("libxrk._aim_xrk_rs", path)
    with redirect_stdout(io.StringIO()):  # It prints remarks for its own developers.
        log = parser.aim_xrk(content)
    tables = [(name, table) for name, table in log.channels.items() if len(table)]
    stated = (library.ChannelMetadata.from_channel_table(table).units for _, table in tables)

    def read(columns: Sequence[Column]) -> list[Samples]:
        return [
            Samples(np.array(table[name], dtype=float), np.array(table["timecodes"]) / 1000)
            for name, table in (tables[column.index] for column in columns)
        ]

    columns = name_columns((name for name, _ in tables), (_UNITS.get(u, u) for u in stated))
    return Recording(path, "AiM XRK", columns, read, is_timed=True)


def _content(path: Path) -> bytes:
    """The records, unpacked. libxrk itself would read a truncated file without a word."""
    with path.open("rb") as file:
        content = file.read(min(path.stat().st_size, MAX_BYTES + 1))
    is_whole = True
    if not content.startswith(b"<h"):
        unpacker = zlib.decompressobj()
        content, is_whole = unpacker.decompress(content, MAX_BYTES + 1), unpacker.eof
    if len(content) > MAX_BYTES:
        raise InputError(
            f"{path}: over the limit of {MAX_BYTES / 2**20:.0f} MiB for this format. Export a part "
            "of it from Race Studio as CSV."
        )
    if not content.startswith(b"<h"):
        raise ValueError("it has no XRK header")
    if not (is_whole and content.rstrip(b"\0\xff").endswith(_RECORD_ENDS)):
        raise EOFError("its last record is incomplete")
    return content
