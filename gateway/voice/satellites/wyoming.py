"""A Wyoming satellite, with a wake word of its own or streaming all the time for ours."""

import asyncio
import contextlib

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, Eventable
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.satellite import RunSatellite
from wyoming.timer import TimerCancelled, TimerFinished, TimerStarted, TimerUpdated
from wyoming.tts import Synthesize
from wyoming.vad import VoiceStopped
from wyoming.wake import Detection

from gateway.runtime.tasks import background, within
from gateway.voice.audio.samples import resampled
from gateway.voice.audio.sound import RATE, Sound

from . import troubles
from .satellite import TIMEOUT_S, USUAL_PORTS, Satellite, SatelliteError
from .timers import Timer, TimerEvent

PORT = USUAL_PORTS["wyoming"]
PLAYBACK_RATE = 22_050
CHUNK_S = 0.1
AHEAD_S = 0.3
LONGEST_WAKE_WORD = 60


class WyomingSatellite(Satellite):
    """A satellite that is reached by the Wyoming protocol."""

    _client: AsyncTcpClient | None = None
    _text = ""

    async def serve(self) -> None:
        client = AsyncTcpClient(
            self.config.host, self.config.port or PORT, TIMEOUT_S, 2 * TIMEOUT_S
        )
        await client.connect()
        self._client = client
        try:
            # It describes itself to anyone, and hangs up on all but its holder after that.
            await self._send(Describe())
            await self._send(RunSatellite())
            async with background() as tasks:
                tasks.create_task(self._keep_alive(), name="wyoming describe")
                await self._receive(client)
        finally:
            self._client = None
            with contextlib.suppress(OSError):
                await within(client.disconnect(), TIMEOUT_S)

    async def woke(self, chime: Sound) -> None:
        await self._send(Detection())
        await self._stream(chime)

    async def heard(self, text: str) -> None:
        self._text = text
        await self._send(VoiceStopped())

    async def play(self, sound: Sound, text: str, *, asks: bool, last: bool) -> None:
        await self._send(Synthesize(text))
        await self._stream(sound)

    async def finished(self) -> None:
        """Sends the transcript.

        That ends a satellite's stream, so it is held back while an answer may come.
        """
        text = self._text
        self._text = ""
        await self._send(Transcript(text))

    async def show_timer(self, event: TimerEvent, timer: Timer) -> None:
        left_s = round(timer.left_s)
        if event is TimerEvent.STARTED:
            minutes, seconds = divmod(timer.total_s, 60)
            hours, minutes = divmod(minutes, 60)
            name = timer.name or None
            await self._send(TimerStarted(timer.id, left_s, name, hours, minutes, seconds))
        elif event is TimerEvent.UPDATED:
            await self._send(TimerUpdated(timer.id, timer.is_active, left_s))
        elif event is TimerEvent.CANCELLED:
            await self._send(TimerCancelled(timer.id))
        else:
            await self._send(TimerFinished(timer.id))

    async def _keep_alive(self) -> None:
        """Keeps the connection alive by asking for the satellite's description.

        Every version answers this, where only later ones answer a ping.
        """
        while True:
            await self._send(Describe())
            await asyncio.sleep(TIMEOUT_S / 2)

    async def _receive(self, client: AsyncTcpClient) -> None:
        is_described = is_served = False
        ending = SatelliteError("it closed the connection")
        try:
            while event := await client.read_event():
                if event.type == "info" and not is_described:
                    is_described = True
                    self._read_description(event)
                    continue
                if not is_served:
                    is_served = True
                    self.connected()
                await self._handle(event)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise SatelliteError("it sent a malformed event") from error
        except (OSError, EOFError) as error:
            ending = SatelliteError(str(error))
        raise SatelliteError(*troubles.HELD) if is_described and not is_served else ending

    def _read_description(self, info: Event) -> None:
        if not info.data.get("satellite") and any(map(info.data.get, ("asr", "tts", "wake"))):
            raise SatelliteError(*troubles.NO_SATELLITE)
        self.has_own_wake_word = self.has_own_wake_word or bool(info.data.get("wake"))

    async def _handle(self, event: Event) -> None:
        if AudioChunk.is_type(event.type):
            chunk = AudioChunk.from_event(event)
            if (chunk.rate, chunk.width, chunk.channels) != (RATE, 2, 1):
                raise SatelliteError("its microphone must give 16 kHz, 16-bit mono sound")
            self.take(chunk.audio)
        elif Ping.is_type(event.type):
            await self._send(Pong(Ping.from_event(event).text))
        elif event.type == "run-pipeline":
            self.speaks = event.data.get("end_stage") == "tts"
            self.has_own_wake_word = event.data.get("start_stage") == "asr"
            if self.has_own_wake_word:
                self.wake()
        elif Detection.is_type(event.type) and (name := event.data.get("name")):
            self.own_wake_words = [name[:LONGEST_WAKE_WORD].replace("_", " ")]

    async def _stream(self, sound: Sound) -> None:
        """Sends the sound at the pace of speech, so that "stop" finds little already on its way."""
        if not self.speaks:
            return
        samples = resampled(sound, PLAYBACK_RATE).samples
        form = (PLAYBACK_RATE, 2, 1)
        size = 2 * round(PLAYBACK_RATE * CHUNK_S)
        await self._send(AudioStart(*form))
        try:
            for count, at in enumerate(range(0, len(samples), size)):
                await self._send(AudioChunk(*form, samples[at : at + size]))
                is_ahead = count * CHUNK_S >= AHEAD_S
                await asyncio.sleep(CHUNK_S if is_ahead else 0)
        finally:
            await self._send(AudioStop())
        await asyncio.sleep(min(AHEAD_S, sound.seconds))

    async def _send(self, message: Eventable) -> None:
        """Sends the message, if there is a connection.

        A lost connection is noticed, and reported, by the reading side.
        """
        if self._client:
            with contextlib.suppress(OSError):
                await within(self._client.write_event(message.event()), TIMEOUT_S)
