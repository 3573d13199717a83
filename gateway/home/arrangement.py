"""Works out each device's preferences and guard: from the page, the file, its names and groups."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Protocol

from gateway import limits
from gateway.errors import HearthError

from . import overrides
from .configured import Configured, guard_in, merged, set_in
from .device import Device, Preferences
from .guards import Guard, Proposal, Source, guard_by, strongest

MOST_NOTES = 2 * limits.DEVICES


class FixedGuardError(HearthError):
    """A guard can be taken off only where it was set: in the file, or on a group."""


class Proposer(Protocol):
    """Tells from a device's kind, class and names whether to guard it."""

    def proposals_for(self, device: Device) -> list[Proposal]: ...

    def is_plainly_ordinary(self, device: Device) -> bool: ...


@dataclass(frozen=True, slots=True)
class Inherited:
    """The guard that a member has from its group. It is kept while the group is absent."""

    group: str
    name: str
    risky: bool = False
    guard: Guard = Guard.ORDINARY


@dataclass(frozen=True, slots=True)
class Notes:
    """What is stored about a device beside its preferences, so that no rename can lose it."""

    proposal: Proposal | None = None
    dismissed: tuple[str, ...] = ()
    """The text of each proposal that the owner has turned down."""
    inherited: tuple[Inherited, ...] = ()
    configured_as: tuple[str, ...] = ()
    """The names in the configuration file that have meant it."""
    overruled: tuple[str, ...] = ()
    """The keys that the page has turned off against the file."""


