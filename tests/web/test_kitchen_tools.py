import json


async def test_lists_outlast_a_restart_and_give_open_items_only(world):
    await world.call("list_create", None, list="Camping")
    for item in ("tent", "pegs", "stove"):
        await world.call("list_add", None, list="Camping", item=item)
    await world.call("list_tick", None, list="Camping", item="tent")
    await world.call("list_remove", None, list="Camping", item="stove")
    await world.call("list_rename", None, list="Camping", name="Trip")
    await world.call("list_delete", None, list="To Do")
    await world.restart_gateway()
    assert await world.api("lists") == {"lists": {"Shopping List": [], "Trip": ["pegs"]}}
    assert (await world.call("list_restore", None, list="trip"))["speech"].startswith(
        "Stove is back"
    )
    await world.call("list_restore", None, list="to do")
    assert "To Do" in (await world.api("lists"))["lists"]
    (call,) = (await world.call("list_read", None, list="Trip"))["calls"]
    assert json.loads(call["result"]) == {"open": ["pegs", "stove"], "ticked": ["tent"]}


async def test_a_tool_that_only_reads_gives_its_value(world):
    async def result_of(tool, **arguments):
        answer = await world.call(tool, None, **arguments)
        return answer["status"], answer["calls"][0].get("result")

    assert await result_of("calculate", text="15% of 90") == ("answered", "13.5")
    assert await result_of("calculate", text="9^9^9") == ("failed", None)
    assert await result_of("days_until", day="tomorrow") == ("answered", "1")
    assert await result_of("days_until", day="someday") == ("failed", None)
    assert await result_of("pick_number", lowest=7, highest=7) == ("answered", "7")
    assert (await result_of("time_in", place="Nepal"))[1].endswith("+05:45")
    sunrise = await result_of("sun_time", event="sunrise", day="2031-03-20", place="Nairobi")
    assert sunrise[1].startswith("2031-03-20T06:3")
    assert len((await result_of("roll_dice", count=3))[1].split()) == 3
    assert (await result_of("flip_coin"))[1] in ("heads", "tails")
    assert await result_of("list_read", list="Wines") == ("failed", None)
