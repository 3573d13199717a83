"""Which lists there are: those of the configuration, and those made, renamed or deleted since."""

import secrets
import sqlite3
from collections.abc import Sequence

from gateway import limits
from gateway.errors import HearthError

from .damage import Table

TABLE = Table("lists", "key, name", item="list")
KEPT_DELETED = 20


class NoSuchListError(HearthError):
    """No list has that name."""


class NameTakenError(HearthError):
    """Another list has that name."""


class TooManyListsError(HearthError):
    """There are as many lists as there may be."""


class ListNames:
    """The lists, within one transaction. Each has a key, under which its items are stored."""

    def __init__(self, db: sqlite3.Connection, configured: Sequence[str]) -> None:
        self._db = db
        self._configured = {name.casefold(): name for name in configured}

    def by_key(self) -> dict[str, str]:
        """Return each list's name. Those of the configuration come first."""
        query = "SELECT key, name, deletion FROM lists ORDER BY number"
        rows = [it for it in self._db.execute(query) if all(isinstance(t, str) for t in it[:2])]
        stored = {key: name for key, name, deletion in rows if not deletion}
        hidden = {key for key, *_ in rows} | {name.casefold() for name in stored.values()}
        hidden -= stored.keys()
        return {key: name for key, name in self._configured.items() if key not in hidden} | stored

    def deleted(self) -> list[str]:
        """Return the names of the deleted lists that can still be brought back."""
        query = "SELECT name FROM lists WHERE deletion > 0 ORDER BY deletion DESC LIMIT ?"
        names = (name for (name,) in self._db.execute(query, (KEPT_DELETED,)))
        return list(dict.fromkeys(it for it in names if isinstance(it, str)))

    def key_of(self, name: str) -> str:
        return key_among(self.by_key(), name)

    def create(self, name: str) -> bool:
        """Make an empty list, and say whether it is new."""
        if self._key_called(name):
            return False
        self._check_room()
        query = "SELECT 1 FROM lists WHERE key = ?1 UNION SELECT 1 FROM list_items WHERE list = ?1"
        key = name.casefold()
        if self._db.execute(query, (key,)).fetchone():
            key += f" {secrets.token_hex(4)}"
        self._store(key, name)
        return True

    def rename(self, name: str, new_name: str) -> str:
        """Give the list another name, and return the one that it had."""
        key = self.key_of(name)
        if self._key_called(new_name) not in (None, key):
            raise NameTakenError(new_name)
        old_name = self.by_key()[key]
        self._store(key, new_name)
        return old_name

    def delete(self, name: str) -> str:
        """Put the list aside with its items, and return its name."""
        key = self.key_of(name)
        name = self.by_key()[key]
        (latest,) = self._db.execute("SELECT coalesce(max(deletion), 0) FROM lists").fetchone()
        self._store(key, name, latest + 1)
        query = "SELECT key FROM lists WHERE deletion > 0 ORDER BY deletion DESC LIMIT -1 OFFSET ?"
        for (old,) in self._db.execute(query, (KEPT_DELETED,)).fetchall():
            self._db.execute("DELETE FROM list_items WHERE list = ?", (old,))
            # A list of the configuration would come back without its row.
            if old not in self._configured:
                self._db.execute("DELETE FROM lists WHERE key = ?", (old,))
        return name

    def restore(self, name: str) -> bool:
        """Bring back the last deleted list of that name, unless there is one so called now."""
        query = "SELECT key, name FROM lists WHERE deletion > 0 ORDER BY deletion DESC"
        deleted = [it for it in self._db.execute(query) if str(it[1]).casefold() == name.casefold()]
        if not deleted or self._key_called(name):
            return False
        self._check_room()
        self._store(*deleted[0])
        return True

    def _key_called(self, name: str) -> str | None:
        names = self.by_key().items()
        return next((key for key, it in names if it.casefold() == name.casefold()), None)

    def _check_room(self) -> None:
        if len(self.by_key()) >= limits.LISTS:
            raise TooManyListsError(f"there may be at most {limits.LISTS} lists")

    def _store(self, key: str, name: str, deletion: int = 0) -> None:
        self._db.execute(
            "INSERT INTO lists (key, name, deletion) VALUES (?1, ?2, ?3) "
            "ON CONFLICT (key) DO UPDATE SET name = ?2, deletion = ?3",
            (key, name, deletion),
        )


def key_among(names: dict[str, str], name: str) -> str:
    """Return the key of the list of that name. For old plans, its first name counts too."""
    wanted = name.casefold()
    keys = [key for key, it in names.items() if it.casefold() == wanted]
    if not keys and wanted not in names:
        raise NoSuchListError(name)
    return keys[0] if keys else wanted
