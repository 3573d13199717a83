"""Writes a pack's `talk.txt`: the sentences of the recogniser's word model.

In English they are the freely written and the generated training sentences, and those of
`rule_talk.yaml`, spelt as Vosk spells them. `chinese_talk.py` makes the Chinese ones.
Many have a slot, such as `{room}` or `{light}`, for a name of the home.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import groupby, islice
from pathlib import Path

import yaml

from gateway.home import Kind
from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Action, Role
from gateway.language.text import Words, find, words_of
from gateway.language.words.normalize import Terms
from gateway.language.words.pack import english
from gateway.language.words.packs import pack_for
from gateway.voice.stt.decoders import load_model
from gateway.voice.stt.grammar import spoken
from gateway.voice.stt.respelling import respeller

from . import chinese_talk, written
from .example import Clause, Example, words_in
from .fingerprints import fingerprint, reserved_sentences
from .generator import Generator
from .mixture import Written

GENERATED = 14_000
MORE_TIMERS = 2_500
"""Timers are spoken far more often than the templates make them."""
RULES = 1_800
RULE_TALK = Path(__file__).with_name("rule_talk.yaml")
ROOM_SLOTS = 0.8
NAME_SLOTS = 0.4
"""The shares of rooms, and of whole targets, that give way to the home's own."""
_PLACES = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED)
_NOT_NAMES = frozenset(["in", "on", "of", "at", "to", "and", "all", "both", "every", "any"])
_ARTICLES = ("the", "my", "our")


class Speller:
    """Spells a labelled sentence for the recogniser, with slots for the home's names."""

    def __init__(self, is_known: Callable[[str], bool], chance: random.Random) -> None:
        self._pack = english()
        self._terms = Terms(self._pack)
        self._is_known = is_known
        self._respell = respeller(is_known)
        self._chance = chance
        self._rooms = sorted(self._pack.rooms, key=len, reverse=True)
        self._apostrophes = _usual_spellings()

    def line_of(self, example: Example) -> str | None:
        """Return the line, or None if the recogniser lacks one of its words."""
        return self.spelt([word for clause in example for word in self._with_slots(clause)])

    def spelt(self, words: list[str]) -> str | None:
        spelt = [word if word.startswith("{") else self._spelt(word) for word in words]
        return " ".join(filter(None, spelt)) if all(spelt) else None

    def _spelt(self, word: str) -> str | None:
        if word in self._apostrophes:
            return self._apostrophes[word] if self._is_known(self._apostrophes[word]) else None
        parts = [self._respell(it) for it in spoken(word, self._pack).split()]
        return " ".join(filter(None, parts)) if all(parts) else None

    def _with_slots(self, clause: Clause) -> Iterator[str]:
        is_about_devices = clause.action in (*DEVICE_ACTIONS, *QUESTIONS)
        for role, tokens in groupby(clause.tokens, lambda token: token[1]):
            words = tuple(word for word, _ in tokens)
            if role not in _PLACES:
                yield from words
            elif is_about_devices and self._chance.random() < NAME_SLOTS:
                yield from self._as_a_slot(words, clause) or self._with_a_room_slot(words)
            else:
                yield from self._with_a_room_slot(words)

    def _as_a_slot(self, words: Words, clause: Clause) -> Words:
        """Return a target that is one name as a slot of its kind, and nothing for any other."""
        terms = self._terms.unified(self._terms.of_words(words))
        article = words[:1] if words[0] in _ARTICLES else ()
        is_switched = bool(article) and clause.action in (Action.TURN_ON, Action.TURN_OFF)
        otherwise = Kind.SWITCH if is_switched else ""
        kinds = self._pack.words["nouns"].get(terms[-1], otherwise) if terms else ""
        kind = re.search(r"\w+", kinds)
        is_a_name = _NOT_NAMES.isdisjoint(words)
        return (*article, f"{{{kind[0]}}}") if kind and is_a_name else ()

    def _with_a_room_slot(self, words: Words) -> Words:
        if self._chance.random() < ROOM_SLOTS:
            for room in self._rooms:
                if (at := find(words, room)) is not None:
                    return (*words[:at], "{room}", *words[at + len(room) :])
        return words


def _usual_spellings() -> dict[str, str]:
    """Return the words that the writers mostly spell with an apostrophe, by their plain form."""
    text = " ".join(path.read_text("utf-8-sig") for path in sorted(written.FOLDER.glob("*.txt")))
    spellings = Counter(re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower().replace("\u2019", "'")))
    usual = {words_of(spelling)[0]: spelling for spelling, _ in spellings.most_common()[::-1]}
    return {plain: spelling for plain, spelling in usual.items() if spelling != plain}


def _generated(free: list[Example]) -> Iterator[Example]:
    texts = {word for it in free for clause in it for word in clause.words(Role.TEXT)}
    generator = Generator(0, sorted(word for word in texts if len(word) > 4 and word.isalpha()))
    return iter(generator.example, None)


def _about_rules() -> Iterator[list[str]]:
    templates = yaml.load(RULE_TALK.read_text(), yaml.BaseLoader)  # noqa: S506
    generator = Generator(0, ["word"], templates)
    while True:
        yield [re.sub(r"^slot(\w+)", r"{\1}", word) for word, _ in generator.say("<sentence>")]


def _english_lines(speech_model: Path, reserved: Collection[int]) -> list[str]:
    model = load_model(speech_model)
    speller = Speller(lambda word: model.vosk_model_find_word(word) >= 0, random.Random(0))
    free = Written.read().training

    def unreserved(lines: Iterator[str | None]) -> Iterator[str]:
        return (line for line in lines if line and fingerprint(words_of(line)) not in reserved)

    def lines_of(examples: Iterator[Example]) -> Iterator[str]:
        allowed = (it for it in examples if fingerprint(words_in(it)) not in reserved)
        return unreserved(map(speller.line_of, allowed))

    generated = _generated(free)
    lines = [*lines_of(iter(free)), *islice(lines_of(generated), GENERATED)]
    timers = (it for it in generated if it[0].action.startswith("timer_"))
    lines += islice(lines_of(timers), MORE_TIMERS)
    lines += islice(unreserved(map(speller.spelt, _about_rules())), RULES)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--benchmarks", type=Path, required=True, help="cases whose sentences are left out")
    add("--language", choices=("en", "zh"), default="en")
    add("--speech-model", type=Path, help="Vosk's folder, for English")
    args = parser.parse_args()
    if args.language == "en" and not args.speech_model:
        parser.error("English needs --speech-model")
    reserved = reserved_sentences(args.benchmarks)
    if args.language == "zh":
        lines = chinese_talk.lines(reserved)
    else:
        lines = _english_lines(args.speech_model, reserved)
    text = "".join(f"{line}\n" for line in sorted(lines))
    pack_for(args.language).talk_file.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
