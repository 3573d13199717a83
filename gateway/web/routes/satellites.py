"""The owner's routes that find, add, change and remove satellites."""

import asyncio
import base64
import contextlib
from dataclasses import asdict
from typing import Annotated, Literal

from aiohttp import web
from pydantic import BaseModel, Field, SecretStr, StringConstraints, field_validator

from gateway.config import Name, SatelliteConfig, revealed
from gateway.errors import HearthError
from gateway.runtime.child import ChildDownError
from gateway.runtime.network import is_loopback
from gateway.store.links import Role
from gateway.translatable import tr
from gateway.voice.satellites.pool import NotInstalledError, load_module
from gateway.voice.satellites.satellite import Satellite, address_of
from gateway.voice.services import MICROPHONE
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, parsed
from gateway.web.errors import ApiError
from gateway.web.texts import translated

from .setup import Strict

MOST_SATELLITES = 32
KEY_BYTES = 32
OTHER_ENTRANCES = (MICROPHONE, "http", "mqtt", "mcp")

Protocol = Literal["esphome", "wyoming"]
Host = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=253, pattern=r"^[A-Za-z0-9._:-]+$")
]


class SatelliteName(Strict):
    name: Name


class SatelliteChange(SatelliteName):
    """A satellite to add, or all the settings of one that was added before."""

    protocol: Protocol
    host: Host
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    key: SecretStr | None = Field(
        None, description="ESPHome's encryption key. Null keeps the stored one; empty removes it."
    )
    area: Name | None = None
    risky: Literal["confirm", "refuse"] | None = Field(None, description="Null: as voice.risky.")

    @field_validator("name")
    @classmethod
    def _printable(cls, name: str) -> str:
        if not name.isprintable():
            raise ValueError("should hold no control characters")
        return name

    @field_validator("host")
    @classmethod
    def _resolvable(cls, host: str) -> str:
        try:
            host.encode("idna")
        except UnicodeError:
            raise ValueError("should be an address or a host's name") from None
        return host


class SatelliteRow(BaseModel):
    name: str
    protocol: Protocol
    host: str
    port: int | None
    area: str | None
    risky: str | None
    has_key: bool
    configured: bool = Field(description="It comes from the file, and cannot be changed here.")
    connected: bool
    problem: str | None = Field(description="Null when it hears and can reply.")
    advice: str | None
    wake_words: list[str] = Field(description="Empty if it has its own, and has not named it.")


class SatelliteList(BaseModel):
    satellites: list[SatelliteRow]


class FoundSatellite(BaseModel):
    name: str
    protocol: Protocol
    host: str
    port: int
    needs_key: bool
    is_likely: bool = Field(description="False for an ESPHome device with no sign of a voice.")


class Search(BaseModel):
    found: list[FoundSatellite] = Field(description="Those that have not been added.")
    only_this_machine: bool = Field(description="`http.host` is loopback, so the search was too.")


def _row(backend: Backend, request: web.Request, name: str, satellite: Satellite) -> SatelliteRow:
    config, trouble = satellite.config, satellite.trouble
    hearths = [backend.recognizer.wake_word]
    return SatelliteRow(
        name=name,
        protocol=config.protocol,
        host=config.host,
        port=config.port,
        area=satellite.listener.area,
        risky=config.risky,
        has_key=bool(revealed(config.key)),
        configured=name in backend.config.voice.satellites,
        connected=not satellite.listener.problem,
        problem=translated(trouble.fact, request) if trouble else None,
        advice=translated(trouble.advice, request) if trouble else None,
        wake_words=satellite.own_wake_words if satellite.has_own_wake_word else hearths,
    )


async def satellites(backend: Backend, request: web.Request) -> SatelliteList:
    """The satellites, and what is wrong with each. No key is ever given."""
    running = backend.satellites.running
    return SatelliteList(
        satellites=[_row(backend, request, name, it) for name, it in running.items()]
    )


async def check(backend: Backend, request: web.Request) -> SatelliteList:
    """The satellites, after asking those that can lose Hearth unnoticed whether they have."""

    async def checked(name: str, satellite: Satellite) -> SatelliteRow:
        await satellite.check()
        return _row(backend, request, name, satellite)

    async with backend.satellites.turn:
        checks = [checked(name, it) for name, it in backend.satellites.running.items()]
        return SatelliteList(satellites=await asyncio.gather(*checks))


