"""The agenda is put into words once, however many pages are open, and never goes out of date."""

import asyncio
import contextlib
import json

from gateway.language.reply.descriptions import Describer
from gateway.web.routes.live import MOST_STREAMS, SHARED_FOR_S
from gateway.web.routes.schedules import Plans
from tests.calls import KETTLE_ON, Person, later, step, teach


async def next_agenda(stream, wanted=""):
    async with asyncio.timeout(20):
        while True:
            if await stream.content.readline() == b"event: agenda\n":
                data = (await stream.content.readline()).decode()
                if wanted in data:
                    return json.loads(data.removeprefix("data: "))


def counted(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or original(*given))
    return calls


async def test_a_new_timer_is_worded_and_written_once_for_all_pages(world, monkeypatch):
    for minutes in range(10, 30):
        await Person(world).call(later(KETTLE_ON, in_s=60 * minutes))
    await world.api("agenda")
    monkeypatch.setattr("gateway.web.routes.live.SHARED_FOR_S", 60)
    async with contextlib.AsyncExitStack() as stack:
        opening = (world.http.get("/api/events") for _ in range(MOST_STREAMS))
        streams = [await stack.enter_async_context(it) for it in opening]
        await asyncio.gather(*map(next_agenda, streams))
        titled = counted(monkeypatch, Describer, "title")
        written = counted(monkeypatch, Plans, "model_dump_json")
        await world.call("set_timer", None, seconds=60, name="tea")
        agendas = await asyncio.gather(*(next_agenda(it, "tea") for it in streams))
    assert [len(it["jobs"]) for it in agendas] == [21] * MOST_STREAMS
    assert ({plan.name for _, plan in titled}, len(written)) == ({"tea"}, 1)


async def test_a_page_that_opens_later_gets_the_time_that_is_left_then(world):
    await world.call("set_timer", None, seconds=600)
    left_s = []
    for _ in range(2):
        async with world.http.get("/api/events") as stream:
            left_s.append((await next_agenda(stream))["jobs"][0]["left_s"])
        await asyncio.sleep(SHARED_FOR_S)
    assert left_s[1] <= left_s[0] - SHARED_FOR_S


async def test_an_open_page_gets_a_renamed_devices_plans(world):
    await Person(world).call(later(KETTLE_ON, in_s=600))
    async with world.http.get("/api/events") as stream:
        await next_agenda(stream, "Turn on Kettle")
        await world.api("setup/devices", {"ids": ["switch.kettle"], "name": "Urn"})
        assert (await next_agenda(stream, "Urn"))["jobs"][0]["title"] == "Turn on Urn"


async def test_words_for_another_plan_follow_it(world):
    async def words():
        return (await world.api("agenda"))["routines"][0]["steps"][0]["title"]

    timer = (await world.call("set_timer", None, seconds=600, name="tea"))["calls"][0]["id"]
    await Person(world).call(teach("blorp", step("pause_timer", id=timer)))
    assert await words() == "Pause the tea timer"
    await world.call("cancel", None, id=timer)
    assert await words() == "Pause something that is over"
