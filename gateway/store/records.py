"""Keeps the agenda and the corrections on the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from typing import Any

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Record, Routine, Rule, Run, StoredRing

from .corrections import Correction
from .database import Database, StoreError

log = logging.getLogger(__name__)

KEPT_RUNS = 200
_PUT = "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET content = excluded.content"


class Records:
    """Stores jobs, routines, rules, runs and corrections.

    Whoever reads the agenda in order to change it holds `turn` meanwhile.
    """

    def __init__(self, database: Database, agenda: Agenda) -> None:
        self.agenda = agenda
        self.corrections: dict[str, Correction] = {}
        self.rings: dict[str, StoredRing] = {}
        self.turn = asyncio.Lock()
        self._database = database
        self._by_type: dict[type[Record], dict[str, Any]] = {
            Job: agenda.jobs,
            Routine: agenda.routines,
            Rule: agenda.rules,
            Run: agenda.runs,
            StoredRing: self.rings,
            Correction: self.corrections,
        }

    async def load(self) -> None:
        def read(db: sqlite3.Connection) -> list[Record]:
            query = "SELECT content FROM records WHERE kind = ? ORDER BY rowid"
            return [
                model.model_validate_json(content)
                for model in self._by_type
                for (content,) in db.execute(query, (model.stored_as,))
            ]

        self.assume(await self._database.transact(read))

    async def change(self, put: Sequence[Record] = (), remove: Sequence[Record] = ()) -> None:
        """Store and remove records, all or none. The change takes effect once it is on the disk."""
        remove = [*remove, *self._oldest_runs()]

        def write(db: sqlite3.Connection) -> None:
            keys = [(it.stored_as, it.id) for it in remove]
            db.executemany("DELETE FROM records WHERE kind = ? AND id = ?", keys)
            db.executemany(_PUT, [(it.stored_as, it.id, it.model_dump_json()) for it in put])

        await self._database.transact(write)
        self.assume(put, remove)

    async def insist(self, put: Sequence[Record] = (), remove: Sequence[Record] = ()) -> bool:
        """Make a change that holds in memory even if it cannot be stored. Say whether it was."""
        try:
            await self.change(put, remove)
        except StoreError as error:
            log.warning("Could not store a job's progress: %s", error)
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
