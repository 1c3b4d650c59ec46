"""One job of a `-m` sweep. However it ends, it leaves a note and the sweep goes on."""

import json
import subprocess
import sys
import traceback
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from identify.commands.common.options import Options
from identify.errors import GateError, InputError, writing_to


def run_command(command: str, options: Options) -> None:
    """Checks that the result can be written, and then runs the command."""
    if out := options.path("out"):
        from identify.storage.results.folder import require_room

        require_room(out, command)
    import_module(f"identify.commands.{command}").run(options)


@dataclass(frozen=True)
class SweepJob:
    command: str
    number: int
    options: list[str]
    values: dict[str, Any]
    notes: str
    """The folder in which the job records its ending, as NUMBER.json."""
    status: int = 0
    failure: str = ""

    @property
    def title(self) -> str:
        return f"Job {self.number} ({' '.join(self.options)})"

    @property
    def has_result(self) -> bool:
        return self.status in (0, GateError.exit_status)

    def run(self) -> None:
        print(f"\n{self.title}", flush=True)
        try:
            with writing_to("A temporary file or the cache", "use another disk"):
                run_command(self.command, Options(self.values))
        except (GateError, InputError) as error:
            self._end(error.exit_status, str(error))
        except Exception as error:
            traceback.print_exc(file=sys.stderr)
            self._end(1, f"{type(error).__name__}: {error}")
        else:
            self._end(0, "")

    def run_apart(self) -> None:
        """Runs the job in a child process. A launcher whose own process dies ends the sweep."""
        command = [sys.executable, "-m", __name__]
        try:
            ended = subprocess.run(command, input=json.dumps(asdict(self)).encode())
        except RuntimeError:  # How submitit tells a job that its time is up.
            self._end(1, "it ran out of time. Raise hydra.launcher.timeout_min.")
        else:
            if ended.returncode:
                cause = f"its process was killed (status {ended.returncode})"
                self._end(1, f"{cause}, perhaps for want of memory.")

    def _end(self, status: int, failure: str) -> None:
        note = Path(self.notes, f"{self.number:06}.json")
        # Renamed into place, so that a kill never leaves half a note.
        draft = note.with_suffix(".draft")
        draft.write_text(json.dumps(asdict(replace(self, status=status, failure=failure))))
        draft.replace(note)


if __name__ == "__main__":
    SweepJob(**json.load(sys.stdin.buffer)).run()
