"""A satellite on the ESPHome API: Voice PE, linux-voice-assistant and their kind."""

import asyncio
import contextlib
import time
from typing import Any

from aioesphomeapi.client import APIClient
from aioesphomeapi.core import (
    APIConnectionError,
    InvalidEncryptionKeyAPIError,
    RequiresEncryptionAPIError,
)
from aioesphomeapi.model import (
    DeviceInfo,
    LogLevel,
    MediaPlayerCommand,
    MediaPlayerInfo,
    VoiceAssistantCommandFlag,
    VoiceAssistantEventType,
    VoiceAssistantTimerEventType,
)
from aioesphomeapi.model import VoiceAssistantFeature as Feature

from gateway.config import SatelliteConfig, revealed
from gateway.runtime.network import address_towards
from gateway.runtime.tasks import background, within
from gateway.voice.audio.samples import resampled
from gateway.voice.audio.sound import FRAME_BYTES, FRAME_S, RATE, Sound
from gateway.voice.services import VoiceServices

from . import holders, troubles
from .reply_format import USUAL_RATE, ReplyFormat, best_of
from .satellite import TIMEOUT_S, USUAL_PORTS, Satellite, SatelliteError
from .timers import Timer, TimerEvent

PORT = USUAL_PORTS["esphome"]
PLAYBACK_RATE = USUAL_RATE
AUDIO_OVER_THE_API = 0
REFUSAL_WITHIN_S = 0.5
STARTS_PLAYING_WITHIN_S = 3
REOPENS_WITHIN_S = 5


