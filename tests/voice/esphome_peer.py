"""The device's side of the ESPHome API, in plain text, built on aioesphomeapi's messages.

It behaves as linux-voice-assistant 1.1.15 does, delays included. `holder` and `formats` add what
ESPHome's firmware does.
"""

import asyncio
import contextlib
import io

import aiohttp
import soundfile
from aioesphomeapi import api_pb2 as api
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from aioesphomeapi.model import (
    VoiceAssistantEventType,
    VoiceAssistantFeature,
    VoiceAssistantTimerEventType,
)

TYPES = {message: number for number, message in MESSAGE_TYPE_TO_PROTO.items()}
REOPENS_AFTER_S = 0.5
LINUX = "Linux Voice Assistant"
USUAL_FEATURES = VoiceAssistantFeature.ANNOUNCE | VoiceAssistantFeature.TIMERS


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


async def _read_varint(reader):
    (byte,) = await reader.readexactly(1)
    return byte if byte < 128 else byte & 127 | await _read_varint(reader) << 7


class EspHomePeer:
    def __init__(self, features=USUAL_FEATURES, model=LINUX, formats=(), version="45.3.1"):
        self.features = (
            VoiceAssistantFeature.VOICE_ASSISTANT | VoiceAssistantFeature.API_AUDIO | features
        )
        self.model, self.formats, self.version = model, formats, version
        self.events, self.timers, self.played, self.announced, self.received = [], [], [], [], []
        self.subscriptions = 0
        self.streamed = self.answer = b""
        self.writer = self.holder = None
        self.can_fetch = self.serves_us = True
        self.is_active = self.is_ringing = self.is_streaming = False
        self._has_reply = self._continues = self._gets_logs = False
        self._tasks = set()

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.config = {
            "protocol": "esphome",
            "host": "127.0.0.1",
            "port": self.server.sockets[0].getsockname()[1],
        }
        return self

    def close(self):
        self.server.close()
        for task in self._tasks:
            task.cancel()

    def send(self, message):
        content = message.SerializeToString()
        self.writer.write(b"\0" + _varint(len(content)) + _varint(TYPES[type(message)]) + content)

    def hear(self, samples, flags=0, after_s=0):
        """As after its own wake word or, with the flag for that, streaming for Hearth's."""
        assert not self.is_active, "it ignores its wake word until a run is over"
        self.events.clear()
        self.is_ringing = False
        self._run(samples, flags, "" if flags else "Okay Nabu", after_s)

    def event(self, name):
        return next((data | {"name": name} for its, data in self.events if its == name), None)

    def _run(self, samples, flags=0, wake_word="", after_s=0):
        async def stream():
            await asyncio.sleep(after_s)
            for at in range(0, len(samples), 2048):
                if self.is_streaming:
                    self.send(api.VoiceAssistantAudio(data=samples[at : at + 2048]))

        self.is_active = self.is_streaming = True
        self.send(api.VoiceAssistantRequest(start=True, flags=flags, wake_word_phrase=wake_word))
        self._spawn(stream())

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _play(self, url):
        if self.can_fetch:
            async with aiohttp.ClientSession() as http, http.get(url) as reply:
                self.played.append(soundfile.info(io.BytesIO(await reply.read())))
            await asyncio.sleep(self.played[-1].duration)
            await self._end_playing()

    async def _end_playing(self):
        self.send(api.VoiceAssistantAnnounceFinished())
        self.is_active, self._continues = self._continues, False
        if self.is_active:
            await asyncio.sleep(REOPENS_AFTER_S)
            self._run(self.answer, after_s=0.1)

    async def _serve(self, reader, writer):
        self.writer = writer
        self.serves_us = True
        with (
            contextlib.suppress(asyncio.IncompleteReadError, ConnectionError),
            contextlib.closing(writer),
        ):
            while await reader.readexactly(1) == b"\0":
                size, number = await _read_varint(reader), await _read_varint(reader)
                message = MESSAGE_TYPE_TO_PROTO[number].FromString(await reader.readexactly(size))
                self.received.append(message)
                self._introduce(message)
                self._handle(message)
        if self.model == LINUX:
            self.is_ringing = self.is_active = False

    def _introduce(self, message):
        match message:
            case api.HelloRequest():
                self.send(api.HelloResponse(api_version_major=1, api_version_minor=10, name="peer"))
            case api.DeviceInfoRequest():
                info = {"name": "peer", "model": self.model, "esphome_version": self.version}
                self.send(
                    api.DeviceInfoResponse(voice_assistant_feature_flags=self.features, **info)
                )
            case api.ListEntitiesRequest():
                self.send(
                    api.ListEntitiesMediaPlayerResponse(key=7, supported_formats=self.formats)
                )
                self.send(api.ListEntitiesDoneResponse())
            case api.PingRequest():
                self.send(api.PingResponse())
            case api.SubscribeLogsRequest():
                self._gets_logs = self.holder != "silent"
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self.subscriptions += 1
                if self.holder and self._gets_logs:
                    line = b"[E]: Multiple API Clients attempting to connect to Voice Assistant"
                    self.send(api.SubscribeLogsResponse(level=1, message=line))
            case api.VoiceAssistantConfigurationRequest():
                word = api.VoiceAssistantWakeWord(id="nabu", wake_word="Okay Nabu")
                told = {"available_wake_words": [word], "active_wake_words": ["nabu"]}
                self.send(api.VoiceAssistantConfigurationResponse(**{} if self.holder else told))

    def _handle(self, message):
        match message:
            case api.VoiceAssistantSetConfiguration() if self.serves_us:
                self.send(api.NumberStateResponse(key=3, state=0.7))
            case api.VoiceAssistantAudio():
                self.streamed += message.data
            case api.VoiceAssistantAnnounceRequest():
                self.announced.append(message.text)
                self._spawn(self._play(message.media_id))
            case api.VoiceAssistantTimerEventResponse():
                name = VoiceAssistantTimerEventType(message.event_type).name.rpartition("_")[2]
                self.timers.append((name, message))
                self.is_ringing |= name == "FINISHED"
            case api.VoiceAssistantEventResponse():
                name = VoiceAssistantEventType(message.event_type).name
                data = {item.name: item.value for item in message.data}
                self._on_event(name.removeprefix("VOICE_ASSISTANT_"), data)

    def _on_event(self, name, data):
        self.events.append((name, data))
        if name in ("STT_VAD_END", "STT_END", "RUN_END"):
            self.is_streaming = False
        if name == "INTENT_END":
            self._continues = data["continue_conversation"] == "1"
        elif name == "TTS_END" and not self.features & VoiceAssistantFeature.SPEAKER:
            self._has_reply = True
            self._spawn(self._play(data["url"]))
        elif name == "RUN_END":
            if not self._has_reply:
                self._spawn(self._end_playing())
            self._has_reply = False
