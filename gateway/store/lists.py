"""The home's lists and their items. Both match in any letter case."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from gateway import limits
from gateway.errors import HearthError

from . import list_names
from .damage import Table, text
from .database import Database
from .list_names import ListNames, key_among

T = TypeVar("T")

TABLE = Table("list_items", "list, item", item="list item")


class ListFullError(HearthError):
    """The list holds as many items as it may."""


class Standing(Enum):
    """Where an item stands on a list."""

    ABSENT = auto()
    OPEN = auto()
    TICKED = auto()


@dataclass(frozen=True, slots=True)
class _Row:
    number: int
    item: str
    ticked: bool
    deletion: int

    def is_called(self, item: str) -> bool:
        return _plain(self.item) == _plain(item)


_Rows = dict[str, list[_Row]]


def _plain(item: str) -> str:
    return " ".join(item.casefold().split())


class Lists:
    """Stores the lists. `items` has each one's open items as on the disk, and `ticked` the others.

    A change to a list that there is not raises `NoSuchListError`. A list that leaves the
    configuration keeps its items on the disk.
    """

    def __init__(self, database: Database, names: Sequence[str]) -> None:
        self.items: dict[str, list[str]] = {name: [] for name in names}
        self.ticked: dict[str, list[str]] = {name: [] for name in names}
        self.deleted: list[str] = []
        """The names of the lists that can be brought back."""
        self._names = {name.casefold(): name for name in names}
        self._configured = tuple(names)
        self._database = database

    def called(self, name: str) -> str:
        """Return the list's own name. Raises `NoSuchListError`."""
        return self._names[key_among(self._names, name)]

    async def load(self) -> None:
        def check(first: object, second: object) -> tuple[str, str]:
            return text(first), text(second)

        def work(db: sqlite3.Connection, _: ListNames) -> None:
            for table in (TABLE, list_names.TABLE):
                list(self._database.damage.read(db, table, check))

        await self._change(work)

    async def add(self, name: str, item: str) -> bool:
        """Add the item, and say whether it is new."""
        return await self.put(name, item) is not Standing.OPEN

    async def put(self, name: str, item: str) -> Standing:
        """Have the item open on the list, and return how it stood before."""
        return await self._change_items(name, lambda it: it.put(item))

    async def tick(self, name: str, item: str, *, ticked: bool = True) -> Standing:
        """Tick the item off, or open it again. Return how it stood before."""
        return await self._change_items(name, lambda it: it.tick(item, ticked=ticked))

    async def remove(
        self, name: str, item: str | None = None, *, only_ticked: bool = False
    ) -> list[str]:
        """Remove one item, or all of them, and return what was removed."""
        return await self._change_items(name, lambda it: it.remove(item, only_ticked=only_ticked))

    async def restore(self, name: str, item: str | None = None) -> list[str] | None:
        """Bring back the item, or else the list or what was last removed from it.

        Return the items that came back, or None for a whole list.
        """

        def work(db: sqlite3.Connection, names: ListNames) -> list[str] | None:
            if item is None and names.restore(name):
                return None
            return _Items(db, names.key_of(name)).restore(item)

        return await self._change(work)

    async def create(self, name: str) -> bool:
        """Make a list, and say whether it is new."""
        return await self._change(lambda _, names: names.create(name))

    async def rename(self, name: str, new_name: str) -> str:
        """Rename a list, and return the name that it had."""
        return await self._change(lambda _, names: names.rename(name, new_name))

    async def delete(self, name: str) -> str:
        """Delete a list with its items, and return its name."""
        return await self._change(lambda _, names: names.delete(name))

    async def forget_everything(self) -> None:
        """Go back to the empty lists of the configuration, for good."""

        def work(db: sqlite3.Connection, _: ListNames) -> None:
            db.execute("DELETE FROM list_items")
            db.execute("DELETE FROM lists")

        await self._change(work)

    async def _change_items(self, name: str, work: Callable[["_Items"], T]) -> T:
        return await self._change(lambda db, names: work(_Items(db, names.key_of(name))))

    async def _change(self, work: Callable[[sqlite3.Connection, ListNames], T]) -> T:
        def change(db: sqlite3.Connection) -> tuple[T, dict[str, str], list[str], _Rows]:
            names = ListNames(db, self._configured)
            result = work(db, names)
            by_key = names.by_key()
            rows = {name: _Items(db, key).rows() for key, name in by_key.items()}
            return result, by_key, names.deleted(), rows

        result, self._names, self.deleted, rows = await self._database.transact(change)
        self.items = {name: [it.item for it in its if not it.ticked] for name, its in rows.items()}
        self.ticked = {name: [it.item for it in its if it.ticked] for name, its in rows.items()}
        return result


