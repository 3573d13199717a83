import random

import pytest

from gateway.language.frames import Action, Frame
from gateway.language.planning.items import Items
from gateway.language.words.normalize import Terms
from gateway.language.words.pack import english

ITEMS = Items(Terms(english()))
SHOPPING = "Shopping List"


@pytest.fixture
async def lists(talk):
    store = talk.parts.stores.lists
    for item in ("Eggs", "chocolate milk", "2 loaves of bread", "tea"):
        await store.add(SHOPPING, item)
    await store.add("Chores", "mow the lawn")
    await store.tick(SHOPPING, "tea")
    return store


@pytest.mark.parametrize(
    ("marked", "items"),
    [
        ('"milk eggs bread"', ["milk", "eggs", "bread"]),
        ('"apple juice" "egg noodles"', ["apple juice", "egg noodles"]),
        ('"milk chocolate"', ["milk chocolate"]),
        ('"butter and jam"', ["butter", "jam"]),
        ('"salt" and "vinegar crisps"', ["salt and vinegar crisps"]),
        ('"salt" and "vinegar" "crisps"', ["salt and vinegar crisps"]),
        ('"salt and vinegar crisps" and "ham"', ["salt and vinegar crisps", "ham"]),
        ('"salt" and "vinegar"', ["salt", "vinegar"]),
        ('"wash" and "dry the car"', ["wash and dry the car"]),
        ('"wash the car" and "dry the dog"', ["wash the car", "dry the dog"]),
        ('"1,000 screws, 20 nails"', ["1,000 screws", "20 nails"]),
        ('"Pride and Prejudice"', ["Pride and Prejudice"]),
        ('"a kite and string"', ["a kite", "string"]),
        ('"buy a card and a pen"', ["buy a card and a pen"]),
        ('"pears" and "a pear"', ["pears"]),
    ],
)
async def test_items_are_told_apart(talk, marked, items):
    answer = await talk.say(f"list_add: add {marked}")
    assert talk.parts.stores.lists.items[SHOPPING] == items
    assert (f"{len(items)} things" in answer.speech) == (len(items) > 1)


def test_a_run_of_items_is_split_back_into_them():
    chance = random.Random(4)
    goods = ["eggs", "olive oil", "tomatoes", "toilet paper", "orange juice", "shampoo", "bananas"]
    others = ["mac and cheese", "1,500 staples", "sweet and sour sauce", "sand and paint the shed"]
    others += ["a pound and a half of mince", "two hundred and ten tiles"]
    for _ in range(300):
        spoken = chance.sample(goods, chance.randint(1, 5))
        assert ITEMS.of(Frame(Action.LIST_ADD, texts=(" ".join(spoken),))) == spoken
        *most, last = typed = chance.sample(goods + others, chance.randint(2, 5))
        text = ", ".join(most) + chance.choice([", ", " and ", ", and "]) + last
        assert ITEMS.of(Frame(Action.LIST_ADD, texts=(text,))) == typed, text


async def test_nothing_is_added_twice(talk, lists):
    answer = await talk.say('list_add: add "an egg" and "tea"')
    assert "Eggs is already on" in answer.speech
    assert lists.items[SHOPPING] == ["Eggs", "chocolate milk", "2 loaves of bread", "tea"]
    await talk.say("undo")
    assert lists.ticked[SHOPPING] == ["tea"]


async def test_an_item_is_ticked_on_whichever_list_holds_it_and_comes_back(talk, lists):
    await talk.say('list_tick: tick off "mow the lawn" and "bread"')
    assert lists.ticked == {SHOPPING: ["2 loaves of bread", "tea"], "Chores": ["mow the lawn"]}
    await talk.say('list_untick: put the "bread" back on')
    assert lists.items[SHOPPING] == ["Eggs", "chocolate milk", "2 loaves of bread"]


async def test_a_listed_item_needs_no_model_and_a_device_is_no_item(talk, lists):
    await talk.say("put the tea back on")
    await talk.say("cross eggs off")
    assert (lists.ticked[SHOPPING], talk.model.calls) == (["Eggs"], 0)
    await talk.say("turn_on: put {the kettle} back on")
    assert talk.sent


async def test_a_part_of_a_name_is_asked_about(talk, lists):
    answer = await talk.say('list_remove: take "milk" off')
    assert answer.speech == "Shall I take chocolate milk off Shopping List?"
    await talk.say("no")
    await lists.add(SHOPPING, "oat milk")
    answer = await talk.say('list_remove: take "milk" and "eggs" off')
    assert answer.speech == "Which one: chocolate milk or oat milk?"
    await talk.say("the oat one")
    assert lists.items[SHOPPING] == ["chocolate milk", "2 loaves of bread"]


