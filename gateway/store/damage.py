"""Reads stored rows so that a damaged one costs that row alone."""

import logging
import re
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, ArithmeticError, RecursionError)
"""What parsing a damaged value raises."""
MOST_LOGGED = 20


def text_or_bytes(stored: bytes) -> str | bytes:
    """Decode a stored text. One that is not UTF-8 stays bytes, so that its query goes on."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def text(value: object) -> str:
    """The value of a column that must hold text."""
    if not isinstance(value, str):
        raise TypeError("not text")
    return value


def pattern_of(name: str | bytes) -> re.Pattern[str]:
    """A pattern for each name that this one may have been, before bytes of it were damaged."""
    readable = name.decode(errors="replace") if isinstance(name, bytes) else name
    parts = re.split("\ufffd+", readable, maxsplit=4)
    return re.compile(".{0,4}".join(map(re.escape, parts)), re.DOTALL)


@dataclass(frozen=True, slots=True)
class Table:
    """How to read one table, and what to say about a damaged row of it."""

    name: str
    columns: str
    item: str
    """What the owner calls one of its rows."""
    effect: str = "it is left out"
    stand_in: Callable[[sqlite3.Connection, tuple[Any, ...]], None] | None = None
    """Stores what takes a damaged row's place when that is removed, where a gap is not safe."""

    @property
    def select(self) -> str:
        return f"SELECT {self.columns} FROM {self.name}"  # noqa: S608


class Damage:
    """Lists the rows that could not be read. They stay in the database."""

    def __init__(self) -> None:
        self._rows: dict[Table, set[tuple[Any, ...]]] = {}

    def read(
        self,
        db: sqlite3.Connection,
        table: Table,
        parse: Callable[..., T | None],
        salvage: Callable[..., T | None] | None = None,
    ) -> Iterator[T]:
        """Yield what `parse` makes of each row's columns, oldest row first. None is left out.

        A row that it cannot read is noted. `salvage` then gives what stands in for it, if anything.
        """
        for row in db.execute(f"{table.select} ORDER BY rowid").fetchall():
            try:
                item = parse(*row)
            except UNREADABLE:
                self.note(table, row)
                item = salvage(*row) if salvage else None
            if item is not None:
                yield item

    def note(self, table: Table, row: tuple[Any, ...]) -> None:
        """Note a row, as `table.select` gives it. The log gets nothing of its content."""
        rows = self._rows.setdefault(table, set())
        if row not in rows and len(rows) < MOST_LOGGED:
            log.error("A row of the table %s is damaged: %s.", table.name, table.effect)
        rows.add(row)

    def notices(self) -> list[str]:
        return [
            f"A stored {table.item} is damaged ({len(rows)} in all): {table.effect}. "
            f"`hearth doctor --forget-damaged` removes it and ends this notice."
            for table, rows in list(self._rows.items())
        ]

    def remove_rows(self, db: sqlite3.Connection) -> None:
        """Remove the noted rows from the database. One that was written anew since stays."""
        for table, rows in list(self._rows.items()):
            query = f"SELECT rowid, {table.columns} FROM {table.name}"  # noqa: S608
            numbers = [row[:1] for row in db.execute(query) if row[1:] in rows]
            db.executemany(f"DELETE FROM {table.name} WHERE rowid = ?", numbers)  # noqa: S608
            for row in rows:
                if table.stand_in:
                    table.stand_in(db, row)

    def clear(self) -> None:
        self._rows.clear()
