"""Finds the words that continue a sentence after a pause, and removes a repeated wake word."""

import re

from rapidfuzz import fuzz

from gateway.language.splitting import is_unspaced, split_run
from gateway.language.text import as_written, joined, without_needless_spaces, words_of
from gateway.language.words.pack import Pack

from .stt.heard import Heard

ECHO = 70


def without_wake_word(heard: Heard, wake_word: str) -> Heard:
    """The texts without a wake word at their start.

    People repeat it when they have missed the chime.
    """

    def strip(text: str) -> str:
        return f"{without_needless_spaces(text)} ".removeprefix(opening).strip()

    opening = wake_word if is_unspaced(wake_word[-1:]) else f"{wake_word} "
    return heard.with_each_text(strip)


def continuation_in(text: str, own_reply: str, pack: Pack) -> str:
    """The words of `text` that continue the last sentence, or an empty string.

    No wake word came before them, so they must open as a continuation does ("and", "in", "no"),
    and must not be Hearth's own reply coming back through the microphone.
    """
    text = without_needless_spaces(text)
    own_reply = pack.spelt_out(own_reply)
    if _is_echo(text, own_reply):
        return ""
    if _opens_with_a_time(text, pack):
        return text
    words = [it for run in text.split() for it in (split_run(run) if is_unspaced(run) else [run])]
    reply = words_of(own_reply)
    openers = pack.single_words["continuation"]
    for at, word in enumerate(words):
        if set(words_of(word)) & openers:
            more_follows = at + 1 < len(words)
            if more_follows or pack.speaks_of_later((word,)) or word in pack.single_words["no"]:
                return joined(words[at:])
            return ""
        # Only the end of Hearth's own reply may come before the opening word.
        if not any(fuzz.ratio(word, own) >= ECHO for own in reply):
            break
    return ""


def _opens_with_a_time(text: str, pack: Pack) -> bool:
    """Whether it is like 十分钟后, in a language where no word such as "in" leads a time."""
    times = pack.voice.get("carries_on")
    return bool(times and re.match(times, as_written(pack.numbers.as_digits(words_of(text)))))


def _is_echo(text: str, own_reply: str) -> bool:
    reply = words_of(own_reply)
    if not reply:
        return False
    likeness = fuzz.partial_ratio(joined(words_of(text)), joined(reply))
    return likeness >= ECHO and len(text) <= 1.2 * len(own_reply)
