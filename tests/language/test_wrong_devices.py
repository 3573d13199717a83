"""Words that fit a device by chance, or fit its neighbour as well, do not switch it unasked."""

import pytest

from gateway.home import Device, Kind, Range

SWITCHED = ("on", "off")


def add(talk, kind, area, *names, **more):
    for name in names:
        talk.home.add(Device(kind=kind, name=name, area=area, **{"states": SWITCHED} | more))
        talk.report(name, state="off")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Den Cans", "turn_on: can you pop {the light} on"),
        ("Will's Light", "turn_on: will you pop {the light} on"),
    ],
)
async def test_a_word_of_grammar_is_no_name(talk, name, line):
    add(talk, Kind.LIGHT, "Garden", name)
    await talk.say(line, "Patio")
    assert set(talk.sent) == {"Patio Light"}


async def test_a_passed_over_name_counts_beside_the_target_and_is_offered_from_afar(talk):
    await talk.say("turn_on: pop theos {light} on", "Patio")
    assert set(talk.sent) == {"Theo's Light"}
    answer = await talk.say("turn_on: isla wants {the light} on")
    assert (answer.speech, talk.sent) == ("Shall I turn on Isla's Light?", {})


async def test_a_passed_over_name_is_offered_though_another_word_is_left_over(talk):
    answer = await talk.say("turn_on: pop heated blanket on he said", "Patio")
    assert answer.speech == "Shall I turn on Heated Blanket?"


@pytest.mark.parametrize(
    ("kind", "name", "thing", "asks"),
    [
        (Kind.LIGHT, "Oven Light", "oven", True),
        (Kind.SWITCH, "Air Fryer", "air", True),
        (Kind.SWITCH, "Oven Plug", "oven", False),
        (Kind.LIGHT, "Island Light", "island", False),
    ],
)
async def test_a_device_that_is_only_named_after_the_thing(talk, kind, name, thing, asks):
    for device in [it for it in talk.home.devices.values() if it.kind is Kind.CLIMATE]:
        talk.home.remove(device)
    add(talk, kind, "Kitchen", name)
    answer = await talk.say(f"turn on the {thing}", "Hallway")
    assert (answer.asks, set(talk.sent)) == (asks, set() if asks else {name})


async def test_the_air_is_the_cooling(talk):
    add(talk, Kind.SWITCH, "Kitchen", "Air Fryer")
    ranges = {"target": Range(16, 30)}
    add(talk, Kind.CLIMATE, "Patio", "Daikin", states=("off", "heat", "cool"), ranges=ranges)
    talk.report("Daikin", state="heat", target=20)
    await talk.say("set: put {the air} [on 23]", "Patio")
    assert talk.sent == {"Daikin": {"state": "cool", "target": 23}}
    await talk.say("set: flip {the daikin} across [to] {heat}")
    assert talk.sent == {"Daikin": {"state": "heat"}}


async def test_another_persons_device_is_offered_in_a_childs_room(talk):
    answer = await talk.say("turn on the blanket", "Theo's Room")
    assert (answer.asks, talk.sent) == (True, {})
    await talk.say("turn off isla's light")
    assert set(talk.sent) == {"Isla's Light"}


async def test_an_owners_lamp_is_a_bedside_lamp_too(talk):
    add(talk, Kind.LIGHT, "Guest Bedroom", "Ben Nightstand", "Ada's Lamp", "Salt Lamp")
    answer = await talk.say("turn on the bedside lamp", "Guest Bedroom")
    assert answer.speech == "Which one: Ada's Lamp or Ben Nightstand?"
    await talk.say("turn on the bedside lamps")
    assert set(talk.sent) == {"Ada's Lamp", "Ben Nightstand"}


async def test_any_fan_may_be_the_ceiling_fan_unless_its_name_says_otherwise(talk):
    add(talk, Kind.FAN, "Patio", "Patio Ceiling Fan")
    await talk.say("turn on the ceiling fan", "Hallway")
    assert set(talk.sent) == {"Patio Ceiling Fan"}
    add(talk, Kind.FAN, "Living Room", "Lounge Fan")
    await talk.say("turn on the kettle")
    answer = await talk.say("turn on the ceiling fan")
    assert answer.speech == "Which one: Lounge Fan or Patio Ceiling Fan?"


