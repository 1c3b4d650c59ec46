"""Times vehid beside its first release and its alternatives, and prints a Markdown table.

python -m experiments.speed [ROW ...] [--data FOLDER]
"""

import argparse
import multiprocessing
import platform
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil

from experiments.speed.measure import Line, measure_row, on_cores


class Row(NamedTuple):
    module: str
    cores: int | None = None
    needs_data: bool = False


ROWS = {
    "demo": Row("release"),
    "sedan": Row("release", needs_data=True),
    "gti": Row("release", needs_data=True),
    "step": Row("release", cores=1),
    "simulate": Row("kernels", cores=1),
    "commonroad": Row("kernels", cores=1),
    "jacobian": Row("kernels", cores=1),
    "casadi": Row("kernels", cores=1),
    "real_time": Row("kernels", cores=1),
    "fit": Row("fits", cores=1),
    "cores": Row("fits", needs_data=True),
    "command": Row("fits", needs_data=True),
    "length": Row("fits", cores=1),
    "hour": Row("fits"),
    "step_size": Row("step_size"),
    "solvers": Row("solvers", cores=1),
    "gpu": Row("gpu"),
}
USUAL = [name for name in ROWS if name != "gpu"]


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m experiments.speed", description=__doc__.split("\n")[0]
    )
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"{' '.join(ROWS)}; default: all but gpu"
    )
    parser.add_argument("--data", type=Path, help="the folder of the public campaigns")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"no such row: {', '.join(unknown)}. Choose from: {', '.join(ROWS)}")
    names = options.rows or USUAL
    if not options.data and (wanting := [name for name in names if ROWS[name].needs_data]):
        parser.error(f"these rows need --data FOLDER: {', '.join(wanting)}")

    packages = ", ".join(f"{name} {version(name)}" for name in ("jax", "numpy", "scipy"))
    machine = f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {packages}\n")
    _print(Line("Work", "Today", "Against", "Its time", "Ratio", "Target"))
    _print(Line(*["---"] * len(Line._fields)))
    for name in names:
        # A process of its own, as JAX and BLAS size their thread pools once, when they load.
        with (
            on_cores(cores) if (cores := ROWS[name].cores) else nullcontext(),
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
        ):
            given = [options.data.absolute()] if ROWS[name].needs_data else []
            for line in pool.submit(measure_row, ROWS[name].module, name, *given).result():
                _print(line)


def _print(line: Line) -> None:
    print(f"| {' | '.join(line)} |", flush=True)


if __name__ == "__main__":
    main()
