"""Remembers, also across a restart, which states are being timed and which have fired."""

import asyncio
import logging
from collections.abc import Collection

from gateway.clock.clock import Clock
from gateway.store.database import StoreError
from gateway.store.settings import Settings

log = logging.getLogger(__name__)

SETTING = "held_states"
# A sensor that flickers is written no more often than this.
PAUSE_S = 30


class HeldStates:
    """Each key is a watch's, then a space, then a device's id if each device counts by itself."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._changed = asyncio.Event()
        stored = settings.values.get(SETTING, {})
        self.due: dict[str, float] = {}
        """When each state that is being timed has held long enough, in seconds since boot."""
        self.spent: set[str] = set(stored.get("spent", ()))
        """Those that have fired, and must cease to hold before they count again."""
        for key, left_s in stored.get("left_s", {}).items():
            self.due[key] = clock.uptime() + left_s - self._seconds_since(stored)

    def _seconds_since(self, stored: dict[str, float | str]) -> float:
        """The time since it was written. Nothing, if the clock cannot tell."""
        clock = self._clock
        if stored["boot"] == clock.boot:
            return clock.uptime() - float(stored["uptime"])
        return max(0, clock.now() - float(stored["at"])) if clock.trusted and stored["at"] else 0

    def start(self, key: str, seconds: float) -> None:
        self.due[key] = self._clock.uptime() + seconds
        self._changed.set()

    def stop(self, key: str) -> None:
        if self.due.pop(key, None) is not None:
            self._changed.set()

    def spend(self, key: str) -> None:
        self.due.pop(key, None)
        self.spent.add(key)
        self._changed.set()

    def renew(self, key: str) -> None:
        if key in self.spent:
            self.spent.remove(key)
            self._changed.set()

    def keep_only(self, watch_keys: Collection[str]) -> None:
        for key in [it for it in (*self.due, *self.spent) if it.split()[0] not in watch_keys]:
            self.stop(key)
            self.renew(key)

    async def run(self) -> None:
        try:
            while await self._changed.wait():
                await self.write()
                await asyncio.sleep(PAUSE_S)
        finally:
            await self.write()

    async def write(self) -> None:
        if not self._changed.is_set():
            return
        self._changed.clear()
        clock = self._clock
        written = {
            "boot": clock.boot,
            "uptime": clock.uptime(),
            "at": clock.now() if clock.trusted else 0,
            "left_s": {key: due - clock.uptime() for key, due in self.due.items()},
            "spent": sorted(self.spent),
        }
        try:
            await self._settings.change({SETTING: written})
        except StoreError as error:
            log.warning("Could not store the held states: %s", error)
            self._changed.set()
