"""Keeps the connection to one configured server, and its tools in the registry."""

import asyncio
import contextlib
import json
import logging
import os
import re
import time
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any

import httpx2
import jsonschema
import referencing
import referencing.exceptions
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.streamable_http import streamable_http_client

from gateway.config import McpServer, revealed
from gateway.home import Call, Outcome, Reason, Result
from gateway.runtime.tasks import within
from gateway.tools.outside import OutsideTool
from gateway.tools.registry import Registry

log = logging.getLogger(__name__)

START_S = 60
CHECK_EVERY_S = 10
RETRY_S = (0.5, 60.0)
RECONNECT_WAIT_S = 5
MOST_TOOLS = 200
MOST_PAGES = 20
LONGEST_TEXT = 16_000

# The SDK's own lines quote what a server sent, and its tracebacks fill the journal.
for _name in ("mcp", "httpx2"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)


class Link:
    """The connection to one MCP server.

    Its tools stay listed while the server is down, and say so when they are called.
    """

    def __init__(self, name: str, config: McpServer, registry: Registry) -> None:
        self.problem: str | None = "it is starting"
        self._name = name
        self._config = config
        self._registry = registry
        self._client: Client | None = None
        self._up = asyncio.Event()
        self._needs_check = asyncio.Event()
        self._listed: list[types.Tool] = []

    async def run(self) -> None:
        delay = RETRY_S[0]
        while True:
            started = time.monotonic()
            problem = None
            try:
                await self._stay_connected()
            except Exception as error:  # Whatever a server does, it costs only its own tools.
                problem = _cause(error)
            if problem != self.problem:
                log.warning("The MCP server %s is down: %s. Trying again.", self._name, problem)
            self.problem = problem
            if time.monotonic() - started > CHECK_EVERY_S:
                delay = RETRY_S[0]
            await asyncio.sleep(delay)
            delay = min(2 * delay, RETRY_S[1])

    async def _stay_connected(self) -> None:
        async with asyncio.timeout(START_S) as starting, self._connection() as client:
            await self._list_tools(client)
            starting.reschedule(None)
            self._client = client
            self.problem = None
            self._up.set()
            log.info("The MCP server %s is ready.", self._name)
            try:
                while True:
                    with contextlib.suppress(TimeoutError):
                        await within(self._needs_check.wait(), CHECK_EVERY_S)
                    self._needs_check.clear()
                    # The protocol has dropped its ping, so the list is the health check.
                    await within(self._list_tools(client), self._config.timeout_s + CHECK_EVERY_S)
                    self._up.set()
            finally:
                self._client = None
                self._up.clear()

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[Client]:
        config = self._config
        async with contextlib.AsyncExitStack() as stack:
            if config.url:
                token = revealed(config.token)
                http = await asyncio.to_thread(
                    httpx2.AsyncClient,
                    headers={"Authorization": f"Bearer {token}"} if token else {},
                    timeout=config.timeout_s + START_S,
                )
                await stack.enter_async_context(http)
                transport = streamable_http_client(config.url, http_client=http)
            else:
                environment = {name: it.get_secret_value() for name, it in config.env.items()}
                program = StdioServerParameters(
                    command=config.command[0], args=list(config.command[1:]), env=environment
                )
                # What it prints may hold the secrets of its environment.
                nowhere = stack.enter_context(await asyncio.to_thread(Path(os.devnull).open, "w"))
                transport = stdio_client(program, errlog=nowhere)
            yield await stack.enter_async_context(Client(transport, cache=None))

    async def _list_tools(self, client: Client) -> None:
        tools: list[types.Tool] = []
        cursor = None
        for _ in range(MOST_PAGES):
            page = await client.list_tools(cursor=cursor)
            tools += (
                it
                for it in page.tools
                if self._config.allows(it.name) and re.fullmatch(r"[\w.-]{1,128}", it.name)
            )
            if not (cursor := page.next_cursor):
                break
        if tools != self._listed:
            self._listed = tools
            outside = self._registry.outside
            for name in [it for it in outside if it.startswith(f"{self._name}.")]:
                del outside[name]
            outside |= {it.known_as: it for it in map(self._tool_class, tools[:MOST_TOOLS])}

    def _tool_class(self, tool: types.Tool) -> type[OutsideTool]:
        send = self._send

        class ServerTool(OutsideTool):
            known_as = f"{self._name}.{tool.name}"
            about = tool.description or tool.name
            takes = tool.input_schema
            # A server's own hint is not taken on trust.
            read_only = tool.name in self._config.read_only
            pack = self._registry.pack

            @classmethod
            async def send(cls, call: Call) -> Result:
                return await send(call)

            @classmethod
            def objection(cls, arguments: Mapping[str, Any]) -> str | None:
                return _objection(cls.takes, arguments)

        return ServerTool

    async def _send(self, call: Call) -> Result:
        """Calls the tool, and tries once more after a timeout if the tool only reads.

        Any other tool may have acted before it stopped answering.
        """
        result = await self._call(call)
        if result.outcome is Outcome.TIMEOUT and self._registry.only_reads(call):
            with contextlib.suppress(TimeoutError):
                await within(self._up.wait(), RECONNECT_WAIT_S)
            return await self._call(call)
        return result

    async def _call(self, call: Call) -> Result:
        if not self._client:
            return Result(call, Outcome.UNAVAILABLE, Reason.NO_SERVER)
        name = call.tool.partition(".")[2]
        try:
            answer = await within(
                self._client.call_tool(name, dict(call.arguments)), self._config.timeout_s
            )
        except Exception as error:
            if isinstance(error, MCPError) and error.code != types.CONNECTION_CLOSED:
                self._needs_check.set()
                return Result(call, Outcome.REJECTED, Reason.TOOL_FAILED)
            self._up.clear()
            self._needs_check.set()
            return Result(call, Outcome.TIMEOUT)
        if answer.is_error:
            return Result(call, Outcome.REJECTED, Reason.TOOL_FAILED, subject=text_of(answer))
        return Result(call, Outcome.CONFIRMED, subject=text_of(answer))


def text_of(answer: types.CallToolResult) -> str:
    """The text of a tool's result. What is not text is named, and never fetched or played."""
    parts = []
    for block in answer.content:
        inner = block.resource if isinstance(block, types.EmbeddedResource) else block
        text = getattr(inner, "text", None) or ""
        if not text and block.type != "text":
            kind = getattr(inner, "mime_type", None) or block.type.replace("_", " ")
            text = f"({kind})"
        parts.append(text)
    if not parts and answer.structured_content is not None:
        parts.append(json.dumps(answer.structured_content, ensure_ascii=False))
    return " ".join(parts)[:LONGEST_TEXT]


def _objection(schema: Mapping[str, Any], arguments: Mapping[str, Any]) -> str | None:
    # With a registry of its own, a reference in the schema is never fetched.
    validator = jsonschema.Draft202012Validator(schema, registry=referencing.Registry())
    try:
        mistake = next(validator.iter_errors(arguments), None)
    except Exception:
        return "the server's schema for this tool cannot be used"
    if mistake is None:
        return None
    place = ".".join(map(str, mistake.path)) or "arguments"
    return f"{place}: {mistake.message}"


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, OSError):
        return f"it cannot be started ({error.strerror})"
    return f"the connection failed ({getattr(error, 'code', type(error).__name__)})"
