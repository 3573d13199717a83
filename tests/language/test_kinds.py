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
