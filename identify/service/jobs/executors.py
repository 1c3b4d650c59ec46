"""Starts a worker through submitit, and finds it again, even after a restart of the service."""

import math
import shutil
import subprocess
import sys
from threading import Thread
from typing import Protocol

import psutil
import submitit

from identify.errors import InputError
from identify.service.jobs import worker
from identify.service.jobs.records import Attempt
from identify.service.settings import ServiceLimits, ServiceSettings, SlurmSettings

SPARE_MINUTES, SPARE_MB = 3, 512
"""The executor's margin over a worker's own limits. It stops only a worker that hangs."""


class Executor(Protocol):
    interval: float
    """The time between two polls of a worker, in s."""
    patience: float
    """How long after a worker has gone its last file may yet appear, in s."""

    def start(self, attempt: Attempt, limits: ServiceLimits) -> str:
        """Returns a ticket for `is_alive`."""

    def is_alive(self, attempt: Attempt, ticket: str) -> bool: ...

    def cancel(self, attempt: Attempt) -> None: ...


def executor_for(settings: ServiceSettings) -> Executor:
    if settings.executor == "slurm":
        return Slurm(settings.slurm)
    return Windows() if sys.platform == "win32" else Local()


class Local:
    interval, patience = 0.3, 1.0

    def start(self, attempt: Attempt, limits: ServiceLimits) -> str:
        executor = submitit.LocalExecutor(attempt.folder, max_num_timeout=0)
        executor.update_parameters(
            timeout_min=limits.minutes + SPARE_MINUTES, stderr_to_stdout=True
        )
        return executor.submit(worker.work, attempt).job_id

    def is_alive(self, attempt: Attempt, ticket: str) -> bool:
        # The folder on its command line tells it from a process that has since got its id.
        try:
            return any(str(attempt.job_folder) in w for w in psutil.Process(int(ticket)).cmdline())
        except psutil.Error:
            return False

    def cancel(self, attempt: Attempt) -> None:
        attempt.withdraw()


class Windows(Local):
    """A local executor for Windows, which lacks the signals that submitit's needs."""

    def start(self, attempt: Attempt, limits: ServiceLimits) -> str:
        command = [sys.executable, "-m", worker.__name__, attempt.job_folder, attempt.number]
        with (attempt.folder / "log.out").open("ab") as log:
            process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
        # Collects its exit status, which the service does not otherwise wait for.
        Thread(target=process.wait, daemon=True).start()
        return str(process.pid)


class Slurm:
    interval, patience = 5.0, 65.0  # NFS remembers for up to a minute that a file was absent.

    def __init__(self, settings: SlurmSettings) -> None:
        if not all(map(shutil.which, ("sbatch", "srun", "squeue", "scancel"))):
            raise InputError(
                "executor=slurm needs Slurm's commands on the PATH. Start the service on a "
                "machine that can submit jobs."
            )
        self.settings = settings

    def start(self, attempt: Attempt, limits: ServiceLimits) -> str:
        executor = submitit.SlurmExecutor(attempt.folder, max_num_timeout=0)
        executor.update_parameters(
            job_name=attempt.name,
            time=math.ceil(limits.minutes) + SPARE_MINUTES,
            mem=f"{math.ceil(limits.memory_gb * 1024) + SPARE_MB}M",
            cpus_per_task=self.settings.cpus,
            partition=self.settings.partition,
            account=self.settings.account,
            qos=self.settings.qos,
            stderr_to_stdout=True,
            use_srun=False,
        )
        return executor.submit(worker.work, attempt).job_id

    def is_alive(self, attempt: Attempt, ticket: str) -> bool:
        # submitit asks sacct, which knows nothing on a cluster without accounting.
        queue = subprocess.run(["squeue", "-h", f"--name={attempt.name}"], capture_output=True)
        # While the controller does not answer, its jobs go on.
        return bool(queue.returncode or queue.stdout.strip())

    def cancel(self, attempt: Attempt) -> None:
        attempt.withdraw()
        subprocess.run(["scancel", f"--name={attempt.name}"], capture_output=True)
