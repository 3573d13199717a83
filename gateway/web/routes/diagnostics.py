"""The owner's routes that show what Hearth has done and how it is."""

import asyncio
import statistics
from collections import defaultdict

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.learning.activity import Entry
from gateway.mqtt.explanation import Explanation, explain
from gateway.runtime.child import Child, resident_mb
from gateway.store.database import notices
from gateway.store.links import Role
from gateway.turn import Route
from gateway.voice.listener import Phase
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint

from .schedules import ClockStatus, clock_of


class Turns(BaseModel):
    turns: list[Entry]


class Named(BaseModel):
    name: str = ""


class Part(BaseModel):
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


def _part(child: Child | None) -> Part:
    if child is None:
        return Part(problem="it is not installed", installed=False)
    return Part(
        problem=None if child.ready else child.problem, memory_mb=child.memory_mb, pid=child.pid
    )


async def activity(backend: Backend, _request: web.Request) -> Turns:
    """The latest turns from every entrance, oldest first."""
    return Turns(turns=list(backend.activity.entries))


async def status(backend: Backend, _request: web.Request) -> Condition:
    """The broker, the models, the microphones, memory and latency."""
    services, models = backend.services, {name: _part(c) for name, c in backend.children.items()}
    times = defaultdict(list)
    for entry in backend.activity.entries:
        if "understand" in entry.answer.timings_ms:
            times[entry.answer.route].append(entry.answer.timings_ms["understand"])
    return Condition(
        notices=await asyncio.to_thread(notices, backend.config.data_dir),
        clock=clock_of(backend),
        broker=Part(
            problem=None
            if backend.connection.connected
            else backend.connection.problem or "it was lost"
        ),
        devices=len(backend.home.devices),
        models=models,
        servers={name: Part(problem=it.problem) for name, it in backend.servers.items()},
        microphones=[
            MicrophoneStatus(
                name=it.origin.entrance,
                area=it.area,
                problem=it.problem,
                speaker_problem=it.playback.problem,
                phase=it.phase,
                busy=it.busy,
                level=it.level,
                heard_s=it.heard_s,
                transcript=it.transcript,
            )
            for it in backend.listeners
        ],
        wake_word=services.recognizer.wake_word,
        muted=services.settings.muted,
        volume=services.volume,
        speech_engine=services.synthesizer.engine,
        unheard=[device.id for device in services.recognizer.unheard],
        low_batteries=[it.id for it in backend.home.devices.values() if it.has_low_battery],
        memory_mb=resident_mb() + sum(part.memory_mb for part in models.values()),
        latency={
            r: Latency(turns=len(t), median_ms=statistics.median(t), slowest_ms=max(t))
            for r, t in times.items()
        },
    )


async def explanation(backend: Backend, request: web.Request) -> Explanation:
    """The source, topics and last messages of the devices so named, and what was skipped."""
    return explain(backend.bridge, Named.model_validate(dict(request.query)).name)


async def metrics(backend: Backend, _request: web.Request) -> web.Response:
    """Figures in Prometheus's text format."""
    devices, connected = backend.home.devices.values(), backend.connection.connected
    body = backend.metrics.render(devices, backend.children, connected=connected)
    return web.Response(body=body, content_type="text/plain", charset="utf-8")


ENDPOINTS = (
    Endpoint("GET", "/metrics", metrics, "text/plain"),
    Endpoint("GET", "/api/explain", explanation, Explanation, query=Named, role=Role.OWNER),
    Endpoint("GET", "/api/activity", activity, Turns, role=Role.OWNER),
    Endpoint("GET", "/api/status", status, Condition, role=Role.OWNER),
)
