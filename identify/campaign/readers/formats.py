"""Opening a log of any format."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from identify.campaign.limits import MAX_LOG_BYTES, MAX_SAMPLES, MAX_WORKBOOK_BYTES
from identify.campaign.readers.bags import storage
from identify.campaign.readers.bags.topics import open_bag
from identify.campaign.readers.binary import aim, erg, mdf, vector
from identify.campaign.readers.binary.matlab import open_matlab
from identify.campaign.readers.binary.motec import open_motec
from identify.campaign.readers.binary.tdms import open_tdms
from identify.campaign.readers.binary.unsupported import FOREIGN_SUFFIXES, refuse_binary
from identify.campaign.readers.delimited import STATE_ENCODING, open_delimited
from identify.campaign.readers.excel import open_excel
from identify.campaign.readers.partial import omissions
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.readers.text import DETECTED, TableFormat, encoding_of
from identify.campaign.readers.vbox import open_vbox
from identify.campaign.sources import is_bag_folder
from identify.errors import InputError

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MDF = (".mf4", ".mdf", ".mf3")
BAGS = (".bag", ".db3", ".mcap")
AIM = (".xrk", ".xrz")
TEXT = (".csv", ".tsv", ".txt", ".dat", ".tab", ".asc")
MAX_OMISSIONS = 3
"""The most parts of a file whose reasons one message gives."""
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SIGNATURES = {
    mdf.FINALISED: ".mdf",
    mdf.UNFINALISED: ".mdf",
    storage.ROS1_SIGNATURE: ".bag",
    storage.MCAP_SIGNATURE: ".mcap",
    aim.SIGNATURE: ".xrk",
    erg.SIGNATURE: ".erg",
    b"LOGG": ".blf",
    b"TDSm": ".tdms",
    b"PAR1": ".parquet",
}


def _readers(
    sheet: str | None = None, dbc: Sequence[Path] = (), stated: TableFormat = DETECTED
) -> dict[str, Callable[[Path], Recording]]:
    """Each format's reader by its suffix. Any other file is read as delimited text."""
    return {
        ".vbo": partial(open_vbox, encoding=stated.encoding),
        ".mat": open_matlab,
        ".tdms": open_tdms,
        ".parquet": _open_parquet,
        ".blf": partial(vector.open_blf, databases=dbc),
        ".asc": partial(vector.open_asc, databases=dbc),
        ".ld": open_motec,
        ".erg": erg.open_erg,
        **dict.fromkeys(WORKBOOKS, partial(open_excel, sheet=sheet, stated=stated)),
        **dict.fromkeys(MDF, partial(mdf.open_mdf, databases=dbc)),
        **dict.fromkeys(BAGS, open_bag),
        **dict.fromkeys(AIM, aim.open_aim),
    }


def _open_parquet(path: Path) -> Recording:
    # PyArrow takes 30 MB of memory, which other formats do not need.
    from identify.campaign.readers.binary.parquet import open_parquet

    return open_parquet(path)


SUFFIXES = tuple(dict.fromkeys([*_readers(), *TEXT]))


def logs_in(folder: Path, suffixes: Container[str] = SUFFIXES) -> list[Path]:
    """The logs in a folder, without the hidden files that Excel and macOS leave beside them.

    A ROS 2 bag is one log, whether it is in the folder or is the folder.
    """
    if is_bag_folder(folder):
        return [folder]
    return [
        path
        for path in sorted(folder.iterdir())
        if not path.name.startswith(("~$", "."))
        if (path.is_file() and path.suffix.casefold() in suffixes) or is_bag_folder(path)
    ]


def find_logs(folder: Path) -> list[Path]:
    """The logs in a folder, or else in the folders in it, as when each run has its own.

    Files of formats that vehid does not read are included, since opening one names the way out.
    """
    suffixes = {*SUFFIXES, *FOREIGN_SUFFIXES}
    inner = (path for path in sorted(folder.iterdir()) if path.is_dir() and path.name[0] != ".")
    found = logs_in(folder, suffixes) or [log for path in inner for log in logs_in(path, suffixes)]
    if not found:
        raise InputError(f"{folder}: it holds no log. Logs end in {', '.join(SUFFIXES)}.")
    return found


def open_log(
    path: Path, sheet: str | None = None, dbc: Sequence[Path] = (), stated: TableFormat = DETECTED
) -> Recording:
    """The file's columns. `sheet` picks one of a workbook's, and `dbc` decodes raw CAN."""
    with _reading(path):
        for file in storage.bag_files(path) if path.is_dir() else [path]:
            _check_size(file, MAX_LOG_BYTES)
        if (suffix := _true_suffix(path, stated.encoding)) in WORKBOOKS:
            _check_size(path, MAX_WORKBOOK_BYTES)
        recording = _readers(sheet, dbc, stated).get(
            suffix, partial(open_delimited, stated=stated)
        )(path)
    if not recording.columns:
        reasons = " ".join(omissions(recording)[:MAX_OMISSIONS]) or "Export the log again."
        raise InputError(f"{path}: it holds no channel of numbers that can be read. {reasons}")

    def read(columns: Sequence[Column]) -> list[Samples]:
        with _reading(path):
            found = recording.read(columns)
        if any(len(samples.values) > MAX_SAMPLES for samples in found):
            raise InputError(f"{path}: over the limit of {MAX_SAMPLES} samples. Split it.")
        return found

    return replace(recording, read=read)


def _true_suffix(path: Path, encoding: str | None) -> str:
    """The suffix that suits the file's content, where `.asc` is a CAN trace and `.txt` a table.

    INCA calls its MDF .dat, loggers call their text .xls, and Notepad adds .txt to a .vbo.
    """
    if path.is_dir() or path.name.casefold().endswith((".db3.zstd", ".mcap.zstd")):
        return ".bag"
    suffix = path.suffix.casefold()
    with path.open("rb") as file:
        head = file.read(2**16)
    for signature, own in _SIGNATURES.items():
        if head.startswith(signature) and b"\0" in head:
            return own
    if suffix in SUFFIXES and suffix not in (*TEXT, ".xls"):
        return suffix
    if suffix in (*TEXT, ".xls") and head.startswith(_WORKBOOK_SIGNATURES):
        return ".xlsx"
    if encoding is None:
        refuse_binary(path, head)
    text = head.decode(encoding or encoding_of(path, STATE_ENCODING), errors="replace")
    if vector.ASC_HEADER.search(text):
        return ".asc"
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
