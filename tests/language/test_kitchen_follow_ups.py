"""Short sentences about lists, sums, alarms and reminders that lean on what came before."""

import pytest

from gateway.language.sums.calculator import calculator_of
from gateway.language.words.pack import english


async def test_an_item_is_changed_to_an_unlike_one(talk):
    await talk.say('list_add: add "twine" to {the shopping list}')
    items = talk.parts.stores.lists.items
    await talk.say("change the twine to blue")
    assert list(items["Shopping List"]) == ["twine"]
    await talk.say("what's on the shopping list")
    await talk.say("change the twine to wood glue")
    assert list(talk.parts.stores.lists.items["Shopping List"]) == ["wood glue"]


async def test_changing_what_is_not_listed_adds_nothing(talk):
    answer = await talk.say("change the ham on the list to soap")
    assert "isn't on" in answer.speech
    assert not talk.parts.stores.lists.items["Shopping List"]


async def test_a_list_may_be_called_after_its_shop(talk):
    await talk.say('list_add: add "twine" to {the grocery store list}')
    assert list(talk.parts.stores.lists.items["Shopping List"]) == ["twine"]


async def test_my_alarm_is_not_another_bedrooms(talk):
    await talk.say("set an alarm for 7 am", "Theo's Room")
    answer = await talk.say("is my alarm on", "Isla's Room")
    assert answer.speech == "There is no alarm in this room, only in Theo's Room."
    answer = await talk.say("is my alarm on", "Kitchen")
    assert "7:00 AM (Theo's Room)" in answer.speech


@pytest.mark.parametrize(
    ("line", "result"), [("and add five", 47), ("now take away 2", 40), ("add 50 percent", 63)]
)
async def test_a_sum_goes_on(talk, line, result):
    await talk.say("what's six times seven")
    assert (await talk.say(line)).speech.endswith(f" is {result}.")


@pytest.mark.parametrize(
    "line", ["stop reminding us about the bins", "don't remind me to move the bins any more"]
)
async def test_a_reminder_is_stopped_by_what_it_is_about(talk, line):
    await talk.say("remind us to move the bins every tuesday at 7 pm", "Kitchen")
    assert (await talk.say(line)).asks
    await talk.say("yes")
    assert talk.agenda.jobs == {}


@pytest.mark.parametrize(
    ("text", "measures", "answer"),
    [
        ("what's 200 degrees in a fan oven", "uk", "180 degrees in a fan oven"),
        ("gas mark 6 in a fan oven", "uk", "180 degrees in a fan oven"),
        ("the fan oven equivalent of 220", "uk", "200 degrees in a fan oven"),
        ("180 fan in a normal oven", "uk", "200 degrees in a conventional oven"),
        ("160 fan in gas mark", "uk", "gas mark 4"),
        ("392 fahrenheit for a fan oven", "uk", "180 degrees in a fan oven"),
        ("425 in a convection oven", "us", "400 degrees Fahrenheit in a fan oven"),
        ("375 fan to conventional", "us", "400 degrees Fahrenheit"),
    ],
)
def test_fan_ovens(text, measures, answer):
    assert calculator_of(english()).solve(text, measures).speech.endswith(f" is {answer}.")
