"""Opening a log of any format."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from identify.campaign.limits import MAX_LOG_BYTES, MAX_SAMPLES, MAX_WORKBOOK_BYTES
from identify.campaign.readers.delimited import STATE_ENCODING, open_delimited
from identify.campaign.readers.excel import open_excel
from identify.campaign.readers.matlab import open_matlab
from identify.campaign.readers.mdf import FINALISED, open_mdf
from identify.campaign.readers.parquet import open_parquet
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.readers.tdms import open_tdms
from identify.campaign.readers.text import DETECTED, TableFormat, encoding_of
from identify.campaign.readers.vbox import open_vbox
from identify.errors import InputError

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MDF = (".mf4", ".mdf", ".mf3")
TEXT = (".csv", ".tsv", ".txt", ".dat", ".tab", ".asc")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SUFFIXES = (".vbo", ".mat", ".tdms", ".parquet", *WORKBOOKS, *MDF, *TEXT)


def logs_in(folder: Path) -> list[Path]:
    """The logs in a folder, without the hidden files that Excel and macOS leave beside them."""
    files = (p for p in sorted(folder.iterdir()) if p.is_file() and p.suffix.casefold() in SUFFIXES)
    return [path for path in files if not path.name.startswith(("~$", "."))]


def open_log(
    path: Path, sheet: str | None = None, dbc: Sequence[Path] = (), stated: TableFormat = DETECTED
) -> Recording:
    """The file's columns. `sheet` picks one of a workbook's, and `dbc` decodes raw CAN."""
    readers: dict[str, Callable[[Path], Recording]] = {
        ".vbo": partial(open_vbox, encoding=stated.encoding),
        ".mat": open_matlab,
        ".tdms": open_tdms,
        ".parquet": open_parquet,
        **dict.fromkeys(WORKBOOKS, partial(open_excel, sheet=sheet, stated=stated)),
        **dict.fromkeys(MDF, partial(open_mdf, databases=dbc)),
    }
    with _reading(path):
        _check_size(path, MAX_LOG_BYTES)
        if (suffix := _true_suffix(path, stated.encoding)) in WORKBOOKS:
            _check_size(path, MAX_WORKBOOK_BYTES)
        recording = readers.get(suffix, partial(open_delimited, stated=stated))(path)
    if not recording.columns:
        raise InputError(f"{path}: it holds no channel of numbers. Export the log again.")

    def read(columns: Sequence[Column]) -> list[Samples]:
        with _reading(path):
            found = recording.read(columns)
        if any(len(samples.values) > MAX_SAMPLES for samples in found):
            raise InputError(f"{path}: over the limit of {MAX_SAMPLES} samples. Split it.")
        return found

    return replace(recording, read=read)


def _true_suffix(path: Path, encoding: str | None) -> str:
    """The suffix that suits the file's content. INCA calls its MDF .dat, loggers call their text
    .xls, and Notepad adds .txt to a .vbo."""
    suffix = path.suffix.casefold()
    with path.open("rb") as file:
        head = file.read(2**16)
    if suffix not in (*TEXT, ".xls"):
        return suffix
    if head.startswith(FINALISED) and b"\0" in head:
        return ".mdf"
    if head.startswith(_WORKBOOK_SIGNATURES):
        return ".xlsx"
    text = head.decode(encoding or encoding_of(path, STATE_ENCODING), errors="replace")
    return ".vbo" if "[column names]" in text.lower() else ".txt"


def _check_size(path: Path, limit: int) -> None:
    size = path.stat().st_size
    if size == 0:
        raise InputError(f"{path}: the file is empty. Copy or export it again.")
    if size > limit:
        raise InputError(
            f"{path}: {size / 2**20:.0f} MiB is over the limit of {limit / 2**20:.0f} MiB for "
            "this format. Export fewer channels or a shorter time."
        )


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """Turn the errors that each format's library raises for a bad file into an InputError."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except PermissionError as error:
        raise InputError(f"{path}: access is denied. Close any program that holds it.") from error
    except Exception as error:
        raise InputError(
            f"{path}: the file is truncated, damaged or not what its name says "
            f"({str(error)[:150] or type(error).__name__}). Copy or export it again."
        ) from error
