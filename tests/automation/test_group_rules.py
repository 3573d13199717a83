"""A rule on a group starts once for each change of the group's state."""

import pytest

from gateway.home import Device, Kind
from tests.calls import rule, step

A, B, PAIR = "light.reading_lamp", "light.hallway_light", "light.pair"


@pytest.fixture
async def house(house):
    for member in (A, B):
        await house.by_hand(member, state="off")
    members = tuple(house.home.devices[it].key for it in (A, B))
    house.home.add(
        Device(
            kind=Kind.LIGHT, name="Pair", members=members, states=("on", "off"), reported={"state"}
        )
    )
    return house


async def test_the_first_member_on_and_the_last_off_start_a_rule(house):
    await house.call(rule(PAIR, "on", step("turn_on", "switch.kettle")))
    await house.call(rule(PAIR, "off", step("turn_off", "switch.kettle")))
    runs = []
    for member, state in ((A, "on"), (A, "on"), (B, "on"), (A, "off"), (B, "off"), (B, "on")):
        await house.by_hand(member, state=state)
        runs.append(len(house.runs))
    assert runs == [1, 1, 1, 1, 2, 3]
    assert house.states_sent("switch.kettle") == ["on", "off", "on"]


async def test_a_retained_state_starts_none_and_an_outage_costs_no_change(house):
    await house.call(rule(PAIR, "on", step("turn_on", "switch.kettle")))
    for state in ("on", "off"):
        house.home.report(house.home.devices[A], {"state": state}, fresh=False)
    house.home.set_connected(connected=False)
    house.home.set_connected(connected=True)
    await house.tasks.settle()
    assert house.runs == []
    await house.by_hand(B, state="on")
    assert len(house.runs) == 1


async def test_rules_that_set_each_other_off_through_a_group_stop_at_once(house):
    await house.call(rule(PAIR, "on", step("turn_off", PAIR)))
    await house.call(rule(PAIR, "off", step("turn_on", A)))
    await house.by_hand(A, state="on")
    assert house.states_sent(A) == ["off", "on"]
