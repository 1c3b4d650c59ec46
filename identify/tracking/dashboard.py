"""Runs MLflow's dashboard on this machine only, without the parts that act as its user."""

import os
import re
import socket
import warnings
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from identify.errors import InputError
from identify.tracking.first_view import open_on_accuracy
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store

# The dashboard has no accounts, so no other address is on offer.
LOOPBACK = "127.0.0.1"
CLOSED = re.compile(r"/mlflow/+(assistant|upload-artifact|experiments/+create)(/|$)")
"""The refused routes: the assistant, which runs commands, and those that write files."""
REFUSAL = {"error_code": "PERMISSION_DENIED", "message": "'vehid ui' does not offer this."}


def serve_dashboard(settings: TrackingSettings, port: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets its address."""
    if settings.is_tracking_server:
        raise InputError("The tracking URI is a server with its own dashboard. Open it instead.")
    with _listening(port) as listener, suppress(KeyboardInterrupt):
        app = _guarded(_mlflow_app(Store(settings)))
        announce(f"http://{LOOPBACK}:{port}")
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
        uvicorn.Server(config).run([listener])


def _mlflow_app(store: Store) -> ASGIApp:
    """The app that 'mlflow server' builds. That command cannot switch the assistant off."""
    from mlflow.server import constants

    uri = store.settings.resolved_uri
    os.environ.update(
        {
            constants.BACKEND_STORE_URI_ENV_VAR: uri,
            constants.REGISTRY_STORE_URI_ENV_VAR: uri,
            constants.ARTIFACT_ROOT_ENV_VAR: "mlruns",
            constants.SERVE_ARTIFACTS_ENV_VAR: "false",
            # Its job workers take 2 GB and serve nothing that a calibration uses.
            "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
            "MLFLOW_SERVER_ENABLE_MCP": "false",
        }
    )
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "starlette.middleware.wsgi is deprecated")
        from mlflow.server.fastapi_app import create_fastapi_app

    app = create_fastapi_app()
    open_on_accuracy(app, store)
    return app


def _guarded(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        is_closed = CLOSED.search(scope.get("path", ""))
        await (JSONResponse(REFUSAL, 403) if is_closed else app)(scope, receive, send)

    return guarded


def _listening(port: int) -> socket.socket:
    if not 0 < port < 2**16:
        raise InputError(f"port={port} cannot be used: it must be from 1 to 65535.")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise InputError(f"port={port} is taken or reserved. Give another port=.") from error
