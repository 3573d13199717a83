"""Mono 16-bit sound."""

import io
import wave
from dataclasses import dataclass

RATE = 16_000
"""The sample rate of everything that is listened to, in Hz."""
BYTES_PER_SECOND = 2 * RATE
FRAME_BYTES = 1024
FRAME_S = FRAME_BYTES / BYTES_PER_SECOND


@dataclass(frozen=True, slots=True)
class Sound:
    """Mono 16-bit samples, and their rate in Hz."""

    samples: bytes
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.rate

    def as_wav(self) -> bytes:
        content = io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setparams((1, 2, self.rate, 0, "NONE", ""))
            file.writeframes(self.samples)
        return content.getvalue()
