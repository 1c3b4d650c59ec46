"""Starts and stops the service."""

import os
import re
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from filelock import FileLock, Timeout

from identify.errors import InputError
from identify.service.settings import TOKEN_VARIABLE, Groups, ServiceSettings
from identify.tracking.settings import TrackingSettings

TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]{16,}")
PASSWORD = re.compile(r"://[^/@]*:.*@|[?&]password=")
MAKE_TOKEN = 'python -c "import secrets; print(secrets.token_urlsafe())"'
LOCAL_DASHBOARD = "http://127.0.0.1:5000"


def serve(
    settings: ServiceSettings,
    groups: Groups,
    announce: Callable[[str], None] = print,
) -> None:
    """Serve until interrupted. `groups` holds the settings behind each word that a client may
    choose, and `announce` is told the page's link once the service answers there."""
    given = _take_token(settings)
    token = given or secrets.token_urlsafe()
    _refuse_password(settings.studies)
    with _listening(settings) as listener, _own_folder(settings.folder) as folder:
        # These take seconds to import, which a refusal to start should not wait for.
        from identify.service.app import create_app
        from identify.service.guard import link_query
        from identify.service.jobs.dispatch import Dispatcher
        from identify.service.jobs.executors import executor_for
        from identify.service.jobs.job_store import JobStore
        from identify.service.submission import Submitter

        job_store, executor = JobStore(folder), executor_for(settings)
        _share_store(settings.tracking, settings.studies)
        with closing(Dispatcher(job_store, executor, settings.limits)) as dispatcher:
            app = create_app(
                Submitter(settings, groups, job_store, dispatcher, _dashboard(settings)), token
            )
            dispatcher.resume()
            host = f"[{settings.host}]" if ":" in settings.host else settings.host
            # A token that the user set may outlive this process, and is kept out of its log.
            announce(
                f"http://{host}:{listener.getsockname()[1]}/{'' if given else link_query(token)}"
            )
            config = uvicorn.Config(
                app, log_level="warning", ws="none", timeout_graceful_shutdown=5
            )
            uvicorn.Server(config).run([listener])


def _take_token(settings: ServiceSettings) -> str | None:
    """Removes the token from the environment, which workers inherit, and returns it."""
    token = os.environ.pop(TOKEN_VARIABLE, None)
    if token is None and not settings.is_private:
        raise InputError(
            f"Other machines could reach this address, so it needs a token. Set {TOKEN_VARIABLE} "
            f"to the output of: {MAKE_TOKEN}"
        )
    if token is not None and not TOKEN.fullmatch(token):
        raise InputError(
            f"{TOKEN_VARIABLE} must be 16 or more letters, digits or . _ ~ + / = -. "
            f"Set it to the output of: {MAKE_TOKEN}"
        )
    return token


def _refuse_password(studies: str | None) -> None:
    """Refuses a password in the studies' URL, which is written into each job's folder."""
    if studies and PASSWORD.search(studies):
        raise InputError("studies= holds a password. Put that in ~/.pgpass or PGPASSWORD instead.")


def _listening(settings: ServiceSettings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise InputError(
            f"Port {settings.port} of {settings.host} cannot be used: {error.strerror}. "
            "Give another port= or host=."
        ) from error


@contextmanager
def _own_folder(given: Path) -> Iterator[Path]:
    folder = given.expanduser().resolve()
    lock = FileLock(folder / ".vehid-lock", timeout=0)
    try:
        # Workers unpickle what submitit leaves here, so no other user may write to it.
        folder.mkdir(0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise InputError(f"Another service is using {folder}. Give another folder=.") from error
    except OSError as error:
        raise InputError(f"folder={given} cannot be written: {error.strerror}.") from error
    try:
        yield folder
    finally:
        lock.release()


def _share_store(tracking: TrackingSettings, studies: str | None) -> None:
    """Makes its schema before workers on several machines could race to, and tells them where
    it is by the environment, so that a password is in no file and on no command line."""
    from identify.tracking.store import Store

    Store(tracking).study_storage(studies)
    database = tracking.database
    os.environ["MLFLOW_TRACKING_URI"] = (
        f"sqlite:///{database}" if database else tracking.resolved_uri
    )


def _dashboard(settings: ServiceSettings) -> str:
    if settings.dashboard:
        return settings.dashboard.rstrip("/")
    server = urlsplit(settings.tracking.resolved_uri)
    if server.scheme not in ("http", "https"):
        return LOCAL_DASHBOARD
    return f"{server.scheme}://{server.netloc.rpartition('@')[2]}{server.path.rstrip('/')}"
