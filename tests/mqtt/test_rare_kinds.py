"""Water heaters, mowers, texts, effects and two setpoints, and what Home Assistant sends them."""

import pytest

from gateway.commands.dispatcher import RejectedError
from gateway.home import Range
from gateway.mqtt.discovery import driver_of
from tests.ecosystems import announce

from .rare_devices import BAND, PLAIN, RADIATOR, TARGET, heard_by, install, sent_by

DIALOGUE = [
    ("turn on the water heater", "Aquastor is on eco.", ["aquastor/mode eco"]),
    ("set the hot water to 52", "Aquastor is set to 52 degrees.", ["aquastor/target 52"]),
    ("put aquastor in heat pump mode", "is on its heat pump", ["aquastor/mode heat_pump"]),
    ("set aquastor to 90 degrees", "out of range", []),
    ("turn off the heating", "Thermostat", []),
    ("start the vacuum", "Dusty", []),
    ("start the mower", "Grazer is mowing.", ["grazer/activity start_mowing"]),
    ("pause the lawn mower", "Grazer is paused.", ["grazer/activity pause"]),
    ("send grazer to its dock", "returning", ["grazer/activity dock"]),
    (
        "set the loft unit between 25 and 28 degrees",
        "set to between 25 and 28 degrees",
        ["loft_unit/high 28", "loft_unit/low 25"],
    ),
    ("undo that", "between 18 and 24", ["loft_unit/low 18", "loft_unit/high 24"]),
    ("set the loft unit to 20", "between 17 and 23", ["loft_unit/low 17", "loft_unit/high 23"]),
    ("set the loft unit low setpoint to 30", "above the high one", []),
    ("set the loft unit to cool", "set to cool", ["loft_unit/mode cool"]),
    ("turn up the loft unit", "set to cool to 24 degrees", ["loft_unit/high 24"]),
    ("set neon to color loop", "set to colorloop", ["neon/fx colorloop", "neon/state ON"]),
    ("stop the effect on neon", "no effect", ["neon/fx None", "neon/state ON"]),
    ("show Back soon on the ticker message", '"Back soon"', ["ticker_message/state Back soon"]),
    ("what does the ticker message say", '"Back soon"', []),
    (f"set the ticker message to {'a' * 31}", "out of range", []),
    ("set the gate opener to go", 'Shall I set Gate Opener to "go"?', []),
    ("where is ines phone", "Ines Phone is home.", []),
    ("turn on everything", "Shall I", []),
    ("yes", "on", ["neon/state ON"]),
]


def entity(component, config):
    return driver_of(component, {"~": "d", "name": "Thing", **config}, "C")


async def test_each_is_used_by_a_plain_sentence(world):
    sent = await install(world)
    for sentence, reply, commands in DIALOGUE:
        sent.clear()
        answer = await world.ask(sentence, conversation_id="one")
        await world.sync()
        assert (sentence, sent) == (sentence, commands)
        assert reply in answer["speech"]


async def test_explain_shows_a_command_template_that_fails(world):
    config = {"name": "Odd", "cmd_t": "odd/set", "cmd_tpl": "{{ value | sparkle }}"}
    config |= {"pct_cmd_t": "odd/speed", "pct_cmd_tpl": "{{ value + speed }}"}
    await announce(world, "homeassistant/fan/odd/config", config, "fan.odd")
    (explained,) = (await world.api("explain?name=fan.odd"))["devices"]
    assert "command_template cannot be used: No filter named 'sparkle'" in explained["notes"][0]


@pytest.mark.parametrize(
    ("component", "config", "span"),
    [
        ("climate", {"min_temp": 0, "max_temp": 0}, Range(7, 35, 0.5)),
        ("water_heater", {}, Range(43.3, 60, 1)),
        ("water_heater", {"temp_unit": "F"}, Range(110, 140, 1)),
    ],
)
def test_an_empty_or_missing_range_is_the_usual_one(component, config, span):
    assert entity(component, TARGET | config).device.ranges == {"target": span}


