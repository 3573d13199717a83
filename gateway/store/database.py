"""One SQLite file, used from one thread beside the event loop, and its last good copy."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from . import schema
from .damage import Damage
from .files import StoreError as StoreError
from .files import mend_indexes, open_sound, write_copy
from .ledger import Ledger
from .marks import Marks
from .outdated import drop_ended
from .recovery import GOOD_COPY, open_or_recover

log = logging.getLogger(__name__)

T = TypeVar("T")

DATABASE_FILE = "hearth.db"
COPY_EVERY_S = 86_400
RETRY_EVERY_S = 2
IN_MEMORY = Path(":memory:")


def _marks_beside(path: Path, name: str) -> Marks:
    return Marks(None if path == IN_MEMORY else path.with_name(name))


class Database:
    """Runs transactions on the file. Opening it recovers from damage and migrates it."""

    def __init__(self, path: Path) -> None:
        self.damage = Damage()
        self.ledger = Ledger(_marks_beside(path, "marks-rows"))
        self.request_marks = _marks_beside(path, "marks-requests")
        self.retries: list[Callable[[], Awaitable[None]]] = []
        """Each writes what the disk refused earlier, if anything, and may raise `StoreError`."""
        self._thread = ThreadPoolExecutor(1, "database")
        self._good_copy = path.with_name(GOOD_COPY)
        self._copied_changes = -1
        try:
            is_a_file = path != IN_MEMORY
            self._connection = open_or_recover(path, self.ledger) if is_a_file else open_sound(path)
            self._connection.execute("PRAGMA journal_mode = WAL")
            # What was promised aloud must outlast a power cut.
            self._connection.execute("PRAGMA synchronous = FULL")
            if schema.version_of(self._connection) > schema.latest_version():
                raise StoreError(f"{path} was written by a newer Hearth; upgrade this one")
            mend_indexes(self._connection)
            schema.migrate(self._connection)
            with self._connection as connection:
                self._dropped = drop_ended(connection, self.ledger)
            self.ledger.follow(self._connection)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path}: {error}; is the disk full or read-only?") from error
        for notice in self._dropped:
            log.warning("%s", notice)

    @property
    def notices(self) -> list[str]:
        """What the owner should know about rows that were dropped or are damaged."""
        return [*self._dropped, *self.damage.notices()]

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction, which is on the disk and in the ledger on return."""

        def run() -> T:
            self.ledger.begin()
            with self._connection as connection:
                result = work(connection)
            try:
                self.ledger.commit()
            except OSError as error:
                self._give_up_the_copy(error)
            return result

        return await self.in_its_thread(run)

    async def in_its_thread(self, work: Callable[[], T]) -> T:
        """Run `work` between transactions. The marks and the ledger are used in this way."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"the database failed: {error}") from error
        except UnicodeError as error:
            raise StoreError("the database cannot hold that text") from error

    async def forget_damaged_rows(self) -> None:
        await self.transact(self.damage.remove_rows)
        self.damage.clear()
        self._dropped = []

    async def keep_retrying(self) -> None:
        while True:
            await asyncio.sleep(RETRY_EVERY_S)
            await self.retry()

    async def retry(self) -> None:
        """Write what holds in memory alone, if the disk has room for it now."""
        for write in self.retries:
            with contextlib.suppress(StoreError):
                await write()

    async def keep_copies(self) -> None:
        while True:
            await self.copy()
            await asyncio.sleep(COPY_EVERY_S)

    async def copy(self) -> None:
        def work(db: sqlite3.Connection) -> None:
            if self._copied_changes != db.total_changes:
                self.ledger.catch_up(db)
                self.request_marks.make_room()
                write_copy(db, self._good_copy)
                self._copied_changes = db.total_changes

        await self.retry()
        try:
            await self.transact(work)
        except StoreError as error:
            log.warning("Could not keep a copy of the database: %s", error)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _give_up_the_copy(self, error: OSError) -> None:
        """Remove the good copy, since the ledger vouches for a row of it that has ended."""
        log.error("The ledger cannot be changed, so no good copy is kept for now: %s", error)
        with contextlib.suppress(OSError):
            self._good_copy.unlink()
