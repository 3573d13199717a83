"""The device's side of the ESPHome API, in plain text, built on aioesphomeapi's messages."""

import asyncio
import contextlib

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from aioesphomeapi.model import VoiceAssistantEventType, VoiceAssistantFeature

TYPES = {message: number for number, message in MESSAGE_TYPE_TO_PROTO.items()}


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


async def _read_varint(reader):
    (byte,) = await reader.readexactly(1)
    return byte if byte < 128 else byte & 127 | await _read_varint(reader) << 7


class EspHomePeer:
    def __init__(self, features=0):
        self.features = (
            VoiceAssistantFeature.VOICE_ASSISTANT | VoiceAssistantFeature.API_AUDIO | features
        )
        self.events = []
        self.subscriptions = 0
        self.streamed = b""
        self.writer = None

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.config = {
            "protocol": "esphome",
            "host": "127.0.0.1",
            "port": self.server.sockets[0].getsockname()[1],
        }
        return self

    def send(self, message):
        content = message.SerializeToString()
        self.writer.write(b"\0" + _varint(len(content)) + _varint(TYPES[type(message)]) + content)

    def hear(self, samples, flags=0):
        """As after its own wake word or, with the flag for that, streaming for Hearth's."""
        self.events.clear()
        self.send(api.VoiceAssistantRequest(start=True, flags=flags))
        for at in range(0, len(samples), 1024):
            self.send(api.VoiceAssistantAudio(data=samples[at : at + 1024]))

    def event(self, name):
        return next((data | {"name": name} for its, data in self.events if its == name), None)

    async def _serve(self, reader, writer):
        self.writer = writer
        with (
            contextlib.suppress(asyncio.IncompleteReadError, ConnectionError),
            contextlib.closing(writer),
        ):
            while await reader.readexactly(1) == b"\0":
                size, number = await _read_varint(reader), await _read_varint(reader)
                self._handle(
                    MESSAGE_TYPE_TO_PROTO[number].FromString(await reader.readexactly(size))
                )

    def _handle(self, message):
        match message:
            case api.HelloRequest():
                self.send(api.HelloResponse(api_version_major=1, api_version_minor=10, name="peer"))
            case api.DeviceInfoRequest():
                self.send(
                    api.DeviceInfoResponse(name="peer", voice_assistant_feature_flags=self.features)
                )
            case api.PingRequest():
                self.send(api.PingResponse())
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self.subscriptions += 1
            case api.VoiceAssistantAudio():
                self.streamed += message.data
            case api.VoiceAssistantEventResponse():
                name = VoiceAssistantEventType(message.event_type).name.removeprefix(
                    "VOICE_ASSISTANT_"
                )
                self.events.append((name, {item.name: item.value for item in message.data}))
                if name == "RUN_END":
                    self.send(api.VoiceAssistantAnnounceFinished(success=True))
