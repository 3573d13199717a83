"""What a sentence came to, in a form that can be compared with another day's."""

import json
from collections.abc import Iterator

from gateway.home import Call

from .dialogue import Question
from .plan import Plan

DECLINED = ("declined",)
_NOT_COMPARED = ("steps", "back", "id")


def meaning_of(understood: Plan | Question) -> tuple[str, ...]:
    if isinstance(understood, Question):
        return (f"asks for the {understood.unclear.gap.name.lower()}",)
    if understood.undoes:
        return ("undo",)
    lines = sorted(line for call in understood.calls for line in _lines(call))
    if not lines:
        _, device_ids = understood.subject or (None, ())
        return (" ".join(["answers", *sorted(device_ids)]),)
    return ("asks first", *lines) if understood.guessed else tuple(lines)


def _lines(call: Call) -> Iterator[str]:
    arguments = {k: v for k, v in call.arguments.items() if k not in _NOT_COMPARED}
    if isinstance(when := arguments.get("when"), dict):
        arguments["when"] = {key: value for key, value in when.items() if key != "date"}
    arguments_text = json.dumps(arguments) if arguments else ""
    own = " ".join(filter(None, (call.tool, call.device, arguments_text)))
    yield from [f"{own}: {line}" for step in call.steps for line in _lines(step)] or [own]
