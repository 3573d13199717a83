"""The owner's routes that set up devices and rooms, and hand out links."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

import segno
from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from gateway import limits
from gateway.automation.upkeep import end_plans_of
from gateway.commands.guard import guard_of
from gateway.config import Name
from gateway.home import Area, Kind, Preferences
from gateway.home.arrangement import FixedGuardError
from gateway.home.guards import Guard
from gateway.home.overrides import can_stand_in
from gateway.store.links import Link, Role, TooManyLinksError
from gateway.translatable import tr
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, parsed
from gateway.web.errors import ApiError
from gateway.web.texts import translated

from .guard_reasons import effect_for, is_doubtful, reason_for
from .rooms import remove_room, rename_room

MOST_ALIASES = 20
MOST_AREAS = 500
BULK_BYTES = 2 * 1024 * 1024

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Aliases = Annotated[tuple[Name, ...], Field(max_length=MOST_ALIASES)]


class Strict(BaseModel):
    """A request body that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid")


class DeviceChanges(Strict):
    """New preferences for some devices. Keys left out stay as they are."""

    ids: Annotated[list[str], Field(min_length=1, max_length=limits.DEVICES)]
    name: Text | None = Field(None, description="Null or empty: the device's own name.")
    area: Text | None = Field(None, description="Null: the device's own area. Empty: none.")
    aliases: Aliases = ()
    hidden: bool = False
    spared: bool = Field(False, description='Kept out of "everything".')
    risky: bool = Field(False, description="Every command to it wants a yes.")
    inverted: bool = Field(False, description="For a cover whose 0 is open.")
    acts_as: Literal["switch", "light", "fan", "garage_door"] | None = Field(
        None, description="For a switch."
    )
    guard_as: Guard | None = Field(None, description="Null: as Hearth proposes.")


class AreaChange(Strict):
    name: Name
    new_name: Name | None = None
    floor: Text | None = None
    aliases: Aliases = ()
    remove: bool = False


class MicrophoneChange(Strict):
    area: Name | None


class DeviceSetup(BaseModel):
    own_name: str
    own_kind: Kind
    preferences: Preferences
    guard: Guard = Guard.ORDINARY
    guard_reason: str | None = None
    guard_effect: str | None = Field(None, description="Which commands want a yes, in words.")
    doubtful: bool = Field(False, description="Whether `guard_as` should settle its guard.")
    proposed_guard: Guard | None = Field(None, description="What Hearth takes it for, if anything.")


class Arrangement(BaseModel):
    """What the owner has set up: devices, the microphone's room, and the file's areas."""

    devices: dict[str, DeviceSetup]
    microphone_area: str | None
    configured_areas: list[str] = Field(
        description="These come from the file, and cannot be removed here."
    )
    unmatched_names: list[str] = Field([], description="The file's `devices` that match none.")
    sensor_names: list[str] = Field(
        [], description="Those of `unmatched_names` that set a guard, and that only a sensor has."
    )


class NewLink(Strict):
    name: Name = "Link"
    role: Role = Role.OWNER
    origin: Annotated[str, StringConstraints(pattern=r"^https?://[!-~]{1,270}$")] | None = Field(
        None, description="Where the page is, as `http://pi.local:8480`, to get a `qr`."
    )


class CreatedLink(Link):
    token: str = Field(description="Shown only this once.")
    qr: list[str] = Field([], description="The rows of the link's QR code, with 1 for dark.")


class LinkList(BaseModel):
    links: list[Link]


async def arrangement(backend: Backend, request: web.Request | None = None) -> web.Response:
    """What the owner has set for each device."""
    setup = arrangement_of(backend)
    for device in setup["devices"].values():
        for key in ("guard_reason", "guard_effect"):
            if request is not None and device[key]:
                device[key] = translated(device[key], request)
    return web.json_response(setup)


def arrangement_of(backend: Backend) -> dict[str, Any]:
    devices = {
        device.id: {
            "own_name": own.name,
            "own_kind": own.kind,
            "preferences": asdict(device.preferences),
            "guard": guard_of(device),
            "guard_reason": reason_for(device),
            "guard_effect": effect_for(device),
            "doubtful": is_doubtful(device),
            "proposed_guard": device.proposal and device.proposal.guard,
        }
        for device in backend.devices.values()
        if (own := device.announced)
    }
    rest = {
        "microphone_area": backend.services.microphone_area,
        "configured_areas": list(backend.config.areas),
        "unmatched_names": backend.home.arrangement.configured.unmatched(),
        "sensor_names": backend.home.arrangement.configured.only_on_sensors(),
    }
    return {"devices": devices} | rest


