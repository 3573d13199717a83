"""What users change while Hearth runs. A setting outranks the configuration file."""

import json
from typing import Any

from .database import Database


class Settings:
    """Stores named JSON values. `values` shows what is on the disk."""

    def __init__(self, database: Database) -> None:
        self.values: dict[str, Any] = {}
        self._database = database

    @property
    def muted(self) -> bool:
        return bool(self.values.get("muted"))

    async def load(self) -> None:
        query = "SELECT name, value FROM settings"
        rows = await self._database.transact(lambda db: db.execute(query).fetchall())
        self.values = {name: json.loads(value) for name, value in rows}

    async def change(self, changes: dict[str, Any]) -> None:
        """Store the changes, all or none. They take effect once they are on the disk."""
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        write = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        await self._database.transact(lambda db: db.executemany(write, rows).rowcount)
        self.values |= changes
