"""Piper's process: `python -m gateway.voice.piper_worker VOICE.onnx`.

Piper is GPL-licensed and optional. It is imported here alone, in a process of its own.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from piper import PiperConfig, PiperVoice

from gateway.runtime.manifest import verify
from gateway.runtime.memory import release_free_memory
from gateway.runtime.serving import Json, Packet, serve

from .tts.voice_model import open_voice


def load() -> Callable[[Json, bytes], Packet]:
    verify(Path(sys.argv[1]).parent)
    voice = PiperVoice(
        config=PiperConfig.from_dict(json.loads(Path(f"{sys.argv[1]}.json").read_bytes())),
        session=open_voice(Path(sys.argv[1])),
    )
    release_free_memory()

    def speak(request: Json, _data: bytes) -> Packet:
        chunks = voice.synthesize(request["text"])
        return {"rate": voice.config.sample_rate}, b"".join(c.audio_int16_bytes for c in chunks)

    speak({"text": "Ready."}, b"")
    return speak


if __name__ == "__main__":
    serve(load)
