"""A promised way back to safety is tried until it holds. Nothing else is ever sent late."""

import asyncio

import pytest

from gateway.store.database import StoreError
from tests.calls import KETTLE_ON, LAMP_ON, LOCK, UNLOCK, Person, for_a_while, later, step
from tests.world import until

DOOR = "lock.front_door"


async def open_for_a_minute(house, *steps):
    if (await house.call(for_a_while(*steps, seconds=60))).asks:
        await house.say("yes")


@pytest.mark.parametrize(
    ("opening", "states"),
    [
        (UNLOCK, ["unlocked", "locked"]),
        (step("open", "cover.garage_door"), ["open", "closed"]),
        (step("open", "valve.sprinkler"), ["open", "closed"]),
        (step("turn_on", "switch.side_gate"), ["on", "off"]),
        (step("turn_on", "switch.lawn_sprinklers"), ["on", "off"]),
    ],
)
async def test_it_is_sent_after_an_outage_and_the_owner_is_told(house, opening, states):
    await open_for_a_minute(house, opening, LAMP_ON, KETTLE_ON)
    house.is_connected = False
    await house.wait(180)
    (trying,) = house.notices
    assert "I'll keep trying to" in trying
    house.is_connected = True
    await house.wait(120)
    assert house.states_sent(opening["device"]) == states
    assert house.states_sent("light.reading_lamp") == house.states_sent("switch.kettle") == ["on"]
    assert house.notices[1].endswith("That came 2 minutes and 30 seconds late.")
    assert (house.agenda.jobs, [ending for ending, _ in house.runs]) == ({}, ["done"])


async def test_an_ordinary_schedule_is_not_sent_late_though_it_locks(house):
    await house.by_hand(DOOR, state="unlocked")
    await house.call(later(LOCK, in_s=30))
    house.is_connected = False
    await house.wait(30)
    house.is_connected = True
    await house.wait(120)
    assert house.sent == []


async def test_a_way_back_that_opens_is_not_sent_late(house):
    await house.by_hand("cover.gate", state="open", position=100)
    await open_for_a_minute(house, step("set_position", "cover.gate", percent=5))
    house.is_connected = False
    await house.wait(60)
    house.is_connected = True
    await house.wait(120)
    assert house.sent == [("cover.gate", {"position": 5})]


async def test_a_full_disk_does_not_stop_it(house):
    await open_for_a_minute(house, UNLOCK, LAMP_ON)

    async def full(_work):
        raise StoreError("full")

    house.database.transact = full
    await house.wait(180)
    assert house.states_sent(DOOR) == ["unlocked", "locked"]
    assert house.states_sent("light.reading_lamp") == ["on"]


@pytest.mark.parametrize("knows_the_time", [True, False])
async def test_nor_does_a_power_cut(house, knows_the_time):
    await open_for_a_minute(house, UNLOCK)
    house.knows_the_time = knows_the_time
    await house.power_cut(3600)
    assert house.states_sent(DOOR) == ["unlocked", "locked"]


async def test_a_restart_takes_the_tries_up_again(house):
    await open_for_a_minute(house, UNLOCK)
    house.is_connected = False
    await house.wait(90)
    house.is_connected = True
    await house.start()
    assert house.states_sent(DOOR) == ["unlocked", "locked"]
    await house.start()
    assert house.agenda.jobs == {}


async def test_a_door_that_was_locked_by_hand_gets_nothing(house):
    await open_for_a_minute(house, UNLOCK)
    await house.by_hand(DOOR, state="locked")
    await house.wait(60)
    assert (house.states_sent(DOOR), house.notices) == (["unlocked"], [])


async def test_a_silent_lock_is_tried_three_times(house, monkeypatch):
    await open_for_a_minute(house, UNLOCK)
    monkeypatch.setattr(house.home, "report", lambda *_, **__: None)
    await house.wait(600)
    assert house.states_sent(DOOR) == ["unlocked", *["locked"] * 3]
    assert house.notices[-1].endswith("I've stopped trying. Please lock Front Door yourself.")
    assert house.agenda.jobs == {}


async def test_through_a_real_outage(world):
    await Person(world).approve(for_a_while(UNLOCK, seconds=1))
    await world.broker.stop()
    await until(lambda: world.backend.agenda.runs)
    await world.start_broker()
    await until(lambda: world.state("Front Door") == "locked")
    await until(lambda: not world.backend.agenda.jobs)


GATE = "cover.gate"
STOPPED = "That may have been stopped on purpose, so I won't try again. Please close Gate yourself."


async def open_the_silent_gate(house, monkeypatch):
    """Returns the function by which it can still report."""
    await open_for_a_minute(house, step("open", GATE))
    report = house.home.report
    monkeypatch.setattr(house.home, "report", lambda *_, **__: None)
    return lambda **values: report(house.home.devices[GATE], values, fresh=True)


def closings(house):
    return [values for to, values in house.sent if to == GATE and values.get("position") == 0]


async def test_a_closing_that_is_stopped_in_flight_is_not_tried_again(house, monkeypatch):
    await open_the_silent_gate(house, monkeypatch)
    closing = asyncio.create_task(house.wait(60))
    await until(lambda: closings(house))
    await house.call(step("stop", GATE))
    await closing
    await house.wait(600)
    assert (len(closings(house)), house.agenda.jobs) == (1, {})
    (notice,) = house.notices
    assert notice.endswith(STOPPED)
    assert [ending for ending, _ in house.runs] == ["failed"]


@pytest.mark.parametrize("how", ["by Hearth", "by Hearth, with no broker", "at its button"])
async def test_nor_is_one_that_is_stopped_between_two_tries(house, monkeypatch, how):
    report = await open_the_silent_gate(house, monkeypatch)
    await house.wait(60)
    house.is_connected = how != "by Hearth, with no broker"
    if how == "at its button":
        report(state="open", position=60)
    else:
        await house.call(step("stop", GATE))
    house.is_connected = True
    await house.wait(600)
    assert (len(closings(house)), house.agenda.jobs) == (1, {})
    assert house.notices[1:] == [STOPPED]


async def test_a_gate_that_has_closed_between_two_tries_was_not_stopped(house, monkeypatch):
    report = await open_the_silent_gate(house, monkeypatch)
    await house.wait(60)
    report(state="closed", position=0)
    await house.wait(600)
    assert (len(closings(house)), [ending for ending, _ in house.runs]) == (1, ["done"])


@pytest.mark.parametrize("after_s", [10, 90])
async def test_a_stop_before_the_closing_has_left_does_not_end_it(house, after_s):
    await open_for_a_minute(house, step("open", GATE))
    house.is_connected = False
    await house.wait(after_s)
    await house.call(step("stop", GATE))
    house.is_connected = True
    await house.wait(120)
    assert house.home.devices[GATE].state["position"] == 0


async def test_stopping_the_gate_does_not_end_the_tries_at_the_lock(house, monkeypatch):
    await open_for_a_minute(house, step("open", GATE), UNLOCK)
    monkeypatch.setattr(house.home, "report", lambda *_, **__: None)
    await house.wait(60)
    await house.call(step("stop", GATE))
    await house.wait(600)
    assert (len(closings(house)), house.states_sent(DOOR).count("locked")) == (1, 3)
