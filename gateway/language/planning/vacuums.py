"""Sends a vacuum to the rooms that were named, where it knows them."""

from gateway.home import Call, Device
from gateway.language.context import Context
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, find


def cleaning(
    vacuum: Device, target: Words, resolver: Resolver, context: Context
) -> tuple[Call, bool]:
    """Return the call that starts the vacuum, and whether it will keep to the place asked for."""
    terms = resolver.terms
    said = terms.unified(terms.of_words(target))
    if context.area and terms.group("here") & set(said) and not resolver.split_places(target)[0]:
        said = terms.of_name(context.area, True)
    places, _ = resolver.matcher.split(said)
    if set(places) <= set(terms.of_name(vacuum.name, True)) and places:
        return Call("turn_on", vacuum.id), True
    named = {room: terms.of_name(room, True) for room in vacuum.rooms}
    named = {room: name for room, name in named.items() if find(said, name) is not None}
    # "The master bedroom" is not also the room that is called "Bedroom".
    rooms = [room for room, name in named.items() if not _is_part_of_another(name, named)]
    covered = {term for name in named.values() for term in name}
    if rooms and set(places) <= covered:
        return Call("clean_rooms", vacuum.id, {"rooms": rooms}), True
    return Call("turn_on", vacuum.id), not places


def _is_part_of_another(name: Words, named: dict[str, Words]) -> bool:
    return any(set(name) < set(other) for other in named.values())
