"""A microphone that is a named pipe, and a speaker that is a file."""

import asyncio
import os
import sys

from gateway.voice.audio.sound import BYTES_PER_SECOND

from .world import until

# Notes the size of each sound, and then takes as long as the file `slow` exists.
SPEAKER = """
import os, sys, time
with open(sys.argv[1] + "/played", "a") as log:
    print(len(sys.stdin.buffer.read()), file=log)
while os.path.exists(sys.argv[1] + "/slow"):
    time.sleep(0.02)
"""


def quiet(seconds):
    return bytes(2 * round(seconds * BYTES_PER_SECOND / 2))


class FakeMicrophone:
    def __init__(self, world):
        self.world = world
        self.path = world.folder / "microphone"
        os.mkfifo(self.path)
        self._pipe = self.path.open("r+b", buffering=0)
        self._played_s = 0
        self.config = {
            "microphone": ["cat", str(self.path)],
            "speaker": [sys.executable, "-c", SPEAKER, str(world.folder)],
            "area": "Living Room",
        }

    @property
    def listener(self):
        return self.world.backend.listeners[0]

    @property
    def played(self):
        log = self.world.folder / "played"
        return [int(size) for size in log.read_text().split()] if log.exists() else []

    async def write(self, *parts):
        for part in parts:
            await asyncio.to_thread(self._pipe.write, part)
            self._played_s += len(part) / BYTES_PER_SECOND

    async def play(self, *parts):
        await self.write(*parts)
        await until(lambda: self.listener.heard_s > self._played_s - 0.1, 60)

    async def say(self, *parts):
        """And then be quiet until Hearth has gone back to waiting for its wake word."""
        await self.play(*parts, quiet(2))
        while self.listener.busy:
            await self.play(quiet(0.5))

    def close(self):
        self._pipe.close()
