"""Reads the stored preferences of devices. A device whose row is damaged is guarded."""

import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from .damage import Damage, Table, pattern_of, text

T = TypeVar("T")

GUARDED = '{"risky": true}'


def _store_as_guarded(db: sqlite3.Connection, row: tuple[Any, ...]) -> None:
    write = "INSERT OR IGNORE INTO device_preferences (device, preferences) VALUES (?, ?)"
    db.executemany(write, [(key, GUARDED) for key in _keys_meant_by(row[0], db)])


TABLE = Table(
    "device_preferences",
    "device, preferences",
    item="device's set-up",
    effect="it may have been marked as risky, so it counts as risky until you set it up again",
    stand_in=_store_as_guarded,
)


def read_preferences(
    db: sqlite3.Connection, damage: Damage, parse: Callable[[str], T]
) -> dict[str, T]:
    """What `parse` makes of each row's JSON, by the device's key."""
    damaged_keys: list[str | bytes] = []

    def read(key: object, content: object) -> tuple[str, T]:
        return text(key), parse(text(content))

    found = dict(damage.read(db, TABLE, read, lambda key, _: damaged_keys.append(key)))
    for damaged_key in damaged_keys:
        for key in _keys_meant_by(damaged_key, db):
            found.setdefault(key, parse(GUARDED))
    return found


def _keys_meant_by(key: str | bytes, db: sqlite3.Connection) -> list[str]:
    """The key itself or, if that is damaged, each known device's that it may have been."""
    if isinstance(key, str):
        return [key]
    pattern = pattern_of(key or "")
    known = (it for (it,) in db.execute("SELECT key FROM devices") if isinstance(it, str))
    return [it for it in known if pattern.fullmatch(it)]
