"""Every rule on a trigger runs, whatever becomes of the others."""

import pytest

from gateway.automation.watched_values import WatchedValues
from gateway.clock.entries import Rule, Trigger
from gateway.home import Call, Device, Kind
from gateway.store.devices import DeviceMemory
from tests.calls import KETTLE_ON, LAMP_ON, rule

FREEZER_OFF = Trigger(devices=["switch.freezer"], to=["off"])


@pytest.mark.parametrize("count", [100, 1000])
async def test_all_the_rules_on_one_trigger_run(house, count):
    ids = [f"switch.relay_{number}" for number in range(count)]
    for its_id in ids:
        house.home.add(
            Device(
                kind=Kind.SWITCH, name=its_id, id=its_id, states=("on", "off"), reported={"state"}
            )
        )
    rules = [Rule(trigger=FREEZER_OFF, steps=[Call("turn_on", its_id)]) for its_id in ids]
    await house.parts.stores.records.change(rules)
    await house.by_hand("switch.freezer", state="off")
    assert sorted(to for to, _ in house.sent) == sorted(ids)
    assert [details["ending"] for event, details in house.events if event == "run"] == [
        "done"
    ] * count


async def test_also_when_they_all_command_one_device(house):
    levels = range(1, 101)
    steps = [Call("set_brightness", "light.reading_lamp", {"percent": it}) for it in levels]
    await house.parts.stores.records.change([Rule(trigger=FREEZER_OFF, steps=[it]) for it in steps])
    await house.by_hand("switch.freezer", state="off")
    assert [values["brightness"] for _, values in house.sent] == list(levels)


async def test_a_device_named_twice_in_a_trigger_starts_the_rule_once(house):
    twice = Trigger(devices=["switch.freezer"] * 2, to=["off"])
    await house.parts.stores.records.change([Rule(trigger=twice, steps=[Call(**KETTLE_ON)])])
    await house.by_hand("switch.freezer", state="off")
    assert len(house.runs) == 1


async def test_a_fault_in_one_trigger_costs_that_rule_alone_and_is_shown_once(house):
    faulty = Rule(trigger=FREEZER_OFF, steps=[Call(**LAMP_ON)])
    await house.parts.stores.records.change([faulty])
    await house.call(rule("switch.freezer", "off", KETTLE_ON))
    WatchedValues(house.home, house.agenda, DeviceMemory(house.home, house.database))
    no_states = FREEZER_OFF.model_copy(update={"to": None})
    house.parts.stores.records.assume([faulty.model_copy(update={"trigger": no_states})])
    for state in ("off", "on", "on"):
        await house.by_hand("switch.freezer", state=state)
    assert house.sent == [("switch.kettle", {"state": "on"})]
    assert sorted(ending for ending, _ in house.runs) == ["done", "failed"]


@pytest.mark.parametrize(
    "nonsense",
    [Call("adjust", "light.reading_lamp"), Call("schedule", None, {"steps": [7]}), Call("nothing")],
)
async def test_so_does_a_step_that_makes_no_sense(house, nonsense):
    rules = [Rule(trigger=FREEZER_OFF, steps=[it]) for it in (nonsense, Call(**KETTLE_ON))]
    await house.parts.stores.records.change(rules)
    await house.by_hand("switch.freezer", state="off")
    assert house.sent == [("switch.kettle", {"state": "on"})]
    assert sorted(ending for ending, _ in house.runs) == ["done", "failed"]
