"""Tokens that were handed out as links, each of which can be revoked."""

import hashlib
import hmac
import re
import secrets
from datetime import UTC, datetime
from enum import StrEnum, auto

from pydantic import BaseModel

from gateway.errors import HearthError

from .damage import Table, pattern_of, text
from .database import Database

MOST_LINKS = 100
TABLE = Table(
    "links",
    "digest, id, name, role, created",
    item="link",
    effect="it no longer works, and its plans end when it is removed",
)


class Role(StrEnum):
    """What a token may do: everything, or only control the home."""

    OWNER = auto()
    CONTROL = auto()


class Link(BaseModel):
    """A token's record, without the token itself."""

    id: str
    name: str
    role: Role
    created: datetime


class TooManyLinksError(HearthError):
    """No more links can be made until one is revoked."""


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _link(digest: object, *columns: object) -> tuple[str, Link]:
    if not re.fullmatch("[0-9a-f]{64}", text(digest)):
        raise ValueError("not a digest")
    fields = zip(("id", "name", "role", "created"), map(text, columns), strict=True)
    return text(digest), Link.model_validate(dict(fields))


class Links:
    """Makes, checks and revokes tokens. Only their hashes are stored."""

    def __init__(self, database: Database, main_token: str) -> None:
        self._database = database
        self._main = _digest(main_token)
        self._by_digest: dict[str, Link] = {}
        self._damaged_ids: list[re.Pattern[str]] = []

    @property
    def all(self) -> list[Link]:
        return list(self._by_digest.values())

    async def load(self) -> None:
        def note_the_id(_digest: object, link_id: str | bytes | None, *_rest: object) -> None:
            self._damaged_ids.append(pattern_of(link_id or ""))

        self._damaged_ids = []
        self._by_digest = await self._database.transact(
            lambda db: dict(self._database.damage.read(db, TABLE, _link, note_the_id))
        )

    def may_exist(self, link_id: str) -> bool:
        """Whether the link is stored, whole or damaged, and so was not revoked."""
        is_whole = any(link.id == link_id for link in self.all)
        return is_whole or any(it.fullmatch(link_id) for it in self._damaged_ids)

    def name_of(self, link_id: str) -> str | None:
        return next((link.name for link in self.all if link.id == link_id), None)

    def role_of(self, token: str) -> Role | None:
        given = _digest(token)
        roles = {self._main: Role.OWNER} | {d: link.role for d, link in self._by_digest.items()}
        matches = [role for digest, role in roles.items() if hmac.compare_digest(digest, given)]
        return matches[0] if matches else None

    def id_of(self, token: str) -> str:
        """The id of the token's link. The main token has none."""
        link = self._by_digest.get(_digest(token))
        return link.id if link else ""

    async def create(self, name: str, role: Role) -> tuple[Link, str]:
        if len(self._by_digest) >= MOST_LINKS:
            raise TooManyLinksError(f"over the limit of {MOST_LINKS} links; revoke one first")
        token = secrets.token_urlsafe(24)
        link = Link(id=secrets.token_hex(4), name=name, role=role, created=datetime.now(UTC))
        row = (link.id, name, role, link.created.isoformat(), _digest(token))
        write = "INSERT INTO links (id, name, role, created, digest) VALUES (?, ?, ?, ?, ?)"
        await self._database.transact(lambda db: db.execute(write, row).rowcount)
        self._by_digest[_digest(token)] = link
        return link, token

    async def revoke(self, link_id: str) -> bool:
        delete = "DELETE FROM links WHERE id = ?"
        found = await self._database.transact(lambda db: db.execute(delete, (link_id,)).rowcount)
        self._by_digest = {d: link for d, link in self._by_digest.items() if link.id != link_id}
        return bool(found)
