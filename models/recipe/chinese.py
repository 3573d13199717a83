"""The Chinese training examples: freely written sentences, varied and now and then misheard."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice

from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Role
from gateway.language.splitting import is_unspaced
from gateway.language.words.chinese import sound_of

from . import written
from .example import Clause, Example, Token, in_units, words_in
from .fingerprints import fingerprint
from .mixture import VARIED, Written
from .variation import Variations

FOLDER = written.FOLDER / "zh"
MISHEARD = 0.06
OTHER_DEVICE = 0.12
"""Shares of the examples."""

_PHRASES = {
    "<before_other>": "请 麻烦 那个 嗯 哎 对了 你好 喂 好的 那 呃 诶",
    "<after_any>": "谢谢 啊 呀 哈 吧 好吗 啦 哦",
    "<joint>": "然后 再 还有 顺便 并且 另外 接着 同时 并 _ _ _ _ _",
}
_NAMING = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED, Role.TEXT, Role.NEXT_TEXT)


class _Phrases:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def say(self, source: str) -> tuple[Token, ...]:
        phrase = self.random.choice(_PHRASES[source].split()).strip("_")
        return tuple((character, Role.NONE) for character in phrase)


def examples(count: int, seed: int, reserved: Collection[int] = ()) -> list[Example]:
    """Return `count` examples. None has a `reserved` fingerprint, or is held out."""
    free = Written.read(FOLDER)
    banned = {*reserved, *(fingerprint(words_in(it)) for it in free.calibration)}

    def is_allowed(example: Example) -> bool:
        return fingerprint(words_in(example)) not in banned

    pool = [tuple(map(_by_character, it)) for it in filter(is_allowed, free.training)]
    return list(islice(filter(is_allowed, _varied(pool, _Phrases(seed))), count))


def _varied(pool: list[Example], phrases: _Phrases) -> Iterator[Example]:
    chance = phrases.random
    chance.shuffle(pool)
    variations = Variations(pool, phrases)
    homophones = _homophones(pool)
    devices = [it.words(Role.TARGET) for example in pool for it in example if _names_one(it)]
    for example in cycle(pool):
        if chance.random() < VARIED:
            example = variations.of(example)
        if chance.random() < OTHER_DEVICE:
            example = tuple(_with_target(it, chance.choice(devices)) for it in example)
        if chance.random() < MISHEARD:
            example = tuple(_misheard(it, homophones, chance) for it in example)
        yield example


def _by_character(clause: Clause) -> Clause:
    """Return the clause so that no variation depends on the words that the pack knows."""
    return replace(clause, tokens=tuple(in_units(clause.tokens)))


def _names_one(clause: Clause) -> bool:
    """Whether it is about devices, and its target is in one piece and more than a pronoun."""
    roles = [role for role, _ in groupby(role for _, role in clause.tokens)]
    is_about_devices = clause.action in (*DEVICE_ACTIONS, *QUESTIONS)
    return is_about_devices and roles.count(Role.TARGET) == 1 and len(clause.words(Role.TARGET)) > 2


def _with_target(clause: Clause, target: Sequence[str]) -> Clause:
    """Return a question with any device in it, so that an odd name is still a name."""
    if clause.action not in QUESTIONS or not _names_one(clause):
        return clause
    first = [role for _, role in clause.tokens].index(Role.TARGET)
    after = clause.tokens[first + len(clause.words(Role.TARGET)) :]
    named = tuple((word, Role.TARGET) for word in target)
    return replace(clause, tokens=clause.tokens[:first] + named + after)


def _homophones(pool: Sequence[Example]) -> dict[str, list[str]]:
    """Return for each character those of the sentences that sound like it."""
    by_sound = defaultdict(list)
    for character in sorted({unit for it in pool for unit in words_in(it) if is_unspaced(unit)}):
        by_sound["".join(sound_of(character))].append(character)
    return {character: alike for alike in by_sound.values() for character in alike}


def _misheard(clause: Clause, homophones: dict[str, list[str]], chance: random.Random) -> Clause:
    """Return the clause with a homophone in a name or a text. A verb is never garbled."""
    tokens = list(clause.tokens)
    places = [at for at, (it, role) in enumerate(tokens) if role in _NAMING and it in homophones]
    if places:
        at = chance.choice(places)
        character, role = tokens[at]
        tokens[at] = (chance.choice(homophones[character]), role)
    return replace(clause, tokens=tuple(tokens))
