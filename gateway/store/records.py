"""Keeps the agenda and the corrections on the disk."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Modes, Record, Routine, Rule, Run, StoredRing

from .corrections import Correction
from .damage import Table, text
from .database import Database, StoreError
from .ledger import Row, is_followed, moved

log = logging.getLogger(__name__)

KEPT_RUNS = 200
TABLE = Table("records", "kind, id, content", item="job, routine, rule, run or correction")
_PUT = "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET content = excluded.content"

Changes = dict[tuple[str, str], Record | None]
"""Records by kind and id. None removes one."""


class Records:
    """Stores jobs, routines, rules, runs and corrections.

    Whoever reads the agenda in order to change it holds `turn` meanwhile.
    """

    def __init__(self, database: Database, agenda: Agenda) -> None:
        self.agenda = agenda
        self.corrections: dict[str, Correction] = {}
        self.rings: dict[str, StoredRing] = {}
        self.turn = asyncio.Lock()
        self.database = database
        self._writing = asyncio.Lock()
        self._unwritten: Changes = {}
        self._by_type: dict[type[Record], dict[str, Any]] = {
            Job: agenda.jobs,
            Routine: agenda.routines,
            Rule: agenda.rules,
            Run: agenda.runs,
            Modes: agenda.modes,
            StoredRing: self.rings,
            Correction: self.corrections,
        }
        self._models = {model.stored_as: model for model in self._by_type}
        database.retries.append(self._write_unwritten)

    async def load(self) -> None:
        damage = self.database.damage
        self.assume(await self.database.transact(lambda db: [*damage.read(db, TABLE, self._read)]))

    async def change(self, put: Sequence[Record] = (), remove: Sequence[Record] = ()) -> None:
        """Store and remove records, all or none. The change takes effect once it is on the disk."""
        async with self._writing:
            await self._write(put, remove)

    async def insist(self, put: Sequence[Record] = (), remove: Sequence[Record] = ()) -> bool:
        """Make a change that holds even if it cannot be stored now. Say whether it was.

        It is then stored when there is room. Meanwhile the ledger holds what has ended and when
        each job is due, so that a restart does not undo that.
        """
        async with self._writing:
            try:
                await self._write(put, remove)
            except StoreError as error:
                log.warning("Could not store a job's progress: %s", error)
                await self._enter_in_the_ledger(put, remove)
                self._unwritten |= _changes(put, remove)
                for run in self._oldest_runs():
                    self._unwritten.pop((run.stored_as, run.id), None)
                self.assume(put, remove)
                return False
        return True

    def assume(self, put: Sequence[Record] = (), remove: Sequence[Record] = ()) -> None:
        """Apply a change in memory alone."""
        for record in (*remove, *self._oldest_runs()):
            self._by_type[type(record)].pop(record.id, None)
        for record in put:
            self._by_type[type(record)][record.id] = record
        self.agenda.changed()

    def _oldest_runs(self) -> list[Run]:
        return list(self.agenda.runs.values())[:-KEPT_RUNS]

    def _read(self, kind: object, record_id: object, content: object) -> Record | None:
        """A row's record, as changes that the disk refused have left it. None if it has ended."""
        model = self._models.get(text(kind))
        if model is None:
            raise ValueError("no kind of record")
        # An unknown key may be what is left of one that holds a job back, such as "paused_s".
        record = model.model_validate_json(text(content), extra="forbid")
        if record.id != record_id:
            raise ValueError("two ids")
        row = Row(record.stored_as, record.id.encode(), text(content).encode())
        entry = self.database.ledger.entry_of(row)
        if entry is None or not entry.is_unstored:
            return record
        if entry.has_ended:
            self._unwritten |= _changes((), [record])
            return None
        record = model.model_validate_json(json.dumps(moved(row.fields, entry)))
        self._unwritten |= _changes([record], ())
        return record

    async def _write(self, put: Sequence[Record], remove: Sequence[Record]) -> None:
        """Store the change, after those that the disk refused earlier."""
        remove = [*remove, *self._oldest_runs()]
        changes = self._unwritten | _changes(put, remove)
        await self.database.transact(lambda db: _store(db, changes))
        self._unwritten = {}
        self.assume(put, remove)

    async def _write_unwritten(self) -> None:
        if self._unwritten:
            await self.change()

    async def _enter_in_the_ledger(self, put: Sequence[Record], remove: Sequence[Record]) -> None:
        def enter() -> None:
            ended = [row for row in map(_row_of, remove) if is_followed(row)]
            jobs = [_row_of(it) for it in put if isinstance(it, Job)]
            self.database.ledger.enter_unstored(ended, jobs)

        try:
            await self.database.in_its_thread(enter)
        except StoreError as error:
            log.error("Nor could the ledger take it, so it holds until Hearth stops: %s", error)


def _changes(put: Sequence[Record], remove: Sequence[Record]) -> Changes:
    removed: Changes = {(it.stored_as, it.id): None for it in remove}
    return removed | {(it.stored_as, it.id): it for it in put}


def _row_of(record: Record) -> Row:
    return Row(record.stored_as, record.id.encode(), record.model_dump_json().encode())


def _store(db: sqlite3.Connection, changes: Mapping[tuple[str, str], Record | None]) -> None:
    removed = [key for key, record in changes.items() if record is None]
    db.executemany("DELETE FROM records WHERE kind = ? AND id = ?", removed)
    db.executemany(_PUT, [(*key, it.model_dump_json()) for key, it in changes.items() if it])
