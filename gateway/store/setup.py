"""The owner's arrangement of the home: areas, and preferences for devices."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from pydantic import TypeAdapter

from gateway.home import Area, Device, Home

from .database import Database, StoreError
from .device_setups import as_json, setup_from
from .preference_rows import read_preferences
from .settings import Settings

log = logging.getLogger(__name__)

BATCH_S = 0.2
RETRY_S = 30
_AREAS = TypeAdapter(list[Area])


class Setup:
    """Stores the owner's areas and device preferences, and applies them to the home.

    The home follows a change once it is on the disk. A stored area outranks a configured one.
    """

    def __init__(self, home: Home, database: Database, settings: Settings) -> None:
        self._home = home
        self._database = database
        self._settings = settings
        self._configured = home.areas
        self._changing = asyncio.Lock()
        self._arrangement = home.arrangement
        self._unwritten: set[str] = set()
        self._has_notes = asyncio.Event()

    async def load(self) -> None:
        stored = await self._database.transact(
            lambda db: read_preferences(db, self._database.damage, setup_from)
        )
        self._arrangement.preferences = {key: its for key, (its, _) in stored.items() if its}
        self._arrangement.notes = {key: notes for key, (_, notes) in stored.items()}
        self._arrangement.on_note.append(self._note)
        self._apply_areas()
        for device in self._home.devices.values():
            self._home.refresh(device)

    async def change_devices(self, devices: Sequence[Device], changes: Mapping[str, Any]) -> None:
        """Set these keys, and no others. Raises `FixedGuardError`, and then changes nothing."""
        async with self._changing:
            rows: dict[str, str] = {}
            for device in devices:
                self._arrangement.check(device, changes, self._home.groups_of(device))
                # Under every key, since another of its announcements can take over at any time.
                rows |= dict.fromkeys(
                    device.keys, as_json(*self._arrangement.changed(device, changes))
                )
            stored = {key: setup_from(content) for key, content in rows.items()}
            await self._store(rows)
            self._arrangement.preferences |= {key: its for key, (its, _) in stored.items() if its}
            self._arrangement.notes |= {key: notes for key, (_, notes) in stored.items()}
            for device in self._home.devices.values():
                if device.key in rows:
                    self._home.refresh(device)

    async def keep_notes(self) -> None:
        """Store each new note at once, or when the disk takes it."""
        while await self._has_notes.wait():
            is_stored = await self.write_notes()
            await asyncio.sleep(BATCH_S if is_stored else RETRY_S)

    async def write_notes(self) -> bool:
        """Store the notes that have changed, and say whether that worked."""
        async with self._changing:
            keys, self._unwritten = self._unwritten, set()
            self._has_notes.clear()
            preferences, notes = self._arrangement.preferences, self._arrangement.notes
            try:
                await self._store({key: as_json(preferences.get(key), notes[key]) for key in keys})
            except StoreError as error:
                log.warning("Could not store which devices are guarded: %s", error)
                for key in keys:
                    self._note(key)
                return False
        return True

    def _note(self, key: str) -> None:
        # A key with a lone surrogate cannot be stored, and would fail the others with it.
        if key.encode(errors="replace").decode() == key:
            self._unwritten.add(key)
            self._has_notes.set()

    async def _store(self, rows: Mapping[str, str]) -> None:
        write = "INSERT OR REPLACE INTO device_preferences (device, preferences) VALUES (?, ?)"
        if rows:
            await self._database.transact(lambda db: db.executemany(write, rows.items()).rowcount)

    async def change_area(self, name: str, area: Area | None) -> None:
        """Create, change or rename an area; None removes it. Its devices go along."""
        # The devices go first: one that is there only by its name would leave with the old name.
        if area is None or area.name != name:
            await self.change_devices(self._to_move_from(name), {"area": area.name if area else ""})
            await self._move_absent_devices(name, area.name if area else "")
        async with self._changing:
            names = {name.casefold(), (area.name if area else name).casefold()}
            areas = [other for other in self._stored_areas() if other.name.casefold() not in names]
            if area and area not in self._configured:
                areas.append(area)
            await self._settings.change({"areas": [asdict(it) for it in areas]})
            self._apply_areas()

    def _to_move_from(self, name: str) -> list[Device]:
        """The area's devices. A part is left to go with its main device, and to follow it on."""
        devices = self._home.devices.values()
        inside = [it for it in devices if (it.area or "").casefold() == name.casefold()]
        keys = {it.key for it in inside}
        return [it for it in inside if it.preferences.area or it.part_of not in keys]

    async def _move_absent_devices(self, old: str, new: str) -> None:
        """Else one of them would bring the old area back with it."""
        async with self._changing:
            preferences, notes = self._arrangement.preferences, self._arrangement.notes
            moved = {
                key: replace(its, area=new)
                for key, its in preferences.items()
                if (its.area or "").casefold() == old.casefold() and its.area != new
            }
            await self._store({key: as_json(its, notes[key]) for key, its in moved.items()})
            preferences |= moved

    @property
    def stored_area_count(self) -> int:
        return len(self._stored_areas())

    def is_configured(self, name: str) -> bool:
        return any(area.name.casefold() == name.casefold() for area in self._configured)

    def _stored_areas(self) -> list[Area]:
        return _AREAS.validate_python(self._settings.values.get("areas", []))

    def _apply_areas(self) -> None:
        self._home.set_areas([*self._configured, *self._stored_areas()])
