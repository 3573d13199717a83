"""Synthetic speech, as a microphone hears it from close by or across a room."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from gateway.voice.audio.samples import to_bytes
from gateway.voice.audio.sound import RATE

Samples = NDArray[np.float64]

ECHO_S = (0.3, 0.55)
ECHO_BY_DIRECT_SOUND = (0.8, 2.0)
NOISE_BELOW_DB = (11, 19)
PEAK = (0.1, 0.7)


def load_voice(path: Path) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        config=PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())),
        session=onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]),
    )


def speak(voice: PiperVoice, text: str, chance: np.random.Generator) -> Samples:
    """Return the text spoken at a pace and a pitch of its own, with quiet around it."""
    pace = SynthesisConfig(length_scale=chance.uniform(0.95, 1.2))
    speech = np.concatenate([it.audio_float_array for it in voice.synthesize(text, pace)])
    rate = voice.config.sample_rate * chance.uniform(0.92, 1.1)
    return np.pad(soxr.resample(speech, rate, RATE), RATE // 4).astype(np.float64)


def close_by(speech: Samples, chance: np.random.Generator) -> bytes:
    return _recorded(speech + _noise(len(speech), chance) * speech.std() / 100, chance)


def across_a_room(speech: Samples, chance: np.random.Generator) -> bytes:
    length = int(chance.uniform(*ECHO_S) * RATE)
    echo = chance.normal(size=length) * np.logspace(0, -3, length)
    echo *= chance.uniform(*ECHO_BY_DIRECT_SOUND) / np.linalg.norm(echo)
    echo[0] = 1
    size = len(speech) + length
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)
    level = heard.std() * 10 ** (-chance.uniform(*NOISE_BELOW_DB) / 20)
    return _recorded(heard + _noise(size, chance) * level, chance)


def _noise(size: int, chance: np.random.Generator) -> Samples:
    """Return a hum or a hiss with a few clatters, at a level of 1."""
    noise = np.convolve(chance.normal(size=size), np.ones(chance.integers(2, 30)), "same")
    noise /= noise.std()
    for start in chance.integers(0, size, chance.integers(0, 4)):
        clatter = noise[start : start + RATE // 8]
        clatter += 6 * chance.normal(size=len(clatter)) * np.logspace(0, -2, len(clatter))
    return noise / float(noise.std())


def _recorded(sound: Samples, chance: np.random.Generator) -> bytes:
    return to_bytes(sound / np.abs(sound).max() * chance.uniform(*PEAK))
