"""Mixes the training examples: freely written, generated and crowd-written ones."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from gateway.language.frames import Action

from . import written
from .corpus import Corpus
from .example import Example, words_in
from .fingerprints import fingerprint
from .generator import Generator
from .noise import disturb
from .variation import Variations

WRITTEN = 0.58
CROWD_COMMANDS = 0.05
CROWD_OTHERS = 0.07
"""Shares of all examples. The rest are generated from templates."""
VARIED = 0.8
NOISE = 0.15
HELD_OUT_ONE_IN = 8
_NOT_FOR_HEARTH = (Action.NONE, Action.ONLINE, Action.CANNOT)


@dataclass(frozen=True)
class Written:
    """The freely written sentences, split into those for training and those for calibration."""

    training: list[Example]
    calibration: list[Example]

    @classmethod
    def read(cls, folder: Path = written.FOLDER) -> "Written":
        split = cls([], [])
        for example in written.read_folder(folder):
            is_held_out = fingerprint(words_in(example)) % HELD_OUT_ONE_IN == 0
            (split.calibration if is_held_out else split.training).append(example)
        return split


def examples(
    corpus: Corpus, count: int, seed: int, reserved: Collection[int] = (), noise: float = NOISE
) -> list[Example]:
    """Return `count` examples. None has a `reserved` fingerprint, or is held out."""
    generator = Generator(seed, corpus.nouns())
    chance = generator.random
    free = Written.read()
    variations = Variations(free.training, generator)
    held_out = (*corpus.validation, *free.calibration)
    banned = {*reserved, *(fingerprint(words_in(example)) for example in held_out)}

    def is_allowed(example: Example) -> bool:
        return fingerprint(words_in(example)) not in banned

    def taken(source: Iterator[Example], number: int) -> list[Example]:
        noisy = (disturb(it, chance) if chance.random() < noise else it for it in source)
        return list(islice(filter(is_allowed, noisy), number))

    def again_and_again(pool: Sequence[Example]) -> Iterator[Example]:
        return _shuffled_rounds(list(filter(is_allowed, pool)), chance)

    commands = [it for it in corpus.training if it[0].action not in _NOT_FOR_HEARTH]
    others = [it for it in corpus.training if it[0].action in _NOT_FOR_HEARTH]
    varied = _sometimes(variations.of, again_and_again(free.training), chance)
    chosen = [
        *taken(varied, round(count * WRITTEN)),
        *taken(again_and_again(commands), round(count * CROWD_COMMANDS)),
        *taken(again_and_again(others), round(count * CROWD_OTHERS)),
    ]
    generated = filter(is_allowed, iter(generator.example, None))
    return chosen + taken(generated, count - len(chosen))


def _shuffled_rounds(pool: list[Example], chance: random.Random) -> Iterator[Example]:
    chance.shuffle(pool)
    return cycle(pool)


def _sometimes(
    change: Callable[[Example], Example], source: Iterator[Example], chance: random.Random
) -> Iterator[Example]:
    return (change(it) if chance.random() < VARIED else it for it in source)
