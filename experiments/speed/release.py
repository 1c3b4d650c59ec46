"""Today's commands and step beside those of release 0.1.0, which comes from the git history.

Both run in this environment. Each command starts in a new folder, with a new tracking store, so it
reuses no fitted stage. "Cold" is an empty cache of builds, and "warm" the cache that it leaves.
"""

import compileall
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from experiments.speed.measure import Line, Usage, race, run_vehid

RELEASE = "dfdba36"
ROOT = Path(__file__).parents[2]
REPEATS = 3
"""Runs of a short command. The fastest counts."""


@dataclass(frozen=True)
class Tree:
    """One version's source, with a folder for its cache and its results."""

    source: Path
    scratch: Path

    @property
    def environment(self) -> dict[str, str]:
        return {"PYTHONPATH": str(self.source), "VEHID_CACHE_DIR": str(self.scratch / "cache")}

    def vehid(self, *arguments: str, repeats: int = 1) -> Usage:
        """`{}` in an argument stands for the tree's own folder."""
        own = [argument.replace("{}", str(self.scratch)) for argument in arguments]
        return min(run_vehid(*own, **self.environment) for _ in range(repeats))

    def step(self, cars: int) -> float:
        command = [sys.executable, "-P", str(Path(__file__).with_name("steps.py")), str(cars)]
        return float(subprocess.check_output(command, env=os.environ | self.environment))


def demo() -> Iterator[Line]:
    with _trees() as trees:
        yield _command(trees, "`vehid fit`, the demo, cold", "2.2×", "fit")
        yield _command(trees, "`vehid fit`, the demo, warm", "2.5×", "fit")


def sedan(data: Path) -> Iterator[Line]:
    campaign = f"campaign={data / 'multibody-sedan' / 'campaign.yaml'}"
    params = "params={}/fit/parameters.yaml"
    commands = {
        "`vehid fit` on `multibody-sedan`": ("fit", campaign),
        "`vehid simulate`, its step steer": ("simulate", params, "test=step_steer"),
        "`vehid validate` on it": ("validate", params, campaign),
        "`vehid inspect` on it": ("inspect", campaign),
    }
    with _trees() as trees:
        for tree in trees:
            tree.vehid("fit", campaign, "out={}/fit")
        for work, arguments in commands.items():
            yield _command(trees, f"{work}, warm", "2.5×", *arguments, repeats=REPEATS)


def gti(data: Path) -> Iterator[Line]:
    campaign = f"campaign={data / 'stanford-gti' / 'campaign.yaml'}"
    with _trees() as trees:
        work = "`vehid fit model=full` on `stanford-gti`, cold"
        yield _command(trees, work, "3×", "fit", campaign, "model=full")


def step() -> Iterator[Line]:
    with _trees() as (today, released):
        for cars, work, target in (
            (1, "One step of the full vehicle", "2×"),
            (256, "The same for each of 256 cars, one core", "4×"),
        ):
            yield race(work, today.step(cars), "0.1.0", released.step(cars), target)


def _command(
    trees: tuple[Tree, Tree], work: str, target: str, *arguments: str, repeats: int = 1
) -> Line:
    ours, theirs = (tree.vehid(*arguments, repeats=repeats) for tree in trees)
    line = race(work, ours.seconds, "0.1.0", theirs.seconds, target)
    return line._replace(native=str(ours), theirs=str(theirs))


@contextmanager
def _trees() -> Iterator[tuple[Tree, Tree]]:
    """Today's tree and the released one, both compiled to bytecode as an installation is."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        folder = Path(name)
        tar.extractall(folder / "source", filter="data")
        trees = Tree(ROOT, folder / "today"), Tree(folder / "source", folder / "released")
        for tree in trees:
            compileall.compile_dir(tree.source / "identify", quiet=1)
        yield trees
