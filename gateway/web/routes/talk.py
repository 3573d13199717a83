"""Routes that make a turn: sentences, recordings and tool calls."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import web
from pydantic import BaseModel

from gateway import limits
from gateway.turn import Answer, OverloadedError, Request, Speaker, ToolCall
from gateway.voice.transcriber import Transcriber
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, body, from_its_token, parsed
from gateway.web.errors import ApiError

SOUNDS_AT_ONCE = 4
LISTENING = web.AppKey("listening", asyncio.Semaphore)


class Tools(BaseModel):
    tools: dict[str, dict[str, Any]]


async def ask(backend: Backend, request: web.Request) -> Answer:
    """Say something. The answer comes after the devices have confirmed or timed out."""
    origin = from_its_token(backend.origin, request)
    return await backend.assistant.ask(await parsed(request, Request), origin)


async def listen(backend: Backend, request: web.Request) -> Answer:
    """Play a recording of one utterance, with no wake word."""
    speaker = Speaker.model_validate(dict(request.query))
    assistant = backend.assistant
    origin = from_its_token(backend.origin, request)
    if request.app[LISTENING].locked():
        raise OverloadedError(f"over the limit of {SOUNDS_AT_ONCE} recordings at once")
    async with request.app[LISTENING]:
        wav = await body(request, limits.SOUND_BYTES)
        if wav[8:12] != b"WAVE":
            raise ApiError(400, "bad_request", "the body is not a WAV file")
        started = time.perf_counter()
        heard, samples = await backend.recognizer.recognize_with_sound(wav)
        transcriber = Transcriber(assistant, backend.services.pack, speaker, origin)
        second_opinion = partial(backend.recognizer.second_opinion, samples)
        transcript = await transcriber.transcript(heard, second_opinion)
    transcript = replace(transcript, milliseconds=round((time.perf_counter() - started) * 1000, 2))
    asked = Request(text=transcript.text, **speaker.model_dump())
    return await assistant.ask(asked, origin, transcript)


async def tools(backend: Backend, _request: web.Request) -> Tools:
    """Each tool's description and the JSON schema of its arguments."""
    registry = backend.assistant.registry
    return Tools(tools=registry.schemas())


async def call_tool(backend: Backend, request: web.Request) -> Answer:
    """Call one tool. A risky call wants a "yes" through /api/ask in the same conversation."""
    given = await parsed(request, ToolCall)
    origin = from_its_token(backend.origin, request)
    return await backend.assistant.call(request.match_info["name"], given, origin)


ENDPOINTS = (
    Endpoint("POST", "/api/ask", ask, Answer, Request),
    Endpoint("POST", "/api/listen", listen, Answer, "audio/wav", query=Speaker),
    Endpoint("GET", "/api/tools", tools, Tools),
    Endpoint("POST", "/api/tools/{name}", call_tool, Answer, ToolCall),
)
