"""What every request passes before it reaches a route or has its body read."""

import re
import secrets
import socket
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from identify.service.settings import MB, ServiceSettings, ip_address, is_loopback

COOKIE = "vehid_token"
IN_LINK = "token"
UPLOADS = "/api/jobs"
OPEN_PATHS = re.compile(r"/(docs|openapi\.json|(page|swagger)/[\w.-]+)?")
"""The pages themselves, which hold nobody's data and need no token."""
RESULT_FILE = re.compile(r"/api/jobs/\w+/files/.+")
HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")
MAX_OTHER_BYTES = 2**16
"""The size limit of any body but an upload. Such a body is held in memory."""
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: ServiceSettings, token: str) -> None:
        self.app, self.settings, self.token = app, settings, token
        own = () if settings.is_private else (settings.host, socket.gethostname())
        self.names = {name.casefold() for name in (*own, *settings.names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request, send = HTTPConnection(scope), _with_headers(send)
        try:
            self._check_host(request)
            self._check_origin(request)
            self._check_token(request)
            self._check_size(scope, int(request.headers.get("content-length", 0)))
        except HTTPException as refusal:
            return await refuse(request, refusal)(scope, receive, send)
        if scope["path"] == "/" and IN_LINK in request.query_params:
            return await self._follow_link(request)(scope, receive, send)
        return await self.app(scope, self._counted(scope, receive), send)

    def _follow_link(self, request: HTTPConnection) -> Response:
        """Signs in, and takes the token out of the browser's address bar."""
        response = RedirectResponse("/", 303)
        if self._is_token(request.query_params[IN_LINK]):
            keep_in_cookie(self.token, request, response)
        return response

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.token.encode())

    def _check_host(self, request: HTTPConnection) -> None:
        """Refuses an unknown host name, which guards against DNS rebinding."""
        match = HOST.fullmatch(request.headers.get("host", "").casefold())
        host = (match[1] or match[2]) if match else ""
        by_address = ip_address(host) and not self.settings.is_private
        if not (is_loopback(host) or by_address or host in self.names):
            raise HTTPException(400, "The service does not go by this name. See its names= option.")

    def _check_origin(self, request: HTTPConnection) -> None:
        origin = request.headers.get("origin")
        own = (f"{scheme}://{request.headers['host']}".casefold() for scheme in ("http", "https"))
        if origin is not None and origin.casefold() not in own:
            raise HTTPException(403, "Pages from other sites may not use this service.")

    def _check_token(self, request: HTTPConnection) -> None:
        if OPEN_PATHS.fullmatch(request.scope["path"]):
            return
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = (
            bearer if scheme.casefold() == "bearer" else request.cookies.get(_cookie(request), "")
        )
        if not self._is_token(given):
            message = "The token is missing or wrong. Send 'Authorization: Bearer TOKEN'."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    def _check_size(self, scope: Scope, size: int) -> None:
        limit = self.settings.limits.upload_mb
        if size > limit * MB:
            message = (
                f"The upload is over the limit of {limit:g} MB. Zip it, or send fewer channels."
            )
            raise HTTPException(413, message)
        if size > MAX_OTHER_BYTES and not _is_upload(scope):
            raise HTTPException(413, f"Only an upload may be over {MAX_OTHER_BYTES} bytes.")

    def _counted(self, scope: Scope, receive: Receive) -> Receive:
        """Enforces the size limit on a body that does not state its length."""
        size = 0

        async def counting() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            self._check_size(scope, size)
            return message

        return counting


def refuse(request: HTTPConnection, refusal: HTTPException) -> Response:
    """A refusal as JSON. A person who followed a link to a result goes to the page instead, which
    signs in and goes on, or says that the result has gone."""
    path, headers = request.scope["path"], request.headers
    is_person = "text/html" in headers.get("accept", "") and "authorization" not in headers
    if is_person and refusal.status_code in (401, 404) and RESULT_FILE.fullmatch(path):
        return RedirectResponse(f"/?{urlencode({'next': path})}", 303)
    return JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)


def link_query(token: str) -> str:
    return f"?{IN_LINK}={token}"


def keep_in_cookie(token: str, request: HTTPConnection, response: Response) -> None:
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        _cookie(request), token, path="/api", secure=secure, httponly=True, samesite="strict"
    )


def _cookie(request: HTTPConnection) -> str:
    """The cookie's name. It has the port, since a browser shares cookies between ports."""
    return f"{COOKIE}_{request.scope['server'][1]}"


def _is_upload(scope: Scope) -> bool:
    kind = HTTPConnection(scope).headers.get("content-type", "")
    return scope["path"] == UPLOADS and kind.startswith("multipart/form-data")


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
