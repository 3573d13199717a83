"""The answers given to each `request_id`."""

import contextlib
import json
import logging
import re
import sqlite3
from collections.abc import Callable
from typing import Any

from .damage import UNREADABLE, Table, pattern_of, text
from .database import Database, StoreError
from .marks import digest

log = logging.getLogger(__name__)

KEPT = 10_000
KEPT_IN_MEMORY = 500
MOST_UNWRITTEN_CHARACTERS = 8 * 1024 * 1024


def _keep_the_id(db: sqlite3.Connection, row: tuple[Any, ...]) -> None:
    if isinstance(row[0], str):
        db.execute("INSERT OR IGNORE INTO requests (id) VALUES (?)", row[:1])


TABLE = Table(
    "requests",
    "id, answer",
    item="request",
    effect="a repeat of it sends nothing, and does not get the first answer",
    stand_in=_keep_the_id,
)
_PUT = """
    INSERT INTO requests (id, answer) VALUES (?, ?)
    ON CONFLICT (id) DO UPDATE SET answer = coalesce(excluded.answer, answer)
"""


class Requests:
    """Records each request's id and answer, so that no request acts twice.

    An id is claimed before anything is sent: in the database, and as a mark. The mark holds on
    a full disk, where the lights must still work, and when the database is lost.
    """

    def __init__(
        self, database: Database, check_answer: Callable[[str], object] = json.loads
    ) -> None:
        """`check_answer` raises `ValueError` for a stored answer that is damaged."""
        self._database = database
        self._check_answer = check_answer
        self._marks = database.request_marks
        numbers = {key: int(it) for key, it in self._marks.values.items() if it.isdecimal()}
        self._oldest_first = dict.fromkeys(sorted(numbers, key=numbers.__getitem__))
        self._count = max(numbers.values(), default=0)
        self._remembered: dict[str, str | None] = {}
        self._unwritten: dict[str, str | None] = {}
        self._unwritten_characters = 0
        self._damaged_ids: list[re.Pattern[str]] = []
        database.retries.append(self._write_unwritten)

    async def load(self) -> None:
        """Look for damaged ids. Every id that one of them may have been counts as used."""

        def read(db: sqlite3.Connection) -> None:
            for number, request_id in db.execute("SELECT number, id FROM requests").fetchall():
                if isinstance(request_id, bytes):
                    row = db.execute(f"{TABLE.select} WHERE number = ?", (number,)).fetchone()
                    self._database.damage.note(TABLE, row)
                    self._damaged_ids.append(pattern_of(request_id))

        await self._database.transact(read)

    async def claim(self, request_id: str) -> tuple[bool, str | None]:
        """Record the id. Return whether it is new and, if it is not, the answer stored for it.

        Raises `StoreError` if it can be recorded nowhere. The request must not act then.
        """
        for answers in (self._remembered, self._unwritten):
            if request_id in answers:
                return False, answers[request_id]
        is_known, answer = await self._look_up(request_id)
        if is_known:
            return False, answer
        try:
            is_new = await self._database.in_its_thread(lambda: self._mark(request_id))
        except StoreError as error:
            log.warning("Could not mark a request: %s", error)
            await self._write({request_id: None})
            return True, None
        if is_new:
            await self._write_now_or_later(request_id, None)
        return is_new, None

    async def settle(self, request_id: str, answer: str) -> None:
        await self._write_now_or_later(request_id, answer)

    def remember(self, request_id: str, answer: str | None) -> None:
        """Keep the id and its answer in memory alone."""
        self._remembered[request_id] = answer
        if len(self._remembered) > KEPT_IN_MEMORY:
            del self._remembered[next(iter(self._remembered))]

    async def _look_up(self, request_id: str) -> tuple[bool, str | None]:
        """Whether the database knows the id, and its answer if that is whole."""

        def read(db: sqlite3.Connection) -> tuple[bool, str | None]:
            row = db.execute(f"{TABLE.select} WHERE id = ?", (request_id,)).fetchone()
            if row is None:
                return any(it.fullmatch(request_id) for it in self._damaged_ids), None
            try:
                if (answer := row[-1]) is not None:
                    self._check_answer(text(answer))
            except UNREADABLE:
                self._database.damage.note(TABLE, row)
                return True, None
            return True, answer

        with contextlib.suppress(StoreError):
            return await self._database.transact(read)
        return False, None

    def _mark(self, request_id: str) -> bool:
        """Make the id's mark, and drop the oldest over the limit. False if it has one already."""
        key = digest(request_id.encode(errors="surrogatepass"))
        if key in self._marks.values:
            return False
        changes: dict[str, str | None] = {}
        while len(self._oldest_first) >= KEPT:
            oldest = next(iter(self._oldest_first))
            del self._oldest_first[oldest]
            changes[oldest] = None
        self._count += 1
        self._marks.change(changes | {key: str(self._count)})
        self._oldest_first[key] = None
        return True

    async def _write_now_or_later(self, request_id: str, answer: str | None) -> None:
        try:
            await self._write({request_id: answer})
        except StoreError as error:
            if not self._unwritten:
                log.warning("Could not store a request: %s", error)
            self._forget_unwritten(request_id)
            self._unwritten[request_id] = answer
            self._unwritten_characters += len(answer or "")
        else:
            self._forget_unwritten(request_id)
        while len(self._unwritten) > KEPT or self._unwritten_characters > MOST_UNWRITTEN_CHARACTERS:
            self._forget_unwritten(next(iter(self._unwritten)))

    def _forget_unwritten(self, request_id: str) -> None:
        self._unwritten_characters -= len(self._unwritten.pop(request_id, None) or "")

    async def _write_unwritten(self) -> None:
        if not (answers := dict(self._unwritten)):
            return
        await self._write(answers)
        for request_id, answer in answers.items():
            if self._unwritten.get(request_id) == answer:
                self._forget_unwritten(request_id)

    async def _write(self, answers: dict[str, str | None]) -> None:
        def work(db: sqlite3.Connection) -> None:
            db.executemany(_PUT, answers.items())
            newest = "SELECT max(number) FROM requests"
            db.execute(f"DELETE FROM requests WHERE number <= ({newest}) - ?", (KEPT,))  # noqa: S608

        await self._database.transact(work)
