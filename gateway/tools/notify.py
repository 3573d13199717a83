"""Tools for what Hearth tells the owner: messages and alerts."""

from typing import Annotated

from pydantic import Field, StringConstraints

from gateway import limits
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result

from .tool import AgendaTool, Caller, Runner


class Notify(AgendaTool):
    """Send a message to the owner: a `notify` event, and a push if one is set up."""

    text: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, min_length=1, max_length=limits.SENTENCE_CHARACTERS
        ),
    ]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        runner.agenda.tell("notify", text=self.text)
        return [Result(call, Outcome.SENT)]


class Acknowledge(AgendaTool):
    """Stop announcing an alert. It stays listed until its device is clear."""

    can_be_a_step = False

    id: str | None = Field(None, description="Without it: the dangers that sound, or else all.")

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        alerts = runner.home.alerts
        meant = [it for it in alerts.active.values() if self.id in (None, it.id)]
        if not meant:
            raise RejectedError(Reason.NOT_FOUND)
        waiting = [it for it in meant if not it.acknowledged]
        alerts.acknowledge([it for it in waiting if it.kind.is_a_danger] or waiting)
        return [Result(call, Outcome.CONFIRMED if waiting else Outcome.ALREADY)]


TOOLS = (Notify, Acknowledge)
