"""Other words for a target that does not name its devices as the home does."""

from collections.abc import Iterator
from dataclasses import replace

from gateway.language.text import find
from gateway.language.words.normalize import Phrase, Terms

MOST_COUNTED = 9


def counted(phrase: Phrase) -> tuple[Phrase, int] | None:
    """Return "the two lamps" as "the lamps" and 2, or None if it starts with no count."""
    first, *rest = phrase.terms or ("",)
    if phrase.plural and rest and first.isdecimal() and int(first) <= MOST_COUNTED:
        return replace(phrase, terms=tuple(rest)), int(first)
    return None


def in_like_rooms(phrase: Phrase, terms: Terms) -> Iterator[Phrase]:
    """Yield the phrase with each room that its own may be called: the deck for the patio."""
    said = terms.unified(phrase.terms)
    for room, others in terms.pack.words["like_rooms"].items():
        name = terms.of_name(room, True)
        if (at := find(said, name)) is None:
            continue
        for other in others.split(", "):
            swapped = said[:at] + terms.of_name(other, True) + said[at + len(name) :]
            yield replace(phrase, terms=swapped)
