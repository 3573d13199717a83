"""A WAV file as the recogniser wants it: 16 kHz, mono, 16 bits."""

import io

import numpy as np
import soundfile
import soxr

from gateway import limits
from gateway.errors import HearthError

RATE = 16_000
RATES = range(4000, 384_001)
BLOCK = 1 << 15


def read_wav(content: bytes) -> bytes:
    try:
        with soundfile.SoundFile(io.BytesIO(content)) as sound:
            if sound.samplerate not in RATES:
                raise HearthError(f"the sample rate must be from {RATES[0]} to {RATES[-1]} Hz")
            if sound.frames > limits.SOUND_SECONDS * sound.samplerate:
                raise HearthError(f"the sound is over the limit of {limits.SOUND_SECONDS} seconds")
            blocks = sound.blocks(BLOCK, dtype="float32", always_2d=True)
            mono = np.concatenate([np.zeros(0, np.float32), *(block.mean(1) for block in blocks)])
            samples = soxr.resample(np.nan_to_num(mono).clip(-1, 1), sound.samplerate, RATE)
    except soundfile.LibsndfileError as error:
        raise HearthError(f"not a readable WAV file: {error.error_string}") from error
    return bytes((samples * 32768).clip(-32768, 32767).astype("<i2").tobytes())
