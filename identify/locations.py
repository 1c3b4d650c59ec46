"""Where files go by default, and the version of the code that is running."""

import hashlib
import os
import secrets
from datetime import datetime
from functools import cache
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent
OUTPUTS = Path("outputs")
KEEP_TRACES = "VEHID_KEEP_TRACES"
"""The environment variable that, if `true`, lets traced models be kept in the cache folder."""


def cache_folder() -> Path:
    """The folder of compiled models and downloaded data. All of it can be deleted."""
    return Path(os.environ.get("VEHID_CACHE_DIR") or platformdirs.user_cache_dir("vehid"))


def user_path(text: str | Path) -> Path:
    """A path with ~ expanded to the home folder. pathlib would raise at a name such as ~old."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def dated_folder() -> Path:
    """A name under `outputs/` that no other command has, even one started in the same second."""
    return OUTPUTS / f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{secrets.token_hex(3)}"


def shipped(name: str) -> Path:
    """`conf` or `data`: inside the package in a wheel, beside it in a checkout."""
    return PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name


@cache
def code_digest() -> str:
    """A hash of the source, which tells apart any two versions, committed or not."""
    digest = hashlib.sha256()
    for path in _sources():
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def is_code_unchanged() -> bool:
    """Whether no source file has been touched since this process first asked for the digest."""
    return all(_changed_at(path) == time for path, time in _sources().items())


@cache
def _sources() -> dict[Path, int | None]:
    return {path: _changed_at(path) for path in sorted(PACKAGE.rglob("*.py"))}


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return None
