"""The database's tables, which numbered SQL files build."""

import contextlib
import sqlite3
from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
_COLUMNS = """
    SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name)
    AS columns WHERE tables.type = 'table'
"""


def latest_version() -> int:
    return len(list(MIGRATIONS.glob("*.sql")))


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection, up_to: int | None = None) -> None:
    """Run the scripts that the database lacks, each as one transaction."""
    version = version_of(db)
    scripts = sorted(MIGRATIONS.glob("*.sql"))[version:up_to]
    for number, script in enumerate(scripts, version + 1):
        db.executescript(f"BEGIN; {script.read_text()}; PRAGMA user_version = {number}; COMMIT;")


def is_whole(db: sqlite3.Connection) -> bool:
    """Whether it has every table and column of its version. A newer one's are not known."""
    version = version_of(db)
    if version > latest_version():
        return True
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return version >= 0 and set(model.execute(_COLUMNS)) <= set(db.execute(_COLUMNS))
