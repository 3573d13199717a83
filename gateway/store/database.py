"""One SQLite file, used from one thread beside the event loop, and its last good copy."""

import asyncio
import contextlib
import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from gateway.errors import HearthError

from .damage import Damage, text_or_bytes

log = logging.getLogger(__name__)

T = TypeVar("T")

DATABASE_FILE = "hearth.db"
GOOD_COPY = "hearth.good.db"
SET_ASIDE = "damaged-"
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_TIMEOUT_S = 2
COPY_EVERY_S = 86_400
IN_MEMORY = Path(":memory:")


class StoreError(HearthError):
    """Something could not be read or stored."""


class DamagedError(StoreError):
    """A file is not an intact database."""


def open_sound(path: Path) -> sqlite3.Connection:
    """Open the database, and check that it is intact.

    Raises `DamagedError`, and `sqlite3.Error` for what is not the file's fault.
    """
    try:
        return _open(path, "NORMAL")
    except sqlite3.OperationalError:
        # This needs no shared-memory file, for which a full disk has no room.
        return _open(path, "EXCLUSIVE")


def _open(path: Path, locking: str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_S, check_same_thread=False)
    connection.text_factory = text_or_bytes
    try:
        connection.execute(f"PRAGMA locking_mode = {locking}")
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("its integrity check fails")
    except sqlite3.DatabaseError as error:
        connection.close()
        if isinstance(error, sqlite3.OperationalError):
            raise
        raise DamagedError(f"{path} is damaged: {error}") from error
    return connection


def write_copy(connection: sqlite3.Connection, target: Path) -> None:
    """Copy the database, whole or not at all. Every row is read, so damage cannot pass unseen."""
    part = target.with_suffix(".part")
    part.unlink(missing_ok=True)
    try:
        connection.execute("VACUUM INTO ?", (str(part),))
        with part.open("rb") as file:
            os.fsync(file.fileno())
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def set_aside(path: Path, prefix: str) -> Path:
    """Move the database, with its log, into a new folder beside it."""
    stamp = f"{prefix}{datetime.now().astimezone():%Y%m%d-%H%M%S}-"
    folder = Path(tempfile.mkdtemp(prefix=stamp, dir=path.parent))
    for file in path.parent.glob(f"{path.name}*"):
        file.rename(folder / file.name)
    return folder


def notices(data_dir: Path) -> list[str]:
    return [
        f"The database was damaged, so Hearth went back to its last good copy, if it had one. "
        f"Lists, schedules and set-up may lack recent changes. "
        f"To end this notice, move {folder} away."
        for folder in sorted(data_dir.glob(f"{SET_ASIDE}*"))
    ]


class Database:
    """Runs transactions on the file. Opening it recovers from damage and migrates it."""

    def __init__(self, path: Path) -> None:
        self.damage = Damage()
        self._thread = ThreadPoolExecutor(1, "database")
        self._good_copy = path.with_name(GOOD_COPY)
        self._copied_changes = -1
        try:
            self._connection = self._open_or_recover(path)
            self._connection.execute("PRAGMA journal_mode = WAL")
            # What was promised aloud must outlast a power cut.
            self._connection.execute("PRAGMA synchronous = FULL")
            self._migrate(path)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path}: {error}; is the disk full or read-only?") from error

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as one transaction, which is on the disk when this returns."""

        def run() -> T:
            with self._connection as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"the database failed: {error}") from error

    async def keep_copies(self) -> None:
        while True:
            await self.copy()
            await asyncio.sleep(COPY_EVERY_S)

    async def copy(self) -> None:
        def work(db: sqlite3.Connection) -> None:
            if self._copied_changes != db.total_changes:
                write_copy(db, self._good_copy)
                self._copied_changes = db.total_changes

        try:
            await self.transact(work)
        except StoreError as error:
            log.warning("Could not keep a copy of the database: %s", error)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _open_or_recover(self, path: Path) -> sqlite3.Connection:
        has_copy = path != IN_MEMORY and self._good_copy.exists()
        try:
            if has_copy and path.exists() and not path.stat().st_size:
                raise DamagedError(f"{path} is empty")
            return open_sound(path)
        except DamagedError as error:
            log.error("%s. It is now in %s.", error, set_aside(path, SET_ASIDE))
        with contextlib.suppress(DamagedError):
            if has_copy:
                open_sound(self._good_copy).close()
                shutil.copyfile(self._good_copy, path)
        if has_copy and not path.exists():
            set_aside(self._good_copy, SET_ASIDE)
        return open_sound(path)

    def _migrate(self, path: Path) -> None:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise StoreError(f"{path} was written by a newer Hearth; upgrade this one")
        for number, script in enumerate(scripts[version:], version + 1):
            steps = f"BEGIN; {script.read_text()}; PRAGMA user_version = {number}; COMMIT;"
            self._connection.executescript(steps)
