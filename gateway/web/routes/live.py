"""The live stream. It sends what differs from what it sent last, so it never queues anything."""

import asyncio
import contextlib
import json
import time
from collections.abc import Awaitable, Callable, Iterator

from aiohttp import web

from gateway.home import Device
from gateway.runtime.tasks import background, within
from gateway.store.links import Role
from gateway.turn import OverloadedError
from gateway.web.access import token_in
from gateway.web.backend import Backend
from gateway.web.endpoint import LINK, ROLE, Endpoint

from .alerts import active_alerts
from .device_rows import row_of
from .devices import overview_of
from .diagnostics import turn_row
from .schedules import PlanRows

MOST_STREAMS = 32
TICK_S = 1
GATHER_S = 0.03
HEARTBEAT_TICKS = 5
STALLED_S = 10
RESEND_S = 300
STREAMS = web.AppKey("streams", set[asyncio.Task[object]])
# How far the countdowns may be behind in an event that another stream has made.
SHARED_FOR_S = 0.5
SOCKET_PROTOCOL = "hearth"

Send = Callable[[bytes], Awaitable[None]]


class AgendaEvents:
    """Makes the `agenda` event once for all streams."""

    def __init__(self, backend: Backend, rows: PlanRows) -> None:
        self._agenda = backend.agenda
        self._rows = rows
        self._making = asyncio.Lock()
        self._revision = -1
        self._made_at = 0.0
        self._event = b""
        self._today: object = None
        self._days_seen = 0

    def _wanted(self) -> int:
        """The agenda's revision. It also goes up at midnight, when "tomorrow" becomes "today"."""
        if (today := self._agenda.clock.local().date()) != self._today:
            self._today = today
            self._days_seen += 1
        return self._agenda.revision + self._days_seen

    async def since(self, revision: int) -> tuple[int, bytes]:
        """The agenda's revision and its event, which is empty if it is still that revision."""
        wanted = self._wanted()
        if wanted == revision:
            return revision, b""
        async with self._making:
            if self._revision < wanted or time.monotonic() - self._made_at > SHARED_FOR_S:
                making = self._wanted()
                plans = await self._rows.fresh()
                self._event = _event("agenda", plans.model_dump_json())
                self._revision, self._made_at = making, time.monotonic()
            return self._revision, self._event


AGENDA_EVENTS = web.AppKey("agenda events", AgendaEvents)


def _event(name: str, data: str) -> bytes:
    return f"event: {name}\ndata: {data}\n\n".encode()


class _Subscriber:
    """One browser's stream: what it has been sent, and what has changed since."""

    def __init__(self, backend: Backend, role: Role, link: str) -> None:
        self.woken = asyncio.Event()
        self._backend = backend
        self._role = role
        self._link = link
        self._changed: set[str] = set()
        self._home_version: object = None
        self._lists: object = None
        self._ticked: object = None
        self._alerts_revision = -1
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
        """Yield the name and the data of each new event but the agenda's."""
        backend = self._backend
        yield from self._device_news()
        if self._lists != backend.lists.items:
            self._lists = backend.lists.items
            yield "lists", self._lists
        ticked = {name: items for name, items in backend.lists.ticked.items() if items}
        if self._ticked != ticked:
            self._ticked = ticked
            yield "ticked", ticked
        if self._alerts_revision != backend.home.alerts.revision:
            self._alerts_revision = backend.home.alerts.revision
            yield "alerts", active_alerts(backend).model_dump(mode="json")["alerts"]
        if self._role is Role.OWNER:
            entries = [entry for entry in backend.activity.entries if entry.number > self._turns]
            self._turns = backend.activity.count
            for entry in entries:
                yield "turn", turn_row(entry, backend).model_dump(mode="json")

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
            overview = overview_of(backend, self._role, self._link).model_dump(mode="json")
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
    """Server-sent events: `home` (all of it), `devices` (those that changed), `lists`, `ticked`,
    `alerts`, `agenda` and, for the owner, `turn`. A WebSocket gets the same text."""
    streams = request.app[STREAMS]
    task = asyncio.current_task()
    if len(streams) >= MOST_STREAMS or task is None:
        raise OverloadedError(f"over the limit of {MOST_STREAMS} live streams")
    subscriber = _Subscriber(backend, request[ROLE], request[LINK])
    socket = web.WebSocketResponse(protocols=[SOCKET_PROTOCOL], max_msg_size=1024, compress=False)
    plain = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    is_a_socket = request.headers.get("Upgrade", "").lower() == "websocket"
    response = socket if is_a_socket else plain
    streams.add(task)
    try:
        with subscriber.listening():
            await response.prepare(request)
            if is_a_socket:
                await _stream_over(socket, backend, request, subscriber)
            else:
                await _stream(backend, request, subscriber, plain.write)
    finally:
        streams.discard(task)
        if request.transport:
            request.transport.abort()
    return response


async def _stream_over(
    socket: web.WebSocketResponse, backend: Backend, request: web.Request, subscriber: _Subscriber
) -> None:
    """The page sends nothing. Reading answers its close, which then ends the stream."""

    async def read() -> None:
        async for _ in socket:
            pass

    async with background() as tasks:
        tasks.create_task(read(), name="live socket")
        await _stream(backend, request, subscriber, lambda text: socket.send_str(text.decode()))


async def _stream(
    backend: Backend, request: web.Request, subscriber: _Subscriber, send: Send
) -> None:
    quiet_ticks = 0
    agenda_revision = -1
    while request.transport and backend.links.role_of(token_in(request)):
        subscriber.woken.clear()
        agenda_revision, agenda = await request.app[AGENDA_EVENTS].since(agenda_revision)
        news = [_event(name, json.dumps(data)) for name, data in subscriber.news()]
        text = b"".join([*news, agenda])
        quiet_ticks = 0 if text else quiet_ticks + 1
        if quiet_ticks % HEARTBEAT_TICKS == 0:
            try:
                await within(send(text or b":\n\n"), STALLED_S)
            except (ConnectionError, TimeoutError):
                return
        with contextlib.suppress(TimeoutError):
            await within(subscriber.woken.wait(), TICK_S)
        await asyncio.sleep(GATHER_S)


async def end_streams(app: web.Application) -> None:
    for task in app[STREAMS]:
        task.cancel()


ENDPOINTS = (Endpoint("GET", "/api/events", events, "text/event-stream"),)
