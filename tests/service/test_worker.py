"""A worker in a process of its own, with a stand-in for the calibration."""

import subprocess
import sys

from identify.service.jobs.records import Attempt, Ending, WorkOrder
from identify.service.settings import ServiceLimits

STUBBORN_JOB = """
import sys, time
from pathlib import Path
from identify.service.jobs import worker
from identify.service.jobs.records import Attempt

def wait():
    while True:
        time.sleep(0.01)

class Finalised:
    def __del__(self):
        attempt.withdraw()
        wait()

def carry_out(order, attempt):
    Finalised()
    try:
        wait()
    finally:
        time.sleep(3 * worker.WATCH_EVERY)
        try:
            raise OSError
        except OSError:
            time.sleep(3 * worker.WATCH_EVERY)
        print("Tidied.")

attempt = Attempt(Path(sys.argv[1]), 1)
worker._carry_out, worker.GRACE = carry_out, 60
worker.work(attempt)
time.sleep(3 * worker.WATCH_EVERY)
"""


def test_a_job_that_swallows_an_interrupt_still_stops_and_may_tidy_up(tmp_path):
    attempt = Attempt(tmp_path, 1)
    attempt.folder.mkdir()
    WorkOrder(kind="fit", source="campaign.yaml", settings={}, limits=ServiceLimits()).write(
        attempt.order
    )
    done = subprocess.run(
        [sys.executable, "-c", STUBBORN_JOB, tmp_path], capture_output=True, text=True
    )
    assert "Exception ignored" in done.stderr
    assert (done.returncode, done.stdout.split()) == (0, ["Tidied.", "Stopped."])
    assert Ending.read(attempt.ending).state == "cancelled"
