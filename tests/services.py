"""Starts the real service on loopback, and talks to it over HTTP."""

import io
import os
import re
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager, suppress

import psutil
import requests

PATIENCE = 600
COMMAND = [sys.executable, "-m", "identify.commands.main", "serve"]


def environment(**more):
    own = ("VEHID_TOKEN", "MLFLOW_TRACKING_URI")
    return {key: value for key, value in os.environ.items() if key not in own} | more


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def has_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Service:
    def __init__(self, folder, *options, **variables):
        self.folder, self.jobs_folder = folder, folder / "vehid-jobs"
        self.variables = environment(**variables)
        self.http = requests.Session()
        self.http.trust_env = False
        self.process, self._descendants = None, []
        self.start(*options)

    def start(self, *options):
        if self.process:
            self.process.stdout.close()
        self.process = subprocess.Popen(
            [*COMMAND, "port=0", *options],
            cwd=self.folder,
            env=self.variables,
            stdout=subprocess.PIPE,
        )
        self.announced = self.process.stdout.readline().decode()
        link = re.search(r"(http://127\.0\.0\.1:\d+)/(?:\?token=(\S+))?", self.announced)
        self.link, self.url = link[0], link[1]
        self.http.headers["Authorization"] = f"Bearer {link[2] or self.variables['VEHID_TOKEN']}"

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        """The service alone. Its workers go on."""
        self._descendants += self.descendants()
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def workers_of(self, job):
        """Its process, and submitit's controller of it."""
        found = []
        for process in {*self._descendants, *self.descendants()}:
            with suppress(psutil.Error):
                found += [process] * any(job["id"] in word for word in process.cmdline())
        return found

    def stop(self):
        if self.process.poll() is None:
            self.kill()
        self.process.stdout.close()
        self.http.close()
        for process in self._descendants:
            with suppress(psutil.Error):
                process.kill()

    def request(self, method, path, **more):
        return self.http.request(method, self.url + path, timeout=PATIENCE, **more)

    def upload(self, files, headers=None, **options):
        parts = [("files", item) for item in files.items()]
        return self.request("POST", "/api/jobs", files=parts, data=options, headers=headers)

    def submit(self, files, **options):
        response = self.upload(files, **{"model": "linear", "optimizer": "gradient"} | options)
        assert response.status_code == 202, response.text
        return response.json()

    def jobs(self):
        return self.request("GET", "/api/jobs").json()

    def follow(self, job, until=lambda job: job["ended"]):
        def reached():
            now = self.request("GET", f"/api/jobs/{job['id']}").json()
            assert until(now) or not now["ended"], now
            return until(now) and now

        return eventually(reached)

    def running(self, job, attempt=1):
        return self.follow(job, lambda job: (job["state"], job["attempt"]) == ("running", attempt))

    def file(self, job, name):
        return self.request("GET", f"/api/jobs/{job['id']}/files/{name}")


@contextmanager
def serving(folder, *options, **variables):
    service = Service(folder, *options, **variables)
    try:
        yield service
    finally:
        service.stop()
