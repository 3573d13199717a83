"""Which of the two decoders to believe."""

from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz import fuzz

from gateway.language.pack import Pack
from gateway.language.text import words_of

SURE = 0.8
ALIKE = 80


@dataclass(frozen=True, slots=True)
class Heard:
    open: str
    closed: str
    confidence: float
    """Of the closed text's least sure word."""


def choose(heard: Heard, pack: Pack, is_exact: Callable[[str], bool]) -> str:
    """The grammar hears a command in any sound, so its text is taken only with good cause."""
    if is_exact(heard.open) or not is_exact(heard.closed):
        return heard.open
    free, bound = words_of(heard.open), words_of(heard.closed)
    lost = (set(free) - set(bound)) & pack.single_words["weighty"]
    if lost or pack.speaks_of_later(free):
        return heard.open
    alike = fuzz.ratio("".join(free), "".join(bound)) >= ALIKE
    # A yes can open a door, so it is never made out of other words.
    sure = heard.confidence >= SURE and not pack.yes_or_no(bound)
    return heard.closed if alike or sure else heard.open
