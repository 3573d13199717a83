"""Asks which of two transcripts was said, and reads the answer."""

import re
from collections.abc import Sequence

from .context import Gap, UnclearError
from .dialogue import Question
from .splitting import is_unspaced
from .text import Words, as_written, words_of
from .words.pack import Pack
from .words.scripts import has_unspaced

SHORTEST_STEM = 4


def can_be_told_apart(first: str, second: str, pack: Pack) -> bool:
    """Whether each text has a word by which to pick it. "Light" and "lights" sound the same."""
    ones, others = _marks_of(words_of(first), pack), _marks_of(words_of(second), pack)
    idle = pack.single_words["article"] | pack.single_words["indefinite"]

    def has_its_own(own: set[str], other: set[str]) -> bool:
        return any(not _has_another_form_in(word, other, pack) for word in own - other - idle)

    return has_its_own(ones, others) and has_its_own(others, ones)


def _marks_of(words: Words, pack: Pack) -> set[str]:
    """Return what a text can be picked by: its words, and in Chinese its numbers and characters."""
    if not has_unspaced(words):
        return set(words)
    words = pack.numbers.as_digits(words)
    return {it for word in words for it in (word if is_unspaced(word) else [word])}


def _has_another_form_in(word: str, words: set[str], pack: Pack) -> bool:
    if is_unspaced(word):
        return any(pack.syllables(word) == pack.syllables(other) for other in words)
    if pack.numbers.as_digits((word,)) != (word,):
        return False
    pairs = (sorted((word, other), key=len) for other in words)
    return any(len(stem) >= SHORTEST_STEM and whole.startswith(stem) for stem, whole in pairs)


def which_was_said(texts: Sequence[str]) -> Question:
    unclear = UnclearError(Gap.WORDING)
    unclear.options = {text: text for text in texts}
    return Question((), unclear)


def wording_picked(answer: Words, question: Question, pack: Pack) -> str | None:
    """Return the text that the answer picks: by its place, or by words that only it has."""
    texts = list(question.unclear.options)
    marks = [_marks_of(words_of(text), pack) for text in texts]
    idle = pack.single_words["filler"] | pack.single_words["courtesy"]
    idle |= pack.single_words["around_a_pick"]
    idle |= set(pack.voice.get("around_a_pick", "").split())
    idle |= {character for word in idle if is_unspaced(word) for character in word}
    said = as_written(pack.numbers.as_digits(answer))
    for phrases, text in zip(pack.voice.get("picks", ()), texts, strict=False):
        rest, count = re.subn(phrases, "", said)
        if count and _marks_of(words_of(rest), pack) <= idle:
            return text
    telling = _marks_of(answer, pack) - set.intersection(*marks)
    places = pack.times["ordinals"].split(", ")
    for place, text, its_marks in zip(places, texts, marks, strict=False):
        own = telling & {place, *its_marks}
        if own and telling - own <= idle - set().union(*marks):
            return text
    return None
