"""Sentences that make rules, read with no model: each step is one that a pattern knows."""

from pathlib import Path

import pytest

from gateway.assistant.state import DRAFT, Turn
from gateway.home import Device, Kind
from gateway.language.context import DeclinedError
from gateway.language.dialogue import Conversation, Question
from gateway.turn import Transcript
from tests.labelled import Talk

HERE = Path(__file__).parent
REMOTES = {
    "Bedside Button": ("single", "double", "hold"),
    "Desk Remote": tuple(
        f"{a}_{b}" for a in ("single", "double", "hold") for b in ("left", "right")
    ),
}


async def a_home():
    place = {"zone": "UTC", "latitude": 51, "longitude": 0, "trust_clock": True}
    talk = await Talk().start(HERE / "rules-home.yaml", time=place)
    for name, events in REMOTES.items():
        talk.home.add(Device(kind=Kind.EVENT, name=name, events=events, reported={"event"}))
    return talk


@pytest.fixture
async def talk():
    started = await a_home()
    started.area = "Study"
    yield started
    started.database.close()


async def outcome_of(text, talk):
    """The plan in words, or the reply that declines it or asks back. Nothing is stored."""
    router, replies = talk.assistant.router, talk.assistant.replies
    try:
        plan = await router.understand(
            Transcript(text), Turn(DRAFT, router.situation(Conversation(), "Study"))
        )
    except DeclinedError as declined:
        return f"no: {replies.wording.declining(declined)}"
    if isinstance(plan, Question):
        return f"which: {replies.question(plan.unclear)}"
    calls = [talk.parts.registry.checked(call) for call in plan.calls]
    assert not talk.parts.registry.refusals([step for call in calls for step in call.steps])
    words = replies.describer.of(calls) + (" [yields]" if "'yields': True" in repr(calls) else "")
    return f"ask: {words}" if plan.guessed else words


async def test_each_sentence_makes_its_plan_also_without_its_commas(talk):
    lines = (HERE / "cases/rules.txt").read_text().splitlines()
    wanted = dict(line.split(" => ") for line in lines if not line.startswith("#"))
    assert len(wanted) > 150
    heard = {text.replace(",", ""): it for text, it in wanted.items() if not it.startswith("no:")}
    wanted |= {text: it for text, it in heard.items() if "I say" not in text}
    assert {text: await outcome_of(text, talk) for text in wanted} == wanted


async def test_a_rule_is_made_at_once_read_back_and_none_of_it_is_done(talk):
    answer = await talk.say("turn on the desk lamp if the smoke detector goes off in away mode")
    assert (answer.status, talk.sent) == ("done", {})
    assert answer.speech == (
        "When any smoke sensor is detecting smoke, if the house is in away mode, "
        "I'll turn on Desk Lamp."
    )


async def test_an_answer_completes_the_rule_and_a_new_command_drops_it(talk):
    await talk.say("when the door opens turn on the desk lamp")
    assert (await talk.say("the side door")).speech.startswith("When Side Door is open")
    await talk.say("every day at five close the study blind if it's dark")
    assert "every day at 5:00 PM, if it is dark" in (await talk.say("pm")).speech
    await talk.say("when the door closes turn on the study light")
    await talk.say("turn on the dryer")
    assert (list(talk.sent), len(talk.agenda.plans)) == (["Dryer"], 2)


async def test_rules_are_named_listed_added_to_paused_and_deleted(talk):
    await talk.say("when the side door opens turn on the garage light and call it way in")
    await talk.say("but only after dark")
    await talk.say("when there's motion in the corridor turn on the corridor light")
    await talk.say("add turn on the porch lantern to the way in rule")
    await talk.say("make the corridor light rule only run in night mode")
    assert (await talk.say("pause the side door rule")).status == "done"
    assert (await talk.say("list my rules")).speech == (
        "When Side Door is open, if it is dark, turn on Garage Light and Porch Lantern "
        '("way in"), paused. When any motion sensor in Corridor is detecting motion, '
        "if the house is in night mode, turn on Corridor Light."
    )
    await talk.say("delete the way in rule")
    assert len(talk.agenda.rules) == 1


async def test_the_last_rule_is_changed_without_being_named(talk):
    await talk.say("when the side door opens turn on the garage light")
    await talk.say("name it way in")
    assert (await talk.say("also turn on the desk lamp")).status == "needs_confirmation"
    await talk.say("yes")
    await talk.say("add the mirror light to the way in rule")
    await talk.say("make the way in rule also trigger when the front door opens")
    await talk.say("pause way in")
    assert (await talk.say("which rules are paused")).speech == (
        "When Side Door is open or Front Door is open, "
        'turn on Garage Light, Desk Lamp and Mirror Light ("way in"), paused.'
    )
    await talk.say("unpause it")
    assert (await talk.say("switch off the rule for the side door")).speech.startswith("On hold")
    await talk.say("switch it back on")
    assert (await talk.say("which rules are paused")).speech == "No rule is paused."
    assert "Desk Lamp" in (await talk.say("what happens when the front door opens")).speech
    assert (await talk.say("what happens when the dryer is on")).speech == "No rule waits for that."
    assert talk.device("Desk Lamp").state["state"] == "off"


async def test_a_leak_is_looked_for_in_the_whole_house(talk):
    talk.report("Tub Leak Sensor", state="off")
    talk.report("Boiler Leak Sensor", state="on")
    assert (await talk.say("is there a leak", "Shower Room")).speech == (
        "Yes, Boiler Leak Sensor is wet."
    )
    assert (await talk.say("is there a leak in the shower room")).speech == (
        "No, Tub Leak Sensor is dry."
    )


