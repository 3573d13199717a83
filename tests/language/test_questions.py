"""Questions about the house."""

import pytest

from gateway.home import Device, Kind


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("ask_which: where is it [coldest]", "Bedroom, at 17 degrees."),
        ("ask_which temperature: which room is [the warmest]", "Theo's Room, at 21.5 degrees."),
        ("ask_which power: what's drawing [the most]", "Washer Power, at 450 W."),
        ("ask power: how much are we using", "Mains Power is 1200 W."),
        ("ask_which battery: which {batteries} are [low]", "Doorbell Battery is 8%."),
        ("ask_which: which {doors} [aren't unlocked]", "Back Door Lock is locked."),
        ("ask: is {the washer} [running]", "Yes, Washer is running, at 450 W."),
        ("ask: is {the laundry} [done]", "No, Washer is running, at 450 W."),
        ("ask: is {the dishwasher} [running]", "No, Dishwasher is not running. It draws 1 W."),
        ("ask: is {the dishwasher} [on]", "Yes, Dishwasher is on."),
        ("ask setpoint: what's {the heating} set to", "Hive is set to 19 degrees."),
        ("ask presence: is {Joe} [back]", "No, Joe is away."),
        ("ask presence: is {anybody} [home]", "Yes, Nadia is home. Joe is away."),
        ("ask presence: is {everyone} [home]", "No, Nadia is home. Joe is away."),
        ("ask presence: is {Zed} [home]", "I can't find zed."),
        ("ask: is {anything} [offline]", "No, nothing is offline."),
    ],
)
async def test_answers(talk, line, speech):
    assert ((await talk.say(line, "Kitchen")).speech, talk.sent) == (speech, {})


async def test_what_is_offline_is_named(talk):
    talk.device("Kettle").available = False
    assert (await talk.say("ask_which: what's [not responding]")).speech == "Kettle is offline."
    assert (await talk.say("ask: is {the kettle} [online]")).speech == "No, Kettle is offline."


async def test_all_is_well_tells_of_dangers_and_not_of_lamps(talk):
    talk.report("Sink Leak Sensor", state="on")
    talk.report("Hallway Smoke Detector", state="on")
    speech = (await talk.say("ask_okay: all good at home")).speech
    assert speech.startswith("Something is wrong. Sink Leak Sensor is wet. Hallway Smoke Detector")
    assert "Lamp" not in speech


@pytest.mark.parametrize(
    "line",
    [
        "ask: was {the kettle} [on]",
        "ask temperature: what was the temperature {in the bedroom}",
        "ask_past: when was {the back door} last [unlocked]",
        "ask_how_long: how long has {the washer} been [on]",
    ],
)
async def test_without_a_history_the_past_is_never_answered_with_the_present(talk, line):
    assert (await talk.say(line)).speech == "I only know how things are right now."


@pytest.mark.parametrize(
    "line",
    ["ask_okay: all good", "ask: is {anything} [offline]", "ask: is {the washer} [running]"],
)
async def test_without_a_broker_nothing_is_claimed(talk, line):
    talk.home.set_connected(connected=False)
    assert "can't reach the MQTT broker" in (await talk.say(line)).speech


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("ask: how's the air quality", "Particles is 12 µg/m³."),
        ("ask temperature: what's the air like {in the bedroom}", "Stale Air is 900 ppm."),
    ],
)
async def test_the_air_is_told_by_the_sensors_of_its_quality(talk, line, speech):
    for name, area, measure, unit, value in [
        ("Particles", "Kitchen", "pm25", "µg/m³", 12),
        ("Stale Air", "Bedroom", "carbon_dioxide", "ppm", 900),
    ]:
        sensor = {"device_class": measure, "unit": unit, "reported": frozenset({"value"})}
        talk.home.add(Device(kind=Kind.SENSOR, name=name, area=area, **sensor))
        talk.report(name, value=value)
    assert (await talk.say(line, "Kitchen")).speech == speech