async def change_devices(backend: Backend, request: web.Request) -> web.Response:
    """Rename, move, hide or otherwise set up one device or many."""
    changes = await parsed(request, DeviceChanges, BULK_BYTES)
    known = backend.devices
    if not all(device_id in known for device_id in changes.ids):
        raise ApiError(
            404, "not_found", "ids: there is no such device; GET /api/devices lists them"
        )
    devices = [known[device_id] for device_id in changes.ids]
    if changes.acts_as and not all(can_stand_in(it.announced or it) for it in devices):
        raise ApiError(
            400, "bad_request", tr("acts_as: only a switch or a plug can stand in for something")
        )
    given = changes.model_dump(exclude={"ids"}, exclude_unset=True)
    try:
        await backend.setup.change_devices(devices, given)
    except FixedGuardError as error:
        raise ApiError(409, "configured", str(error)) from error
    return await arrangement(backend, request)


async def change_area(backend: Backend, request: web.Request) -> web.Response:
    """Create, change, rename or remove a room. Another room's name merges it into that."""
    change = await parsed(request, AreaChange)
    name = change.new_name or change.name
    if (change.remove or name != change.name) and backend.setup.is_configured(change.name):
        raise ApiError(
            409,
            "configured",
            tr("{name} is in the configuration file; change it there", name=change.name),
        )
    if backend.setup.stored_area_count >= MOST_AREAS and not change.remove:
        raise ApiError(400, "too_many", tr("over the limit of {most} rooms", most=MOST_AREAS))
    area = Area(name, change.floor or None, change.aliases)
    if change.remove:
        await remove_room(backend, change.name)
    elif name != change.name:
        await rename_room(backend, change.name, area)
    else:
        await backend.setup.change_area(name, area)
    return await arrangement(backend, request)


async def place_microphone(backend: Backend, request: web.Request) -> web.Response:
    """Say which room the gateway's own microphone is in."""
    change = await parsed(request, MicrophoneChange)
    await backend.settings.change({"microphone_area": change.area})
    # That decides where an announcement can be made.
    backend.agenda.changed()
    return await arrangement(backend, request)


async def links(backend: Backend, _request: web.Request) -> LinkList:
    """The links that have been handed out."""
    return LinkList(links=backend.links.all)


async def create_link(backend: Backend, request: web.Request) -> CreatedLink:
    """Make a token for the owner, or for control only."""
    wanted = await parsed(request, NewLink)
    try:
        link, token = await backend.links.create(wanted.name, wanted.role)
    except TooManyLinksError as error:
        raise ApiError(400, "too_many", str(error)) from error
    code = segno.make_qr(f"{wanted.origin}/#token={token}").matrix if wanted.origin else ()
    qr = ["".join(map(str, row)) for row in code]
    return CreatedLink(**link.model_dump(), token=token, qr=qr)


async def revoke_link(backend: Backend, request: web.Request) -> LinkList:
    """Revoke a link. Its open pages are signed out, and what it has planned is ended."""
    if not await backend.links.revoke(request.match_info["id"]):
        raise ApiError(404, "not_found", tr("there is no link with that id"))
    await end_plans_of([request.match_info["id"]], backend.assistant.registry)
    return await links(backend, request)


ENDPOINTS = tuple(
    Endpoint(method, path, handler, gives, takes, role=Role.OWNER)
    for method, path, handler, gives, takes in (
        ("GET", "/api/setup", arrangement, Arrangement, None),
        ("POST", "/api/setup/devices", change_devices, Arrangement, DeviceChanges),
        ("POST", "/api/setup/areas", change_area, Arrangement, AreaChange),
        ("POST", "/api/setup/microphone", place_microphone, Arrangement, MicrophoneChange),
        ("GET", "/api/links", links, LinkList, None),
        ("POST", "/api/links", create_link, CreatedLink, NewLink),
        ("DELETE", "/api/links/{id}", revoke_link, LinkList, None),
    )
)
