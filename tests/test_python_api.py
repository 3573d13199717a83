"""Runs the examples of docs/python.md as they stand there."""

import importlib
import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from gateway.config import load_config
from gateway.errors import HearthError
from gateway.tools.registry import TOOLS
from tests.calls import step

PAGE = (Path(__file__).parents[1] / "docs/python.md").read_text()
EXAMPLES = {
    section.partition("\n")[0]: found.groups()
    for section in PAGE.split("\n## ")
    if (found := re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", section, re.S))
}


@pytest.fixture
def own_tools():
    before = dict(TOOLS)
    yield
    for name in TOOLS.keys() - before.keys():
        del TOOLS[name]


@pytest.mark.parametrize(
    "heading", ["Embedding", "A tool", "A tool without a device", "An ecosystem", "A language"]
)
async def test_an_example_prints_what_the_page_says(empty_world, own_tools, capsys, heading):
    world = empty_world
    await world.start_home()
    world.publish("acme/1/hello", "Fountain", retain=True)
    world.home.connection.subscribe("acme/1/be", lambda it: world.publish("acme/1/is", it.text))
    source, printed = EXAMPLES[heading]
    example = {"__name__": "example"}
    exec(source, example)
    await example["main"](load_config(world.write_config(world.layout)))
    assert capsys.readouterr().out == printed


async def test_a_bad_call_raises_what_the_page_says(house):
    with pytest.raises(ValidationError):
        await house.call(step("set_brightness", "light.reading_lamp", percent=150))
    for call in (step("levitate"), step("turn_on", "Nothing Here")):
        with pytest.raises(HearthError):
            await house.call(call)


def test_every_listed_name_exists():
    rows = re.findall(r"^\| (`gateway.*?) \| (.*) \|$", PAGE, re.M)
    assert len(rows) > 5
    for modules, names in rows:
        for module, its in zip(modules.split(", "), names.split("; "), strict=True):
            for name in re.findall(r"`(\w+)`", its.partition(", and on")[0]):
                assert hasattr(importlib.import_module(module.strip("`")), name)
