"""Levels in words, compound commands, routines' phrases and manners."""

import pytest

from gateway.home import color
from gateway.learning.corrections import correct
from tests.language.test_names import prefer


@pytest.mark.parametrize(
    ("line", "name", "key", "level"),
    [
        ("turn_on: {bedroom light} on [really low]", "Bedroom Light", "brightness", 10),
        ("turn_on: {bedroom light} on [a tiny bit]", "Bedroom Light", "brightness", 15),
        ("set: make {the bedroom light} [very bright]", "Bedroom Light", "brightness", 100),
        ("set: make {the bedroom light} [ten percent bright]", "Bedroom Light", "brightness", 10),
        ("set: put {the tower fan} [flat out]", "Tower Fan", "speed", 100),
        ("close: draw {the curtains} [most of the way]", "Bay Curtains", "position", 20),
        ("open: open {the curtains} [most of the way]", "Bay Curtains", "position", 80),
    ],
)
async def test_levels_in_words(talk, line, name, key, level):
    await talk.say(line)
    assert talk.sent[name][key] == pytest.approx(level, abs=1)


async def test_yellower_is_a_warmer_white_for_a_light_that_shows_white(talk):
    talk.report("Living Room Pendant", kelvin=3000)
    await talk.say("increase color: make {the pendant} [yellower]")
    assert talk.sent["Living Room Pendant"]["kelvin"] == pytest.approx(2200, abs=1)


async def test_a_comparative_moves_towards_its_colour(talk):
    await talk.say("set isla's light to red")
    await talk.say("increase color: make {it} [bluer]")
    red, green, blue = color.to_rgb(talk.sent["Isla's Light"]["color"])
    assert (red, green) == (255, 0)
    assert 100 < blue < 255


async def test_a_restart_switches_off_and_books_the_way_back(talk):
    answer = await talk.say("restart: turn {the router} off and on again")
    (job,) = talk.agenda.jobs.values()
    assert (answer.status, talk.sent) == ("done", {"WiFi Router": {"state": "off"}})
    assert ([step.tool for step in job.steps], job.when.in_s) == (["turn_on"], 5)


async def test_leaving_something_on_changes_it_only_after_a_yes(talk):
    assert (await talk.say("keep: leave {the hallway light} [on]")).status == "answered"
    assert (await talk.say("keep: leave {the patio light} [on]")).asks
    await talk.say("yes")
    assert set(talk.sent) == {"Patio Light"}


async def test_only_these_turns_the_rooms_other_lights_off(talk):
    await talk.say("only: only {the lamps}", "Living Room")
    await talk.say("yes")
    off = {name for name, values in talk.sent.items() if values["state"] == "off"}
    assert off == {"Living Room Pendant", "Xmas Tree"}


@pytest.mark.parametrize(
    "sentence",
    [
        "when I say supper, turn on the patio light, close the curtains and turn off the kettle",
        "when I say supper turn on the patio light and close the curtains and turn off the kettle",
        'routine_teach: when I say "supper" | turn_on: turn on {the patio light} | close: close '
        "{the curtains} | turn_off: and turn off {the kettle}",
    ],
)
async def test_a_routines_phrase_does_not_take_its_first_step(talk, sentence):
    await talk.say(sentence)
    ((phrase, routine),) = talk.agenda.routines.items()
    assert (phrase, len(routine.steps)) == ("supper", 3)


@pytest.mark.parametrize(
    ("taught", "said"),
    [
        ("bedtime", "it's bedtime"),
        ("bedtime", "time for bed"),
        ("good night", "goodnight"),
        ("good night", "okay, good night please"),
        ("I am home", "I'm home"),
    ],
)
async def test_a_routine_answers_to_near_wordings(talk, taught, said):
    assert (await talk.say(f"when I say {taught}, turn on the patio light")).status == "done"
    await talk.say(said)
    assert set(talk.sent) == {"Patio Light"}


