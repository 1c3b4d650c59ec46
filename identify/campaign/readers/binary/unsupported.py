"""Binary formats that vehid does not read: each is named, with the way to export it."""

import codecs
from pathlib import Path
from typing import NamedTuple

from identify.errors import InputError

MAX_CONTROL_SHARE = 0.05
"""Text has fewer control characters than this. Random bytes have 10 %."""
HEADER_BYTES = 256
_EMPTY_FIELD = bytes(3)  # Most binary headers have one, and not even UTF-16 text does.
_WIDE_TEXT = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_CONTROLS = bytes(set(range(1, 32)) - set(b"\t\n\r\f\x1a\x1b"))


class ForeignFormat(NamedTuple):
    name: str
    remedy: str
    suffixes: tuple[str, ...] = ()
    signatures: tuple[bytes, ...] = ()


_UNPACK = "Unpack it, and name the log inside."
_FROM_PYTHON = "Load it in Python, and save a table with pandas' to_csv or to_parquet."
FOREIGN = (
    ForeignFormat(
        "a Dewesoft file",
        "Export it from DewesoftX as MDF 4, MATLAB or CSV.",
        (".dxd", ".dxz", ".d7d", ".d7z"),
    ),
    ForeignFormat("a Dewetron file", "Export it from OXYGEN as MDF 4 or CSV.", (".dmd",)),
    ForeignFormat(
        "a raw OxTS file",
        "Export it from NAVsolve or NAVconvert as CSV.",
        (".ncom", ".rd", ".xcom"),
    ),
    ForeignFormat(
        "a binary VBOX file", "Export it from VBOX Test Suite as .vbo or CSV.", (".vbb", ".dbn")
    ),
    ForeignFormat(
        "an AiM Race Studio 2 file",
        "Name the .xrk file of that session, or export it from Race Studio as CSV.",
        (".drk", ".gpk", ".rrk"),
        (b"RDX\x02",),
    ),
    ForeignFormat("a Cosworth Pi file", "Export it from Pi Toolbox as text or MATLAB.", (".pds",)),
    ForeignFormat("a Bosch WinDarab file", "Export it from WinDarab as text.", (".bmsbin",)),
    ForeignFormat("a Race Technology file", "Export it from Analysis as CSV.", (".run",)),
    ForeignFormat("an iRacing file", "Convert it to MoTeC .ld or CSV, as Mu does.", (".ibt",)),
    ForeignFormat(
        "a CarSim result",
        "Set the run's output file format to CSV or MATLAB, and run it again.",
        (".vsb", ".erd"),
    ),
    ForeignFormat(
        "an imc file", "Export it from FAMOS as MDF, MATLAB or CSV.", (), (b"|CF,2,", b"|imc3,")
    ),
    ForeignFormat(
        "a DIAdem file", "Save it from DIAdem as TDMS.", (".tdm", ".tdx", ".r32", ".r64")
    ),
    ForeignFormat(
        "an HBM eDAQ file", "Export it from InField as MATLAB or text.", (".sie", ".sif")
    ),
    ForeignFormat(
        "an RPC III file", "Export it as CSV or MATLAB.", (".rsp", ".rpc", ".drv", ".tim")
    ),
    ForeignFormat(
        "a Simulink Data Inspector file", "Export its signals as CSV or MDF 4.", (".mldatx",)
    ),
    ForeignFormat("a MATLAB file", "Rename it to end in .mat.", (), (b"MATLAB 5.0", b"MATLAB 7.3")),
    ForeignFormat("a PX4 log", "Convert it with pyulog's ulog2csv.", (".ulg",), (b"ULog\x01",)),
    ForeignFormat(
        "an HDF5 file", "Export its signals as CSV or Parquet.", (".h5", ".hdf5"), (b"\x89HDF\r\n",)
    ),
    ForeignFormat(
        "an SQLite database",
        "Export its table as CSV. If it is a ROS 2 bag, rename it to end in .db3.",
        (),
        (b"SQLite format 3\0",),
    ),
    ForeignFormat("a NumPy file", _FROM_PYTHON, (".npy", ".npz"), (b"\x93NUMPY",)),
    ForeignFormat("a Python pickle", _FROM_PYTHON, (".pkl", ".pickle")),
    ForeignFormat("an Arrow file", _FROM_PYTHON, (".feather", ".arrow"), (b"ARROW1",)),
    ForeignFormat("a PDF document", "Ask for the logger's own file.", (), (b"%PDF-",)),
    ForeignFormat(
        "a compressed archive",
        _UNPACK,
        (".zip", ".gz", ".7z", ".rar", ".tar", ".bz2", ".xz", ".zst"),
        (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"),
    ),
)
FOREIGN_SUFFIXES = {suffix: known for known in FOREIGN for suffix in known.suffixes}


def refuse_binary(path: Path, head: bytes) -> None:
    """Refuse a file that no binary reader took, unless `head`, its start, may be text."""
    controls = len(head) - len(head.translate(None, _CONTROLS))
    has_fields = _EMPTY_FIELD in head[:HEADER_BYTES]
    is_binary = has_fields or controls > MAX_CONTROL_SHARE * len(head)
    is_binary &= not head.startswith(_WIDE_TEXT)
    known = next((known for known in FOREIGN if head.startswith(known.signatures)), None)
    if known or is_binary:
        # The suffix says more, since several formats are a zip archive or HDF5 inside.
        known = FOREIGN_SUFFIXES.get(path.suffix.casefold(), known)
    if known:
        raise InputError(f"{path}: it is {known.name}, which vehid does not read. {known.remedy}")
    if is_binary:
        raise InputError(
            f"{path}: it is not text, but a binary format that vehid does not read, or else it is "
            "truncated or damaged. Export it as CSV, MDF 4 or MATLAB with its own program."
        )
