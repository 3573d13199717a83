"""What goes into a turn and what comes out, as the contract spells them."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from . import limits
from .errors import HearthError
from .home import Outcome, Value

Label = Annotated[str, Field(max_length=limits.ID_CHARACTERS, coerce_numbers_to_str=True)]


class OverloadedError(HearthError):
    """Too many turns are under way."""


class Speaker(BaseModel):
    model_config = ConfigDict(frozen=True)

    area: Label | None = Field(None, description="The room in which the person speaks.")
    conversation_id: Label | None = Field(None, description="Without it, there is no history.")
    request_id: Label | None = Field(None, description="A repeat gets the first answer again.")


class Request(Speaker):
    text: Annotated[str, Field(max_length=limits.SENTENCE_CHARACTERS)]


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


class CallReport(BaseModel):
    tool: str
    device: str | None
    arguments: dict[str, Value | int]
    outcome: Outcome


class Answer(BaseModel):
    status: Status
    speech: str
    route: Route
    calls: list[CallReport] = []
    timings_ms: dict[str, float] = {}
    transcript: str | None = Field(None, exclude_if=lambda value: value is None)
    request_id: str | None = Field(None, exclude_if=lambda value: value is None)
