"""The gateway's own microphone and speaker."""

import asyncio
import contextlib
import logging

from gateway.turn import Origin

from .audio.capture import capture
from .audio.player import SoundDeviceError, play
from .audio.sound import Sound
from .listener import Listener
from .services import VoiceServices

log = logging.getLogger(__name__)

RETRY_S = (0.5, 5.0)


class Microphone:
    """The port of the gateway's own microphone and speaker."""

    def __init__(self, services: VoiceServices, origin: Origin, tasks: asyncio.TaskGroup) -> None:
        self._recognizer = services.recognizer
        self._config = services.config
        self.listener = Listener(origin, lambda: services.microphone_area, services, self, tasks)

    @property
    def speaks(self) -> bool:
        return bool(self._config.speaker)

    async def woke(self, chime: Sound) -> None:
        if self.speaks:
            await play(self._config.speaker, chime)

    async def heard(self, text: str) -> None:
        """Does nothing: there is no light to show that a sentence has ended."""

    async def play(self, sound: Sound, text: str, *, asks: bool, last: bool) -> None:
        await play(self._config.speaker, sound)

    async def announce(self, sound: Sound, text: str) -> None:
        await play(self._config.speaker, sound)

    async def finished(self) -> None:
        """Does nothing: this microphone streams all the time."""

    async def run(self) -> None:
        listener = self.listener
        delay = RETRY_S[0]
        await self._recognizer.warmed_up()
        while True:
            try:
                async with contextlib.aclosing(capture(self._config.microphone)) as stream:
                    async for samples in stream:
                        if listener.problem:
                            log.info("The microphone is live.")
                            listener.problem = None
                            delay = RETRY_S[0]
                        await listener.hear(samples)
            except SoundDeviceError as error:
                if listener.problem != str(error):
                    log.warning(
                        "No microphone: %s. Trying again; `hearth mic` helps to set it up.", error
                    )
                listener.problem = str(error)
            listener.sleep()
            await asyncio.sleep(delay)
            delay = min(2 * delay, RETRY_S[1])
