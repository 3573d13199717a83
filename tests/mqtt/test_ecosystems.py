"""The native adapters, custom devices, old readings and Hearth's own topics."""

import json
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.commands.dispatcher import RejectedError
from gateway.config import Config, ConfigError
from gateway.mqtt.custom import custom_drivers
from gateway.mqtt.message import Message
from gateway.mqtt.shelly import gen1, gen2
from gateway.mqtt.tasmota.board import Board
from gateway.mqtt.tasmota.outputs import outputs_of
from gateway.mqtt.zigbee.adapter import entries_of
from gateway.mqtt.zigbee.node import Node
from gateway.tools.registry import TOOLS
from tests.ecosystems import (
    BATTERY,
    BLIND,
    BOLT,
    BULB,
    CONTACT,
    PLUG,
    POWER,
    RADIATOR,
    announce,
    exchange,
    feature,
    outcomes,
    pair,
    report,
    tasmota,
    zigbee,
)
from tests.world import until

EXAMPLES = Path(__file__).parents[2] / "devices/examples"
FAN = {
    "type": "fan",
    "features": [POWER, feature("mode", "enum", values=["off", "low", "high", "smart"])],
}
TWO_GANG = [
    {"type": "switch", "endpoint": it, "features": [POWER | {"property": f"state_{it}"}]}
    for it in ("l1", "l2")
]


def z2m(*exposes):
    return list(Node("z", zigbee("n", *exposes)).drivers.values())[-1]


def tas(relays, **more):
    return list(outputs_of(Board(tasmota("n", relays, **more))))[-1][1]


def shelly1(model):
    return next(gen1.drivers_of("s", "n", gen1.MODELS[model]))[1]


def shelly2(key):
    return next(gen2.drivers_of("n", gen2.outline({key: {}}) | {"prefix": "s"}))[1]


def custom(name):
    return next(
        it for _, it in custom_drivers(Config(custom_devices=[EXAMPLES])) if it.device.name == name
    )


@pytest.mark.parametrize(
    ("driver", "tool", "arguments", "topic", "payload"),
    [
        (z2m(*TWO_GANG), "turn_on", {}, "z/n/set", {"state_l2": "ON"}),
        (z2m(BULB), "set_white", {"kelvin": 2000}, "z/n/set", {"state": "ON", "color_temp": 450}),
        (
            z2m(BULB),
            "set_color",
            {"color": "#ff0000"},
            "z/n/set",
            {"state": "ON", "color": {"x": 0.7006, "y": 0.2993}},
        ),
        (z2m(FAN), "set_speed", {"percent": 40}, "z/n/set", {"mode": "low"}),
        (z2m(BLIND), "stop", {}, "z/n/set", {"state": "STOP"}),
        (z2m(BOLT), "unlock", {}, "z/n/set", {"state": "UNLOCK"}),
        (
            z2m(feature("melody", "enum", values=[1, 2])),
            "select_option",
            {"option": "2"},
            "z/n/set",
            {"melody": 2},
        ),
        (z2m(feature("alarm", "binary", value_on=True)), "turn_on", {}, "z/n/set", {"alarm": True}),
        (
            tas([1, 1], ft="%topic%/%prefix%/", state=["AUS", "AN"]),
            "turn_on",
            {},
            "board/cmnd/POWER2",
            "AN",
        ),
        (tas([2], lt_st=5), "set_white", {"kelvin": 2700}, "cmnd/board/CT", "370"),
        (tas([2], lt_st=3), "set_color", {"color": "#0000ff"}, "cmnd/board/Color", "#0000FF"),
        (tas([2, 2], lt_st=5, lk=0), "set_brightness", {"percent": 30}, "cmnd/board/Dimmer2", "30"),
        (
            tas([2, 2], lt_st=2, so={"68": 1}),
            "set_brightness",
            {"percent": 30},
            "cmnd/board/Channel2",
            "30",
        ),
        (tas([3, 3, 3, 3]), "close", {}, "cmnd/board/ShutterClose2", ""),
        (tas([2], **{"if": 1}), "set_speed", {"percent": 60}, "cmnd/board/FanSpeed", "2"),
        (shelly1("SHSW-25"), "turn_off", {}, "s/n/relay/0/command", "off"),
        (
            shelly1("SHSW-25 roller"),
            "set_position",
            {"percent": 40},
            "s/n/roller/0/command/pos",
            "40",
        ),
        (
            shelly1("SHDM-2"),
            "set_brightness",
            {"percent": 40},
            "s/n/light/0/set",
            {"turn": "on", "brightness": 40},
        ),
        (
            shelly2("cover:1"),
            "set_position",
            {"percent": 40},
            "s/rpc",
            {"method": "Cover.GoToPosition", "params": {"id": 1, "pos": 40}},
        ),
        (
            shelly2("cct:0"),
            "set_white",
            {"kelvin": 3000},
            "s/rpc",
            {"method": "CCT.Set", "params": {"id": 0, "on": True, "ct": 3000}},
        ),
        (custom("Pond Pump"), "turn_on", {}, "pond/pump/set", "1"),
        (custom("Roller Door"), "close", {}, "roller/move", "down"),
        (custom("Bench Light"), "set_brightness", {"percent": 100}, "bench/level/set", "1023"),
        (custom("Cat Feeder"), "activate", {}, "feeder/feed", "once"),
    ],
)
def test_commands(driver, tool, arguments, topic, payload):
    sent = Message(*driver.messages(TOOLS[tool](**arguments).change(driver.device))[0])
    without_envelope = {
        key: value for key, value in sent.document.items() if key not in ("id", "src")
    }
    assert (sent.topic, without_envelope or sent.text) == (topic, payload)


