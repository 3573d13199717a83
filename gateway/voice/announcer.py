"""What Hearth says unasked: what rings, and what the `say` tool is given."""

import asyncio
import contextlib
from collections.abc import Sequence

from gateway.clock.agenda import Ring
from gateway.clock.entries import JobKind
from gateway.runtime.tasks import within
from gateway.turn import Origin

from .listener import Listener
from .microphone import Microphone
from .services import VoiceServices
from .startup import MICROPHONE

QUEUED = 8
PAUSE_S = {JobKind.TIMER: 4, JobKind.ALARM: 4, JobKind.REMINDER: 60}
PATIENCE_S = 30


class _Speaker:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.texts: list[str] = []
        self.woken = asyncio.Event()

    @property
    def works(self) -> bool:
        listener = self.listener
        return listener.speaks and (listener.origin.entrance == MICROPHONE or not listener.problem)

    def is_in(self, area: str | None) -> bool:
        return bool(area) and (self.listener.area or "").casefold() == (area or "").casefold()


class Announcer:
    def __init__(
        self, services: VoiceServices, listeners: Sequence[Listener], tasks: asyncio.TaskGroup
    ) -> None:
        self._agenda = services.assistant.registry.stores.agenda
        if services.config.speaker and not services.config.microphone:
            listeners = [*listeners, Microphone(services, Origin(MICROPHONE), tasks).listener]
        self._speakers = [_Speaker(listener) for listener in listeners]
        for speaker in self._speakers:
            self._agenda.on_change.append(speaker.woken.set)
            tasks.create_task(self._serve(speaker), name="announcements")

    def say(self, text: str, area: str | None) -> bool:
        there = [it for it in self._speakers if it.works and (not area or it.is_in(area))]
        for speaker in (free := [it for it in there if len(it.texts) < QUEUED]):
            speaker.texts.append(text)
            speaker.woken.set()
        return bool(free)

    def _rings_at(self, ring: Ring) -> list[_Speaker]:
        """Where it was set; failing that in its room; failing that, at the first speaker."""
        working = [it for it in self._speakers if it.works]
        own = [it for it in working if it.listener.origin.entrance == ring.job.entrance]
        return own or [it for it in working if it.is_in(ring.job.area)] or working[:1]

    async def _serve(self, speaker: _Speaker) -> None:
        listener, clock = speaker.listener, self._agenda.clock
        next_at: dict[str, float] = {}
        while True:
            speaker.woken.clear()
            rings = [it for it in self._agenda.ringing.values() if speaker in self._rings_at(it)]
            next_at = {it.job.id: next_at.get(it.job.id, 0) for it in rings}
            listener.rings = bool(rings)
            due = next((it for it in rings if next_at[it.job.id] <= clock.uptime()), None)
            if (due or speaker.texts) and await self._falls_quiet(listener):
                continue
            if speaker.texts:
                await listener.playback.announce(speaker.texts.pop(0))
            elif due:
                await listener.playback.announce(due.speech, rings=True)
                next_at[due.job.id] = clock.uptime() + PAUSE_S[due.job.kind]
            else:
                with contextlib.suppress(TimeoutError):
                    await within(speaker.woken.wait(), 1 if self._agenda.ringing else 3600)

    async def _falls_quiet(self, listener: Listener) -> bool:
        """Wait out a conversation, and say whether there was one that has now ended."""
        was_busy = listener.busy
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                while listener.busy:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
        return was_busy and not listener.busy
