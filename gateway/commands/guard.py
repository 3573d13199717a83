"""Which changes let someone into the home, or start a siren."""

from gateway.home import Change, Device, Kind
from gateway.home.guards import Guard, guard_by, strongest
from gateway.language.words.guard_proposals import shipped_proposer

_SHUT = ("locked", "armed_away", "armed_home", "armed_night")


def guard_of(device: Device) -> Guard:
    """What it is guarded as. A device that no home has judged is read as it is now."""
    return device.guard or guard_by(strongest(shipped_proposer().proposals_for(device)))


def is_way_in(device: Device) -> bool:
    """Whether it lets people in. A gate's relay is a plain switch."""
    return guard_of(device) is Guard.WAY_IN


def is_risky(device: Device, change: Change) -> bool:
    """Whether the change wants a yes.

    This judges the effect, whichever tool or sentence led to it.
    """
    if device.preferences.risky:
        return True
    if any(it.preferences.risky or guard_of(it) is not Guard.ORDINARY for it in device.affects):
        return True
    guard = guard_of(device)
    state = change.values.get("state")
    if guard is Guard.ORDINARY:
        return False
    if guard is Guard.SIREN:
        return not (isinstance(state, str) and shipped_proposer().is_silent(state))
    if device.kind in (Kind.COVER, Kind.VALVE):
        return state == "open" or bool(change.values.get("position"))
    if device.kind in (Kind.LOCK, Kind.ALARM_CONTROL_PANEL):
        return state not in _SHUT
    # Nobody knows which way a relay works: a magnetic lock opens when it is turned off.
    return True