@pytest.mark.parametrize(
    ("driver", "pattern", "payload", "values"),
    [
        (z2m(FAN), "z/n", {"state": "ON", "mode": "high"}, {"state": "on", "speed": 100}),
        (
            z2m(BLIND),
            "z/n",
            {"position": 40, "moving": "DOWN"},
            {"state": "closing", "position": 40},
        ),
        (z2m(BLIND), "z/n", {"position": 255}, {}),
        (z2m(RADIATOR), "z/n", {"current_heating_setpoint": "warm"}, {}),
        (
            tas([2], lt_st=5),
            "stat/board/+",
            {"Color": "0,0,0,40,20", "HSBColor": "200,100,0", "CT": 250},
            {"kelvin": 4000, "color": "#ffffff"},
        ),
        (
            tas([2], lt_st=5),
            "stat/board/+",
            {"Color": "0080000000", "CT": 250},
            {"kelvin": None, "color": "#00ff00"},
        ),
        (tas([3, 3]), "stat/board/+", {"ShutterPosition1": 0}, {}),
        (tas([1, 1]), "stat/board/+", {"POWER": "ON"}, {}),
        (shelly1("SHSW-25 roller"), "s/n/roller/0", "open", {"state": "opening"}),
        (shelly1("SHSW-25 roller"), "s/n/roller/0/pos", "-1", {}),
        (shelly2("switch:0"), "s/events/rpc", {"params": {"switch:0": {"apower": 4}}}, {}),
        (
            shelly2("switch:0"),
            "hearth/rpc",
            {"src": "other", "result": {"switch:0": {"output": True}}},
            {},
        ),
        (
            shelly2("cover:0"),
            "s/status/cover:0",
            {"state": "stopped", "current_pos": 30},
            {"state": "open", "position": 30},
        ),
        (custom("Pond Temperature"), "pond/state", {"water": {"celsius": 11.5}}, {"value": 11.5}),
        (custom("Roller Door"), "roller/at", "bottom", {"state": "closed"}),
    ],
)
def test_reports(driver, pattern, payload, values):
    text = payload if isinstance(payload, str) else json.dumps(payload)
    assert driver.readers[pattern](Message(pattern, text)) == values


_JSON = st.recursive(
    st.sampled_from([None, True, 0, -1, 3, 1e300, "", "x", "ON", "a/#"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["x", "Position", "switch:0"]), inner)
    ),
    max_leaves=4,
)
_KEYS = [
    "access",
    "value_min",
    "value_max",
    "value_step",
    "values",
    "value_on",
    "rl",
    "so",
    "sho",
    "tp",
    "fn",
    "state",
    "lt_st",
    "Color",
    "Shutter1",
    "position",
    "color",
    "color_temp",
    "params",
    "mode",
]


@given(
    st.sampled_from([BULB, BLIND, BOLT, RADIATOR, FAN]),
    st.dictionaries(st.sampled_from(_KEYS), _JSON, max_size=4),
)
def test_odd_values_cost_at_most_their_feature(expose, odd):
    expose = expose | {"features": [it | odd for it in expose["features"]]}
    drivers = [
        *Node("z", zigbee("n", expose)).drivers.values(),
        shelly1("SHCB-1"),
        shelly2("switch:0"),
    ]
    drivers += dict(outputs_of(Board(tasmota("n", [3, 3, 2], **{"lt_st": 5} | odd)))).values()
    for driver in drivers:
        for topic, read in driver.readers.items():
            json.dumps(read(Message(topic, json.dumps(odd))), allow_nan=False)
        for tool in (
            TOOLS["turn_on"](),
            TOOLS["set_speed"](percent=50),
            TOOLS["set_white"](kelvin=3000),
            TOOLS["open"](),
        ):
            try:
                change = tool.change(driver.device)
            except RejectedError:
                continue
            assert all(isinstance(payload, str) for _, payload in driver.messages(change))


