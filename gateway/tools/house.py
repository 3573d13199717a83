"""Tools for the mode of the house, and for publishing to the broker."""

from typing import Annotated

from pydantic import Field, field_validator

from gateway import limits
from gateway.clock.entries import BUILT_IN_MODES, HOME_MODE, Modes
from gateway.clock.triggers import ModeName
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result

from .tool import AgendaTool, Caller, Runner


class SetHouseMode(AgendaTool):
    """Put the house into a mode: home, away, night, holiday, or one of your own."""

    mode: ModeName
    on: bool = Field(True, description="False goes back to home, if the house is in that mode.")

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        async with records.turn:
            before = agenda.mode
            if (before == self.mode) == self.on:
                return [Result(call, Outcome.ALREADY, subject=agenda.stored_modes)]
            if self.mode == HOME_MODE and not self.on:
                raise RejectedError(Reason.CANNOT)
            now = self.mode if self.on else HOME_MODE
            modes = Modes(now=now, own=_with_mode(agenda.stored_modes, self.mode))
            await records.change([modes])
        agenda.tell("mode", mode=now, before=before)
        reversal = Call("set_house_mode", None, {"mode": before})
        return [Result(call, Outcome.CONFIRMED, subject=modes, reversal=(reversal,))]


class AddMode(AgendaTool):
    """Add a mode of your own, without putting the house into it."""

    can_be_a_step = False
    mode: ModeName

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        async with runner.stores.records.turn:
            before = runner.agenda.stored_modes
            modes = Modes(now=before.now, own=_with_mode(before, self.mode))
            await runner.stores.records.change([modes])
        outcome = Outcome.ALREADY if modes == before else Outcome.CONFIRMED
        return [Result(call, outcome, subject=modes)]


class ForgetMode(AgendaTool):
    """Forget a mode of your own that the house is not in."""

    can_be_a_step = False
    mode: ModeName

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        async with runner.stores.records.turn:
            before = runner.agenda.stored_modes
            if self.mode not in before.own or self.mode == before.now:
                raise RejectedError(Reason.CANNOT)
            modes = Modes(now=before.now, own=tuple(it for it in before.own if it != self.mode))
            await runner.stores.records.change([modes])
        reversal = Call("add_mode", None, {"mode": self.mode})
        return [Result(call, Outcome.CONFIRMED, subject=modes, reversal=(reversal,))]


def _with_mode(modes: Modes, name: str) -> tuple[str, ...]:
    if name in (*BUILT_IN_MODES, *modes.own):
        return modes.own
    if len(modes.own) >= limits.MODES:
        raise RejectedError(Reason.TOO_MANY)
    return (*modes.own, name)


class Publish(AgendaTool):
    """Publish a message on the broker. It passes the guard by, so it is for the owner alone."""

    topic: Annotated[str, Field(pattern=r"^[^$+#\x00-\x1f][^+#\x00-\x1f]*$", max_length=500)]
    payload: Annotated[str, Field(max_length=limits.PAYLOAD_CHARACTERS)] = ""
    retain: bool = False

    @field_validator("topic")
    @classmethod
    def _not_hearths_own(cls, topic: str) -> str:
        if topic.startswith("hearth/"):
            raise ValueError("the topics under hearth/ are Hearth's own")
        return topic

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if not (runner.publish and runner.publish(self.topic, self.payload, retain=self.retain)):
            return [Result(call, Outcome.UNAVAILABLE, Reason.NO_BROKER)]
        return [Result(call, Outcome.SENT)]


TOOLS = (SetHouseMode, AddMode, ForgetMode, Publish)
