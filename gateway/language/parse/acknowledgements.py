"""Recognises the sentences that acknowledge an alert."""

import re

from gateway.home import Call, Device, Home, Kind
from gateway.language.plan import Plan
from gateway.language.text import Words, as_written
from gateway.language.words.pack import Pack


def acknowledging(words: Words, home: Home, pack: Pack) -> Plan | None:
    """Return the plan that acknowledges, if the words ask for that. It needs no model."""
    if not home.alerts.active:
        return None
    text = " ".join(re.sub(_any_of("courtesy", pack), "", as_written(words)).split())

    def says(group: str) -> bool:
        return any(re.fullmatch(pattern, text) for pattern in pack.alerts[group])

    if says("acknowledging"):
        return Plan([Call("acknowledge")])
    if not home.alerts.sounding:
        return None
    means_hearth = says("hushing_an_alarm") and not any(map(_sounds, home.devices.values()))
    return Plan([Call("stop_ringing")]) if says("hushing") or means_hearth else None


def reassuring(words: Words, home: Home, pack: Pack) -> Plan | None:
    """Return the plan that ends an announcement, for words that ask for nothing else."""
    text = as_written(words)
    if not home.alerts.sounding or re.search(_any_of("urgent", pack), text):
        return None
    return Plan([Call("stop_ringing")]) if re.search(_any_of("calming", pack), text) else None


def _any_of(group: str, pack: Pack) -> str:
    """Return a group's patterns as one. A pack may give a list, or just one."""
    patterns = pack.alerts[group]
    return patterns if isinstance(patterns, str) else "|".join(patterns)


def _sounds(device: Device) -> bool:
    state = device.state.get("state")
    return state == "triggered" or (device.kind is Kind.SIREN and state == "on")
