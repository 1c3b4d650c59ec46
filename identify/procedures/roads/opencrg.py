"""Measured road surfaces in OpenCRG files, read with ASAM's own library."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import detrend

from identify.campaign.sources import locate
from identify.errors import InputError
from identify.procedures.roads.unevenness import Unevenness

SPACING = 0.02
TREAD = np.linspace(-0.08, 0.08, 5)
"""Across a tyre, in m."""
LONG_WAVES = 15.0
"""In m: what is left after smoothing over this is the road's slope, not its unevenness."""
TALLEST = 1.0
RECORD = 80
"""The data of a binary file come in records of so many bytes."""
_BINARY = re.compile(rb"^#:K([RD])BI.*?^\$\$\$\$[^\n]*\n", re.DOTALL | re.MULTILINE)
_MAX_LOST = 300


def read_crg(path: str | Path, track: float, length: float) -> Unevenness:
    """Two wheel tracks about the middle of the surface, driven to and fro for `length` metres."""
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
            with pycrg.RoadSurface.open(_undamaged(source, Path(folder))) as surface:
                height = _wheel_tracks(surface, track, length)
        except pycrg.OpenCRGError as error:
            raise InputError(
                f"{path}: this is no OpenCRG file that can be read: {error}"
            ) from error
    if not np.isfinite(height).all():
        raise InputError(
            f"{path}: the surface has holes under a track of {track:.2f} m. Fill them."
        )
    height = detrend(height)
    coarse = np.arange(0, height.shape[1], round(1 / SPACING))
    slope = gaussian_filter1d(height[:, coarse], LONG_WAVES, mode="nearest")
    if len(coarse) > 3 * LONG_WAVES:
        height -= [np.interp(np.arange(height.shape[1]), coarse, side) for side in slope]
    if (tallest := np.abs(height).max()) > TALLEST:
        raise InputError(f"{path}: it has bumps of {tallest:.3g} m. Its heights must be in m.")
    missing = max(int(length / SPACING) + 2 - height.shape[1], 0)
    height = np.pad(height, ((0, 0), (0, missing)), mode="reflect")
    return Unevenness(SPACING * np.arange(height.shape[1]), height)


def _wheel_tracks(surface: Any, track: float, length: float) -> np.ndarray:
    (start, end), across = surface.u_range(), surface.v_range()
    along = np.arange(start, min(end, start + length + 1), SPACING)
    treads = np.mean(across) + np.array([[track / 2], [-track / 2]]) + TREAD
    return np.asarray(surface.uv_to_z_many(along, treads[..., None]).mean(axis=1))


def _undamaged(path: Path, folder: Path) -> Path:
    """Git turns CR LF into LF in a binary file that it takes for text, as it has in ASAM's own
    samples. The library then reads every later number a byte out of step, without complaint."""
    content = path.read_bytes()
    header = _BINARY.search(content)
    if not header or not (len(content) - header.end()) % RECORD:
        return path
    data, kind = content[header.end() :], np.dtype(">f4" if header[1] == b"R" else ">f8")
    for _ in range(_MAX_LOST):
        if (sound := _sound_bytes(data, kind)) > len(data) - RECORD:
            mended = folder / "mended.crg"
            mended.write_bytes(content[: header.end()] + data)
            return mended
        near = range(sound + kind.itemsize - 1, max(sound - 4 * RECORD, 0), -1)
        guesses = (data[:i] + b"\r" + data[i:] for i in near if data[i] == ord("\n"))
        data = max(guesses, key=lambda guess: _sound_bytes(guess, kind), default=data)
        if _sound_bytes(data, kind) <= sound:
            break
    raise InputError(f"{path}: its binary data are damaged. Get a new copy of the file.")


def _sound_bytes(data: bytes, kind: np.dtype) -> int:
    """Up to the first number that can be no height, heading or slope."""
    with np.errstate(invalid="ignore"):
        size = np.abs(np.frombuffer(data, kind, len(data) // kind.itemsize))
        wild = (size > 1e5) | ((size > 0) & (size < 1e-20))
    return int(np.argmax(np.append(wild, True))) * kind.itemsize
