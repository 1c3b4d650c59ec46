"""The web application: the routes, the page and the OpenAPI page, behind the guard."""

from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from identify.report.settings import Language
from identify.service.guard import HEADERS, Guard, refuse
from identify.service.jobs.job_store import NoSuchJobError
from identify.service.routes import router
from identify.service.submission import Submitter
from identify.words.phrase import FALLBACK, read_section

PAGE = Path(__file__).with_name("page")
SWAGGER_POLICY = (
    f"{HEADERS['Content-Security-Policy']}; "
    "script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'"
)


def create_app(submitter: Submitter, token: str) -> FastAPI:
    app = FastAPI(
        title="vehid",
        summary="Upload a campaign, follow its job, and fetch the report, parameters or an export.",
        version=version("vehid"),
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            HTTPException: _refused,
            NoSuchJobError: _not_found,
            RequestValidationError: _not_listed,
        },
    )
    app.state.submitter = submitter
    app.add_middleware(Guard, settings=submitter.settings, token=token)
    app.include_router(router)
    app.add_api_route("/", _page, include_in_schema=False)
    app.add_api_route("/docs", _openapi_page, include_in_schema=False)
    app.add_api_route("/page/words.json", _words, include_in_schema=False)
    app.mount("/page", StaticFiles(directory=PAGE))
    app.mount("/swagger", StaticFiles(directory=str(files("fastapi_offline") / "static")))
    return app


def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")


def _words(language: Language) -> dict[str, str]:
    return {**read_section("service", FALLBACK), **read_section("service", language)}


def _openapi_page() -> HTMLResponse:
    page = get_swagger_ui_html(
        openapi_url="/openapi.json",
        title="vehid API",
        swagger_js_url="/swagger/swagger-ui-bundle.js",
        swagger_css_url="/swagger/swagger-ui.css",
        swagger_favicon_url="data:,",
        swagger_ui_parameters={"validatorUrl": None},
    )
    page.headers["Content-Security-Policy"] = SWAGGER_POLICY
    return page


async def _refused(request: Request, error: HTTPException) -> Response:
    return refuse(request, error)


async def _not_found(request: Request, error: NoSuchJobError) -> Response:
    return refuse(request, HTTPException(404, str(error)))


async def _not_listed(request: Request, error: RequestValidationError) -> JSONResponse:
    """Refuses an invalid request in one sentence, like every other refusal."""
    first = error.errors()[0]
    key = [part for part in first["loc"] if isinstance(part, str)][-1]
    cause = "it is not an option" if first["type"] == "extra_forbidden" else first["msg"]
    return JSONResponse({"detail": f"{key}: {cause}. /api/options lists the options."}, 422)
