"""Every device and area that Hearth knows."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from . import disguise
from .device import Device, Preferences, Value

Watcher = Callable[[Mapping[str, Value]], None]


@dataclass(frozen=True, slots=True)
class Area:
    name: str
    floor: str | None = None
    aliases: tuple[str, ...] = ()


class Home:
    def __init__(
        self,
        areas: Iterable[Area] = (),
        lists: Iterable[str] = (),
        aliases: Mapping[str, tuple[str, ...]] | None = None,
    ) -> None:
        """`aliases` are found by a device's name or id."""
        self._aliases = {name.casefold(): its for name, its in (aliases or {}).items()}
        self.devices: dict[str, Device] = {}
        self.lists = tuple(lists)
        self.revision = 0
        """Goes up whenever a name or a place changes."""
        self._areas = {area.name.casefold(): area for area in areas}
        self.preferences: dict[str, Preferences] = {}
        """By each device's key, whether or not the device is here now."""
        self.on_change: list[Callable[[Device], None]] = []
        self._watchers: dict[str, Watcher] = {}
        self._last_suffix: dict[str, int] = {}

    @property
    def areas(self) -> list[Area]:
        """The configured areas, and those that devices suggest."""
        suggested = {d.area.casefold(): Area(d.area) for d in self.devices.values() if d.area}
        return [*self._areas.values(), *(a for k, a in suggested.items() if k not in self._areas)]

    def add(self, device: Device) -> None:
        """Add the device, or replace the one that has its id. One without an id is given one."""
        device.id = device.id or self._free_id(device)
        self.devices[device.id] = device
        self.refresh(device)

    def refresh(self, device: Device) -> None:
        """Apply the device's preferences anew."""
        disguise.apply(device, self.preferences.get(device.key, Preferences()))
        device.aliases += self._aliases.get(device.name.casefold(), ()) + self._aliases.get(
            device.id, ()
        )
        if device.area and device.area.casefold() in self._areas:
            device.area = self._areas[device.area.casefold()].name
        self.revision += 1

    def set_areas(self, areas: Iterable[Area]) -> None:
        self._areas = {area.name.casefold(): area for area in areas}
        self.revision += 1

    def changed(self, device: Device) -> None:
        for listener in self.on_change:
            listener(device)

    def remove(self, device: Device) -> None:
        del self.devices[device.id]
        self.revision += 1

    def report(self, device: Device, values: Mapping[str, Value], *, fresh: bool) -> None:
        """Take in what a device said. Only a fresh report can confirm a command."""
        values = disguise.as_shown(device, values)
        device.state.update(values)
        device.last_active.update({k: v for k, v in values.items() if v and v != "off"})
        if fresh and (watcher := self._watchers.get(device.id)):
            watcher(values)
        self.changed(device)

    @contextmanager
    def watching(self, device: Device, watcher: Watcher) -> Iterator[None]:
        """Pass the device's fresh reports to one watcher, the command in flight."""
        self._watchers[device.id] = watcher
        try:
            yield
        finally:
            del self._watchers[device.id]

    def _free_id(self, device: Device) -> str:
        plain = unicodedata.normalize("NFKD", device.name.casefold()).encode("ascii", "ignore")
        slug = "_".join(re.findall(r"[a-z0-9]+", plain.decode().replace("'", ""))) or "unnamed"
        candidate = base = f"{device.kind}.{slug}"
        while candidate in self.devices:
            self._last_suffix[base] = self._last_suffix.get(base, 1) + 1
            candidate = f"{base}_{self._last_suffix[base]}"
        return candidate
