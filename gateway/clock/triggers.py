"""What starts a plan, and what must hold for it to run. These are stored as JSON."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from gateway import limits
from gateway.home import Value
from gateway.home.events import is_meant
from gateway.home.selection import Selection

from .when import Seconds, Sun, Weekday, When

ONLINE = "online"
"""The key under which a device counts as "online" or "offline"."""
WHAT_HAPPENED = "{trigger}"
"""In the text of a rule's message, it stands for the words for what has started the rule."""

ModeName = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=40)
]


def is_on_button(event: str, button: str) -> bool:
    """Whether the event's name has each word of the button's, as `on_press` has "on"."""
    words = set(re.findall(r"[a-z]+|\d+", event.casefold()))
    return words.issuperset(re.findall(r"[a-z]+|\d+", button.casefold()))


class Check(BaseModel):
    """What a trigger and a condition share: a test of some devices' values, or of the mode."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    devices: Annotated[tuple[str, ...], Field(max_length=500)] = ()
    of: Selection | None = Field(None, description="Devices by kind, class and room.")
    key: str = Field(
        "state",
        description="A value of the device. Or online, with to online or offline. "
        "For a button: event, and to single, double, triple, hold, release or the event's name.",
    )
    to: tuple[str, ...] = ()
    above: float | None = None
    below: float | None = None
    mode: ModeName | None = Field(None, description="A mode of the house, in place of devices.")
    negated: bool = Field(False, description="Turns the test around. A mode then ends.")

    @property
    def is_about_devices(self) -> bool:
        return bool(self.devices or self.of)

    @property
    def is_a_threshold(self) -> bool:
        return self.above is not None or self.below is not None

    def is_met_by(self, value: Value) -> bool:
        """Whether one device's value passes. An unknown one never does."""
        if value is None:
            return False
        if isinstance(value, str):
            return not self.is_a_threshold and (value in self.to) != self.negated
        if self.above is not None:
            return (value > self.above) != self.negated
        return self.below is not None and (value < self.below) != self.negated

    def _check_the_test(self) -> None:
        given = [test for test in (self.to or None, self.above, self.below) if test is not None]
        if self.is_about_devices and len(given) != 1:
            raise ValueError("give one of to, above and below")
        if given and not self.is_about_devices:
            raise ValueError("to, above and below go with devices, or with of")


class Trigger(Check):
    """A device's value comes to pass a test, a mode starts or ends, or a time comes."""

    match: Literal["any", "all"] | None = Field(
        None, description="The first of the devices, or all together. Without it, each by itself."
    )
    for_s: Seconds | None = Field(None, description="How long the test must hold without a break.")
    margin: Annotated[float, Field(ge=0)] = Field(
        0, description="How far back past the threshold a value must go before it counts again."
    )
    button: Annotated[str, Field(max_length=limits.ID_CHARACTERS)] = Field(
        "", description="Which button of a remote: words of its events' names, such as left."
    )
    when: When | None = Field(None, description="A time. Without days it comes every day.")

    @model_validator(mode="after")
    def _one_meaning(self) -> Self:
        if sum(map(bool, (self.is_about_devices, self.mode, self.when))) != 1:
            raise ValueError("give devices or of, or a mode, or when")
        self._check_the_test()
        if self.when and self.when.in_s:
            raise ValueError("in_s is for a schedule, and no trigger")
        is_a_moment = self.when or self.key == "event"
        if is_a_moment and (self.for_s or self.negated or self.match):
            raise ValueError("a time and an event take no for_s, negated or match")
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
            return is_meant(str(now), self.to, events) and is_on_button(str(now), self.button)
        return earlier is not None and self.is_met_by(now) and not self.is_met_by(earlier)

    def is_left_by(self, value: Value) -> bool:
        """Whether the value is far enough from passing for the trigger to count again."""
        if value is None or self.is_met_by(value):
            return False
        level = self.below if self.above is None else self.above
        return isinstance(value, str) or level is None or abs(value - level) >= self.margin


class SingleCondition(Check):
    """One of: a test of devices, a mode, hours and days, and dark."""

    match: Literal["any", "all"] = Field("all", description="How many of the devices must pass.")
    after: dt.time | Sun | None = Field(None, description="Local time, or an event of the sun.")
    before: dt.time | Sun | None = None
    days: Annotated[tuple[Weekday, ...], Field(max_length=7)] = ()
    dark: bool | None = Field(None, description="Whether the sun is down.")

    @model_validator(mode="after")
    def _one_meaning(self) -> Self:
        if sum(map(bool, self._meanings())) != 1:
            raise ValueError("give one of devices or of, mode, hours and days, dark, and any_of")
        self._check_the_test()
        if self.key == "event":
            raise ValueError("an event is a trigger, and no condition")
        if any(isinstance(it, dt.time) and it.tzinfo for it in (self.after, self.before)):
            raise ValueError("after and before are local time, so they take no zone")
        return self

    def _meanings(self) -> list[object]:
        is_a_time = self.after is not None or self.before is not None or self.days
        return [self.is_about_devices, self.mode, is_a_time, self.dark is not None]

    @property
    def needs_the_sun(self) -> bool:
        return self.dark is not None or isinstance(self.after, str) or isinstance(self.before, str)


class Condition(SingleCondition):
    """One of: a test of devices, a mode, hours and days, dark, and any_of."""

    any_of: Annotated[tuple[SingleCondition, ...], Field(max_length=limits.CONDITIONS)] = ()

    def _meanings(self) -> list[object]:
        if self.any_of and self.negated:
            raise ValueError("negate each one of any_of, and not the whole")
        return [*super()._meanings(), self.any_of]


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=limits.TRIGGERS)]
Conditions = Annotated[
    tuple[Condition, ...], Field(max_length=limits.CONDITIONS, description="All must hold.")
]


def singly(conditions: tuple[Condition, ...]) -> list[SingleCondition]:
    """The conditions, with those of an `any_of` in its place."""
    return [single for it in conditions for single in it.any_of or (it,)]
