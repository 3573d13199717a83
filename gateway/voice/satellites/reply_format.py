"""Encodes a reply in a format that an ESPHome media player lists."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import soundfile
from aioesphomeapi.model import MediaPlayerFormatPurpose, MediaPlayerSupportedFormat

from gateway.voice.audio.samples import RATES, resampled
from gateway.voice.audio.sound import Sound

USUAL_RATE = 48_000
_CONTAINERS = {"flac": "FLAC", "wav": "WAV", "mp3": "MP3", "opus": "OGG"}
_SUBTYPES = {"mp3": "MPEG_LAYER_III", "opus": "OPUS"}
_WIDE_SAMPLES = {3: "PCM_24", 4: "PCM_32"}


@dataclass(frozen=True, slots=True)
class ReplyFormat:
    """A kind of sound file. Home Assistant sends MP3 to a player that lists none."""

    suffix: str = "mp3" if "MP3" in soundfile.available_formats() else "flac"
    rate: int = USUAL_RATE
    channels: int = 1
    sample_bytes: int = 2

    def encode(self, sound: Sound) -> bytes:
        mono = np.frombuffer(resampled(sound, self.rate).samples, "<i2")
        samples = np.repeat(mono[:, np.newaxis], self.channels, axis=1)
        subtype = _SUBTYPES.get(self.suffix) or _WIDE_SAMPLES.get(self.sample_bytes, "PCM_16")
        content = io.BytesIO()
        soundfile.write(content, samples, self.rate, subtype, format=_CONTAINERS[self.suffix])
        return content.getvalue()

    def can_be_made(self) -> bool:
        if self.suffix not in _CONTAINERS or self.rate not in RATES or self.channels not in (1, 2):
            return False
        try:
            self.encode(Sound(bytes(2), self.rate))
        except (soundfile.LibsndfileError, ValueError):
            return False
        return True


def best_of(listed: Iterable[MediaPlayerSupportedFormat]) -> ReplyFormat | None:
    """The first format that Hearth can make, those for announcements before those for music."""
    ordered = sorted(listed, key=lambda it: it.purpose != MediaPlayerFormatPurpose.ANNOUNCEMENT)
    if not ordered:
        return ReplyFormat()
    formats = (
        ReplyFormat(
            it.format.lower(),
            it.sample_rate or USUAL_RATE,
            it.num_channels or 1,
            it.sample_bytes or 2,
        )
        for it in ordered
    )
    return next((it for it in formats if it.can_be_made()), None)