@pytest.mark.parametrize(
    ("area", "names"),
    [("Hallway", set()), ("Master Bath", {"Vanity"}), ("Master Bedroom", {"Vanity"})],
)
async def test_the_bathroom_is_the_nearest_of_several(talk, area, names):
    add(talk, Kind.LIGHT, "Master Bath", "Vanity")
    add(talk, Kind.LIGHT, "Guest Bath", "Guest Bath Light")
    add(talk, Kind.SWITCH, "Master Bedroom", "Diffuser")
    answer = await talk.say("turn on the bathroom light", area)
    assert (set(talk.sent), answer.asks) == (names, not names)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("turn on the lights out back", {"Garden Light", "Patio Light"}),
        ("turn on the lights out front", {"Lantern"}),
    ],
)
async def test_the_two_sides_of_the_house(talk, line, names):
    add(talk, Kind.LIGHT, "Porch", "Lantern")
    await talk.say(line, "Kitchen")
    assert set(talk.sent) == names


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("set: put {whichever lamps} are on [to 20 percent]", {"Left Lamp", "Window Lamp"}),
        ("set: put {the lamps that are} on [to 20 percent]", {"Left Lamp"}),
        ("turn_off: kill {the lamp thats} still on", {"Left Lamp"}),
        ("set: put {whatever fans} are running [to 20 percent]", set()),
        (
            "turn_off: <theo left> kill {all the lights in his room}",
            {"Theo's Light"},
        ),
    ],
)
async def test_a_state_or_an_owner_narrows_a_group(talk, line, names):
    talk.report("Theo's Light", state="on")
    for name in ("Right Lamp", "Armchair Lamp"):
        talk.report(name, state="off")
    answer = await talk.say(line, "Bedroom")
    assert set(talk.sent) == names, answer.speech


async def test_a_remark_on_a_state_narrows_nothing(talk):
    await talk.say("set: put [20 percent] on {the tower fan} <heating is on>", "Bedroom")
    assert set(talk.sent) == {"Tower Fan"}


@pytest.mark.parametrize(
    "line",
    [
        "turn on everything",
        "turn_on: pop {any lamp} on",
        "turn_off: just {the left lamp others} off",
        "turn_off: {the left lamp} stays on the rest off",
        "turn_off: is {the left lamp} lit no off",
        "turn_off: daddy can you put {the left lamp} off",
        "turn_off: that console had better be off",
    ],
)
async def test_what_may_mean_something_else_wants_a_yes(talk, line):
    await talk.say("turn on the left lamp", "Bedroom")
    answer = await talk.say(line)
    assert (answer.asks, talk.sent) == (True, {})


async def test_both_takes_in_the_only_namesake(talk):
    await talk.say("turn on the left lamp", "Kitchen")
    await talk.say("turn_off: put {both of them} off")
    assert set(talk.sent) == {"Left Lamp", "Right Lamp"}
    await talk.say("turn on the kettle")
    await talk.say("turn on the kettle")
    await talk.say("turn_off: put {both of them} off")
    assert talk.sent == {}


async def test_both_with_two_places_is_one_in_each(talk):
    await talk.say("turn_on: put {both lights patio and laundry} on", "Hallway")
    assert set(talk.sent) == {"Patio Light", "LaundryCeilingLight"}


async def test_a_follow_up_stays_in_the_owners_room(talk):
    await talk.say("turn off theo's light", "Bedroom")
    await talk.say("same: and {the radiator}")
    assert set(talk.sent) == {"Theo's Radiator"}


@pytest.mark.parametrize("line", ["no sixty six zero", "no, sixty percent, that's six oh"])
async def test_a_number_that_is_spelt_out_counts_once(talk, line):
    await talk.say("set the left lamp to 16 percent")
    talk.model.lines = {"instead: no [sixty]": 1, "instead: no [sixty percent]": 1}
    await talk.say(line)
    assert talk.sent["Left Lamp"]["brightness"] == 60


async def test_opening_for_light_is_for_a_cover(talk):
    talk.report("Bay Curtains", state="closed", position=0)
    await talk.say("open light: open up for a bit of light", "Living Room")
    assert set(talk.sent) == {"Bay Curtains"}


async def test_a_scene_that_was_taken_for_a_channel_is_offered(talk):
    answer = await talk.say("cannot: flip over to {cinema mode}")
    assert answer.speech == "Shall I activate Cinema Mode?"


@pytest.mark.parametrize("called", ["the leds", "my led strip"])
async def test_the_own_rooms_device_goes_by_another_word_than_the_neighbours(talk, called):
    add(talk, Kind.LIGHT, "Isla's Room", "LED Strip")
    add(talk, Kind.LIGHT, "Kitchen", "Cabinet LEDs")
    add(talk, Kind.LIGHT, "Theo's Room", "WLED-Desk")
    await talk.say(f"turn on {called}", "Theo's Room")
    assert set(talk.sent) == {"WLED-Desk"}
