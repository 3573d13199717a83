"""Text into sound: by Piper, else by espeak-ng, else as tones."""

import asyncio
import importlib.util
import logging
import re
import shutil
from collections import OrderedDict
from pathlib import Path

from gateway.errors import HearthError
from gateway.language.splitting import UNSPACED
from gateway.language.words.pack import Pack, english
from gateway.runtime.child import Child, Packet
from gateway.voice.audio.player import output_of
from gateway.voice.audio.samples import read_wav, resampled, tones
from gateway.voice.audio.sound import Sound

log = logging.getLogger(__name__)

TIMEOUT_S = 20
WATERMARK_MB = 400
CACHE_BYTES = 8 * 1024 * 1024
LONGEST = 600
LONGEST_PIECE = 120
ESPEAK_RATE = 22_050
CHIME = tones((880, 1320))
RING = tones((1320, 990) * 4)
SUCCESS_TUNE = (660, 880)
QUESTION_TUNE = (660, 660, 990)
FAILURE_TUNE = (440, 330)
_CHINESE = re.compile(rf"([{UNSPACED}][{UNSPACED}\W]*)")


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def pieces_of(text: str) -> list[str]:
    """The text in pieces that bound Piper's memory, each cut at the best pause that it has."""
    pieces = []
    while len(text) > LONGEST_PIECE:
        pauses = ([*re.finditer(it, text[:LONGEST_PIECE])] for it in (r"[.?!] ", r"[,;:] ", " "))
        end = next((found[-1].end() for found in pauses if found), LONGEST_PIECE)
        pieces.append(text[:end])
        text = text[end:]
    return [*pieces, text]


async def _by_espeak(text: str, voice: str) -> Sound:
    command = ("espeak-ng", "-v", voice, "--stdin", "--stdout")
    wav = await output_of(command, text.encode(), TIMEOUT_S)
    return await asyncio.to_thread(read_wav, wav, ESPEAK_RATE)


class Synthesizer:
    """Turns text into sound with the best engine there is, and caches Piper's results."""

    def __init__(self, folder: Path | None, pack: Pack | None = None) -> None:
        self._pack = pack or english()
        self._espeak = self._pack.voice["espeak"]
        self._espeak_for_chinese = self._pack.voice["espeak_for_chinese"]
        self._is_chinese = self._espeak == self._espeak_for_chinese
        may_be_piper = has_piper() and not self._is_chinese
        voice = next(folder.glob("*.onnx"), None) if folder and may_be_piper else None
        self.child = (
            Child("voice", "gateway.voice.piper_worker", [str(voice)], WATERMARK_MB, optional=True)
            if voice
            else None
        )
        self._cache: OrderedDict[str, Sound] = OrderedDict()
        self._turn = asyncio.Lock()
        self._call: asyncio.Task[Packet] | None = None

    @property
    def engine(self) -> str:
        if self.child and self.child.ready:
            return "piper"
        return "espeak-ng" if shutil.which("espeak-ng") else "tones"

    async def speak(self, text: str, tune: tuple[int, ...] = SUCCESS_TUNE) -> Sound:
        """The text as sound, or the `tune` if no engine can speak."""
        # Both engines read what stands in square brackets as phonemes.
        text = re.sub(r"[\[\]\x00-\x1f]", " ", text)[:LONGEST]
        try:
            if self._is_chinese or not _CHINESE.search(text):
                return await self._in_its_own_voice(text)
            return await self._with_chinese_names(text)
        except HearthError:
            return tones(tune, 0.12)

    async def _with_chinese_names(self, text: str) -> Sound:
        """Another language's voice would say "Chinese letter" for each character."""
        sounds = []
        for part in _CHINESE.split(text):
            if _CHINESE.match(part):
                sounds.append(await _by_espeak(part, self._espeak_for_chinese))
            elif part.strip():
                sounds.append(await self._in_its_own_voice(part))
        return Sound(b"".join(resampled(it, ESPEAK_RATE).samples for it in sounds), ESPEAK_RATE)

    async def _in_its_own_voice(self, text: str) -> Sound:
        if text in self._cache:
            self._cache.move_to_end(text)
            return self._cache[text]
        if self.child and self.child.ready:
            try:
                sounds = [await self._piece(self.child, it) for it in pieces_of(text)]
                return self._keep(text, Sound(b"".join(s.samples for s in sounds), sounds[0].rate))
            except HearthError as error:
                log.warning("Piper could not speak: %s", error)
        return await _by_espeak(self._pack.pronounced(text), self._espeak)

    async def _piece(self, child: Child, text: str) -> Sound:
        """Has Piper speak one piece. If that is cancelled, Piper is left to finish it.

        A request that is cut off would end the process, which takes seconds to load again.
        """
        await self._turn.acquire()
        call = asyncio.create_task(child.call({"text": text}, timeout_s=TIMEOUT_S), name="piper")
        self._call = call
        call.add_done_callback(self._call_ended)
        header, samples = await asyncio.shield(call)
        return Sound(samples, header["rate"])

    def _call_ended(self, call: asyncio.Task[Packet]) -> None:
        self._call = None
        self._turn.release()
        if not call.cancelled():
            call.exception()  # Nobody may be waiting for it, and the child logs its own failures.

    def _keep(self, text: str, sound: Sound) -> Sound:
        self._cache[text] = sound
        while sum(len(kept.samples) for kept in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        return sound
