"""The routes under `/api/`."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiohttp import web

from gateway import limits
from gateway.assistant import Assistant
from gateway.child import Child
from gateway.home import Device, Home
from gateway.mqtt.connection import Connection
from gateway.store.lists import Lists
from gateway.turn import Answer, OverloadedError, Request, Speaker
from gateway.voice.recognizer import Recognizer

from .errors import ApiError

BODY_TIMEOUT_S = 30
SOUNDS_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Backend:
    assistant: Assistant
    home: Home
    lists: Lists
    recognizer: Recognizer
    connection: Connection
    children: Mapping[str, Child | None]

    @property
    def ready(self) -> bool:
        return self.connection.connected and all(c.ready for c in self.children.values() if c)


class Api:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._listening = asyncio.Semaphore(SOUNDS_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/health", self._health),
            web.get("/api/devices", self._devices),
            web.get("/api/lists", self._lists),
            web.post("/api/ask", self._ask),
            web.post("/api/listen", self._listen),
        ]

    async def _health(self, _request: web.Request) -> web.Response:
        ready = self._backend.ready
        return web.json_response({"ready": ready}, status=200 if ready else 503)

    async def _devices(self, _request: web.Request) -> web.Response:
        connected = self._backend.connection.connected
        devices = self._backend.home.devices.values()
        return web.json_response({"devices": [_row(d, connected=connected) for d in devices]})

    async def _lists(self, _request: web.Request) -> web.Response:
        return web.json_response({"lists": self._backend.lists.items})

    async def _ask(self, request: web.Request) -> web.Response:
        asked = Request.model_validate_json(await _body(request, limits.JSON_BYTES))
        return _reply(await self._backend.assistant.ask(asked))

    async def _listen(self, request: web.Request) -> web.Response:
        speaker, assistant = Speaker.model_validate(dict(request.query)), self._backend.assistant
        if self._listening.locked():
            raise OverloadedError(f"over the limit of {SOUNDS_AT_ONCE} recordings at once")
        async with self._listening:
            wav = await _body(request, limits.SOUND_BYTES)
            if wav[8:12] != b"WAVE":
                raise ApiError(400, "bad_request", "the body is not a WAV file")
            started = time.perf_counter()
            is_exact = partial(assistant.is_exact, area=speaker.area)
            text = await self._backend.recognizer.transcribe(wav, is_exact)
            took_ms = round((time.perf_counter() - started) * 1000, 2)
        if len(text) > limits.SENTENCE_CHARACTERS:
            raise ApiError(
                400, "bad_request", f"over the limit of {limits.SENTENCE_CHARACTERS} characters"
            )
        answer = await assistant.ask(Request(text=text, **speaker.model_dump()), transcript=text)
        answer.timings_ms = {"recognize": took_ms} | answer.timings_ms
        return _reply(answer)


def _row(device: Device, *, connected: bool) -> dict[str, Any]:
    return {
        "id": device.id,
        "name": device.name,
        "area": device.area,
        "kind": device.kind,
        "available": device.available and connected,
        "state": device.state,
        "class": device.device_class,
        "unit": device.unit,
        "minor": device.minor,
    }


def _reply(answer: Answer) -> web.Response:
    return web.json_response(text=answer.model_dump_json())


async def _body(request: web.Request, limit: int) -> bytes:
    too_large = ApiError(413, "too_large", f"the body is over the limit of {limit} bytes")
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        return await asyncio.wait_for(request.clone(client_max_size=limit).read(), BODY_TIMEOUT_S)
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except TimeoutError:
        raise ApiError(408, "timeout", f"the body took over {BODY_TIMEOUT_S} seconds") from None
