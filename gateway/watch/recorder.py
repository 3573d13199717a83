"""Records the home's history in batches, and reads it back."""

import asyncio
import logging
import math
from collections.abc import Collection, Mapping

from gateway.config.sections import Memory
from gateway.home import Device, Value
from gateway.home.past import Bucket, PastChange, Span
from gateway.runtime.tasks import in_slices
from gateway.store.files import StoreError
from gateway.store.history import HistoryStore
from gateway.tools.registry import Registry

from .causes import Causes
from .changes import Changes
from .readings import Readings

log = logging.getLogger(__name__)

TICK_S = 30
WRITE_EVERY_S = 300
PRUNE_EVERY_S = 3600
CLOCK_JUMP_S = 60
DAY_S = 86_400


class Recorder:
    """Follows the home. What it reads back includes what is not on the disk yet.

    The methods that read raise `StoreError`.
    """

    def __init__(
        self, registry: Registry, store: HistoryStore, causes: Causes, config: Memory
    ) -> None:
        self._home = registry.home
        self._clock = registry.agenda.clock
        self._store = store
        self._config = config
        self._changes = Changes(causes)
        self._readings = Readings()
        self._booted_at = self._clock.now() - self._clock.uptime()
        self._watching_since: float | None = None
        self._watched: list[Span] = []
        self._written_at = self._clock.uptime()
        self._pruned_at = -math.inf
        self._has_failed = False
        registry.on_send.append(causes.note_command)

    async def start(self) -> None:
        try:
            self._changes.start_from(await self._store.latest())
        except StoreError as error:
            log.warning("Could not read the history: %s", error)
        self._home.on_change.append(self._note)
        self._home.on_news.append(self._hear)
        for device in self._home.devices.values():
            self._note(device)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_S)
            await self.tick()

    async def tick(self) -> None:
        self._changes.settle(self._now())
        if self._clock.uptime() - self._written_at >= WRITE_EVERY_S:
            await self.write()

    async def write(self) -> None:
        """Put the batch on the disk. One that the disk refuses is lost."""
        self._written_at = self._clock.uptime()
        async for device_id in in_slices(self._readings.device_ids):
            # A sensor goes stale, or leaves the home, without a report.
            if device := self._home.devices.get(device_id):
                self._readings.note(device, self._now())
            else:
                self._readings.forget(device_id)
        try:
            await self._hand_over()
            if self._written_at - self._pruned_at >= PRUNE_EVERY_S:
                await self._prune()
            await self._store.commit()
        except StoreError as error:
            if not self._has_failed:
                log.warning("Could not store the history: %s", error)
            self._has_failed = True
            self._watching_since = None
        else:
            self._has_failed = False
        self._changes.begin_batch()

    async def changes(
        self, device_id: str, most: int, keys: Collection[str] = (), before: float = math.inf
    ) -> list[PastChange]:
        """A device's changes, newest first. `before` is a change's number."""
        await self._hand_over()
        return await self._store.changes(device_id, most, keys, before)

    def pause_of(self, meter_id: str) -> PastChange | None:
        return self._changes.pause_of(meter_id)

    async def readings(self, device_id: str, key: str, span: Span) -> list[Bucket]:
        await self._hand_over()
        return await self._store.readings(device_id, key, span)

    async def watched(self) -> list[Span]:
        """The times in which Hearth was listening, oldest first."""
        await self._hand_over()
        return await self._store.watched()

    async def _prune(self) -> None:
        self._pruned_at = self._clock.uptime()
        oldest = self._clock.now() - self._config.days * DAY_S
        most_bytes = self._config.megabytes * 1e6
        start = await self._store.prune(oldest, most_bytes, list(self._home.devices))
        if self._watching_since is not None:
            self._watching_since = max(self._watching_since, start)

    async def _hand_over(self) -> None:
        now = self._now()
        self._changes.settle(now)
        watched, self._watched = self._watched, []
        if self._watching_since is not None:
            watched.append(Span(self._watching_since, now))
        await self._store.add(self._changes.take(), self._readings.take(now), watched)

    def _now(self) -> float:
        """Return the time, and note it if the clock has jumped or the broker has come or gone."""
        clock = self._clock
        now, uptime = clock.now(), clock.uptime()
        if abs(now - uptime - self._booted_at) > CLOCK_JUMP_S:
            self._stop_watching(self._booted_at + uptime)
            self._readings.skip_to(now)
        self._booted_at = now - uptime
        if not self._home.connected:
            self._stop_watching(now)
        elif self._watching_since is None:
            self._watching_since = now
        return now

    def _stop_watching(self, at: float) -> None:
        if self._watching_since is not None:
            self._watched.append(Span(self._watching_since, at))
            self._watching_since = None

    def _note(self, device: Device) -> None:
        now = self._now()
        self._readings.note(device, now)
        if not device.members:
            self._changes.note(device, now)

    def _hear(
        self, device: Device, values: Mapping[str, Value], _before: Mapping[str, Value]
    ) -> None:
        if not device.members:
            self._changes.hear(device, values, self._now())
