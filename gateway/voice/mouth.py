"""What Hearth says through one port, and what it is saying now."""

import asyncio
import logging

from gateway.errors import HearthError
from gateway.turn import Answer, Status

from .station import Port, Station
from .synthesizer import AMISS, ASKING, CHIME, WELL

log = logging.getLogger(__name__)

ECHO_S = 0.25


class Mouth:
    def __init__(self, station: Station, port: Port) -> None:
        self.saying: str | None = None
        self.problem: str | None = None
        self._station = station
        self._port = port
        self._playing: asyncio.Task[None] | None = None

    async def chime(self) -> None:
        try:
            await self._port.woke(self._station.audible(CHIME))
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
        self.hush()
        if self._port.speaks:
            playing = self._playing = asyncio.create_task(
                self._play(text, tune, asks, last), name="reply"
            )
            try:
                await asyncio.wait([playing])
            finally:
                playing.cancel()

    def hush(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = self.saying = None

    async def _play(self, text: str, tune: tuple[int, ...], asks: bool, last: bool) -> None:
        sound = self._station.audible(await self._station.synthesizer.speak(text, tune))
        self.saying = text
        try:
            await self._port.play(sound, text, asks=asks, last=last)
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
