"""Public campaigns and drive cycles: named in a manifest, fetched once, and checked by digest."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

import numpy as np
from filelock import FileLock
from pydantic import BaseModel, TypeAdapter
from ruamel.yaml import YAML

from identify.campaign.units import convert
from identify.errors import InputError, suggestion
from identify.locations import cache_folder, shipped
from identify.procedures.simulate.cycles import BUILT_IN


class CycleColumns(BaseModel):
    time: str
    speed: str
    unit: str
    repeated: int = 0
    """How many of the cycle's first seconds are driven again at its end."""


class Dataset(BaseModel):
    credit: str
    url: str
    campaign: str | None = None
    cycle: CycleColumns | None = None
    files: dict[str, str]
    """The SHA-256 of each."""


def fetch_dataset(name: str, mirror: Path | None = None, manifest: Path | None = None) -> Path:
    """The data set's campaign file, with its logs beside it.

    With `mirror`, files come from that folder or one below it, and the network is not used.
    """
    manifest = manifest or shipped("data") / "manifest.yaml"
    datasets = {key: entry for key, entry in _entries(manifest).items() if entry.campaign}
    if name not in datasets:
        raise InputError(f"dataset={name} is not known. {suggestion(name, datasets)}")
    campaign = str(datasets[name].campaign)
    with _fetched(name, datasets[name], mirror) as folder:
        return _kept(folder / campaign, (manifest.parent / campaign).read_bytes())


def find_cycle(written: str, mirror: Path | None = None, manifest: Path | None = None) -> str:
    """A public cycle's name as the path of a plain log. The built-in one and a file stay."""
    name = re.sub(r"[-_ ]", "", written.casefold())
    if name == BUILT_IN or Path(written).suffix or Path(written).is_file():
        return written
    entries = _entries(manifest or shipped("data") / "manifest.yaml")
    cycles = {key: entry.cycle for key, entry in entries.items() if entry.cycle}
    key = next((key for key in cycles if key.replace("_", "") == name), None)
    if key is None:
        advice = suggestion(written, [BUILT_IN, *cycles])
        raise InputError(f"test.cycle={written} is no public cycle and no file. {advice}")
    with _fetched(key, entries[key], mirror) as folder:
        (file,) = entries[key].files
        return str(_kept(folder / "cycle.csv", _plain_cycle(folder / file, cycles[key])))


def _entries(manifest: Path) -> dict[str, Dataset]:
    return TypeAdapter(dict[str, Dataset]).validate_python(YAML(typ="safe").load(manifest))


@contextmanager
def _fetched(name: str, dataset: Dataset, mirror: Path | None) -> Iterator[Path]:
    """The folder of its files, locked against other processes."""
    folder = cache_folder() / "data" / name
    folder.mkdir(parents=True, exist_ok=True)
    downloader = _copy_from(mirror, name) if mirror else None
    with FileLock(folder / "lock"):
        for file, sha256 in dataset.files.items():
            _retrieve(dataset.url + file, sha256, folder / file, downloader)
        yield folder


def _kept(path: Path, content: bytes) -> Path:
    """A file with `content`: `path`, or a numbered one beside it if that holds anything else,
    such as the user's edits. None is written twice, since another process may be reading it."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    found = next(p for p in chain([path], numbered) if not p.exists() or p.read_bytes() == content)
    if not found.exists():
        draft = path.with_suffix(".unfinished")
        draft.write_bytes(content)
        draft.replace(found)
    return found


def _plain_cycle(path: Path, columns: CycleColumns) -> bytes:
    import pandas as pd

    table = pd.read_csv(path)
    time, speed = (table[name].to_numpy(float) for name in (columns.time, columns.speed))
    again = (time > 0) & (time <= columns.repeated)
    plain = {
        "time": np.append(time, time[-1] + time[again]),
        "speed": convert(np.append(speed, speed[again]), columns.unit, "m/s"),
    }
    return str(pd.DataFrame(plain).to_csv(index=False, lineterminator="\n")).encode()


def _retrieve(url: str, sha256: str, path: Path, downloader: Callable[..., None] | None) -> None:
    # Most commands download nothing, and these are slow to import.
    import pooch
    import requests

    pooch.get_logger().setLevel("WARNING")
    try:
        pooch.retrieve(url, f"sha256:{sha256}", path.name, path.parent, downloader=downloader)
    except requests.RequestException as error:
        raise InputError(
            f"{url} could not be downloaded ({type(error).__name__}). "
            "Put a copy in a folder and give mirror=FOLDER."
        ) from error
    except ValueError as error:
        raise InputError(
            f"{path.name} is not the published file: its SHA-256 is not {sha256}. "
            "Give mirror=FOLDER with an unchanged copy."
        ) from error


def _copy_from(mirror: Path, name: str) -> Callable[..., None]:
    def copy(url: str, destination: str, _: object) -> None:
        file = url.rpartition("/")[2]
        places = (f"{name}/", "", "*/", "*/*/")
        source = next((path for place in places for path in mirror.glob(place + file)), None)
        if source is None:
            raise InputError(f"The mirror lacks {mirror / file}. Copy it there from {url}.")
        shutil.copyfile(source, destination)

    return copy
