"""Ways in which real devices have misled other gateways. The payloads are made for these tests."""

import pytest

from gateway.app import running
from gateway.config import load_config
from tests.ecosystems import (
    BATTERY,
    BLIND,
    BOLT,
    BULB,
    CONTACT,
    PLUG,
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
from tests.world import World, until

PUMP = {"name": "Pump", "cmd_t": "pump/set", "stat_t": "pump/state"}
PUMP_TOPIC = "homeassistant/switch/pump/config"
BOARD = "tasmota/discovery/AABBCC000001/config"


async def test_01_commands_are_never_retained(world):
    await announce(world, PUMP_TOPIC, PUMP | {"retain": True}, "switch.pump")
    await exchange(world, "turn on the pump", "pump/set", ("pump/state", "ON"))
    late = world.overhear("pump/set")
    await world.sync()
    assert late == []


async def test_02_an_unlock_during_an_outage_is_not_sent_later(world):
    await world.ask("unlock the front door", conversation_id="a")
    await world.broker.stop()
    await until(lambda: not world.backend.connection.connected)
    assert outcomes(await world.ask("yes", conversation_id="a")) == ["unavailable"]
    await world.start_broker()
    await until(lambda: world.backend.ready and world.home.connection.connected)
    await world.sync()
    assert world.sent("Front Door") == []


async def test_03_thousands_of_retained_announcements_all_arrive(world):
    await world.gateway.stop()
    for n in range(2500):
        config = {"name": f"Meter {n}", "stat_t": f"m/{n}"}
        world.publish(f"homeassistant/sensor/m{n}/config", config, retain=True)
        world.publish(f"m/{n}", str(n), retain=True)
    await world.start_gateway()
    devices = world.backend.home.devices.values()
    await until(
        lambda: sum(d.name.startswith("Meter") and bool(d.state) for d in devices) == 2500, 60
    )


@pytest.mark.parametrize("native_first", [True, False])
async def test_04_a_device_announced_twice_is_one(world, native_first):
    twin = {
        "name": None,
        "cmd_t": "zigbee2mqtt/Pump/set",
        "dev": {"ids": ["zigbee2mqtt_0xPump"], "name": "Pump", "sa": "Garden"},
    }
    steps = [("zigbee2mqtt/bridge/devices", [zigbee("Pump", PLUG)]), (PUMP_TOPIC, twin)]
    for topic, payload in steps[:: 1 if native_first else -1]:
        await announce(world, topic, payload, "switch.pump")
    await until(lambda: world.backend.bridge.offers.keys() >= {"zigbee:0xPump:switch.state"})
    rows = [row for row in (await world.api("devices"))["devices"] if "Pump" in row["name"]]
    assert [(row["id"], row["area"]) for row in rows] == [("switch.pump", "Garden")]
    _, sent = await exchange(
        world, "turn on the pump", "zigbee2mqtt/Pump/set", ("zigbee2mqtt/Pump", {"state": "ON"})
    )
    assert len(sent) == 1


async def test_05_unretained_discovery_survives_a_restart_and_a_birth_is_sent(world):
    await announce(world, PUMP_TOPIC, PUMP, "switch.pump", retain=False)
    await world.gateway.stop()
    births = world.overhear("homeassistant/status")
    await world.start_gateway()
    assert await world.row("switch.pump")
    assert [(it.text, it.retained) for it in await until(lambda: births)] == [("online", False)]


async def test_06_a_broken_report_costs_itself_alone(world):
    await pair(world, "switch.pump", zigbee("Pump", PLUG))
    for topic in ("zigbee2mqtt/Pump", "zigbee2mqtt/bridge/devices"):
        for payload in (b"\xff\xfe", b'[{"state": "O'):
            world.home.connection._client.publish(topic, payload)
    await report(world, "zigbee2mqtt/Pump", {"state": "ON"})
    assert (await world.row("switch.pump"))["state"] == {"state": "on"}


async def test_07_a_cover_is_judged_by_its_position_which_can_be_inverted(world):
    await pair(world, "cover.awning", zigbee("Awning", BLIND))
    await report(world, "zigbee2mqtt/Awning", {"position": 100, "state": "CLOSE"})
    assert (await world.row("cover.awning"))["state"] == {"state": "open", "position": 100}
    await world.api("setup/devices", {"ids": ["cover.awning"], "inverted": True})
    assert (await world.row("cover.awning"))["state"] == {"state": "closed", "position": 0}
    _, sent = await exchange(
        world,
        "open the awning to 80%",
        "zigbee2mqtt/Awning/set",
        ("zigbee2mqtt/Awning", {"position": 20}),
    )
    assert sent[0][1] == {"position": 20}


async def test_08_an_inverted_shutter_is_inverted_both_ways(world):
    await announce(world, BOARD, tasmota("Awning", [3, 3], sho=[1]), "cover.awning")
    await report(world, "stat/board/RESULT", {"Shutter1": {"Position": 100, "Direction": 0}})
    assert (await world.row("cover.awning"))["state"] == {"state": "closed", "position": 0}
    moving = ("stat/board/RESULT", {"Shutter1": {"Position": 95, "Direction": 1, "Target": 30}})
    answer, sent = await exchange(
        world, "open the awning to 70%", "cmnd/board/ShutterPosition1", moving
    )
    assert (sent[0][1], answer["speech"]) == ("30", "Awning is opening.")


@pytest.mark.parametrize(
    ("pause_s", "outcome", "word"), [(0, "sent", "closing"), (0.9, "confirmed", "closed")]
)
async def test_09_a_cover_that_is_there_at_once_has_only_echoed(world, pause_s, outcome, word):
    await pair(world, "cover.awning", zigbee("Awning", BLIND))
    await report(world, "zigbee2mqtt/Awning", {"position": 100})
    arrived = ("zigbee2mqtt/Awning", {"position": 0})
    answer, _ = await exchange(
        world, "close the awning", "zigbee2mqtt/Awning/set", arrived, pause_s=pause_s
    )
    assert (outcomes(answer), answer["speech"]) == ([outcome], f"Awning is {word}.")


async def test_10_a_jammed_lock_fails_whatever_its_state_says(world):
    await pair(world, "lock.shed", zigbee("Shed", BOLT))
    reports = [
        ("zigbee2mqtt/Shed", {"state": "LOCK", "lock_state": it})
        for it in ("unlocked", "not_fully_locked")
    ]
    answer, _ = await exchange(world, "lock the shed", "zigbee2mqtt/Shed/set", *reports)
    assert (answer["status"], answer["speech"]) == ("failed", "Shed is jammed.")


@pytest.mark.parametrize(
    "levels", [(203, 61, 203), (250, 202)], ids=["11_transition", "12_old_value_and_rounding"]
)
async def test_only_a_matching_report_settles_a_level(world, levels):
    await pair(world, "light.globe", zigbee("Globe", BULB))
    reports = [("zigbee2mqtt/Globe", {"state": "ON", "brightness": it}) for it in levels]
    answer, sent = await exchange(world, "set the globe to 80%", "zigbee2mqtt/Globe/set", *reports)
    assert (sent[0][1]["brightness"], answer["speech"]) == (203, "Globe is at 80%.")


@pytest.mark.parametrize(("in_kelvin", "value"), [(False, 370), (True, 2700)])
async def test_13_white_goes_in_mireds_unless_kelvin_is_asked_for(world, in_kelvin, value):
    config = PUMP | {
        "name": "Globe",
        "schema": "json",
        "sup_clrm": ["color_temp"],
        "color_temp_kelvin": in_kelvin,
    }
    await announce(world, "homeassistant/light/globe/config", config, "light.globe")
    reply = ("pump/state", {"state": "ON", "color_temp": value})
    answer, sent = await exchange(world, "set the globe to 2700 kelvin", "pump/set", reply)
    assert (sent[0][1]["color_temp"], outcomes(answer)) == (value, ["confirmed"])


async def test_14_a_groups_members_are_commanded_and_confirmed_one_by_one(world):
    await pair(world, "light.right", zigbee("Left", BULB), zigbee("Right", BULB))
    members = [{"ieee_address": f"0x{name}", "endpoint": 11} for name in ("Left", "Right")]
    await announce(
        world,
        "zigbee2mqtt/bridge/groups",
        [{"id": 4, "friendly_name": "Sconces", "members": members}],
        "light.sconces",
    )
    reports = [(f"zigbee2mqtt/{name}", {"state": "ON"}) for name in ("Sconces", "Left")]
    answer, sent = await exchange(world, "turn on the sconces", "zigbee2mqtt/+/set", *reports)
    assert [topic for topic, _ in sent] == ["zigbee2mqtt/Left/set", "zigbee2mqtt/Right/set"]
    assert (answer["status"], answer["speech"]) == ("failed", "Left is on. Right didn't respond.")


async def test_15_a_name_with_slashes_is_one_name(world):
    await pair(
        world,
        "light.loft_north_globe",
        zigbee("loft/north", PLUG),
        zigbee("loft/north/globe", BULB),
    )
    topic = "zigbee2mqtt/loft/north/globe"
    answer, _ = await exchange(
        world, "turn on the loft north globe", f"{topic}/set", (topic, {"state": "ON"})
    )
    assert outcomes(answer) == ["confirmed"]
    assert (await world.row("switch.loft_north"))["state"] == {}


@pytest.mark.parametrize("wrap", [str, lambda word: {"state": word}])
async def test_16_the_bridges_state_comes_in_two_forms(world, wrap):
    await pair(world, "switch.pump", zigbee("Pump", PLUG))
    for topic in ("bridge/state", "Pump/availability"):
        for word in ("offline", "online"):
            await report(world, f"zigbee2mqtt/{topic}", wrap(word))
            assert (await world.row("switch.pump"))["available"] is (word == "online")


async def test_17_contact_means_closed(world):
    await pair(world, "binary_sensor.cellar_hatch", zigbee("Cellar Hatch", CONTACT))
    await report(world, "zigbee2mqtt/Cellar Hatch", {"contact": True})
    assert (await world.ask("is the cellar hatch open"))["speech"] == "No, Cellar Hatch is closed."


async def test_18_bulk_commands_spare_what_only_poses_as_a_device(empty_world):
    world = await empty_world.start(devices={"Pump": {"spared": True}})
    posing = {"lock": "Oven Child Lock", "switch": "Permit join", "light": "Radiator valve"}
    for kind, name in [*posing.items(), ("switch", "Pump")]:
        world.publish(
            f"homeassistant/{kind}/{name[:3]}/config", {"name": name, "cmd_t": f"posing/{name[:3]}"}
        )
    await pair(
        world, "switch.boiler_child_lock", zigbee("Boiler", feature("child_lock", "binary", 3))
    )
    heard = [world.overhear("posing/#"), world.overhear("zigbee2mqtt/+/set")]
    await world.sync()
    for text in ("turn off everything", "lock all the doors", "turn off all the lights"):
        assert (await world.ask(text))["calls"]
    await world.sync()
    assert heard == [[], []]


async def test_19_a_sleeping_valve_is_neither_done_nor_sent_again(world):
    await pair(world, "climate.towel_rail", zigbee("Towel Rail", RADIATOR, BATTERY))
    answer, sent = await exchange(
        world, "set the towel rail to 22 degrees", "zigbee2mqtt/Towel Rail/set"
    )
    assert (outcomes(answer), sent[0][1], len(sent)) == (
        ["timeout"],
        {"current_heating_setpoint": 22},
        1,
    )
    assert "may apply that on waking" in answer["speech"]


async def test_20_a_thermostat_without_a_unit_has_the_configured_one(empty_world):
    world = await empty_world.start(temperature_unit="F")
    await announce(
        world,
        "homeassistant/climate/t/config",
        {"name": "Towel Rail", "temp_cmd_t": "rail/t"},
        "climate.towel_rail",
    )
    answer, sent = await exchange(world, "set the towel rail to 21 degrees", "rail/t")
    assert (outcomes(answer), sent) == (["rejected"], [])
    assert (await exchange(world, "set the towel rail to 70 degrees", "rail/t"))[1] == [
        ("rail/t", "70")
    ]


@pytest.mark.parametrize(
    "reply",
    [
        ("RESULT", {"POWER1": "ON"}),
        ("POWER", {"POWER": "ON"}),
        ("POWER1", "ON"),
        ("STATUS11", {"StatusSTS": {"POWER": "1"}}),
    ],
)
async def test_21_tasmota_replies_under_either_key_on_any_topic(world, reply):
    await announce(world, BOARD, tasmota("Pump", [1]), "switch.pump")
    answer, _ = await exchange(
        world, "turn on the pump", "cmnd/board/POWER1", (f"stat/board/{reply[0]}", reply[1])
    )
    assert outcomes(answer) == ["confirmed"]


@pytest.mark.parametrize(
    "template", ["{{ value_json.on }}", "{{ 'ON' if value_json.on == 'ON' else 'OFF' }}"]
)
async def test_22_a_report_without_the_key_changes_and_confirms_nothing(world, template):
    await announce(world, PUMP_TOPIC, PUMP | {"val_tpl": template}, "switch.pump")
    await report(world, "pump/state", {"on": "ON"})
    answer, _ = await exchange(world, "turn off the pump", "pump/set", ("pump/state", {"watts": 3}))
    assert (outcomes(answer), (await world.row("switch.pump"))["state"]) == (
        ["timeout"],
        {"state": "on"},
    )


async def test_23_loose_types_and_wildcards_work(world):
    config = PUMP | {
        "stat_t": "+/+/pump",
        "stat_on": True,
        "stat_off": 0,
        "optimistic": "false",
        "val_tpl": "{{ value_json.v }}",
    }
    await announce(world, PUMP_TOPIC, config, "switch.pump")
    for word, value in (("on", True), ("off", 0)):
        answer, _ = await exchange(
            world, f"turn {word} the pump", "pump/set", ("a/b/pump", {"v": value})
        )
        assert outcomes(answer) == ["confirmed"]


async def test_24_each_installation_has_a_client_id_of_its_own(world, tmp_path):
    own = world.backend.connection.client_id
    await world.restart_gateway()
    assert world.backend.connection.client_id == own
    other = World(tmp_path / "other")
    other.folder.mkdir()
    other.write_config(mqtt={"port": world.mqtt_port})
    async with running(load_config(other.config_file)) as second:
        await until(lambda: second.ready)
        assert second.connection.client_id != own
        assert outcomes(await world.ask("turn on the kettle")) == ["confirmed"]
