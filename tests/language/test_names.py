"""What people call their devices, rooms and heating."""

from dataclasses import replace

import pytest

from gateway.home import Device, Kind

KIDS = {"Isla's Light", "Star String Lights", "Theo's Light"}


@pytest.mark.parametrize(
    ("line", "area", "names"),
    [
        ("turn_off: kill {the christmas lights}", "Kitchen", {"Xmas Tree"}),
        ("turn_off: kill {the fairy lights}", "Isla's Room", {"Star String Lights"}),
        ("turn_off: kill {the kids' lights}", "Kitchen", KIDS),
        ("turn_off: kill {the lights in the children's rooms}", "Kitchen", KIDS),
        ("turn_off: kill {the bedside lights}", "Kitchen", {"Left Lamp", "Right Lamp"}),
        ("turn_off: kill {the spots}", "Hallway", {"Kitchen Downlight 1", "Kitchen Downlight 2"}),
        ("turn_off: kill {the lamp by the window}", "Living Room", {"Window Lamp"}),
        ("turn_on: pop {the fan} on", "Kitchen", {"Cooker Extractor"}),
        ("turn_on: pop {the fan} on", "Bedroom", {"Tower Fan"}),
        ("turn_on: pop {the utility ceiling light} on", "Kitchen", {"LaundryCeilingLight"}),
        ("set: make {my room} [green]", "Theo's Room", {"Theo's Light"}),
        ("turn_on charge: charge {the car}", "Kitchen", {"EV Charger"}),
        ("turn_on water: water {the garden}", "Kitchen", {"Hose Tap"}),
        ("increase temperature: warm {the bed}", "Bedroom", {"Heated Blanket"}),
        ("mention: {cinema time}", "Kitchen", {"Cinema Mode"}),
        ("increase: turn {the heating} up", "Bedroom", {"Hive"}),
        ("set: put {the thermostat} [on 21]", "Living Room", {"Hive"}),
        ("increase temperature: it's freezing", "Bedroom", {"Bedroom TRV"}),
        ("increase temperature: it's freezing", "Kitchen", {"Hive"}),
        ("increase: turn {the heating in here} up", "Bedroom", {"Bedroom TRV"}),
        ("increase: turn {the radiator} up", "Living Room", {"Living Room TRV"}),
    ],
)
async def test_everyday_names(talk, line, area, names):
    answer = await talk.say(line, area)
    assert (answer.status, set(talk.sent)) == ("done", names), answer.speech


@pytest.mark.parametrize(
    "line",
    [
        "turn_on water: water {the patio}",
        "turn_on: put {the ceiling fan} on",
        "turn_on: put {the piano lamp} on",
        "turn_on: put {the alarm} on",
        "turn_off: turn {your light} off",
        "set: make {my room} [green]",
    ],
)
async def test_a_name_that_the_home_lacks_falls_to_nothing_unasked(talk, line):
    await talk.say(line, "Hallway")
    assert talk.sent == {}


async def test_the_other_rooms_are_all_but_the_speakers(talk):
    await talk.say("turn_off: turn off {the lights in the other rooms}", "Kitchen")
    assert "Hallway Light" in talk.sent
    assert not any(name.startswith("Kitchen") for name in talk.sent)


async def test_everything_spares_what_is_in_mid_programme(talk):
    await talk.say("turn everything off", "Kitchen")
    assert "Xmas Tree" in talk.sent
    assert not {"Washer", "Dishwasher", "WiFi Router"} & set(talk.sent)


def prefer(talk, called, **preferences):
    device = talk.device(called)
    talk.home.preferences[device.key] = replace(device.preferences, **preferences)
    talk.home.refresh(device)


async def test_a_hidden_device_is_not_stood_in_for_by_another_rooms(talk):
    prefer(talk, "Cooker Extractor", hidden=True)
    answer = await talk.say("turn on the fan", "Kitchen")
    assert (answer.status, talk.sent) == ("needs_confirmation", {})


async def test_a_former_name_offers_the_renamed_device(talk):
    prefer(talk, "Patio Light", name="Glow", area="Kitchen")
    prefer(talk, "Armchair Lamp", name="Reading Nook")
    answer = await talk.say("turn_on: put {the armchair lamp} on", "Bedroom")
    assert answer.speech == "Shall I turn on Reading Nook?"


async def test_two_devices_of_one_name_are_told_apart(talk):
    for _ in range(2):
        talk.home.add(Device(kind=Kind.SWITCH, name="Plug", area="Patio", states=("on", "off")))
    answer = await talk.say("turn on the patio plug")
    assert answer.speech == "Which one: the first Patio Plug or the second Patio Plug?"
    answer = await talk.say("the second one")
    assert [call.device for call in answer.calls] == ["switch.plug_2"]


async def test_a_bare_number_fits_the_thermostat_by_its_range(talk):
    answer = await talk.say("set the bedroom to 19")
    assert answer.speech == "Shall I set Bedroom TRV to 19 degrees?"
    await talk.say("set the bedroom to 60")
    assert set(talk.sent) == {"Bedroom Light", "Left Lamp", "Right Lamp"}


@pytest.mark.parametrize(
    ("place", "tool", "says_why_not"),
    [
        ("the kitchen", "clean_rooms", False),
        ("the hallway", "turn_on", True),
        ("", "turn_on", False),
    ],
)
async def test_a_vacuum_goes_to_a_room_that_it_knows(talk, place, tool, says_why_not):
    answer = await talk.say(
        f"turn_on vacuum: hoover {{{place}}}" if place else "turn_on vacuum: hoover"
    )
    assert [call.tool for call in answer.calls] == [tool]
    assert ("single room" in answer.speech) == says_why_not


async def test_the_alarm_is_a_wake_up_without_a_panel_and_the_panel_with_one(talk):
    assert (await talk.say("turn on the alarm")).speech == "When?"
    states = ("disarmed", "armed_away")
    talk.home.add(Device(kind=Kind.ALARM_CONTROL_PANEL, name="Alarmo", states=states))
    talk.report("Alarmo", state="disarmed")
    assert (await talk.say("turn on the alarm")).speech == "Shall I arm Alarmo?"
    await talk.say("yes")
    assert (await talk.say("turn off the alarm")).speech == "Shall I disarm Alarmo?"


async def test_the_alarm_is_a_siren_only_while_that_sounds(talk):
    talk.report("Smoke Alarm", state="on")
    await talk.say("turn off the alarm")
    assert talk.sent == {"Smoke Alarm": {"state": "off"}}


@pytest.mark.parametrize("place", ["isla's and theo's rooms", "isla's and in theo's"])
async def test_an_owners_name_after_in_is_their_room(talk, place):
    for name in KIDS:
        talk.report(name, state="on")
    await talk.say(f"turn_off: turn off {{the lights in {place}}}", "Kitchen")
    assert set(talk.sent) == KIDS


async def test_bollards_that_are_lights_are_among_the_lights(talk):
    talk.home.add(
        Device(kind=Kind.LIGHT, name="Path Bollards", area="Garden", states=("on", "off"))
    )
    talk.home.add(
        Device(kind=Kind.SWITCH, name="Parking Bollard", area="Garden", states=("on", "off"))
    )
    await talk.say("turn on everything in the garden")
    assert {"Path Bollards", "Parking Bollard"} & set(talk.sent) == {"Path Bollards"}