async def test_an_item_on_two_lists_or_on_another_is_asked_about(talk, lists):
    await lists.add("Chores", "eggs")
    answer = await talk.say('list_remove: remove "eggs"')
    assert answer.speech == "Which list: Shopping List or Chores?"
    await talk.say("chores")
    assert (lists.items["Chores"], lists.items[SHOPPING][0]) == (["mow the lawn"], "Eggs")
    answer = await talk.say('list_remove: take "bread" off {the chores list}')
    assert answer.status == "needs_confirmation"


@pytest.mark.parametrize(
    "line",
    [
        "list_clear: clear the ticked things",
        "list_clear: clear {the ticked things}",
        "list_clear: clear everything that's checked off {the shopping list}",
        'list_remove: remove "the completed items" from {the list}',
        "list_remove: delete what we've already bought from {my shopping list}",
        "list_delete: delete the crossed off ones on {the shopping list}",
        "list_delete: clear {the ticked} things",
    ],
)
async def test_clearing_ticked_things_leaves_the_open_ones(talk, lists, line):
    before = dict(lists.items)
    assert (await talk.say(line)).status == "done"
    assert (lists.items, lists.ticked[SHOPPING]) == (before, [])


async def test_emptying_is_read_back_and_can_be_undone(talk, lists):
    before = (dict(lists.items), dict(lists.ticked))
    answer = await talk.say("list_clear: clear {the shopping list}")
    assert answer.speech == (
        "Shopping List has 3 things: Eggs, chocolate milk and 2 loaves of bread. "
        "Shall I empty Shopping List?"
    )
    assert (await talk.say("yes")).speech == "Shopping List is now empty."
    await talk.say("undo")
    assert (lists.items, lists.ticked) == before
    assert (await talk.say("list_remove: take everything off {the shopping list}")).status == "done"
    assert lists.items[SHOPPING] == []


async def test_emptying_spares_what_is_excepted(talk, lists):
    answer = await talk.say("list_clear: clear {the list} except -{the milk}")
    assert answer.speech == "Shall I take Eggs and 2 loaves of bread off Shopping List?"


async def test_a_list_is_made_renamed_deleted_and_brought_back(talk, lists):
    assert (await talk.say("start a camping list")).speech == "Made a list called Camping."
    await talk.say('list_add: add "tent pegs"')
    await talk.say('list_rename: rename {the camping list} to "the holiday list"')
    assert lists.items["Holiday"] == ["tent pegs"]
    answer = await talk.say("list_delete: delete {that list}")
    assert (
        answer.speech == "Holiday has 1 thing: tent pegs. Shall I delete the list called Holiday?"
    )
    await talk.say("yes")
    assert list(lists.items) == [SHOPPING, "Chores"]
    await talk.say("list_clear: bring back {the holiday list}")
    assert lists.items["Holiday"] == ["tent pegs"]


async def test_a_name_that_is_taken(talk, lists):
    assert "already" in (await talk.say("make a grocery list")).speech
    assert (await talk.say('list_rename: call {chores} "shopping"')).status == "failed"
    assert list(lists.items) == [SHOPPING, "Chores"]


async def test_an_unknown_list_is_offered_and_undone_whole(talk, lists):
    answer = await talk.say('list_add: put "nails" on {my jobs for Saturday list}')
    assert answer.status == "needs_confirmation"
    await talk.say("yes")
    assert lists.items["Jobs for saturday"] == ["nails"]
    assert (await talk.say("undo")).status == "done"
    assert list(lists.items) == [SHOPPING, "Chores"]


async def test_deleting_asks_which_list_and_making_asks_for_a_name(talk, lists):
    assert (await talk.say("list_delete: delete {the list}")).status == "needs_clarification"
    assert (await talk.say("list_create: new list")).speech == "What shall I call the list?"
    await talk.say("presents")
    assert "Presents" in lists.items


async def test_a_wrong_item_is_put_right(talk, lists):
    await talk.say('list_add: add "peas" to {the shopping list}')
    await talk.say('instead: no I meant "pears"')
    assert lists.items[SHOPPING][3:] == ["pears"]


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("list_read: what {lists} are there", "There are 2 lists: Shopping List and Chores."),
        ("list_read: what have we ticked off", "Ticked off on Shopping List: tea."),
        ("list_read: how many things are on {chores}", "Chores has 1 thing: mow the lawn."),
        ('list_read: is "tea" on {the list}', "Tea is ticked off on Shopping List."),
        ('list_read: is "milk" on {the list}', "Shopping List has chocolate milk."),
        ('list_read: is "mow the lawn" on {a list}', "Yes, mow the lawn is on Chores."),
        ('list_read: is "jam" on {the list}', "No, jam isn't on any list."),
        (
            'list_tick: tick off "eggs" | list_read: and say what is left',
            "Ticked off Eggs on Shopping List. "
            "Shopping List has chocolate milk and 2 loaves of bread.",
        ),
    ],
)
async def test_questions(talk, lists, line, speech):
    assert (await talk.say(line)).speech == speech
