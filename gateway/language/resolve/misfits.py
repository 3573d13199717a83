"""Tells when a device that the words fit may still not be the one that is meant."""

from gateway.home import Kind
from gateway.language.context import Context

from .candidates import Match, Matcher
from .index import Entry


class Misfits:
    """Finds the matches that want a yes."""

    def __init__(self, matcher: Matcher) -> None:
        self._terms = matcher.terms

    def is_in_doubt(self, chosen: list[Entry], match: Match, context: Context) -> bool:
        """Whether a command for the chosen devices rests on a guess."""
        if not match.rest or any(match.terms in entry.names for entry in chosen):
            return False
        if any(entry.device.id in context.recent for entry in chosen):
            return False
        is_a_namesake = any(self._is_only_named_after(entry, match) for entry in chosen)
        return is_a_namesake or self._is_someone_elses(chosen, match, context)

    def strays(self, chosen: list[Entry], match: Match, context: Context) -> bool:
        """Whether the words fell to another room's device, for want of the one that they name."""
        if match.rooms is not None or not match.rest:
            return False
        rooms = {entry.room for entry in chosen}
        here = match.index.room_called(context.area)
        is_recent = any(entry.device.id in context.recent for entry in chosen)
        if match.approximate and here and here not in rooms and not is_recent:
            return True
        # A kind alone, or another device's whole name, is in doubt only in the unlisted one's room.
        is_a_whole_name = any(match.terms in entry.names for entry in chosen)
        fits_well = is_a_whole_name or set(match.rest) <= self._terms.nouns
        unlisted = [it for it in match.index.unlisted(match.rest) if it.room not in rooms]
        return any(entry.room == here or not fits_well for entry in unlisted)

    def _is_only_named_after(self, entry: Entry, match: Match) -> bool:
        """Whether it is the "Shower Light" for "the shower". A name's last word says what it is."""
        terms = self._terms
        said = terms.unified(match.rest)
        thing = said[-1]
        if thing not in terms.group("works_by_itself") or thing in entry.nouns:
            return False
        name = terms.of_name(entry.device.name, True)
        if entry.device.kind is Kind.WATER_HEATER and thing not in name:
            return False
        head = name[-1]
        kinds = terms.nouns.union(terms.pack.words["implied_nouns"])
        if head in said or not kinds.isdisjoint(said[:-1]):
            return False
        is_another_thing = head in terms.nouns - terms.group("only_switches")
        is_a_medium = thing in terms.group("medium") and head not in terms.group("only_switches")
        return "light" in entry.nouns or is_another_thing or is_a_medium

    def _is_someone_elses(self, chosen: list[Entry], match: Match, context: Context) -> bool:
        """Whether "the desk lamp", said in one person's room, fell to another bedroom's."""
        index = match.index
        here = index.room_called(context.area)
        if match.rooms is not None or match.markers or len(chosen) != 1:
            return False
        (entry,) = chosen
        is_next_door = entry.room != here and index.is_a_bedroom(entry.room)
        if not (is_next_door and self._terms.pack.is_a_persons_room(here or "")):
            return False
        owner, *_ = self._terms.of_name(entry.device.name, index.unify)
        names_its_owner = self._terms.pack.has_an_owner(entry.device.name) and owner in match.terms
        return not (names_its_owner or match.terms & entry.room_terms)
