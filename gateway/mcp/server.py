"""The registry's tools, the home's state and `ask`, for other agents."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import ValidationError

from gateway.assistant import Assistant
from gateway.config import problems
from gateway.errors import HearthError
from gateway.tools.registry import TOOLS
from gateway.tools.tool import DeviceTool, QuestionTool
from gateway.turn import Origin, Request, Speaker, Status, ToolCall

HOME = "hearth://home"
MOST_ROWS = 200
INSTRUCTIONS = (
    "Controls a home. Use `ask` for a sentence in English, or `get_state` and then a device's "
    "tool. Believe only the outcomes in an answer. To answer a question, keep the "
    "conversation_id."
)
_REPEATING = ("toggle", "adjust", "activate", "next_track", "previous_track")
_ASK = types.Tool(
    name="ask",
    description="Say a sentence to the home, as a person would.",
    input_schema=Request.model_json_schema(),
)
_GET_STATE = types.Tool(
    name="get_state",
    description="The devices, with their ids and states.",
    input_schema={
        "type": "object",
        "properties": {
            "search": {"type": "string", "description": "Part of a name, room or kind."}
        },
    },
    annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False),
)

Rows = Callable[[], Sequence[Mapping[str, Any]]]
# The SDK runs the handlers in tasks of its own, which inherit this from the request.
_ORIGIN: ContextVar[Origin] = ContextVar("origin")

Headers = list[tuple[bytes, bytes]]


def _offered(name: str) -> types.Tool:
    """A tool as MCP lists it. A call's device and speaker stand beside its own arguments."""
    schema = TOOLS[name].model_json_schema()
    takes_a_device = issubclass(TOOLS[name], DeviceTool)
    beside = (ToolCall if takes_a_device else Speaker).model_json_schema()["properties"]
    beside = {key: it for key, it in beside.items() if key in (*Speaker.model_fields, "device")}
    schema["properties"] = beside | schema.get("properties", {})
    required = schema.get("required", [])
    schema["required"] = ["device", *required] if takes_a_device else required
    hints = types.ToolAnnotations(
        read_only_hint=issubclass(TOOLS[name], QuestionTool),
        idempotent_hint=takes_a_device and name not in _REPEATING,
        open_world_hint=False,
    )
    return types.Tool(
        name=name, description=schema.pop("description"), input_schema=schema, annotations=hints
    )


class HomeServer:
    """Answers MCP requests by passing them to the assistant."""

    def __init__(self, assistant: Assistant, origin: Origin, rows: Rows) -> None:
        self._assistant = assistant
        self._origin = origin
        self._rows = rows
        self._tools = [_ASK, _GET_STATE, *map(_offered, TOOLS)]
        self._server: Server[Any] = Server(
            "hearth",
            version=version("hearth-gateway"),
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_resources=self._list_resources,
            on_read_resource=self._read_resource,
        )

    async def answer(
        self, headers: Headers, body: bytes, origin: Origin | None = None
    ) -> tuple[int, Headers, bytes]:
        """The status, headers and body of the reply to one POST. No session is kept."""
        _ORIGIN.set(origin or self._origin)
        incoming: asyncio.Queue[Any] = asyncio.Queue(1)
        incoming.put_nowait({"type": "http.request", "body": body})
        sent: list[Any] = []

        async def send(message: Any) -> None:
            sent.append(message)

        scope = {"type": "http", "method": "POST", "path": "/mcp", "query_string": b""}
        manager = StreamableHTTPSessionManager(self._server, json_response=True, stateless=True)
        async with manager.run():
            await manager.handle_request(scope | {"headers": headers}, incoming.get, send)
        content = b"".join(message.get("body", b"") for message in sent[1:])
        return sent[0]["status"], sent[0]["headers"], content

    async def _list_tools(self, _context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self._tools)

    async def _call_tool(
        self, _context: object, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            document = await self._carry_out(params.name, dict(params.arguments or {}))
        except (ValidationError, HearthError) as error:
            text = "; ".join(problems(error)) if isinstance(error, ValidationError) else str(error)
            return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)
        return types.CallToolResult(
            content=[types.TextContent(text=json.dumps(document, ensure_ascii=False))],
            structured_content=document,
            is_error=document.get("status") in (Status.FAILED, Status.UNSUPPORTED),
        )

    async def _carry_out(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if name == _GET_STATE.name:
            return self._state(str(arguments.get("search", "")), MOST_ROWS)
        if name == _ASK.name:
            answer = await self._assistant.ask(Request.model_validate(arguments), _ORIGIN.get())
        elif name in TOOLS:
            beside = {*Speaker.model_fields, "device"} - TOOLS[name].model_fields.keys()
            given = {key: arguments.pop(key) for key in beside & arguments.keys()}
            call = ToolCall.model_validate(given | {"arguments": arguments})
            answer = await self._assistant.call(name, call, _ORIGIN.get())
        else:
            raise HearthError("there is no such tool")
        return answer.model_dump(mode="json")

    def _state(self, search: str, most: int | None) -> dict[str, Any]:
        keys = ("id", "name", "area", "kind", "available", "stale", "unit", "state")
        rows = [
            {key: row[key] for key in keys}
            for row in self._rows()
            if search.casefold() in f"{row['name']} {row['area']} {row['kind']}".casefold()
        ]
        return {"shown": f"{len(rows[:most])} of {len(rows)}", "devices": rows[:most]}

    async def _list_resources(self, _context: object, _params: object) -> types.ListResourcesResult:
        home = types.Resource(uri=HOME, name="home", mime_type="application/json")
        return types.ListResourcesResult(resources=[home])

    async def _read_resource(
        self, _context: object, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        if str(params.uri) != HOME:
            raise MCPError(types.INVALID_PARAMS, f"the only resource is {HOME}")
        text = json.dumps(self._state("", None), ensure_ascii=False)
        contents = types.TextResourceContents(uri=HOME, mime_type="application/json", text=text)
        return types.ReadResourceResult(contents=[contents])
