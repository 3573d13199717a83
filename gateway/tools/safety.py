"""Which steps are a way back to safety: locking up again, and shutting off water."""

from gateway.commands.guard import is_risky
from gateway.home import Change, Device, Kind
from gateway.language.text import words_of
from gateway.language.words.pack import Pack

_SAFE_STATES = ("off", "closed", "locked", "armed_away", "armed_home", "armed_night")


def is_safe(change: Change) -> bool:
    """Whether the change leaves a device shut, locked, armed or off.

    A toggle never counts: when its time comes, it may go the other way.
    """
    if change.relative:
        return False
    return change.values.get("state") in _SAFE_STATES or change.values.get("position") == 0


def makes_safe_again(device: Device, there: Change, back: Change, pack: Pack) -> bool:
    """Whether one change opens a way in or lets water run, and the other takes that back."""
    if (
        back.relative
        or is_safe(there)
        or not (is_risky(device, there) or _runs_water(device, pack))
    ):
        return False
    wide, narrow = there.values.get("position"), back.values.get("position")
    if isinstance(wide, int | float) and isinstance(narrow, int | float):
        return narrow < wide
    return is_safe(back)


def is_still_open(device: Device, back: Change) -> bool:
    """Whether a way back is needed though the device was changed, as when a door is stopped."""
    if device.is_stale or not device.reachable:
        return True
    if is_safe(Change(device.state)):
        return False
    position, goal = device.level("position"), back.values.get("position")
    if position is not None and isinstance(goal, int | float):
        return goal < position
    return device.kind in (Kind.COVER, Kind.VALVE, Kind.LOCK)


def _runs_water(device: Device, pack: Pack) -> bool:
    """Whether it is a valve, or a relay that is named for one."""
    if device.kind is not Kind.SWITCH:
        return device.kind is Kind.VALVE
    words = words_of(" ".join((device.name, *device.aliases)))
    return not pack.single_words["runs_water"].isdisjoint(map(pack.singular, words))
