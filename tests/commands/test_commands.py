"""Confirmation, idempotency and the guard, over a real broker."""

import asyncio
import sqlite3

import pytest

from tests.ecosystems import outcomes
from tests.world import until

KETTLE_ON = "turn on the kettle"


async def test_the_answer_is_the_contracts(world):
    answer = await world.ask(KETTLE_ON)
    assert answer["calls"] == [
        {"tool": "turn_on", "device": "switch.kettle", "arguments": {}, "outcome": "confirmed"}
    ]
    assert (answer["status"], answer["speech"], answer["route"]) == (
        "done",
        "Kettle is on.",
        "grammar",
    )
    assert answer["timings_ms"].keys() == {"understand", "execute"}
    assert world.sent("Kettle") == ["on"]


async def test_the_window_is_about_state(world):
    said = [
        outcomes(await world.ask(f"turn {word} the kettle")) for word in ("on", "on", "off", "on")
    ]
    assert said == [["confirmed"], ["duplicate"], ["confirmed"], ["confirmed"]]
    await world.by_hand("Kettle", state="off")
    assert outcomes(await world.ask(KETTLE_ON)) == ["confirmed"]
    assert world.sent("Kettle") == ["on", "off", "on", "on"]


async def test_a_state_already_held_is_sent_once_all_the_same(world):
    answer = await world.ask("turn off the kettle")
    assert (outcomes(answer), answer["speech"]) == (["already"], "Kettle is already off.")
    assert await until(lambda: world.sent("Kettle")) == ["off"]


async def test_commands_in_flight_fold_and_relative_ones_do_not(world):
    world.home.delay_s = 0.2
    answers = await asyncio.gather(*(world.ask(text) for text in [KETTLE_ON, "volume up"] * 3))
    assert sorted(outcomes(answer)[0] for answer in answers[::2]) == [
        "confirmed",
        "duplicate",
        "duplicate",
    ]
    assert (world.sent("Kettle"), world.sent("Speaker")) == (["on"], ["0.5", "0.6", "0.7"])


async def test_a_mute_device_is_named_and_not_taken_for_done(world):
    world.home.mute.add("Counter Strip")
    answer = await world.ask("turn on the kitchen lights")
    assert (answer["status"], answer["speech"]) == (
        "failed",
        "Kitchen Light is on. Counter Strip didn't respond.",
    )
    assert len(world.sent("Counter Strip")) == 1


async def test_an_old_or_retained_report_confirms_nothing(world):
    world.home.mute.add("Kettle")
    asking = asyncio.create_task(world.ask(KETTLE_ON))
    await until(lambda: world.sent("Kettle"))
    await world.by_hand("Kettle", state="off")
    device = world.backend.home.devices["switch.kettle"]
    world.backend.home.report(device, {"state": "on"}, fresh=False)
    assert outcomes(await asking) == ["timeout"]


@pytest.mark.parametrize(
    ("text", "name", "report", "outcome", "speech"),
    [
        (
            "close the bedroom blinds",
            "Bedroom Blinds",
            {"state": "closing"},
            "sent",
            "Bedroom Blinds are closing.",
        ),
        (
            "lock the front door",
            "Front Door",
            {"state": "JAMMED"},
            "rejected",
            "Front Door is jammed.",
        ),
        (
            "set the hallway light to 50%",
            "Hallway Light",
            {"state": "on", "brightness": 49},
            "confirmed",
            "Hallway Light is at 49%.",
        ),
    ],
)
async def test_the_reply_says_what_the_device_reported(world, text, name, report, outcome, speech):
    await world.by_hand("Front Door", state="unlocked")
    world.home.mute.add(name)
    asking = asyncio.create_task(world.ask(text))
    await until(lambda: world.sent(name))
    await world.by_hand(name, **report)
    answer = await asking
    assert (outcomes(answer), answer["speech"]) == ([outcome], speech)


async def test_nothing_is_sent_to_an_offline_device_or_out_of_range(world):
    world.publish(f"{world.appliance('Kettle').base}/status", "offline")
    await world.sync()
    assert outcomes(await world.ask(KETTLE_ON)) == ["unavailable"]
    answer = await world.ask("set the thermostat to 90 degrees")
    assert answer["speech"] == "That is out of range for Thermostat. It takes 7 to 35."
    await world.sync()
    assert world.home.commands == []