async def test_a_risky_step_that_is_added_wants_its_yes(talk):
    await talk.say("when I press the bedside button turn on the desk lamp")
    answer = await talk.say("add unlock the front door to the desk lamp rule")
    assert (answer.status, "unlock Front Door Lock" in answer.speech) == (
        "needs_confirmation",
        True,
    )


async def test_a_routine_is_added_to(talk):
    await talk.say("when I say cheerio, turn off the desk lamp")
    await talk.say("add start away mode to the cheerio routine")
    await talk.say("cheerio")
    assert (await talk.say("what mode are we in")).speech == "The house is in away mode."


async def test_a_scene_of_that_name_outranks_a_mode(talk):
    talk.home.add(Device(kind=Kind.SCENE, name="Night Mode", actions=("activate",)))
    assert [it.tool for it in (await talk.say("activate night mode")).calls] == ["activate"]
    await talk.say("put the house in night mode")
    assert talk.agenda.mode == "night"


async def test_until_a_time_starts_now_and_is_not_put_off_to_that_time(talk):
    answer = await talk.say("turn_on: turn on {the porch lantern} (until 11 pm)")
    assert talk.sent == {"Porch Lantern": {"state": "on"}}
    assert [call.tool for call in answer.calls] == ["turn_on", "temporarily"]


async def test_nothing_is_done_now_where_a_button_was_meant_to_do_it(talk):
    line = "turn_on: rig {the attic button} | turn_on: to light {the desk lamp}"
    assert ((await talk.say(line)).status, talk.sent) == ("unsupported", {})


async def test_a_step_that_cannot_be_done_is_not_taken_for_talk(talk):
    said = await outcome_of("feed the cat when the side door opens and turn on the desk lamp", talk)
    assert said.startswith("no: ")
    said = await outcome_of("with guests over, when the side door opens turn on the dryer", talk)
    assert said.startswith("no: ")


@pytest.mark.parametrize(
    ("start", "end", "first", "second"),
    [
        ("every day at 7 pm", "at 11", "every day at 7:00 PM", "every day at 11:00 PM"),
        ("at 7", "at 11 pm on weekdays", "every weekday at 7:00 PM", "every weekday at 11:00 PM"),
        ("at 11", "at 6 every night", "every day at 11:00 PM", "every day at 6:00 AM"),
        ("at 11 pm every friday", "at 6", "every Friday at 11:00 PM", "every Saturday at 6:00 AM"),
        ("at sunset", "at 11 every night", "every day at sunset", "every day at 11:00 PM"),
        ("every day at 7 pm", "tomorrow at 9 pm", "every day at 7:00 PM", "tomorrow at 9:00 PM"),
    ],
)
async def test_on_and_off_share_the_days_that_one_of_them_names(talk, start, end, first, second):
    line = f"turn_on: turn on {{the dryer}} ({start}) | turn_off: and turn {{it}} off ({end})"
    speech = (await talk.say(line)).speech
    assert speech == f"I'll turn on Dryer {first}. I'll turn off Dryer {second}."


@pytest.mark.parametrize(
    ("pausing", "resuming"),
    [
        ("put the bins rule on hold for now", "you can start the bins rule up again now"),
        ("give the bins rule a rest", "bring the bins rule back"),
    ],
)
async def test_a_rule_is_paused_and_resumed_in_everyday_words(talk, pausing, resuming):
    await talk.say("when the side door opens turn on the garage light and we'll call that one bins")
    assert (await talk.say(pausing)).speech.startswith("On hold")
    assert (await talk.say(resuming)).speech.startswith("Back on")


@pytest.mark.parametrize(
    "text",
    [
        "don't put the house in away mode",
        "she said put the house in away mode",
        "how do I turn on away mode",
        "I hate night mode",
        "with nobody home, away mode please",
        "put the house in away mode and feed the cat",
        "once everybody has left, the house should always be put in away mode",
    ],
)
async def test_talk_of_a_mode_does_not_start_it(talk, text):
    await talk.say(text)
    assert talk.agenda.mode == "home"


async def test_a_mode_that_is_not_understood_never_means_all_the_lights(talk):
    assert (await talk.say("turn_on: engage that {home mode} thingy")).status == "unsupported"
    assert talk.sent == {}


async def test_a_rule_is_managed_by_its_bare_name(talk):
    await talk.say("when the side door opens turn on the porch lantern and call it porch patrol")
    await talk.say("have porch patrol turn on the garage light too")
    await talk.say("turn off porch patrol for now, we're bringing the shopping in")
    assert talk.sent == {}
    await talk.say("rename porch patrol to door step")
    assert (await talk.say("what does door step do")).speech == (
        'When Side Door is open, turn on Porch Lantern and Garage Light ("door step"), paused.'
    )
    await talk.say("get rid of the rule that puts the lights on when the side door opens")
    assert not talk.agenda.rules


async def test_a_name_that_fits_a_device_means_the_device(talk):
    await talk.say("when the side door opens turn on the dryer and call it garage light")
    await talk.say("turn on garage light")
    assert set(talk.sent) == {"Garage Light"}


async def test_a_whole_name_comes_before_a_sensor_that_the_words_describe(talk):
    lid = Device(kind=Kind.BINARY_SENSOR, name="Freezer Lid", area="Garage", device_class="door")
    lid.reported = {"state"}
    talk.home.add(lid)
    said = await outcome_of("when the garage door opens turn on the garage light", talk)
    assert said == "turn on Garage Light whenever Garage Door is open"


@pytest.mark.parametrize("words", ["when ", "after should ", "if has been has been "])
async def test_a_tangle_of_clauses_is_refused(talk, words):
    refusal = await outcome_of("when the side door opens " * 30, talk)
    assert await outcome_of(" ".join((words * 80).split()[:80]), talk) == refusal
