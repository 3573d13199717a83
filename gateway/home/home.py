"""Every device and area that Hearth knows."""

import re
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from gateway import limits

from . import overrides, parts
from .active_alerts import Alerts
from .areas import Area, Areas, Unplaced
from .arrangement import Arrangement, Proposer
from .device import Device, Preferences, State, Value
from .measures import Measures

Watcher = Callable[[Mapping[str, Value]], None]
ReportListener = Callable[[Device, Mapping[str, Value], Mapping[str, Value]], None]
_MOMENTARY_KEYS = ("event",)


class Home:
    """Holds the devices and the areas, and tells listeners when they change."""

    def __init__(
        self,
        areas: Iterable[Area] = (),
        lists: Iterable[str] = (),
        configured: Mapping[str, Preferences] | None = None,
    ) -> None:
        """Start with no devices.

        `configured` is found by a device's name or id. Stored preferences outrank it key by key.
        """
        self.devices: dict[str, Device] = {}
        self.by_key: dict[str, Device] = {}
        self.lists = tuple(lists)
        """The lists of the configuration. The store knows those that were made since."""
        self.measures: Measures = "us"
        self.alerts = Alerts()
        self.revision = 0
        """A counter that goes up whenever a name or a place changes."""
        self.connected = True
        """Whether there is a broker. A home that uses none counts as connected."""
        self.outages = 0
        """A counter that goes up whenever the broker is lost."""
        self.arrangement = Arrangement(configured or {})
        self.reserved_ids: dict[str, str] = {}
        """The key that each id belongs to, so that an absent device's id goes to no other."""
        self.in_latin_letters: Callable[[str], str] = str
        """Spells a new device's name for its id."""
        self.being_tried: set[str] = set()
        """The ids of the devices whose reports are no news, since the owner is trying them out."""
        self.on_change: list[Callable[[Device], None]] = []
        self.on_news: list[ReportListener] = []
        """Listeners that get each fresh report, and what was known before it."""
        self.on_naming: list[Callable[[str | None], None]] = []
        """Listeners that get the id of a device that came, went or was renamed; None for areas."""

        self.on_area: list[Callable[[str | None], None]] = []
        """Listeners that get the name of a suggested area that came or went; None for all areas."""
        self._areas = Areas(areas)
        self._placed: dict[str, str] = {}
        self._unplaced = Unplaced()
        self._groups: dict[str, set[Device]] = defaultdict(set)
        self._heirs: dict[str, set[str]] = defaultdict(set)
        """By a group's key, the keys of the devices that have had a guard from it."""
        self._parts: dict[str, set[Device]] = defaultdict(set)
        self._watchers: dict[str, Watcher] = {}
        self._last_suffix: dict[str, int] = {}
        self._last_names: dict[str, str] = {}

    @property
    def areas(self) -> list[Area]:
        return list(self._areas)

    @property
    def preferences(self) -> dict[str, Preferences]:
        """The stored preferences by each device's key, whether or not the device is here now."""
        return self.arrangement.preferences

    @preferences.setter
    def preferences(self, preferences: dict[str, Preferences]) -> None:
        self.arrangement.preferences = preferences

    def propose_with(self, proposer: Proposer) -> None:
        """Have each device judged as a way in, a siren or neither, now and whenever it changes."""
        self.arrangement.proposer = proposer
        for device in self.devices.values():
            self.refresh(device)

    def has_area(self, name: str) -> bool:
        return name in self._areas

    def add(self, device: Device) -> None:
        """Add a device. One without a free id is given one."""
        if not device.id or device.id in self.devices:
            device.id = self._free_id(device)
        device.key = device.key or device.id
        device.cut_off = not self.connected
        self.devices[device.id] = self.by_key[device.key] = device
        self.reserved_ids[device.id] = device.key
        for key in device.members:
            self._groups[key].add(device)
        if device.part_of:
            self._parts[device.part_of].add(device)
        self.refresh(device)
        self.changed(device)

    def remove(self, device: Device) -> None:
        del self.devices[device.id], self.by_key[device.key]
        self._last_names[device.id] = device.name
        if len(self._last_names) > limits.DEVICES:
            del self._last_names[next(iter(self._last_names))]
        for key in device.members:
            self._groups[key].discard(device)
        self._parts.get(device.part_of, set()).discard(device)
        self.arrangement.configured.forget(device)
        self._place(device, None)
        self._renamed(device.id)

    def last_name(self, device_id: str) -> str:
        """What a device that is gone was called, or its id if it went before this start."""
        return self._last_names.get(device_id, device_id)

    def refresh(self, device: Device) -> None:
        """Apply the device's preferences anew, and those of the devices that depend on it."""
        self._arrange(device)
        for other in self.arrangement.configured.displaced_by(device):
            self._arrange(other)
        for part in self._parts.get(device.key, ()):
            self._arrange(part)
        passes_on = device.preferences.risky or device.is_guarded
        members = device.members if passes_on else ()
        for key in {*members, *self._heirs.pop(device.key, ())} & self.by_key.keys():
            self._arrange(self.by_key[key])

    def _arrange(self, device: Device) -> None:
        earlier = (it.group for it in self.arrangement.notes_for(device).inherited)
        groups: dict[str, Device | None] = {key: None for key in earlier if key not in self.by_key}
        groups |= {group.key: group for group in self.groups_of(device)}
        self.arrangement.apply(device, groups)
        if main := self.by_key.get(device.part_of):
            parts.follow(device, main)
        for inherited in self.arrangement.notes_for(device).inherited:
            self._heirs[inherited.group].add(device.key)
        self._place(device, device.area)
        if not device.area:
            self._unplaced.add(device.id, device.name)
        device.area = (
            self._areas.spelled(device.area) if device.area else self._area_from_name(device)
        )
        self._renamed(device.id)

    def set_connected(self, *, connected: bool) -> None:
        """Note that the broker was found or lost.

        Anything can change unheard during an outage, so each value then counts as remembered until
        it is reported again.
        """
        if connected == self.connected:
            return
        self.connected = connected
        if not connected:
            self.outages += 1
        for device in self.devices.values():
            device.cut_off = not connected
            if not connected and not device.members:
                known = {key for key, value in device.state.items() if value is not None}
                device.remembered |= known.difference(_MOMENTARY_KEYS)
        for device in list(self.devices.values()):
            self.changed(device)

    def set_areas(self, areas: Iterable[Area]) -> None:
        self._areas.replace(areas)
        for device in self.devices.values():
            placed = self._placed.get(device.id)
            device.area = self._areas.spelled(placed) if placed else self._area_from_name(device)
        self._tell_of_area(None)

    def members_of(self, group: Device) -> list[Device]:
        return [self.by_key[key] for key in group.members if key in self.by_key]

    def groups_of(self, device: Device) -> list[Device]:
        return list(self._groups.get(device.key, ()))

    def changed(self, device: Device) -> None:
        if device.members:
            self._update_group(device)
        for listener in self.on_change:
            listener(device)
        for group in self._groups.get(device.key, ()):
            self.changed(group)

    def report(self, device: Device, values: Mapping[str, Value], *, fresh: bool) -> None:
        """Take in what a device said. Only a fresh report can confirm a command or start a rule."""
        values = overrides.as_shown(device, values)
        if not fresh:
            values = {k: v for k, v in values.items() if k not in _MOMENTARY_KEYS}
            if not values:
                return
        before = dict(device.state)
        groups_before = {group: self._last_heard(group) for group in self.groups_of(device)}
        _store_values(device, values, fresh=fresh)
        if fresh and (watcher := self._watchers.get(device.id)):
            watcher(values)
        self.changed(device)
        if fresh and device.id not in self.being_tried:
            for listener in self.on_news:
                listener(device, values, before)
            for group, earlier in groups_before.items():
                self._tell_of_group(group, earlier)

    @contextmanager
    def trying(self, device_ids: Collection[str]) -> Iterator[None]:
        """Keep the devices' reports from setting off any rule."""
        self.being_tried.update(device_ids)
        try:
            yield
        finally:
            self.being_tried.difference_update(device_ids)

    @contextmanager
    def watching(self, device: Device, watcher: Watcher) -> Iterator[None]:
        """Pass the device's fresh reports to one watcher, the command in flight."""
        self._watchers[device.id] = watcher
        try:
            yield
        finally:
            # A stop may have taken its place.
            if self._watchers.get(device.id) is watcher:
                del self._watchers[device.id]

    def _update_group(self, group: Device) -> None:
        """Set a group's state from its members. Its own report can say "on" while all are off."""
        online = self._online_members(group)
        group.available = bool(online)
        group.state = _joint_state([{} if it.is_stale else it.state for it in online])
        group.remembered = set()

    def _last_heard(self, group: Device) -> State:
        """A group's state by its members' last values, also those from before a restart."""
        return _joint_state([member.state for member in self._online_members(group)])

    def _online_members(self, group: Device) -> list[Device]:
        return [member for member in self.members_of(group) if member.reachable]

    def _tell_of_group(self, group: Device, before: State) -> None:
        """Pass on a member's fresh report as the group's, if it has changed the group."""
        now = self._last_heard(group)
        if before and now != before:
            for listener in self.on_news:
                listener(group, now, before)

    def _place(self, device: Device, area: str | None) -> None:
        self._unplaced.discard(device.id)
        earlier = self._placed.pop(device.id, None)
        if area:
            self._placed[device.id] = area
            if self._areas.enter(area):
                self._area_came_or_went(area)
        if earlier:
            as_spelled = self._areas.spelled(earlier)
            if self._areas.leave(earlier):
                self._area_came_or_went(as_spelled)

    def _area_from_name(self, device: Device) -> str | None:
        return self._areas.named_in(device.name) if device.preferences.area is None else None

    def _area_came_or_went(self, name: str) -> None:
        """Move only the devices that are named after it, since a home may have thousands more."""
        moved = []
        for device_id in self._unplaced.maybe_in(name):
            device = self.devices[device_id]
            area = self._area_from_name(device)
            if area != device.area:
                device.area = area
                moved.append(device_id)
        self._tell_of_area(name)
        for device_id in moved:
            self._renamed(device_id)

    def _tell_of_area(self, name: str | None) -> None:
        for listener in self.on_area:
            listener(name)
        self._renamed(None)

    def _renamed(self, device_id: str | None) -> None:
        self.revision += 1
        for listener in self.on_naming:
            listener(device_id)

    def _free_id(self, device: Device) -> str:
        name = self.in_latin_letters(device.name)
        plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore")
        slug = "_".join(re.findall(r"[a-z0-9]+", plain.decode().replace("'", ""))) or "unnamed"
        candidate = base = f"{device.kind}.{slug}"
        while candidate in self.reserved_ids:
            self._last_suffix[base] = self._last_suffix.get(base, 1) + 1
            candidate = f"{base}_{self._last_suffix[base]}"
        return candidate


def _joint_state(states: list[State]) -> State:
    """The first that is active, else the first if all are known, else none."""
    known = [state for state in states if state.get("state")]
    active = [state for state in known if state["state"] not in ("off", "closed", "locked")]
    if active:
        return dict(active[0])
    return dict(known[0]) if known and len(known) == len(states) else {}


def _store_values(device: Device, values: Mapping[str, Value], *, fresh: bool) -> None:
    # What the broker has retained may be the very report that was remembered.
    if fresh or any(device.state.get(key) != value for key, value in values.items()):
        device.reported_at = time.monotonic()
    device.state.update(values)
    device.remembered -= values.keys()
    device.last_active.update({k: v for k, v in values.items() if v and v != "off"})
