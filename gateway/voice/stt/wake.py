"""Spots the wake word among similar words, and does not decode while the room is quiet."""

import json
from collections import deque
from collections.abc import Sequence

from gateway.language.text import find
from gateway.voice.audio.sound import FRAME_BYTES, FRAME_S, RATE

from .lean_vosk import vosk

LEAD_FRAMES = 10
HOLD_FRAMES = 20
PEEK_EVERY = 3
SETTLE_FRAMES = 6
ABOVE_THE_FLOOR = 1.5
FAINTEST = 0.0008
FLOOR_RISE = 1.005


class Spotter:
    """Finds the wake word in a stream of frames.

    A partial result only suggests it. The final result of the same sound must confirm it.
    """

    def __init__(self, model: vosk.Model, wake_word: str, grammar: str) -> None:
        self._decoder = vosk.KaldiRecognizer(model, RATE, grammar)
        self._decoder.SetWords(True)
        self._wake = tuple(wake_word.split())
        self._lead: deque[bytes] = deque(maxlen=LEAD_FRAMES)
        self._floor = 1.0
        self._awake_for = 0
        self._settling: int | None = None
        self._fed = 0

    def feed(self, frame: bytes, level: float, also: Sequence[str] = ()) -> tuple[str, int] | None:
        """The wake word or one of `also`, once confirmed, and how many frames ago it ended."""
        self._floor = max(FAINTEST, min(level, self._floor * FLOOR_RISE))
        self._lead.append(frame)
        if level > self._floor * ABOVE_THE_FLOOR:
            self._awake_for = HOLD_FRAMES
        elif not self._awake_for:
            return None
        self._awake_for -= 1
        samples = b"".join(self._lead)
        self._lead.clear()
        self._fed += len(samples) // FRAME_BYTES
        ended = self._decoder.AcceptWaveform(samples)
        wanted = [self._wake, *(tuple(phrase.split()) for phrase in also)]
        if self._settling is not None:
            self._settling -= 1
        elif self._fed % PEEK_EVERY == 0:
            so_far = self._without_doubled_s(
                json.loads(self._decoder.PartialResult())["partial"].split()
            )
            if any(find(so_far, phrase) is not None for phrase in wanted):
                self._settling = SETTLE_FRAMES
        if ended or self._settling == 0 or not self._awake_for:
            return self._conclude(wanted)
        return None

    def _without_doubled_s(self, words: Sequence[str]) -> tuple[str, ...]:
        """The words, without an s that the wake word took from the next word.

        In "computer, stop" the one s is heard twice, as "computers stop".
        """
        last = self._wake[-1]
        return tuple(
            last if word == f"{last}s" and following.startswith("s") else word
            for word, following in zip(words, (*words[1:], ""), strict=False)
        )

    def _conclude(self, wanted: list[tuple[str, ...]]) -> tuple[str, int] | None:
        self._settling = None
        timed = json.loads(self._decoder.FinalResult()).get("result", ())
        words = self._without_doubled_s([word["word"] for word in timed])
        for phrase in wanted:
            if (at := find(words, phrase)) is not None:
                # Vosk counts time over all the sound that this decoder has ever had.
                end = timed[at + len(phrase) - 1]["end"]
                return " ".join(phrase), max(0, self._fed - round(end / FRAME_S))
        return None