class Arrangement:
    """Holds what is stored and configured about devices, by their keys, and applies it."""

    def __init__(self, configured: Mapping[str, Preferences]) -> None:
        self.configured = Configured(configured)
        self.proposer: Proposer | None = None
        self.preferences: dict[str, Preferences] = {}
        self.notes: dict[str, Notes] = {}
        self.on_note: list[Callable[[str], None]] = []
        """Listeners that get each key whose notes have changed, and are to be stored."""

    def apply(self, device: Device, groups: Mapping[str, Device | None]) -> None:
        """Set the device's preferences and guard.

        `groups` has, by key, each group that it is in, and None for one that is absent.
        """
        stored, notes = self.stored_for(device), self.notes_for(device)
        self.configured.match(device, stored.name, notes.configured_as)
        inherited = self._inherited(device, groups, notes)
        configured = self._show(device, stored, replace(notes, inherited=inherited))
        proposals = self._proposals(device, notes)
        self._note(
            device,
            replace(
                notes,
                proposal=strongest([it for it in proposals if it.holds]),
                inherited=inherited,
                configured_as=self.configured.names_of(device),
            ),
        )
        proposals += [it for it in _proposals_by(inherited) if it.text not in notes.dismissed]
        if self.proposer or device.preferences.guard_as:
            _decide(device, strongest(proposals), configured.guard_as)

    def changed(self, device: Device, changes: Mapping[str, Any]) -> tuple[Preferences, Notes]:
        """What to store for the owner's changes. Nothing is applied."""
        stored = replace(self.stored_for(device), **changes)
        notes = self.notes_for(device)
        in_file = set_in(self.configured.preferences_of(device)).keys() - {"aliases"}
        turned_off = (changes.keys() & in_file) - set_in(stored).keys()
        overruled = (set(notes.overruled) - changes.keys()) | turned_off
        notes = replace(notes, overruled=tuple(sorted(overruled)))
        if changes.get("risky") is False:
            inherited = tuple(replace(it, risky=False) for it in notes.inherited)
            notes = replace(notes, inherited=inherited)
        preview = copy(device)
        self._show(preview, stored, notes, device)
        if "guard_as" in changes:
            notes = replace(notes, dismissed=())
        proposals = [it for it in self._proposals(preview, notes) if it.holds]
        if changes.get("guard_as") not in (Guard.ORDINARY, Guard.SIREN):
            return stored, replace(notes, proposal=strongest(proposals))
        dismissed = {it.text for it in (*proposals, *_proposals_by(notes.inherited))}
        return stored, replace(notes, proposal=None, dismissed=tuple(sorted(dismissed)))

    def check(self, device: Device, changes: Mapping[str, Any], groups: Iterable[Device]) -> None:
        """Raise `FixedGuardError` if the changes would take off a guard that stays."""
        for key, value in set_in(guard_in(self.configured.preferences_of(device))).items():
            if changes.get(key, value) != value:
                where = "is in the configuration file; change it there"
                raise FixedGuardError(f"{key}: that of {device.name} {where}")
        for group in groups:
            if group.preferences.risky and changes.get("risky") is False:
                where = f"is from its group {group.name}; change it there"
                raise FixedGuardError(f"risky: that of {device.name} {where}")

    def stored_for(self, device: Device) -> Preferences:
        """What the page has set. It is risky if it was so under any of its keys."""
        found = [self.preferences[key] for key in device.keys if key in self.preferences]
        if not found:
            return Preferences()
        return replace(found[0], risky=any(it.risky for it in found))

    def notes_for(self, device: Device) -> Notes:
        found = [self.notes[key] for key in device.keys if key in self.notes]
        if len(found) < 2:
            return found[0] if found else Notes()
        return replace(
            found[0],
            proposal=strongest([it.proposal for it in found if it.proposal]),
            configured_as=tuple(dict.fromkeys(name for it in found for name in it.configured_as)),
        )

    def _show(
        self, shown: Device, stored: Preferences, notes: Notes, device: Device | None = None
    ) -> Preferences:
        """Put the merged preferences on `shown`, which may be a copy. Return the file's."""
        configured = self.configured.preferences_of(device or shown)
        preferences = merged(stored, configured, notes.overruled)
        if any(it.risky for it in notes.inherited):
            preferences = replace(preferences, risky=True)
        overrides.apply(shown, preferences)
        shown.aliases += configured.aliases
        return configured

    def _proposals(self, device: Device, notes: Notes) -> list[Proposal]:
        """The reasons to guard it now, and the stored one, but for those that were turned down."""
        proposals = self.proposer.proposals_for(device) if self.proposer else []
        if notes.proposal:
            proposals.append(notes.proposal)
        return [it for it in proposals if it.text not in notes.dismissed]

    def _inherited(
        self, device: Device, groups: Mapping[str, Device | None], notes: Notes
    ) -> tuple[Inherited, ...]:
        found = [it for it in notes.inherited if it.group in groups and not groups[it.group]]
        for group in filter(None, groups.values()):
            guard = group.guard or Guard.ORDINARY
            is_proposed = group.preferences.guard_as is None
            if is_proposed and self.proposer and self.proposer.is_plainly_ordinary(device):
                guard = Guard.ORDINARY
            found.append(Inherited(group.key, group.name, group.preferences.risky, guard))
        guarding = [it for it in found if it.risky or it.guard is not Guard.ORDINARY]
        return tuple(sorted(guarding, key=lambda it: it.group))

    def _note(self, device: Device, notes: Notes) -> None:
        for key in device.keys:
            has_room = key in self.notes or len(self.notes) < MOST_NOTES
            if notes != self.notes.get(key, Notes()) and has_room:
                self.notes[key] = notes
                for listener in self.on_note:
                    listener(key)


def _proposals_by(inherited: Iterable[Inherited]) -> list[Proposal]:
    guarding = (it for it in inherited if it.guard is not Guard.ORDINARY)
    return [Proposal(it.guard, Source.GROUP, it.name) for it in guarding]


def _decide(device: Device, proposal: Proposal | None, in_file: Guard | None) -> None:
    """Set the guard. What the page has cleared is guarded again for a reason that is new."""
    chosen = device.preferences.guard_as
    is_clearing = chosen in (Guard.ORDINARY, Guard.SIREN) and chosen is not in_file
    if is_clearing and guard_by(proposal) not in (Guard.ORDINARY, chosen):
        chosen = None
        device.preferences = replace(device.preferences, guard_as=None)
    device.proposal = proposal
    device.guard = chosen or guard_by(proposal)
