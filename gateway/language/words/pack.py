"""A language pack: the folder of words, patterns and replies for one language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import groupby, takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

import jellyfish
import yaml

from gateway.language.frames import Frame
from gateway.language.text import Words, as_written, words_of

from .numbers import Numbers

T = TypeVar("T")
PACKS = Path(__file__).parents[1]
ENGLISH = PACKS / "en"
KEPT_PACKS = 4
"""The size of a cache of what is compiled from a pack."""


def phrases_in(text: str) -> list[Words]:
    return [words_of(phrase) for phrase in text.split(",")]


class Lexicon(Generic[T]):
    """Phrases and what they mean. The longest phrase wins."""

    def __init__(self, meanings: Mapping[Words, T]) -> None:
        self.meanings = dict(meanings)
        self._longest_from: dict[str, int] = {}
        for phrase in meanings:
            self._note_length(phrase)

    def add(self, phrase: Words, meaning: T) -> None:
        self.meanings[phrase] = meaning
        self._note_length(phrase)

    def _note_length(self, phrase: Words) -> None:
        if len(phrase) > 1:
            self._longest_from[phrase[0]] = max(self._longest_from.get(phrase[0], 1), len(phrase))

    def scan(self, words: Words) -> Iterator[tuple[Words, T | None]]:
        """Split the words into known phrases and single unknown words."""
        at = 0
        while at < len(words):
            phrase = words[at : at + self._longest_from.get(words[at], 1)]
            while len(phrase) > 1 and phrase not in self.meanings:
                phrase = phrase[:-1]
            yield phrase, self.meanings.get(phrase)
            at += len(phrase)


class Pack:
    """The words, patterns, replies and times of one language, read from its folder.

    A language whose numbers, sounds or grammar need code overrides what `ChinesePack` does.
    """

    def __init__(self, folder: Path) -> None:
        self.words = _over_english(folder / "words.yaml")
        self.patterns = _over_english(folder / "patterns.yaml", tables_merge=False)
        self.replies = _over_english(folder / "replies.yaml")
        self.times = _over_english(folder / "times.yaml")
        self.cues = _over_english(folder / "cues.yaml")
        self._folder = folder
        self.numbers = Numbers(self.words["numbers"])
        self.phrases = {name: phrases_in(text) for name, text in self.words["phrases"].items()}
        self.single_words = {
            name: frozenset(phrase[0] for phrase in phrases if len(phrase) == 1)
            for name, phrases in self.phrases.items()
        }
        self.rooms = phrases_in(self.words["rooms"])
        later = self.words["later"] + self.times["also_later"]
        self._later = re.compile(later.replace(" |", "|").replace("#", r"\d+"))

    @property
    def talk_file(self) -> Path:
        """The sentences that the recogniser expects. A pack may have none."""
        return self._folder / "talk.txt"

    @cached_property
    def prompt(self) -> dict[str, Any]:
        return _over_english(self._folder / "prompt.yaml", tables_merge=False)

    @cached_property
    def voice(self) -> dict[str, Any]:
        """How the language is heard and spoken."""
        return {**self.patterns["spoken"], **_over_english(self._folder / "voice.yaml")}

    @cached_property
    def sums(self) -> dict[str, Any]:
        return _over_english(self._folder / "sums.yaml")

    @cached_property
    def units(self) -> dict[str, Any]:
        return _over_english(self._folder / "units.yaml")

    @cached_property
    def alerts(self) -> dict[str, Any]:
        return _over_english(self._folder / "alerts.yaml")

    @cached_property
    def past(self) -> dict[str, Any]:
        return _over_english(self._folder / "past.yaml")

    @cached_property
    def almanac(self) -> dict[str, Any]:
        return _over_english(self._folder / "almanac.yaml")

    @cached_property
    def lists(self) -> dict[str, Any]:
        return _over_english(self._folder / "lists.yaml")

    @cached_property
    def list_words(self) -> dict[str, Any]:
        return _over_english(self._folder / "list_words.yaml")

    @cached_property
    def messages(self) -> dict[str, Any]:
        return _over_english(self._folder / "messages.yaml")

    @cached_property
    def features(self) -> dict[str, Any]:
        return _over_english(self._folder / "features.yaml")

    @cached_property
    def rules(self) -> dict[str, Any]:
        return _over_english(self._folder / "rules.yaml")

    @cached_property
    def negation(self) -> dict[str, Any]:
        return _over_english(self._folder / "negation.yaml")

    @cached_property
    def guards(self) -> dict[str, str]:
        """The words for ways in and sirens. A pack may have none."""
        file = self._folder / "guards.yaml"
        return _read(file) if file.exists() else {}

    @cached_property
    def job_words(self) -> dict[str, frozenset[str]]:
        """The groups of words with which timers, alarms and reminders are spoken of."""
        groups = _over_english(self._folder / "job_words.yaml")
        return {name: frozenset(words.split()) for name, words in groups.items()}

    @cached_property
    def job_patterns(self) -> dict[str, Any]:
        """More exact sentences about timers, alarms and reminders."""
        return _over_english(self._folder / "job_patterns.yaml")

    def lexicon(self, *names: str) -> Lexicon[str]:
        """Return a lexicon in which a phrase means its group's name. A later group wins."""
        return Lexicon({phrase: name for name in names for phrase in self.phrases[name]})

    def sound_of(self, word: str) -> str:
        """Return a key that is the same for spelt words that sound alike."""
        return jellyfish.metaphone(word)

    def syllables(self, text: str) -> list[str]:
        """Return the sound of each character of a text that has no spaces."""
        return list(text)

    def in_latin_letters(self, name: str) -> str:
        """Return a name in the letters from which a device's id is made."""
        return name

    def spelt_out(self, text: str) -> str:
        """Return a text with its numbers and signs as a recogniser would write them."""
        return text

    def pronounced(self, text: str) -> str:
        """Return a reply as espeak-ng must be given it."""
        return text

    def may_be_several(self, words: Words) -> bool:
        """Whether a target with no plural ending can still mean several devices."""
        return False

    def completed(self, frame: Frame) -> Frame:
        """Return a model's clause with what the language says only by the order of its words."""
        return frame

    def singular(self, word: str) -> str:
        for ending, instead in self.words["plurals"].items():
            if word.endswith(ending) and len(word) > len(ending) + 1:
                return f"{word.removesuffix(ending)}{instead}"
        return word

    def somewhat(self, word: str) -> set[str]:
        """Return the likely spellings of the word's vaguer form: "bluish", "reddish"."""
        stems = (word, word[:-1], word + word[-1])
        return {stem + self.words["somewhat_ending"] for stem in stems}

    def is_a_persons_room(self, name: str) -> bool:
        return bool(re.search(self.words["persons_room"], name.casefold()))

    def has_an_owner(self, name: str) -> bool:
        return bool(re.search(self.words["possessive"], name))

    def without_possessive(self, name: str) -> str:
        return re.sub(self.words["possessive"], "", name)

    def speaks_of_the_past(self, words: Words) -> bool:
        return bool(re.search(self.words["past"], as_written(words)))

    def tells_a_time(self, words: Words) -> bool:
        """Whether the words are a time with a number and little else, as "in ten minutes" is."""
        text = as_written(self.numbers.as_digits(words))
        return bool(re.fullmatch(self.words["only_a_time"] + self.times["also_only_a_time"], text))

    def speaks_of_later(self, words: Words) -> bool:
        return bool(self._later.search(as_written(self.numbers.as_digits(words))))

    def digits_in(self, words: Words) -> str:
        """Return the digits of a number said digit by digit or in groups, as a PIN is."""
        heard_as = self.words["digits_heard_as"]
        groups = (word if word.isdigit() else heard_as.get(word, word) for word in words)
        # Typed digits keep their leading zeros.
        parts = (
            part
            for typed, run in groupby(groups, str.isdigit)
            for part in (run if typed else self.numbers.as_digits(tuple(run)))
        )
        return "".join(part for part in parts if part.isdigit())

    def yes_or_no(self, words: Words) -> bool | None:
        """Return True for a plain yes, False for a plain no, and None for anything else."""
        meanings = {meaning for _, meaning in self._answers.scan(words)} - {"filler"}
        if meanings == {"yes"}:
            return True
        if meanings == {"no"}:
            return False
        return None

    def after_a_yes(self, words: Words) -> int:
        """Return how many words the sentence opens with that say yes, as in "yes, open it"."""
        opening = list(takewhile(lambda it: it[1] in ("yes", "filler"), self._answers.scan(words)))
        says_yes = any(meaning == "yes" for _, meaning in opening)
        return sum(len(phrase) for phrase, _ in opening) if says_yes else 0

    @cached_property
    def _answers(self) -> Lexicon[str]:
        groups = {
            "filler": ("courtesy", "answer_filler"),
            "yes": ("yes", "casual_yes"),
            "no": ("no", "casual_no"),
        }
        return Lexicon(
            {
                phrase: meaning
                for meaning, names in groups.items()
                for name in names
                for phrase in self.phrases[name]
            }
        )


