"""Says which version of each link, plan and preference is in force, from outside the database.

An older copy of the database can be held against it, so that nothing that has ended comes back.
SQL triggers feed it, so no way of writing a row can pass it by.
"""

import base64
import contextlib
import json
import logging
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from .damage import UNREADABLE
from .marks import Marks, digest

log = logging.getLogger(__name__)

LINK = "link"
PREFERENCES = "preferences"
JOB = "job"
KEPT_ENDED = 1000
"""How many ended rows of each kind are remembered, in case an older database brings them back."""
# A file's name has at most 255 bytes.
LONGEST_DETAIL = 180
LONGEST_KEY = 88
_COMPLETE = "complete"
_TIMING = ("due", "due_uptime")

# For each table, a row's kind, name and content in SQL. {0} is OLD, NEW or the table.
_TABLES = {
    "links": (f"'{LINK}'", "{0}.id", "{0}.role || {0}.digest"),
    "records": ("{0}.kind", "{0}.id", "{0}.content"),
    "device_preferences": (f"'{PREFERENCES}'", "{0}.device", "{0}.preferences"),
}


class Standing(StrEnum):
    """Whether a row is in force, and whether the database knows."""

    STORED = auto()
    ENDED = auto()
    MOVED_UNSTORED = auto()
    ENDED_UNSTORED = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """What the ledger says about one row."""

    standing: Standing
    version: str = ""
    detail: Any = None
    """A job's timing, a device's guards and its key, or the Unix time of the end."""

    @property
    def has_ended(self) -> bool:
        return self.standing in (Standing.ENDED, Standing.ENDED_UNSTORED)

    @property
    def is_unstored(self) -> bool:
        return self.standing in (Standing.MOVED_UNSTORED, Standing.ENDED_UNSTORED)

    def as_mark(self) -> str:
        detail = base64.urlsafe_b64encode(json.dumps(self.detail).encode()).decode()
        if len(detail) > LONGEST_DETAIL:
            return replace(self, detail=None).as_mark()
        return f"{self.standing}.{self.version}.{detail}"

    @classmethod
    def of_mark(cls, mark: str) -> "Entry | None":
        try:
            standing, version, detail = mark.split(".")
            return cls(Standing(standing), version, json.loads(base64.urlsafe_b64decode(detail)))
        except UNREADABLE:
            return None


@dataclass(frozen=True, slots=True)
class Row:
    """A row that the ledger follows. Its parts are bytes, since they may be damaged."""

    kind: str
    name: bytes
    content: bytes

    @classmethod
    def of(cls, kind: bytes | None, name: bytes | None, content: bytes | None) -> "Row":
        word = (kind or b"").decode("ascii", errors="replace")
        return cls(word[:20] if word.isidentifier() else "other", name or b"", content or b"")

    @property
    def key(self) -> str:
        return f"{self.kind}-{digest(self.name)}"

    @property
    def fields(self) -> dict[str, Any]:
        """Its content as a JSON object. Empty if it is none."""
        with contextlib.suppress(*UNREADABLE):
            if isinstance(fields := json.loads(self.content), dict):
                return fields
        return {}

    @property
    def entry(self) -> Entry:
        """Its entry while it is stored. A job's version stays the same from run to run."""
        if self.kind == JOB:
            fields = self.fields
            timing = [fields.pop(name, None) for name in _TIMING]
            fields.pop("ran", None)
            if isinstance(approved := fields.get("approved"), list):
                fields["approved"] = sorted(map(str, approved))  # A set, stored in any order.
            return Entry(Standing.STORED, digest(json.dumps(fields).encode()), timing)
        guards = guards_of(self.fields) if self.kind == PREFERENCES else {}
        if not guards:
            return Entry(Standing.STORED, digest(self.content))
        key = self.name.decode(errors="replace")
        detail = [guards, key if len(json.dumps(key)) <= LONGEST_KEY else None]
        return Entry(Standing.STORED, digest(self.content), detail)


def guards_of(set_up: Mapping[str, Any]) -> dict[str, Any]:
    """What makes a device want a yes, as preferences. Empty if its stored set-up has nothing."""
    guards: dict[str, Any] = {"risky": True} if set_up.get("risky") else {}
    match set_up:
        case {"guard_as": "way_in" | "siren" as guard}:
            guards["guard_as"] = guard
        case {"acts_as": "garage_door"}:
            guards["acts_as"] = "garage_door"
        case {"guard_as": "ordinary"} | {"notes": {"proposal": {"certainty": "possible"}}}:
            pass
        case {"notes": {"proposal": {"guard": "way_in" | "siren" as guard}}}:
            guards["guard_as"] = guard
    return guards


