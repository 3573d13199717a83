"""A plan that cannot run is marked with the reason, for as long as the cause lasts."""

import json
import logging

import pytest

from gateway import limits
from gateway.automation.arrivals import LONGEST_S, QUIET_S
from gateway.clock.entries import Rule, Trigger
from gateway.commands.approval import Policy
from gateway.home import Call, Device, Kind
from gateway.turn import Origin
from tests.calls import (
    KETTLE_ON,
    LAMP_ON,
    UNLOCK,
    Person,
    for_a_while,
    later,
    rule,
    run,
    step,
    teach,
)
from tests.cli.test_cli import hearth
from tests.ecosystems import announce
from tests.world import until

KETTLE, MOTION = "switch.kettle", "binary_sensor.hallway_motion"
GONE = "The device switch.kettle is gone."
AS_A_DOOR = "Kettle is now treated as a garage door"
UNAPPROVED = "It now takes a yes to {}. Save the plan again to give it."
AUTOMATIONS = {
    "once": later(LAMP_ON, KETTLE_ON, in_s=3600),
    "daily": later(KETTLE_ON, at="07:00", days=["mon"]),
    "rule": rule(MOTION, "on", KETTLE_ON),
    "nested": rule(MOTION, "on", later(KETTLE_ON, in_s=60)),
    "for a while": later(for_a_while(KETTLE_ON, seconds=60), in_s=3600),
}
PLANS = AUTOMATIONS | {"routine": teach("blorp", KETTLE_ON)}


async def plan(house, *calls):
    for call in calls:
        assert (await house.call(call)).status == "done"
    assert await house.marks() == []


async def set_up(house, device_id, **changes):
    await house.setup.change_devices([house.home.devices[device_id]], changes)


def remove(house, device_id):
    device = house.home.devices[device_id]
    house.home.remove(device)
    return device


@pytest.mark.parametrize("call", [*PLANS.values(), rule(KETTLE, "on", LAMP_ON)])
async def test_its_device_is_gone_and_comes_back(house, call):
    await plan(house, call)
    kettle = remove(house, KETTLE)
    assert await house.marks() == [GONE]
    house.home.add(kettle)
    assert await house.marks() == []


@pytest.mark.parametrize("name", PLANS)
async def test_its_plug_is_treated_as_a_door(house, name):
    await plan(house, PLANS[name])
    await set_up(house, KETTLE, acts_as="garage_door")
    assert await house.marks() == [f"{AS_A_DOOR}, so I can't turn on Kettle."]


async def test_a_rule_waits_for_a_word_that_its_plug_no_longer_says(house):
    await plan(house, rule(KETTLE, "on", LAMP_ON))
    await set_up(house, KETTLE, acts_as="garage_door")
    unreported = "no longer reports what the rule waits for."
    assert await house.marks() == [f"{AS_A_DOOR}, and {unreported}"]
    await house.call(rule(KETTLE, "open", LAMP_ON))
    await set_up(house, KETTLE, acts_as=None)
    assert await house.marks() == [f"Kettle {unreported}"]


async def test_its_device_has_lost_an_ability(house):
    await plan(house, later(step("set_brightness", "light.reading_lamp", percent=5), in_s=3600))
    await house.wait(QUIET_S)
    lamp = remove(house, "light.reading_lamp")
    house.home.add(Device(kind=Kind.LIGHT, name=lamp.name, id=lamp.id, states=lamp.states))
    assert await house.marks() == ["I can no longer set Reading Lamp to 5%."]


@pytest.mark.parametrize("name", AUTOMATIONS)
async def test_its_device_is_newly_guarded(house, name):
    await plan(house, AUTOMATIONS[name])
    await set_up(house, KETTLE, risky=True)
    (mark,) = await house.marks()
    assert mark == UNAPPROVED.format("turn on Kettle")
    await set_up(house, KETTLE, risky=False)
    assert await house.marks() == []


