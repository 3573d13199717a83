"""The edges of a sentence: a wake word before it, and words that carry it on after a pause."""

from dataclasses import replace

from rapidfuzz import fuzz

from gateway.language.text import words_of
from gateway.language.words.pack import Pack

from .stt.transcript_choice import Heard

ECHO = 70


def without_wake_word(heard: Heard, wake_word: str) -> Heard:
    """People repeat it when they have missed the chime."""

    def strip(text: str) -> str:
        return f"{text} ".removeprefix(f"{wake_word} ").strip()

    return replace(
        heard, open=strip(heard.open), closed=[(strip(t), gain) for t, gain in heard.closed]
    )


def continuation_in(text: str, own_reply: str, pack: Pack) -> str:
    """What carries the last sentence on, if anything does.

    With no wake word to vouch for them, the words must open as a continuation does ("and", "in",
    "no"), and must not be Hearth's own reply coming back through the microphone.
    """
    words, reply = text.split(), words_of(own_reply)
    if (
        reply
        and fuzz.partial_ratio(" ".join(words_of(text)), " ".join(reply)) >= ECHO
        and len(text) <= 1.2 * len(own_reply)
    ):
        return ""
    openers = pack.single_words["continuation"]
    for at, word in enumerate(words):
        if set(words_of(word)) & openers:
            return (
                " ".join(words[at:])
                if at + 1 < len(words)
                or pack.speaks_of_later((word,))
                or word in pack.single_words["no"]
                else ""
            )
        if not any(fuzz.ratio(word, own) >= ECHO for own in reply):
            break
    return ""
