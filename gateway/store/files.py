"""Opens, copies and sets aside the files of a database."""

import contextlib
import os
import sqlite3
import tempfile
from datetime import datetime
from pathlib import Path

from gateway.errors import HearthError

from . import schema
from .damage import text_or_bytes

BUSY_TIMEOUT_S = 2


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
        if not schema.is_whole(connection):
            raise sqlite3.DatabaseError("it lacks a table or a column")
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        connection.close()
        if not _is_the_files_fault(error):
            raise
        raise DamagedError(f"{path} is damaged: {error}") from error
    return connection


def _is_the_files_fault(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return error.sqlite_errorcode == sqlite3.SQLITE_ERROR  # Such as an unknown file format.
    return True


def mend_indexes(connection: sqlite3.Connection) -> None:
    """Build the indexes anew if they disagree with the rows, as after a bad byte in a key."""
    with contextlib.suppress(sqlite3.Error):
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            connection.execute("REINDEX")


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


def time_stamp() -> str:
    return f"{datetime.now().astimezone():%Y%m%d-%H%M%S}"


def set_aside(path: Path, prefix: str) -> Path:
    """Move the database, with its log, into a new folder beside it."""
    folder = Path(tempfile.mkdtemp(prefix=f"{prefix}{time_stamp()}-", dir=path.parent))
    for file in path.parent.glob(f"{path.name}*"):
        file.rename(folder / file.name)
    return folder
