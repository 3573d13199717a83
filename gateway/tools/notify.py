"""The tool that sends a message to the owner."""

from typing import Annotated

from pydantic import StringConstraints

from gateway import limits
from gateway.home import Call, Outcome, Result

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


TOOLS = (Notify,)
