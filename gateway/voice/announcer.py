"""What Hearth says unasked: alerts, what rings, and what the `say` tool is given."""

import asyncio
import contextlib
import math
from collections.abc import Sequence

from gateway.clock.agenda import Ring
from gateway.clock.entries import JobKind
from gateway.home.active_alerts import Alert
from gateway.runtime.tasks import within
from gateway.turn import Origin

from .listener import Listener
from .microphone import Microphone
from .services import MICROPHONE, VoiceServices
from .speakers import Speaker, Speakers

PAUSE_S = {JobKind.TIMER: 4, JobKind.ALARM: 4, JobKind.REMINDER: 60}
PATIENCE_S = 30
ALERT_PAUSE_S = 5
# Long enough to acknowledge it in a sentence.
ALERT_PATIENCE_S = 8
MOST_ALERTS = 3


class Announcer:
    """Plays rings and queued texts through each speaker, between conversations."""

    def __init__(
        self,
        services: VoiceServices,
        listeners: Sequence[Listener],
        tasks: asyncio.TaskGroup,
        speakers: Speakers | None = None,
    ) -> None:
        self._agenda = services.agenda
        self._alerts = services.assistant.registry.home.alerts
        self._speakers = speakers or Speakers()
        if services.config.speaker and not services.config.microphone:
            listeners = [*listeners, Microphone(services, Origin(MICROPHONE), tasks).listener]
        self._group = tasks
        self._serving: dict[Listener, tuple[Speaker, asyncio.Task[None]]] = {}
        for listener in listeners:
            self.add(listener)
        self._alerts.on_change.append(self._interrupt)

    def add(self, listener: Listener) -> None:
        speaker = Speaker(listener)
        self._speakers.all.append(speaker)
        self._agenda.on_change.append(speaker.woken.set)
        task = self._group.create_task(self._serve(speaker), name="announcements")
        self._serving[listener] = (speaker, task)

    def remove(self, listener: Listener) -> None:
        speaker, task = self._serving.pop(listener)
        self._speakers.all.remove(speaker)
        self._agenda.on_change.remove(speaker.woken.set)
        task.cancel()

    def _interrupt(self, alert: Alert) -> None:
        """Cut short whatever is being said when a danger comes, is acknowledged or clears."""
        if not alert.kind.is_a_danger:
            return
        for speaker in self._speakers.all:
            speaker.woken.set()
            playback = speaker.listener.playback
            if alert in self._alerts.sounding or alert.text in (playback.saying or ""):
                playback.hush()

    async def _sound_the_alerts(self, speaker: Speaker) -> None:
        """Repeat the dangers at full volume. Everything else waits until they are over."""
        listener = speaker.listener
        while sounding := self._alerts.sounding:
            listener.rings = True
            speaker.woken.clear()
            texts = dict.fromkeys(it.text for it in reversed(sounding[-MOST_ALERTS:]))
            await listener.playback.announce(" ".join(texts), rings=True, at_full_volume=True)
            with contextlib.suppress(TimeoutError):
                await within(speaker.woken.wait(), ALERT_PAUSE_S)
            if sounding == self._alerts.sounding:
                await self._falls_quiet(listener, ALERT_PATIENCE_S)

    def say(self, text: str, area: str | None) -> bool:
        return self._speakers.say(text, area)

    def _rings_at(self, ring: Ring) -> list[Speaker]:
        """The speakers for a ring: where it was set, else in its room, else the first one."""
        working = [it for it in self._speakers.all if it.works]
        own = [it for it in working if it.listener.origin.entrance == ring.job.entrance]
        return own or [it for it in working if it.is_in(ring.job.area)] or working[:1]

    async def _serve(self, speaker: Speaker) -> None:
        listener, clock = speaker.listener, self._agenda.clock
        next_at: dict[str, float] = {}
        while True:
            await self._sound_the_alerts(speaker)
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
                goes_on = await listener.playback.ring(due)
                pause_s = PAUSE_S[due.job.kind] if goes_on else math.inf
                next_at[due.job.id] = clock.uptime() + pause_s
            else:
                with contextlib.suppress(TimeoutError):
                    await within(speaker.woken.wait(), 1 if self._agenda.ringing else 3600)

    async def _falls_quiet(self, listener: Listener, patience_s: float | None = None) -> bool:
        """Wait out a conversation, and say whether there was one that has now ended.

        A new danger ends the wait too.
        """
        was_busy = listener.busy
        sounding = self._alerts.sounding
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience_s or PATIENCE_S):
                while listener.busy and sounding == self._alerts.sounding:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
        return (was_busy and not listener.busy) or sounding != self._alerts.sounding
