"""What is known of a turn while it is under way."""

import time
from dataclasses import dataclass, field

from gateway.language.dialogue import Conversation
from gateway.language.frames import Frame
from gateway.language.interpreter import Situation
from gateway.language.judge import Verdict
from gateway.turn import Origin, Route

DRAFT = Origin("draft")
"""The origin of a sentence that is only looked at, and for which no chat model is woken."""


@dataclass(slots=True)
class Turn:
    origin: Origin
    situation: Situation
    route: Route = Route.GRAMMAR
    approved: bool = False
    corrected: bool = True
    """Whether the user's corrections apply."""
    frames: tuple[Frame, ...] = ()
    written: list[str] = field(default_factory=list)
    meaning: tuple[str, ...] = ()
    undoes: bool = False
    timings: dict[str, float] = field(default_factory=dict)
    lap_from: float = field(default_factory=time.perf_counter)
    reasoning: list[str] = field(default_factory=list)
    """The rival readings, and why one of them was acted on, asked about or declined."""
    words_in_doubt: bool = False
    verdict: Verdict | None = None

    @property
    def conversation(self) -> Conversation:
        return self.situation.conversation

    def lap(self, name: str) -> None:
        """Note the milliseconds since the last lap under this name."""
        now = time.perf_counter()
        self.timings[name] = round((now - self.lap_from) * 1000, 2)
        self.lap_from = now
