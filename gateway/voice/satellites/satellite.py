"""What satellites share: reconnecting, and passing their sound to a listener."""

import asyncio
import logging

from gateway.config import SatelliteConfig
from gateway.errors import HearthError
from gateway.runtime.tasks import background
from gateway.turn import Origin
from gateway.voice.audio.sound import Sound
from gateway.voice.listener import Listener
from gateway.voice.services import VoiceServices

log = logging.getLogger(__name__)

RETRY_S = (0.5, 15.0)
TIMEOUT_S = 10
STALLED_S = 4
QUEUED_CHUNKS = 1000


class SatelliteError(HearthError):
    """The connection to a satellite failed."""


class Satellite:
    """A microphone and speaker on the network.

    A subclass holds one connection in `serve`, and implements the rest of `Port`.
    """

    def __init__(
        self, name: str, config: SatelliteConfig, services: VoiceServices, tasks: asyncio.TaskGroup
    ) -> None:
        self.config = config
        self.speaks = True
        self._name = name
        origin = Origin(name, config.risky or services.config.risky, is_microphone=True)
        self.listener = Listener(
            origin, lambda: services.satellite_area(name, config.area), services, self, tasks
        )
        self._sound: asyncio.Queue[bytes] = asyncio.Queue(QUEUED_CHUNKS)

    async def serve(self) -> None:
        """Holds one connection. Raises `SatelliteError` or `OSError` when it ends."""
        raise NotImplementedError

    async def woke(self, chime: Sound) -> None:
        raise NotImplementedError

    async def heard(self, text: str) -> None:
        raise NotImplementedError

    async def play(self, sound: Sound, text: str, *, asks: bool, last: bool) -> None:
        raise NotImplementedError

    async def announce(self, sound: Sound, text: str) -> None:
        await self.play(sound, text, asks=False, last=True)

    async def finished(self) -> None:
        raise NotImplementedError

    def connected(self) -> None:
        log.info("The satellite %s is connected.", self._name)
        self.listener.problem = None

    def take(self, samples: bytes) -> None:
        """Queues sound for the listener.

        A backlog is dropped whole, so that no late command comes of it.
        """
        if self._sound.full():
            self.drop_sound()
        self._sound.put_nowait(samples)

    def drop_sound(self) -> None:
        while not self._sound.empty():
            self._sound.get_nowait()
        self.listener.sleep()

    async def run(self) -> None:
        listener = self.listener
        delay = RETRY_S[0]
        async with background() as tasks:
            tasks.create_task(self._pass_sound_on(), name="satellite sound")
            while True:
                try:
                    await self.serve()
                except (SatelliteError, OSError, EOFError) as error:
                    delay = min(2 * delay, RETRY_S[1]) if listener.problem else RETRY_S[0]
                    problem = str(error) or "it does not answer"
                    if listener.problem != problem:
                        log.warning("No satellite %s: %s. Trying again.", self._name, problem)
                    listener.problem = problem
                self.drop_sound()
                await asyncio.sleep(delay)

    async def _pass_sound_on(self) -> None:
        while True:
            try:
                async with asyncio.timeout(STALLED_S):
                    samples = await self._sound.get()
            except TimeoutError:
                self.listener.sleep()
            else:
                await self.listener.hear(samples)
