"""What Zigbee2MQTT, Tasmota, Shelly and WLED do, going by their source."""

import json

import pytest

from gateway.commands.dispatcher import RejectedError
from gateway.home import Kind, Range
from gateway.mqtt.message import Message
from gateway.mqtt.shelly import gen2
from gateway.mqtt.shelly.presses import SleepingPresses
from gateway.mqtt.tasmota.board import Board
from gateway.mqtt.tasmota.inputs import inputs_of
from gateway.mqtt.tasmota.outputs import outputs_of
from gateway.mqtt.zigbee.node import Node
from tests.ecosystems import (
    ACTION,
    BULB,
    CONTACT,
    PLUG,
    POWER,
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

from .rare_devices import heard_by, sent_by

RED = {"color-x": "0.7", "color-y": "0.299", "color_mode": "xy"}


def only_part(*exposes):
    (driver,) = Node("z", zigbee("Thing", *exposes)).drivers.values()
    return driver


def light_with(*features):
    return only_part({"type": "light", "features": [POWER, *features]})


def group(number, name, member, scene):
    members = [{"ieee_address": f"0x{member}", "endpoint": 1}]
    scenes = [{"id": 4, "name": scene}]
    return {"id": number, "friendly_name": name, "members": members, "scenes": scenes}


async def test_a_zigbee_scene_is_recalled_and_wants_a_yes_if_it_sets_a_gate(world):
    bulb = zigbee("Arc", BULB) | {"endpoints": {"1": {"scenes": [{"id": 2, "name": "Dusk"}]}}}
    await pair(world, "scene.arc_dusk", bulb, zigbee("Gate Relay", PLUG))
    twin = {
        "name": "Snug Matinee",
        "cmd_t": "zigbee2mqtt/Snug/set",
        "pl_on": '{ "scene_recall": 4 }',
    }
    await announce(world, "homeassistant/scene/1/scene_4/config", twin, "scene.snug_matinee")
    groups = [group(1, "Snug", "Arc", "Matinee"), group(2, "Yard", "Gate Relay", "Supper")]
    await announce(world, "zigbee2mqtt/bridge/groups", groups, "scene.yard_supper")
    names = [it.name for it in world.backend.home.devices.values() if "Snug" in it.name]
    assert sorted(names) == ["Snug", "Snug Matinee"]
    for sentence, status, commands in (
        ("activate the matinee scene", "done", [("zigbee2mqtt/Snug/set", {"scene_recall": 4})]),
        ("activate arc dusk", "done", [("zigbee2mqtt/Arc/set", {"scene_recall": 2})]),
        ("activate the supper scene", "needs_confirmation", []),
    ):
        answer, sent = await exchange(world, sentence, "zigbee2mqtt/+/set")
        assert (answer["status"], sent) == (status, commands)


async def test_zigbee_values_come_one_to_a_topic(world):
    await pair(
        world, "event.knob", zigbee("Arc", BULB), zigbee("Hatch", CONTACT), zigbee("Knob", ACTION)
    )
    reply = ("zigbee2mqtt/Arc/state", "ON")
    answer, _ = await exchange(world, "turn on arc", "zigbee2mqtt/Arc/set", reply)
    assert outcomes(answer) == ["confirmed"]
    await report(
        world, "zigbee2mqtt/bridge/info", {"config": {"advanced": {"output": "attribute"}}}
    )
    await until(
        lambda: (
            "zigbee2mqtt/Knob/action"
            in str([it.readers for it in world.backend.bridge.offers.values()])
        )
    )
    await world.sync()
    for topic, payload in {"Hatch/contact": "false", "Knob/action": "double"}.items():
        await report(world, f"zigbee2mqtt/{topic}", payload)
    for level, payload in RED.items():
        await report(world, f"zigbee2mqtt/Arc/{level}", payload)
    devices = world.backend.home.devices
    assert devices["binary_sensor.hatch"].state == {"state": "on"}
    assert devices["event.knob"].state == {"event": "double"}
    assert devices["light.arc"].holds("color", "#ff0000")


def test_a_zigbee_effect_turns_the_light_on_unless_it_only_flashes():
    lamp = only_part(BULB, feature("effect", "enum", 2, values=["blink", "candle"]))
    assert sent_by(lamp, "set_effect", effect="blink") == [("z/Thing/set", {"effect": "blink"})]
    assert sent_by(lamp, "set_effect", effect="candle")[0][1] == {"state": "ON", "effect": "candle"}


def test_a_zigbee_colour_has_plain_keys_whatever_its_expose_lists():
    inner = [feature(it) | {"property": f"{it}_top"} for it in "xy"]
    lamp = light_with(feature("color_xy", "composite", features=inner) | {"property": "color_top"})
    assert sent_by(lamp, "set_color", color="#0000ff")[0][1]["color_top"].keys() == {"x", "y"}


def test_a_zigbee_light_with_few_whites_gives_its_nearest_or_mixes_one():
    fixed = light_with(feature("color_temp", value_min=333, value_max=333))
    assert sent_by(fixed, "set_white", kelvin=3300)[0][1]["color_temp"] == 333
    shade = feature("color_xy", "composite") | {"property": "color"}
    amber = light_with(feature("color_temp", value_min=454, value_max=500), shade)
    mixed = sent_by(amber, "set_white", kelvin=4000)[0][1]["color"]
    assert (mixed["x"], mixed["y"]) == pytest.approx((0.38, 0.38), abs=0.06)


def test_a_zigbee_thermostat_takes_both_setpoints_and_no_value_outside_a_fixed_one():
    heating, cooling = (feature(f"occupied_{it}_setpoint") for it in ("heating", "cooling"))
    both = only_part({"type": "climate", "features": [heating, cooling]})
    ((_, command),) = sent_by(both, "set_temperature_range", low=19, high=25)
    assert command == {"occupied_heating_setpoint": 19, "occupied_cooling_setpoint": 25}
    water = only_part(
        {"type": "climate", "features": [heating | {"value_min": 22, "value_max": 22}]}
    )
    with pytest.raises(RejectedError, match="out_of_range"):
        sent_by(water, "set_temperature", degrees=21)


def test_the_last_thermostat_of_a_large_controller_is_listed():
    readings = [feature(f"reading_{number}", access=1) for number in range(230)]
    room = {"type": "climate", "features": [feature("occupied_heating_setpoint")]}
    drivers = Node("z", zigbee("Floor", *readings, room)).drivers.values()
    assert Kind.CLIMATE in {it.device.kind for it in drivers}


def test_tasmota_switches_and_buttons_report():
    config = tasmota(
        "Shed", [], swc=[1, 5, -1], swn=["Hatch", None], btn=[1], so={"73": 1, "11": 1}
    )
    drivers = dict(inputs_of(Board(config), {}))
    assert [it.device.name for it in drivers.values()] == [
        "Hatch",
        "Shed Switch2",
        "Shed Switch2 button",
        "Shed button",
    ]
    for part, payload, values in (
        ("Switch1", {"Hatch": {"Action": "ON"}}, {"state": "on"}),
        ("Switch1", {"StatusSNS": {"Hatch": "OFF"}}, {"state": "off"}),
        ("Switch2.presses", {"Switch2": {"Action": "HOLD"}}, {"event": "hold"}),
        ("Button1", {"Button1": {"Action": "DOUBLE"}}, {"event": "single"}),
        ("Button1", {"Button2": {"Action": "HOLD"}}, {}),
    ):
        assert heard_by(drivers[part], "stat/board/RESULT", payload, "stat/board/+") == values


def test_a_tasmota_effect_is_a_scheme():
    ((_, lamp),) = outputs_of(Board(tasmota("Strip", [2], lt_st=3)))
    assert sent_by(lamp, "set_effect", effect="random")[0] == ("cmnd/board/Scheme", "4")
    assert heard_by(lamp, "tele/board/STATE", {"Scheme": 4}) == {"effect": "Random"}


async def test_sleepers_and_names_hold_over_a_restart(world):
    world.publish("tele/board/LWT", "Offline", retain=True)
    world.publish("tasmota/discovery/AA/config", tasmota("Butt", [], dslp=1), retain=True)
    sample = {"sn": {"SR04": {"Distance": 80}}}
    await announce(world, "tasmota/discovery/AA/sensors", sample, "sensor.butt_distance")
    assert (await world.row("sensor.butt_distance"))["available"]

    await announce(world, "wled/bar/v", "<vs><fx>0</fx><ds>Bar (live)</ds></vs>", "light.bar")
    reply = ("wled/bar/v", "<vs><fx>9</fx><ds>Bar</ds></vs>")
    await report(world, "wled/bar/g", "90")
    answer, sent = await exchange(world, "set bar to rainbow", "wled/bar/api", reply)
    assert (outcomes(answer), sent[0][1]) == (["confirmed"], {"on": True, "seg": {"fx": 9}})

    for name, model, last in (
        ("ht", "SHHT-1", "sensor.ht_battery"),
        ("key", "SHBTN-2", "event.key"),
    ):
        about = {"id": name, "mac": name, "model": model}
        await announce(world, "shellies/announce", about, last, retain=False)
    await report(world, "shellies/ht/sensor/temperature", "70.5")
    await report(world, "shellies/ht/info", {"tmp": {"value": 70.5, "units": "F"}})
    await world.restart_gateway()
    await world.sync()
    row = await world.row("sensor.ht_temperature")
    assert (row["state"], row["unit"]) == ({"value": 70.5}, "°F")
    await report(world, "shellies/key/input_event/0", {"event": "SS", "event_cnt": 31})
    assert (await world.row("event.key"))["state"] == {"event": "double"}


@pytest.mark.parametrize(
    ("kept", "reasons", "is_a_press"),
    [
        ({"count": 6}, ["button"], True),
        ({"count": 7}, [], False),
        ({"count": 6, "has_power": True}, [], False),
        ({}, ["periodic"], False),
    ],
)
def test_a_button1_that_only_repeats_itself_is_not_pressed(kept, reasons, is_a_press):
    presses = SleepingPresses(json.dumps(kept), lambda _text: None)
    presses.read_info(Message("", json.dumps({"act_reasons": reasons})))
    message = Message("", '{"event": "S", "event_cnt": 7}')
    assert (bool(presses.read(message)), presses.read(message)) == (is_a_press, {})


def shelly(config, status=None):
    known = gen2.outline(config)
    known |= gen2.abilities(known["components"], status or {}) | {"prefix": "s"}
    return dict(gen2.drivers_of("s", known))


def test_gen2_components_follow_their_configuration():
    inputs = {"input:0": {"type": "switch", "enable": False}, "input:1": {"type": "analog"}}
    lights = {"rgbw:0": {}, "cct:0": {"ct_range": [2200, 4000]}}
    drivers = shelly({**inputs, **lights, "input:2": {"type": "count"}, "temperature:0": {}})
    assert "input:0" not in drivers
    assert drivers["cct:0"].device.ranges["kelvin"] == Range(2200, 4000)
    assert sent_by(drivers["rgbw:0"], "set_color", color="#ff0000")[0][1]["params"]["white"] == 0
    for key, status, value in (
        ("input:1", {"percent": 12.5}, 12.5),
        ("input:2", {"counts": {"total": 40}}, 40),
        ("temperature:0", {"tC": None, "errors": ["read"]}, None),
    ):
        assert heard_by(drivers[key], f"s/status/{key}", status) == {"value": value}


def test_a_gen2_cover_has_no_position_until_it_is_calibrated():
    cover = shelly({"cover:0": {}}, {"cover:0": {"pos_control": False}})["cover:0"]
    assert heard_by(cover, "s/status/cover:0", {"state": "closed"}) == {"state": "closed"}
    with pytest.raises(RejectedError, match="cannot"):
        sent_by(cover, "set_position", percent=40)


def test_a_gen2_device_with_a_battery_may_still_be_awake():
    assert "s/online" in shelly({"switch:0": {}, "devicepower:0": {}})["switch:0"].readers
    sleeper = shelly({"humidity:0": {}}, {"sys": {"wakeup_period": 86_400}})["humidity:0"]
    assert ("s/online" in sleeper.readers, sleeper.device.fresh_for_s) == (False, 172_800)
