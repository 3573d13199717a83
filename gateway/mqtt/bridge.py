"""Joins the devices that adapters find to the home and to the broker."""

import asyncio
import logging
import re
from collections.abc import Callable, Coroutine, Iterable, Mapping
from dataclasses import replace
from functools import partial

from gateway import limits
from gateway.errors import HearthError
from gateway.home import Change, Device, Home, Kind, Reason, State, Value
from gateway.home.events import MOST_EVENTS
from gateway.home.overrides import as_commanded, as_the_device_says
from gateway.store.devices import DeviceMemory
from gateway.text import encodable

from .connection import Connection, Handler
from .driver import Driver, Reader, part_of
from .message import Message, Outgoing
from .replays import Replays
from .twins import Twins, are_counterparts
from .values import MAX_TEXT, is_topic

log = logging.getLogger(__name__)

# A radio network is flooded by more.
QUERY_EVERY_S = 0.05
MOST_SKIPPED = 5000
MOST_ZIGBEE_BASES = 32
# The families that are one board each. Others name their hardware in a mark or a claim.
_BOARDS = ("tasmota:", "shelly:")
# Settings and valves that firmware announces as plain locks, switches and lights.
_MINOR_NAMES = {
    Kind.LOCK: re.compile(r"(child|keypad|button|remote|panel)s?[ _-]?lock", re.I),
    Kind.SWITCH: re.compile(r"(child|keypad|button)[ _-]?lock|permit[ _-]?join", re.I),
    Kind.LIGHT: re.compile(r"^(?!.*(light|lamp)).*(?<![a-z])(trv|valve|thermostat)(?![a-z])", re.I),
}


