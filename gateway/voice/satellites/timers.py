"""Keeps a satellite's timers in step with the agenda, and leaves the ringing to it where it can."""

import asyncio
import contextlib
import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Protocol

from gateway.clock.agenda import Agenda, Ring
from gateway.clock.entries import Job, JobKind
from gateway.runtime.tasks import within
from gateway.voice.listener import Listener

ROUNDS = 3
"""How often a timer is called out where a plain "stop" cannot be heard."""
HANDED_OVER_S = 60
"""How long such a timer counts as ringing. No satellite says when it has been stopped."""
RING_WITHIN_S = 3
"""A job that is due is struck off the agenda a moment before it rings."""
DRIFT_S = 1


class TimerEvent(StrEnum):
    STARTED = auto()
    UPDATED = auto()
    CANCELLED = auto()
    FINISHED = auto()


@dataclass(frozen=True, slots=True)
class Timer:
    """A timer as a satellite is told of it, at the uptime `told_at`."""

    id: str
    name: str
    total_s: int
    left_s: float
    is_active: bool
    told_at: float

    def left_at(self, uptime: float) -> float:
        return self.left_s - (uptime - self.told_at) if self.is_active else self.left_s

    def differs_from(self, earlier: "Timer") -> bool:
        has_moved = abs(earlier.left_at(self.told_at) - self.left_s) > DRIFT_S
        return has_moved or (self.name, self.is_active) != (earlier.name, earlier.is_active)


class TimerPort(Protocol):
    """A satellite's side of its timers."""

    listener: Listener
    has_own_wake_word: bool

    @property
    def rings_by_itself(self) -> bool:
        """Whether it rings for a finished timer until someone stops it there."""

    async def show_timer(self, event: TimerEvent, timer: Timer) -> None: ...

    async def stop_ringing(self) -> None: ...


@dataclass(slots=True)
class _HandedOver:
    until_uptime: float
    ring: Ring
    is_dismissed: bool = False


class Timers:
    """The timers of one satellite: those set at it, and those set for its room."""

    def __init__(
        self, agenda: Agenda, port: TimerPort, microphones: Callable[[], Collection[str]]
    ) -> None:
        self._microphones = microphones
        self._agenda = agenda
        self._port = port
        self._shown: dict[str, Timer] = {}
        self._handed_over: dict[str, _HandedOver] = {}
        self._rounds: dict[str, int] = {}
        self._changed = asyncio.Event()
        self._is_new_connection = False

    def connected(self) -> None:
        self._is_new_connection = True
        self._changed.set()

    def dismiss(self) -> None:
        """Notes that the satellite has heard its wake word, at which it stops ringing."""
        for handed_over in self._handed_over.values():
            handed_over.is_dismissed = True

    async def ring(self, ring: Ring) -> bool:
        """Rings once, or has the satellite ring. Returns whether to come back and ring again."""
        job, listener = ring.job, self._port.listener
        if job.kind is not JobKind.REMINDER and self._port.rings_by_itself:
            if job.name or job.kind is JobKind.ALARM:
                await listener.playback.announce(ring.speech, rings=True)
            if listener.busy or job.id not in self._agenda.ringing:
                return True
            self._shown.pop(job.id, None)
            await self._port.show_timer(TimerEvent.FINISHED, replace(self._timer_of(job), left_s=0))
        else:
            await listener.playback.announce(ring.speech, rings=True)
            self._rounds[job.id] = self._rounds.get(job.id, 0) + 1
            stops_by_itself = job.kind is JobKind.TIMER and self._port.has_own_wake_word
            if not stops_by_itself or self._rounds[job.id] < ROUNDS:
                return True
        until_uptime = ring.until_uptime
        if job.kind is JobKind.TIMER:
            until_uptime = min(until_uptime, self._agenda.clock.uptime() + HANDED_OVER_S)
        self._handed_over[job.id] = _HandedOver(until_uptime, ring)
        self._changed.set()
        return False

    async def follow(self) -> None:
        self._agenda.on_change.append(self._changed.set)
        try:
            while True:
                self._changed.clear()
                if not self._port.listener.problem:
                    await self._update_countdowns()
                await self._end_rings()
                with contextlib.suppress(TimeoutError):
                    await within(
                        self._changed.wait(), 0.5 if self._shown or self._handed_over else 3600
                    )
        finally:
            self._agenda.on_change.remove(self._changed.set)

    async def _update_countdowns(self) -> None:
        timers = {it.id: self._timer_of(it) for it in self._agenda.jobs.values() if self._owns(it)}
        if self._is_new_connection:
            self._is_new_connection = False
            self._shown = {key: it for key, it in self._shown.items() if key not in timers}
        for timer in timers.values():
            await self._show(timer)
        for timer in list(self._shown.values()):
            if timer.id not in timers and (event := self._ending_of(timer)):
                self._shown.pop(timer.id, None)
                await self._port.show_timer(event, replace(timer, left_s=0))

    async def _show(self, timer: Timer) -> None:
        earlier = self._shown.get(timer.id)
        if earlier is None or timer.differs_from(earlier):
            self._shown[timer.id] = timer
            if earlier is None:
                await self._port.show_timer(TimerEvent.STARTED, timer)
            # Wyoming's start cannot say that a timer is paused.
            if earlier or not timer.is_active:
                await self._port.show_timer(TimerEvent.UPDATED, timer)

    def _ending_of(self, timer: Timer) -> TimerEvent | None:
        """How a timer has ended that is no longer on the agenda. None: that is for later."""
        if timer.id in self._agenda.ringing:
            is_left_to_ring = self._port.rings_by_itself and self._port.listener.speaks
            return None if is_left_to_ring else TimerEvent.FINISHED
        is_due = -RING_WITHIN_S < timer.left_at(self._agenda.clock.uptime()) < DRIFT_S
        return None if timer.is_active and is_due else TimerEvent.CANCELLED

    async def _end_rings(self) -> None:
        ringing, port = self._agenda.ringing, self._port
        self._rounds = {key: count for key, count in self._rounds.items() if key in ringing}
        for job_id, it in list(self._handed_over.items()):
            is_over = it.until_uptime <= self._agenda.clock.uptime()
            if ringing.get(job_id) is not it.ring:
                del self._handed_over[job_id]
                was_stopped_elsewhere = not (is_over or it.is_dismissed)
                if was_stopped_elsewhere and port.rings_by_itself and not self._handed_over:
                    await port.stop_ringing()
            elif is_over or (it.is_dismissed and not port.listener.busy):
                del self._handed_over[job_id]
                self._agenda.silence(job_id)

    def _owns(self, job: Job) -> bool:
        listener = self._port.listener
        if job.kind is not JobKind.TIMER:
            return False
        if job.entrance in self._microphones():
            return job.entrance == listener.origin.entrance
        return bool(job.area) and (job.area or "").casefold() == (listener.area or "").casefold()

    def _timer_of(self, job: Job) -> Timer:
        running_s = self._agenda.left_s(job)
        left_s = max(0, (job.paused_s or 0) if running_s is None else running_s)
        total_s = math.ceil(max(job.when.in_s or 0, left_s))
        is_active = running_s is not None
        return Timer(job.id, job.name, total_s, left_s, is_active, self._agenda.clock.uptime())
