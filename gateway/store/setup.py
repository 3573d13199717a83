"""The owner's arrangement of the home: areas, and preferences for devices."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from gateway.home import Area, Device, Home, Preferences

from .database import Database
from .preference_rows import read_preferences
from .settings import Settings

_PREFERENCES = TypeAdapter(Preferences)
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

    async def load(self) -> None:
        # An unknown key may be what is left of "risky".
        parse = partial(_PREFERENCES.validate_json, extra="forbid")
        self._home.preferences = await self._database.transact(
            lambda db: read_preferences(db, self._database.damage, parse)
        )
        self._apply_areas()
        for device in self._home.devices.values():
            self._home.refresh(device)

    async def change_devices(self, devices: Sequence[Device], changes: Mapping[str, Any]) -> None:
        async with self._changing:
            changed = {device.key: replace(device.preferences, **changes) for device in devices}
            rows = [(key, json.dumps(asdict(preferences))) for key, preferences in changed.items()]
            write = "INSERT OR REPLACE INTO device_preferences (device, preferences) VALUES (?, ?)"
            await self._database.transact(lambda db: db.executemany(write, rows).rowcount)
            self._home.preferences |= changed
            for device in self._home.devices.values():
                if device.key in changed:
                    self._home.refresh(device)

    async def change_area(self, name: str, area: Area | None) -> None:
        """Create, change or rename an area; None removes it. Its devices go along."""
        async with self._changing:
            names = {name.casefold(), (area.name if area else name).casefold()}
            areas = [other for other in self._stored_areas() if other.name.casefold() not in names]
            await self._settings.change({"areas": [asdict(it) for it in (*areas, area) if it]})
            self._apply_areas()
        if area is None or area.name != name:
            inside = [
                d
                for d in self._home.devices.values()
                if (d.area or "").casefold() == name.casefold()
            ]
            await self.change_devices(inside, {"area": area.name if area else ""})

    @property
    def stored_area_count(self) -> int:
        return len(self._stored_areas())

    def is_configured(self, name: str) -> bool:
        return any(area.name.casefold() == name.casefold() for area in self._configured)

    def _stored_areas(self) -> list[Area]:
        return _AREAS.validate_python(self._settings.values.get("areas", []))

    def _apply_areas(self) -> None:
        self._home.set_areas([*self._configured, *self._stored_areas()])
