"""Arithmetic on sound: reading, resampling, loudness, volume and tones."""

import io
from collections.abc import Sequence

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from gateway import limits
from gateway.errors import HearthError

from .sound import RATE, Sound
from .wav_header import check_complete

RATES = range(4000, 384_001)
BLOCK = 1 << 15
FULL_SCALE = 32768


def to_bytes(samples: NDArray[np.floating]) -> bytes:
    return (samples * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype("<i2").tobytes()


def to_floats(samples: bytes) -> NDArray[np.float32]:
    return np.frombuffer(samples, "<i2").astype(np.float32) / np.float32(FULL_SCALE)


def read_wav(content: bytes, rate: int = RATE) -> Sound:
    check_complete(content)
    try:
        with soundfile.SoundFile(io.BytesIO(content)) as file:
            if file.samplerate not in RATES:
                raise HearthError(f"the sample rate must be from {RATES[0]} to {RATES[-1]} Hz")
            if file.frames > limits.SOUND_SECONDS * file.samplerate:
                raise HearthError(f"the sound is over the limit of {limits.SOUND_SECONDS} seconds")
            blocks = file.blocks(BLOCK, dtype="float32", always_2d=True)
            mono = np.concatenate([np.zeros(0, np.float32), *(block.mean(1) for block in blocks)])
            mono = np.nan_to_num(mono).clip(-1, 1)
            return Sound(to_bytes(soxr.resample(mono, file.samplerate, rate)), rate)
    except soundfile.LibsndfileError as error:
        raise HearthError(f"not a readable WAV file: {error.error_string}") from error


def resampled(sound: Sound, rate: int) -> Sound:
    return Sound(to_bytes(soxr.resample(to_floats(sound.samples), sound.rate, rate)), rate)


def as_flac(sound: Sound) -> bytes:
    content = io.BytesIO()
    soundfile.write(content, np.frombuffer(sound.samples, "<i2"), sound.rate, format="FLAC")
    return content.getvalue()


def loudness(samples: bytes) -> float:
    """The level of the sound, from 0 to 1. A cheap microphone's constant offset does not count."""
    return float(to_floats(samples).std())


def at_volume(sound: Sound, percent: float) -> Sound:
    """The sound at this volume. The factor is squared, so that equal steps sound about equal."""
    return Sound(to_bytes(to_floats(sound.samples) * (percent / 100) ** 2), sound.rate)


def tones(pitches: Sequence[float], seconds: float = 0.07) -> Sound:
    times = np.arange(round(seconds * RATE)) / RATE
    envelope = 0.3 * np.hanning(len(times))
    return Sound(
        to_bytes(np.concatenate([envelope * np.sin(2 * np.pi * p * times) for p in pitches]))
    )
