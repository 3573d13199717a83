"""The answers given to each `request_id`."""

import sqlite3

from .database import Database

KEPT = 10_000


class Requests:
    """An id is claimed before anything is sent, so not even a crash lets it act twice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim(self, request_id: str) -> tuple[bool, str | None]:
        """Whether the id is new and, if it is not, the answer that was stored for it."""

        def work(db: sqlite3.Connection) -> tuple[bool, str | None]:
            row = db.execute("SELECT answer FROM requests WHERE id = ?", (request_id,)).fetchone()
            if row:
                return False, row[0]
            number = db.execute("INSERT INTO requests (id) VALUES (?)", (request_id,)).lastrowid
            db.execute("DELETE FROM requests WHERE number <= ? - ?", (number, KEPT))
            return True, None

        return await self._database.transact(work)

    async def settle(self, request_id: str, answer: str) -> None:
        update = "UPDATE requests SET answer = ? WHERE id = ?"
        await self._database.transact(lambda db: db.execute(update, (answer, request_id)).rowcount)
