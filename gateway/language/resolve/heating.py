"""Tells a house's central thermostat from the valves and units of single rooms."""

from gateway.home import Kind
from gateway.language.context import Context
from gateway.language.words.normalize import Phrase, Terms

from .candidates import Match
from .index import Entry


class Heating:
    """Chooses among thermostats when no name is said."""

    def __init__(self, terms: Terms) -> None:
        self._of_one_room = terms.group("heats_one_room")
        self._system = terms.group("heating_system")
        self._central_nouns = self._system | terms.group("heating_control")

    def of_the_house(
        self, entries: list[Entry], match: Match, phrase: Phrase, context: Context
    ) -> list[Entry]:
        """Return what "the heating", "the thermostat" or no word at all means. Empty if unclear.

        The first two are the central one. With no word, the speaker's own room comes first.
        On a floor that is named, it is that floor's thermostat.
        """
        if len(entries) < 2 or not self._says_no_more_than_heating(entries, match, phrase):
            return []
        room = match.index.room_called(context.area)
        in_the_room = [entry for entry in entries if room and entry.room == room]
        central = list(filter(self._is_central, entries))
        if match.rooms is not None or "here" in match.markers:
            return _of_a_place(central, bool(in_the_room), room, match)
        if in_the_room and not (match.rest or match.markers):
            return []
        if central:
            return _nearest(central, room, match)
        is_the_whole_system = match.markers or (self._system & set(match.rest) and not in_the_room)
        return entries if is_the_whole_system else []

    def _says_no_more_than_heating(
        self, entries: list[Entry], match: Match, phrase: Phrase
    ) -> bool:
        if match.markers - {"house", "here"} or phrase.plural:
            return False
        all_are_thermostats = all(entry.device.kind is Kind.CLIMATE for entry in entries)
        return all_are_thermostats and set(match.rest) <= self._central_nouns

    def _is_central(self, entry: Entry) -> bool:
        return not any(self._of_one_room & name for name in entry.names)


def _of_a_place(central: list[Entry], has_own: bool, room: str | None, match: Match) -> list[Entry]:
    """Return the one central thermostat of a named place, or that which serves "here"."""
    if match.rooms is not None:
        return central if len(central) == 1 else []
    return [] if has_own else _nearest(central, room, match)


def _nearest(central: list[Entry], room: str | None, match: Match) -> list[Entry]:
    """Return the only one in the house, in the room or on its floor. For "the house", all."""
    if "house" in match.markers:
        return central
    floor = match.index.rooms_on_the_floor_of(room)
    in_the_room = [entry for entry in central if room and entry.room == room]
    on_the_floor = [entry for entry in central if entry.room in floor]
    return next((group for group in (central, in_the_room, on_the_floor) if len(group) == 1), [])