@given(
    st.lists(st.dictionaries(st.text(max_size=3), _JSON, max_size=2), max_size=4),
    st.sampled_from([None, 1]),
)
def test_a_list_read_piecemeal_is_the_same_list(entries, indent):
    text = json.dumps(entries, indent=indent)
    assert list(entries_of(text)) == entries
    with pytest.raises(ValueError, match=r"."):
        list(entries_of(text[:-1]))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("kind: swich\n    command_topic: a", "line 3: devices.Pump.kind: should be"),
        (
            "kind: switch\n    comand_topic: a",
            "line 4: devices.Pump: unknown key comand_topic; did you mean command_topic?",
        ),
        (
            "kind: switch\n    command_topic: a/#",
            "line 4: devices.Pump.command_topic: should be a topic",
        ),
        ("kind: switch\n    state_topic: a", "line 2: devices.Pump: a switch needs command_topic"),
        (
            "kind: switch\n    command_topic: a\n    payloads: {open: 1}",
            "line 5: devices.Pump.payloads: unknown key open",
        ),
    ],
)
def test_a_mistake_in_a_custom_device_names_file_line_and_key(tmp_path, text, complaint):
    (file := tmp_path / "mine.yaml").write_text(f"devices:\n  Pump:\n    {text}\n")
    with pytest.raises(ConfigError) as raised:
        list(custom_drivers(Config(custom_devices=[tmp_path])))
    assert str(raised.value).startswith(f"{file}, {complaint}")


async def test_a_custom_device_works(empty_world):
    world = await empty_world.start(custom_devices=[str(EXAMPLES)])
    await report(world, "pond/status", "online")
    answer, sent = await exchange(
        world, "turn on the pond pump", "pond/pump/set", ("pond/state", {"pump": 1})
    )
    assert (sent, outcomes(answer)) == ([("pond/pump/set", "1")], ["confirmed"])
    assert (await world.ask("open the roller door"))["status"] == "needs_confirmation"


async def test_a_rename_and_a_restart_keep_the_id_and_aliases_and_state_is_asked_for(empty_world):
    world = await empty_world.start(mqtt={"base_topics": {"zigbee2mqtt": "attic/z"}})
    asked = world.overhear("attic/z/+/get")
    await announce(
        world, "attic/z/bridge/devices", [zigbee("0x17", PLUG, address="0x17")], "switch.0x17"
    )
    assert (await until(lambda: asked))[0].json == {"state": ""}
    await world.api("setup/devices", {"ids": ["switch.0x17"], "aliases": ["toaster"]})
    world.publish(
        "attic/z/bridge/devices", [zigbee("kitchen_socket", PLUG, address="0x17")], retain=True
    )
    await world.restart_gateway()
    row = await until(lambda: world.row("switch.0x17"))
    assert (row["name"], row["area"]) == ("kitchen_socket", "Kitchen")
    assert (await exchange(world, "turn on the toaster", "attic/z/kitchen_socket/set"))[1]
    world.publish("attic/z/bridge/devices", [])
    await until(lambda: "switch.0x17" not in world.backend.home.devices)
    assert (await world.ask("turn on the toaster"))["status"] == "unsupported"


async def test_a_shelly_is_found_by_rpc_and_remembered(world):
    calls = world.overhear("loft/relay/rpc")
    await world.sync()
    world.publish("loft/relay/announce", {"id": "plus-1", "mac": "AB", "gen": 2})
    assert (await until(lambda: calls))[0].json["method"] == "Shelly.GetConfig"
    config = {"sys": {"device": {}}, "switch:0": {"name": "Pump"}, "wifi": {"ssid": "private"}}
    await announce(
        world, "hearth/rpc", {"src": "plus-1", "result": config}, "switch.pump", retain=False
    )
    await world.restart_gateway()
    await until(lambda: calls[-1].json["method"] == "Shelly.GetStatus")
    for result, outcome in (
        ({"error": {"code": 401}}, "timeout"),
        ({"result": {"was_on": False}}, "confirmed"),
    ):
        reply = (
            "hearth/rpc",
            lambda call, result=result: {"id": call.json["id"], "src": "plus-1", **result},
        )
        assert outcomes((await exchange(world, "turn on the pump", "loft/relay/+", reply))[0]) == [
            outcome
        ]


async def test_wled_is_found_by_its_status_and_named_by_its_xml(world):
    await announce(world, "wled/a1/status", "online", "light.wled_a1")
    await report(world, "wled/a1/v", "<vs><ds>Shelf &amp; Cove</ds></vs>")
    reports = (("wled/a1/g", "90"), ("wled/a1/c", "#A0000FF"))
    answer, sent = await exchange(world, "set the shelf and cove to blue", "wled/a1/col", *reports)
    assert (sent[0][1], answer["speech"]) == ("#0000FF", "Shelf & Cove is blue.")


