"""One SQLite file, used from one thread beside the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from gateway.errors import HearthError

T = TypeVar("T")

DATABASE_FILE = "hearth.db"
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_TIMEOUT_S = 2


class StoreError(HearthError):
    """Something could not be read or stored."""


class Database:
    def __init__(self, path: Path) -> None:
        self._thread = ThreadPoolExecutor(1, "database")
        try:
            self._connection = sqlite3.connect(path, BUSY_TIMEOUT_S, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = WAL")
            # What was promised aloud must outlast a power cut.
            self._connection.execute("PRAGMA synchronous = FULL")
            self._migrate(path)
        except sqlite3.Error as error:
            raise StoreError(f"{path}: {error}; restore it, or move it away") from error

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction, which is on the disk when this returns."""

        def run() -> T:
            with self._connection as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except sqlite3.Error as error:
            raise StoreError(f"the database failed: {error}") from error

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _migrate(self, path: Path) -> None:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise StoreError(f"{path} was written by a newer Hearth; upgrade this one")
        for number, script in enumerate(scripts[version:], version + 1):
            steps = f"BEGIN; {script.read_text()}; PRAGMA user_version = {number}; COMMIT;"
            self._connection.executescript(steps)