class Bridge:
    """Puts the drivers that adapters `offer` into the home, until they `withdraw` them.

    An adapter chooses the name under which it offers a driver.
    """

    def __init__(self, home: Home, connection: Connection, memory: DeviceMemory) -> None:
        self.home = home
        self.connection = connection
        self.memory = memory
        self.offers: dict[str, Driver] = {}
        self.skipped: dict[str, str] = {}
        """Why something that was announced is no device."""
        self.jobs: list[Callable[[], Coroutine[None, None, None]]] = []
        """The adapters' background work, which runs for as long as the gateway does."""
        self.twins = Twins()
        self._active: dict[Driver, dict[str, Handler]] = {}
        self._drivers: dict[str, Driver] = {}
        self._families: dict[str, set[str]] = {}
        self._resets: dict[Driver, asyncio.TimerHandle] = {}
        self._replays: dict[str, Replays] = {}
        self._queries: dict[Outgoing, None] = {}
        self._has_queries = asyncio.Event()
        connection.on_connect.append(partial(home.set_connected, connected=True))
        connection.on_connect.append(self._query_all_devices)
        connection.on_loss.append(partial(home.set_connected, connected=False))

    @property
    def connected(self) -> bool:
        return self.connection.connected

    def is_active(self, driver: Driver) -> bool:
        return driver in self._active

    def offer(self, name: str, driver: Driver) -> bool:
        """Add a device, or update the one offered under that name. False if there is no room."""
        if name not in self.offers and (
            len(self._active) >= limits.DEVICES or len(self.offers) >= 2 * limits.DEVICES
        ):
            self.skip(driver.device.name, f"over the limit of {limits.DEVICES} devices")
            return False
        earlier = self.offers.get(name)
        self.offers[name] = driver
        driver.device.key = encodable(driver.device.key or name)
        driver.device.name = encodable(driver.device.name[:MAX_TEXT])
        if minor_names := _MINOR_NAMES.get(driver.device.kind):
            driver.device.minor |= bool(minor_names.search(driver.device.name))
        if earlier:
            self.twins.remove(earlier)
        self.twins.add(driver)
        self._activate_if_best(driver, name, earlier)
        if earlier:
            self._deactivate(earlier)
        return True

    def withdraw(self, name: str) -> None:
        if driver := self.offers.pop(name, None):
            self.twins.remove(driver)
            self._deactivate(driver)

    def offer_all(self, family: str, drivers: Mapping[str, Driver]) -> bool:
        """Offer the parts of one piece of hardware, and withdraw those that it no longer has."""
        named = {f"{family}:{part}": driver for part, driver in drivers.items()}
        for name in self._families.pop(family, set()) - named.keys():
            self.withdraw(name)
        if taken := {name for name, driver in named.items() if self.offer(name, driver)}:
            self._families[family] = taken
        return len(taken) == len(named)

    def siblings_of(self, device: Device) -> list[Device]:
        """The other devices in the home that are parts of the same hardware."""
        own = self._drivers[device.id]
        hardware = {mark for mark in own.marks | own.claims if mark.startswith(part_of(""))}
        found = [it for it in self._active if hardware & it.marks or hardware & it.claims]
        for family, names in self._families.items():
            parts = [self.offers.get(name) for name in names] if family.startswith(_BOARDS) else []
            if own in parts:
                found += [it for it in parts if it and it in self._active]
        return [it.device for it in dict.fromkeys(found) if it is not own]

    def expect_replays(self, base: str) -> None:
        """Watch for the times at which the Zigbee2MQTT under this topic repeats cached states."""
        has_room = len(self._replays) < MOST_ZIGBEE_BASES
        if base not in self._replays and has_room and is_topic(f"{base}/bridge/state"):
            self._replays[base] = Replays(self.connection, self.memory, base)

    def skip(self, what: str, why: str, *, quietly: bool = False) -> None:
        if not quietly and self.skipped.get(what) != why:
            log.warning("Skipped %r: %s.", what, why)
        self.skipped[what] = why
        if len(self.skipped) > MOST_SKIPPED:
            del self.skipped[next(iter(self.skipped))]

    def ask(self, queries: Iterable[Outgoing]) -> None:
        """Publish these soon. They must change nothing."""
        if len(self._queries) < 2 * limits.DEVICES:
            self._queries |= dict.fromkeys(query for query in queries if is_topic(query[0]))
            self._has_queries.set()

    def send(self, device: Device, change: Change) -> Reason | None:
        """Publish the change now, or say why not."""
        own = replace(change, values=as_commanded(device, change.values))
        try:
            messages = self._drivers[device.id].messages(own)
        except HearthError as error:
            log.warning("Cannot command %s: %s.", device.id, error)
            return Reason.CANNOT
        if not messages or not all(is_topic(topic) for topic, _ in messages):
            return Reason.CANNOT
        for number, message in enumerate(messages):
            if not self.connection.publish(*message):
                return Reason.UNDELIVERED if number else Reason.NO_BROKER
        return None

    def delivery(self, seconds: float, *, hurry: bool) -> asyncio.Future[bool]:
        """Return a future of whether the broker took what was just sent within that time."""
        return self.connection.delivery(seconds, hurry=hurry)

    def receive(self, driver: Driver, read: Reader, message: Message) -> None:
        if driver not in self._active:
            return
        device = driver.device
        was_available = device.available
        rooms_before = device.rooms
        if values := read(message):
            fresh = self._is_live(driver, message, values)
            _note_event(device, values.get("event"))
            self.home.report(device, values, fresh=fresh)
            if driver.off_after_s and values.get("state") == "on":
                self._reset_after(driver, driver.off_after_s, fresh=fresh)
        elif device.available != was_available:
            self.home.changed(device)
            self.ask(driver.queries if device.available else ())
        elif device.rooms != rooms_before:
            self.home.changed(device)

    def _is_live(self, driver: Driver, message: Message, values: State) -> bool:
        """Whether the device has just said this, and neither the broker nor a hub repeats it."""
        if message.retained:
            return False
        replays = self._replays.get(driver.zigbee_base or "")
        return not (replays and replays.includes(driver.device, message.topic, values))

    def _reset_after(self, driver: Driver, seconds: float, *, fresh: bool) -> None:
        self._cancel_reset(driver)
        reset = partial(self.home.report, driver.device, {"state": "off"}, fresh=fresh)
        self._resets[driver] = asyncio.get_running_loop().call_later(seconds, reset)

    def _activate_if_best(self, driver: Driver, name: str, earlier: Driver | None = None) -> None:
        """Put the driver into the home, unless a twin of the same or a better rank is there."""
        twins = self.twins.of(driver)
        active = [twin for twin in twins if twin in self._active]
        if preferred := [twin for twin in active if twin.rank <= driver.rank]:
            for twin in preferred:
                if _copy_details(twin, driver):
                    self.home.refresh(twin.device)
            return
        before = [earlier] if earlier in self._active else []
        replaced = before + [twin for twin in active if are_counterparts(twin, driver)]
        leaving = {it: self._leave_home(it) for it in (*before, *active)}
        for twin in twins:
            _copy_details(driver, twin)
        self._enter_home(driver, name, replaced[0].device if replaced else None)
        # Unsubscribing last keeps the last messages of the topics that both have.
        for handlers in leaving.values():
            self._unsubscribe(handlers)

    def _deactivate(self, driver: Driver) -> None:
        """Take the driver out of the home, and let one of its twins take its place."""
        if driver in self._active:
            self._unsubscribe(self._leave_home(driver))
        for twin in self.twins.of(driver):
            if twin not in self._active:
                self._activate_if_best(twin, twin.source)

    def _enter_home(self, driver: Driver, name: str, earlier: Device | None) -> None:
        device = driver.device
        if device.key in self.home.by_key:
            device.key = f"{device.key} {name}"
        self.memory.restore(device)
        if earlier and (earlier.announced or earlier).kind is (device.announced or device).kind:
            values = as_the_device_says(earlier, earlier.state)
            device.id = device.id or earlier.id
            device.last_active = earlier.last_active
            device.state = {key: value for key, value in values.items() if key in device.reported}
            device.remembered = earlier.remembered & device.state.keys()
            device.reported_at = earlier.reported_at
        self.home.add(device)
        if driver.off_after_s and device.state.get("state") == "on":
            # Left on, it would miss its next event.
            left_s = driver.off_after_s - (device.age_s or 0)
            self._reset_after(driver, left_s, fresh=left_s > 0)
        if driver.zigbee_base:
            self.expect_replays(driver.zigbee_base)
        self._drivers[device.id] = driver
        self._active[driver] = {
            pattern: partial(self.receive, driver, read)
            for pattern, read in driver.readers.items()
            if is_topic(pattern, wildcards=True)
        }
        for pattern, handler in self._active[driver].items():
            self.connection.subscribe(pattern, handler)
        self.ask(driver.queries)

    def _leave_home(self, driver: Driver) -> dict[str, Handler]:
        self._cancel_reset(driver)
        del self._drivers[driver.device.id]
        self.home.remove(driver.device)
        return self._active.pop(driver)

    def _unsubscribe(self, handlers: Mapping[str, Handler]) -> None:
        for pattern, handler in handlers.items():
            self.connection.unsubscribe(pattern, handler)

    def _cancel_reset(self, driver: Driver) -> None:
        if reset := self._resets.pop(driver, None):
            reset.cancel()

    def _query_all_devices(self) -> None:
        self.ask(query for driver in self._active for query in driver.queries)

    async def send_queries(self) -> None:
        while await self._has_queries.wait():
            self._has_queries.clear()
            while self._queries and self.connected:
                await asyncio.sleep(QUERY_EVERY_S)
                query = next(iter(self._queries))
                del self._queries[query]
                self.connection.publish(*query)


def _note_event(device: Device, event: Value) -> None:
    """List an event that the device has sent and its announcement left out."""
    has_room = 0 < len(device.events) < MOST_EVENTS
    if isinstance(event, str) and has_room and event not in device.events:
        device.events += (event,)


def _copy_details(used: Driver, twin: Driver) -> bool:
    """Copy the room, name and class that only the twin has, and say whether anything changed."""
    own = used.device.announced or used.device
    other = twin.device.announced or twin.device
    before = (own.area, own.device_class, own.aliases, used.device.former_keys)
    own.area = own.area or other.area
    if are_counterparts(used, twin):
        used.device.former_keys = tuple(dict.fromkeys((*used.device.former_keys, other.key)))
        if not own.device_class:
            own.device_class = other.device_class if own.kind is other.kind else None
        if other.name.casefold() not in map(str.casefold, (own.name, *own.aliases)):
            own.aliases += (other.name,)
    return before != (own.area, own.device_class, own.aliases, used.device.former_keys)
