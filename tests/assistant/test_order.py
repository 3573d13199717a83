"""A conversation takes one turn at a time, except for a stop."""

import asyncio

import pytest

from tests.calls import Person, step
from tests.world import until


@pytest.mark.parametrize("by_tool", [False, True])
async def test_undo_during_a_slow_command_undoes_that_command(world, by_tool):
    person = Person(world)
    await person.say("turn on the kettle")
    world.home.delay_s = 0.3
    slow = asyncio.create_task(person.say("turn on the reading lamp"))
    await until(lambda: world.sent("Reading Lamp"))
    undone = await (person.call(step("undo")) if by_tool else person.say("undo"))
    assert (undone["speech"], (await slow)["status"]) == ("Reading Lamp is off.", "done")
    assert world.state("Kettle") == "on"


async def test_a_stop_and_other_conversations_do_not_wait(empty_world):
    world = await empty_world.start(commands={"timeout_s": 30})
    person = Person(world)
    world.home.mute.add("Kettle")
    slow = asyncio.create_task(person.say("turn on the kettle"))
    await until(lambda: world.sent("Kettle"))
    assert (await person.say("stop the speaker"))["status"] == "done"
    assert (await Person(world).say("turn on the reading lamp"))["status"] == "done"
    assert not slow.done()
    await world.by_hand("Kettle", state="on")
    assert (await slow)["status"] == "done"
