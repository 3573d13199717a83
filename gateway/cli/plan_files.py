"""Rules, routines and schedules as YAML that people can read and edit."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import ValidationError

from gateway.clock.triggers import Condition, Trigger
from gateway.clock.when import When
from gateway.config import problems
from gateway.config.fields import Quoted
from gateway.config.yaml_text import YamlMistakeError, parse
from gateway.errors import HearthError
from gateway.tools.registry import TOOLS
from gateway.tools.steps import HOLDING_ARGUMENTS

# Routines come first, since a rule may run one.
TOOL_OF = {"routines": "teach_routine", "rules": "add_rule", "schedules": "schedule"}
_KEPT = ("id", "name", "phrase", "trigger", "or_when", "when", "conditions", "once", "paused")
_SHAPES: dict[str, type[Trigger | Condition | When]] = {
    "trigger": Trigger,
    "or_when": Trigger,
    "ends_when": Trigger,
    "conditions": Condition,
    "when": When,
}
_NUMBERS = ("nth", "arguments")
"""The keys under which no model turns the text of a number into one."""

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class WrittenPlan:
    """A plan of a file, as the call that stores it."""

    place: str
    tool: str
    arguments: Json
    paused: bool


def lasting_plans(agenda: Mapping[str, Any]) -> dict[str, list[Json]]:
    """The rows of `/api/agenda` by section, without timers, alarms and what is under way."""
    commands = [it for it in agenda["jobs"] if it["kind"] == "command"]
    schedules = [it for it in commands if not (it["when"]["in_s"] or it["source"])]
    return {"routines": agenda["routines"], "rules": agenda["rules"], "schedules": schedules}


def as_yaml(agenda: Mapping[str, Any]) -> str:
    """Each plan stands under a comment that has it in words."""
    lines = []
    for section, rows in lasting_plans(agenda).items():
        lines.append(f"{section}:" if rows else f"{section}: []")
        for row in rows:
            title = "".join(it if it.isprintable() else " " for it in row["title"])
            text = yaml.safe_dump(
                [entry_of(row)],
                sort_keys=False,
                allow_unicode=True,
                default_flow_style=None,
                width=10_000,
            )
            lines += [f"  # {title}", *(f"  {line}" for line in text.split("\n")[:-1])]
    return "\n".join(lines) + "\n"


def entry_of(row: Json) -> Json:
    """A row as a file has it, without whatever is as by default."""
    kept = {key: row.get(key) for key in _KEPT if not (key == "id" and "phrase" in row)}
    return _shortened(kept) | {"steps": _written([it["call"] for it in row["steps"]])}


def _shortened(arguments: Json) -> Json:
    short = {}
    for key, value in arguments.items():
        if value in (None, "", []) or (value is False and key in ("once", "paused", "yields")):
            continue
        short[key] = _without_defaults(key, value) if key in _SHAPES else value
    return short


def _without_defaults(key: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_without_defaults(key, it) for it in value]
    return _SHAPES[key].model_validate(value).model_dump(mode="json", exclude_defaults=True)


def _written(calls: list[Json]) -> list[Json]:
    """The steps with their arguments beside `do`. A last wait is followed by what it holds."""
    steps: list[Json] = []
    for at, call in enumerate(calls, 1):
        step = {"do": call["tool"]} | ({"device": call["device"]} if call.get("device") else {})
        given = dict(call.get("arguments", {}))
        if call["tool"] not in TOOLS:
            steps.append(step | {"with": given})
            continue
        held = {name: _written(given.pop(name)) for name in HOLDING_ARGUMENTS if given.get(name)}
        step |= _shortened(given)
        is_flat = call["tool"] == "wait" and at == len(calls)
        steps += [step, *held["steps"]] if is_flat else [step | held]
    return steps


def plans_in(content: bytes) -> list[WrittenPlan]:
    """Read a file, and check the shape of each plan. Raises `HearthError`."""
    try:
        document, _ = parse(content)
    except YamlMistakeError as error:
        raise HearthError(f"line {error.line}: {error}") from None
    if not isinstance(document, dict) or not document.keys() <= TOOL_OF.keys():
        raise HearthError(f"the file should have only the keys {', '.join(TOOL_OF)}")
    return [
        _plan(f"{section}.{number}", tool, entry)
        for section, tool in TOOL_OF.items()
        for number, entry in enumerate(_listed(document.get(section), section), 1)
    ]


def _listed(value: object, place: str) -> list[Json]:
    if not value:
        return []
    if not (isinstance(value, list) and all(isinstance(it, dict) for it in value)):
        raise HearthError(f"{place}: should be a list, each item of which has keys with values")
    return value


def _plan(place: str, tool: str, entry: Json) -> WrittenPlan:
    paused = str(entry.get("paused", "false")).casefold()
    if paused not in ("true", "false"):
        raise HearthError(f"{place}.paused: should be true or false")
    own = {key: value for key, value in entry.items() if key != "paused"}
    return WrittenPlan(place, tool, _arguments(place, tool, own), paused == "true")


def _arguments(place: str, tool: str, given: Json) -> Json:
    arguments = {key: _typed(value, key) for key, value in given.items()}
    for name in HOLDING_ARGUMENTS:
        if name in given:
            steps = enumerate(_listed(given[name], f"{place}.{name}"), 1)
            arguments[name] = [_call(f"{place}.{name}.{n}", step) for n, step in steps]
    # A bare wait gets its steps from the gateway, which also knows the tools of other programs.
    if tool in TOOLS and (tool != "wait" or "steps" in given):
        try:
            TOOLS[tool].model_validate(arguments)
        except ValidationError as error:
            raise HearthError("; ".join(f"{place}.{it}" for it in problems(error))) from None
    return arguments


def _call(place: str, step: Json) -> Json:
    given = dict(step)
    tool, device = given.pop("do", None), given.pop("device", None)
    if not isinstance(tool, str):
        raise HearthError(f"{place}: should name its tool, as in `do: turn_on`")
    if "with" in given:
        return {"tool": tool, "device": device, "arguments": _typed(given["with"], "arguments")}
    return {"tool": tool, "device": device, "arguments": _arguments(place, tool, given)}


def _typed(value: Any, key: str, *, as_json: bool = False) -> Any:
    as_json |= key in _NUMBERS
    if isinstance(value, dict):
        return {name: _typed(it, name, as_json=as_json) for name, it in value.items()}
    if isinstance(value, list):
        return [_typed(it, "", as_json=as_json) for it in value]
    if as_json and not isinstance(value, Quoted):
        with contextlib.suppress(ValueError):
            return json.loads(value)
    return str(value)
