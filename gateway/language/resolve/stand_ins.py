"""Other words for a target that does not name its devices as the home does."""

from collections.abc import Iterator
from dataclasses import replace

from gateway.home import Device
from gateway.language.text import find
from gateway.language.words.normalize import Phrase, Terms

from .candidates import Matcher
from .device_filter import DeviceFilter

MOST_COUNTED = 9


class StandIns:
    """Offers what everyday words mean, before they are looked for in the devices' names."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._terms = terms = matcher.terms
        self._words = terms.pack.words
        self._sides = [
            (terms.of_words(phrase), side == "out_front")
            for side in ("out_front", "out_back")
            for phrase in terms.pack.phrases[side]
        ]

    def before(self, phrase: Phrase, need: DeviceFilter) -> Iterator[tuple[Phrase, DeviceFilter]]:
        """Yield other phrases for this one, each with the devices that it is limited to."""
        yield from self._on_one_side(phrase, need)
        yield from self._as_a_cooler(phrase, need)

    def _on_one_side(
        self, phrase: Phrase, need: DeviceFilter
    ) -> Iterator[tuple[Phrase, DeviceFilter]]:
        """Yield "the lights out back" as those outdoors that are not at the front."""
        found = next((it for it in self._sides if phrase.terms[-len(it[0]) :] == it[0]), None)
        if found is None:
            return
        side, is_the_front = found
        terms = (*phrase.terms[: -len(side)], self._words["outdoors"])
        yield (
            replace(phrase, terms=terms),
            replace(need, able=lambda it: self._is_in_front(it) == is_the_front and need.able(it)),
        )

    def _is_in_front(self, device: Device) -> bool:
        terms = set(self._terms.of_name(f"{device.name} {device.area or ''}", True))
        is_behind = terms & self._terms.group("behind")
        return bool(terms & self._terms.group("in_front")) and not is_behind

    def _as_a_cooler(
        self, phrase: Phrase, need: DeviceFilter
    ) -> Iterator[tuple[Phrase, DeviceFilter]]:
        """Yield "the air" as the air conditioning, which no "Air Fryer" should stand in for."""
        short = self._words["short_for"]
        if short.keys().isdisjoint(phrase.terms) or self._matcher.is_a_whole_name(phrase.terms):
            return
        places, rest = self._matcher.split(phrase.terms)
        if len(rest) == 1 and rest[0] in short:
            yield (
                replace(phrase, terms=(*places, short[rest[0]])),
                replace(need, able=lambda it: "cool" in it.states and need.able(it)),
            )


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
