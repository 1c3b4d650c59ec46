"""Sees a sweep through on Slurm, even if Slurm loses some of its jobs."""

import getpass
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from submitit import SlurmJob
from submitit.slurm.slurm import SlurmInfoWatcher

from identify.errors import InputError

INTERVAL = 5.0
"""The time between two polls of the queue, in s."""


class Queue(SlurmInfoWatcher):
    """submitit asks this about a job that has left no result yet.

    Its own asks sacct, which knows nothing on a cluster without accounting, and Hydra then gives
    up at the first lost job. Here none is lost until the whole array has left the queue.
    """

    def __init__(self) -> None:
        super().__init__()
        self._ids: set[str] = set()

    @property
    def submitted(self) -> int:
        """The number of jobs. An array is registered as ID, and its jobs as ID_NUMBER."""
        return sum("_" in job_id for job_id in self._ids) or len(self._ids)

    def register_job(self, job_id: str) -> None:
        self._ids.add(job_id)

    def is_done(self, job_id: str, mode: str = "standard") -> bool:
        time.sleep(INTERVAL)
        command = ["squeue", "--noheader", "--format=%F", f"--user={getpass.getuser()}"]
        queue = subprocess.run(command, capture_output=True, text=True)
        # While the controller does not answer, its jobs go on.
        return not queue.returncode and job_id.partition("_")[0] not in queue.stdout.split()

    def get_state(self, job_id: str, mode: str = "standard") -> str:
        return "UNKNOWN"


@contextmanager
def outliving_lost_jobs() -> Iterator[Queue]:
    """The block ends quietly when a job is lost. The caller misses that job's note."""
    queue = Queue()
    usual, SlurmJob.watcher = SlurmJob.watcher, queue
    try:
        yield queue
    except RuntimeError as error:
        if not queue.submitted:
            cause = str(error).strip().partition("\n")[0]
            raise InputError(
                f"The launcher could not start the jobs ({cause}). Check hydra/launcher= and "
                "its options."
            ) from error
    finally:
        SlurmJob.watcher = usual
