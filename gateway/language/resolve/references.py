"""Finds the devices that "it", "them", "both", "the other one" and "the rest" point to."""

from collections.abc import Iterable

from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.words.normalize import Phrase, Reference

from .candidates import Matcher
from .device_filter import DeviceFilter
from .index import Entry
from .tie_break import ordered


class References:
    """Binds a target that names nothing, to what was spoken of or to devices like it."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def meant_by(self, phrase: Phrase, need: DeviceFilter, context: Context) -> tuple[str, ...]:
        """Return the ids of the devices. None at all leaves "it" to the speaker's room."""
        if phrase.reference is Reference.BOTH:
            entries = self._both(phrase, need, context)
        elif phrase.reference in (Reference.THE_OTHER, Reference.THE_REST):
            entries = self._others(phrase, need, context)
        else:
            entries = self._last_spoken_of(phrase, need, context)
        if phrase.is_one_of and len(entries) > 1:
            raise _which_of(entries, phrase)
        return tuple(entry.device.id for entry in entries)

    def _last_spoken_of(self, phrase: Phrase, need: DeviceFilter, context: Context) -> list[Entry]:
        kinds = need.kinds if phrase.pronoun or need.needs_target else need.default
        pools = [context.recent, context.mentioned.in_the_sentence]
        if phrase.reference is Reference.THEM and len(context.recent) < 2:
            pools.reverse()
        for ids in pools:
            fitting = [entry for entry in self._entries(ids) if entry.device.kind in kinds]
            if able := [entry for entry in fitting if need.able(entry.device)]:
                return able
            if fitting and phrase.pronoun and not need.asks:
                # "It" is still meant, and the reply should say that it cannot.
                return fitting
        return []

    def _both(self, phrase: Phrase, need: DeviceFilter, context: Context) -> list[Entry]:
        mentioned = context.mentioned
        last = mentioned.in_the_sentence or context.recent
        pools = (context.recent, last, last + mentioned.passed_over, mentioned.before_that + last)
        for ids in pools:
            entries = [entry for entry in self._entries(ids) if entry.device.kind in need.kinds]
            if len(entries) == 2:
                return entries
        spoken_of = [it for it in self._entries(last) if it.device.kind in need.kinds]
        if pair := self._with_its_twin(spoken_of, need):
            return pair
        raise _which_of(spoken_of, phrase)

    def _with_its_twin(self, spoken_of: list[Entry], need: DeviceFilter) -> list[Entry]:
        """Return one device and its only namesake, as two floors' thermostats are."""
        if len(spoken_of) != 1:
            return []
        close, _, namesakes, _ = self._siblings(spoken_of, Reference.BOTH)
        for group in (close, namesakes):
            others = [it for it in group if it not in spoken_of and _can_be_meant(it, need)]
            if others:
                return spoken_of + others if len(others) == 1 else []
        return []

    def _others(self, phrase: Phrase, need: DeviceFilter, context: Context) -> list[Entry]:
        spoken_of = self._entries(context.mentioned.in_the_sentence or context.recent)
        passed_over = self._entries(context.mentioned.passed_over)
        groups = (passed_over, *self._siblings(spoken_of, phrase.reference))
        for group in groups:
            others = [it for it in group if it not in spoken_of and _can_be_meant(it, need)]
            if len(others) > 1 and phrase.reference is Reference.THE_OTHER:
                raise _which_of(others, phrase)
            if others:
                return ordered(others)
        raise DeclinedError(Decline.NO_CONTEXT)

    def _siblings(self, spoken_of: list[Entry], reference: Reference | None) -> list[list[Entry]]:
        """Return groups of devices like those spoken of, the likeliest first.

        "The rest" stays in their rooms. "The other one" may be its namesake anywhere.
        """
        index = self._matcher.unified_index
        rooms = {entry.room for entry in spoken_of}
        terms = {term for entry in spoken_of for term in _likeness(entry)}
        same_kind = {
            other
            for entry in spoken_of
            for noun in _kind_of(entry)
            for other in index.matching(noun, loosely=False)
            if noun in other.nouns
        }
        in_the_rooms = [entry for entry in same_kind if entry.room in rooms]
        if reference is Reference.THE_REST:
            return [in_the_rooms]
        namesakes = [entry for entry in same_kind if _likeness(entry) & terms]
        close = [entry for entry in namesakes if entry.room in rooms]
        return [close, in_the_rooms, namesakes, list(same_kind)]

    def _entries(self, ids: Iterable[str]) -> list[Entry]:
        known = self._matcher.unified_index.entries
        return [known[device_id] for device_id in dict.fromkeys(ids) if device_id in known]


def _kind_of(entry: Entry) -> frozenset[str]:
    """Return the nouns that say what it is. A plug for a lamp is a light, and not any switch."""
    return entry.nouns & {"light", "fan"} or entry.nouns


def _likeness(entry: Entry) -> frozenset[str]:
    """Return the terms that it shares with a namesake. A "Nightstand" is a lamp by its name."""
    return entry.own_terms | entry.nouns & {"lamp"}


def _can_be_meant(entry: Entry, need: DeviceFilter) -> bool:
    device = entry.device
    is_left_out = device.minor or device.is_spared or need.spares(device)
    return device.kind in need.kinds and need.able(device) and not is_left_out


def _which_of(entries: list[Entry], phrase: Phrase) -> DeclinedError | UnclearError:
    if len(entries) < 2:
        return DeclinedError(Decline.NO_CONTEXT)
    return UnclearError(Gap.DEVICE, [entry.device for entry in ordered(entries)], phrase.words)
