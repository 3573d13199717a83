"""A program written against a release keeps working."""

import importlib
import re
from pathlib import Path

import pytest

from gateway.released.table import MEMBERS

from . import surface

RELEASES = sorted(Path(__file__).parent.glob("*/surface.txt"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def released(request):
    return request.param.read_text().splitlines()


def test_there_is_a_release_to_hold():
    assert "5905135" in [path.parent.name for path in RELEASES]


def test_commands_keys_routes_topics_and_tools_are_kept(released):
    promised = {line for line in released if not line.startswith(("python ", "required "))}
    assert promised - surface.outside_python() == set()


def test_no_released_tool_requires_a_new_argument(released):
    new = surface.required_arguments() - set(released)
    assert {line for line in new if f"tool {line.split()[1]}" in released} == set()


def test_modules_names_and_arguments_are_kept(released):
    lines = [line.removeprefix("python ") for line in released if line.startswith("python ")]
    assert {line: fault for line in lines if (fault := _fault_of(line))} == {}


def _fault_of(line):
    module, name, member, arguments = re.fullmatch(
        r"([\w.]+)(?::(\w+))?(?:\.(\w+))?(?:\((.*)\))?", line
    ).groups()
    thing = importlib.import_module(module)
    if name:
        if not hasattr(thing, name):
            return "the name is gone"
        thing = getattr(thing, name)
    if member:
        if not (hasattr(thing, member) or member in surface.members_of(thing)):
            return "the member is gone"
        thing = getattr(thing, member, None)
    if arguments is None:
        return None
    return _fault_in_arguments(arguments.split(", ") if arguments else [], thing)


def _fault_in_arguments(before, thing):
    renamed = {}
    for owner in getattr(thing, "__mro__", [thing]):
        renamed |= MEMBERS.get(f"{owner.__module__}:{owner.__qualname__}", {})
    before = [re.sub(r"\w+", lambda name: renamed.get(name[0], name[0]), it) for it in before]
    now = surface.parameters_of(thing)

    def positional(parameters):
        return [it.strip("=") for it in parameters if not it.startswith("*")]

    def names(parameters):
        return {it.strip("*=") for it in parameters}

    def required(parameters):
        return names(it for it in parameters if not it.endswith("="))

    same_order = positional(now)[: len(positional(before))] == positional(before)
    if same_order and names(before) <= names(now) and required(now) <= required(before):
        return None
    return f"it now takes {now}"
