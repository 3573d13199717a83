"""The route that tells what belongs with a device."""

import contextlib

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.clock.conditions import devices_of
from gateway.clock.entries import AnyPlan
from gateway.commands.dispatcher import RejectedError
from gateway.home import Device
from gateway.runtime.tasks import in_slices
from gateway.store.damage import UNREADABLE
from gateway.tools.checks import checks_of
from gateway.tools.registry import Registry
from gateway.tools.steps import spelled_out, walk
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint

from .history import device_in


class Relatives(BaseModel):
    devices: list[str] = Field(description="The other entities of its hardware, or its members.")
    plans: list[str] = Field(description="The ids of the plans that watch or command it.")


def _uses(plan: AnyPlan, device: Device, registry: Registry) -> bool:
    """Also through a routine, a group or a live target."""
    with contextlib.suppress(RejectedError, *UNREADABLE):
        if any(device in devices_of(check, registry.home) for check in checks_of(plan)):
            return True
        written = list(walk(spelled_out(plan.steps, registry.agenda.routines)))
        return any(step.device == device.id for step in written + registry.unfolded(written))
    return False


async def relatives(backend: Backend, request: web.Request) -> Relatives:
    """A device's other entities, and the plans that use it."""
    device, registry = device_in(backend, request), backend.assistant.registry
    others = [*backend.bridge.siblings_of(device), *backend.home.members_of(device)]
    plans = in_slices(backend.agenda.plans)
    return Relatives(
        devices=[it.id for it in others],
        plans=[plan.id async for plan in plans if _uses(plan, device, registry)],
    )


ENDPOINTS = (Endpoint("GET", "/api/devices/{id}/relatives", relatives, Relatives),)
