"""Words for a kind of device reach all of that kind, whatever each is called."""

import pytest

from gateway.home import Device, Kind, Range

MODES = ("off", "heat", "cool")


@pytest.fixture
def cooled(talk):
    for name, area in (("Lounge Aircon", "Living Room"), ("Big Daikin", "Bedroom")):
        ranges = {"target": Range(16, 30)}
        talk.home.add(Device(kind=Kind.CLIMATE, name=name, area=area, states=MODES, ranges=ranges))
        talk.report(name, state="off", target=24)
    return talk


@pytest.mark.parametrize(
    ("line", "area", "sent"),
    [
        ("turn on the aircon", "Bedroom", {"Big Daikin": {"state": "cool"}}),
        (
            "turn on all the aircons",
            "Kitchen",
            {"Big Daikin": {"state": "cool"}, "Lounge Aircon": {"state": "cool"}},
        ),
        (
            "set: put {the aircon} [on 21]",
            "Bedroom",
            {"Big Daikin": {"state": "cool", "target": 21}},
        ),
        ("set the aircon to 21", "Bedroom", {"Big Daikin": {"target": 21}}),
        ("increase: turn {the heating} [right] up", "Kitchen", {"Hive": {"target": 22}}),
    ],
)
async def test_air_conditioners_and_heating(cooled, line, area, sent):
    answer = await cooled.say(line, area)
    assert cooled.sent == sent, answer.speech


async def test_a_bedside_is_a_lamp_too(talk):
    for name in ("Near Bedside", "Far Bedside Lamp"):
        talk.home.add(Device(kind=Kind.LIGHT, name=name, area="Patio", states=("on", "off")))
    answer = await talk.say("turn on the bedside lamp", "Patio")
    assert answer.speech == "Which one: Far Bedside Lamp or Near Bedside?"


async def test_the_heater_is_not_the_pools(talk):
    talk.home.add(Device(kind=Kind.SWITCH, name="Pool Heater", area="Garden", states=("on", "off")))
    await talk.say("turn off the heater", "Bedroom")
    assert set(talk.sent) == {"Bedroom TRV"}


async def test_one_thing_on_and_another_off_in_one_breath(talk):
    await talk.say("patio light on window lamp off")
    assert talk.sent == {"Patio Light": {"state": "on"}, "Window Lamp": {"state": "off"}}
    assert talk.model.calls == 0
    answer = await talk.say("turn_off: pop {the patio light} on oh and {the left lamp} off")
    assert (answer.asks, talk.sent) == (True, {})


async def test_a_word_before_a_colour_belongs_to_it(talk):
    await talk.say("set: make {the pendant} a warmer [white]")
    assert talk.sent["Living Room Pendant"]["kelvin"] == pytest.approx(2700, abs=10)


@pytest.mark.parametrize(
    ("line", "area", "names"),
    [
        ("set: <theo is away> drop {his radiator} [to 15]", "Bedroom", {"Theo's Radiator"}),
        ("turn_off: <isla is asleep> kill {her light}", "Theo's Room", {"Isla's Light"}),
        ("turn_off: kill {her light}", "Isla's Room", {"Isla's Light"}),
        ("turn_off: kill {the light in his room}", "Hallway", set()),
        ("turn_on: pop {her blanket} on", "Hallway", {"Heated Blanket"}),
        ("turn_off: kill {the lamps on the top floor}", "Kitchen", {"Left Lamp", "Right Lamp"}),
    ],
)
async def test_whose_device_and_which_floor(talk, line, area, names):
    answer = await talk.say(line, area)
    assert set(talk.sent) == names, answer.speech


async def test_the_heating_on_at_a_high_number_is_offered_as_degrees(talk):
    answer = await talk.say("turn on the heating at 21")
    assert (answer.asks, "21 degrees" in answer.speech, talk.agenda.jobs) == (True, True, {})
    await talk.say("turn on the heating at 6 pm")
    assert len(talk.agenda.jobs) == 1


async def test_a_fan_that_is_too_loud_is_slowed(talk):
    await talk.say("set the tower fan to 80 percent")
    await talk.say("set volume: <too loud> make {it} [40 percent]")
    assert talk.sent["Tower Fan"]["speed"] == 40


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        (
            "turn_on: the {toast burns cooker extractor} on",
            "Shall I turn on Cooker Extractor?",
        ),
        ("turn_on: {joe} wants {the kettle} so pop {it} on", "Shall I turn on Kettle?"),
        ("turn_on: {patio tower fan} on", None),
        ("turn_on: pop {the heated doormat} on", None),
    ],
)
async def test_a_whole_name_among_other_words_is_offered_but_not_for_another_room(
    talk, line, speech
):
    answer = await talk.say(line)
    assert (answer.speech if answer.asks else None) == speech


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        ("turn the garden light on and the hallway light off", {"Garden Light", "Hallway Light"}),
        ("turn_off: kill {the left lamp} not -{the bedroom light}", {"Left Lamp"}),
        ("set brightness: put {the upstairs lamp} brightness [to 30]", {"Left Lamp", "Right Lamp"}),
        ("set: make {the armchair lamp} [reddish]", {"Armchair Lamp"}),
        ("turn_on kettle: boil {some water}", {"Kettle"}),
        ("turn_on kettle: boil {the pasta}", set()),
        ("turn_off: {window lamp} off you lot", set()),
    ],
)
async def test_every_word_has_its_due(talk, line, sent):
    answer = await talk.say(line)
    assert set(talk.sent) == sent, answer.speech


async def test_shutting_by_a_share_closes_that_much(talk):
    await talk.say("set: shut {the curtains} [a quarter]")
    assert talk.sent["Bay Curtains"]["position"] == 75


async def test_a_kind_that_was_taken_for_a_value_is_what_is_asked_about(talk):
    answer = await talk.say("ask: is there {any} [smoke]")
    assert ("Smoke" in answer.speech, "Kettle" in answer.speech) == (True, False)


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ('list_add: add "make" up "remover"', ["make up remover"]),
        ('list_add: add "milk bread and zaatar paste"', ["milk", "bread", "zaatar paste"]),
    ],
)
async def test_items_are_mended_where_their_words_tell(talk, line, items):
    await talk.say(line)
    assert list(talk.parts.stores.lists.items["Shopping List"]) == items


async def test_one_gates_name_never_falls_to_another_gate(talk):
    talk.home.add(Device(kind=Kind.SWITCH, name="Mill Gate", states=("on", "off")))
    states = ("open", "closed")
    talk.home.add(Device(kind=Kind.COVER, name="Field Gate", device_class="gate", states=states))
    answer = await talk.say("open: open {the mill gate}")
    assert (answer.speech, answer.asks) == ("Mill Gate can't do that.", False)
