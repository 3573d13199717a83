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
from wyoming.tts import Synthesize
from wyoming.vad import VoiceStopped
from wyoming.wake import Detection

from gateway.runtime.tasks import background, within
from gateway.voice.audio.samples import resampled
from gateway.voice.audio.sound import RATE, Sound

from .satellite import TIMEOUT_S, Satellite, SatelliteError

PORT = 10700
PLAYBACK_RATE = 22_050
CHUNK_S = 0.1
AHEAD_S = 0.3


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

    async def _keep_alive(self) -> None:
        """Keeps the connection alive by asking for the satellite's description.

        Every version answers this, where only later ones answer a ping.
        """
        while True:
            await self._send(Describe())
            await asyncio.sleep(TIMEOUT_S / 2)

    async def _receive(self, client: AsyncTcpClient) -> None:
        try:
            while event := await client.read_event():
                if self.listener.problem:
                    self.connected()
                await self._handle(event)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise SatelliteError("it sent a malformed event") from error
        except (OSError, EOFError) as error:
            raise SatelliteError(str(error)) from error
        raise SatelliteError("it closed the connection")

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
            if event.data.get("start_stage") == "asr":
                self.listener.wake()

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