def moved(job: Mapping[str, Any], entry: Entry) -> dict[str, Any]:
    """A job's stored fields, at the time that its entry gives."""
    if not (isinstance(entry.detail, list) and len(entry.detail) == len(_TIMING)):
        return dict(job)
    fields = {**job, **dict(zip(_TIMING, entry.detail, strict=True))}
    with contextlib.suppress(KeyError, TypeError):
        if job["due"] < fields["due"]:
            # So that a clock that is set back does not bring the earlier time round again.
            fields["ran"] = [*job["ran"], job["due"]]
    return fields


def rows_of(db: sqlite3.Connection) -> Iterator[tuple[str, int, Row]]:
    """Yield each row that the ledger follows, after its table and its rowid."""
    for table in _TABLES:
        query = f"SELECT rowid, {_columns(table, table)} FROM {table}"  # noqa: S608
        for number, *columns in db.execute(query).fetchall():
            if is_followed(row := Row.of(*columns)):
                yield table, number, row


def is_followed(row: Row) -> bool:
    return row.kind != "run"


def _columns(table: str, source: str) -> str:
    return ", ".join(f"CAST({part.format(source)} AS BLOB)" for part in _TABLES[table])


class Ledger:
    """Keeps one mark for each row. It is used from the database's thread alone."""

    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._changes: dict[str, Entry] = {}

    @property
    def is_complete(self) -> bool:
        """Whether it has seen every row, so that one without an entry is not in force."""
        return _COMPLETE in self._marks.values

    @property
    def entries(self) -> dict[str, Entry]:
        found = ((key, Entry.of_mark(mark)) for key, mark in self._marks.values.items())
        return {key: entry for key, entry in found if entry}

    def entry_of(self, row: Row) -> Entry | None:
        return Entry.of_mark(self._marks.values.get(row.key, ""))

    def follow(self, db: sqlite3.Connection) -> None:
        """Have the connection report each change of a row. Nothing is added to its file."""
        db.execute("PRAGMA temp_store = MEMORY")
        db.create_function("row_stored", 3, self._stored)
        db.create_function("row_ended", 3, self._ended)
        for table in _TABLES:
            ended = f"SELECT row_ended({_columns(table, 'OLD')});"
            stored = f"SELECT row_stored({_columns(table, 'NEW')});"
            for event, body in (("INSERT", stored), ("UPDATE", ended + stored), ("DELETE", ended)):
                db.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN {body} END"
                )

    def begin(self) -> None:
        self._changes = {}

    def commit(self) -> None:
        """Enter what the transaction changed. Raises `OSError` if an outdated mark remains."""
        self._enter(self._changes)

    def enter_unstored(self, ended: list[Row], moved_jobs: list[Row]) -> None:
        """Enter changes that the database has refused. Raises `OSError`."""
        entries = {row.key: Entry(Standing.ENDED_UNSTORED) for row in ended}
        for row in moved_jobs:
            stored = self.entry_of(row)
            version = stored.version if stored else ""
            entries[row.key] = Entry(Standing.MOVED_UNSTORED, version, row.entry.detail)
        self._marks.change({key: entry.as_mark() for key, entry in entries.items()})

    def catch_up(self, db: sqlite3.Connection) -> None:
        """Agree with a database that was written without it. Raises `OSError` as `commit` does."""
        entries = self.entries
        stored = {row.key: row.entry for _, _, row in rows_of(db)}
        unstored = {key for key in stored if key in entries and entries[key].is_unstored}
        absent = {key: entry for key, entry in entries.items() if key not in stored}
        self._marks.change(dict.fromkeys(absent.keys() - _latest_ended(absent)))
        self._enter({key: entry for key, entry in stored.items() if key not in unstored})
        with contextlib.suppress(OSError):
            self._marks.change({_COMPLETE: ""})
        self._marks.make_room()

    def _enter(self, entries: Mapping[str, Entry]) -> None:
        try:
            self._marks.change({key: entry.as_mark() for key, entry in entries.items()})
        except OSError as error:
            log.warning("Could not write to the ledger: %s", error.strerror)
            marks = self._marks.values
            outdated = [key for key, entry in entries.items() if marks.get(key) != entry.as_mark()]
            self._marks.change(dict.fromkeys(outdated))

    def _stored(self, *columns: bytes | None) -> None:
        if is_followed(row := Row.of(*columns)):
            self._changes[row.key] = row.entry

    def _ended(self, *columns: bytes | None) -> None:
        if is_followed(row := Row.of(*columns)):
            self._changes[row.key] = Entry(Standing.ENDED, detail=round(time.time()))


def _latest_ended(entries: Mapping[str, Entry]) -> set[str]:
    by_kind = defaultdict(list)
    for key, entry in entries.items():
        if entry.standing is Standing.ENDED and isinstance(entry.detail, int):
            by_kind[key.partition("-")[0]].append((entry.detail, key))
    return {key for ended in by_kind.values() for _, key in sorted(ended)[-KEPT_ENDED:]}
