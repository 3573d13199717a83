"""Plans, microphones and devices follow a room's new name."""

import json
import sys

import pytest

from gateway.clock.entries import Routine
from gateway.home import Call
from gateway.store.database import StoreError
from tests.calls import UNLOCK, Person, for_a_while, later, rule, run, step, teach
from tests.ecosystems import announce
from tests.microphone import SPEAKER
from tests.world import until

HELLO = step("say", text="Hello", area="shed")
MOTION = "Hallway Motion"


@pytest.fixture
async def world(empty_world):
    """The gateway's speaker is in the Shed."""
    speaker = [sys.executable, "-c", SPEAKER, str(empty_world.folder)]
    world = await empty_world.start(voice={"speaker": speaker, "area": "shed"})
    await world.api("setup/areas", {"name": "Shed", "floor": "Outside", "aliases": ["hut"]})
    return world


async def rename(world, new_name, status=200):
    change = {"name": "Shed", "new_name": new_name, "floor": "Outside", "aliases": ["hut"]}
    await world.api("setup/areas", change, status)


async def marks(world):
    agenda = await world.api("agenda")
    return [it["broken"] for kind in ("jobs", "routines", "rules") for it in agenda[kind]]


async def in_the_shed(world, tool, **arguments):
    answer = await world.api(f"tools/{tool}", {"arguments": arguments, "area": "Shed"})
    assert answer["status"] == "done"


@pytest.mark.parametrize(
    ("typed", "room"), [("Barn", "Barn"), ("SHED", "SHED"), ("kitchen", "Kitchen")]
)
async def test_every_kind_of_plan_follows(world, typed, room, caplog):
    owner = Person(world)
    await in_the_shed(world, "set_timer", seconds=1)
    await in_the_shed(world, "set_timer", seconds=600)
    await in_the_shed(world, "set_alarm", when={"at": "07:00", "days": ["mon"]})
    await in_the_shed(world, "remind", text="Rake", when={"in_s": 700})
    await in_the_shed(world, "schedule", steps=[HELLO], when={"every_s": 800})
    await owner.call(teach("blorp", HELLO, later(HELLO, in_s=900)))
    lamp = for_a_while(step("turn_on", "Reading Lamp"), seconds=900, back=[HELLO])
    await owner.approve(rule(MOTION, "on", UNLOCK, run("blorp"), lamp))
    await world.api("corrections", {"said": "brew", "meant": "turn on the kettle", "area": "Shed"})
    await until(lambda: world.backend.agenda.ringing)
    await rename(world, typed)
    assert [it["area"] for it in (await world.api("agenda"))["ringing"]] == [room]

    await world.restart_gateway()
    agenda = await world.api("agenda")
    assert [it["area"] for it in agenda["jobs"] + agenda["ringing"]] == [room] * 5
    assert json.dumps(agenda).count('"shed"') == 0
    assert [it.area for it in world.backend.records.corrections.values()] == [room]
    assert (await marks(world), "is broken" in caplog.text) == ([None] * 6, False)
    events = world.overhear("hearth/event")
    await world.sync()
    await world.by_hand(MOTION, state="on")
    await until(lambda: world.state("Front Door") == "unlocked")
    said = await until(lambda: [it.json for it in events if it.json["event"] == "say"])
    assert [(it["text"], it["area"]) for it in said] == [("Hello", room)]


async def test_a_room_that_takes_in_another_keeps_its_floor(world):
    before = {it["name"]: it for it in (await world.api("home"))["areas"]}
    await rename(world, "Kitchen")
    after = {it["name"]: it for it in (await world.api("home"))["areas"]}
    assert before.keys() - after.keys() == {"Shed"}
    assert after["Kitchen"] == before["Kitchen"] | {"aliases": ["hut"]}


async def test_a_device_that_was_there_by_its_name_follows(world):
    config = {"name": "Shed Heater", "cmd_t": "heater/set"}
    await announce(world, "homeassistant/switch/heater/config", config, "switch.shed_heater")
    await rename(world, "Barn")
    assert (await world.row("switch.shed_heater"))["area"] == "Barn"


async def test_a_damaged_plan_does_not_stop_the_others(world):
    steps = (Call("say", None, {"text": "Hi", "area": 7}), Call("schedule", None, {"steps": [1]}))
    await world.backend.records.change([Routine(id="odd", phrase="odd", steps=steps)])
    await Person(world).call(later(HELLO, in_s=900))
    await rename(world, "Barn")
    assert await marks(world) == [None, "I can't read this plan."]


async def test_a_device_that_is_away_follows_too_(world):
    topic, config = "homeassistant/switch/urn/config", {"name": "Urn", "cmd_t": "urn/set"}
    await announce(world, topic, config, "switch.urn")
    await world.api("setup/devices", {"ids": ["switch.urn"], "area": "Shed"})
    world.publish(topic, "", retain=True)
    await until(lambda: "switch.urn" not in world.backend.devices)
    await rename(world, "Barn")
    await world.restart_gateway()
    await announce(world, topic, config, "switch.urn")
    assert (await world.row("switch.urn"))["area"] == "Barn"


async def test_only_an_announcement_is_broken_without_its_room_or_its_speaker(world):
    await in_the_shed(world, "set_timer", seconds=600)
    await Person(world).call(later(HELLO, in_s=900))
    await world.api("setup/areas", {"name": "Shed", "remove": True})
    assert await marks(world) == [None, "There is no room called shed."]
    await world.api("setup/areas", {"name": "Shed"})
    assert await marks(world) == [None, "There is no speaker in shed."]
    await world.api("setup/microphone", {"area": "Shed"})
    await until(lambda: not world.backend.agenda.broken)


@pytest.mark.parametrize("writes", range(5))
async def test_a_rename_that_a_full_disk_cuts_short_can_be_made_again(world, monkeypatch, writes):
    await Person(world).call(later(HELLO, in_s=900))
    await world.api("setup/devices", {"ids": ["switch.kettle"], "area": "Shed"})
    await world.backend.bridge.memory.write()
    database = world.backend.settings._database
    transact, allowed = database.transact, iter(range(writes))

    async def filling(work):
        if next(allowed, None) is None:
            raise StoreError("full")
        return await transact(work)

    with monkeypatch.context() as patch:
        patch.setattr(database, "transact", filling)
        await rename(world, "Barn", 507)
    assert "Shed" in [it.name for it in world.backend.home.areas]
    await rename(world, "Barn")
    assert "Shed" not in [it.name for it in world.backend.home.areas]
    assert ((await world.row("switch.kettle"))["area"], await marks(world)) == ("Barn", [None])
