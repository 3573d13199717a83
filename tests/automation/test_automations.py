"""Timers, schedules, routines, rules and undo, through the real broker."""

import asyncio
import json

import pytest

from tests.world import until


@pytest.fixture
def say(world):
    async def say(text, **fields):
        return (await world.ask(text, conversation_id="c", **fields))["speech"]

    return say


async def agenda(world, part):
    return (await world.api("agenda"))[part]


async def test_timers_side_by_side(world, say):
    assert await say("set a pasta timer for nine minutes") == "Pasta timer set for 9 minutes."
    await say("set an egg timer for five minutes")
    await say("pause the pasta timer")
    assert "paused with 11 minutes" in await say("add two minutes to the pasta timer")
    await world.restart_gateway()
    assert "paused with 11 minutes" in await say("how long is left on the pasta timer")
    assert (await say("cancel the timer")).startswith("Which one")
    assert await say("the egg one") == "Cancelled: the egg timer."
    assert [job["name"] for job in await agenda(world, "jobs")] == ["pasta"]


async def test_it_rings_until_it_is_snoozed_or_stopped(world, say):
    heard = world.overhear("hearth/event")
    await world.call("set_alarm", None, when={"in_s": 1})
    await until(lambda: agenda(world, "ringing"))
    assert await say("snooze") == "The alarm will ring in 9 minutes."
    await say("set a timer for one second", area="Kitchen")
    (ring,) = await until(lambda: agenda(world, "ringing"))
    assert (ring["area"], ring["speech"]) == ("Kitchen", "Your timer is done.")
    assert await say("stop") == "Stopped."
    await world.sync()
    events = [json.loads(it.text)["event"] for it in heard]
    assert (events.count("ringing"), events.count("ringing_ended")) == (2, 2)
    assert world.home.commands == []


async def test_the_answer_to_what_for_is_no_command(language_model, empty_world):
    world = await empty_world.start()
    await world.ask("remind me in ten minutes", conversation_id="c")
    answer = await world.ask("turn on the kettle", conversation_id="c")
    assert answer["speech"] == "I'll remind you in 10 minutes: turn on the kettle."
    assert world.home.commands == []


async def test_a_command_for_later_waits_and_can_be_cancelled(world, say):
    assert await say("turn on the kettle in an hour") == "I'll turn on Kettle in 1 hour."
    await say("open the kitchen blind every weekday at seven")
    assert await say("cancel that") == "Cancelled: open Kitchen Blind every weekday at 7:00 AM."
    await say("turn on the tv in an hour")
    await say("blah blah")
    assert (await say("cancel that")).startswith("Which one")
    await say("the tv")
    assert "Kettle" in await say("what's scheduled?")
    await say("cancel the kettle")
    assert (await say("what's scheduled?"), world.home.commands) == ("Nothing is scheduled.", [])
    await say("turn on the kettle in two seconds")
    await until(lambda: world.state("Kettle") == "on")
    await until(
        lambda: [it.speech for it in world.backend.stores.agenda.runs.values()] == ["Kettle is on."]
    )


async def test_for_a_while_restores_what_nobody_has_changed(world, say):
    await say("set the living room light to 10% for two seconds")
    await say("set the hallway light to 10% for two seconds")
    assert world.state("Living Room Light", "brightness") == 10
    await world.by_hand("Hallway Light", brightness=70)
    await until(lambda: not world.backend.stores.agenda.jobs)
    await until(lambda: world.state("Living Room Light", "brightness") == 60)
    assert (world.state("Hallway Light"), len(world.sent("Hallway Light"))) == ("on", 1)


async def test_a_risky_job_is_confirmed_when_it_is_scheduled(world, say):
    assert (
        await say("unlock the front door in one second") == "Shall I unlock Front Door in 1 second?"
    )
    assert await agenda(world, "jobs") == []
    await say("yes")
    await until(lambda: world.state("Front Door") == "unlocked")


