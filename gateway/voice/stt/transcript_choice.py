"""Which of the two decoders to believe.

The grammar hears a command in any sound, and its word confidences do not tell. What tells is its
score beside the open decoder's: a sentence that was really said fits the sound at least as well.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from gateway.language.text import Words, words_of
from gateway.language.words.pack import Pack
from gateway.turn import Effect, Transcript

BEHIND_THE_BEST = 5.0
RIVAL_WITHIN = 1.5
# Likeness to the open text in percent of letters, and the least gain in score at that likeness.
TO_ACT = ((85, -7.0), (70, -1.0), (50, 2.5))
TO_ASK = ((70, -3.0), (45, 0.0))


@dataclass(frozen=True, slots=True)
class Heard:
    open: str
    closed: Sequence[tuple[str, float]]
    """The grammar's guesses, best first, each with its score less the open text's."""
    loudness: float = 0


def choose(heard: Heard, pack: Pack, effect_of: Callable[[str], Effect | None]) -> Transcript:
    """`effect_of` says what an exact sentence would do, and gives None for any other."""
    free = words_of(heard.open)
    if not heard.closed or effect_of(heard.open):
        return Transcript(heard.open)
    cutoff = heard.closed[0][1] - BEHIND_THE_BEST
    guesses = [
        (text, gain, effect)
        for text, gain in heard.closed
        if gain >= cutoff and "[" not in text and (effect := effect_of(text))
    ]
    guesses = [guess for guess in guesses if _keeps_the_meaning(free, words_of(guess[0]), pack)]
    if not guesses:
        return Transcript(heard.open)
    text, gain, effect = guesses[0]
    likeness = fuzz.ratio("".join(free), "".join(words_of(text)))
    if not any(likeness >= alike and gain >= least for alike, least in (*TO_ACT, *TO_ASK)):
        return Transcript(heard.open)
    unsure = not any(likeness >= alike and gain >= least for alike, least in TO_ACT)
    if pack.yes_or_no(words_of(text)):
        # A yes can open a door, so it is never made out of other words.
        return Transcript(heard.open)
    for other, its_gain, its in guesses[1:]:
        # "On" and "off" sound much alike, and people seldom ask for what is so already.
        if (
            its.devices == effect.devices
            and its.tools != effect.tools
            and its.tools
            and effect.tools
        ):
            if its.changes and not effect.changes:
                return Transcript(other, unsure=True)
            unsure |= its.changes and gain - its_gain < RIVAL_WITHIN
    return Transcript(text, unsure)


def _keeps_the_meaning(free: Words, bound: Words, pack: Pack) -> bool:
    """The grammar drops a "don't" or a "guest room" without a trace."""
    lost = set(free) - set(bound)
    if len(bound) >= len(free):
        # No clause was dropped, so an "and" was a misheard "in".
        lost -= pack.single_words["conjunction"]
    if pack.speaks_of_later(free) and not _keeps_the_time(free, bound, pack):
        return False
    rooms = {room[0] for room in pack.rooms}
    return not lost & (pack.single_words["weighty"] | rooms)


def _keeps_the_time(free: Words, bound: Words, pack: Pack) -> bool:
    """It may mend the words around a time, and leaves each number and unit as it was heard."""
    lost = [word for word in free if word not in bound]
    return pack.speaks_of_later(bound) and not any(
        pack.digits_in((word,)) or pack.speaks_of_later((word,)) for word in lost
    )
