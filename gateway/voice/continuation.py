"""Finds the words that continue a sentence after a pause, and removes a repeated wake word."""

from dataclasses import replace

from rapidfuzz import fuzz

from gateway.language.text import words_of
from gateway.language.words.pack import Pack

from .stt.heard import Heard

ECHO = 70


def without_wake_word(heard: Heard, wake_word: str) -> Heard:
    """The texts without a wake word at their start.

    People repeat it when they have missed the chime.
    """

    def strip(text: str) -> str:
        return f"{text} ".removeprefix(f"{wake_word} ").strip()

    return replace(
        heard, open=strip(heard.open), closed=[(strip(t), gain) for t, gain in heard.closed]
    )


def continuation_in(text: str, own_reply: str, pack: Pack) -> str:
    """The words of `text` that continue the last sentence, or an empty string.

    No wake word came before them, so they must open as a continuation does ("and", "in", "no"),
    and must not be Hearth's own reply coming back through the microphone.
    """
    if _is_echo(text, own_reply):
        return ""
    words = text.split()
    reply = words_of(own_reply)
    openers = pack.single_words["continuation"]
    for at, word in enumerate(words):
        if set(words_of(word)) & openers:
            more_follows = at + 1 < len(words)
            if more_follows or pack.speaks_of_later((word,)) or word in pack.single_words["no"]:
                return " ".join(words[at:])
            return ""
        # Only the end of Hearth's own reply may come before the opening word.
        if not any(fuzz.ratio(word, own) >= ECHO for own in reply):
            break
    return ""


def _is_echo(text: str, own_reply: str) -> bool:
    reply = words_of(own_reply)
    if not reply:
        return False
    likeness = fuzz.partial_ratio(" ".join(words_of(text)), " ".join(reply))
    return likeness >= ECHO and len(text) <= 1.2 * len(own_reply)
