"""The MCP route."""

from typing import TYPE_CHECKING

from aiohttp import web

from gateway import limits
from gateway.errors import HearthError
from gateway.mcp.loading import load
from gateway.turn import Origin
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, body, from_its_token
from gateway.web.errors import ApiError

from .device_rows import row_of

if TYPE_CHECKING:
    from gateway.mcp.server import HomeServer

SERVER: "web.AppKey[list[HomeServer]]" = web.AppKey("mcp", list)


async def mcp(backend: Backend, request: web.Request) -> web.Response:
    """MCP over streamable HTTP: the tools, the home's state, and `ask`."""
    content = await body(request, limits.JSON_BYTES)
    if not (started := request.app[SERVER]):
        started[:] = [await _server(backend)]
    origin = from_its_token(Origin("mcp", backend.config.mcp.risky), request)
    given = [(name.lower(), value) for name, value in request.raw_headers]
    status, headers, reply = await started[0].answer(given, content, origin)
    named = {name.decode(): value.decode() for name, value in headers}
    return web.Response(status=status, body=reply, headers=named)


async def _server(backend: Backend) -> "HomeServer":
    try:
        await load("server")
    except HearthError as error:
        raise ApiError(501, "not_installed", str(error)) from None
    from gateway.mcp.server import HomeServer

    config = backend.config.mcp
    devices = backend.devices
    return HomeServer(
        backend.assistant,
        Origin("mcp", config.risky),
        lambda: [row_of(it) for it in devices.values()],
    )


ENDPOINTS = (Endpoint("POST", "/mcp", mcp, "application/json", "application/json"),)
