"""The HTTP server: the API's routes, the page's files, and the listening sockets."""

import asyncio
import contextlib
import logging
import ssl
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic import BaseModel

from gateway.errors import HearthError
from gateway.store.links import Role
from gateway.voice.tts.reply_cache import media_type_of

from .access import Gate, check_site, token_in
from .backend import Backend
from .certificate import tls_context
from .endpoint import LINK, ROLE, Endpoint
from .errors import errors_as_json
from .openapi import document
from .routes import (
    alerts,
    blink,
    corrections,
    devices,
    diagnostics,
    editor,
    findings,
    history,
    live,
    mcp,
    relatives,
    satellites,
    schedules,
    search,
    setup,
    talk,
)
from .texts import page_in, script_for

log = logging.getLogger(__name__)

STATIC = Path(__file__).parent / "static"
SHUTDOWN_S = 5
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


async def describe(_backend: Backend, _request: web.Request) -> web.Response:
    """This document."""
    return web.json_response(await asyncio.to_thread(document, ENDPOINTS))


ENDPOINTS: tuple[Endpoint, ...] = (
    *(
        endpoint
        for routes in (talk, devices, live, schedules, setup, diagnostics, corrections, mcp)
        for endpoint in routes.ENDPOINTS
    ),
    *alerts.ENDPOINTS,
    *history.ENDPOINTS,
    *relatives.ENDPOINTS,
    *editor.ENDPOINTS,
    *(endpoint for routes in (search, blink, findings) for endpoint in routes.ENDPOINTS),
    *satellites.ENDPOINTS,
    Endpoint("GET", "/api/openapi.json", describe, "application/json"),
)


def _guard(backend: Backend) -> Middleware:
    gate = Gate(backend.links)
    http = backend.config.http
    roles = {(endpoint.method, endpoint.path): endpoint.role for endpoint in ENDPOINTS}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        check_site(request, (http.host, *http.allowed_hosts))
        resource = request.match_info.route.resource
        path = resource.canonical if resource else request.path
        usual = Role.CONTROL if path.startswith("/api/") else None
        if needed := roles.get((request.method, path), usual):
            request[ROLE] = await gate.admit(request, needed)
            request[LINK] = backend.links.id_of(token_in(request))
        return await handler(request)

    return guard


def _route(backend: Backend, endpoint: Endpoint) -> web.RouteDef:
    async def handle(request: web.Request) -> web.StreamResponse:
        result = await endpoint.handler(backend, request)
        if isinstance(result, BaseModel):
            return web.json_response(text=result.model_dump_json())
        return result

    head = {"allow_head": False} if endpoint.method == "GET" else {}
    return web.route(endpoint.method, endpoint.path, handle, **head)


def _application(backend: Backend) -> web.Application:
    reply_cache = backend.services.reply_cache
    code = backend.config.language.code
    html, script = page_in(code, (STATIC / "index.html").read_text()), script_for(code)

    async def page(_request: web.Request) -> web.Response:
        return web.Response(text=html, content_type="text/html")

    async def texts(_request: web.Request) -> web.Response:
        return web.Response(text=script, content_type="text/javascript")

    async def sound(request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if content := reply_cache.get(name):
            return web.Response(body=content, content_type=media_type_of(name))
        raise web.HTTPNotFound

    async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    app = web.Application(middlewares=[errors_as_json, _guard(backend)])
    app[talk.LISTENING] = asyncio.Semaphore(talk.SOUNDS_AT_ONCE)
    app[live.STREAMS] = set()
    app[schedules.PLAN_ROWS] = rows = schedules.PlanRows(backend)
    app[live.AGENDA_EVENTS] = live.AgendaEvents(backend, rows)
    app[findings.MODEL_FILES] = findings.ModelFiles(backend.config)
    app[mcp.SERVER] = []
    app.add_routes([_route(backend, endpoint) for endpoint in ENDPOINTS])
    app.add_routes([web.get("/", page), web.get("/texts.js", texts), web.static("/static", STATIC)])
    app.add_routes([web.get("/sounds/{name}", sound)])
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(live.end_streams)
    return app


def _without_the_request(record: logging.LogRecord) -> bool:
    """Drop a log record's exception: aiohttp's quotes a bad header, which may hold the token."""
    record.exc_info = None
    return True


@contextlib.asynccontextmanager
async def serving(backend: Backend) -> AsyncIterator[None]:
    config = backend.config.http
    logging.getLogger("aiohttp.server").addFilter(_without_the_request)
    ports: dict[int, ssl.SSLContext | None] = {config.port: None}
    if config.encrypted:
        data_dir = backend.config.data_dir
        ports[config.tls_port] = await asyncio.to_thread(tls_context, config, data_dir)
    runner = web.AppRunner(_application(backend), access_log=None, shutdown_timeout=SHUTDOWN_S)
    await runner.setup()
    try:
        for port, tls in ports.items():
            try:
                await web.TCPSite(runner, config.host, port, ssl_context=tls).start()
            except OSError as error:
                port_key = "http.tls_port" if tls else "http.port"
                advice = f"stop what runs there, or change http.host or {port_key}"
                raise HearthError(
                    f"cannot listen on {config.host}:{port}: {error.strerror}; {advice}"
                ) from error
        log.info("Serving on %s; `hearth link` prints a link that signs in.", config.url)
        yield
    finally:
        await runner.cleanup()
