"""The history's own SQLite file. It is apart from the plans, and losing it costs nothing else.

Rows are in the order of time and have no other index, so a batch touches few pages of the card.
What is added waits in an open transaction, where it can be read, until `commit`.
"""

import asyncio
import contextlib
import json
import logging
import math
import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from gateway.home.past import BUCKET_S, Bucket, By, Cause, PastChange, Span

from .database import IN_MEMORY
from .files import StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")
Buckets = Mapping[tuple[int, str, str], Bucket]
"""Buckets by their start, device and key."""

HISTORY_FILE = "history.db"
MOST_CUTS = 30
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA journal_size_limit = 4194304;
CREATE TABLE IF NOT EXISTS changes (
    number INTEGER PRIMARY KEY, device TEXT NOT NULL, key TEXT NOT NULL, value, before,
    at REAL NOT NULL, by TEXT NOT NULL, name TEXT, area TEXT
);
CREATE TABLE IF NOT EXISTS readings (
    start INTEGER, device TEXT, key TEXT, low REAL, high REAL, last REAL, total REAL, seconds REAL,
    PRIMARY KEY (start, device, key)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS watched (start REAL PRIMARY KEY, end REAL NOT NULL) WITHOUT ROWID;
"""
_ADD_READING = """
INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (start, device, key) DO UPDATE SET
    low = min(low, excluded.low), high = max(high, excluded.high), last = excluded.last,
    total = total + excluded.total, seconds = seconds + excluded.seconds
"""
_READINGS = """
WITH RECURSIVE starts (start) AS (
    SELECT :first UNION ALL SELECT start + :step FROM starts WHERE start + :step < :end
)
SELECT start, low, high, last, total, seconds FROM starts CROSS JOIN readings USING (start)
WHERE device = :device AND key = :key
"""
_CARRY_OVER = """
UPDATE changes SET at = :at, before = NULL, by = 'unseen', name = NULL, area = NULL
WHERE number IN (
    SELECT max(number) FROM changes WHERE at < :at AND key != 'event' GROUP BY device, key
) AND device IN (SELECT value FROM json_each(:present))
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def remove_history(path: Path) -> None:
    for suffix in ("", "-wal", "-shm") if path != IN_MEMORY else ():
        path.with_name(path.name + suffix).unlink(missing_ok=True)


class HistoryStore:
    """Reads and writes the file from a thread of its own. Methods raise `StoreError`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "history")
        self._connection: sqlite3.Connection | None = None

    async def add(
        self, changes: Sequence[PastChange], buckets: Buckets, watched: Sequence[Span]
    ) -> None:
        def work(db: sqlite3.Connection) -> None:
            add_change = "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            db.executemany(add_change, map(_row_of, changes))
            rows = (
                (*key, it.low, it.high, it.last, it.total, it.seconds)
                for key, it in sorted(buckets.items())
            )
            db.executemany(_ADD_READING, rows)
            spans = [(it.start, it.end) for it in watched]
            db.executemany("INSERT OR REPLACE INTO watched VALUES (?, ?)", spans)

        await self._run(work)

    async def commit(self) -> None:
        await self._run(sqlite3.Connection.commit)

    async def latest(self) -> list[PastChange]:
        """The last change of each value of each device."""
        last = "SELECT max(number) FROM changes GROUP BY device, key"
        query = f"SELECT * FROM changes WHERE number IN ({last})"  # noqa: S608
        return await self._run(lambda db: list(map(_change_of, db.execute(query))))

    async def changes(
        self, device_id: str, most: int, keys: Collection[str] = (), before: float = math.inf
    ) -> list[PastChange]:
        """A device's changes, newest first. `before` is a change's number."""
        of_keys = f"AND key IN ({', '.join('?' * len(keys))})" if keys else ""
        query = f"SELECT * FROM changes WHERE number < ? AND device = ? {of_keys}"  # noqa: S608
        query += " ORDER BY number DESC LIMIT ?"
        given = (before, device_id, *keys, most)
        return await self._run(lambda db: list(map(_change_of, db.execute(query, given))))

    async def readings(self, device_id: str, key: str, span: Span) -> list[Bucket]:
        """The buckets of one reading that touch the span, oldest first."""
        first = int(span.start // BUCKET_S * BUCKET_S)
        given = {"first": first, "step": BUCKET_S, "end": span.end, "device": device_id, "key": key}
        rows = await self._run(lambda db: db.execute(_READINGS, given).fetchall())
        return [Bucket(*row) for row in sorted(rows)]

    async def watched(self) -> list[Span]:
        """The times in which Hearth was listening, oldest first."""
        query = "SELECT start, end FROM watched ORDER BY start"
        return await self._run(lambda db: [Span(*row) for row in db.execute(query)])

    async def prune(self, oldest: float, most_bytes: float, present: Collection[str]) -> float:
        """Forget what is older than a Unix time, and then the oldest until the rest fits.

        The `present` devices keep the values that they had then. Returns where the rest starts.
        """

        def work(db: sqlite3.Connection) -> float:
            start = oldest
            _forget_before(db, start, present)
            for _ in range(MOST_CUTS):
                if _used_bytes(db) <= most_bytes:
                    break
                start = max(start, _end_of_the_oldest(db))
                _forget_before(db, start, present)
            return start

        return await self._run(work)

    def close(self) -> None:
        self._thread.shutdown()
        if self._connection:
            self._connection.close()

    async def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, self._run_or_start_anew, work)
        except (sqlite3.Error, OSError, ValueError) as error:
            raise StoreError(f"the history failed: {error}") from error

    def _run_or_start_anew(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._opened())
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                raise
            log.error("The history is damaged, and starts anew: %s", error)
        if self._connection:
            self._connection.close()
        self._connection = None
        self._path.replace(self._path.with_name(f"damaged-{self._path.name}"))
        remove_history(self._path)
        return work(self._opened())

    def _opened(self) -> sqlite3.Connection:
        if self._connection is None:
            with contextlib.ExitStack() as unless_whole:
                connection = sqlite3.connect(self._path, check_same_thread=False)
                unless_whole.callback(connection.close)
                connection.executescript(_SCHEMA)
                unless_whole.pop_all()
            self._connection = connection
        return self._connection


def _row_of(change: PastChange) -> tuple[object, ...]:
    cause = change.cause
    what = (change.device, change.key, change.value, change.before)
    row = (*what, change.at, cause.by, cause.name, cause.area)
    # A lone surrogate would fail the whole batch.
    return tuple(it.encode(errors="replace").decode() if isinstance(it, str) else it for it in row)


def _change_of(row: tuple[Any, ...]) -> PastChange:
    number, device, key, value, before, at, by, name, area = row
    return PastChange(device, key, value, before, at, Cause(By(by), name, area), number)


def _used_bytes(db: sqlite3.Connection) -> int:
    pages, free, size = (
        int(db.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size


def _end_of_the_oldest(db: sqlite3.Connection) -> float:
    """The time at which the oldest tenth of the history ends."""
    first, last = db.execute(
        "SELECT min(at), max(at) FROM (SELECT at FROM changes UNION ALL SELECT start FROM readings)"
    ).fetchone()
    return 0 if first is None else float(first + (last - first) / 10 + 1)


def _forget_before(db: sqlite3.Connection, moment: float, present: Collection[str]) -> None:
    db.execute(_CARRY_OVER, {"at": moment, "present": json.dumps(list(present))})
    db.execute("DELETE FROM changes WHERE at < ?", (moment,))
    db.execute("DELETE FROM readings WHERE start < ?", (moment,))
    db.execute("DELETE FROM watched WHERE end <= ?", (moment,))
    db.execute("UPDATE OR REPLACE watched SET start = :at WHERE start < :at", {"at": moment})
