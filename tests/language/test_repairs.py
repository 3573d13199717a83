"""Readings that the home puts right, and names that stand in for others."""

import pytest

from gateway.home import Device, Kind


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("turn_on: there's {sand} all over so start {sweepy}", "Shall I turn on Sweepy?"),
        ("turn_on: pop {the patio light for supper} on", "Shall I turn on Patio Light?"),
        ("turn_on: pop {the deck light} on", "Shall I turn on Patio Light?"),
        ("turn_off: kill {the three lamps in here}", "Shall I turn off Left Lamp and Right Lamp?"),
    ],
)
async def test_what_fits_only_with_other_words_is_asked_about(talk, line, question):
    answer = await talk.say(line, "Bedroom")
    assert (answer.speech, talk.sent) == (question, {})


@pytest.mark.parametrize(
    "line",
    ["turn_on: pop {the light} on {in the attic}", "turn_on: pop {the light for the gym} on"],
)
async def test_a_room_that_the_home_lacks_is_never_dropped(talk, line):
    assert (await talk.say(line, "Bedroom")).status == "unsupported"


@pytest.mark.parametrize(
    ("line", "area", "names"),
    [
        ("turn_on: pop the armchair {lamp} on", "Bedroom", {"Armchair Lamp"}),
        ("turn_off: kill {the two lamps in here}", "Bedroom", {"Left Lamp", "Right Lamp"}),
        ("turn_off: {the window lamp} can go off (for the night)", "Kitchen", {"Window Lamp"}),
        ("turn_off: kill {the window lamp} <that's it for tonight>", "Kitchen", {"Window Lamp"}),
        ("close: shut {the blinds}", "Living Room", {"Bay Curtains"}),
    ],
)
async def test_what_the_home_makes_plain_is_done(talk, line, area, names):
    talk.home.add(Device(kind=Kind.COVER, name="Roof Blind", area="Bedroom", device_class="blind"))
    answer = await talk.say(line, area)
    assert (answer.status, set(talk.sent)) == ("done", names), answer.speech


async def test_one_of_several_is_a_question(talk):
    answer = await talk.say("turn_off: kill {one of the lamps}", "Bedroom")
    assert answer.speech == "Which one: Left Lamp or Right Lamp?"
    await talk.say("the right one")
    assert set(talk.sent) == {"Right Lamp"}


async def test_a_floor_after_the_last_name_is_for_the_others_too(talk):
    await talk.say("turn_off: kill {the lamps and radiators upstairs}", "Kitchen")
    assert "Left Lamp" in talk.sent
    assert "Window Lamp" not in talk.sent


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [
        (Kind.SWITCH, "Driveway", "turn on the driveway"),
        (Kind.BUTTON, "Open Hatchery", "press open hatchery"),
        (Kind.BUTTON, "Close Up Shop", "close up shop"),
    ],
)
async def test_a_device_answers_to_its_name_whatever_words_that_has(talk, kind, name, text):
    talk.home.add(Device(kind=kind, name=name, states=("on", "off")))
    answer = await talk.say(text)
    assert [call.device for call in answer.calls] == [talk.device(name).id]


async def test_a_rule_may_be_about_a_plural(talk):
    answer = await talk.say("when the star string lights turn on, turn on the patio light")
    assert (answer.status, talk.sent, len(talk.agenda.rules)) == ("done", {}, 1)


async def test_a_close_rival_that_fits_is_offered_in_place_of_a_decline(talk):
    rival = {"turn_on: {patio light} weather": 0.4}
    answer = await talk.say("none: patio light weather", confidence=0.6, rivals=rival)
    assert answer.speech == "Shall I turn on Patio Light?"


@pytest.mark.parametrize(
    ("line", "area", "sent"),
    [
        (
            "turn_on: put {the blanket} on and {the tower fan}",
            "Bedroom",
            {"Heated Blanket", "Tower Fan"},
        ),
        ("set: make {the armchair lamp} a nice green", "Kitchen", {"Armchair Lamp"}),
        ("set: put {the heating} [on 17] (for the night)", "Kitchen", {"Hive"}),
        ("turn_off: kill {all my lights}", "Isla's Room", {"Isla's Light", "Star String Lights"}),
        ("decrease brightness: dimmer {up here}", "Theo's Room", {"Theo's Light"}),
        (
            "lock: lock {both the front and back doors}",
            "Kitchen",
            {"Front Door Lock", "Back Door Lock"},
        ),
        ("mention: {movie night}", "Kitchen", {"Cinema Mode"}),
        ("turn_on: put {the air con} on", "Theo's Room", {"Hive"}),
    ],
)
async def test_words_that_the_model_passed_over_or_that_change_nothing(talk, line, area, sent):
    answer = await talk.say(line, area)
    assert (answer.status, set(talk.sent)) == ("done", sent), answer.speech


async def test_of_two_values_the_one_that_fits_is_offered(talk):
    answer = await talk.say("set: [24] is too much put {the heating} [to 18]")
    assert answer.speech == "Shall I set Hive to 18 degrees?"


async def test_a_device_that_a_room_lacks_does_not_become_its_lights(talk):
    answer = await talk.say("turn_on: put {the disco ball} on {in the kitchen}")
    assert answer.status == "unsupported"


async def test_a_question_keeps_a_place_that_the_model_took_for_a_value(talk):
    answer = await talk.say("ask_which: which {lights} are [on upstairs]")
    assert "Left Lamp" in answer.speech
    assert "Window Lamp" not in answer.speech


async def test_a_name_alone_follows_the_last_turn(talk):
    await talk.say("turn off the window lamp")
    answer = await talk.say("mention: {the hallway light}")
    assert answer.speech == "Shall I turn off Hallway Light?"
    await talk.say("no")
    await talk.say("mention: and {the left lamp}")
    assert talk.sent == {"Left Lamp": {"state": "off"}}


async def test_of_two_close_readings_the_one_that_changes_something_is_offered(talk):
    rival = {"turn_on: hit {the patio light}": 0.45}
    answer = await talk.say("turn_off: hit {the patio light}", confidence=0.55, rivals=rival)
    assert answer.speech == "Shall I turn on Patio Light?"


async def test_a_speaker_that_is_put_on_plays_and_restarting_it_is_no_timer(talk):
    states = ("off", "idle", "playing", "paused")
    radio = Device(kind=Kind.MEDIA_PLAYER, name="Radio", device_class="speaker", states=states)
    talk.home.add(radio)
    for state, line in (("idle", "turn on the radio"), ("paused", "timer_restart: restart {it}")):
        talk.report("Radio", state=state)
        assert [call.tool for call in (await talk.say(line)).calls] == ["play"]
