"""`vehid COMMAND key=value ...`"""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from importlib.metadata import version

from identify.engine.cores import usable_cores
from identify.errors import GateError, InputError, SweepError, suggestion, writing_to
from identify.locations import KEEP_TRACES, code_digest, shipped
from identify.tracking.process import store_process

COMMANDS = sorted({path.stem for path in shipped("conf").glob("*.yaml")} - {"common"})
"""The commands. Each has a module here, and a file of the same name in `conf/`."""
TRACKED = ("fit", "validate", "tune")
"""The commands that always write to MLflow."""
HELP = {"-h", "--help"}
BAD_PATHS = (
    errno.EACCES,
    errno.ENAMETOOLONG,
    errno.ENOTDIR,
    errno.EISDIR,
    errno.ELOOP,
    errno.EEXIST,
)
OBJECTS_PER_COLLECTION = 100_000
"""New objects between two garbage collections. Python's default is 700."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. Without `arguments`, it owns the process."""
    if arguments is not None:
        return _run(list(arguments))
    with _own_process(sys.argv[1:]):
        return _run(sys.argv[1:])


def _run(arguments: list[str]) -> int:
    # A scheduler's or a service manager's stop should be recorded like Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The engines use every core; BLAS threads spinning beside them only slow the small solves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows takes few characters, and a run's name must not end a finished fit.
        sys.stdout.reconfigure(errors="replace")
    try:
        with writing_to("A temporary file, the cache or the output", "use another disk"):
            _dispatch(arguments)
    except (InputError, GateError, SweepError) as error:
        return _stop(str(error), error.exit_status)
    except OSError as error:
        if error.errno not in BAD_PATHS or not error.filename:
            raise
        message = f"{error.filename}: {error.strerror}. Check that path."
        return _stop(message, InputError.exit_status)
    except KeyboardInterrupt:
        return _stop("Interrupted.", 1)
    return 0


@contextmanager
def _own_process(arguments: list[str]) -> Iterator[None]:
    """Settings that suit a process which runs one command, and no code of the user's."""
    # Imports and tracing make millions of lasting objects, which each collection would visit.
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    os.environ.setdefault(KEEP_TRACES, "true")
    code_digest()  # Taken before the models are imported, so that a later edit is noticed.
    is_tracked = bool(arguments) and arguments[0] in TRACKED and not HELP & set(arguments)
    with store_process() if is_tracked and usable_cores() > 1 else nullcontext():
        yield


def _dispatch(arguments: list[str]) -> None:
    name, *options = arguments or ["--help"]
    if name in {*HELP, "help"}:
        print(_overview())
    elif name == "--version":
        print(f"vehid {version('vehid')}")
    elif name not in COMMANDS:
        raise InputError(f"There is no command '{name}'. {suggestion(name, COMMANDS)}")
    elif HELP & set(options):
        print(_help(name))
    else:
        from identify.commands.common.launch import launch

        launch(name, options)


def _help(command: str) -> str:
    return str(import_module(f"identify.commands.{command}").HELP).strip()


def _overview() -> str:
    lines = [f"  {name:<10}{_help(name).splitlines()[0]}" for name in COMMANDS]
    return "\n".join(
        [
            "Calibrate a vehicle model on test data, and prove it on runs it never saw.",
            "\nUsage: vehid COMMAND [key=value ...]\n",
            *lines,
            "\nExample:\n  vehid fit campaign=sedan/campaign.yaml",
            "\n'vehid COMMAND --help' lists a command's options.",
        ]
    )


def _stop(message: str, status: int) -> int:
    print(f"vehid: {message}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
