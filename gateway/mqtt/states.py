"""Keeps each device's row retained on `hearth/state/ID`."""

import asyncio
import json
from collections.abc import Callable, Mapping

from gateway.home import Device, Home
from gateway.runtime.tasks import in_slices

from .connection import Connection
from .values import is_topic

STATE = "hearth/state"
GATHER_S = 0.05


class StatePublisher:
    """Publishes the rows that have changed. Reports that come close together make one message."""

    def __init__(
        self, home: Home, connection: Connection, row_of: Callable[[Device], Mapping[str, object]]
    ) -> None:
        self._home = home
        self._connection = connection
        self._row_of = row_of
        self._changed: set[str] = set()
        self._woken = asyncio.Event()
        # A new connection counts as a change of every device.
        home.on_change.append(lambda device: self._note(device.id))
        home.on_naming.append(self._note)

    async def run(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            changed, self._changed = self._changed, set()
            async for device_id in in_slices(changed):
                if not self._publish(device_id):
                    self._changed.add(device_id)
            await asyncio.sleep(GATHER_S)

    def _note(self, device_id: str | None) -> None:
        self._changed.update([device_id] if device_id else self._home.devices)
        self._woken.set()

    def _publish(self, device_id: str) -> bool:
        """Publish the row, or clear that of a device that is gone. False without a broker."""
        topic = f"{STATE}/{device_id}"
        device = self._home.devices.get(device_id)
        payload = json.dumps(self._row_of(device)) if device else ""
        return not is_topic(topic) or self._connection.publish(topic, payload, retain=True)