async def test_a_command_during_an_outage_is_never_sent(world):
    await world.broker.stop()
    await until(lambda: not world.backend.connection.connected)
    await world.api("health", status=503)
    answer = await world.ask(KETTLE_ON)
    assert outcomes(answer) == ["unavailable"]
    assert "broker" in answer["speech"]
    await world.start_broker()
    await until(lambda: world.backend.ready and world.home.connection.connected)
    await world.sync()
    assert world.sent("Kettle") == []
    assert outcomes(await world.ask(KETTLE_ON)) == ["confirmed"]


async def test_a_request_id_is_played_once_also_after_a_restart(world):
    first, second = await asyncio.gather(
        *(world.ask("next track", request_id="7") for _ in range(2))
    )
    await world.restart_gateway()
    assert first == second == await world.ask("next track", request_id="7")
    assert world.sent("Speaker") == ["next"]


async def test_a_request_cut_off_by_a_crash_is_neither_repeated_nor_called_done(world):
    with sqlite3.connect(world.folder / "state/hearth.db") as database:
        database.execute("INSERT INTO requests (id) VALUES ('7')")
    database.close()
    answer = await world.ask(KETTLE_ON, request_id="7")
    assert (answer["status"], world.sent("Kettle")) == ("failed", [])


@pytest.mark.parametrize(
    ("between", "unlocks"),
    [([], True), (["no"], False), (["what time is it"], False)],
)
async def test_unlocking_wants_a_yes_as_the_next_thing_said(world, between, unlocks):
    answer = await world.ask("unlock the front door", conversation_id="a")
    assert (answer["status"], answer["speech"]) == (
        "needs_confirmation",
        "Shall I unlock Front Door?",
    )
    await world.ask("yes", conversation_id="b")
    await world.ask("yes")
    assert world.sent("Front Door") == []
    for text in [*between, "yes"]:
        await world.ask(text, conversation_id="a")
    assert (world.state("Front Door") == "unlocked") is unlocks


async def test_a_yes_expires(empty_world):
    world = await empty_world.start(commands={"confirmation_s": 0.05})
    await world.ask("open the garage door", conversation_id="a")
    await asyncio.sleep(0.1)
    assert (await world.ask("yes", conversation_id="a"))["status"] == "unsupported"
    assert world.sent("Garage Door") == []


async def test_a_refusing_entrance_cannot_approve_another_ones_question(empty_world):
    world = await empty_world.start(mqtt={"risky": "refuse"})
    answers = world.overhear("hearth/answer")
    await world.sync()
    await world.ask("unlock the front door", conversation_id="a")
    world.publish("hearth/ask", {"text": "yes", "conversation_id": "a"})
    await until(lambda: len(answers) == 2)
    assert answers[1].json["speech"] == "There is nothing waiting for an answer."
    assert world.sent("Front Door") == []


async def test_a_pin_is_wanted_slowed_and_never_kept(empty_world, monkeypatch):
    monkeypatch.setattr("gateway.commands.approval.FIRST_DELAY_S", 1)
    world = await empty_world.start(http={"risky": "pin"}, commands={"pin": "0412"})
    answers = world.overhear("hearth/answer")

    async def attempt(reply):
        assert (await world.ask("unlock the front door", conversation_id="a"))["wants_pin"]
        return await world.ask(reply, conversation_id="a")

    assert (await attempt("yes"))["status"] == "needs_confirmation"
    assert (await world.ask("9731", conversation_id="a"))["speech"] == "That's not the PIN."
    assert "too many" in (await attempt("0412"))["speech"]
    assert world.sent("Front Door") == []
    await asyncio.sleep(1)
    assert (await attempt("oh four one two"))["speech"] == "Front Door is unlocked."
    await world.ask("0412")
    await world.sync()
    kept = [turn["text"] for turn in (await world.api("activity"))["turns"]]
    kept += [str((answer.json["speech"], answer.json["understood"])) for answer in answers]
    assert not any(secret in text for text in kept for secret in ("0412", "9731", "four"))


async def test_lists_are_kept(world):
    for item in ("Milk", "milk", "'); DROP TABLE list_items; --"):
        await world.call("list_add", None, list="shopping list", item=item)
    await world.restart_gateway()
    assert await world.api("lists") == {
        "lists": {"Shopping List": ["Milk", "'); DROP TABLE list_items; --"], "To Do": []}
    }
    assert outcomes(await world.call("list_remove", None, list="To Do", item="milk")) == [
        "rejected"
    ]
    assert outcomes(await world.call("list_add", None, list="Other", item="milk")) == ["rejected"]
