"""The parts into which the sentence of a rule is split."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from gateway.language.context import Decline, DeclinedError
from gateway.language.text import Words

from .statement import Force, Statement
from .vocabulary import Line

MOST_WORDS = 90


class Lead(StrEnum):
    """What heads a clause. All but the last are groups of phrases in the pack."""

    WHEN = auto()
    NEXT_TIME = auto()
    IF = auto()
    ONLY_IF = auto()
    WHILE = auto()
    UNLESS = auto()
    UNTIL = auto()
    NONE = auto()
    """A condition with no verb, such as "after dark"."""


LEADS = [lead for lead in Lead if lead is not Lead.NONE]


@dataclass(frozen=True, slots=True)
class Clause:
    """One statement of a head. One with words is read again once the steps are known."""

    statement: Statement
    words: Words = ()
    after_or: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    line: Line
    is_joined: bool = field(default=False, kw_only=True)
    """Whether a pause, or a word such as "and", parts it from what stands before."""
    after_or: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True, eq=False)
class Head(Part):
    """A lead with its statements: "when the door opens and it is dark"."""

    lead: Lead
    clauses: tuple[Clause, ...]
    delay_s: float = 0
    """The span of "five minutes after the door closes"."""

    @property
    def force(self) -> Force:
        return max(clause.statement.force for clause in self.clauses)

    @property
    def is_only_a_time(self) -> bool:
        triggers = [clause.statement.trigger for clause in self.clauses]
        return all(trigger and trigger.when for trigger in triggers)

    @property
    def is_ambient(self) -> bool:
        return all(clause.statement.is_ambient for clause in self.clauses)


@dataclass(frozen=True, slots=True, eq=False)
class Step(Part):
    """Words that say what to do."""


@dataclass(frozen=True, slots=True, eq=False)
class Wait(Part):
    seconds: float
    is_explicit: bool = False
    """Whether it says "wait", and not only "after five minutes"."""


@dataclass(frozen=True, slots=True, eq=False)
class Limit(Part):
    """The longest that a step is to last."""

    seconds: float


@dataclass(frozen=True, slots=True, eq=False)
class Time(Part):
    words: Words


@dataclass(slots=True)
class Split:
    """A sentence in parts, and what else it says."""

    parts: list[Part] = field(default_factory=list)
    phrase: str = ""
    """That of "when I say"."""
    name: str = ""
    asks_for_a_rule: bool = False
    has_a_lone_sun: bool = False
    """Whether its time was a clause, such as "when it gets dark"."""
    unread: Line | None = None
    """The first clause that could not be read."""
    is_unread_binding: bool = False
    """Whether it is one that puts the steps off, as a clause with "when" does."""
    is_unread_a_clause: bool = False
    """Whether it can be neither a question nor a courtesy."""
    is_unread_beside_an_hour: bool = False
    """Whether it may only say what that hour is: "at seven, when I get up"."""
    is_doubtful: bool = False
    """Whether it may be meant otherwise, so that its plan wants a yes."""

    @property
    def heads(self) -> list[Head]:
        return [part for part in self.parts if isinstance(part, Head)]

    @property
    def steps(self) -> list[Step]:
        return [part for part in self.parts if isinstance(part, Step)]


class UnkeptError(DeclinedError):
    """Raised when a part of the sentence cannot be kept, so that nothing of it is."""

    def __init__(self, line: Line, reply: Decline = Decline.UNKEPT_CLAUSE, why: str = "") -> None:
        super().__init__(reply, part=line.said, why=why)