async def search(backend: Backend, _request: web.Request) -> Search:
    """Ask by mDNS for some seconds, on the networks of `http.host`."""
    host = backend.config.http.host
    try:
        discovery = await asyncio.to_thread(load_module, "discovery")
        found = await discovery.search(host)
    except HearthError as error:
        raise ApiError(503, "unavailable", str(error)) from error
    added = {address_of(it.config) for it in backend.satellites.running.values()}
    new = [FoundSatellite(**asdict(it)) for it in found if (it.host, it.port) not in added]
    return Search(found=new, only_this_machine=is_loopback(host))


async def put(backend: Backend, request: web.Request) -> SatelliteList:
    """Add a satellite or change one. It is stored, and starts at once."""
    change = await parsed(request, SatelliteChange)
    async with backend.satellites.turn:
        config = _config_of(backend, change)
        _refuse_a_clash(backend, change.name, config)
        with contextlib.suppress(ChildDownError):
            # A wake word that cannot be heard is refused now, since it would end the next start.
            await backend.recognizer.prepare(change.name)
        if key := revealed(config.key):
            backend.activity.hide(key)
        try:
            await backend.satellites.put(change.name, config)
        except NotInstalledError as error:
            raise ApiError(503, "unavailable", str(error)) from error
    return await satellites(backend, request)


async def remove(backend: Backend, request: web.Request) -> SatelliteList:
    """Disconnect a satellite, and forget it and its key."""
    name = (await parsed(request, SatelliteName)).name
    async with backend.satellites.turn:
        _refuse_if_configured(backend, name)
        if name not in backend.satellites.running:
            raise ApiError(404, "not_found", tr("there is no satellite with that name"))
        await backend.satellites.remove(name)
    return await satellites(backend, request)


def _config_of(backend: Backend, change: SatelliteChange) -> SatelliteConfig:
    key = None if change.key is None else _whole_key(change.key)
    if change.protocol == "wyoming" and key:
        raise ApiError(400, "bad_request", tr("key: a Wyoming satellite has none"))
    earlier = backend.satellites.running.get(change.name)
    if earlier and key is None and change.protocol == "esphome":
        key = revealed(earlier.config.key)
    rooms = {area.name.casefold(): area.name for area in backend.home.areas}
    if change.area and change.area.casefold() not in rooms:
        raise ApiError(404, "not_found", tr("area: there is no such room; add it first"))
    given = change.model_dump(exclude={"name", "key", "area"}, exclude_none=True)
    given |= {"key": key, "area": rooms.get((change.area or "").casefold())}
    return SatelliteConfig.model_validate({name: it for name, it in given.items() if it})


def _whole_key(key: SecretStr) -> str:
    """The key without the quotes that it may have been copied with. It may be empty."""
    text = key.get_secret_value().strip().strip("\"'")
    with contextlib.suppress(ValueError):
        if not text or len(base64.b64decode(text, validate=True)) == KEY_BYTES:
            return text
    wanted = tr("key: should be the 44 characters of the satellite's `api: encryption: key`")
    raise ApiError(400, "bad_request", wanted)


def _refuse_a_clash(backend: Backend, name: str, config: SatelliteConfig) -> None:
    _refuse_if_configured(backend, name)
    others = {key: it for key, it in backend.satellites.running.items() if key != name}
    if name.casefold() in (it.casefold() for it in (*others, *OTHER_ENTRANCES)):
        raise ApiError(409, "taken", tr("name: it is taken; choose another"))
    for other, satellite in others.items():
        if address_of(satellite.config) == address_of(config):
            raise ApiError(
                409, "taken", tr("host: that satellite is there already, as {name}", name=other)
            )
    if len(others) >= MOST_SATELLITES:
        raise ApiError(
            400, "too_many", tr("over the limit of {most} satellites", most=MOST_SATELLITES)
        )


def _refuse_if_configured(backend: Backend, name: str) -> None:
    if name in backend.config.voice.satellites:
        raise ApiError(
            409, "configured", tr("{name} is in the configuration file; change it there", name=name)
        )


ENDPOINTS = tuple(
    Endpoint(method, f"/api/setup/satellites{path}", handler, gives, takes, role=Role.OWNER)
    for method, path, handler, gives, takes in (
        ("GET", "", satellites, SatelliteList, None),
        ("POST", "", put, SatelliteList, SatelliteChange),
        ("POST", "/remove", remove, SatelliteList, SatelliteName),
        ("POST", "/search", search, Search, None),
        ("POST", "/check", check, SatelliteList, None),
    )
)
