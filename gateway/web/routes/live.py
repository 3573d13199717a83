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


class _Subscriber:
    """One browser's stream: what it has been sent, and what has changed since."""

    def __init__(self, backend: Backend, role: Role) -> None:
        self.woken = asyncio.Event()
        self._backend = backend
        self._role = role
        self._changed: set[str] = set()
        self._home_version: object = None
        self._lists: object = None
        self._agenda_revision = -1
        self._turns = backend.activity.count
        self._since = time.monotonic()

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        """Set `woken` whenever a device or the agenda changes, or a turn ends."""
        home = self._backend.home
        assistant = self._backend.assistant
        agenda = self._backend.agenda
        home.on_change.append(self._device_changed)
        assistant.on_turn.append(self._turn_ended)
        agenda.on_change.append(self.woken.set)
        try:
            yield
        finally:
            home.on_change.remove(self._device_changed)
            assistant.on_turn.remove(self._turn_ended)
            agenda.on_change.remove(self.woken.set)

    def news(self) -> Iterator[tuple[str, object]]:
        """Yield the name and the data of each event that the browser has not had yet."""
        backend = self._backend
        yield from self._device_news()
        if self._lists != backend.lists.items:
            self._lists = backend.lists.items
            yield "lists", self._lists
        if self._agenda_revision != backend.agenda.revision:
            self._agenda_revision = backend.agenda.revision
            yield "agenda", plans_of(backend).model_dump(mode="json")
        if self._role is Role.OWNER:
            entries = [entry for entry in backend.activity.entries if entry.number > self._turns]
            self._turns = backend.activity.count
            yield from (("turn", entry.model_dump(mode="json")) for entry in entries)

    def _device_news(self) -> Iterator[tuple[str, object]]:
        backend = self._backend
        devices = backend.devices
        connected = backend.connection.connected
        changed = self._changed
        self._changed = set()
        # Readings go stale in silence, so now and then everything is sent again.
        period = (time.monotonic() - self._since) // RESEND_S
        version = (backend.home.revision, connected, backend.settings.muted, period)
        if version != self._home_version:
            self._home_version = version
            rows = [row_of(device) for device in devices.values()]
            overview = overview_of(backend, self._role).model_dump(mode="json")
            yield "home", overview | {"devices": rows}
        elif changed:
            rows = [row_of(devices[it]) for it in changed if it in devices]
            yield "devices", rows

    def _device_changed(self, device: Device) -> None:
        self._changed.add(device.id)
        self.woken.set()

    def _turn_ended(self, _exchange: object) -> None:
        self.woken.set()


async def events(backend: Backend, request: web.Request) -> web.StreamResponse:
    """Server-sent events: `home` (all of it), `devices` (those that changed), `lists`, `agenda`
    and, for the owner, `turn`."""
    streams = request.app[STREAMS]
    task = asyncio.current_task()
    if len(streams) >= MOST_STREAMS or task is None:
        raise OverloadedError(f"over the limit of {MOST_STREAMS} live streams")
    subscriber = _Subscriber(backend, request[ROLE])
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    streams.add(task)
    try:
        with subscriber.listening():
            await response.prepare(request)
            with contextlib.suppress(ConnectionError, TimeoutError):
                await _stream(backend, request, subscriber, response)
    finally:
        streams.discard(task)
        if request.transport:
            request.transport.abort()
    return response


async def _stream(
    backend: Backend, request: web.Request, subscriber: _Subscriber, response: web.StreamResponse
) -> None:
    quiet_ticks = 0
    while request.transport and backend.links.role_of(token_in(request)):
        subscriber.woken.clear()
        text = "".join(
            f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in subscriber.news()
        )
        quiet_ticks = 0 if text else quiet_ticks + 1
        if quiet_ticks % HEARTBEAT_TICKS == 0:
            await within(response.write((text or ":\n\n").encode()), STALLED_S)
        with contextlib.suppress(TimeoutError):
            await within(subscriber.woken.wait(), TICK_S)
        await asyncio.sleep(GATHER_S)


async def end_streams(app: web.Application) -> None:
    for task in app[STREAMS]:
        task.cancel()


ENDPOINTS = (Endpoint("GET", "/api/events", events, "text/event-stream"),)
