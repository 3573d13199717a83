"""`choose`, which picks a transcript by the exact patterns. Hearth now uses `Transcriber`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from gateway.language.text import Words, words_of
from gateway.language.words.pack import Pack
from gateway.turn import Effect, Transcript
from gateway.voice.stt.heard import Heard

BEHIND_THE_BEST = 5.0
RIVAL_WITHIN = 1.5
# Likeness to the open text in percent of letters, and the least gain in score at that likeness.
TO_ACT = ((85, -7.0), (70, -1.0), (50, 2.5))
TO_ASK = ((70, -3.0), (45, 0.0))


@dataclass(frozen=True, slots=True)
class _Guess:
    text: str
    gain: float
    effect: Effect


def choose(heard: Heard, pack: Pack, effect_of: Callable[[str], Effect | None]) -> Transcript:
    """The grammar's best guess if it can be trusted, else the open text.

    `effect_of` says what an exact sentence would do, and gives None for any other.
    """
    open_transcript = Transcript(heard.open)
    if not heard.closed or effect_of(heard.open):
        return open_transcript
    guesses = _usable_guesses(heard, pack, effect_of)
    if not guesses:
        return open_transcript
    best, *others = guesses
    likeness = fuzz.ratio("".join(words_of(heard.open)), "".join(words_of(best.text)))
    sure = _reaches(TO_ACT, likeness, best.gain)
    if not (sure or _reaches(TO_ASK, likeness, best.gain)):
        return open_transcript
    if pack.yes_or_no(words_of(best.text)):
        # A yes can open a door, so it is never made out of other words.
        return open_transcript
    for other in others:
        # "On" and "off" sound much alike, and people seldom ask for what is so already.
        if other.effect.changes and _differ_only_in_tools(other.effect, best.effect):
            if not best.effect.changes:
                return Transcript(other.text, unsure=True)
            if best.gain - other.gain < RIVAL_WITHIN:
                sure = False
    return Transcript(best.text, unsure=not sure)


def _usable_guesses(
    heard: Heard, pack: Pack, effect_of: Callable[[str], Effect | None]
) -> list[_Guess]:
    """The guesses that score near the best, are exact sentences, and keep the meaning."""
    least_gain = heard.closed[0][1] - BEHIND_THE_BEST
    open_words = words_of(heard.open)
    guesses = []
    for text, gain in heard.closed:
        has_unknown_word = "[" in text
        if gain < least_gain or has_unknown_word:
            continue
        effect = effect_of(text)
        if effect and _keeps_the_meaning(open_words, words_of(text), pack):
            guesses.append(_Guess(text, gain, effect))
    return guesses


def _reaches(thresholds: Sequence[tuple[int, float]], likeness: float, gain: float) -> bool:
    return any(
        likeness >= least_likeness and gain >= least_gain
        for least_likeness, least_gain in thresholds
    )


def _differ_only_in_tools(one: Effect, other: Effect) -> bool:
    both_call_tools = bool(one.tools and other.tools)
    return both_call_tools and one.devices == other.devices and one.tools != other.tools


def _keeps_the_meaning(open_words: Words, guess: Words, pack: Pack) -> bool:
    """Whether the guess has every word of the open text that matters.

    The grammar can leave out a "don't" or a "guest room" with no sign that it did.
    """
    lost = set(open_words) - set(guess)
    if len(guess) >= len(open_words):
        # No clause was dropped, so an "and" was a misheard "in".
        lost -= pack.single_words["conjunction"]
    if pack.speaks_of_later(open_words) and not _keeps_the_time(open_words, guess, pack):
        return False
    rooms = {room[0] for room in pack.rooms}
    return not lost & (pack.single_words["weighty"] | rooms)


def _keeps_the_time(open_words: Words, guess: Words, pack: Pack) -> bool:
    """Whether the guess has each number and unit of a time as it was heard.

    It may correct the words around them.
    """
    lost = [word for word in open_words if word not in guess]
    return pack.speaks_of_later(guess) and not any(
        pack.digits_in((word,)) or pack.speaks_of_later((word,)) for word in lost
    )
