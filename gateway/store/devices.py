"""What is known of devices before they speak again: ids, last values and announcements."""

import asyncio
import contextlib
import json
import logging
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable

from pydantic import ConfigDict, JsonValue, TypeAdapter

from gateway import limits
from gateway.clock.when import LAST_MOMENT
from gateway.home import Device, Home, State
from gateway.home.overrides import as_the_device_says
from gateway.runtime.tasks import within

from .damage import Table, text
from .database import Database, StoreError

log = logging.getLogger(__name__)

SOON_S = 2
# Values are written this seldom for the SD card's sake.
VALUES_EVERY_S = 600
KEPT_ROWS = 2 * limits.DEVICES
MOST_CHARACTERS = 16 * 1024 * 1024

DEVICES = Table(
    "devices",
    "key, id, state, reported_at",
    item="device's last state",
    effect="it is unknown until the device reports",
)
ANNOUNCEMENTS = Table(
    "announcements",
    "source, name, content",
    item="device's announcement",
    effect="the device is missing until it announces itself again",
)

Row = tuple[str, str, float | None]
_STATE = TypeAdapter(State, config=ConfigDict(allow_inf_nan=False))
_JSON_OBJECT = TypeAdapter(dict[str, JsonValue])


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
        self._was_refused = False
        home.on_change.append(self._note)
        database.retries.append(self._write_again)

    async def load(self) -> None:
        def read(db: sqlite3.Connection) -> None:
            damage = self._database.damage
            self._rows = dict(damage.read(db, DEVICES, _stored_row, _id_alone))
            for source, name, content in damage.read(db, ANNOUNCEMENTS, _stored_announcement):
                self._announcements[source][name] = content
                self._characters += len(content)

        await self._database.transact(read)
        self._home.reserved_ids |= {row[0]: key for key, row in self._rows.items()}

    def restore(self, device: Device) -> None:
        """Give a device that is about to be added its id and its last values."""
        if device.key not in self._rows:
            return
        device.id, state, at = self._rows[device.key]
        device.state = {
            key: value
            for key, value in json.loads(state).items()
            if key in device.reported - {"event"}
            and not (key in device.ranges and isinstance(value, str))
        }
        device.remembered = set(device.state)
        if at is not None and device.state:
            device.reported_at = time.monotonic() - max(0, time.time() - at)

    def announcements(self, source: str) -> dict[str, str]:
        return dict(self._announcements[source])

    def replay(self, source: str, take: Callable[[str, str], None]) -> None:
        """Hand `take` the name and the JSON object of each announcement of this source.

        One that is no such object, or that `take` fails on, is damaged and costs itself alone.
        """
        for name, content in self.announcements(source).items():
            try:
                _JSON_OBJECT.validate_json(content)
                take(name, content)
            except Exception:
                self._database.damage.note(ANNOUNCEMENTS, (source, name, content))
                self._characters -= len(self._announcements[source].pop(name, ""))

    def keep(self, source: str, name: str, content: str | None) -> None:
        """Store an announcement soon. A `content` of None forgets it."""
        kept = self._announcements[source]
        growth = len(content or "") - len(kept.get(name, ""))
        is_too_large = growth > 0 and self._characters + growth > MOST_CHARACTERS
        if kept.get(name) == content or is_too_large or not _can_be_stored(name, content):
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

    async def write_now(self, devices: list[Device]) -> None:
        """Store the values of these devices alone, unless they are stored already."""
        rows = {}
        for device in devices:
            row = _row(device)
            stored = self._rows.get(device.key)
            if stored is None or stored[:2] != row[:2]:
                rows[device.key] = self._rows[device.key] = row
        try:
            if rows:
                await self._database.transact(lambda db: _write(db, rows, {}))
        except StoreError:
            # The usual write tries again, and says what is wrong.
            self._changed |= {device.key: device for device in devices}
            self._urgent.set()
            self._wanted.set()

    async def write(self) -> None:
        self._wanted.clear()
        self._urgent.clear()
        changed = self._changed
        announced = self._unwritten
        self._changed = {}
        self._unwritten = {}
        for count, (key, device) in enumerate(changed.items(), 1):
            self._rows[key] = _row(device)
            if count % 200 == 0:
                await asyncio.sleep(0)
        # Read only now, since `write_now` may have renewed a row meanwhile.
        rows = {key: self._rows[key] for key in changed if key in self._rows}
        try:
            if rows or announced:
                await self._database.transact(lambda db: _write(db, rows, announced))
        except StoreError as error:
            if not self._was_refused:
                log.warning("Could not store the devices' last values: %s", error)
            self._was_refused = True
            self._changed = changed | self._changed
            self._unwritten = announced | self._unwritten
        else:
            self._was_refused = False
        self._forget_oldest()

    async def _write_again(self) -> None:
        if self._was_refused:
            await self.write()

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


def _stored_row(key: object, its_id: object, state: object, at: float | None) -> tuple[str, Row]:
    _STATE.validate_json(text(state))
    if not text(its_id) or not (at is None or 0 <= at <= LAST_MOMENT):
        raise ValueError("no id, or no time")
    return text(key), (text(its_id), text(state), at)


def _id_alone(key: object, its_id: object, *_rest: object) -> tuple[str, Row] | None:
    """Keep the id of a row whose values are damaged, since plans name the device by it."""
    if isinstance(key, str) and isinstance(its_id, str) and its_id:
        return key, (its_id, "{}", None)
    return None


def _stored_announcement(source: object, name: object, content: object) -> tuple[str, str, str]:
    return text(source), text(name), text(content)


def _can_be_stored(*texts: str | None) -> bool:
    """Whether they are free of lone surrogates, one of which would fail a whole batch."""
    try:
        "".join(filter(None, texts)).encode()
    except UnicodeEncodeError:
        return False
    return True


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
        [(key, *row, now) for key, row in rows.items() if _can_be_stored(key, row[0])],
    )
    db.executemany("DELETE FROM announcements WHERE source = ? AND name = ?", list(announced))
    db.executemany(
        "INSERT INTO announcements VALUES (?, ?, ?, ?)",
        [(*key, content, now) for key, content in announced.items() if content is not None],
    )
    if db.execute("SELECT count(*) FROM devices").fetchone()[0] > KEPT_ROWS:
        oldest = "SELECT key FROM devices ORDER BY written_at DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM devices WHERE key IN ({oldest})", (KEPT_ROWS,))  # noqa: S608
