"""Asks which of two transcripts was said, and reads the answer."""

from collections.abc import Sequence

from .context import Gap, UnclearError
from .dialogue import Question
from .text import Words, words_of
from .words.pack import Pack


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
