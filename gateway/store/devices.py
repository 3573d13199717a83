"""What is known of devices before they speak again: ids, last values and announcements."""

import asyncio
import contextlib
import json
import logging
import sqlite3
import time
from collections import defaultdict

from gateway import limits
from gateway.home import Device, Home
from gateway.home.overrides import as_the_device_says
from gateway.runtime.tasks import within

from .database import Database, StoreError

log = logging.getLogger(__name__)

SOON_S = 2
# Values are written this seldom for the SD card's sake.
VALUES_EVERY_S = 600
KEPT_ROWS = 2 * limits.DEVICES
MOST_CHARACTERS = 16 * 1024 * 1024

Row = tuple[str, str, float | None]


class DeviceMemory:
    """Stores devices' ids, values and announcements, and gives them back after a restart."""

    def __init__(self, home: Home, database: Database) -> None:
        self._home = home
        self._database = database
        self._rows: dict[str, Row] = {}
        self._announcements: dict[str, dict[str, str]] = defaultdict(dict)
        self._characters = 0
        self._changed: dict[str, Device] = {}
        self._unwritten: dict[tuple[str, str], str | None] = {}
        self._wanted = asyncio.Event()
        self._urgent = asyncio.Event()
        home.on_change.append(self._note)

    async def load(self) -> None:
        def read(db: sqlite3.Connection) -> None:
            rows = db.execute("SELECT key, id, state, reported_at FROM devices")
            self._rows = {key: (its_id, state, at) for key, its_id, state, at in rows}
            for source, name, content in db.execute(
                "SELECT source, name, content FROM announcements"
            ):
                self._announcements[source][name] = content
                self._characters += len(content)

        await self._database.transact(read)
        self._home.reserved_ids |= {row[0]: key for key, row in self._rows.items()}

    def restore(self, device: Device) -> None:
        """Give a device that is about to be added its id and its last values."""
        if device.key not in self._rows:
            return
        device.id, state, at = self._rows[device.key]
        values = json.loads(state).items()
        device.state = {key: value for key, value in values if key in device.reported - {"event"}}
        device.remembered = set(device.state)
        if at is not None and device.state:
            device.reported_at = time.monotonic() - max(0, time.time() - at)

    def announcements(self, source: str) -> dict[str, str]:
        return dict(self._announcements[source])

    def keep(self, source: str, name: str, content: str | None) -> None:
        """Store an announcement soon. A `content` of None forgets it."""
        kept = self._announcements[source]
        growth = len(content or "") - len(kept.get(name, ""))
        is_too_large = growth > 0 and self._characters + growth > MOST_CHARACTERS
        if kept.get(name) == content or is_too_large:
            return
        self._characters += growth
        if content is None:
            del kept[name]
        else:
            kept[name] = content
        self._unwritten[source, name] = content
        self._urgent.set()
        self._wanted.set()

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            await asyncio.sleep(SOON_S)
            await self.write()
            with contextlib.suppress(TimeoutError):
                await within(self._urgent.wait(), VALUES_EVERY_S)

    async def write(self) -> None:
        self._wanted.clear()
        self._urgent.clear()
        changed = self._changed
        announced = self._unwritten
        self._changed = {}
        self._unwritten = {}
        rows = {}
        for count, (key, device) in enumerate(changed.items(), 1):
            rows[key] = self._rows[key] = _row(device)
            if count % 200 == 0:
                await asyncio.sleep(0)
        try:
            if rows or announced:
                await self._database.transact(lambda db: _write(db, rows, announced))
        except StoreError as error:
            log.warning("Could not store the devices' last values: %s", error)
            self._changed = changed | self._changed
            self._unwritten = announced | self._unwritten
        self._forget_oldest()

    def _forget_oldest(self) -> None:
        """Drop the rows over the limit and free their ids, except those of present devices."""
        reserved_ids = self._home.reserved_ids
        for key in list(self._rows)[:-KEPT_ROWS]:
            if key not in self._home.by_key:
                device_id, _, _ = self._rows.pop(key)
                reserved_ids.pop(device_id, None)

    def _note(self, device: Device) -> None:
        self._changed[device.key] = device
        stored_id = self._rows[device.key][0] if device.key in self._rows else ""
        if stored_id != device.id:
            self._rows[device.key] = (device.id, "{}", None)
            self._urgent.set()
        self._wanted.set()


def _row(device: Device) -> Row:
    age_s = device.age_s
    state = json.dumps(as_the_device_says(device, device.state))
    return device.id, state, None if age_s is None else time.time() - age_s


def _write(
    db: sqlite3.Connection, rows: dict[str, Row], announced: dict[tuple[str, str], str | None]
) -> None:
    now = time.time()
    db.executemany(
        "INSERT OR REPLACE INTO devices VALUES (?, ?, ?, ?, ?)",
        [(key, *row, now) for key, row in rows.items()],
    )
    db.executemany("DELETE FROM announcements WHERE source = ? AND name = ?", list(announced))
    db.executemany(
        "INSERT INTO announcements VALUES (?, ?, ?, ?)",
        [(*key, content, now) for key, content in announced.items() if content is not None],
    )
    if db.execute("SELECT count(*) FROM devices").fetchone()[0] > KEPT_ROWS:
        oldest = "SELECT key FROM devices ORDER BY written_at DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM devices WHERE key IN ({oldest})", (KEPT_ROWS,))  # noqa: S608
