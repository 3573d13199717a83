"""Runs the examples of docs/python.md as they stand there."""

import importlib
import re
from pathlib import Path

import pytest

from gateway.config import load_config
from gateway.tools.registry import TOOLS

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


@pytest.mark.parametrize("heading", ["Embedding", "A tool", "An ecosystem", "A language"])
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


def test_every_listed_name_exists():
    rows = re.findall(r"^\| (`gateway.*?) \| (.*) \|$", PAGE, re.M)
    assert len(rows) > 5
    for modules, names in rows:
        for module, its in zip(modules.split(", "), names.split("; "), strict=True):
            for name in re.findall(r"`(\w+)`", its.partition(", and on")[0]):
                assert hasattr(importlib.import_module(module.strip("`")), name)
