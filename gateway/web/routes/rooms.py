"""Renames, merges and removes a room, with all that names it: devices, plans and microphones."""

from gateway.automation.rooms import move_plans
from gateway.home import Area
from gateway.web.backend import Backend


async def rename_room(backend: Backend, name: str, wanted: Area) -> None:
    """Rename the room or, if the new name is another's, merge it into that.

    The old room goes last, so that a change that a full disk cut short can be made again.
    """
    area = _merged(backend, name, wanted)
    async with backend.marks_paused():
        await backend.setup.change_area(area.name, area)
        await move_plans(name, area.name, backend.records)
        await backend.services.move_microphones(name, area.name)
        await backend.setup.change_area(name, area)


async def remove_room(backend: Backend, name: str) -> None:
    async with backend.marks_paused():
        await backend.services.move_microphones(name, None)
        await backend.setup.change_area(name, None)


def _merged(backend: Backend, name: str, wanted: Area) -> Area:
    """A room that takes in another keeps its spelling and its floor, and gains the aliases."""
    others = {area.name.casefold(): area for area in backend.home.areas}
    others.pop(name.casefold(), None)
    if not (other := others.get(wanted.name.casefold())):
        return wanted
    aliases = tuple(dict.fromkeys((*other.aliases, *wanted.aliases)))
    return Area(other.name, other.floor or wanted.floor, aliases)
