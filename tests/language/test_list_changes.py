"""Sentences that spare, swap, move or correct items."""

import pytest

SHOPPING = ["milk", "eggs", "jam"]
CHORES = ["hoover"]


@pytest.fixture
async def lists(talk):
    store = talk.parts.stores.lists
    for name, items in (("Shopping List", SHOPPING), ("Chores", CHORES)):
        for item in items:
            await store.add(name, item)
    return store


@pytest.mark.parametrize(
    ("said", "shopping", "chores"),
    [
        ("cross everything off apart from the jam", ["jam"], CHORES),
        ('list_tick: go tick off everything except "the jam"', ["jam"], CHORES),
        ("list_tick: go tick off everything except the jam and eggs", ["eggs", "jam"], CHORES),
        ('list_tick: go tick off "milk and eggs but not jam"', ["jam"], CHORES),
        ("list_remove: remove everything except the jam > yes", ["jam"], CHORES),
        ('list_remove: remove "milk" but not -{the jam}', ["eggs", "jam"], CHORES),
        ('list_remove: remove everything but -{the} "jam" please > yes', ["jam"], CHORES),
        ("we've just bought the jam and the eggs", ["milk"], CHORES),
        ('list_add: Dad bought "jam"', ["milk", "eggs"], CHORES),
        ("I got the jam but not the eggs", ["milk", "eggs"], CHORES),
        ("we've got jam on the list", SHOPPING, CHORES),
        ("tick off the jam > I didn't get the jam", SHOPPING, CHORES),
        ("replace the jam with honey", ["milk", "eggs", "honey"], CHORES),
        ("get honey instead of jam", ["milk", "eggs", "honey"], CHORES),
        ("swap hoover for dust", SHOPPING, ["dust"]),
        ("swap the sofa for a bed", SHOPPING, CHORES),
        ("move the jam to chores", ["milk", "eggs"], ["hoover", "jam"]),
        ("add mop to chores and tea to shopping", [*SHOPPING, "tea"], ["hoover", "mop"]),
        (
            'list_add: stick "mop" {on the chores list} and "tea" on the shopping list',
            [*SHOPPING, "tea"],
            ["hoover", "mop"],
        ),
        ('list_add: add "tea" > no I meant green tea', [*SHOPPING, "green tea"], CHORES),
        (
            'list_add: add "ham" and "tea" > I meant green tea',
            [*SHOPPING, "ham", "green tea"],
            CHORES,
        ),
        ('list_add: add "tea" > make that ten minutes', [*SHOPPING, "tea"], CHORES),
        ('list_add: add "mop" > no I meant the chores list', SHOPPING, ["hoover", "mop"]),
        ('list_add: add "tea" > scratch that', SHOPPING, CHORES),
        ('list_add: add "tea" > what time is it > scratch that', [*SHOPPING, "tea"], CHORES),
        ('list_add: add "ham ice" "cream"', [*SHOPPING, "ham", "ice cream"], CHORES),
        ('list_add: add "ice," "cream"', [*SHOPPING, "ice", "cream"], CHORES),
        ('list_add: add "gloves boots"', [*SHOPPING, "gloves", "boots"], CHORES),
    ],
)
async def test_what_is_listed_afterwards(talk, lists, said, shopping, chores):
    for line in said.split(" > "):
        await talk.say(line)
    assert {name: sorted(items) for name, items in lists.items.items()} == {
        "Shopping List": sorted(shopping),
        "Chores": sorted(chores),
    }


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("have we got any jam on the list", "Yes"),
        ("did I put honey on the shopping list", "No"),
        ("do we need eggs", "Yes"),
    ],
)
async def test_a_question_about_an_item_needs_no_model(talk, lists, text, opening):
    assert (await talk.say(text)).speech.startswith(opening)
    assert talk.model.calls == 0


async def test_groceries_go_on_the_shopping_list_though_it_is_not_the_first(talk, lists):
    await lists.rename("Shopping List", "Jobs")
    await lists.rename("Chores", "Groceries")
    answer = await talk.say('list_add: put "butter" {on the list}')
    assert answer.speech == "Added butter to Groceries."
