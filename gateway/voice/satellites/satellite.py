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

from .timers import Timer, TimerEvent, Timers
from .troubles import SWITCH_IT_ON, Trouble

log = logging.getLogger(__name__)

RETRY_S = (0.5, 15.0)
TIMEOUT_S = 10
STALLED_S = 4
FIRST_SOUND_S = 10
"""After its wake word, a satellite may play a chime before it sends any sound."""
USUAL_PORTS = {"esphome": 6053, "wyoming": 10700}
QUEUED_CHUNKS = 1000


class SatelliteError(HearthError):
    """The connection to a satellite failed."""

    def __init__(self, message: str = "", advice: str = SWITCH_IT_ON) -> None:
        super().__init__(message)
        self.advice = advice


def address_of(config: SatelliteConfig) -> tuple[str, int]:
    return config.host.lower(), config.port or USUAL_PORTS[config.protocol]


class Satellite:
    """A microphone and speaker on the network.

    A subclass holds one connection in `serve`, and implements the rest of `Port`.
    """

    def __init__(
        self, name: str, config: SatelliteConfig, services: VoiceServices, tasks: asyncio.TaskGroup
    ) -> None:
        self.config = config
        self.speaks = True
        self.has_own_wake_word = False
        self.own_wake_words: list[str] = []
        self.reply_trouble: Trouble | None = None
        self.doubt: Trouble | None = None
        self._advice = "Give it a moment."
        self._name = name
        origin = Origin(name, config.risky or services.config.risky, is_microphone=True)
        self.listener = Listener(
            origin, lambda: services.satellite_area(name, config.area), services, self, tasks
        )
        self._sound: asyncio.Queue[bytes] = asyncio.Queue(QUEUED_CHUNKS)
        self._timers = Timers(services.agenda, self, services.microphone_names)
        self.listener.playback.ringer = self._timers.ring

    @property
    def trouble(self) -> Trouble | None:
        if self.listener.problem:
            return Trouble(self.listener.problem, self._advice)
        return self.reply_trouble or self.doubt

    @property
    def rings_by_itself(self) -> bool:
        return False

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

    async def show_timer(self, event: TimerEvent, timer: Timer) -> None:
        """Tells the satellite of a timer, if its protocol can."""

    async def stop_ringing(self) -> None:
        """Silences a satellite that rings by itself."""

    async def check(self) -> None:
        """Looks for a problem that does not show by itself, and reports it."""

    def connected(self) -> None:
        log.info("The satellite %s is connected.", self._name)
        if self.reply_trouble:
            log.warning("The satellite %s is silent: %s. %s", self._name, *self.reply_trouble)
        self.listener.problem = None
        self._timers.connected()

    def report(self, error: Exception) -> None:
        problem = str(error) or "it does not answer"
        if self.listener.problem != problem:
            log.warning("No satellite %s: %s. Trying again.", self._name, problem)
        self.listener.problem = problem
        self._advice = error.advice if isinstance(error, SatelliteError) else SWITCH_IT_ON

    def wake(self, *, for_an_answer: bool = False) -> None:
        """Starts listening, now that the satellite has opened its microphone."""
        self._timers.dismiss()
        self.listener.wake(for_an_answer=for_an_answer)
        self.take(b"")  # The wait for sound starts anew.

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
            tasks.create_task(self._timers.follow(), name="satellite timers")
            while True:
                try:
                    await self.serve()
                except (SatelliteError, OSError, EOFError, UnicodeError) as error:
                    delay = min(2 * delay, RETRY_S[1]) if listener.problem else RETRY_S[0]
                    self.report(error)
                else:
                    delay = RETRY_S[0]
                self.drop_sound()
                await asyncio.sleep(delay)

    async def _pass_sound_on(self) -> None:
        """Feeds the listener, and puts it to sleep when a stream has stalled."""
        wait_s = STALLED_S
        while True:
            try:
                async with asyncio.timeout(wait_s):
                    samples = await self._sound.get()
            except TimeoutError:
                if self._sound.empty():
                    self.listener.sleep()
            else:
                wait_s = STALLED_S if samples else FIRST_SOUND_S
                await self.listener.hear(samples)
