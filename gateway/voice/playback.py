"""What Hearth says through one port, and what it is saying now."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from gateway.errors import HearthError
from gateway.turn import Answer, Status

from .audio.samples import resampled
from .audio.sound import Sound
from .services import Port, VoiceServices
from .tts.synthesizer import AMISS, ASKING, CHIME, RING, WELL

log = logging.getLogger(__name__)

ECHO_S = 0.25

Player = Callable[[Sound], Awaitable[None]]


class Playback:
    def __init__(self, services: VoiceServices, port: Port) -> None:
        self.saying: str | None = None
        self.problem: str | None = None
        self._services = services
        self._port = port
        self._playing: asyncio.Task[None] | None = None

    async def chime(self) -> None:
        try:
            await self._port.woke(self._services.audible(CHIME))
        except HearthError as error:
            self._note(error)

    async def reply(self, answer: Answer) -> None:
        amiss = answer.status in (Status.FAILED, Status.UNSUPPORTED)
        tune = ASKING if answer.asks else AMISS if amiss else WELL
        await self.say(answer.speech, tune, asks=answer.asks)

    async def say(
        self, text: str, tune: tuple[int, ...] = WELL, *, asks: bool = False, last: bool = True
    ) -> None:
        """Returns when it has been said, or silenced."""
        await self._utter(text, tune, partial(self._port.play, text=text, asks=asks, last=last))

    async def announce(self, text: str, *, rings: bool = False) -> None:
        """Outside any conversation, so a sound comes first to turn heads."""

        async def play(sound: Sound) -> None:
            lead = resampled(self._services.audible(RING if rings else CHIME), sound.rate)
            await self._port.announce(Sound(lead.samples + sound.samples, sound.rate), text)

        await self._utter(text, WELL, play)

    async def _utter(self, text: str, tune: tuple[int, ...], play: Player) -> None:
        self.hush()
        if self._port.speaks:
            playing = self._playing = asyncio.create_task(
                self._play(text, tune, play), name="reply"
            )
            try:
                await asyncio.wait([playing])
            finally:
                playing.cancel()

    def hush(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = self.saying = None

    async def _play(self, text: str, tune: tuple[int, ...], play: Player) -> None:
        sound = self._services.audible(await self._services.synthesizer.speak(text, tune))
        self.saying = text
        try:
            await play(sound)
            self.problem = None
            await asyncio.sleep(ECHO_S)
        except HearthError as error:
            self._note(error)
        finally:
            if self._playing is asyncio.current_task():
                self.saying = None

    def _note(self, error: HearthError) -> None:
        if self.problem != str(error):
            log.warning("Cannot play sound: %s", error)
        self.problem = str(error)
