"""Routes that read the home: its health, devices, areas and lists."""

import time
from datetime import timedelta

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.assistant.assistant import QUESTION_S
from gateway.store.links import Role
from gateway.web.backend import Backend
from gateway.web.endpoint import LINK, ROLE, Endpoint

from .device_rows import Devices, row_of


class Health(BaseModel):
    ready: bool


class Lists(BaseModel):
    lists: dict[str, list[str]]


class AreaRow(BaseModel):
    name: str
    floor: str | None
    aliases: tuple[str, ...]


class Overview(BaseModel):
    """The areas, the token's role, and the state of the broker and the microphone."""

    role: Role
    link: str | None = Field(None, description="The id of the token's link, if it has one.")
    connected: bool = Field(description="Whether Hearth has its broker.")
    areas: list[AreaRow]
    can_listen: bool = Field(description="Whether a speech model is installed.")
    has_microphone: bool
    muted: bool
    tls_port: int | None
    zone: str = Field("UTC", description="The home's time zone.")
    utc_offset_s: float = 0
    confirmation_s: float = Field(30, description="How long a yes or a PIN is waited for.")
    question_s: float = Field(QUESTION_S, description="How long any other answer is waited for.")


class Readings(BaseModel):
    points: list[tuple[int, float]] = Field(description="Unix time and value, oldest first.")


def overview_of(backend: Backend, role: Role, link: str = "") -> Overview:
    http = backend.config.http
    clock = backend.agenda.clock
    return Overview(
        role=role,
        link=link or None,
        connected=backend.connection.connected,
        areas=[AreaRow(name=a.name, floor=a.floor, aliases=a.aliases) for a in backend.home.areas],
        can_listen=backend.recognizer.child is not None,
        has_microphone=bool(backend.listeners),
        muted=backend.settings.muted,
        tls_port=http.tls_port if http.encrypted else None,
        zone=str(clock.place.zone),
        utc_offset_s=(clock.local().utcoffset() or timedelta()).total_seconds(),
        confirmation_s=backend.config.commands.confirmation_s,
    )


async def health(backend: Backend, _request: web.Request) -> web.Response:
    """200 once the broker is connected and the installed models are warm; else 503."""
    return web.json_response({"ready": backend.ready}, status=200 if backend.ready else 503)


async def devices(backend: Backend, _request: web.Request) -> web.Response:
    """Every device, with what it last reported and what it can do."""
    rows = [row_of(device) for device in backend.devices.values()]
    return web.json_response({"devices": rows})


async def lists(backend: Backend, _request: web.Request) -> Lists:
    """The open items of each list."""
    return Lists(lists=backend.lists.items)


async def overview(backend: Backend, request: web.Request) -> Overview:
    """The areas, and what this token may do."""
    return overview_of(backend, request[ROLE], request[LINK])


async def history(backend: Backend, request: web.Request) -> Readings:
    """A sensor's or thermostat's readings of the last day, since Hearth started."""
    return Readings(points=backend.history.of(request.match_info["id"], time.time()))


ENDPOINTS = (
    Endpoint("GET", "/api/health", health, Health, role=None),
    Endpoint("GET", "/api/devices", devices, Devices),
    Endpoint("GET", "/api/devices/{id}/history", history, Readings),
    Endpoint("GET", "/api/lists", lists, Lists),
    Endpoint("GET", "/api/home", overview, Overview),
)
