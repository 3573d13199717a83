"""The latest turns, with secrets taken out. They reach the disk in batches, to spare the card."""

import asyncio
import logging
import re
import sqlite3
from collections import deque
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from pydantic import BaseModel, Field

from gateway.config import History
from gateway.language.splitting import UNSPACED
from gateway.language.words.pack import Pack, english
from gateway.store.damage import Table, text
from gateway.store.database import Database, StoreError
from gateway.turn import Answer, Exchange, Route, Status

log = logging.getLogger(__name__)

MOST_CALLS = 100
LONGEST_TEXT = 2000
WRITE_EVERY_S = 30
HIDDEN = "\u2022\u2022\u2022"
TABLE = Table("traces", "number, content", item="trace")
_SPACED_LETTER = rf"[^\W{UNSPACED}]"


class Mark(StrEnum):
    """Why a turn waits for the owner to look at it."""

    DECLINED = auto()
    FAILED = auto()
    UNDONE = auto()
    WRONG = auto()


class Entry(BaseModel):
    """One turn as it is kept."""

    number: int
    at: datetime
    entrance: str = Field(description="http, mqtt, mcp, microphone, or a satellite's name.")
    area: str | None
    text: str = Field(description="Empty for a tool call, and for a PIN.")
    answer: Answer
    conversation: str = ""
    model_output: list[str] = []
    reasoning: list[str] = Field([], description="The rival readings, and the decision's reason.")
    meaning: list[str] = Field([], description="What the sentence came to, for replay.")
    mark: Mark | None = Field(None, description="Why it waits to be looked at.")


class Activity:
    """Keeps the latest turns in memory and on the disk."""

    def __init__(
        self, database: Database, config: History, secrets: Iterable[str], pack: Pack | None = None
    ) -> None:
        self.entries: deque[Entry] = deque(maxlen=config.turns)
        self.count = 0
        self._database = database
        self._config = config
        self._unwritten: set[int] = set()
        self._oldest_written = 0
        self._secrets: set[str] = set()
        self._said_to_be_secret: list[str] = (pack or english()).messages["secrets"]
        self.hide(*secrets)

    def hide(self, *secrets: str) -> None:
        """Take these out of the turns to come, as well as the secrets known so far."""
        self._secrets.update(secrets)
        known = sorted(self._secrets, key=len, reverse=True)
        as_whole_words = (
            rf"(?<!{_SPACED_LETTER}){re.escape(it)}(?!{_SPACED_LETTER})" for it in known
        )
        self._secret = re.compile("|".join([*as_whole_words, *self._said_to_be_secret]), re.I)

    async def load(self) -> None:
        def read(db: sqlite3.Connection) -> list[Entry]:
            (oldest,) = db.execute("SELECT min(number) FROM traces").fetchone()
            self._oldest_written = oldest or 0
            return list(self._database.damage.read(db, TABLE, _stored_entry))

        for entry in await self._database.transact(read):
            self.count = entry.number
            self.entries.append(entry if self._config.keep_text else _wordless(entry))
            if self.entries[-1] != entry:
                self._unwritten.add(entry.number)
        await self.write()

    def note(self, exchange: Exchange) -> None:
        answer = exchange.answer
        workings = exchange.workings
        if workings.undoes:
            self._mark_undone(workings.conversation)
        self.count += 1
        marks = {Status.UNSUPPORTED: Mark.DECLINED, Status.FAILED: Mark.FAILED}
        entry = Entry(
            number=self.count,
            at=datetime.now(UTC),
            entrance=exchange.entrance,
            area=exchange.area,
            text=self._cleaned(exchange.text),
            answer=self._cleaned_answer(answer),
            conversation=workings.conversation,
            model_output=self._cleaned(workings.written),
            reasoning=self._cleaned(workings.reasoning),
            meaning=self._cleaned(workings.meaning[:MOST_CALLS]),
            mark=marks.get(answer.status) if _is_a_sentence(exchange.text, answer) else None,
        )
        self.entries.append(entry if self._config.keep_text else _wordless(entry))
        self._unwritten.add(entry.number)
        self._unwritten.discard(entry.number - self._config.turns)

    def mark(self, entry: Entry, mark: Mark | None) -> None:
        entry.mark = mark
        self._unwritten.add(entry.number)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(WRITE_EVERY_S)
            await self.write()

    async def write(self) -> None:
        too_old = datetime.now(UTC) - timedelta(days=self._config.days)
        while self.entries and self.entries[0].at < too_old:
            self.entries.popleft()
        changed = [it for it in self.entries if it.number in self._unwritten]
        oldest = self.entries[0].number if self.entries else self.count + 1
        if not changed and not 0 < self._oldest_written < oldest:
            return

        def work(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("DELETE FROM traces WHERE number < ?", (oldest,))
            rows = ((it.number, it.model_dump_json()) for it in changed)
            db.executemany("INSERT OR REPLACE INTO traces VALUES (?, ?)", rows)

        self._unwritten = set()
        try:
            await self._database.transact(work)
            self._oldest_written = oldest
        except StoreError as error:
            log.warning("Could not store the latest turns: %s", error)
            self._unwritten |= {it.number for it in changed}

    def _mark_undone(self, conversation: str) -> None:
        """Mark the conversation's last turn that acted. For a "yes", the sentence before it."""
        acted = False
        for entry in reversed(self.entries):
            if entry.conversation == conversation:
                acted |= bool(entry.answer.calls)
                if acted and entry.answer.route is not Route.DIALOGUE:
                    self.mark(entry, Mark.UNDONE if entry.text else None)
                    return

    def _cleaned_answer(self, answer: Answer) -> Answer:
        """A copy without secrets, with a limited number of calls and the failed ones first."""
        calls = sorted(answer.calls, key=lambda call: call.outcome.succeeded)[:MOST_CALLS]
        update = {
            name: self._cleaned(getattr(answer, name))
            for name in ("speech", "understood", "transcript")
        }
        update["calls"] = [it.model_copy(update=self._cleaned_fields(it)) for it in calls]
        return answer.model_copy(update=update)

    def _cleaned_fields(self, call: Any) -> dict[str, Any]:
        return {"arguments": self._cleaned(call.arguments), "result": self._cleaned(call.result)}

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._secret.sub(HIDDEN, value)[:LONGEST_TEXT]
        if isinstance(value, dict):
            return {
                key: HIDDEN if re.search("password|token|secret", key, re.I) else self._cleaned(it)
                for key, it in value.items()
            }
        if isinstance(value, list | tuple):
            return [self._cleaned(it) for it in value[:MOST_CALLS]]
        return value


def _stored_entry(number: int, content: object) -> Entry:
    entry = Entry.model_validate_json(text(content))
    if entry.number != number or entry.at.tzinfo is None:
        raise ValueError("another number, or no time zone")
    return entry


def _is_a_sentence(said: str, answer: Answer) -> bool:
    return bool(said.strip()) and answer.route is not Route.DIALOGUE


def _wordless(entry: Entry) -> Entry:
    nothing: dict[str, Any] = {"text": "", "model_output": [], "meaning": [], "mark": None}
    nothing["reasoning"] = []
    return entry.model_copy(update=nothing | {"answer": entry.answer.wordless()})
