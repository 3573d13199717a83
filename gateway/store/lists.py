"""The items on the home's lists. Lists and items match in any letter case."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import TypeVar

from gateway import limits
from gateway.errors import HearthError

from .damage import Table, text
from .database import Database

T = TypeVar("T")

TABLE = Table("list_items", "list, item", item="list item")


class ListFullError(HearthError):
    """The list holds as many items as it may."""


class Lists:
    """Stores the lists' items. `items` shows what is on the disk.

    A list that leaves the configuration keeps its items there.
    """

    def __init__(self, database: Database, names: Sequence[str]) -> None:
        self.items: dict[str, list[str]] = {name: [] for name in names}
        self._database = database

    async def load(self) -> None:
        def check(name: object, item: object) -> tuple[str, str]:
            return text(name), text(item)

        await self._change(lambda db: list(self._database.damage.read(db, TABLE, check)))

    async def add(self, name: str, item: str) -> bool:
        """Add the item, and say whether it is new."""

        def work(db: sqlite3.Connection) -> bool:
            items = _items(db, name)
            if item.casefold() in map(str.casefold, items):
                return False
            if len(items) >= limits.LIST_ITEMS:
                raise ListFullError(f"a list holds at most {limits.LIST_ITEMS} items")
            db.execute("INSERT INTO list_items (list, item) VALUES (?, ?)", (name.casefold(), item))
            return True

        return await self._change(work)

    async def remove(self, name: str, item: str | None = None) -> list[str]:
        """Remove one item, or all of them, and return what was removed."""

        def work(db: sqlite3.Connection) -> list[str]:
            gone = [i for i in _items(db, name) if item is None or i.casefold() == item.casefold()]
            rows = [(name.casefold(), each) for each in gone]
            db.executemany("DELETE FROM list_items WHERE list = ? AND item = ?", rows)
            return gone

        return await self._change(work)

    async def _change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result, self.items = await self._database.transact(
            lambda db: (work(db), {name: _items(db, name) for name in self.items})
        )
        return result


def _items(db: sqlite3.Connection, name: str) -> list[str]:
    query = "SELECT item FROM list_items WHERE list = ? ORDER BY number"
    return [item for (item,) in db.execute(query, (name.casefold(),)) if isinstance(item, str)]
