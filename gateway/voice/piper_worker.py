"""Piper's process: `python -m gateway.voice.piper_worker VOICE.onnx`.

Piper is GPL-licensed and optional. It is imported here alone, in a process of its own.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice

from gateway.runtime.child import Json, Packet, serve
from gateway.runtime.manifest import verify


def load() -> Callable[[Json, bytes], Packet]:
    verify(Path(sys.argv[1]).parent)
    options = onnxruntime.SessionOptions()
    # One thread leaves the other cores to the listening, and an arena would keep the memory
    # of the longest reply for good.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    voice = PiperVoice(
        config=PiperConfig.from_dict(json.loads(Path(f"{sys.argv[1]}.json").read_bytes())),
        session=onnxruntime.InferenceSession(sys.argv[1], options, ["CPUExecutionProvider"]),
    )

    def speak(request: Json, _data: bytes) -> Packet:
        chunks = voice.synthesize(request["text"])
        return {"rate": voice.config.sample_rate}, b"".join(c.audio_int16_bytes for c in chunks)

    speak({"text": "Ready."}, b"")
    return speak


if __name__ == "__main__":
    serve(load)
