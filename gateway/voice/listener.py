"""The conversation at one microphone: when to listen, when a sentence is over, and what follows."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial

from gateway.home import Call
from gateway.language.text import joined, words_of
from gateway.runtime.child import ChildDownError, ChildRefusalError, Json
from gateway.turn import Origin, Request, Speaker, Status, ToolCall, Transcript

from .arbitration import Claim
from .audio.sound import BYTES_PER_SECOND, FRAME_BYTES
from .continuation import continuation_in, without_wake_word
from .playback import Playback
from .services import Port, VoiceServices
from .stt.heard import Heard
from .transcriber import Transcriber

log = logging.getLogger(__name__)

# Seconds after the last word that end a sentence that is complete, and one that is not.
COMPLETE_S = 0.45
INCOMPLETE_S = 1.2
SLOW_S = 1.0
IDLE_FRAMES = 3
MOST_TASKS = 8


class Phase(StrEnum):
    """What a listener is waiting for."""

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

    @property
    def quiet_needed_s(self) -> float:
        return COMPLETE_S if self.complete else INCOMPLETE_S


class Listener:
    """Holds the conversation at one microphone.

    Its clock is the sound itself, so a stream that is late or too fast is heard the same.
    """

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
        self._services = services
        self._assistant = services.assistant
        self._recognizer = services.recognizer
        self._arbiter = services.arbiter
        self._settings = services.settings
        self._pack = services.pack
        self._config = services.config
        self._port = port
        self._group = tasks
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Lock()
        self._buffer = b""
        self._stream_command: str | None = None
        """What the speech stream is told with the next block: "open", "woken" or "close"."""
        self._until_s = 0.0
        self._draft: _Draft | None = None
        self._sentence = ""
        self._last_reply = ""
        self._in_conversation = False

    @property
    def area(self) -> str | None:
        return self._area()

    @property
    def speaks(self) -> bool:
        return self._port.speaks

    @property
    def busy(self) -> bool:
        return bool(self._tasks) or self.phase is not Phase.ASLEEP

    def wake(self, *, for_an_answer: bool = False) -> None:
        """Starts listening, for a satellite that has opened its microphone by itself.

        It does so after its own wake word, and again after a question of Hearth's.
        """
        self.playback.hush()
        if for_an_answer:
            self._enter(Phase.ANSWER, "open")
        else:
            self._enter(Phase.COMMAND, "woken")

    def sleep(self) -> None:
        self._buffer = b""
        self._fall_asleep()

    def forget(self) -> None:
        """Ends the conversation without telling the port: its satellite has begun a new one."""
        self._in_conversation = False

    async def hear(self, samples: bytes) -> None:
        self._buffer += samples
        while len(self._buffer) >= (size := self._block_size()):
            block = self._buffer[:size]
            self._buffer = self._buffer[size:]
            try:
                await self._step(block)
            except (ChildDownError, ChildRefusalError):
                self._fall_asleep()
            self.heard_s += size / BYTES_PER_SECOND

    def _block_size(self) -> int:
        return IDLE_FRAMES * FRAME_BYTES if self.phase is Phase.ASLEEP else FRAME_BYTES

    async def _step(self, block: bytes) -> None:
        if self._settings.muted:
            self.level = 0
            self._fall_asleep()
            return
        stream = self.origin.entrance
        is_new_stream = await self._recognizer.prepare(stream)
        if is_new_stream and self._stream_command is None:
            self._fall_asleep()
        request = {
            "turn": self._stream_command,
            "also": self._stop_phrases(),
            "keep": True,
        }
        self._stream_command = None
        report, recording = await self._recognizer.feed(stream, block, request)
        self.level = report["level"]
        if self._stream_command is None:
            await self._act_on(report, recording)

    def _stop_phrases(self) -> list[str]:
        """The phrases that need no wake word now, to stop a reply, a ringing or a cover."""
        if not (self.playback.saying or self.rings or self._assistant.registry.cover_stops()):
            return []
        return [joined(it) for it in self._pack.phrases["hush"] if not self._is_saying(it)]

    async def _act_on(self, report: Json, recording: bytes) -> None:
        if "spotted" in report:
            self._hear_stop()
        if "woke" in report:
            if self._is_saying(words_of(self._recognizer.wake_word)):
                self._enter(Phase.ASLEEP, "close")
                return
            self.playback.hush()
            self._enter(Phase.COMMAND, None)
            self._spawn(self.playback.chime())
        if self.phase is Phase.ASLEEP:
            return
        if report["speech"] and self.phase is not Phase.CONTINUATION:
            self._arbiter.hearing.add(self.origin.entrance)
        if "draft" in report:
            heard = report["draft"]
            self._draft = await self._read(Heard(**heard), recording) if heard else None
        if self._draft and report["quiet_s"] >= self._draft.quiet_needed_s:
            self._commit(self._draft)
        elif not report["speech"] and self.heard_s > self._until_s:
            self._fall_asleep()

    async def _read(self, heard: Heard, recording: bytes) -> _Draft:
        """Makes a draft of what was heard, while the pause after it is still being waited for."""
        heard = without_wake_word(heard, self._recognizer.wake_word)
        started = time.perf_counter()
        speaker = Speaker(area=self.area, conversation_id=self.origin.entrance, request_id=None)
        transcriber = Transcriber(self._assistant, self._pack, speaker, self.origin)
        second_opinion = partial(self._recognizer.second_opinion, recording)
        if self.phase is Phase.CONTINUATION:
            added = continuation_in(heard.open, self._last_reply, self._pack)
            if added:
                text = await transcriber.likeliest_text(heard, second_opinion)
                added = continuation_in(text, self._last_reply, self._pack)
            transcript = Transcript(
                joined([self._sentence, added]) if added else "",
                continues=True,
                secret=bool(added) and self._assistant.is_secret(self._request(added), self.origin),
            )
        else:
            transcript = await transcriber.transcript(heard, second_opinion)
        if transcript.secret:
            return _Draft(transcript, False, heard.loudness, b"")
        complete = True
        if transcript.text:
            complete = await self._assistant.is_complete(transcript.text, self.area)
        milliseconds = round((time.perf_counter() - started) * 1000, 2)
        transcript = replace(transcript, milliseconds=milliseconds)
        kept = recording if self._config.keep_recordings else b""
        return _Draft(transcript, complete, heard.loudness, kept)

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
            self._draft = None
            self._stream_command = "woken" if self.phase is Phase.COMMAND else "open"

    async def _take_turn(self, draft: _Draft) -> None:
        transcript = draft.transcript
        claim = Claim(self.origin.entrance, transcript.text, (draft.complete, draft.loudness))
        if not transcript.continues and not await self._arbiter.wins(claim):
            self._fall_asleep()
            return
        is_a_stop = self._assistant.is_a_stop(transcript.text)
        async with contextlib.nullcontext() if is_a_stop else self._turns:
            self.playback.hush()
            await self._port.heard(self.transcript)
            slow = asyncio.get_running_loop().call_later(SLOW_S, self._say_one_moment)
            try:
                answer = await self._assistant.ask(
                    self._request(transcript.text), self.origin, transcript
                )
            finally:
                slow.cancel()
            self._last_reply = answer.speech
        if answer.asks and self.phase is Phase.CONTINUATION and self._port.speaks:
            self._fall_asleep()
        await self.playback.reply(answer)
        if answer.asks and self.phase in (Phase.ASLEEP, Phase.CONTINUATION):
            self._enter(Phase.ANSWER, "open")
        if draft.recording:
            await self._services.keep(draft.recording)

    def _hear_stop(self) -> None:
        self.playback.hush()
        if self.rings:
            self._spawn(self._stop_ringing())
        if stops := self._assistant.registry.cover_stops():
            self._spawn(self._stop_covers(stops))

    async def _stop_covers(self, stops: list[Call]) -> None:
        """Stops them all at once, and speaks only of what fails."""
        given = [ToolCall.model_validate({"device": it.device, "area": self.area}) for it in stops]
        calls = (self._assistant.call("stop", it, self.origin) for it in given)
        for answer in await asyncio.gather(*calls):
            if answer.status is not Status.DONE:
                self._last_reply = answer.speech
                await self.playback.reply(answer)

    async def _stop_ringing(self) -> None:
        await self._assistant.call(
            "stop_ringing", ToolCall.model_validate({"area": self.area}), self.origin
        )

    def _say_one_moment(self) -> None:
        self._last_reply = self._pack.replies["voice"]["one_moment"]
        self._spawn(self.playback.say(self._last_reply, last=False))

    def _fall_asleep(self) -> None:
        if self.phase is not Phase.ASLEEP:
            self._enter(Phase.ASLEEP, "close")
        self._tell_the_port_if_done()

    def _tell_the_port_if_done(self) -> None:
        if self._in_conversation and not self.busy:
            self._spawn(self._finish())

    async def _finish(self) -> None:
        # A satellite may have begun its next run since this was spawned.
        if self._in_conversation and self.phase is Phase.ASLEEP:
            self._in_conversation = False
            await self._port.finished()

    def _enter(self, phase: Phase, stream_command: str | None) -> None:
        self.phase = phase
        self._stream_command = stream_command
        self._draft = None
        if phase is not Phase.ASLEEP:
            self._in_conversation = True
        self._until_s = self.heard_s + PATIENCE_S.get(phase, 0)
        self._arbiter.hearing.discard(self.origin.entrance)

    def _request(self, text: str) -> Request:
        return Request(
            text=text, area=self.area, conversation_id=self.origin.entrance, request_id=None
        )

    def _is_saying(self, phrase: tuple[str, ...]) -> bool:
        """Whether Hearth's own voice could be taken for the phrase: "stopped" for "stop"."""
        return joined(phrase) in joined(words_of(self.playback.saying or ""))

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
