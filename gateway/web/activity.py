"""The latest turns, in memory."""

from collections import deque
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from gateway.turn import Answer, Exchange

KEPT = 200
MOST_CALLS = 100


class Entry(BaseModel):
    number: int
    at: datetime
    entrance: str = Field(description="http, mqtt, microphone, or a satellite's name.")
    area: str | None
    text: str = Field(description="Empty for a tool call, and for a PIN.")
    answer: Answer


class Activity:
    def __init__(self) -> None:
        self.entries: deque[Entry] = deque(maxlen=KEPT)
        self.count = 0

    def note(self, exchange: Exchange) -> None:
        self.count += 1
        failed_first = sorted(exchange.answer.calls, key=lambda call: call.outcome.succeeded)
        self.entries.append(
            Entry(
                number=self.count,
                at=datetime.now(UTC),
                entrance=exchange.entrance,
                area=exchange.area,
                text=exchange.text,
                answer=exchange.answer.model_copy(update={"calls": failed_first[:MOST_CALLS]}),
            )
        )