def test_a_power_topic_turns_it_on_and_off_and_comes_before_a_mode():
    unit = entity("climate", RADIATOR | {"pow_cmd_t": "~/power", "pl_on": "1"})
    heard_by(unit, "d/mode", "off")
    assert sent_by(unit, "turn_on") == [("d/power", "1")]
    assert sent_by(unit, "set_mode", mode="dry") == [("d/power", "1"), ("d/mode/set", "dry")]
    heard_by(unit, "d/mode", "dry")
    assert unit.device.holds("state", "on")
    assert sent_by(unit, "set_mode", mode="cool") == [("d/mode/set", "cool")]
    assert sent_by(unit, "turn_off") == [("d/power", "OFF")]


def test_a_single_target_gives_way_to_the_band_only_when_it_heats_and_cools():
    unit = entity("climate", RADIATOR | TARGET | BAND | {"modes": ["heat", "heat_cool"]})
    heard_by(unit, "d/mode", "heat")
    assert sent_by(unit, "set_temperature", degrees=20) == [("d/target/set", "20")]
    heard_by(unit, "d/mode", "heat_cool")
    with pytest.raises(RejectedError, match="level_unknown"):
        sent_by(unit, "set_temperature", degrees=20)
    assert sent_by(unit, "set_temperature_range", high=77, unit="F") == [("d/high/set", "25")]


@pytest.mark.parametrize(("mode", "whites"), [("rgbw", {"w": 0}), ("rgbww", {"c": 0, "w": 0})])
def test_red_puts_out_the_white_channels_and_pink_does_not_confirm_it(mode, whites):
    lamp = entity("light", PLAIN | {"schema": "json", "sup_clrm": [mode]})
    red = {"r": 255, "g": 0, "b": 0}
    ((_, command),) = sent_by(lamp, "set_color", color="#ff0000")
    assert command == {"state": "ON", "color": red | whites}
    heard_by(lamp, "d/state", {"color_mode": mode, "color": red | {"w": 255}})
    assert not lamp.device.holds("color", "#ff0000")


def test_a_template_light_gets_its_effect():
    config = {"schema": "template", "cmd_on_tpl": "on,{{ effect }}", "fx_list": ["Glow"]}
    lamp = entity("light", PLAIN | config)
    assert sent_by(lamp, "set_effect", effect="glow") == [("d/state/set", "on,Glow")]


@pytest.mark.parametrize(
    ("config", "states", "code"),
    [
        ({"code": "REMOTE_CODE"}, 0, None),
        ({"code": "REMOTE_CODE_TEXT", "cod_arm_req": False}, 3, ""),
        ({"code": "2468"}, 3, "2468"),
        ({"sup_feat": ["arm_away"]}, 2, ""),
    ],
)
def test_a_panel_is_never_sent_a_made_up_code(config, states, code):
    template = '{"do": "{{ action }}", "code": "{{ code }}"}'
    panel = entity("alarm_control_panel", PLAIN | config | {"cmd_tpl": template})
    assert len(panel.device.states) == states
    assert ("disarmed" in panel.device.states) == ("code" not in config)
    if code is not None:
        assert sent_by(panel, "arm") == [("d/state/set", {"do": "ARM_AWAY", "code": code})]


def test_a_lock_that_wants_a_code_is_only_locked():
    assert entity("lock", PLAIN | {"cod_form": r"^\d{4}$"}).device.states == ("locked",)
    assert "unlocked" in entity("lock", PLAIN | {"cod_form": r"^(\d{4})?$"}).device.states


def test_a_text_keeps_to_its_pattern_and_a_password_is_not_read():
    secret = entity("text", PLAIN | {"ptrn": "[0-9]+$", "mode": "password"})
    assert not secret.readers
    assert sent_by(secret, "set_text", text="12") == [("d/state/set", "12")]
    with pytest.raises(RejectedError, match="out_of_range"):
        sent_by(secret, "set_text", text="ab")
