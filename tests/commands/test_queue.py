"""Many commands to one device, and the stop that overtakes them."""

import asyncio
import json

import pytest

from gateway import limits
from gateway.commands.dispatcher import Dispatcher
from gateway.home import Call, Change, Device, Home, Kind
from tests.ecosystems import announce, outcomes, report
from tests.world import until

LIGHT = "Hallway Light"
BLINDS = "Bedroom Blinds"


@pytest.fixture
async def patient_world(empty_world):
    """Whatever waits for a timeout here fails the test."""
    return await empty_world.start(commands={"timeout_s": 30})


def step(tool, device, **arguments):
    return {"tool": tool, "device": device, "arguments": arguments}


def dimming(levels):
    return [step("set_brightness", LIGHT, percent=level) for level in levels]


def levels_sent(world):
    return [json.loads(payload)["brightness"] for payload in world.sent(LIGHT)]


async def teach(world, steps):
    answer = await world.call("teach_routine", None, phrase="blorp", steps=steps)
    assert answer["status"] == "done"


async def in_flight(world, name, asking):
    """Start a request to a device that stays silent, and return its task once it has arrived."""
    world.home.mute.add(name)
    count = len(world.sent(name))
    task = asyncio.create_task(asking)
    await until(lambda: len(world.sent(name)) > count)
    return task


async def test_every_step_of_the_longest_routine_runs_in_order(world):
    levels = [10 + 5 * (number % 18) for number in range(limits.STEPS)]
    await teach(world, dimming(levels))
    assert outcomes(await world.ask("blorp")) == ["confirmed"] * limits.STEPS
    assert levels_sent(world) == levels


async def test_so_do_steps_that_no_device_confirms(world):
    await teach(world, [step("activate", "Chime")] * limits.STEPS)
    assert outcomes(await world.ask("blorp")) == ["sent"] * limits.STEPS
    await world.sync()
    assert len(world.sent("Chime")) == limits.STEPS


async def test_a_slow_device_gets_every_step_and_every_rule(empty_world):
    world = await empty_world.start(commands={"timeout_s": 0.5})
    world.home.delay_s = 0.05
    levels = list(range(10, 100, 3))
    trigger = {"devices": ["Hallway Motion"], "to": ["on"]}
    for at in range(0, len(levels), 3):
        await world.call("add_rule", None, trigger=trigger, steps=dimming(levels[at : at + 3]))
    await world.by_hand("Hallway Motion", state="on")
    await until(lambda: len(world.sent(LIGHT)) == len(levels))
    assert levels_sent(world) == levels


@pytest.mark.parametrize("between", [[], [step("turn_off", LIGHT)]])
async def test_a_dead_device_costs_a_routine_two_timeouts(empty_world, between):
    world = await empty_world.start(commands={"timeout_s": 0.3})
    await teach(world, [it for dim in dimming(range(10, 90)) for it in (dim, *between)])
    world.home.mute.add(LIGHT)
    answer = await world.ask("blorp")
    assert (outcomes(answer).count("timeout"), outcomes(answer)[-1]) == (2, "unavailable")
    assert f"I didn't send the rest to {LIGHT}, which isn't responding." in answer["speech"]
    assert len(world.sent(LIGHT)) == 2 + len(between)
    world.home.mute.clear()
    assert outcomes(await world.call("turn_on", LIGHT)) == ["confirmed"]


async def test_one_ignored_step_does_not_cost_the_others(world):
    await teach(world, dimming([10, 20, 30]))
    running = await in_flight(world, LIGHT, world.ask("blorp"))
    world.home.mute.clear()
    assert outcomes(await running) == ["timeout", "confirmed", "confirmed"]


async def test_steps_that_waited_through_an_outage_are_not_sent(empty_world):
    world = await empty_world.start(commands={"timeout_s": 2})
    await teach(world, dimming([10, 20, 30]))
    running = await in_flight(world, LIGHT, world.ask("blorp"))
    await world.sync()
    await world.broker.stop()
    await world.start_broker()
    assert outcomes(await running) == ["timeout", "unavailable", "unavailable"]
    assert levels_sent(world) == [10]


