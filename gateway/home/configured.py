"""The `devices` of the configuration file: which device each entry means, and what it sets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from .device import Device, Preferences
from .guards import Guard

_UNSET = Preferences()
_GUARDS = (Guard.WAY_IN, Guard.SIREN)
KEYS = tuple(it.name for it in fields(Preferences))


class Configured:
    """Finds a device's entries by its id and its names, and follows it when it is renamed."""

    def __init__(self, entries: Mapping[str, Preferences]) -> None:
        self._spellings = {name.casefold(): name for name in entries}
        self._entries: dict[str, Preferences] = {}
        for name, entry in entries.items():
            self._entries[name.casefold()] = combined([self._entries.get(name.casefold()), entry])
        self._bearers: dict[str, set[Device]] = defaultdict(set)
        self._followers: dict[str, set[Device]] = defaultdict(set)
        self._names_of: dict[Device, tuple[str, ...]] = {}

    def match(self, device: Device, given_name: str | None, earlier: Iterable[str]) -> None:
        """Give the device the entries for its names now, and those that it had `earlier`."""
        self.forget(device)
        own = device.announced or device
        names = filter(None, (device.id, own.name, given_name, *own.aliases))
        borne = [name for name in map(str.casefold, names) if name in self._entries]
        followed = [name for name in earlier if name in self._entries and name not in borne]
        for name in borne:
            self._bearers[name].add(device)
        for name in followed:
            self._followers[name].add(device)
        if borne or followed:
            self._names_of[device] = tuple(dict.fromkeys((*borne, *followed)))

    def forget(self, device: Device) -> None:
        for name in self._names_of.pop(device, ()):
            self._bearers[name].discard(device)
            self._followers[name].discard(device)

    def names_of(self, device: Device) -> tuple[str, ...]:
        return self._names_of.get(device, ())

    def displaced_by(self, device: Device) -> list[Device]:
        """The devices that once had a name that this one has now."""
        borne = [name for name in self.names_of(device) if device in self._bearers[name]]
        return [other for name in borne for other in self._followers[name]]

    def preferences_of(self, device: Device) -> Preferences:
        """What its entries set. Of one whose name another device has taken, the guard stays."""
        entries = []
        for name in self.names_of(device):
            entry = self._entries[name]
            is_taken = self._bearers[name] and device not in self._bearers[name]
            entries.append(guard_in(entry) if is_taken else entry)
        return combined(entries)

    def unmatched(self) -> list[str]:
        """The names that mean no device. A guard on what takes no command means none either."""
        found = []
        for name, entry in self._entries.items():
            devices = self._bearers[name] | self._followers[name]
            if guard_in(entry) != _UNSET:
                devices = {it for it in devices if it.takes_commands}
            if not devices:
                found.append(self._spellings[name])
        return found

    def only_on_sensors(self) -> list[str]:
        """Those unmatched names that something has, though nothing that takes a command."""
        keys = {name: name.casefold() for name in self.unmatched()}
        return [name for name, key in keys.items() if self._bearers[key] | self._followers[key]]


def set_in(preferences: Preferences) -> dict[str, Any]:
    """The keys that say something, with their values."""
    values = {key: getattr(preferences, key) for key in KEYS}
    return {key: value for key, value in values.items() if value != getattr(_UNSET, key)}


def guard_in(entry: Preferences) -> Preferences:
    """Only the keys that make a device want a yes."""
    guard_as = entry.guard_as if entry.guard_as in _GUARDS else None
    acts_as = entry.acts_as if entry.acts_as == "garage_door" else None
    return Preferences(risky=entry.risky, guard_as=guard_as, acts_as=acts_as)


def combined(entries: Iterable[Preferences | None]) -> Preferences:
    """Merge key by key. The first that sets a key wins, but aliases add up and any guard holds."""
    given = [entry for entry in entries if entry]
    values: dict[str, Any] = {}
    for entry in (*reversed(given), *map(guard_in, reversed(given))):
        values |= set_in(entry)
    aliases = tuple(alias for entry in given for alias in entry.aliases)
    return replace(Preferences(**values), aliases=aliases)


def merged(stored: Preferences, configured: Preferences, overruled: Iterable[str]) -> Preferences:
    """The page's settings over the file's, key by key. The file's guards always hold.

    `overruled` are the keys that the page has turned off against the file. The aliases are the
    page's alone, since it edits them as one list.
    """
    from_file = {key: value for key, value in set_in(configured).items() if key not in overruled}
    values = from_file | set_in(stored) | set_in(guard_in(configured))
    return replace(Preferences(**values), aliases=stored.aliases)
