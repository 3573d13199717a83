"""The conversation at one microphone: when to listen, when a sentence is over, and what follows."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial

from gateway.language.text import words_of
from gateway.runtime.child import ChildDownError, ChildRefusalError, Json
from gateway.turn import Origin, Request, ToolCall, Transcript

from .arbitration import Claim
from .audio.sound import BYTES_PER_SECOND, FRAME_BYTES
from .continuation import continuation_in, without_wake_word
from .playback import Playback
from .services import Port, VoiceServices
from .stt.transcript_choice import Heard, choose

log = logging.getLogger(__name__)

# Seconds of quiet that end a sentence that is complete, and one that is not.
COMPLETE_S, INCOMPLETE_S = 0.47, 1.1
SLOW_S = 1.0
IDLE_FRAMES = 3
MOST_TASKS = 8


class Phase(StrEnum):
    ASLEEP = auto()
    COMMAND = auto()
    ANSWER = auto()
    CONTINUATION = auto()


PATIENCE_S = {Phase.COMMAND: 6.0, Phase.ANSWER: 8.0, Phase.CONTINUATION: 2.0}


@dataclass(frozen=True, slots=True)
class _Draft:
    transcript: Transcript
    complete: bool
    loudness: float
    recording: bytes


class Listener:
    """Its clock is the sound itself, so a stream that stalls or rushes is heard the same."""

    def __init__(
        self,
        origin: Origin,
        area: Callable[[], str | None],
        services: VoiceServices,
        port: Port,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self.origin = origin
        self._area = area
        self.playback = Playback(services, port)
        self.phase = Phase.ASLEEP
        self.level = self.heard_s = 0.0
        self.transcript = ""
        self.rings = False
        """While something rings here, "stop" needs no wake word."""
        self.problem: str | None = "not started yet"
        self._services, self._port, self._group = services, port, tasks
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Lock()
        self._unfed = b""
        self._order: str | None = None
        self._until_s = 0.0
        self._draft: _Draft | None = None
        self._sentence = self._said = ""
        self._engaged = False

    @property
    def area(self) -> str | None:
        return self._area()

    @property
    def speaks(self) -> bool:
        return self._port.speaks

    @property
    def busy(self) -> bool:
        return bool(self._tasks) or self.phase is not Phase.ASLEEP

    def wake(self) -> None:
        """For a satellite that has heard its own wake word."""
        self.playback.hush()
        self._enter(Phase.COMMAND, "woken")

    def sleep(self) -> None:
        self._unfed = b""
        self._rest()

    def forget(self) -> None:
        """For a satellite that has begun anew by itself, and is not to be told of the end."""
        self._engaged = False

    async def hear(self, samples: bytes) -> None:
        self._unfed += samples
        while len(self._unfed) >= (
            size := FRAME_BYTES * (IDLE_FRAMES if self.phase is Phase.ASLEEP else 1)
        ):
            block, self._unfed = self._unfed[:size], self._unfed[size:]
            try:
                await self._step(block)
            except (ChildDownError, ChildRefusalError):
                self._rest()
            self.heard_s += size / BYTES_PER_SECOND

    async def _step(self, block: bytes) -> None:
        services, name = self._services, self.origin.entrance
        if services.settings.muted:
            self.level = 0
            self._rest()
            return
        if await services.recognizer.prepare(name) and self._order is None:
            self._rest()
        order, self._order = self._order, None
        hushing = [
            " ".join(p)
            for p in services.pack.phrases["hush"]
            if (self.playback.saying or self.rings) and not self._is_saying(p)
        ]
        request = {"turn": order, "also": hushing, "keep": services.config.keep_recordings}
        news, recording = await services.recognizer.feed(name, block, request)
        self.level = news["level"]
        if self._order is None:
            await self._act_on(news, recording)

    async def _act_on(self, news: Json, recording: bytes) -> None:
        if "spotted" in news:
            self.playback.hush()
            if self.rings:
                self._spawn(self._stop_ringing())
        if "woke" in news:
            if self._is_saying(words_of(self._services.recognizer.wake_word)):
                self._enter(Phase.ASLEEP, "close")
                return
            self.playback.hush()
            self._enter(Phase.COMMAND, None)
            self._spawn(self.playback.chime())
        if self.phase is Phase.ASLEEP:
            return
        if news["speech"] and self.phase is not Phase.CONTINUATION:
            self._services.arbiter.hearing.add(self.origin.entrance)
        if "draft" in news:
            self._draft = news["draft"] and await self._read(Heard(**news["draft"]), recording)
        if self._draft and news["quiet_s"] >= (
            COMPLETE_S if self._draft.complete else INCOMPLETE_S
        ):
            self._commit(self._draft)
        elif not news["speech"] and self.heard_s > self._until_s:
            self._rest()

    async def _read(self, heard: Heard, recording: bytes) -> _Draft:
        """Understand it now, while the quiet is still being waited out."""
        services, pack = self._services, self._services.pack
        heard, started = (
            without_wake_word(heard, services.recognizer.wake_word),
            time.perf_counter(),
        )
        if self.phase is Phase.CONTINUATION:
            tail = continuation_in(heard.open, self._said, pack)
            transcript = Transcript(f"{self._sentence} {tail}" if tail else "", continues=True)
        elif services.assistant.is_secret(self._request(heard.open), self.origin):
            return _Draft(Transcript(heard.open, secret=True), False, heard.loudness, b"")
        else:
            transcript = choose(heard, pack, partial(services.assistant.effect_of, area=self.area))
        complete = not transcript.text or await services.assistant.is_complete(
            transcript.text, self.area
        )
        transcript = replace(
            transcript, milliseconds=round((time.perf_counter() - started) * 1000, 2)
        )
        return _Draft(transcript, complete, heard.loudness, recording)

    def _commit(self, draft: _Draft) -> None:
        if draft.transcript.text:
            self._sentence = draft.transcript.text
            self.transcript = "" if draft.transcript.secret else self._sentence
            if self.phase is Phase.ANSWER or draft.transcript.secret:
                self._enter(Phase.ASLEEP, "close")
            else:
                self._enter(Phase.CONTINUATION, "open")
            self._spawn(self._take_turn(draft))
        else:
            # Hearth's own voice, a bystander, or the wake word once more: the wait goes on.
            self._draft, self._order = None, "woken" if self.phase is Phase.COMMAND else "open"

    async def _take_turn(self, draft: _Draft) -> None:
        services, transcript = self._services, draft.transcript
        claim = Claim(self.origin.entrance, transcript.text, (draft.complete, draft.loudness))
        if not transcript.continues and not await services.arbiter.wins(claim):
            self._rest()
            return
        async with self._turns:
            self.playback.hush()
            await self._port.heard(self.transcript)
            slow = asyncio.get_running_loop().call_later(SLOW_S, self._ask_for_patience)
            try:
                answer = await services.assistant.ask(
                    self._request(transcript.text), self.origin, transcript
                )
            finally:
                slow.cancel()
            self._said = answer.speech
        if answer.asks and self.phase is Phase.CONTINUATION and self._port.speaks:
            self._rest()
        await self.playback.reply(answer)
        if answer.asks and self.phase in (Phase.ASLEEP, Phase.CONTINUATION):
            self._enter(Phase.ANSWER, "open")
        if draft.recording:
            await services.keep(draft.recording)

    async def _stop_ringing(self) -> None:
        await self._services.assistant.call(
            "stop_ringing", ToolCall.model_validate({"area": self.area}), self.origin
        )

    def _ask_for_patience(self) -> None:
        self._said = self._services.pack.replies["voice"]["one_moment"]
        self._spawn(self.playback.say(self._said, last=False))

    def _rest(self) -> None:
        if self.phase is not Phase.ASLEEP:
            self._enter(Phase.ASLEEP, "close")
        self._tell_the_port_if_done()

    def _tell_the_port_if_done(self) -> None:
        if self._engaged and not self.busy:
            self._engaged = False
            self._spawn(self._port.finished())

    def _enter(self, phase: Phase, order: str | None) -> None:
        self.phase, self._order, self._draft = phase, order, None
        self._engaged |= phase is not Phase.ASLEEP
        self._until_s = self.heard_s + PATIENCE_S.get(phase, 0)
        self._services.arbiter.hearing.discard(self.origin.entrance)

    def _request(self, text: str) -> Request:
        return Request(
            text=text, area=self.area, conversation_id=self.origin.entrance, request_id=None
        )

    def _is_saying(self, phrase: tuple[str, ...]) -> bool:
        """Whether Hearth's own voice could be taken for the phrase: "stopped" for "stop"."""
        return " ".join(phrase) in " ".join(words_of(self.playback.saying or ""))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                log.exception("A turn at %s failed.", self.origin.entrance)

        if len(self._tasks) >= MOST_TASKS:
            log.warning("Dropped a sentence at %s: too many are under way.", self.origin.entrance)
            work.close()
            return
        task = self._group.create_task(guarded(), name=self.origin.entrance)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            self._tell_the_port_if_done()