async def test_an_old_reading_sounds_old_and_never_counts_as_closed(world):
    await pair(world, "binary_sensor.hatch", zigbee("Hatch", CONTACT, BATTERY))
    await report(world, "zigbee2mqtt/Hatch", {"contact": True, "battery": 9})
    world.backend.home.devices["binary_sensor.hatch"].reported_at = time.monotonic() - 7300
    await world.restart_gateway()
    row = await until(lambda: world.row("binary_sensor.hatch"))
    assert (row["state"], row["stale"], row["age_s"] // 3600) == ({"state": "off"}, True, 2)
    speech = (await world.ask("is the hatch closed"))["speech"]
    assert speech == "Hatch was closed 2 hours ago, and I've heard nothing since."
    assert (await world.api("status"))["low_batteries"] == ["sensor.hatch_battery"]


@pytest.mark.usefixtures("language_model")
@pytest.mark.parametrize(
    ("kind", "config", "text", "payload"),
    [
        (
            "select",
            {"name": "Washer Program", "ops": ["Eco", "Quick_wash"]},
            "set the washer program to quick wash",
            "Quick_wash",
        ),
        (
            "select",
            {"name": "Purifier Mode", "ops": ["auto", "sleep"]},
            "set the purifier mode to sleep",
            "sleep",
        ),
        ("number", {"name": "Doorbell Volume", "max": 10}, "set the doorbell volume to seven", "7"),
        (
            "humidifier",
            {"name": "Mister", "hum_cmd_t": "it/set"},
            "set the humidifier to 45 percent",
            "45",
        ),
        ("siren", {"name": "Yard Horn"}, "turn off the siren", {"state": "OFF"}),
    ],
)
async def test_numbers_selects_sirens_and_humidifiers_take_sentences(
    world, kind, config, text, payload
):
    await report(world, f"homeassistant/{kind}/it/config", config | {"cmd_t": "it/set"})
    answer, sent = await exchange(world, text, "it/set")
    assert (outcomes(answer), sent) == (["sent"], [("it/set", payload)])


async def test_mqtt_drives_hearth_and_hearth_does_not_discover_itself(world):
    events, own = world.overhear("hearth/event"), world.overhear("homeassistant/device/+/config")
    await world.sync()
    world.publish("hearth/call", {"tool": "turn_on", "device": "Kettle", "request_id": "r"})
    await until(lambda: events)
    world.publish("hearth/call", {"tool": "set_brightness", "device": "Kettle"})
    turn, error = (it.json for it in await until(lambda: events[1:] and events))
    assert (turn["event"], turn["status"], turn["request_id"]) == ("turn", "done", "r")
    assert (error["event"], error["message"]) == ("error", "percent: Field required")
    assert own[0].json["components"]["ask"]["command_topic"] == "hearth/ask"
    assert len(world.backend.home.devices) == len(world.home.appliances)


async def test_mqtt_keeps_a_list_and_does_a_sum(world):
    answers = world.overhear("hearth/answer")
    await world.sync()

    async def called(tool, **arguments):
        answers.clear()
        world.publish("hearth/call", {"tool": tool, "arguments": arguments})
        return (await until(lambda: answers))[0].json

    await called("list_add", list="To Do", item="sand and paint")
    await called("list_delete", list="To Do")
    assert (await called("list_read", list="To Do"))["status"] == "failed"
    await called("list_restore", list="To Do")
    assert "sand and paint" in (await called("list_read", list="To Do"))["calls"][0]["result"]
    assert (await called("calculate", text="15% of 80"))["calls"][0]["result"] == "12"


async def test_a_device_and_a_missing_one_are_explained(world):
    await pair(
        world, "switch.pump", zigbee("Pump", PLUG), zigbee("Old Pump", PLUG) | {"disabled": True}
    )
    await report(world, "zigbee2mqtt/Pump", {"state": "ON"})
    found = await world.api("explain?name=pump")
    (device,) = found["devices"]
    assert (device["source"], device["commanded_at"]) == ("Zigbee2MQTT", ["zigbee2mqtt/Pump/set"])
    assert device["listens_to"][0]["payload"] == '{"state": "ON"}'
    assert found["skipped"] == {"Old Pump": "it is disabled in Zigbee2MQTT"}


def test_a_zigbee_light_takes_a_transition_if_its_definition_has_the_option():
    entry = zigbee("n", BULB)
    entry["definition"]["options"] = [feature("transition")]
    (driver,) = Node("z", entry).drivers.values()
    assert (driver.device.has_transition, z2m(BULB).device.has_transition) == (True, False)
    change = TOOLS["set_brightness"](percent=100, transition_s=30).change(driver.device)
    ((_, payload),) = driver.messages(change)
    assert json.loads(payload) == {"state": "ON", "brightness": 254, "transition": 30}
