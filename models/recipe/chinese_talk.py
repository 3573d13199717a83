"""The Chinese sentences of the recogniser's word model, from the freely written ones.

A space stands only where the role changes. Hearth splits the rest by the words that the installed
speech model knows, so none is needed here.
"""

import random
import re
from collections.abc import Collection, Iterator
from itertools import groupby

from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Role
from gateway.language.splitting import UNSPACED
from gateway.language.text import as_written, words_of
from gateway.language.words.normalize import Terms
from gateway.language.words.packs import pack_for

from .chinese import FOLDER
from .example import Clause, Example, words_in
from .fingerprints import fingerprint
from .mixture import Written

ROOM_SLOTS = 0.7
NAME_SLOTS = 0.4
"""The shares of rooms, and of whole targets, that give way to the home's own."""
_PLACES = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED)
_SIGNS = {"percent": "%", "degrees": "°", "celsius": "°C", "minus": "-", "and": " "}
_SPEAKABLE = re.compile(rf"(?:[{UNSPACED} ]|\{{\w+\}})+")
_SEVERAL = ("conjunction", "all", "any", "several")


def lines(reserved: Collection[int]) -> list[str]:
    """Return a line for each sentence that has no Latin word and is not `reserved`."""
    speller = _Speller(random.Random(0))
    examples = Written.read(FOLDER).training
    allowed = (it for it in examples if fingerprint(words_in(it)) not in reserved)
    speakable = filter(_SPEAKABLE.fullmatch, map(speller.line_of, allowed))
    return [it for it in speakable if fingerprint(words_of(it)) not in reserved]


class _Speller:
    def __init__(self, chance: random.Random) -> None:
        self._pack = pack_for("zh")
        self._terms = Terms(self._pack)
        self._chance = chance
        self._room = re.compile("|".join(self._pack.voice["rooms"]))
        self._several = frozenset().union(*(self._pack.single_words[it] for it in _SEVERAL))

    def line_of(self, example: Example) -> str:
        return " ".join(" ".join(it for clause in example for it in self._parts(clause)).split())

    def _parts(self, clause: Clause) -> Iterator[str]:
        is_about_devices = clause.action in (*DEVICE_ACTIONS, *QUESTIONS)
        for role, tokens in groupby(clause.tokens, lambda token: token[1]):
            text = self._pack.spelt_out(as_written(_SIGNS.get(it, it) for it, _ in tokens))
            if role not in _PLACES:
                yield text
            elif is_about_devices and self._chance.random() < NAME_SLOTS:
                yield self._as_a_slot(text) or self._with_a_room_slot(text)
            else:
                yield self._with_a_room_slot(text)

    def _as_a_slot(self, text: str) -> str:
        """Return a target that is one name as a slot of its kind, and nothing for any other."""
        words = words_of(text)
        terms = self._terms.unified(self._terms.of_words(words))
        kind = re.search(r"\w+", self._pack.words["nouns"].get(terms[-1], "") if terms else "")
        return f"{{{kind[0]}}}" if kind and self._several.isdisjoint(words) else ""

    def _with_a_room_slot(self, text: str) -> str:
        gives_way = self._chance.random() < ROOM_SLOTS
        return self._room.sub(" {room} ", text, count=1) if gives_way else text
