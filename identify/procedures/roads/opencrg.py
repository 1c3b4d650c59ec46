"""Measured road surfaces in OpenCRG files, read with ASAM's own library."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import scipy
from scipy.ndimage import gaussian_filter1d

from identify.campaign.sources import locate
from identify.errors import InputError
from identify.procedures.roads.unevenness import Unevenness

SPACING = 0.02  # m
TREAD = np.linspace(-0.08, 0.08, 5)
"""The lateral positions across a tyre over which the height is averaged, in m."""
LONG_WAVES = 15.0
"""The smoothing length in m. Longer waves are the road's grade, and not its unevenness."""
MIN_WAVES = 3
"""A surface that is shorter than this many `LONG_WAVES` only has its linear trend removed."""
MAX_HEIGHT = 1.0  # m
RECORD = 80
"""The bytes in one data record of a binary file."""
PLAUSIBLE = (1e-20, 1e5)
"""The magnitudes that a nonzero height, heading or slope can have."""
MAX_LOST_BYTES = 300
_BINARY = re.compile(rb"^#:K([RD])BI.*?^\$\$\$\$[^\n]*\n", re.DOTALL | re.MULTILINE)


def read_crg(path: str | Path, track: float, length: float) -> Unevenness:
    """Two wheel tracks along the middle of the surface, mirrored until `length` m are filled."""
    try:
        import pycrg
    except ImportError as error:
        raise InputError(
            f"{path}: reading OpenCRG needs pycrg, which is not installed. Install vehid with its "
            "extra 'roads': pip install \".[roads]\" in its folder."
        ) from error
    source = locate(str(path), Path())
    with TemporaryDirectory() as folder:
        try:
            with pycrg.RoadSurface.open(_repaired(source, Path(folder))) as surface:
                height = _wheel_tracks(surface, track, length)
        except pycrg.OpenCRGError as error:
            raise InputError(f"{path}: this cannot be read as an OpenCRG file: {error}") from error
    if not np.isfinite(height).all():
        raise InputError(
            f"{path}: the surface has holes under a track of {track:.2f} m. Fill them."
        )
    height = scipy.signal.detrend(height)
    coarse = np.arange(0, height.shape[1], round(1 / SPACING))
    slope = gaussian_filter1d(height[:, coarse], LONG_WAVES, mode="nearest")
    if len(coarse) > MIN_WAVES * LONG_WAVES:
        height -= [np.interp(np.arange(height.shape[1]), coarse, side) for side in slope]
    if (tallest := np.abs(height).max()) > MAX_HEIGHT:
        raise InputError(f"{path}: it has bumps of {tallest:.3g} m. Its heights must be in m.")
    missing = max(int(length / SPACING) + 2 - height.shape[1], 0)
    height = np.pad(height, ((0, 0), (0, missing)), mode="reflect")
    return Unevenness(SPACING * np.arange(height.shape[1]), height)


def _wheel_tracks(surface: Any, track: float, length: float) -> np.ndarray:
    (start, end), across = surface.u_range(), surface.v_range()
    along = np.arange(start, min(end, start + length + 1), SPACING)
    treads = np.mean(across) + np.array([[track / 2], [-track / 2]]) + TREAD
    return np.asarray(surface.uv_to_z_many(along, treads[..., None]).mean(axis=1))


def _repaired(path: Path, folder: Path) -> Path:
    """The file, or a copy in which lost CR bytes are restored.

    Git turns CR LF into LF in a binary file that it takes for text, as in ASAM's own samples. The
    library then reads every later number one byte out of step, and reports no error.
    """
    content = path.read_bytes()
    header = _BINARY.search(content)
    if not header or not (len(content) - header.end()) % RECORD:
        return path
    data, kind = content[header.end() :], np.dtype(">f4" if header[1] == b"R" else ">f8")
    for _ in range(MAX_LOST_BYTES):
        if (valid := _valid_bytes(data, kind)) > len(data) - RECORD:
            repaired = folder / "repaired.crg"
            repaired.write_bytes(content[: header.end()] + data)
            return repaired
        near = range(valid + kind.itemsize - 1, max(valid - 4 * RECORD, 0), -1)
        guesses = (data[:i] + b"\r" + data[i:] for i in near if data[i] == ord("\n"))
        data = max(guesses, key=lambda guess: _valid_bytes(guess, kind), default=data)
        if _valid_bytes(data, kind) <= valid:
            break
    raise InputError(f"{path}: its binary data are damaged. Get a new copy of the file.")


def _valid_bytes(data: bytes, kind: np.dtype) -> int:
    """The number of bytes before the first implausible value."""
    with np.errstate(invalid="ignore"):
        size = np.abs(np.frombuffer(data, kind, len(data) // kind.itemsize))
        implausible = (size > PLAUSIBLE[1]) | ((size > 0) & (size < PLAUSIBLE[0]))
    return int(np.argmax(np.append(implausible, True))) * kind.itemsize
