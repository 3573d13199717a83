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
