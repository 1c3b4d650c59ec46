"""Data files that name other files, which their libraries would open without asking `locate`.

The worker looks for them, under its limits, since that means parsing the upload. A bag's
parts, a `.msg` file, an `.erg.info` and a DBC beside a log need no check here: their readers find
them through `locate`.
"""

import mmap
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from identify.campaign.readers.extras import require
from identify.campaign.sources import permitted_path
from identify.errors import InputError

OPENCRG_INCLUDE = re.compile(rb"\$ROAD_CRG_FILE", re.IGNORECASE)
MDF_SIGNATURES = (b"MDF     4", b"UnFinMF 4")


def refuse_references(folder: Path) -> None:
    """Refuses a file that names another outside `folder`. Call it while confined to `folder`."""
    for path in filter(Path.is_file, folder.rglob("*")):
        try:
            leads_out = _includes_road(path) or _links_out_of_hdf5(path) or _attaches_outside(path)
        except Exception as error:  # Each library has errors of its own.
            raise InputError(f"{path}: the file is truncated or damaged. Copy it again.") from error
        if leads_out:
            raise InputError(
                f"{path}: it takes data from another file, which an upload may not. "
                "Save it again with all its data inside."
            )


def _includes_road(path: Path) -> bool:
    if not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return OPENCRG_INCLUDE.search(content) is not None


def _links_out_of_hdf5(path: Path) -> bool:
    """Whether an HDF5 file, such as one of MATLAB 7.3, links to another file."""
    if path.suffix.casefold() != ".mat" or not find_spec("h5py"):
        return False
    import h5py

    def leads_out(name: str, link: Any) -> bool | None:
        if not isinstance(link, h5py.HardLink):
            return True
        item = file[name]
        return (
            True if isinstance(item, h5py.Dataset) and (item.external or item.is_virtual) else None
        )

    if not h5py.is_hdf5(path):
        return False
    with h5py.File(path, "r") as file:
        return bool(file.visititems_links(leads_out))


def _attaches_outside(path: Path) -> bool:
    """Whether an MDF 4 file names a CAN database outside the folder."""
    with path.open("rb") as file:
        if not file.read(16).startswith(MDF_SIGNATURES) or not find_spec("asammdf"):
            return False
    asammdf = require("asammdf", path)

    with asammdf.MDF(path, process_bus_logging=False) as mdf:
        used = {channel.attachment for group in mdf.groups for channel in group.channels}
        attached = [block for index, block in enumerate(mdf.attachments) if index in used]
    try:
        for block in attached:
            if not block.flags & asammdf.blocks.v4_constants.FLAG_AT_EMBEDDED:
                permitted_path(block.file_name, path.parent)
    except InputError:
        return True
    return False