async def test_only_the_wait_behind_other_requests_is_bounded(world, monkeypatch):
    monkeypatch.setattr("gateway.commands.queue.LONGEST_WAIT_S", 0.2)
    world.home.delay_s = 0.1
    await teach(world, dimming(range(10, 90, 10)))
    running = asyncio.create_task(world.ask("blorp"))
    await until(lambda: world.sent(LIGHT))
    assert (await world.call("turn_off", LIGHT))["speech"] == f"{LIGHT} is still busy."
    assert outcomes(await running) == ["confirmed"] * 8


@pytest.mark.parametrize(
    ("name", "first", "second", "stop", "sent"),
    [
        (BLINDS, "close", "open", "stop", ["closed", "stop"]),
        ("Garage Door", "close", "toggle", "stop", ["closed", "stop"]),
        ("Sprinkler", "open", "toggle", "stop", ["open", "stop"]),
        ("Sprinkler", "open", "toggle", "close", ["open", "closed"]),
        ("Dusty", "play", "dock", "stop", ["cleaning", "idle"]),
        ("TV", "play", "next_track", "stop", ["playing", "paused"]),
    ],
)
async def test_a_stop_overtakes(patient_world, name, first, second, stop, sent):
    world = patient_world
    await world.by_hand("Garage Door", state="open")
    await teach(world, [step(first, name), step(second, name)])
    running = await in_flight(world, name, world.call("run_routine", None, phrase="blorp"))
    assert outcomes(await world.call(stop, name)) == ["sent"]
    answer = await running
    assert (outcomes(answer), answer["speech"]) == (
        ["sent", "rejected"],
        f"I sent that to {name}, but was told to stop before I heard back. "
        f"I was told to stop, so I didn't send what was waiting for {name}.",
    )
    await world.sync()
    assert world.sent(name) == sent


async def test_the_next_close_after_a_stop_is_sent(patient_world):
    world = patient_world
    closing = await in_flight(world, BLINDS, world.call("close", BLINDS))
    await world.call("stop", BLINDS)
    world.home.mute.clear()
    assert outcomes(await world.call("close", BLINDS)) == outcomes(await closing) == ["sent"]
    await world.call("stop", BLINDS)
    assert outcomes(await world.call("close", BLINDS)) == ["already"]
    await world.sync()
    assert world.sent(BLINDS) == ["closed", "stop", "closed", "stop", "closed"]


async def test_a_second_stop_is_no_duplicate_after_an_unconfirmed_start(patient_world):
    world = patient_world
    assert outcomes(await world.call("stop", "Speaker")) == ["confirmed"]
    playing = await in_flight(world, "Speaker", world.call("play", "Speaker"))
    assert outcomes(await world.call("stop", "Speaker")) == outcomes(await playing) == ["sent"]


async def test_a_stop_keeps_its_place_among_the_steps_of_its_own_routine(world):
    await teach(world, [step("set_volume", "Speaker", percent=10), step("stop", "Speaker")])
    assert outcomes(await world.ask("blorp")) == ["confirmed", "confirmed"]
    assert world.sent("Speaker") == ["0.1", "paused"]


