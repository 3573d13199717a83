"""What Hearth has been told to do later, and what came of it. These are stored as JSON."""

import secrets
from enum import StrEnum, auto
from typing import ClassVar

from pydantic import BaseModel, ConfigDict, Field

from gateway.home import Call, Value

from .triggers import Conditions, Triggers
from .triggers import Trigger as Trigger
from .when import Break, Moment, When

HOME_MODE = "home"
BUILT_IN_MODES = (HOME_MODE, "away", "night", "holiday")


class Record(BaseModel):
    """Something that is stored as JSON under an id."""

    model_config = ConfigDict(frozen=True)
    stored_as: ClassVar[str]

    id: str = Field(default_factory=lambda: secrets.token_hex(6))

    @property
    def key(self) -> tuple[str, str]:
        """Tells it from every other record, of whatever kind."""
        return self.stored_as, self.id


class Author(BaseModel):
    """Who made a call or a plan, and what they may do."""

    model_config = ConfigDict(frozen=True)

    link: str = ""
    """The id of their link. Empty for the main token, a microphone and MQTT."""
    own_plans_only: bool = False
    restricted: bool = False
    """Their entrance takes no plain yes for what is risky: it wants the PIN, or refuses."""


class Automation(Record):
    """Calls that are made when nobody is there to ask."""

    steps: tuple[Call, ...] = ()
    approved: frozenset[str] = frozenset()
    """The `key` of each risky call that was confirmed."""
    area: str | None = None
    entrance: str = ""
    author: Author = Author()
    """Who made it or last edited it, and so gave its approval."""
    read_out: tuple[Call, ...] | None = None
    """The steps as they were confirmed, with their routines copied in."""
    name: str = ""
    paused: bool = False
    """Whether it rests until it is resumed. A timer has `paused_s` instead."""
    breaks: tuple[Break, ...] = ()
    conditions: Conditions = ()


class JobKind(StrEnum):
    """What a job does when it is due."""

    TIMER = auto()
    ALARM = auto()
    REMINDER = auto()
    COMMAND = auto()


class Job(Automation):
    """A timer, an alarm, a reminder or a command that waits for its time."""

    stored_as = "job"

    kind: JobKind
    when: When
    due: Moment = 0
    """When it is due, in Unix time."""
    due_uptime: tuple[str, Moment] | None = None
    """A boot's id and seconds since then, for a job that counts seconds."""
    paused_s: Moment | None = None
    ran: tuple[float, ...] = ()
    """The latest times at which it ran, so that a clock set back does not repeat them."""
    only_if: dict[str, dict[str, Value]] = {}
    """The values expected of each device. A step is left out if someone has changed them."""
    secures: tuple[Call, ...] = ()
    """Those of its steps that are a promised way back to safety, such as a re-lock."""
    guarded: bool = False
    """Whether these shut a way in, so that cancelling or moving the job is risky."""
    source: str = ""
    """The id of the rule or the schedule whose run it goes on with."""
    ends_when: Triggers = ()
    """What makes it due before its time."""
    yields: bool = False
    """Whether any change to a device of `only_if` hands that over to the person who made it."""
    released: tuple[str, ...] = ()
    """The ids of the devices that were handed over."""
    fades: bool = False
    """Whether it is the next move of a fade, which is worth no record unless it fails."""


class Routine(Record):
    """Calls that a phrase starts. Its id is its phrase in plain words."""

    stored_as = "routine"

    phrase: str
    steps: tuple[Call, ...]
    author: Author = Author()
    entrance: str = ""


class Rule(Automation):
    """Calls that are made when one of its triggers fires, and its conditions hold."""

    stored_as = "rule"

    trigger: Trigger
    or_when: Triggers = ()
    once: bool = False
    """Whether it is deleted as it runs."""

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        return (self.trigger, *self.or_when)


class Modes(Record):
    """The mode that the house is in, and the owner's own modes. There is one such record."""

    stored_as = "modes"

    id: str = "house"
    now: str = HOME_MODE
    own: tuple[str, ...] = ()


AnyPlan = Job | Routine | Rule


class Ending(StrEnum):
    """How a run ended, or that it has only started."""

    STARTED = auto()
    DONE = auto()
    FAILED = auto()
    MISSED = auto()
    INTERRUPTED = auto()
    STOPPED = auto()
    SKIPPED = auto()


class Run(Record):
    """One time that a job or a rule ran."""

    stored_as = "run"

    source: str = Field(description="The id of the job or the rule.")
    title: str
    at: Moment = Field(description="In Unix time.")
    ending: Ending
    speech: str = ""


class StoredRing(Record):
    """A job that rings and has not been answered. Its id is the job's."""

    stored_as = "ring"

    job: Job
    speech: str
    run: Run
