"""Picks the option that an answer describes: "the one by the sofa", "the one that's on"."""

from collections.abc import Sequence

from gateway.home import Device
from gateway.language.context import Context
from gateway.language.text import Words

from .candidates import Matcher
from .index import Entry, Index


def described(
    words: Words, options: Sequence[Device], matcher: Matcher, context: Context
) -> list[Device]:
    """Return the only option that all the telling words fit, or nothing."""
    terms = matcher.terms
    groups = terms.pack.single_words
    index = matcher.unified_index
    entries = [index.entries[device.id] for device in options if device.id in index.entries]
    if not groups["this_one"].isdisjoint(words):
        entries = _in_the_room(entries, index.room_called(context.area))
    telling = tuple(word for word in words if word not in groups["describing"] | groups["this_one"])
    states = terms.pack.words["described_states"]
    # A state ends the answer. Anywhere else, "on" and "off" lead a place.
    if telling and telling[-1] in states:
        entries = [it for it in entries if it.device.state.get("state") == states[telling[-1]]]
        telling = telling[:-1]
    said = set(terms.unified(terms.of_words(telling)))
    fitting = [entry for entry in entries if said <= set(entry.found_by)]
    if fitting and not groups["negation"].isdisjoint(words):
        fitting = _all_but(fitting, options, index)
    return [fitting[0].device] if len(fitting) == 1 else []


def _in_the_room(entries: list[Entry], room: str | None) -> list[Entry]:
    return [entry for entry in entries if room and entry.room == room]


def _all_but(left_out: list[Entry], options: Sequence[Device], index: Index) -> list[Entry]:
    entries = (index.entries.get(device.id) for device in options)
    return [entry for entry in entries if entry and entry not in left_out]
