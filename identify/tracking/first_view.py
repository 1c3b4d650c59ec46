"""What the dashboard shows first: the latest campaign's runs, with their held-out accuracy.

MLflow has no settings for this. Its front end takes its first view from the browser's storage,
and its Compare view plots whichever metric the server lists first. The store is not changed.
"""

import json
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from identify.tracking.store import Store

ACCURACY = "worst_held_out_accuracy"
COLUMNS = (f"metrics.`{ACCURACY}`", "tags.`vehid.verdict`", "tags.`vehid.model`")
RUN_ROUTES = ("/ajax-api/2.0/mlflow/runs/get", "/ajax-api/2.0/mlflow/runs/search")
"""The routes from which the Compare view has its runs."""
SCRIPT = Path(__file__).with_suffix(".js")
NOT_CACHED = {"Cache-Control": "no-store"}


def open_on_accuracy(app: Starlette, store: Store) -> None:
    """Sets the first view of MLflow's `app`, which serves `store`."""
    app.router.routes.insert(0, Route("/", partial(_index, store)))
    app.add_middleware(BaseHTTPMiddleware, dispatch=_with_accuracy_first)


def _index(store: Store, request: Request) -> Response:
    """MLflow's page, with a script that runs before its own."""
    page = (files("mlflow.server") / "js/build/index.html").read_text("utf-8")
    view = json.dumps({"experiment": _latest_experiment(store), "columns": COLUMNS})
    script = f"<script>{SCRIPT.read_text('utf-8')}setFirstView({view});</script>"
    return HTMLResponse(page.replace("</head>", f"{script}</head>", 1), headers=NOT_CACHED)


def _latest_experiment(store: Store) -> str | None:
    """The id of the experiment with the newest run."""
    experiments = [found.experiment_id for found in store.client.search_experiments()]
    runs = store.client.search_runs(experiments, max_results=1)
    return runs[0].info.experiment_id if runs else None


async def _with_accuracy_first(request: Request, call_next: RequestResponseEndpoint) -> Response:
    response: Any = await call_next(request)
    if request.url.path not in RUN_ROUTES or response.status_code != HTTPStatus.OK:
        return response
    answer = json.loads(b"".join([part async for part in response.body_iterator]))
    for run in [answer["run"]] if "run" in answer else answer.get("runs", []):
        metrics = run["data"].get("metrics", [])
        metrics.sort(key=lambda metric: (metric["key"] != ACCURACY, metric["key"]))
    del response.headers["Content-Length"]
    return Response(json.dumps(answer), headers=response.headers)
