"""What users change while Hearth runs. A setting outranks the configuration file."""

import asyncio
import json
import sqlite3
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter

from gateway.clock.when import LAST_MOMENT
from gateway.home import Area
from gateway.home.active_alerts import Alert

from .damage import Table, pattern_of, text
from .database import Database


def _stay_muted(db: sqlite3.Connection, row: tuple[Any, ...]) -> None:
    if _safe_setting(*row):
        db.execute("INSERT OR IGNORE INTO settings (name, value) VALUES ('muted', 'true')")


TABLE = Table(
    "settings",
    "name, value",
    item="setting",
    effect="it is back at its default or, if it was the muting, the microphones are muted",
    stand_in=_stay_muted,
)


class _ToldTime(BaseModel):
    boot: str
    booted_at: Annotated[float, Field(ge=0, le=LAST_MOMENT)]


class _HeldStates(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    boot: str
    uptime: float
    at: float
    left_s: dict[Annotated[str, Field(pattern=r"^\S")], float]
    spent: list[Annotated[str, Field(pattern=r"^\S")]]


class MutingEnd(BaseModel):
    """When a muting of so many `seconds` ends: in one boot's uptime, and in Unix time if known."""

    seconds: float
    boot: str
    uptime: float
    moment: float | None


class _Satellite(BaseModel):
    protocol: Literal["esphome", "wyoming"]
    host: Annotated[str, Field(pattern=r"^[A-Za-z0-9._:-]+$")]
    port: Annotated[int, Field(ge=1, le=65535)] | None
    key: str | None
    area: Annotated[str, Field(pattern=r"\S")] | None
    risky: Literal["confirm", "refuse"] | None


_ANY: TypeAdapter[Any] = TypeAdapter(JsonValue, config=ConfigDict(allow_inf_nan=False))
_SHAPES: dict[str, TypeAdapter[Any]] = {
    "muted": TypeAdapter(bool),
    "muted_until": TypeAdapter(MutingEnd | None),
    "volume": TypeAdapter(Annotated[float, Field(ge=0, le=100)]),
    "microphone_area": TypeAdapter(str | None),
    "satellite_areas": TypeAdapter(dict[str, tuple[str, str]]),
    "satellites": TypeAdapter(dict[str, _Satellite]),
    "clock": TypeAdapter(_ToldTime),
    "held_states": TypeAdapter(_HeldStates),
    "areas": TypeAdapter(list[Area]),
    "alerts": TypeAdapter(list[Alert]),
}
"""What each setting must be like to count as whole. Any JSON will do for one that is not here."""


class Settings:
    """Stores named JSON values. `values` shows what is on the disk."""

    def __init__(self, database: Database) -> None:
        self.values: dict[str, Any] = {}
        self.muting_turn = asyncio.Lock()
        """Held while the muting changes, so that an old end cannot end a new muting."""
        self._database = database

    @property
    def muted(self) -> bool:
        return bool(self.values.get("muted"))

    async def load(self) -> None:
        damage = self._database.damage
        self.values = await self._database.transact(
            lambda db: dict(damage.read(db, TABLE, _setting, _safe_setting))
        )

    async def change(self, changes: dict[str, Any]) -> None:
        """Store the changes, all or none. They take effect once they are on the disk."""
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        write = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        await self._database.transact(lambda db: db.executemany(write, rows).rowcount)
        self.values |= changes


def _setting(name: object, value: object) -> tuple[str, Any]:
    _SHAPES.get(text(name), _ANY).validate_json(text(value), strict=True, extra="forbid")
    return text(name), json.loads(text(value))


def _safe_setting(name: str | bytes | None, _value: object) -> tuple[str, Any] | None:
    """What stands in for a damaged setting. Microphones that may have been muted stay so."""
    return ("muted", True) if pattern_of(name or "").fullmatch("muted") else None
