"""Reads in a device's name whether it is a way in or a siren, by a pack's `guards.yaml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto

from gateway.home.guards import Certainty, Guard
from gateway.language.splitting import UNSPACED, is_unspaced
from gateway.language.text import Words, words_of

from .pack import Lexicon, Pack

_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_CHARACTER = re.compile(f"([{UNSPACED}])")
_SHORTEST_PIECE = 3
_LONGEST_COMPOUND = 30

Reading = tuple[Guard, Certainty]


class Term(StrEnum):
    """The groups of `guards.yaml`, which explains each, and `UNKNOWN` for every other word."""

    ENTRANCE = auto()
    DOOR = auto()
    LOCK = auto()
    LOCKING_UP = auto()
    UNLOCKING = auto()
    OPENING = auto()
    SHUTTING = auto()
    LIKELY_ENTRANCE = auto()
    POSSIBLE_ENTRANCE = auto()
    SIREN = auto()
    LIKELY_SIREN = auto()
    SILENCING = auto()
    CHILD_LOCK = auto()
    FITTING = auto()
    OTHER_THING = auto()
    PLAIN = auto()
    JOINING = auto()
    PLACING = auto()
    UNKNOWN = auto()


WAYS_IN = frozenset({Term.ENTRANCE, Term.DOOR, Term.LOCK, Term.LOCKING_UP, Term.UNLOCKING})
OTHER_THINGS = frozenset({Term.FITTING, Term.OTHER_THING, Term.CHILD_LOCK})
_VERBS = (Term.OPENING, Term.SHUTTING)
_BY_LAST_TERM: dict[Term, Reading] = {
    Term.LIKELY_ENTRANCE: (Guard.WAY_IN, Certainty.LIKELY),
    Term.POSSIBLE_ENTRANCE: (Guard.WAY_IN, Certainty.POSSIBLE),
    Term.LIKELY_SIREN: (Guard.SIREN, Certainty.LIKELY),
}


class GuardNames:
    """Splits names into the terms of one pack, or of several `tables` in different scripts."""

    def __init__(self, pack: Pack, tables: Sequence[Mapping[str, str]] = ()) -> None:
        self._pack = pack
        tables = tables or [pack.guards]
        meanings = {_units_of(it): term for term in Term for it in _phrases_of(term, tables)}
        self._lexicon = Lexicon(meanings)
        self._known = {word for phrase in meanings for word in phrase}
        # "Out" is known only from "out door", and must not split "outdoor".
        self._pieces = {phrase[0] for phrase in meanings if len(phrase) == 1}
        self._siren_options = [_units_of(it) for it in _phrases_of("siren_option", tables)]
        self.silent_options = frozenset(_phrases_of("silent_option", tables))

    def terms_of(self, name: str) -> list[Term]:
        """The name's terms in order, without numbers and plain words."""
        words = _units_of(_CAMEL_CASE.sub(" ", name))
        pieces = tuple(it for word in words if word.isalpha() for it in self._split(word) or [word])
        terms = (term or Term.UNKNOWN for _, term in self._lexicon.scan(pieces))
        return [term for term in terms if term is not Term.PLAIN]

    def siren_option(self, options: Sequence[str]) -> str | None:
        """The option that sounds an alarm, if there is also one that stops it."""
        sounding = next((it for it in options if _units_of(it) in self._siren_options), None)
        stopping = ([Term.SILENCING], [Term.SHUTTING])
        if sounding and any(self.terms_of(it) in stopping for it in options):
            return sounding
        return None

    def _split(self, word: str) -> Words:
        """The word in the singular, or the known words that it is made of, or nothing."""
        for form in (word, self._pack.singular(word)):
            if form in self._known:
                return (form,)
        if len(word) > _LONGEST_COMPOUND:
            return ()
        for at in range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE + 1):
            if word[:at] in self._pieces and (rest := self._split(word[at:])):
                return (word[:at], *rest)
        return ()


def _phrases_of(group: str, tables: Sequence[Mapping[str, str]]) -> list[str]:
    return [it.strip() for table in tables if group in table for it in table[group].split(",")]


def _units_of(text: str) -> Words:
    """The words, but Chinese by its characters: no guard may hang on how a sentence is split."""
    parts = _CHARACTER.split(text)
    return tuple(it for part in parts for it in ((part,) if is_unspaced(part) else words_of(part)))


def readings_of(terms: Sequence[Term], *, is_a_deed: bool = False) -> Iterator[Reading]:
    """What each thing that the name lists may be. A scene's or a button's name `is_a_deed`."""
    for thing in _cut(terms, Term.JOINING):
        # "Light by the Gate" is a light, and "Relay for the Gate" a gate.
        for part in _cut(thing, Term.PLACING):
            if is_a_deed and _only_shuts(part):
                break
            reading = _reading_of(part)
            if reading and reading[0] is Guard.SIREN and Term.SILENCING in part:
                break
            if reading:
                yield reading
            if (reading and reading[1] is not Certainty.POSSIBLE) or OTHER_THINGS & set(part):
                break


def _cut(terms: Sequence[Term], separator: Term) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for term in terms:
        if term is separator:
            parts.append([])
        else:
            parts[-1].append(term)
    return [part for part in parts if part]


def _only_shuts(terms: list[Term]) -> bool:
    """Whether it is like "Close Garage" or "Lock Front Door", and not like "Door Lock"."""
    if Term.OPENING in terms or Term.UNLOCKING in terms:
        return False
    locks_something = Term.LOCKING_UP in terms or (terms[0] is Term.LOCK and len(terms) > 1)
    return locks_something or terms[0] is Term.SHUTTING or terms[-1] is Term.SHUTTING


def _reading_of(terms: list[Term]) -> Reading | None:
    """Go by the last thing that is named: a "Gate Camera" is a camera."""
    for at, term in reversed(list(enumerate(terms))):
        if term in OTHER_THINGS:
            return None
        if term is Term.SIREN:
            return Guard.SIREN, Certainty.SURE
        if term in WAYS_IN:
            return _way_in(terms[:at], terms[at + 1 :])
    nouns = [term for term in terms if term not in _VERBS]
    reading = _BY_LAST_TERM.get(nouns[-1]) if nouns else None
    if reading and reading[0] is Guard.WAY_IN and Term.OPENING in terms:
        return Guard.WAY_IN, Certainty.SURE
    return reading


def _way_in(before: list[Term], after: list[Term]) -> Reading:
    if before[:1] == [Term.FITTING] and Term.UNLOCKING not in (*before, *after):
        return Guard.WAY_IN, Certainty.POSSIBLE
    is_unclear = Term.UNKNOWN in after or not OTHER_THINGS.isdisjoint(before)
    return Guard.WAY_IN, Certainty.LIKELY if is_unclear else Certainty.SURE
