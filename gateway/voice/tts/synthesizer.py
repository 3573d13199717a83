"""Text into sound: by Piper, else by espeak-ng, else as tones."""

import asyncio
import importlib.util
import logging
import re
import shutil
from collections import OrderedDict
from pathlib import Path

from gateway.errors import HearthError
from gateway.runtime.child import Child
from gateway.voice.audio.player import output_of
from gateway.voice.audio.samples import read_wav, tones
from gateway.voice.audio.sound import Sound

log = logging.getLogger(__name__)

TIMEOUT_S = 20
WATERMARK_MB = 400
CACHE_BYTES = 8 * 1024 * 1024
LONGEST = 600
ESPEAK_RATE = 22_050
CHIME = tones((880, 1320))
RING = tones((1320, 990) * 4)
SUCCESS_TUNE = (660, 880)
QUESTION_TUNE = (660, 660, 990)
FAILURE_TUNE = (440, 330)


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


class Synthesizer:
    """Turns text into sound with the best engine there is, and caches Piper's results."""

    def __init__(self, folder: Path | None) -> None:
        voice = next(folder.glob("*.onnx"), None) if folder and has_piper() else None
        self.child = (
            Child("voice", "gateway.voice.piper_worker", [str(voice)], WATERMARK_MB)
            if voice
            else None
        )
        self._cache: OrderedDict[str, Sound] = OrderedDict()

    @property
    def engine(self) -> str:
        if self.child and self.child.ready:
            return "piper"
        return "espeak-ng" if shutil.which("espeak-ng") else "tones"

    async def speak(self, text: str, tune: tuple[int, ...] = SUCCESS_TUNE) -> Sound:
        """The text as sound, or the `tune` if no engine can speak."""
        # Both engines read what stands in square brackets as phonemes.
        text = re.sub(r"[\[\]\x00-\x1f]", " ", text)[:LONGEST]
        if text in self._cache:
            self._cache.move_to_end(text)
            return self._cache[text]
        if self.child and self.child.ready:
            try:
                header, samples = await self.child.call({"text": text}, timeout_s=TIMEOUT_S)
                return self._keep(text, Sound(samples, header["rate"]))
            except HearthError as error:
                log.warning("Piper could not speak: %s", error)
        try:
            wav = await output_of(
                ("espeak-ng", "-v", "en-us", "--stdin", "--stdout"), text.encode(), TIMEOUT_S
            )
            return await asyncio.to_thread(read_wav, wav, ESPEAK_RATE)
        except HearthError:
            return tones(tune, 0.12)

    def _keep(self, text: str, sound: Sound) -> Sound:
        self._cache[text] = sound
        while sum(len(kept.samples) for kept in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        return sound
