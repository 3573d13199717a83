"""Blinks a light, so that its owner can tell which one it is."""

import asyncio

from aiohttp import web
from pydantic import BaseModel

from gateway.home import Kind
from gateway.store.links import Role
from gateway.translatable import tr
from gateway.turn import Answer, Label, Status, ToolCall
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, from_its_token, parsed
from gateway.web.errors import ApiError

BLINK_S = 0.7


class Light(BaseModel):
    id: Label


async def blink(backend: Backend, request: web.Request) -> Answer:
    """Switch a light over and back. That sets off no rule."""
    home = backend.home
    light = home.devices.get((await parsed(request, Light)).id)
    if light is None or light.kind is not Kind.LIGHT:
        raise ApiError(404, "not_found", tr("There is no such light."))
    # Each member of a group goes back to how it was itself.
    lights = home.members_of(light) if light.members else [light]
    if not lights or any(it.id in home.being_tried for it in lights):
        raise ApiError(409, "busy", tr("{name} cannot blink just now.", name=light.name))
    origin = from_its_token(backend.origin, request)
    were_on = {it.id: it.state.get("state") == "on" for it in lights}

    async def over_and_back(device_id: str) -> Answer:
        for tool in ("turn_off", "turn_on") if were_on[device_id] else ("turn_on", "turn_off"):
            answer = await backend.assistant.call(tool, ToolCall(device=device_id), origin)
            # The last pause is for a report that comes after the answer.
            await asyncio.sleep(BLINK_S)
            if answer.status is not Status.DONE:
                break
        return answer

    with home.trying(were_on):
        answers = await asyncio.gather(*map(over_and_back, were_on))
    for answer in answers:
        if answer.asks:
            why = tr("{name} wants a yes, so it does not blink.", name=light.name)
            raise ApiError(409, "guarded", why)
        if answer.status is not Status.DONE:
            raise ApiError(409, "failed", answer.speech)
    return answers[0]


ENDPOINTS = (Endpoint("POST", "/api/setup/blink", blink, Answer, Light, role=Role.OWNER),)
