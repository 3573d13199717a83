"""Places that are pointed to, and the thermostat that serves one."""

import pytest

from gateway.home import Device, Kind, Range


@pytest.mark.parametrize(
    ("before", "line", "names"),
    [
        (None, "turn_off: <the hallway is empty> kill {the light in there}", {"Hallway Light"}),
        ("turn on the hose tap", "turn_on: pop {the light} on out there", {"Garden Light"}),
        (None, "turn_off: kill {the light in there}", set()),
        ("turn off the light in isla's room", "none: theo's too", {"Theo's Light"}),
        ("turn off the light in isla's room", "none: theo", set()),
        (None, "increase temperature: make it warmer {in here}", {"Hive"}),
        (None, "set: put {the heating downstairs} [on 21]", {"Hive"}),
    ],
)
async def test_which_place_is_meant(talk, before, line, names):
    if before:
        await talk.say(before, "Kitchen")
    answer = await talk.say(line, "Kitchen")
    assert set(talk.sent) == names, answer.speech


async def test_out_is_outside(talk):
    assert "Garden Temperature" in (await talk.say("ask temperature: how warm is it out")).speech


async def test_all_the_way_takes_a_level_to_its_end(talk):
    ranges = {"brightness": Range()}
    talk.home.add(Device(kind=Kind.LIGHT, name="Globe", states=("on", "off"), ranges=ranges))
    await talk.say("set: make {the globe} [all the way bright]")
    assert talk.sent["Globe"]["brightness"] == 100


async def test_a_list_is_no_item_and_an_item_needs_a_word_for_adding(talk):
    await talk.say('list_add: write down "gutters" for "chores"')
    assert list(talk.parts.stores.lists.items["Chores"]) == ["gutters"]
    assert (await talk.say('list_add: tell me about "penguins"')).asks


async def test_an_exception_may_be_a_pronoun(talk):
    await talk.say("turn on the left lamp", "Bedroom")
    await talk.say("turn_off: kill {the lamps} except -{that}")
    assert set(talk.sent) == {"Right Lamp"}
