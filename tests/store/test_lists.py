import pytest

from gateway import limits
from gateway.store.database import IN_MEMORY, Database
from gateway.store.list_names import KEPT_DELETED, NoSuchListError, TooManyListsError
from gateway.store.lists import ListFullError, Lists


@pytest.fixture
async def lists():
    database = Database(IN_MEMORY)
    yield Lists(database, ["Shopping"])
    database.close()


async def test_ticked_items_make_room_and_open_ones_do_not(lists, monkeypatch):
    monkeypatch.setattr(limits, "LIST_ITEMS", 2)
    for item in "ab":
        await lists.add("Shopping", item)
    with pytest.raises(ListFullError):
        await lists.add("Shopping", "c")
    await lists.tick("Shopping", "a")
    await lists.add("Shopping", "c")
    assert (lists.items, lists.ticked) == ({"Shopping": ["b", "c"]}, {"Shopping": []})


async def test_removals_come_back_latest_first_and_only_so_many(lists, monkeypatch):
    monkeypatch.setattr(limits, "LIST_ITEMS", 2)
    for item in "abc":
        await lists.add("Shopping", item)
        await lists.remove("Shopping", item)
    await lists.add("Shopping", "C")
    assert [await lists.restore("Shopping") for _ in range(3)] == [["c"], ["b"], []]
    assert lists.items == {"Shopping": ["b", "C"]}


async def test_a_new_list_has_nothing_of_an_earlier_one_of_its_name(lists):
    await lists.add("Shopping", "milk")
    await lists.rename("Shopping", "Food")
    await lists.add("Shopping", "eggs")
    await lists.create("Shopping")
    assert lists.items == {"Food": ["milk", "eggs"], "Shopping": []}
    await lists.delete("Food")
    await lists.create("Food")
    assert lists.items == {"Shopping": [], "Food": []}


async def test_only_so_many_lists_are_kept(lists, monkeypatch):
    for number in range(KEPT_DELETED + 1):
        await lists.create(str(number))
        await lists.delete(str(number))
    with pytest.raises(NoSuchListError):
        await lists.restore("0")
    assert await lists.restore("1") is None
    monkeypatch.setattr(limits, "LISTS", 2)
    with pytest.raises(TooManyListsError):
        await lists.create("third")
