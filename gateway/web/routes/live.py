"""The live stream. It sends what differs from what it sent last, so it never queues anything."""

import asyncio
import contextlib
import json
import time
from collections.abc import Iterator

from aiohttp import web

from gateway.home import Device
from gateway.runtime.tasks import within
from gateway.store.links import Role
from gateway.turn import OverloadedError
from gateway.web.access import token_in
from gateway.web.backend import Backend
from gateway.web.endpoint import ROLE, Endpoint

from .device_rows import row_of
from .devices import overview_of
from .schedules import plans_of

MOST_STREAMS = 32
TICK_S = 1
GATHER_S = 0.03
HEARTBEAT_TICKS = 5
STALLED_S = 10
RESEND_S = 300
STREAMS = web.AppKey("streams", set[asyncio.Task[object]])


class _View:
    """What one browser has been told."""

    def __init__(self, backend: Backend, role: Role) -> None:
        self.woken = asyncio.Event()
        self._backend, self._role = backend, role
        self._changed: set[str] = set()
        self._shape: object = None
        self._lists: object = None
        self._plans = -1
        self._turns = backend.activity.count
        self._since = time.monotonic()

    def device_changed(self, device: Device) -> None:
        self._changed.add(device.id)
        self.woken.set()

    def turn_ended(self, _exchange: object) -> None:
        self.woken.set()

    def news(self) -> Iterator[tuple[str, object]]:
        backend, home, connected = (
            self._backend,
            self._backend.home,
            self._backend.connection.connected,
        )
        changed, self._changed = self._changed, set()
        # Readings go stale in silence, so now and then everything is sent again.
        epoch = (time.monotonic() - self._since) // RESEND_S
        if self._shape != (
            shape := (home.revision, connected, backend.stores.settings.muted, epoch)
        ):
            self._shape = shape
            rows = [row_of(device, connected=connected) for device in home.devices.values()]
            yield (
                "home",
                overview_of(backend, self._role).model_dump(mode="json") | {"devices": rows},
            )
        elif changed:
            yield (
                "devices",
                [
                    row_of(home.devices[i], connected=connected)
                    for i in changed
                    if i in home.devices
                ],
            )
        if self._lists != backend.stores.lists.items:
            self._lists = backend.stores.lists.items
            yield "lists", self._lists
        if self._plans != backend.stores.agenda.revision:
            self._plans = backend.stores.agenda.revision
            yield "agenda", plans_of(backend).model_dump(mode="json")
        if self._role is Role.OWNER:
            entries = [entry for entry in backend.activity.entries if entry.number > self._turns]
            self._turns = backend.activity.count
            yield from (("turn", entry.model_dump(mode="json")) for entry in entries)


async def events(backend: Backend, request: web.Request) -> web.StreamResponse:
    """Server-sent events: `home` (all of it), `devices` (those that changed), `lists`, `agenda`
    and, for the owner, `turn`."""
    streams, task = request.app[STREAMS], asyncio.current_task()
    if len(streams) >= MOST_STREAMS or task is None:
        raise OverloadedError(f"over the limit of {MOST_STREAMS} live streams")
    view, response = (
        _View(backend, request[ROLE]),
        web.StreamResponse(headers={"Content-Type": "text/event-stream"}),
    )
    streams.add(task)
    backend.home.on_change.append(view.device_changed)
    backend.assistant.on_turn.append(view.turn_ended)
    backend.stores.agenda.on_change.append(view.woken.set)
    try:
        await response.prepare(request)
        with contextlib.suppress(ConnectionError, TimeoutError):
            await _stream(backend, request, view, response)
    finally:
        streams.discard(task)
        backend.home.on_change.remove(view.device_changed)
        backend.assistant.on_turn.remove(view.turn_ended)
        backend.stores.agenda.on_change.remove(view.woken.set)
        if request.transport:
            request.transport.abort()
    return response


async def _stream(
    backend: Backend, request: web.Request, view: _View, response: web.StreamResponse
) -> None:
    quiet_ticks = 0
    while request.transport and backend.links.role_of(token_in(request)):
        view.woken.clear()
        text = "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in view.news())
        quiet_ticks = 0 if text else quiet_ticks + 1
        if quiet_ticks % HEARTBEAT_TICKS == 0:
            await within(response.write((text or ":\n\n").encode()), STALLED_S)
        with contextlib.suppress(TimeoutError):
            await within(view.woken.wait(), TICK_S)
        await asyncio.sleep(GATHER_S)


async def end_streams(app: web.Application) -> None:
    for task in app[STREAMS]:
        task.cancel()


ENDPOINTS = (Endpoint("GET", "/api/events", events, "text/event-stream"),)
