"""`hearth mcp`: MCP over stdio, passed on to the running gateway, whose guard applies."""

import argparse
import asyncio
from importlib.metadata import version
from typing import Any

from gateway.config import Config, load_config
from gateway.errors import HearthError
from gateway.mcp.loading import MISSING

from .remote import TIMEOUT_S, request, token_of

try:
    import httpx2
    from mcp import Client, stdio_server
    from mcp.client.streamable_http import streamable_http_client
    from mcp.server.lowlevel import Server
except ImportError as error:
    raise HearthError(MISSING) from error


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    request(config, "/api/lists")
    asyncio.run(_relay(config, {"Authorization": f"Bearer {token_of(config)}"}))
    return 0


async def _relay(config: Config, headers: dict[str, str]) -> None:
    def passed_on(work: Any) -> Any:
        """A handler that does `work` at the gateway.

        Each request connects anew, so that a restart of the gateway costs nothing.
        """

        async def handle(_context: object, params: object) -> Any:
            async with (
                httpx2.AsyncClient(headers=headers, timeout=TIMEOUT_S, trust_env=False) as http,
                Client(
                    streamable_http_client(f"{config.http.url}/mcp", http_client=http)
                ) as client,
            ):
                return await work(client, params)

        return handle

    server: Server[Any] = Server(
        "hearth",
        version=version("hearth-gateway"),
        on_list_tools=passed_on(lambda client, _: client.list_tools()),
        on_call_tool=passed_on(lambda client, it: client.call_tool(it.name, it.arguments)),
        on_list_resources=passed_on(lambda client, _: client.list_resources()),
        on_read_resource=passed_on(lambda client, it: client.read_resource(it.uri)),
    )
    async with stdio_server() as (source, sink):
        await server.run(source, sink, server.create_initialization_options())