async def test_a_routine_is_taught_run_scheduled_and_forgotten(world, say):
    await say("when I say good night, turn off the lights and close the curtains")
    assert world.home.commands == []
    await world.restart_gateway()
    await say("Good night!")
    assert world.state("Living Room Light") == "off"
    assert await say("run good night in an hour") == 'I\'ll run "good night" in 1 hour.'
    await say("forget the good night routine")
    assert await agenda(world, "routines") == []


async def test_a_saved_room_comes_back(world, say):
    await say("set the reading lamp to 30%")
    await say("save this room as cosy")
    await say("turn off the lights")
    await say("cosy")
    assert (world.state("Reading Lamp"), world.state("Reading Lamp", "brightness")) == ("on", 30)


async def test_a_routine_takes_over_nothing_and_passes_no_guard(world, say):
    for phrase in ("turn on the kettle", "yes", "kettle"):
        assert "means something" in await say(f"when I say {phrase}, turn on the sprinkler")
    itself = [{"tool": "run_routine", "arguments": {"phrase": "again and again"}}]
    answer = await world.call("teach_routine", None, phrase="again and again", steps=itself)
    assert answer["speech"] == "A routine can't run itself."

    await say("when I say welcome, turn on the kettle")
    await say("run welcome in two seconds")
    await say("when I say welcome, unlock the front door")
    assert "unlock Front Door" in await say("welcome")
    await until(
        lambda: [it.ending for it in world.backend.stores.agenda.runs.values()] == ["failed"]
    )
    assert world.home.commands == []


async def test_a_rule_waits_for_a_real_change(world, say):
    await say("when the kitchen window opens, turn on the kettle")
    await world.restart_gateway()
    await world.by_hand("Kitchen Window", state="on")
    await world.by_hand("Kitchen Window", state="off")
    assert world.home.commands == []
    await world.by_hand("Kitchen Window", state="on")
    await until(lambda: world.state("Kettle") == "on")


async def test_a_button_starts_a_rule_but_its_retained_press_does_not(world, say):
    config = {"name": "Bell Button", "state_topic": "bell", "event_types": ["single"]}
    world.publish("homeassistant/event/bell/config", config, retain=True)
    world.publish("bell", {"event_type": "single"}, retain=True)
    await until(lambda: world.row("event.bell_button"))
    await world.sync()
    assert "is pressed" in await say("when the bell button is pressed, toggle the kettle")
    await world.restart_gateway()
    await until(lambda: world.row("event.bell_button"))
    await world.sync()
    assert world.home.commands == []
    world.publish("bell", {"event_type": "single"})
    await until(lambda: world.state("Kettle") == "on")


async def test_rules_that_set_each_other_off_are_stopped(world, say):
    await say("when the kettle turns on, turn off the kettle")
    await say("when the kettle turns off, turn on the kettle")
    await world.by_hand("Kettle", state="on")
    await until(
        lambda: "stopped" in [it.ending for it in world.backend.stores.agenda.runs.values()]
    )
    await asyncio.sleep(0.3)
    assert world.sent("Kettle") == ["off", "on"]


async def test_undo(world, say):
    await say("set the living room light to blue")
    assert await say("undo that") == "Living Room Light is at 4000 kelvin."
    assert await say("undo that") == "There is nothing to undo."

    await say("set the lights to 20%")
    await world.by_hand("Living Room Light", brightness=90)
    assert await say("undo that") == (
        "Reading Lamp is off. Living Room Light has been changed since, so I left it alone."
    )

    await say("activate movie night")
    assert await say("undo that") == "I can't undo this: activate Movie Night."

    await world.by_hand("Front Door", state="unlocked")
    await say("lock the front door")
    assert await say("undo that") == "Shall I unlock Front Door?"
    assert world.state("Front Door") == "locked"


async def test_the_tools_are_there_over_mqtt(world):
    step = {"tool": "turn_on", "device": "Kettle"}
    call = {"tool": "schedule", "arguments": {"steps": [step], "when": {"in_s": 1}}}
    world.publish("hearth/call", call)
    await until(lambda: world.state("Kettle") == "on")
    assert (await world.call("say", None, text="Dinner"))["speech"] == "I have no speaker there."
