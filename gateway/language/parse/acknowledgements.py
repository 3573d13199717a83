"""Recognises the sentences that acknowledge an alert."""

import re

from gateway.home import Call, Device, Home, Kind
from gateway.language.plan import Plan
from gateway.language.text import Words
from gateway.language.words.pack import Pack


def acknowledging(words: Words, home: Home, pack: Pack) -> Plan | None:
    """Return the plan that acknowledges, if the words ask for that. It needs no model."""
    patterns = pack.alerts
    text = " ".join(re.sub(patterns["courtesy"], "", " ".join(words)).split())

    def says(group: str) -> bool:
        return any(re.fullmatch(pattern, text) for pattern in patterns[group])

    if not home.alerts.active:
        return None
    if says("acknowledging"):
        return Plan([Call("acknowledge")])
    if not home.alerts.sounding:
        return None
    means_hearth = says("hushing_an_alarm") and not any(map(_sounds, home.devices.values()))
    return Plan([Call("stop_ringing")]) if says("hushing") or means_hearth else None


def reassuring(words: Words, home: Home, pack: Pack) -> Plan | None:
    """Return the plan that ends an announcement, for words that ask for nothing else."""
    text = " ".join(words)
    is_calm = re.search(pack.alerts["calming"], text) and not re.search(pack.alerts["urgent"], text)
    return Plan([Call("stop_ringing")]) if home.alerts.sounding and is_calm else None


def _sounds(device: Device) -> bool:
    state = device.state.get("state")
    return state == "triggered" or (device.kind is Kind.SIREN and state == "on")
