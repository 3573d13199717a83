"""A folder of recordings, and what the voice benchmark makes of them."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gateway.voice.audio.samples import read_wav, to_floats
from gateway.voice.audio.sound import RATE

Samples = NDArray[np.float32]

WINDOW = RATE // 100
BELOW_THE_PEAK_DB = 25
ROOM_TONE = 0.0003
WORD_TIMES = Path(__file__).with_name("word_times.json")


@dataclass(frozen=True)
class Clip:
    """One recording, and what is said in it."""

    path: Path
    kind: str
    text: str

    @property
    def samples(self) -> Samples:
        return load(self.path)


def load(path: Path) -> Samples:
    return to_floats(read_wav(path.read_bytes()).samples)


def clips_in(folder: Path) -> list[Clip]:
    """`transcripts.jsonl` has a line for each file, with `file`, `kind` and `text`."""
    rows = map(json.loads, (folder / "transcripts.jsonl").read_text().splitlines())
    return [Clip(folder / row["file"], row["kind"], row["text"] or "") for row in rows]


def quiet(seconds: float) -> Samples:
    """The sound of a quiet room: faint hiss, not digital silence."""
    return np.random.default_rng(0).normal(0, ROOM_TONE, round(seconds * RATE)).astype(np.float32)


def trimmed(samples: Samples) -> Samples:
    return samples[_voiced(samples)]


def from_first_word(samples: Samples) -> Samples:
    return samples[_voiced(samples).start :]


def _voiced(samples: Samples) -> slice:
    """The span from the first loud 10 ms to the last.

    Loud is within 25 dB of the loudest, and 10 dB above the room.
    """
    levels = samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW).std(1)
    least = max(levels.max() / 10 ** (BELOW_THE_PEAK_DB / 20), 3.2 * np.percentile(levels, 10))
    loud = np.flatnonzero(levels > min(least, levels.max() / 3))
    return slice(loud[0] * WINDOW, (loud[-1] + 1) * WINDOW)


def with_noise(samples: Samples, noise: Samples, decibels: float, chance: random.Random) -> Samples:
    start = chance.randrange(len(noise) - len(samples))
    part = noise[start : start + len(samples)]
    mixed: Samples = samples + part * (samples.std() / part.std() / 10 ** (decibels / 20))
    return mixed


def words_in(path: Path) -> slice:
    """The span from the first word to the last, as `word_times.json` gives it in seconds.

    The times are fixed, so that a change to the recogniser cannot move them.
    """
    times = json.loads(WORD_TIMES.read_text())
    if path.name not in times:
        raise ValueError(f"{WORD_TIMES} has no times for {path.name}")
    start, end = times[path.name]
    return slice(round(start * RATE), round(end * RATE))
