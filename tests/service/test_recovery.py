"""Kills, cancellation and limits. Only processes that a test started are ever signalled."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest

from identify.service.jobs.executors import Windows
from identify.service.jobs.records import Attempt, Ending, WorkOrder
from identify.service.settings import ServiceLimits
from tests.services import eventually, has_gone, serving


def renamed(campaign, name, mass=1500):
    text = campaign["campaign.yaml"].replace(b"name: small", f"name: {name}".encode())
    return campaign | {"campaign.yaml": text.replace(b"1500 kg", b"%d kg" % mass)}


def kill(processes):
    assert processes
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@contextmanager
def held_still(workers):
    """So that they are mid-job however long the block takes."""
    assert workers
    for worker in workers:
        worker.suspend()
    yield workers
    for worker in workers:
        worker.resume()


@pytest.mark.slow
def test_nothing_is_lost_when_the_service_and_then_a_worker_are_killed(tmp_path, store, campaign):
    options = f"tracking.uri={store}", "limits.at_once=1"
    with serving(tmp_path, *options) as service:
        first, second = (service.submit(renamed(campaign, name)) for name in ("first", "second"))
        service.running(first)
        with held_still(service.workers_of(first)):
            service.kill()
            service.start(*options)
            assert [job["state"] for job in service.jobs()] == ["queued", "running"]
        first = service.follow(first)
        assert (first["state"], first["attempt"]) == ("done", 1)

        service.running(second)
        kill([max(service.workers_of(second), key=lambda worker: len(worker.parents()))])
        second = service.follow(second)
        assert (second["state"], second["attempt"]) == ("done", 2)
        for job in (first, second):
            assert f'campaign: "{job["name"]}"' in service.file(job, "parameters.yaml").text


@pytest.mark.slow
def test_a_job_that_is_cut_off_each_time_fails(tmp_path, store, campaign):
    options = f"tracking.uri={store}", "limits.attempts=2"
    with serving(tmp_path, *options) as service:
        job = service.running(service.submit(campaign))
        service.stop()  # With its workers, as when the power fails.
        service.start(*options, "limits.memory_gb=0.1")
        service.running(job, attempt=2)
        kill(service.workers_of(job))
        job = service.follow(job)
        assert job["state"] == "failed"
        assert "lost in each of 2 attempts" in job["message"]

        greedy = service.follow(service.submit(campaign))
        assert (greedy["state"], greedy["attempt"]) == ("failed", 1)
        assert "limit of 0.1 GB of memory" in greedy["message"]
        eventually(lambda: all(map(has_gone, service.workers_of(greedy))))


def test_cancelling_and_the_limit_on_waiting_jobs(tmp_path, store, campaign):
    options = f"tracking.uri={store}", "limits.at_once=1", "limits.waiting=2"
    with serving(tmp_path, *options) as service:
        running = service.running(service.submit(campaign))
        with held_still(service.workers_of(running)) as workers:
            queued = service.submit(campaign)
            assert service.upload(campaign).status_code == 429
            assert service.request("DELETE", f"/api/jobs/{running['id']}").status_code == 409
            for job in (queued, running):
                answer = service.request("POST", f"/api/jobs/{job['id']}/cancel").json()
                assert answer["state"] == "cancelled"
        eventually(lambda: all(map(has_gone, workers)))
        assert [(job["state"], job["attempt"]) for job in service.jobs()] == [
            ("cancelled", 0),
            ("cancelled", 1),
        ]
        assert not list(service.jobs_folder.rglob("summary.json"))

        service.process.terminate()
        service.process.wait()
        service.start(*options, "limits.minutes=0.005")
        assert {job["state"] for job in service.jobs()} == {"cancelled"}
        slow = service.follow(service.submit(campaign))
        assert (slow["state"], slow["attempt"]) == ("failed", 1)
        assert "limit of 0.005 minutes" in slow["message"]


def test_a_worker_can_be_started_without_submitit(tmp_path):
    attempt, executor, limits = Attempt(tmp_path, 1), Windows(), ServiceLimits()
    attempt.folder.mkdir()
    WorkOrder(kind="fit", source="campaign.yaml", settings={}, limits=limits).write(attempt.order)
    ticket = executor.start(attempt, limits)
    eventually(lambda: executor.is_alive(attempt, ticket))
    assert not executor.is_alive(Attempt(tmp_path / "another", 1), ticket)
    eventually(lambda: not executor.is_alive(attempt, ticket))
    assert Ending.read(attempt.ending).message.startswith("campaign.yaml")


@pytest.mark.slow
def test_twenty_jobs_at_once_each_get_their_own_result(tmp_path, campaign):
    masses = range(1400, 1600, 10)
    with serving(tmp_path, "limits.at_once=3") as service, ThreadPoolExecutor(20) as clients:
        uploads = (renamed(campaign, "twin", mass) for mass in masses)
        jobs = list(clients.map(service.submit, uploads))
        at_once = set()

        def count_running(job):
            at_once.add(sum(other["state"] == "running" for other in service.jobs()))
            return job["ended"]

        ordered = sorted(jobs, key=lambda job: job["submitted"])
        ended = {job["id"]: service.follow(job, count_running) for job in ordered}
        assert max(at_once) == 3
        ratios = []
        for job, mass in zip((ended[job["id"]] for job in jobs), masses, strict=True):
            assert (job["state"], job["attempt"]) == ("done", 1)
            summary = service.file(job, "summary.json").json()
            assert summary["mlflow_run_id"] == job["mlflow_run_id"]
            assert summary["parameters"]["mass"]["value"] == mass
            ratios.append(summary["parameters"]["yaw_inertia"]["value"] / mass)
        # The same motion from a heavier car takes an inertia that is larger in proportion.
        assert ratios == pytest.approx([ratios[0]] * 20, rel=0.01)
