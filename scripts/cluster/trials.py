"""What is tried on the cluster, on a small synthetic campaign."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import optuna
import psutil

from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store
from scripts.cluster.daemons import PORT, output, wait_until
from tests.campaigns import CAMPAIGN, TRUTH, write_campaign
from tests.services import files_in, serving

TRIALS = 200
JOB = "identify.commands.sweep.job"


def url(database: str, password: str | None = None) -> str:
    user = f"vehid:{password}" if password else "vehid"
    return f"postgresql+psycopg2://{user}@127.0.0.1:{PORT}/{database}"


@dataclass(frozen=True)
class Trials:
    folder: Path
    password: str

    def prepare(self) -> None:
        write_campaign(self.folder)
        for name in ("second", "fourth"):
            (self.folder / f"{name}.yaml").write_text(CAMPAIGN.replace("small", name))
        (self.folder / "broken.yaml").write_text(CAMPAIGN.replace("chirp.csv", "lost.csv"))
        # Each of the two ways to give a password: in the URL for MLflow, apart for Optuna.
        os.environ["MLFLOW_TRACKING_URI"] = url("mlflow", self.password)
        os.environ["PGPASSWORD"] = self.password

    def slurm_sweep(self) -> str:
        before = self._slurm_jobs()
        result = self._sweep_with_failures("slurm")
        assert self._slurm_jobs() - before == 4
        return result

    def lost_job(self) -> str:
        """The first job is cancelled in the queue, so it is lost before the others have run."""
        output("scontrol", "update", "PartitionName=main", "State=DOWN")
        sweep = self._sweep("lost", "slurm", "campaign=campaign.yaml,second.yaml,fourth.yaml")
        wait_until(lambda: output("squeue", "-h"), "the jobs to be queued")
        output("scancel", f"{output('squeue', '-h', '-o', '%F')}_0")
        output("scontrol", "update", "PartitionName=main", "State=UP")
        status, log = sweep.wait(900), self._log("lost")
        assert status == 1, log
        assert "Job 0: Slurm lost it" in log, log
        assert log.count("in cross-validation") == 2, log
        self._assert_tracked("lost/1", "lost/2")
        refused = self._sweep("refused", "slurm", "seed=1,2", "hydra.launcher.partition=none")
        assert refused.wait(900) == 2, self._log("refused")
        return "of 3 jobs, one was cancelled, and two are ranked; a wrong partition is bad input"

    def joblib_sweep(self) -> str:
        return self._sweep_with_failures("joblib", "hydra.launcher.n_jobs=2")

    def study(self) -> str:
        options = ["campaign=campaign.yaml", "seed=1,2", "cross_validate=false", "optimizer=bayes"]
        options += [f"optimizer.storage={url('optuna')}", "optimizer.study=shared"]
        status = self._sweep("study", "slurm", *options, f"optimizer.trials={TRIALS}").wait(900)
        assert status == 0, self._log("study")
        storage = optuna.storages.RDBStorage(url("optuna"))
        trials = optuna.load_study(study_name="shared", storage=storage).trials
        storage.engine.dispose()
        assert TRIALS <= len(trials) <= TRIALS + 2, len(trials)
        assert all(trial.state.is_finished() for trial in trials)
        # One worker's trials would follow one another.
        overlaps = sum(b.datetime_start < a.datetime_complete for a, b in pairwise(trials))
        assert overlaps
        self._assert_tracked("study/0", "study/1", tolerance=0.5)
        return f"2 workers shared {len(trials)} trials; {overlaps} overlapped the one before"

    def service(self) -> str:
        files, uri = files_in(self.folder), os.environ["MLFLOW_TRACKING_URI"]
        options = (
            "executor=slurm",
            "slurm.partition=main",
            "slurm.cpus=4",
            f"studies={url('optuna')}",
        )
        with serving(self.folder, *options, MLFLOW_TRACKING_URI=uri) as service:
            job = service.running(service.submit(files))
            waiting = service.submit(files)
            wait_until(lambda: waiting["id"] in output("squeue", "-o", "%j"), "the second job")
            service.request("POST", f"/api/jobs/{waiting['id']}/cancel")
            wait_until(lambda: waiting["id"] not in output("squeue", "-o", "%j"), "it to go")
            assert self.password not in output("ps", "-e", "-ww", "-o", "args")
            service.kill()
            service.start(*options)
            job = service.follow(job)
            assert (job["state"], job["attempt"]) == ("done", 1), job
            self._assert_tracked(f"vehid-jobs/{job['id']}/attempt-1/result")
            assert self.password not in json.dumps(service.jobs())
        return "a job on Slurm outlived the service; one in Slurm's queue was cancelled"

    def secrecy(self) -> str:
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        leaks = [path for path in files if self.password.encode() in path.read_bytes()]
        assert not leaks, leaks
        dump = output("pg_dump", "-h", "127.0.0.1", "-p", str(PORT), "-U", "vehid", "mlflow")
        assert "tracking.uri" in dump
        assert self.password not in dump
        return f"the password is in none of {len(files)} files, nor in MLflow's database"

    def _sweep_with_failures(self, launcher: str, *options: str) -> str:
        campaigns = "campaign=campaign.yaml,second.yaml,broken.yaml,fourth.yaml"
        sweep = self._sweep(launcher, launcher, campaigns, "optimizer=gradient", *options)
        wait_until(self._kill_a_job, "one of the first two jobs")
        status, log = sweep.wait(900), self._log(launcher)
        assert status == 1, log
        killed = re.search(r"Job ([01]) .*its process was killed", log)
        assert killed, log
        assert re.search(r"Job 2 .*lost.csv does not exist", log), log
        assert log.count("in cross-validation") == 2, log
        self._assert_tracked(f"{launcher}/{1 - int(killed[1])}", f"{launcher}/3")
        return "of 4 jobs, one was killed, one had bad input, and two are ranked and tracked"

    def _sweep(self, out: str, launcher: str, *options: str) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "identify.commands.main", "fit", "-m", "model=linear"]
        command += [f"hydra/launcher={launcher}", f"out={out}", *options]
        with (self.folder / f"{out}.log").open("wb") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)

    def _kill_a_job(self) -> bool:
        """Slurm's jobs are not children of this process, but only its own work in its folder."""
        for process in psutil.process_iter(["cwd", "cmdline"]):
            if process.info["cwd"] == str(self.folder) and JOB in (process.info["cmdline"] or ()):
                process.kill()
                return True
        return False

    def _log(self, out: str) -> str:
        return (self.folder / f"{out}.log").read_text()

    def _assert_tracked(self, *results: str, tolerance: float = 0.05) -> None:
        client = Store(TrackingSettings()).client
        for result in results:
            summary = json.loads((self.folder / result / "summary.json").read_bytes())
            run = client.get_run(summary["mlflow_run_id"])
            assert run.info.status == "FINISHED"
            for name, truth in TRUTH.items():
                assert abs(run.data.metrics[f"parameters/{name}"] / truth - 1) < tolerance, name

    def _slurm_jobs(self) -> int:
        return len(output("squeue", "-h", "--array", "--states=all").splitlines())
