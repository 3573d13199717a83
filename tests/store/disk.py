"""Ways to harm what is stored."""

import contextlib
import errno
import sqlite3

from gateway.store.marks import Marks


def sql(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.text_factory = bytes
        return db.execute(statement, values).fetchall()


def bad_byte(value):
    middle = len(value) // 2
    return value[:middle] + b"\xff" + value[middle + 1 :]


def spoil(path, table, column, where, damage=bad_byte):
    """Change a value of the first row that matches. It stays of SQLite's type TEXT."""
    number, value = sql(path, f"SELECT rowid, {column} FROM {table} WHERE {where} ORDER BY 1")[0]
    update = f"UPDATE {table} SET {column} = CAST(? AS TEXT) WHERE rowid = ?"
    changed = damage(value if isinstance(value, bytes) else str(value).encode())
    assert changed != value
    sql(path, update, changed, number)


def replacing(old, new):
    return lambda value: value.replace(old, new)


async def set_full(database, *, full=True):
    """SQLite then refuses every write."""
    await database.transact(lambda db: db.execute(f"PRAGMA query_only = {full}").close())


def refuse_marks(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Marks, "_write", refuse)
