"""The answers given to each `request_id`."""

import contextlib
import logging
import sqlite3

from .database import Database, StoreError

log = logging.getLogger(__name__)

KEPT = 10_000
KEPT_IN_MEMORY = 500


class Requests:
    """Records each request's id and answer, so that no request acts twice.

    An id is claimed before anything is sent, which also holds across a crash. On a full disk
    the lights must still work, so there ids are kept in memory alone.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unstored: dict[str, str | None] = {}

    async def claim(self, request_id: str) -> tuple[bool, str | None]:
        """Record the id. Return whether it is new and, if it is not, the answer stored for it."""

        def work(db: sqlite3.Connection) -> tuple[bool, str | None]:
            row = db.execute("SELECT answer FROM requests WHERE id = ?", (request_id,)).fetchone()
            if row:
                return False, row[0]
            number = db.execute("INSERT INTO requests (id) VALUES (?)", (request_id,)).lastrowid
            db.execute("DELETE FROM requests WHERE number <= ? - ?", (number, KEPT))
            return True, None

        if request_id in self._unstored:
            return False, self._unstored[request_id]
        try:
            return await self._database.transact(work)
        except StoreError as error:
            log.warning("Could not record a request: %s", error)
            self.remember(request_id, None)
            return True, None

    async def settle(self, request_id: str, answer: str) -> None:
        update = "UPDATE requests SET answer = ? WHERE id = ?"
        with contextlib.suppress(StoreError):
            if await self._database.transact(
                lambda db: db.execute(update, (answer, request_id)).rowcount
            ):
                return
        self.remember(request_id, answer)

    def remember(self, request_id: str, answer: str | None) -> None:
        """Keep the id and its answer in memory alone."""
        self._unstored[request_id] = answer
        if len(self._unstored) > KEPT_IN_MEMORY:
            del self._unstored[next(iter(self._unstored))]
