"""Asks which of two transcripts was said, and reads the answer."""

from collections.abc import Sequence

from .context import Gap, UnclearError
from .dialogue import Question
from .text import Words, words_of
from .words.pack import Pack

SHORTEST_STEM = 4


def can_be_told_apart(first: str, second: str, pack: Pack) -> bool:
    """Whether each text has a word by which to pick it. "Light" and "lights" sound the same."""
    ones, others = set(words_of(first)), set(words_of(second))
    idle = pack.single_words["article"] | pack.single_words["indefinite"]

    def has_its_own(own: set[str], other: set[str]) -> bool:
        return any(not _has_another_form_in(word, other, pack) for word in own - other - idle)

    return has_its_own(ones, others) and has_its_own(others, ones)


def _has_another_form_in(word: str, words: set[str], pack: Pack) -> bool:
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
    idle = pack.single_words["filler"] | pack.single_words["courtesy"]
    idle |= pack.single_words["around_a_pick"]
    in_common = set.intersection(*(set(words_of(text)) for text in texts))
    telling = {word for word in answer if word not in in_common}
    places = pack.times["ordinals"].split(", ")
    for place, text in zip(places, texts, strict=False):
        own = telling & {place, *words_of(text)}
        if own and telling - own <= idle - set().union(*map(words_of, texts)):
            return text
    return None
