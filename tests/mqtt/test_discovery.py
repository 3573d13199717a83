import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.commands.dispatcher import RejectedError
from gateway.commands.guard import is_risky
from gateway.errors import HearthError
from gateway.mqtt.discovery import driver_of
from gateway.mqtt.discovery.adapter import ENTITIES
from gateway.mqtt.message import Message
from gateway.tools.registry import TOOLS
from tests.world import until

BASE = {"~": "d", "name": "Thing", "cmd_t": "~/set", "stat_t": "~/state"}
JSON_LIGHT = {"schema": "json", "sup_clrm": ["hs", "color_temp"], "bri_scl": 254}
TOPIC_LIGHT = {
    "bri_cmd_t": "~/b",
    "bri_stat_t": "~/bs",
    "rgb_cmd_t": "~/c",
    "rgb_stat_t": "~/cs",
    "clr_temp_cmd_t": "~/t",
}
TEMPLATE_LIGHT = {
    "schema": "template",
    "cmd_on_tpl": "on{% if brightness is defined %},{{ brightness }}{% endif %}",
    "cmd_off_tpl": "off",
    "stat_tpl": "{{ value.split(',')[0] }}",
    "bri_tpl": "{{ value.split(',')[1] }}",
}
INVERTED_COVER = {"set_pos_t": "~/p", "pos_t": "~/ps", "pos_open": 0, "pos_clsd": "255"}
CLIMATE = {"temp_cmd_t": "~/t", "mode_cmd_t": "~/m", "temp_stat_t": "~/ts", "min_temp": "5"}


def entity(component, config):
    return driver_of(component, BASE | config, "C")


@pytest.mark.parametrize(
    ("component", "config", "tool", "arguments", "messages"),
    [
        ("switch", {"pl_on": 1}, "turn_on", {}, [("d/set", "1")]),
        ("switch", {"cmd_tpl": '{"p":"{{ value }}"}'}, "turn_off", {}, [("d/set", '{"p":"OFF"}')]),
        (
            "light",
            JSON_LIGHT,
            "set_brightness",
            {"percent": 50},
            [("d/set", '{"state": "ON", "brightness": 127}')],
        ),
        (
            "light",
            JSON_LIGHT,
            "set_white",
            {"kelvin": 2700},
            [("d/set", '{"state": "ON", "color_temp": 370}')],
        ),
        (
            "light",
            JSON_LIGHT,
            "set_color",
            {"color": "#0000ff"},
            [("d/set", '{"state": "ON", "color": {"h": 240.0, "s": 100.0}}')],
        ),
        (
            "light",
            TOPIC_LIGHT,
            "set_color",
            {"color": "#800000"},
            [("d/c", "255,0,0"), ("d/set", "ON")],
        ),
        (
            "light",
            TOPIC_LIGHT | {"on_cmd_type": "first"},
            "set_brightness",
            {"percent": 100},
            [("d/set", "ON"), ("d/b", "255")],
        ),
        ("light", TOPIC_LIGHT | {"on_cmd_type": "brightness"}, "turn_on", {}, [("d/b", "255")]),
        ("light", TEMPLATE_LIGHT, "set_brightness", {"percent": "20"}, [("d/set", "on,51")]),
        ("light", TEMPLATE_LIGHT, "set_brightness", {"percent": 0}, [("d/set", "off")]),
        (
            "fan",
            {"pct_cmd_t": "~/s", "spd_rng_max": 3},
            "set_speed",
            {"percent": 10},
            [("d/s", "1"), ("d/set", "ON")],
        ),
        ("cover", INVERTED_COVER, "set_position", {"percent": 80}, [("d/p", "51")]),
        ("cover", INVERTED_COVER, "close", {}, [("d/set", "CLOSE")]),
        ("cover", {}, "stop", {}, [("d/set", "STOP")]),
        ("valve", {"pos": True}, "open", {}, [("d/set", "100")]),
        ("lock", {"pl_lock": 255}, "lock", {}, [("d/set", "255")]),
        ("climate", CLIMATE, "set_temperature", {"degrees": 68, "unit": "F"}, [("d/t", "20")]),
        ("climate", CLIMATE, "set_mode", {"mode": "cool"}, [("d/m", "cool")]),
        ("vacuum", {}, "dock", {}, [("d/set", "return_to_base")]),
        ("scene", {}, "activate", {}, [("d/set", "ON")]),
        ("button", {}, "activate", {}, [("d/set", "PRESS")]),
        ("alarm_control_panel", {}, "arm", {"mode": "night"}, [("d/set", "ARM_NIGHT")]),
        (
            "media_player",
            {"command_volume_topic": "d/v"},
            "set_volume",
            {"percent": 35},
            [("d/v", "0.35")],
        ),
    ],
)
def test_commands(component, config, tool, arguments, messages):
    driver = entity(component, config)
    assert driver.messages(TOOLS[tool](**arguments).change(driver.device)) == messages