class _Items:
    """The items of one list, within one transaction."""

    def __init__(self, db: sqlite3.Connection, key: str) -> None:
        self._db = db
        self._key = key

    def rows(self, *, deleted: bool = False) -> list[_Row]:
        query = (
            "SELECT number, item, ticked, deletion FROM list_items "
            "WHERE list = ? AND (deletion > 0) = ? ORDER BY number"
        )
        found = self._db.execute(query, (self._key, deleted))
        return [_Row(*row) for row in found if isinstance(row[1], str)]

    def put(self, item: str) -> Standing:
        before = self.tick(item, ticked=False)
        if before is Standing.ABSENT:
            self._make_room(1)
            query = "INSERT INTO list_items (list, item) VALUES (?, ?)"
            self._db.execute(query, (self._key, item))
        return before

    def tick(self, item: str, *, ticked: bool) -> Standing:
        row = next((it for it in self.rows() if it.is_called(item)), None)
        if row is None:
            return Standing.ABSENT
        if row.ticked != ticked:
            query = "UPDATE list_items SET ticked = ? WHERE number = ?"
            self._db.execute(query, (ticked, row.number))
        return Standing.TICKED if row.ticked else Standing.OPEN

    def remove(self, item: str | None, *, only_ticked: bool) -> list[str]:
        rows = [it for it in self.rows() if it.ticked or not only_ticked]
        gone = [it for it in rows if item is None or it.is_called(item)]
        deleted = sorted(self.rows(deleted=True), key=lambda it: it.deletion)
        self._mark(gone, deleted[-1].deletion + 1 if deleted else 1)
        self._drop(deleted[: max(0, len(deleted) + len(gone) - limits.LIST_ITEMS)])
        return [it.item for it in gone]

    def restore(self, item: str | None) -> list[str]:
        listed = {_plain(it.item) for it in self.rows()}
        wanted = [it for it in self.rows(deleted=True) if item is None or it.is_called(item)]
        latest = max((it.deletion for it in wanted), default=0)
        rows = [it for it in wanted if it.deletion == latest]
        twice = [row for row in rows if _plain(row.item) in listed]
        back = [row for row in rows if _plain(row.item) not in listed]
        self._make_room(len(back))
        self._drop(twice)
        self._mark(back, 0)
        return [it.item for it in rows]

    def _make_room(self, count: int) -> None:
        """Make room for so many items. The oldest ticked ones give way."""
        rows = self.rows()
        lacking = max(0, len(rows) + count - limits.LIST_ITEMS)
        ticked = [it for it in rows if it.ticked]
        if lacking > len(ticked):
            raise ListFullError(f"a list holds at most {limits.LIST_ITEMS} items")
        self._drop(ticked[:lacking])

    def _mark(self, rows: Sequence[_Row], deletion: int) -> None:
        query = "UPDATE list_items SET deletion = ? WHERE number = ?"
        self._db.executemany(query, [(deletion, it.number) for it in rows])

    def _drop(self, rows: Sequence[_Row]) -> None:
        self._db.executemany(
            "DELETE FROM list_items WHERE number = ?", [(it.number,) for it in rows]
        )
