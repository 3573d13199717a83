"""What a chat model is told and what it answers, apart from any maker's way of writing it."""

import re
from typing import Literal

from pydantic import BaseModel, JsonValue

_MARKER = re.compile(r"\[(/?[A-Z_]{3,})\]")


class Parameter(BaseModel):
    """One parameter of a tool, as a chat model is told about it."""

    about: str = ""
    type: Literal["string", "number", "integer", "boolean"] = "string"
    choices: tuple[str, ...] = ()
    required: bool = False
    quoted: bool = False
    """Whether it may hold only words that were said."""


class Spec(BaseModel):
    """A tool as it is offered to a chat model."""

    name: str
    use: str
    parameters: dict[str, Parameter] = {}

    def schema_of_arguments(self) -> dict[str, JsonValue]:
        properties: dict[str, JsonValue] = {
            name: {"description": it.about, "type": it.type}
            | ({"enum": list(it.choices)} if it.choices else {})
            for name, it in self.parameters.items()
        }
        required: list[JsonValue] = [name for name, it in self.parameters.items() if it.required]
        return {"properties": properties, "required": required, "type": "object"}


class Proposal(BaseModel):
    """A call as the model wrote it."""

    name: str
    arguments: dict[str, JsonValue] = {}


class Message(BaseModel):
    """One message of the exchange with the model.

    A result has the name of its tool, and its `content`; the others have a `text`.
    """

    role: Literal["user", "model", "result"]
    text: str = ""
    content: dict[str, JsonValue] = {}


class Prompt(BaseModel):
    """Everything that the model is told.

    The rules and the examples never change, and come first, so the model's state is reused.
    """

    rules: str
    examples: list[tuple[str, Proposal]]
    tools: list[Spec]
    messages: list[Message]
    quotable: list[tuple[str, ...]] = []
    """The texts from which a quoted parameter may take a run of words."""
    most_calls: int = 1


def inert(text: str) -> str:
    """The text, changed so that it cannot spell a control token such as <|im_end|> or [INST]."""
    return _MARKER.sub(r"(\1)", text.replace("<", "\u2039"))
