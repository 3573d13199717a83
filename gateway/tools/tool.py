"""The shapes of a tool. Its fields are its arguments, and its docstring its description."""

import re
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Protocol

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from gateway import limits
from gateway.clock.agenda import Agenda
from gateway.clock.entries import Author, Automation, Job, Routine, Rule
from gateway.home import Call, Change, Device, Finding, Home, Outcome, Reason, Result
from gateway.language.context import NoAnswerError
from gateway.language.dialogue import Conversation
from gateway.language.plan import Plan
from gateway.language.words.pack import Pack
from gateway.store.corrections import Correction
from gateway.store.lists import Lists
from gateway.store.records import Records
from gateway.store.settings import Settings

Item = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.ITEM_CHARACTERS)
]
Speak = Callable[[str, str | None], bool]
"""Takes a text and a room, and says whether a speaker there will play it."""
Steps = Annotated[
    tuple[Call, ...],
    Field(min_length=1, max_length=limits.STEPS, description="Each has tool, device, arguments."),
]


@dataclass(frozen=True, slots=True)
class Stores:
    lists: Lists
    settings: Settings
    records: Records

    @property
    def agenda(self) -> Agenda:
        return self.records.agenda

    @property
    def corrections(self) -> Mapping[str, Correction]:
        return self.records.corrections


@dataclass(frozen=True, slots=True)
class Caller:
    """Who makes a call, and from where."""

    area: str | None = None
    entrance: str = ""
    approved: frozenset[str] = frozenset()
    """The `key` of each risky call that has had its yes."""
    is_a_command: Callable[[str], Awaitable[bool]] | None = None
    """Tells whether a phrase means something already."""
    author: Author = field(default_factory=Author)
    plan: Automation | None = None
    """The rule or job whose step it is, which the history gives as the cause."""

    @property
    def source(self) -> str:
        """The id of that plan or, after a wait, of the one that it goes on with."""
        return (getattr(self.plan, "source", "") or self.plan.id) if self.plan else ""

    def also_approving(self, calls: Sequence[Call]) -> "Caller":
        return replace(self, approved=self.approved | {call.key for call in calls})


class Publisher(Protocol):
    """Publishes a message on the broker, and says whether it left."""

    def __call__(self, topic: str, payload: str, *, retain: bool = False) -> bool: ...


class Runner(Protocol):
    """The registry, as a tool that holds other calls sees it."""

    home: Home
    stores: Stores
    speak: Speak | None
    publish: Publisher | None
    speaker_rooms: Callable[[], Collection[str] | None]
    agenda: Agenda
    pack: Pack

    def tool_of(self, call: Call) -> "Tool": ...

    def unfolded(self, calls: Sequence[Call]) -> list[Call]: ...

    def risky(self, calls: Sequence[Call]) -> list[Call]: ...

    def changes(self, calls: Sequence[Call]) -> list[tuple[Device, Change]]: ...

    def refusals(self, steps: Sequence[Call]) -> list[Result]: ...

    async def run(self, calls: Sequence[Call], caller: Caller) -> list[Result]: ...


class Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)
    can_be_a_step: ClassVar[bool] = True

    @classmethod
    def tool_name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class DeviceTool(Tool):
    depends_on_state: ClassVar[bool] = False
    """Whether the way in which it moves the device depends on where that is."""

    def change(self, device: Device) -> Change:
        """What the device should do, given its state now. Raises `RejectedError`."""
        raise NotImplementedError


class StoreTool(Tool):
    async def run(self, call: Call, stores: Stores) -> Result:
        """Change something that Hearth itself keeps. Raises `RejectedError`."""
        raise NotImplementedError


class ConversationTool(Tool):
    """Stands for other calls, which depend on what the conversation has done so far."""

    can_be_a_step = False

    def plan(self, conversation: Conversation, home: Home) -> Plan:
        """The calls that it stands for now. Raises `DeclinedError`."""
        raise NotImplementedError


class AgendaTool(Tool):
    def commits_to(self, runner: Runner) -> Sequence[Call]:
        """The calls that it would have made without asking again, for the guard to judge now."""
        return ()

    def refuse_if_impossible(self, runner: Runner) -> None:
        """Raise `RejectedError` if it could never be carried out as a step."""

    def alters(self, runner: Runner) -> Sequence[Job | Routine | Rule]:
        """The stored plans that it would change or remove."""
        return ()

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        """Carry the call out, with the help of the registry. Raises `RejectedError`."""
        raise NotImplementedError


class QuestionTool(AgendaTool):
    """Gives an answer, and changes nothing."""

    can_be_a_step = False

    def answer(self, runner: Runner) -> Finding:
        """Return the answer. Raises `NoAnswerError` or `RejectedError`."""
        raise NotImplementedError

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        try:
            return [Result(call, Outcome.CONFIRMED, subject=self.answer(runner))]
        except NoAnswerError as error:
            return [Result(call, Outcome.REJECTED, Reason.NO_ANSWER, subject=Finding(error.speech))]
