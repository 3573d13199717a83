"""What Hearth has been told to do later, and what came of it. These are stored as JSON."""

import secrets
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gateway.home import Call, Value
from gateway.home.events import is_meant

from .when import Break, Moment, When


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


class Routine(Record):
    """Calls that a phrase starts. Its id is its phrase in plain words."""

    stored_as = "routine"

    phrase: str
    steps: tuple[Call, ...]
    author: Author = Author()


class Trigger(BaseModel):
    """A value of one of the devices comes to be one of `to`, or passes `above` or `below`."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    devices: Annotated[tuple[str, ...], Field(min_length=1, max_length=500)]
    key: str = Field("state", description="For a button: event, and to single, double or hold.")
    to: tuple[str, ...] = ()
    above: float | None = None
    below: float | None = None

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        given = [test for test in (self.to or None, self.above, self.below) if test is not None]
        if len(given) != 1:
            raise ValueError("give one of to, above and below")
        return self

    def fires(
        self, values: Mapping[str, Value], before: Mapping[str, Value], events: tuple[str, ...] = ()
    ) -> bool:
        """Whether a report starts the rule. A first value does not: it may be long unchanged.

        `events` are all those that the device can send.
        """
        now = values.get(self.key)
        earlier = before.get(self.key)
        if self.key == "event" and now:
            return is_meant(str(now), self.to, events)
        return earlier is not None and self.is_met_by(now) and not self.is_met_by(earlier)

    def is_met_by(self, value: Value) -> bool:
        if value is None or isinstance(value, str):
            return value in self.to
        if self.above is not None:
            return value > self.above
        return self.below is not None and value < self.below


class Rule(Automation):
    """Calls that are made when a device's report meets the trigger."""

    stored_as = "rule"

    trigger: Trigger


AnyPlan = Job | Routine | Rule


class Ending(StrEnum):
    """How a run ended, or that it has only started."""

    STARTED = auto()
    DONE = auto()
    FAILED = auto()
    MISSED = auto()
    INTERRUPTED = auto()
    STOPPED = auto()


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
