"""What goes into a turn and what comes out, as the contract spells them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from . import limits
from .clock.entries import Author, Automation
from .commands.approval import Policy
from .errors import HearthError
from .home import Finding, Kind, Outcome, Result

Label = Annotated[str, Field(max_length=limits.ID_CHARACTERS, coerce_numbers_to_str=True)]
SentenceText = Annotated[str, Field(max_length=limits.SENTENCE_CHARACTERS)]


class OverloadedError(HearthError):
    """Too many turns are under way."""


class Speaker(BaseModel):
    model_config = ConfigDict(frozen=True)

    area: Label | None = Field(None, description="The room in which the person speaks.")
    conversation_id: Label | None = Field(None, description="Without it, there is no history.")
    request_id: Label | None = Field(None, description="A repeat gets the first answer again.")


class Request(Speaker):
    text: SentenceText


class ToolCall(Speaker):
    device: Label | None = Field(None, description="A device's id, or a name that no other has.")
    arguments: dict[str, JsonValue] = {}
    devices: Annotated[tuple[Label, ...], Field(max_length=limits.STEPS)] = Field(
        (), description="Several devices, in place of `device`."
    )
    room: Label | None = Field(None, description="A room or a floor, in place of `device`.")
    kind: Kind | None = Field(None, description="Only the room's devices of this kind.")


class NamedCall(ToolCall):
    tool: Label


class Status(StrEnum):
    DONE = auto()
    ANSWERED = auto()
    NEEDS_CONFIRMATION = auto()
    NEEDS_CLARIFICATION = auto()
    UNSUPPORTED = auto()
    FAILED = auto()


class Route(StrEnum):
    GRAMMAR = auto()
    MODEL = auto()
    DIALOGUE = auto()
    TOOL = auto()


class CallReport(BaseModel):
    tool: str
    device: str | None
    arguments: dict[str, JsonValue]
    outcome: Outcome
    id: str | None = Field(
        None, description="Of the job or rule.", exclude_if=lambda value: value is None
    )

    result: str | None = Field(
        None,
        description="From another server's tool, or from one that only reads.",
        exclude_if=lambda value: value is None,
    )

    @classmethod
    def of(cls, result: Result) -> "CallReport":
        call = result.call
        value = result.subject.value if isinstance(result.subject, Finding) else result.subject
        return cls(
            tool=call.tool,
            device=call.device,
            arguments=dict(call.arguments),
            outcome=result.outcome,
            id=result.subject.id if isinstance(result.subject, Automation) else None,
            result=value if isinstance(value, str) else None,
        )


class Answer(BaseModel):
    status: Status
    speech: str
    route: Route
    calls: list[CallReport] = []
    wants_pin: bool = Field(False, description="The next sentence should be the PIN.")
    understood: list[str] = Field([], description="The clauses that were read, for people.")
    timings_ms: dict[str, float] = {}
    transcript: str | None = Field(None, exclude_if=lambda value: value is None)
    request_id: str | None = Field(None, exclude_if=lambda value: value is None)

    def wordless(self, speech: str = "") -> "Answer":
        calls = [it.model_copy(update={"arguments": {}, "result": None}) for it in self.calls]
        return self.model_copy(
            update={"speech": speech, "calls": calls, "understood": [], "transcript": None}
        )

    @property
    def asks(self) -> bool:
        return self.status in (Status.NEEDS_CONFIRMATION, Status.NEEDS_CLARIFICATION)


@dataclass(frozen=True, slots=True)
class Origin:
    entrance: str
    policy: Policy = Policy.CONFIRM
    is_microphone: bool = False
    link: str = ""
    """The id of the link whose token was shown, if it was not the main one."""
    own_plans_only: bool = False

    @property
    def is_owner(self) -> bool:
        """Whether it has shown the main token or an owner's link. A voice proves nothing."""
        return self.entrance == "http" and not (self.is_microphone or self.own_plans_only)

    @property
    def author(self) -> Author:
        restricted = self.policy is not Policy.CONFIRM
        return Author(link=self.link, own_plans_only=self.own_plans_only, restricted=restricted)


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    unsure: bool = False
    continues: bool = False
    """It is the last sentence once more, with words that followed after a pause."""
    secret: bool = False
    milliseconds: float = 0
    garbled: bool = False
    """The text is too doubtful even to ask about."""
    rival: str = ""
    """Another text that is about as likely, and would do something else."""
    reasoning: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Effect:
    """What an exact sentence would do."""

    tools: frozenset[str] = frozenset()
    devices: frozenset[str | None] = frozenset()
    changes: bool = False


@dataclass(frozen=True, slots=True)
class Workings:
    conversation: str = ""
    written: tuple[str, ...] = ()
    """What the models put out."""
    meaning: tuple[str, ...] = ()
    undoes: bool = False
    reasoning: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Exchange:
    """A finished turn. `text` is empty for a tool call, and for a PIN."""

    entrance: str
    area: str | None
    text: str
    answer: Answer
    workings: Workings = Workings()