def _over_english(path: Path, *, tables_merge: bool = True) -> dict[str, Any]:
    """Read a pack's file. What it lacks is English, so that a pack outlives an upgrade.

    What it has takes the place of the English, but for the section `more`, which adds to it.
    """
    document = _read(ENGLISH / path.name)
    if path.parent == ENGLISH or not path.exists():
        return document
    sections = _read(path)
    if isinstance(sections.get("more"), dict):
        document = _with_more(document, sections.pop("more"))
    for name, own in sections.items():
        is_a_table = isinstance(own, dict) and isinstance(document.get(name), dict)
        document[name] = document[name] | own if is_a_table and tables_merge else own
    return document


def _with_more(english: Any, more: Any) -> Any:
    """Add a list to a text of phrases with commas, and a text to one of words or of lines."""
    if isinstance(more, dict):
        table = english or {}
        return table | {name: _with_more(table.get(name), it) for name, it in more.items()}
    if isinstance(english, list):
        return english + more
    if isinstance(more, list):
        return ", ".join([english, *more] if english else more)
    return f"{english} {more}" if english else more


def _read(path: Path) -> dict[str, Any]:
    document: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)  # noqa: S506
    return document


@cache
def shipped_tables(name: str) -> dict[str, dict[str, Any]]:
    """Return that file of each shipped pack that has it, by its code. No pack is loaded for it."""
    return {file.parent.name: _read(file) for file in sorted(PACKS.glob(f"*/{name}"))}


@cache
def english() -> Pack:
    return Pack(ENGLISH)