@pytest.mark.parametrize(
    ("component", "config", "topic", "payload", "values"),
    [
        (
            "switch",
            {"stat_on": True, "val_tpl": "{{ value_json.a }}"},
            "d/state",
            '{"a": true}',
            {"state": "on"},
        ),
        ("switch", {"val_tpl": "{{ value_json.a }}"}, "d/state", '{"b": "ON"}', {}),
        ("switch", {}, "d/state", "maybe", {}),
        (
            "light",
            JSON_LIGHT,
            "d/state",
            '{"state":"ON","color_mode":"color_temp","color_temp":250,"color":{"h":9,"s":99}}',
            {"state": "on", "kelvin": 4000, "color": "#ffffff"},
        ),
        (
            "light",
            JSON_LIGHT,
            "d/state",
            '{"brightness":1,"color_mode":"hs","color":{"h":0,"s":100}}',
            {"brightness": 1, "color": "#ff0000", "kelvin": None},
        ),
        ("light", JSON_LIGHT, "d/state", '{"brightness":"lots","color":[],"color_temp":0}', {}),
        ("light", TOPIC_LIGHT, "d/cs", "0,128,0", {"color": "#00ff00", "kelvin": None}),
        ("light", TEMPLATE_LIGHT, "d/state", "on,255", {"state": "on", "brightness": 100}),
        ("cover", INVERTED_COVER, "d/ps", "255", {"state": "closed", "position": 0}),
        (
            "valve",
            {"pos": True},
            "d/state",
            '{"state":"opening","position":10}',
            {"state": "opening", "position": 10},
        ),
        ("lock", {}, "d/state", "JAMMED", {"state": "jammed"}),
        ("climate", CLIMATE, "d/ts", "NaN", {}),
        ("sensor", {"unit_of_meas": "W"}, "d/state", "12.0", {"value": 12}),
        ("sensor", {}, "d/state", "0012e4", {"value": "0012e4"}),
        ("binary_sensor", {"pl_on": False, "pl_off": True}, "d/state", "True", {"state": "off"}),
    ],
)
def test_reports(component, config, topic, payload, values):
    assert entity(component, config).readers[topic](Message(topic, payload)) == values


@pytest.mark.parametrize(
    ("config", "name"),
    [
        ({"name": None, "dev": {"name": "Hall"}}, "Hall"),
        ({"name": "Power", "dev": {"name": "Hall"}}, "Hall Power"),
        ({"name": "Hall Power", "dev": {"name": "Hall"}}, "Hall Power"),
        ({"dev_cla": "signal_strength", "dev": {"name": "Hall"}}, "Hall Signal strength"),
        ({}, "Sensor"),
    ],
)
def test_names(config, name):
    assert driver_of("sensor", config, "C").device.name == name


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("all", [False, True, False]), ("any", [True, True, True]), ("latest", [True, True, False])],
)
def test_availability(mode, expected):
    driver = entity(
        "switch", {"avty": [{"t": "~/a"}, {"t": "b", "pl_avail": "up"}], "avty_mode": mode}
    )
    seen = []
    for topic, payload in (("d/a", "online"), ("b", "up"), ("d/a", "offline")):
        driver.readers[topic](Message(topic, payload))
        seen.append(driver.device.available)
    assert seen == expected


