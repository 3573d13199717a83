"""The owner's routes that show what Hearth has done and how it is."""

import asyncio
import statistics
from collections import defaultdict
from collections.abc import Iterable

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.assistant.routing import CORRECTED_TO
from gateway.automation.upkeep import end_orphaned_plans
from gateway.learning.activity import Entry
from gateway.mqtt.explanation import Explanation, explain
from gateway.runtime.child import Child
from gateway.runtime.memory import resident_mb
from gateway.store.links import Role
from gateway.store.recovery import notices
from gateway.turn import Route
from gateway.voice.listener import Listener, Phase
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint

from .color_names import color_name
from .schedules import ClockStatus, clock_of


class TurnRow(Entry):
    corrected_to: str | None = Field(
        None, description="What a correction took the sentence to mean. Null if none was used."
    )
    color_names: dict[str, str] = Field({}, description="Of the colours in its calls, by code.")


class Turns(BaseModel):
    turns: list[TurnRow]


class Named(BaseModel):
    """Words of a device's name, id or announcement."""

    name: str = ""


class Part(BaseModel):
    """The state of one part: the broker, a model or an MCP server."""

    problem: str | None = Field(description="Null when it works.")
    installed: bool = True
    memory_mb: int = 0
    pid: int | None = None


class MicrophoneStatus(BaseModel):
    name: str
    area: str | None
    problem: str | None
    speaker_problem: str | None
    phase: Phase
    busy: bool
    level: float = Field(description="From 0 to 1.")
    heard_s: float = Field(description="Seconds of sound taken in since the start.")
    transcript: str


class Latency(BaseModel):
    turns: int
    median_ms: float
    slowest_ms: float


class Condition(BaseModel):
    """The state of the whole gateway."""

    notices: list[str]
    clock: ClockStatus
    broker: Part
    devices: int
    models: dict[str, Part]
    servers: dict[str, Part] = Field(description="The MCP servers.")
    microphones: list[MicrophoneStatus]
    wake_word: str
    muted: bool
    volume: float = Field(description="In effect now, quiet hours included.")
    speech_engine: str
    unheard: list[str] = Field(description="Ids of devices whose names cannot be recognised.")
    low_batteries: list[str] = Field(description="Ids of battery sensors that are low.")
    memory_mb: int = Field(description="Of the main process and the models together.")
    latency: dict[Route, Latency] = Field(description="Of understanding, over the latest turns.")


def turn_row(entry: Entry, backend: Backend) -> TurnRow:
    notes = (it.removeprefix(CORRECTED_TO) for it in entry.reasoning if it.startswith(CORRECTED_TO))
    codes = {str(call.arguments.get("color")) for call in entry.answer.calls}
    names = {code: name for code in codes if (name := color_name(code, backend))}
    return TurnRow(**dict(entry), corrected_to=next(notes, None), color_names=names)


def _part(child: Child | None) -> Part:
    if child is None:
        return Part(problem="it is not installed", installed=False)
    return Part(
        problem=None if child.ready else child.problem, memory_mb=child.memory_mb, pid=child.pid
    )


def _microphone_status(listener: Listener) -> MicrophoneStatus:
    return MicrophoneStatus(
        name=listener.origin.entrance,
        area=listener.area,
        problem=listener.problem,
        speaker_problem=listener.playback.problem,
        phase=listener.phase,
        busy=listener.busy,
        level=listener.level,
        heard_s=listener.heard_s,
        transcript=listener.transcript,
    )


def _latency_by_route(entries: Iterable[Entry]) -> dict[Route, Latency]:
    times_by_route = defaultdict(list)
    for entry in entries:
        answer = entry.answer
        if "understand" in answer.timings_ms:
            times_by_route[answer.route].append(answer.timings_ms["understand"])
    return {
        route: Latency(turns=len(times), median_ms=statistics.median(times), slowest_ms=max(times))
        for route, times in times_by_route.items()
    }


async def _notices(backend: Backend) -> list[str]:
    set_aside = await asyncio.to_thread(notices, backend.config.data_dir)
    return [*set_aside, *backend.database.notices]


async def activity(backend: Backend, _request: web.Request) -> Turns:
    """The latest turns from every entrance, oldest first."""
    return Turns(turns=[turn_row(it, backend) for it in backend.activity.entries])


async def status(backend: Backend, _request: web.Request) -> Condition:
    """The broker, the models, the microphones, memory and latency."""
    services = backend.services
    connection = backend.connection
    models = {name: _part(child) for name, child in backend.children.items()}
    latency = _latency_by_route(backend.activity.entries)
    return Condition(
        notices=await _notices(backend),
        clock=clock_of(backend),
        broker=Part(problem=None if connection.connected else connection.problem or "it was lost"),
        devices=len(backend.devices),
        models=models,
        servers={name: Part(problem=it.problem) for name, it in backend.servers.items()},
        microphones=[_microphone_status(listener) for listener in backend.listeners],
        wake_word=backend.recognizer.wake_word,
        muted=services.settings.muted,
        volume=services.volume,
        speech_engine=services.synthesizer.engine,
        unheard=[device.id for device in backend.recognizer.unheard],
        low_batteries=[it.id for it in backend.devices.values() if it.has_low_battery],
        memory_mb=resident_mb() + sum(part.memory_mb for part in models.values()),
        latency=latency,
    )


async def forget_damaged(backend: Backend, request: web.Request) -> Condition:
    """Remove the stored rows that are damaged, and the plans of a damaged link."""
    await backend.database.forget_damaged_rows()
    await backend.links.load()
    await end_orphaned_plans(backend.links.may_exist, backend.assistant.registry)
    return await status(backend, request)


async def explanation(backend: Backend, request: web.Request) -> Explanation:
    """The source, topics and last messages of the devices so named, and what was skipped."""
    return explain(backend.bridge, Named.model_validate(dict(request.query)).name)


async def metrics(backend: Backend, _request: web.Request) -> web.Response:
    """Figures in Prometheus's text format."""
    connected = backend.connection.connected
    body = backend.metrics.render(backend.devices.values(), backend.children, connected=connected)
    return web.Response(body=body, content_type="text/plain", charset="utf-8")


ENDPOINTS = (
    Endpoint("GET", "/metrics", metrics, "text/plain"),
    Endpoint("GET", "/api/explain", explanation, Explanation, query=Named, role=Role.OWNER),
    Endpoint("GET", "/api/activity", activity, Turns, role=Role.OWNER),
    Endpoint("GET", "/api/status", status, Condition, role=Role.OWNER),
    Endpoint("DELETE", "/api/damaged", forget_damaged, Condition, role=Role.OWNER),
)
