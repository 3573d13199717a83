"""Plays replies and announcements through one port."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from gateway.clock.agenda import Ring
from gateway.errors import HearthError
from gateway.turn import Answer, Status

from .audio.samples import resampled
from .audio.sound import Sound
from .services import Port, VoiceServices
from .tts.synthesizer import CHIME, FAILURE_TUNE, QUESTION_TUNE, RING, SUCCESS_TUNE

log = logging.getLogger(__name__)

ECHO_S = 0.25

Player = Callable[[Sound], Awaitable[None]]


class Playback:
    """Speaks through one port, one text at a time, and knows what it is saying now."""

    def __init__(self, services: VoiceServices, port: Port) -> None:
        self.saying: str | None = None
        self.problem: str | None = None
        self.ringer: Callable[[Ring], Awaitable[bool]] | None = None
        """Takes over `ring`, for a port that has its own way of ringing."""
        self._services = services
        self._synthesizer = services.synthesizer
        self._port = port
        self._playing: asyncio.Task[None] | None = None

    async def chime(self) -> None:
        try:
            await self._port.woke(self._services.audible(CHIME))
        except HearthError as error:
            self._record_problem(error)

    async def reply(self, answer: Answer) -> None:
        if answer.asks:
            tune: tuple[int, ...] = QUESTION_TUNE
        elif answer.status in (Status.FAILED, Status.UNSUPPORTED):
            tune = FAILURE_TUNE
        else:
            tune = SUCCESS_TUNE
        await self.say(answer.speech, tune, asks=answer.asks)

    async def say(
        self,
        text: str,
        tune: tuple[int, ...] = SUCCESS_TUNE,
        *,
        asks: bool = False,
        last: bool = True,
    ) -> None:
        """Speaks the text, and returns when it has been said or silenced."""
        await self._play_and_wait(
            text, tune, partial(self._port.play, text=text, asks=asks, last=last)
        )

    async def announce(
        self, text: str, *, rings: bool = False, at_full_volume: bool = False
    ) -> None:
        """Speaks the text outside any conversation, after a sound that gets attention."""

        async def play(sound: Sound) -> None:
            lead = RING if rings else CHIME
            lead = resampled(lead if at_full_volume else self._services.audible(lead), sound.rate)
            await self._port.announce(Sound(lead.samples + sound.samples, sound.rate), text)

        await self._play_and_wait(text, SUCCESS_TUNE, play, at_full_volume=at_full_volume)

    async def ring(self, ring: Ring) -> bool:
        """Rings once, and returns whether to ring again after a pause."""
        if self.ringer:
            return await self.ringer(ring)
        await self.announce(ring.speech, rings=True)
        return True

    async def _play_and_wait(
        self, text: str, tune: tuple[int, ...], play: Player, *, at_full_volume: bool = False
    ) -> None:
        self.hush()
        if self._port.speaks:
            playing = asyncio.create_task(
                self._play(text, tune, play, at_full_volume=at_full_volume), name="reply"
            )
            self._playing = playing
            try:
                await asyncio.wait([playing])
            finally:
                playing.cancel()

    def hush(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = self.saying = None

    async def _play(
        self, text: str, tune: tuple[int, ...], play: Player, *, at_full_volume: bool
    ) -> None:
        sound = await self._synthesizer.speak(text, tune)
        if not at_full_volume:
            sound = self._services.audible(sound)
        self.saying = text
        try:
            await play(sound)
            self.problem = None
            await asyncio.sleep(ECHO_S)
        except HearthError as error:
            self._record_problem(error)
        finally:
            if self._playing is asyncio.current_task():
                self.saying = None

    def _record_problem(self, error: HearthError) -> None:
        if self.problem != str(error):
            log.warning("Cannot play sound: %s", error)
        self.problem = str(error)