class EspHomeSatellite(Satellite):
    """A satellite that is reached by the ESPHome API.

    It stops its microphone when told that the sentence is over, and plays a reply from a URL.
    Each sentence is a run of its own, and so is the answer to a question.
    """

    def __init__(
        self, name: str, config: SatelliteConfig, services: VoiceServices, tasks: asyncio.TaskGroup
    ) -> None:
        super().__init__(name, config, services, tasks)
        self.has_own_wake_word = True
        self._reply_cache = services.reply_cache
        self._agenda = services.agenda
        self._client: APIClient | None = None
        self._info = DeviceInfo()
        self._address = ""
        self._format = ReplyFormat()
        self._players: list[MediaPlayerInfo] = []
        self._probe: holders.LatestClientProbe | None = None
        self._running = self._streaming = self._has_run = self._is_settling = False
        self._answer_expected_until = 0.0
        self._played = asyncio.Event()
        self._endings: asyncio.Queue[SatelliteError | None] = asyncio.Queue(1)

    @property
    def rings_by_itself(self) -> bool:
        return self._can(Feature.TIMERS) and self.has_own_wake_word

    async def serve(self) -> None:
        key = revealed(self.config.key)
        client = APIClient(
            self.config.host, self.config.port or PORT, noise_psk=key, client_info="Hearth"
        )
        self._endings = asyncio.Queue(1)
        endings = self._endings

        async def stopped(_expected: bool) -> None:
            if endings is self._endings:
                self._end(SatelliteError("it closed the connection"))

        try:
            async with asyncio.timeout(3 * TIMEOUT_S):
                await client.connect(stopped, login=True, log_errors=False)
                self._info = await client.device_info()
            self._subscribe(client)
            async with background() as tasks:
                tasks.create_task(self._learn_the_format(client), name="satellite format")
                tasks.create_task(self._settle(client), name="satellite wake words")
                error = await endings.get()
            if error:
                raise error
        except RequiresEncryptionAPIError:
            raise SatelliteError(*troubles.NEEDS_A_KEY) from None
        except InvalidEncryptionKeyAPIError:
            raise SatelliteError(*troubles.WRONG_KEY) from None
        except APIConnectionError as error:
            # The library's text for a bad key quotes it.
            raise SatelliteError(str(error).replace(key or "\0", "...")) from None
        finally:
            self._client = self._probe = None
            self._running = self._streaming = self._has_run = False
            await client.disconnect(force=True)

    async def check(self) -> None:
        # Setting the wake words takes "stop" from them, so it waits until nothing is to be stopped.
        is_in_use = self.listener.busy or self.listener.playback.saying or self._agenda.ringing
        with contextlib.suppress(APIConnectionError):
            if self._probe and not is_in_use and not await self._probe.is_served():
                self.report(error := SatelliteError(*troubles.TAKEN_OVER))
                self._end(error)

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
        if not (last and self._running):
            return  # While Hearth is at work, its lights already show that.
        url = await self._url_of(sound)
        self._played.clear()
        self._event("INTENT_END", conversation_id="hearth", continue_conversation=str(int(asks)))
        self._event("TTS_START", text=text)
        self._event("TTS_END", url=url)
        wait_s = sound.seconds + STARTS_PLAYING_WITHIN_S
        if asks:
            self._answer_expected_until = time.monotonic() + wait_s + REOPENS_WITHIN_S
        if self._can(Feature.SPEAKER):
            await self._stream(resampled(sound, RATE).samples)
            wait_s = 1
        await self.finished()
        with contextlib.suppress(TimeoutError):
            await within(self._played.wait(), wait_s)
        if not self._can(Feature.SPEAKER):
            self._note_if_fetched(url)

    async def announce(self, sound: Sound, text: str) -> None:
        if not (self._client and self._can(Feature.ANNOUNCE)):
            raise SatelliteError("it is away, or its firmware has no announcements")
        client, url = self._client, await self._url_of(sound)
        self._played.clear()
        try:
            await client.send_voice_assistant_announcement_await_response(
                url, sound.seconds + TIMEOUT_S, text
            )
        except APIConnectionError as error:
            self._note_if_fetched(url)
            raise SatelliteError(str(error)) from error
        self._note_if_fetched(url)

    async def finished(self) -> None:
        self._event("RUN_END")
        self._running = self._streaming = False

    async def show_timer(self, event: TimerEvent, timer: Timer) -> None:
        if event is TimerEvent.FINISHED and not self.rings_by_itself:
            # It would stop streaming while it rang, and so could not hear "stop". Hearth rings.
            event = TimerEvent.CANCELLED
        kind = VoiceAssistantTimerEventType[f"VOICE_ASSISTANT_TIMER_{event.name}"]
        if self._client and self._can(Feature.TIMERS):
            with contextlib.suppress(APIConnectionError):
                self._client.send_voice_assistant_timer_event(
                    kind, timer.id, timer.name, timer.total_s, round(timer.left_s), timer.is_active
                )

    async def stop_ringing(self) -> None:
        """Silences a finished timer, for which the protocol has no message."""
        if holders.is_linux_voice_assistant(self._info):
            self._end(None)  # It rings on through everything but a new connection.
        elif self._client:
            with contextlib.suppress(APIConnectionError):
                for player in self._players:
                    for it in (MediaPlayerCommand.REPEAT_OFF, MediaPlayerCommand.STOP):
                        self._client.media_player_command(player.key, command=it, announcement=True)

    def _can(self, feature: Feature) -> bool:
        return bool(self._info.voice_assistant_feature_flags & feature)

    def _end(self, error: SatelliteError | None) -> None:
        """Ends the connection. Without an error, a new one is made at once."""
        if self._endings.empty():
            self._endings.put_nowait(error)

    def _subscribe(self, client: APIClient) -> None:
        if not self._can(Feature.API_AUDIO):
            raise SatelliteError(*troubles.NO_VOICE_ASSISTANT)
        self._client = client
        self._address = address_towards(client.connected_address or self.config.host)
        can_fetch = self._reply_cache.is_served_at(self._address)
        self.speaks = can_fetch or self._can(Feature.SPEAKER)
        self.reply_trouble = None if self.speaks else troubles.LOOPBACK
        self.doubt = None
        self._is_settling = True
        client.subscribe_logs(self._logged, LogLevel.LOG_LEVEL_ERROR)
        client.subscribe_voice_assistant(
            handle_start=self._start,
            handle_stop=self._stop,
            handle_audio=self._audio,
            handle_announcement_finished=self._has_played,
        )

    def _logged(self, line: Any) -> None:
        # Its holder sees the same line when someone else is refused.
        if holders.REFUSAL in line.message and self._is_settling:
            self._end(SatelliteError(*troubles.HELD))

    async def _settle(self, client: APIClient) -> None:
        """Counts as connected once no refusal has come, and then asks for the wake words."""
        try:
            await client.device_info()  # A slow satellite has dealt with the subscription by then.
        except APIConnectionError:
            self._end(SatelliteError("it does not answer"))
            return
        await asyncio.sleep(REFUSAL_WITHIN_S)
        self._is_settling = False
        self.connected()
        if self._can(Feature.ANNOUNCE) and holders.may_be_asked_for_wake_words(self._info):
            with contextlib.suppress(APIConnectionError):
                await self._learn_the_wake_words(client)

    async def _learn_the_wake_words(self, client: APIClient) -> None:
        told = await client.get_voice_assistant_configuration(TIMEOUT_S)
        active = [it for it in told.available_wake_words if it.id in told.active_wake_words]
        self.own_wake_words = [it.wake_word for it in active] or self.own_wake_words
        if not (told.available_wake_words or self._has_run):
            self.doubt = troubles.PERHAPS_HELD
        if active and holders.is_linux_voice_assistant(self._info):
            # It serves this connection now, which shows whether its version answers the probe.
            probe = holders.LatestClientProbe(client)
            self._probe = probe if await probe.is_served() else None

    async def _learn_the_format(self, client: APIClient) -> None:
        with contextlib.suppress(APIConnectionError):
            entities, _ = await client.list_entities_services()
            self._players = [it for it in entities if isinstance(it, MediaPlayerInfo)]
            listed = [it for player in self._players for it in player.supported_formats]
            if found := await asyncio.to_thread(best_of, listed):
                self._format = found
            elif not self._can(Feature.SPEAKER):
                self.speaks = False
                self.reply_trouble = troubles.NO_FORMAT

    async def _url_of(self, sound: Sound) -> str:
        reply_format = self._format
        content = await asyncio.to_thread(reply_format.encode, sound)
        return self._reply_cache.put(content, self._address, reply_format.suffix)

    def _note_if_fetched(self, url: str) -> None:
        if self._reply_cache.was_fetched(url):
            self.reply_trouble = None
            return
        self.reply_trouble = troubles.not_fetched(url.partition("/sounds/")[0])
        if self._client and not (self._running or self._played.is_set()):
            # linux-voice-assistant is deaf until its player ends, or until it gets this again.
            with contextlib.suppress(APIConnectionError):
                self._client.send_voice_assistant_event(
                    VoiceAssistantEventType.VOICE_ASSISTANT_RUN_END, None
                )
        raise SatelliteError(*self.reply_trouble)

    async def _start(
        self, _conversation: str, flags: int, _settings: object, wake_word: str | None
    ) -> int:
        is_an_answer = not wake_word and time.monotonic() < self._answer_expected_until
        self._answer_expected_until = 0
        self.doubt = None
        self.listener.forget()
        self.drop_sound()
        self._running = self._streaming = self._has_run = True
        self._event("RUN_START")
        if flags & VoiceAssistantCommandFlag.USE_WAKE_WORD and not is_an_answer:
            self.has_own_wake_word = False
            self._event("WAKE_WORD_START")
            return AUDIO_OVER_THE_API
        if wake_word:
            self.has_own_wake_word = True
            if wake_word not in self.own_wake_words:
                self.own_wake_words = [wake_word]
        self._event("STT_START")
        self.wake(for_an_answer=is_an_answer)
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