@pytest.mark.parametrize(
    ("component", "config", "tool", "arguments", "risky"),
    [
        ("lock", {}, "unlock", {}, True),
        ("lock", {}, "lock", {}, False),
        ("alarm_control_panel", {}, "disarm", {}, True),
        ("cover", {"dev_cla": "gate"}, "open", {}, True),
        ("cover", {"dev_cla": "garage", "set_pos_t": "p"}, "set_position", {"percent": 5}, True),
        ("cover", {"dev_cla": "garage"}, "close", {}, False),
        ("cover", {"name": "Garage"}, "open", {}, True),
        ("cover", {"name": "Patio Door Blind"}, "open", {}, False),
        ("button", {"name": "garage_door"}, "activate", {}, True),
        ("switch", {"name": "Front Door Light"}, "turn_on", {}, False),
    ],
)
def test_the_guard_judges_the_effect(component, config, tool, arguments, risky):
    device = entity(component, config).device
    assert is_risky(device, TOOLS[tool](**arguments).change(device)) is risky


_ODD = st.sampled_from(
    [
        None,
        True,
        0,
        -1,
        1e300,
        "",
        "x",
        "a/#/b",
        "+",
        "{{",
        "\ud800",
        [],
        {},
        [None],
        {"t": 5},
        "~/x",
    ]
)
_KEYS = sorted(
    {
        *BASE,
        *JSON_LIGHT,
        *TOPIC_LIGHT,
        *TEMPLATE_LIGHT,
        *INVERTED_COVER,
        *CLIMATE,
        "avty",
        "dev",
        "modes",
        "pct_cmd_t",
        "spd_rng_max",
        "max_mirs",
        "temp_step",
        "pos",
        "pl_open",
    }
)
_ARGUMENTS = {"percent": 40, "degrees": 20, "kelvin": 3000, "color": "#ff0000"}


@given(
    st.sampled_from(sorted(ENTITIES)),
    st.sampled_from([{}, JSON_LIGHT, TOPIC_LIGHT, TEMPLATE_LIGHT, INVERTED_COVER, CLIMATE]),
    st.dictionaries(st.sampled_from(_KEYS), _ODD, max_size=4),
    _ODD,
)
def test_an_odd_value_costs_at_most_its_feature(component, config, oddities, payload):
    driver = entity(component, config | oddities)
    for topic, read in driver.readers.items():
        for text in (
            json.dumps(payload),
            json.dumps(dict.fromkeys(("state", "brightness", "color", "position"), payload)),
        ):
            json.dumps(read(Message(topic, text)), allow_nan=False)
    for name in (
        "turn_on",
        "open",
        "close",
        "set_brightness",
        "set_position",
        "set_white",
        "set_speed",
        "set_temperature",
    ):
        tool = TOOLS[name](
            **{key: _ARGUMENTS[key] for key in TOOLS[name].model_fields.keys() & _ARGUMENTS}
        )
        try:
            messages = driver.messages(tool.change(driver.device))
        except (RejectedError, HearthError):
            continue
        assert not any({"+", "#"} & set(topic) for topic, _ in messages)


async def test_a_device_comes_changes_and_goes(world):
    topic = "homeassistant/switch/node/pump/config"
    world.publish("d/state", "ON", retain=True)
    world.publish(topic, BASE | {"name": "Pump"})
    await until(lambda: world.row("switch.pump"))
    await world.sync()
    world.publish(topic, BASE | {"name": "Pond Pump"})
    await world.sync()
    row = await world.row("switch.pump")
    assert (row["name"], row["state"]) == ("Pond Pump", {"state": "on"})
    world.publish(topic, "")
    await world.sync()
    assert await world.row("switch.pump") is None


async def test_a_broken_message_costs_that_message_alone(world, caplog):
    client = world.home.connection._client
    for payload in (b"\xff\xfe", b"{", b"[]", b"[" * 100_000, b" " * (32 * 1024 * 1024 + 1)):
        client.publish("homeassistant/switch/broken/config", payload)
    world.publish("homeassistant/switch/odd/config", BASE | {"stat_t": "a/#/b"})
    await until(lambda: world.row("switch.thing"))
    assert len([record for record in caplog.records if "Skipped" in record.message]) == 3
    assert (await world.ask("turn on the kettle"))["status"] == "done"
