"""A satellite on the ESPHome API: Voice PE, linux-voice-assistant and their kind."""

import asyncio
import contextlib

from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError
from aioesphomeapi.model import VoiceAssistantCommandFlag, VoiceAssistantEventType
from aioesphomeapi.model import VoiceAssistantFeature as Feature

from gateway.config import SatelliteConfig, revealed
from gateway.runtime.network import address_towards
from gateway.runtime.tasks import within
from gateway.voice.audio.samples import as_flac, resampled
from gateway.voice.audio.sound import FRAME_BYTES, FRAME_S, RATE, Sound
from gateway.voice.services import VoiceServices

from .satellite import TIMEOUT_S, Satellite, SatelliteError

PORT = 6053
PLAYBACK_RATE = 48_000
AUDIO_OVER_THE_API = 0


class EspHomeSatellite(Satellite):
    """A satellite that is reached by the ESPHome API.

    It stops its microphone when told that the sentence is over, and plays a reply from a URL.
    """

    def __init__(
        self, name: str, config: SatelliteConfig, services: VoiceServices, tasks: asyncio.TaskGroup
    ) -> None:
        super().__init__(name, config, services, tasks)
        self._reply_cache = services.reply_cache
        self._client: APIClient | None = None
        self._features = 0
        self._address = ""
        self._running = self._streaming = False
        self._played = asyncio.Event()

    async def serve(self) -> None:
        key = revealed(self.config.key)
        client = APIClient(
            self.config.host, self.config.port or PORT, noise_psk=key, client_info="Hearth"
        )
        lost = asyncio.Event()

        async def stopped(_expected: bool) -> None:
            lost.set()

        try:
            async with asyncio.timeout(3 * TIMEOUT_S):
                await client.connect(stopped, login=True, log_errors=False)
                self._features = (await client.device_info()).voice_assistant_feature_flags
            if not self._features & Feature.API_AUDIO:
                raise SatelliteError("it has no voice assistant, or firmware older than 2024.4")
            self._client = client
            self._address = address_towards(client.connected_address or self.config.host)
            client.subscribe_voice_assistant(
                handle_start=self._start,
                handle_stop=self._stop,
                handle_audio=self._audio,
                handle_announcement_finished=self._has_played,
            )
            self.connected()
            await lost.wait()
            raise SatelliteError("it closed the connection")
        except APIConnectionError as error:
            # The library's text for a bad key quotes it.
            raise SatelliteError(str(error).replace(key or "\0", "...")) from None
        finally:
            self._client = None
            self._running = False
            self._streaming = False
            await client.disconnect(force=True)

    async def woke(self, chime: Sound) -> None:
        self._event("WAKE_WORD_END")
        self._event("STT_START")

    async def heard(self, text: str) -> None:
        self._streaming = False
        self.drop_sound()
        self._event("STT_VAD_END")
        self._event("STT_END", text=text or "...")
        self._event("INTENT_START")

    async def play(self, sound: Sound, text: str, *, asks: bool, last: bool) -> None:
        if not last:
            return  # Its lights already show that Hearth is at work.
        flac = await asyncio.to_thread(lambda: as_flac(resampled(sound, PLAYBACK_RATE)))
        self._played.clear()
        self._event("INTENT_END", conversation_id="hearth", continue_conversation=str(int(asks)))
        self._event("TTS_START", text=text)
        self._event("TTS_END", url=self._reply_cache.put(flac, self._address))
        if self._features & Feature.SPEAKER:
            await self._stream(resampled(sound, RATE).samples)
        await self.finished()
        with contextlib.suppress(TimeoutError):
            await within(self._played.wait(), sound.seconds + 1)

    async def announce(self, sound: Sound, text: str) -> None:
        if not (self._client and self._features & Feature.ANNOUNCE):
            raise SatelliteError("it is away, or its firmware has no announcements")
        flac = await asyncio.to_thread(lambda: as_flac(resampled(sound, PLAYBACK_RATE)))
        url = self._reply_cache.put(flac, self._address)
        timeout_s = sound.seconds + TIMEOUT_S
        try:
            await self._client.send_voice_assistant_announcement_await_response(
                url, timeout_s, text
            )
        except APIConnectionError as error:
            raise SatelliteError(str(error)) from error

    async def finished(self) -> None:
        self._event("RUN_END")
        self._running = self._streaming = False

    async def _start(
        self, _conversation: str, flags: int, _settings: object, _word: str | None
    ) -> int:
        self.listener.forget()
        self.drop_sound()
        self._running = self._streaming = True
        self._event("RUN_START")
        if flags & VoiceAssistantCommandFlag.USE_WAKE_WORD:
            self._event("WAKE_WORD_START")
        else:
            self._event("STT_START")
            self.listener.wake()
        return AUDIO_OVER_THE_API

    async def _stop(self, aborted: bool) -> None:
        if self._streaming and aborted:
            self.drop_sound()
        elif self._streaming:
            self.take(bytes(FRAME_BYTES * round(2 / FRAME_S)))

    async def _audio(self, samples: bytes, _second_channel: bytes | None = None) -> None:
        if self._streaming:
            self.take(samples)

    async def _has_played(self, _result: object) -> None:
        self._played.set()

    async def _stream(self, samples: bytes) -> None:
        """Sends the sound in small pieces.

        This is for a device with a plain speaker, which cannot fetch a URL and has a small buffer.
        """
        self._event("TTS_STREAM_START")
        try:
            for at in range(0, len(samples), FRAME_BYTES):
                with contextlib.suppress(APIConnectionError):
                    if self._client:
                        self._client.send_voice_assistant_audio(samples[at : at + FRAME_BYTES])
                await asyncio.sleep(0.9 * FRAME_S)
        finally:
            self._event("TTS_STREAM_END")

    def _event(self, name: str, **data: str) -> None:
        if self._client and self._running:
            with contextlib.suppress(APIConnectionError):
                self._client.send_voice_assistant_event(
                    VoiceAssistantEventType[f"VOICE_ASSISTANT_{name}"], data
                )
