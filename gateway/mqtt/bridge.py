"""Joins the devices that adapters find to the home and to the broker."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Protocol

from gateway import limits
from gateway.errors import HearthError
from gateway.home import Change, Device, Home, Reason, State
from gateway.home.disguise import as_the_device_says

from .connection import Connection, Handler
from .message import Message, Outgoing

log = logging.getLogger(__name__)


class Driver(Protocol):
    """One device's topics."""

    device: Device

    def readers(self) -> Mapping[str, Callable[[Message], State]]:
        """For each topic pattern, what a message there says about the device."""

    def messages(self, change: Change) -> list[Outgoing]:
        """What to publish to bring the change about."""


class Bridge:
    def __init__(self, home: Home, connection: Connection) -> None:
        self.connection = connection
        self._home = home
        self._attached: dict[str, tuple[Driver, dict[str, Handler]]] = {}
        self._drivers: dict[str, Driver] = {}

    @property
    def connected(self) -> bool:
        return self.connection.connected

    def attach(self, key: str, driver: Driver) -> bool:
        """Add a device if there is room. Attached again under its key, it keeps id and state."""
        device = driver.device
        device.key = device.key or key
        if key in self._attached:
            earlier = self._attached[key][0].device
            device.id, device.last_active = earlier.id, earlier.last_active
            device.state = {
                k: v
                for k, v in as_the_device_says(earlier, earlier.state).items()
                if k in device.reported
            }
            self.detach(key)
        elif len(self._attached) >= limits.DEVICES:
            log.warning("Skipped %r: over the limit of %d devices.", key, limits.DEVICES)
            return False
        self._home.add(device)
        handlers: dict[str, Handler] = {
            pattern: partial(self._receive, device, read)
            for pattern, read in driver.readers().items()
        }
        self._attached[key] = (driver, handlers)
        self._drivers[device.id] = driver
        for pattern, handler in handlers.items():
            self.connection.subscribe(pattern, handler)
        return True

    def detach(self, key: str) -> None:
        if key not in self._attached:
            return
        driver, handlers = self._attached.pop(key)
        for pattern, handler in handlers.items():
            self.connection.unsubscribe(pattern, handler)
        del self._drivers[driver.device.id]
        self._home.remove(driver.device)

    def send(self, device: Device, change: Change) -> Reason | None:
        """Publish the change now, or say why not."""
        try:
            messages = self._drivers[device.id].messages(
                replace(change, values=as_the_device_says(device, change.values))
            )
        except HearthError as error:
            log.warning("Cannot command %s: %s.", device.id, error)
            return Reason.CANNOT
        if not messages:
            return Reason.CANNOT
        return None if all(self.connection.publish(*m) for m in messages) else Reason.NO_BROKER

    def _receive(self, device: Device, read: Callable[[Message], State], message: Message) -> None:
        was_available = device.available
        if values := read(message):
            self._home.report(device, values, fresh=not message.retained)
        elif device.available != was_available:
            self._home.changed(device)
