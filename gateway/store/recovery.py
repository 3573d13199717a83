"""Goes back to the last good copy when the database is damaged or missing, and says so."""

import contextlib
import logging
import sqlite3
from pathlib import Path

from . import schema
from .files import DamagedError, open_sound, set_aside, write_copy
from .ledger import Ledger
from .outdated import mend_copy

log = logging.getLogger(__name__)

GOOD_COPY = "hearth.good.db"
SET_ASIDE = "damaged-"
NOTICE_FILE = "notice.txt"
_UNKNOWN_NOTICE = (
    "The database was damaged, so Hearth went back to its last good copy, if it had one."
)


def open_or_recover(path: Path, ledger: Ledger) -> sqlite3.Connection:
    """Open the database. One that is damaged is set aside, and the good copy takes its place."""
    has_copy = path.with_name(GOOD_COPY).exists()
    if has_copy and not path.exists():
        return _recover(path, ledger, "was missing")
    if has_copy and not path.stat().st_size:
        return _recover(path, ledger, "was damaged")
    try:
        connection = open_sound(path)
    except DamagedError as error:
        log.error("%s.", error)
        return _recover(path, ledger, "was damaged")
    if has_copy and not schema.version_of(connection):
        connection.close()
        return _recover(path, ledger, "was empty")
    return connection


def notices(data_dir: Path) -> list[str]:
    """One notice for each database or other file that was set aside, while it lies here."""
    return [
        f"{_notice_of(path)} To end this notice, move {path} away."
        for path in sorted(data_dir.glob(f"{SET_ASIDE}*"))
    ]


def _notice_of(path: Path) -> str:
    if not path.is_dir():
        name = path.name.removeprefix(SET_ASIDE).partition("@")[0]
        return f"The file {name} was damaged, so Hearth made a new one in its place."
    try:
        return (path / NOTICE_FILE).read_text(errors="replace") or _UNKNOWN_NOTICE
    except OSError:
        return _UNKNOWN_NOTICE


def _recover(path: Path, ledger: Ledger, fault: str) -> sqlite3.Connection:
    """The replacement is whole before anything is moved, so a crash here changes nothing."""
    good_copy = path.with_name(GOOD_COPY)
    replacement = path.with_name("hearth.recovered.db")
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        has_copy = _read_into(db, good_copy)
        schema.migrate(db)
        with db:
            losses = mend_copy(db, ledger)
        write_copy(db, replacement)
    folder = set_aside(path, SET_ASIDE)
    if good_copy.exists() and not has_copy:
        good_copy.rename(folder / GOOD_COPY)
    if has_copy:
        outcome = "went back to its last good copy. Lists and set-up may lack recent changes"
    else:
        outcome = "started an empty one, for lack of a good copy. `hearth restore` takes a backup"
    notice = " ".join([f"The database {fault}, so Hearth {outcome}.", *losses])
    log.error("%s See %s.", notice, folder)
    with contextlib.suppress(OSError):
        (folder / NOTICE_FILE).write_text(notice)
    replacement.rename(path)
    return open_sound(path)


def _read_into(db: sqlite3.Connection, good_copy: Path) -> bool:
    """Fill `db` from the good copy, and say whether there is a sound one."""
    if not good_copy.exists():
        return False
    try:
        with contextlib.closing(open_sound(good_copy)) as source:
            source.backup(db)
            db.text_factory = source.text_factory
    except DamagedError as error:
        log.error("%s.", error)
        return False
    return schema.version_of(db) > 0