@pytest.mark.parametrize("said", ["it's not bedtime", "no bedtime", "bedtime story"])
async def test_a_routine_does_not_answer_to_another_meaning(talk, said):
    await talk.say("when I say bedtime, turn on the patio light")
    await talk.say(said)
    assert talk.sent == {}


async def test_a_phrase_that_the_model_only_infers_from_can_be_taught(talk):
    talk.model.lines = {"turn_on kettle: tea time": 1}
    assert (await talk.say("when I say tea time, turn on the patio light")).status == "done"
    await talk.say("tea time")
    assert set(talk.sent) == {"Patio Light"}
    assert "means something" in (await talk.say("when I say kettle on, close the curtains")).speech


async def test_a_correction_has_near_wordings_and_keeps_its_renamed_device(talk):
    await correct(talk.assistant, "glow time", "turn on the armchair lamp", None)
    prefer(talk, "Armchair Lamp", name="Nook")
    prefer(talk, "Patio Light", name="Armchair Lamp")
    await talk.say("it's glow time")
    assert set(talk.sent) == {"Nook"}


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("greet: good evening", "Good evening."),
        ("greet: we're back", "Welcome home."),
        ("farewell: night night", "Good night."),
        ("thanks: lovely cheers", "You're welcome."),
        ("online: who won the cricket", "That needs the internet, and I work without it."),
        ("lock: lock {the kettle}", "Kettle can't do that."),
        (
            "turn_on: {the patio kettle} on",
            "I can't find the patio kettle. There is Kettle, in Kitchen.",
        ),
        (
            "set: make {the pendant} [zorb]",
            'I don\'t know "zorb". Set Living Room Pendant to what?',
        ),
    ],
)
async def test_replies_say_what_was_understood(talk, line, speech):
    assert ((await talk.say(line)).speech, talk.sent) == (speech, {})


async def test_it_repeats_itself_and_tells_what_it_did(talk):
    await talk.say("turn on the patio light")
    said = await talk.say("is the kettle on")
    assert (await talk.say("repeat: come again")).speech == said.speech
    assert "Patio Light is on." in (await talk.say("recap: what was it you changed")).speech


async def test_louder_is_hearths_own_voice_only_while_nothing_plays(talk):
    answer = await talk.say("increase volume: louder")
    assert [(it.tool, it.arguments) for it in answer.calls] == [
        ("set_voice_volume", {"percent": 95})
    ]
    talk.report("Living Room TV", state="playing", volume=30)
    await talk.say("increase volume: louder")
    assert set(talk.sent) == {"Living Room TV"}


async def test_a_call_for_help_is_honest_and_goes_to_every_room(talk):
    answer = await talk.say("emergency: I've fallen and can't get up", "Bedroom")
    assert answer.speech.startswith("I can't phone anyone.")
    assert [call.arguments for call in answer.calls] == [{"text": "Someone needs help: Bedroom."}]


@pytest.mark.parametrize("lead", ["it'd be great if you could", "I'd love it if someone could"])
async def test_a_polite_if_is_no_condition(talk, lead):
    talk.report("Patio Light", state="on")
    await talk.say(f"turn_off: {lead} switch {{the patio light}} off")
    assert talk.sent == {"Patio Light": {"state": "off"}}


async def test_a_pause_for_a_moment_has_no_time(talk):
    talk.report("Living Room TV", state="playing")
    await talk.say("pause: pause {the tv} (for a sec)")
    assert talk.sent == {"Living Room TV": {"state": "paused"}}
    assert not talk.agenda.jobs


async def test_a_yes_with_a_remark_unlocks_nothing_and_keeps_the_question(talk):
    question = (await talk.say("unlock the back door")).speech
    assert ((await talk.say("yep it's only the postman")).speech, talk.sent) == (question, {})
    await talk.say("yes")
    assert talk.sent == {"Back Door Lock": {"state": "unlocked"}}


async def test_what_got_left_on_is_only_what_is_on(talk):
    talk.report("Theo's Light", state="off")
    await talk.say("turn_off: turn off {whatever lights got left on upstairs}")
    assert "Isla's Light" in talk.sent
    assert "Theo's Light" not in talk.sent
