"""What a clause says of the home, such as "the door opens" or "it is dark"."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from gateway.clock.triggers import Condition, Trigger
from gateway.home import Device
from gateway.language.context import Context
from gateway.language.text import Words


class Force(IntEnum):
    """Whether the words tell of how things are, or of something that happens."""

    STATE = auto()
    EITHER = auto()
    CHANGE = auto()


@dataclass(frozen=True, slots=True)
class Statement:
    """A clause as a trigger and as a condition. It may lack either form."""

    force: Force
    trigger: Trigger | None = None
    condition: Condition | None = None
    subject: Words = ()
    devices: tuple[Device, ...] = ()
    is_a_guess: bool = False
    senses_motion: bool = False
    is_ambient: bool = False
    """Whether it is about the time, the mode or who is home, and not about a device."""

    @classmethod
    def of_devices(
        cls, force: Force, test: dict[str, Any], *, every: bool, margin: float = 0, **more: Any
    ) -> "Statement":
        """Both forms of a test. With `every`, all of its devices must pass together."""
        trigger = Trigger.model_validate(
            test | {"match": "all" if every else None, "margin": margin}
        )
        condition = Condition.model_validate(test | {"match": "all" if every else "any"})
        return cls(force, trigger, condition, **more)

    def held_for(self, seconds: float) -> "Statement | None":
        """The statement with "for five minutes". No condition can look back, and no press lasts."""
        trigger = self.trigger
        if trigger is None or trigger.when or trigger.key == "event":
            return None
        held = trigger.model_copy(update={"for_s": seconds})
        return replace(self, force=Force.CHANGE, trigger=held, condition=None)

    @property
    def is_a_rest(self) -> bool:
        """Whether it tells of something that has ceased, closed or gone."""
        trigger = self.trigger
        if trigger is None or trigger.when or trigger.key == "event":
            return False
        resting = bool({"off", "closed", "locked"} & set(trigger.to))
        return resting != trigger.negated or trigger.below is not None


@dataclass(frozen=True, slots=True)
class Scope:
    """What a statement's "it", and a sensor with no place, can mean."""

    context: Context
    previous: Statement | None = None
    commanded: tuple[Device, ...] | None = None
    """The devices of the steps. None while these are not known yet."""


def opposite(condition: Condition) -> list[Condition]:
    """The conditions that all hold when this one does not."""
    flipped = []
    for single in condition.any_of or (condition,):
        update: dict[str, Any] = {"negated": not single.negated}
        if single.is_about_devices:
            update["match"] = "any" if single.match == "all" else "all"
        flipped.append(Condition.model_validate(dict(single) | update))
    return flipped


def either(conditions: list[Condition]) -> Condition:
    """The condition that holds when one of these does."""
    if len(conditions) == 1:
        return conditions[0]
    singles = [single for it in conditions for single in it.any_of or (it,)]
    written = [it.model_dump(exclude={"any_of"}) for it in singles]
    return Condition.model_validate({"any_of": written})