async def test_its_relay_is_renamed_as_a_gate(house):
    await plan(house, rule(MOTION, "on", KETTLE_ON))
    await set_up(house, KETTLE, name="Back Gate")
    assert await house.marks() == [UNAPPROVED.format("turn on Back Gate")]


async def test_saving_it_again_with_a_yes_mends_it(house):
    await plan(house, rule(MOTION, "on", KETTLE_ON), teach("blorp", KETTLE_ON))
    await set_up(house, KETTLE, risky=True)
    assert len(await house.marks()) == 1
    await house.approve(rule(MOTION, "on", KETTLE_ON))
    assert await house.marks() == []
    await house.by_hand(MOTION, state="on")
    assert house.states_sent(KETTLE) == ["on"]


async def test_a_new_rule_makes_a_restricted_plan_risky(house):
    await house.call(later(KETTLE_ON, in_s=3600), Origin("mqtt", Policy.REFUSE))
    assert await house.marks() == []
    rule_id = await house.approve(rule(KETTLE, "on", UNLOCK))
    assert await house.marks() == [UNAPPROVED.format("turn on Kettle")]
    await house.call(step("cancel", id=rule_id))
    assert await house.marks() == []


@pytest.mark.parametrize(
    "call",
    [
        later(run("blorp"), in_s=3600),
        rule(MOTION, "on", run("Blorp")),
        rule(MOTION, "on", later(run("blorp"), in_s=60)),
    ],
)
async def test_its_routine_is_forgotten_and_taught_again(house, call):
    await plan(house, teach("blorp", KETTLE_ON), call)
    await house.call(step("forget_routine", phrase="blorp"))
    assert [it.lower() for it in await house.marks()] == ['the routine "blorp" has been forgotten.']
    await plan(house, teach("blorp", LAMP_ON))


async def test_its_yes_no_longer_covers_its_routine(house):
    ajar, wide = (step("set_position", "cover.gate", percent=it) for it in (5, 100))
    await plan(house, teach("blorp", ajar))
    await house.approve(later(run("blorp"), in_s=3600))
    await plan(house, teach("blorp", ajar, LAMP_ON))
    await house.call(teach("blorp", wide))
    (mark,) = await house.marks()
    assert mark.startswith("The steps have changed since their yes, so I won't open Gate to 100%.")
    await plan(house, teach("blorp", ajar))


async def test_its_routine_has_grown_past_the_limit(house):
    await plan(house, teach("blorp", LAMP_ON), later(run("blorp"), run("blorp"), in_s=3600))
    await house.call(teach("blorp", *[LAMP_ON] * limits.STEPS))
    assert await house.marks() == ["With its routines, it has more steps than I can take."]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (Call("list_add", None, {"list": "Wines", "item": "x"}), "There is no list called Wines."),
        (Call("notes.add"), "There is no server called notes."),
        (Call("brew"), "The tool brew is gone, or no longer takes these values."),
        (Call("schedule", None, {"steps": [{"what": 1}]}), "I can't read this plan."),
    ],
)
async def test_what_the_configuration_no_longer_has(house, call, reason):
    stored = Rule(trigger=Trigger(devices=(MOTION,), to=("on",)), steps=(call,))
    await house.parts.stores.records.change([stored])
    assert await house.marks() == [reason]


async def test_many_reasons_are_counted(house):
    lights = [it.id for it in house.home.devices.values() if it.kind is Kind.LIGHT][:5]
    await plan(house, teach("blorp", *(step("turn_on", it) for it in lights)))
    for light in lights:
        remove(house, light)
    (mark,) = await house.marks()
    assert (mark.count("is gone."), mark.endswith("And 2 more.")) == (3, True)


@pytest.mark.parametrize(
    "changes", [{"hidden": True}, {"name": "Urn"}, {"area": "Drive"}, {"acts_as": "light"}]
)
async def test_a_plan_that_still_runs_is_not_marked(house, changes):
    await plan(house, later(KETTLE_ON, in_s=30), rule(KETTLE, "on", LAMP_ON))
    await set_up(house, KETTLE, **changes)
    assert await house.marks() == []
    await house.wait(30)
    assert [device for device, _ in house.sent] == [KETTLE, "light.reading_lamp"]


