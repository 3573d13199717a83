"""Reads the calls in a model's text. Repairs touch the punctuation only, and complete nothing."""

import ast
import json
import re
import warnings

from pydantic import ValidationError

from gateway.errors import HearthError
from gateway.text import is_encodable

from .prompt import Proposal

LONGEST = 4000
_FENCE = re.compile(r"```(?:json|tool_call)?(.*?)```", re.S)
_STRING_OR_CONSTANT = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|true|false|null""")
_CONSTANTS = {"true": "True", "false": "False", "null": "None"}


class MalformedError(HearthError):
    """The model wrote no valid call. The message is for the model, which may try again."""


def proposals_in(text: str) -> list[Proposal]:
    """The calls in a text that is one JSON object with a name and arguments, or a list of them."""
    fenced = _FENCE.findall(text)
    document = loaded(fenced[0] if len(fenced) == 1 else text)
    calls = document if isinstance(document, list) else [document]
    if not calls:
        raise MalformedError("there is no call in it")
    return [proposal_of(call) for call in calls]


def loaded(text: str) -> object:
    document = _parsed(text)
    if not is_encodable(document):
        raise MalformedError("it holds half a character")
    return document


def _parsed(text: str) -> object:
    text = text.strip()
    if not text.startswith(("{", "[")) or len(text) > LONGEST:
        raise MalformedError("it is not a call")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    # Python's literals are JSON with single quotes and trailing commas allowed.
    text = text if '"' in text else text.replace("\u201c", '"').replace("\u201d", '"')
    literal = _STRING_OR_CONSTANT.sub(lambda found: _CONSTANTS.get(found[0], found[0]), text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(literal)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise MalformedError("it is not complete JSON") from None


def proposal_of(call: object) -> Proposal:
    if not isinstance(call, dict) or not call.keys() <= {"name", "arguments", "parameters", "type"}:
        raise MalformedError("a call has a name and arguments, and nothing else")
    arguments = call.get("arguments", call.get("parameters", {}))
    try:
        return Proposal.model_validate(
            {
                "name": call.get("name"),
                "arguments": loaded(arguments) if isinstance(arguments, str) else arguments,
            }
        )
    except ValidationError:
        raise MalformedError("a call needs a name, and an object of arguments") from None
