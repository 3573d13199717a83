"""Takes out of an older database, a good copy or a backup, what must not come back."""

import json
import sqlite3
import time
from collections import Counter

from .ledger import JOB, LINK, PREFERENCES, Entry, Ledger, Row, Standing, guards_of, moved, rows_of

_DEVICE_KEYS = "SELECT CAST(key AS BLOB) FROM devices WHERE key IS NOT NULL"
_PUT_PREFERENCES = """
    INSERT OR REPLACE INTO device_preferences (device, preferences) VALUES (CAST(? AS TEXT), ?)
"""


def mend_copy(db: sqlite3.Connection, ledger: Ledger) -> list[str]:
    """Keep only what is known to be in force still. Return sentences on what that cost."""
    rows = list(rows_of(db))
    dropped = []
    for table, number, row in rows:
        entry = ledger.entry_of(row)
        if not _is_kept(row, entry, ledger):
            _delete(db, table, number)
            dropped.append(row.key)
        elif row.kind == JOB and entry and entry.version == row.entry.version and row.fields:
            content = json.dumps(moved(row.fields, entry))
            db.execute("UPDATE records SET content = ? WHERE rowid = ?", (content, number))
    sentences = []
    if dropped:
        why = "had ended or changed since" if ledger.is_complete else "may have ended since"
        sentences.append(f"Dropped, since they {why}: {_counted(dropped)}.")
    if guarded := _guard_devices(db, ledger):
        sentences.append(f"Guarded again, as they were later: {guarded} device(s).")
    in_force = {key for key, entry in ledger.entries.items() if not entry.has_ended}
    if newer := in_force - {row.key for _, _, row in rows}:
        sentences.append(f"Newer than the copy, and lost: {_counted(list(newer))}.")
    return sentences


def drop_ended(db: sqlite3.Connection, ledger: Ledger) -> list[str]:
    """Remove the links, approved plans and past jobs that have ended. Return a notice, if any.

    They are there after a restore, or when the end of SQLite's write-ahead log was lost.
    """
    dropped = []
    for table, number, row in list(rows_of(db)):
        entry = ledger.entry_of(row)
        has_ended = entry is not None and entry.standing is Standing.ENDED
        if has_ended and (_lets_in(row) or (_runs_once(row) and _is_past(row))):
            _delete(db, table, number)
            dropped.append(row.key)
    if not dropped:
        return []
    return [f"The database held what had ended since, which is dropped: {_counted(dropped)}."]


def _delete(db: sqlite3.Connection, table: str, number: int) -> None:
    db.execute(f"DELETE FROM {table} WHERE rowid = ?", (number,))  # noqa: S608


def _is_kept(row: Row, entry: Entry | None, ledger: Ledger) -> bool:
    if row.kind == PREFERENCES:
        return True
    if entry:
        return _is_in_force(row, entry)
    if ledger.is_complete:
        return False
    # Nothing is known of it. A promised re-lock is better run twice than not at all.
    return _only_secures(row) or not (_lets_in(row) or _may_have_run(row))


def _guard_devices(db: sqlite3.Connection, ledger: Ledger) -> int:
    """Give each device the guards of its later set-up. Return how many lacked one."""
    stored = {row.key: row for _, _, row in rows_of(db) if row.kind == PREFERENCES}
    # A key that is too long for the ledger is found among the known devices.
    known = [Row(PREFERENCES, key, b"{}") for (key,) in db.execute(_DEVICE_KEYS)]
    rows = {row.key: row for row in known} | stored
    count = 0
    for mark, entry in ledger.entries.items():
        match entry.detail:
            case [dict(guards), str(key)]:
                row = rows.get(mark) or Row(PREFERENCES, key.encode(), b"{}")
            case [dict(guards), None] if mark in rows:
                row = rows[mark]
            case _:
                continue
        if not guards.items() <= guards_of(row.fields).items():
            db.execute(_PUT_PREFERENCES, (row.name, json.dumps(row.fields | guards)))
            count += 1
    return count


def _is_in_force(row: Row, entry: Entry) -> bool:
    """Whether this version still holds. Any version of a promised re-lock does."""
    is_the_same = entry.version == row.entry.version
    return not entry.has_ended and (is_the_same or bool(row.fields.get("secures")))


def _only_secures(row: Row) -> bool:
    secures = row.fields.get("secures")
    return bool(secures) and secures == row.fields.get("steps")


def _lets_in(row: Row) -> bool:
    return row.kind == LINK or bool(row.fields.get("approved"))


def _may_have_run(row: Row) -> bool:
    return _runs_once(row) and (bool(row.fields.get("steps")) or _is_past(row))


def _runs_once(row: Row) -> bool:
    when = row.fields.get("when")
    repeats = isinstance(when, dict) and (when.get("every_s") or when.get("days"))
    return row.kind == JOB and not repeats


def _is_past(row: Row) -> bool:
    due = row.fields.get("due")
    return not isinstance(due, int | float) or due <= time.time()


def _counted(keys: list[str]) -> str:
    """Such as "1 link, 2 jobs"."""
    kinds = (key.partition("-")[0].replace(PREFERENCES, "device set-up") for key in keys)
    counts = sorted(Counter(kinds).items())
    return ", ".join(f"{count} {kind}{'s' if count > 1 else ''}" for kind, count in counts)
