"""The HTTP server: the token check, the page's files, and the listening socket."""

import contextlib
import hmac
import logging
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from gateway.config import Http
from gateway.errors import HearthError

from .api import Api, Backend
from .errors import ApiError, errors_as_json

log = logging.getLogger(__name__)

STATIC = Path(__file__).parent / "static"
SHUTDOWN_S = 5
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def _token_check(token: str) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path.startswith("/api/") and request.path != "/api/health":
            scheme, _, given = request.headers.get("Authorization", "").partition(" ")
            matches = hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
            if scheme.lower() != "bearer" or not matches:
                raise ApiError(401, "unauthorized", "send the header Authorization: Bearer TOKEN")
        return await handler(request)

    return check


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _without_the_request(record: logging.LogRecord) -> bool:
    """aiohttp's error for a malformed request quotes the header, which may hold the token."""
    record.exc_info = None
    return True


@contextlib.asynccontextmanager
async def serving(backend: Backend, config: Http, token: str) -> AsyncIterator[None]:
    logging.getLogger("aiohttp.server").addFilter(_without_the_request)
    app = web.Application(middlewares=[errors_as_json, _token_check(token)])
    app.add_routes([*Api(backend).routes(), web.get("/", _page), web.static("/static", STATIC)])
    app.on_response_prepare.append(_add_headers)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_S)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.host, config.port).start()
        except OSError as error:
            mend = "stop what runs there, or change http.host or http.port"
            raise HearthError(
                f"cannot listen on {config.host}:{config.port}: {error.strerror}; {mend}"
            ) from error
        log.info("Serving on %s", config.url)
        yield
    finally:
        await runner.cleanup()
