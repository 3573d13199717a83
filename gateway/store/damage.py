"""Reads stored rows so that a damaged one costs that row alone."""

import logging
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, ArithmeticError, RecursionError)
"""What parsing a damaged value raises."""
MOST_LOGGED = 50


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
    """How to read one table, and what to say and do about a damaged row of it."""

    name: str
    columns: str
    item: str
    """What the owner calls one of its rows."""
    effect: str = "left out"
    replacement: str | None = None
    """The SQL assignment that makes a damaged row harmless, where removing it would not."""

    @property
    def select(self) -> str:
        return f"SELECT rowid, {self.columns} FROM {self.name}"  # noqa: S608


class Damage:
    """Lists the rows that could not be read. They stay in the database."""

    def __init__(self) -> None:
        self._rows: dict[tuple[Table, int], tuple[Any, ...]] = {}

    def read(
        self,
        db: sqlite3.Connection,
        table: Table,
        parse: Callable[..., T],
        salvage: Callable[..., T | None] | None = None,
    ) -> Iterator[T]:
        """Yield what `parse` makes of each row's columns, oldest row first.

        A row that it cannot read is noted. `salvage` then gives what stands in for it, if anything.
        """
        for row in db.execute(f"{table.select} ORDER BY rowid").fetchall():
            try:
                item: T | None = parse(*row[1:])
            except UNREADABLE:
                self.note(table, row)
                item = salvage(*row[1:]) if salvage else None
            if item is not None:
                yield item

    def note(self, table: Table, row: tuple[Any, ...]) -> None:
        """Note a row, as `table.select` gives it."""
        number = row[0]
        if (table, number) not in self._rows and len(self._rows) < MOST_LOGGED:
            log.error("Row %d of the table %s is damaged: %s.", number, table.name, table.effect)
        self._rows[table, number] = row

    def notices(self) -> list[str]:
        counts = Counter(table for table, _ in list(self._rows))
        return [
            f"A stored {table.item} is damaged"
            f"{f', as are {count - 1} more' if count > 1 else ''}: {table.effect}. "
            f"`hearth doctor --forget-damaged` ends this notice."
            for table, count in counts.items()
        ]

    def remove_rows(self, db: sqlite3.Connection) -> None:
        """Remove the noted rows from the database, but for those that were written anew since."""
        for (table, number), row in list(self._rows.items()):
            if db.execute(f"{table.select} WHERE rowid = ?", (number,)).fetchone() != row:
                continue
            change = f"DELETE FROM {table.name}"  # noqa: S608
            if table.replacement:
                change = f"UPDATE {table.name} SET {table.replacement}"  # noqa: S608
            db.execute(f"{change} WHERE rowid = ?", (number,))

    def clear(self) -> None:
        self._rows.clear()