async def test_nor_is_one_with_a_yes_or_one_whose_device_is_only_out_of_reach(house):
    await house.approve(for_a_while(UNLOCK, seconds=3600))
    await house.approve(rule(MOTION, "on", for_a_while(UNLOCK, seconds=60)))
    await plan(house, later(step("toggle", KETTLE), in_s=3600))
    house.home.set_connected(connected=False)
    await set_up(house, KETTLE, name="Urn")
    await house.wait(120)
    assert await house.marks() == []


async def start_without_the_kettle(house, monkeypatch):
    await plan(house, later(KETTLE_ON, in_s=36_000))
    kettle = remove(house, KETTLE)
    monkeypatch.setattr("tests.household.simulated_home", lambda _: house.home)
    await house.start()
    return kettle


async def test_no_mark_while_devices_are_still_coming_in(house, monkeypatch, caplog):
    kettle = await start_without_the_kettle(house, monkeypatch)
    for number in range(5):
        await house.wait(QUIET_S - 1)
        house.home.add(Device(kind=Kind.SWITCH, name=f"Plug {number}"))
        assert await house.marks() == []
    house.home.add(kettle)
    await house.wait(QUIET_S)
    assert (await house.marks(), "broken" in caplog.text) == ([], False)


async def test_a_device_that_never_comes_is_gone_once_the_broker_has_had_its_time(
    house, monkeypatch
):
    await start_without_the_kettle(house, monkeypatch)
    house.home.set_connected(connected=False)
    await house.wait(2 * LONGEST_S)
    assert await house.marks() == []
    house.home.set_connected(connected=True)
    await house.wait(QUIET_S - 1)
    assert await house.marks() == []
    await house.wait(1)
    assert await house.marks() == [GONE]


async def test_endless_new_devices_do_not_put_the_mark_off_for_ever(house, monkeypatch):
    await start_without_the_kettle(house, monkeypatch)
    await house.wait(LONGEST_S)
    house.home.add(Device(kind=Kind.SWITCH, name="Plug"))
    assert await house.marks() == [GONE]


async def test_a_cancelled_plan_leaves_no_mark(house):
    await plan(house, later(KETTLE_ON, in_s=3600))
    remove(house, KETTLE)
    assert await house.marks() == [GONE]
    await house.call(step("cancel", id=next(iter(house.agenda.jobs))))
    assert await house.marks() == []


async def test_the_agenda_the_doctor_and_the_log_tell(world, caplog):
    async def doctor():
        _, output = await hearth("doctor", "--json", "--config", world.config_file)
        findings = json.loads(output)["findings"]
        return [(it["fact"], bool(it["mend"])) for it in findings if it["subject"] == "plans"]

    def logged():
        return [it.levelname for it in caplog.records if it.name == "gateway.automation.broken"]

    caplog.set_level(logging.INFO)
    topic, config = "homeassistant/switch/urn/config", {"name": "Urn", "cmd_t": "urn/set"}
    await announce(world, topic, config, "switch.urn")
    await Person(world).call(later(step("turn_on", "Urn"), every_s=600))
    world.publish(topic, "", retain=True)
    await until(logged)
    await world.call("set_timer", None, seconds=900)
    await world.api("setup/devices", {"ids": [KETTLE], "name": "Boiler"})
    gone = "The device switch.urn is gone."
    assert [it["broken"] for it in (await world.api("agenda"))["jobs"]] == [gone, None]
    title = "Change Urn (gone) every 10 minutes"
    assert await doctor() == [(f"broken: {title}. {gone}", True)]
    await announce(world, topic, config, "switch.urn")
    assert await doctor() == [("2, none broken", False)]
    assert logged() == ["WARNING", "INFO"]