@pytest.mark.parametrize(
    ("start", "tool", "arguments", "positions", "speech"),
    [
        ([100], "close", {}, [90], "Awning is closing."),
        ([0], "open", {}, [1, 2], "Awning is opening."),
        ([80], "set_position", {"percent": 20}, [70], "Awning is closing."),
        ([], "close", {}, [90, 80], "Awning is closing."),
    ],
)
async def test_a_cover_that_reports_progress_has_responded(
    patient_world, start, tool, arguments, positions, speech
):
    world = patient_world
    config = {
        "name": "Awning",
        "cmd_t": "awning/set",
        "set_pos_t": "awning/set",
        "pos_t": "awning/at",
    }
    heard = world.overhear("awning/set")
    await announce(world, "homeassistant/cover/awning/config", config, "cover.awning")
    for position in start:
        await report(world, "awning/at", position)
    asking = asyncio.create_task(world.call(tool, "Awning", **arguments))
    await until(lambda: heard)
    for position in positions:
        await report(world, "awning/at", position)
    answer = await asking
    assert (outcomes(answer), answer["speech"]) == (["sent"], speech)


@pytest.mark.parametrize("area", ["Garage", "Kitchen", None])
@pytest.mark.parametrize("conversation_id", ["a", "b", None])
async def test_a_bare_stop_reaches_a_door_that_has_not_said_closing(
    patient_world, area, conversation_id
):
    world = patient_world
    await world.by_hand("Garage Door", state="open")
    await world.by_hand("Speaker", state="idle")
    asking = world.ask("close the garage door", conversation_id="a")
    closing = await in_flight(world, "Garage Door", asking)
    answer = await world.ask("stop", area=area, conversation_id=conversation_id)
    await closing
    await until(lambda: world.sent("Garage Door") == ["closed", "stop"])
    assert answer["speech"] == "I sent that to Garage Door."
    assert (await world.ask("stop"))["speech"] == "Nothing is playing."


async def test_music_in_the_room_does_not_keep_a_bare_stop_from_the_door(patient_world):
    world = patient_world
    await world.by_hand("Garage Door", state="open")
    closing = await in_flight(world, "Garage Door", world.ask("close the garage door"))
    answer = await world.ask("stop")
    await closing
    assert {it["device"] for it in answer["calls"]} == {"cover.garage_door", "media_player.speaker"}


@pytest.mark.parametrize("meanwhile", ["a timer rings", "a question waits"])
async def test_nor_does_a_ringing_or_a_question(patient_world, meanwhile):
    world = patient_world
    agenda = world.backend.agenda
    await world.by_hand("Garage Door", state="open")
    closing = await in_flight(world, "Garage Door", world.ask("close the garage door"))
    if meanwhile == "a timer rings":
        await world.call("set_timer", None, seconds=1)
        await until(lambda: agenda.ringing)
    else:
        await world.ask("unlock the front door", conversation_id="a")
    assert (await world.ask("stop", conversation_id="a"))["status"] == "done"
    await closing
    await world.ask("yes", conversation_id="a")
    await world.sync()
    assert world.home.commands == [("Garage Door", "closed"), ("Garage Door", "stop")]
    assert not agenda.ringing


async def test_a_cover_that_only_echoed_its_command_gets_a_stop_that_nothing_else_wants(world):
    await world.ask("close the bedroom blinds")
    stopped = [(await world.ask("stop"))["calls"] for _ in range(2)]
    assert [[it["device"] for it in calls] for calls in stopped] == [
        ["media_player.speaker"],
        ["cover.bedroom_blinds"],
    ]


async def test_a_cover_that_has_arrived_gets_no_bare_stop(world):
    await world.by_hand("Speaker", state="idle")
    world.home.delay_s = 0.8
    assert outcomes(await world.ask("close the bedroom blinds")) == ["confirmed"]
    assert (await world.ask("stop"))["speech"] == "Nothing is playing."


async def test_a_transport_with_only_connected_and_send_works():
    class Plain:
        connected = True

        def send(self, device, change):
            home.report(device, change.values, fresh=True)

    home = Home()
    plug = Device(kind=Kind.SWITCH, name="Plug", states=("on", "off"), reported={"state"})
    home.add(plug)
    result = await Dispatcher(home, Plain(), 1, 30).dispatch(
        Call("turn_on", plug.id), plug, lambda _: Change({"state": "on"}), approved=False
    )
    assert result.outcome == "confirmed"
