"""A guard outlasts what the page, the configuration and the devices' hubs do to a device."""

import json
import re

import pytest
import yaml

from gateway.app import home_of
from gateway.config import Config
from gateway.home import Device, Kind, Preferences
from gateway.store.database import StoreError
from tests.calls import Person
from tests.cli.test_cli import hearth
from tests.ecosystems import BULB, CONTACT, PLUG, announce, exchange, pair, zigbee
from tests.world import until

REFUSE = {"risky": "refuse"}
GROUPS = "zigbee2mqtt/bridge/groups"


async def sent_by(world, tool, device_id):
    answer, sent = await exchange(world, world.call(tool, device_id), "+/+/set")
    assert bool(sent) == (answer["status"] != "unsupported"), answer
    return sent


async def set_up(world, device_id, status=200, **changes):
    return await world.api("setup/devices", {"ids": [device_id], **changes}, status)


async def restart(world, *device_ids, **sections):
    world.write_config(world.layout, http=REFUSE, commands={"timeout_s": 0.05}, **sections)
    if world.gateway and not world.gateway.task.done():
        await world.gateway.stop()
    await world.start_gateway()
    await until(lambda: world.backend.devices.keys() >= set(device_ids))


async def rename(world, device_id, *entries):
    world.publish("zigbee2mqtt/bridge/devices", list(entries), retain=True)
    name = entries[0]["friendly_name"]
    await until(lambda: world.backend.devices[device_id].announced.name == name)


@pytest.fixture
async def world(empty_world):
    """The home and its broker. The gateway is still to be started."""
    await empty_world.start_home()
    return empty_world


async def test_a_way_in_outlasts_its_hubs_rename_a_restart_and_a_backup(world, tmp_path):
    gate, door = "switch.side_gate", "cover.roller"
    roller = {"name": "Roller", "uniq_id": "r", "cmd_t": "it/r/set"}
    await restart(world)
    await pair(world, gate, zigbee("Side Gate", PLUG, address="0x1"))
    await announce(world, "homeassistant/cover/r/config", roller | {"dev_cla": "garage"}, door)
    await rename(world, gate, zigbee("Relay", PLUG, address="0x1"))
    await announce(world, "homeassistant/cover/r/config", roller | {"dev_cla": "blind"}, door)
    await world.gateway.stop()
    assert (await hearth("backup", tmp_path / "b.zip", "--config", world.config_file))[0] == 0
    world.write_config(world.layout, data_dir="elsewhere")
    assert (await hearth("restore", tmp_path / "b.zip", "--config", world.config_file))[0] == 0
    await restart(world, gate, door, data_dir="elsewhere")
    assert await sent_by(world, "turn_on", gate) + await sent_by(world, "open", door) == []
    shown = (await world.api("setup"))["devices"][gate]
    assert shown["guard_reason"] == "Guarded as a way in, since it was announced as “Side Gate”."
    guest = await Person.with_link(world)
    await world.api("setup/devices", {"ids": [gate], "guard_as": "ordinary"}, 403, **guest.options)
    await set_up(world, gate, guard_as="ordinary")
    assert await sent_by(world, "turn_on", gate) == [("zigbee2mqtt/Relay/set", {"state": "ON"})]


async def test_a_custom_class_and_the_files_aliases_and_guards_count(world, tmp_path):
    custom = {
        "Big One": {"kind": "cover", "class": "garage door", "command_topic": "it/a/set"},
        "Relay": {"kind": "switch", "command_topic": "it/b/set"},
        "Garage": {"kind": "switch", "command_topic": "it/c/set"},
    }
    (tmp_path / "mine.yaml").write_text(json.dumps({"devices": custom}))
    devices = {
        "Relay": {"aliases": ["front gate"]},
        "Garage": {"guard_as": "Ordinary"},
        "Kettle": {"guard_as": "way in"},
        "Front Door": {"risky": False},
    }
    await restart(world, custom_devices="mine.yaml", devices=devices)
    assert await sent_by(world, "turn_on", "switch.garage") == [("it/c/set", "ON")]
    assert await sent_by(world, "open", "cover.big_one") == []
    assert await sent_by(world, "turn_on", "switch.relay") == []
    await world.call("turn_on", "switch.kettle")
    await world.call("unlock", "lock.front_door")
    assert world.home.commands == []
    await restart(world, custom_devices="mine.yaml")
    assert await sent_by(world, "turn_on", "switch.relay") == []


async def test_the_file_and_the_page_merge_key_by_key(world):
    kettle = "switch.kettle"
    await restart(world)
    await set_up(world, kettle, area="Office", name="Pot", risky=False, spared=False)
    devices = {
        "kettle": {"risky": True, "area": "Garden", "hidden": True},
        "Pot": {"spared": True},
    }
    await restart(world, devices=devices)
    assert "configuration file" in str(await set_up(world, kettle, 409, risky=False))
    await set_up(world, kettle, hidden=False, name="Urn")
    await restart(world, devices=devices)
    wanted = Preferences(name="Urn", area="Office", risky=True, spared=True)
    assert world.backend.devices[kettle].preferences == wanted
    assert (await world.call("turn_on", kettle))["status"] == "unsupported"
    await restart(world)
    assert (await world.call("turn_on", kettle))["status"] == "done"


async def test_the_files_settings_follow_a_rename_in_zigbee2mqtt(world):
    pump, devices = "switch.pump", {"Pump": {"risky": True, "area": "Garden"}}
    renamed = zigbee("Fountain", PLUG, address="0x1")
    await restart(world, devices=devices)
    await pair(world, pump, zigbee("Pump", PLUG, address="0x1"))
    await rename(world, pump, renamed)
    await restart(world, pump, devices=devices)
    assert await sent_by(world, "turn_on", pump) == []
    assert world.backend.devices[pump].area == "Garden"
    assert (await world.api("setup"))["unmatched_names"] == []

    await pair(world, "switch.pump_2", renamed, zigbee("Pump", PLUG, address="0x2"))
    both = [world.backend.devices[it].preferences for it in (pump, "switch.pump_2")]
    assert both == [Preferences(risky=True), Preferences(risky=True, area="Garden")]


@pytest.mark.parametrize("set_in", ["the file", "the page"])
async def test_a_risky_zigbee_group_guards_its_members(world, set_in):
    async def list_group(name, *members):
        entries = [{"ieee_address": f"0x{it}", "endpoint": 1} for it in members]
        world.publish(GROUPS, [{"id": 1, "friendly_name": name, "members": entries}], retain=True)
        await until(lambda: any(it.name == name for it in world.backend.devices.values()))

    devices = {"Heaters": {"risky": True}} if set_in == "the file" else {}
    await restart(world, devices=devices)
    await pair(world, "switch.b", zigbee("A", PLUG), zigbee("B", PLUG))
    await list_group("Heaters", "A", "B")
    if set_in == "the page":
        await set_up(world, "switch.heaters", risky=True)
    for device_id in ("switch.heaters", "switch.a", "switch.b"):
        assert await sent_by(world, "turn_on", device_id) == []
    assert "its group Heaters" in str(await set_up(world, "switch.a", 409, risky=False))

    await list_group("Sauna", "A")
    assert await sent_by(world, "turn_on", "switch.heaters") == []
    assert await sent_by(world, "turn_on", "switch.b") != []

    # As at each start, when the devices are listed before their groups.
    world.publish(GROUPS, [], retain=True)
    await restart(world, "switch.a", devices=devices)
    assert await sent_by(world, "turn_on", "switch.a") == []
    await set_up(world, "switch.a", risky=False)
    assert await sent_by(world, "turn_on", "switch.a") != []


async def test_a_guard_passes_between_two_announcements_of_one_device(world):
    found = {"name": "Pump", "uniq_id": "p", "cmd_t": "zigbee2mqtt/Pump/set"}
    await restart(world)
    await pair(world, "switch.pump", zigbee("Pump", PLUG))
    await announce(world, "homeassistant/switch/p/config", found, "switch.pump")
    await set_up(world, "switch.pump", risky=True)
    world.publish("zigbee2mqtt/bridge/devices", [], retain=True)
    twin = await until(lambda: world.backend.home.by_key.get("switch::p"))
    assert await sent_by(world, "turn_on", twin.id) == []


async def test_doctor_the_log_and_the_page_name_what_is_unmatched_or_doubtful(world, caplog):
    devices = {name: {"risky": True} for name in ("Ketle", "Hatch Contact", "Kettle", "Bulb")}
    entries = [zigbee("Garage", PLUG), zigbee("Hatch Contact", CONTACT), zigbee("Bulb", BULB)]
    world.publish("zigbee2mqtt/bridge/devices", entries, retain=True)
    await restart(world, "light.bulb", devices=devices)
    assert (await world.api("setup"))["unmatched_names"] == ["Ketle", "Hatch Contact"]
    _, output = await hearth("doctor", "--json", "--config", world.config_file)
    findings = [it for it in json.loads(output)["findings"] if it["subject"] in ("config", "guard")]
    assert [it["fact"] for it in findings if it["mend"]] == [
        "devices.Ketle matches no device",
        "devices.Hatch Contact: only a sensor has this name",
        "switch.garage: Guarded as a way in, since it was announced as “Garage”.",
    ]
    await until(lambda: "devices.Ketle in the configuration matches no device" in caplog.text)
    assert caplog.text.count("matches no device") == 1
    assert "devices.Hatch Contact in the configuration guards only a sensor" in caplog.text

    snippets = re.findall(r"`(switch.*?)`", findings[-1]["mend"])
    pasted = [Config.model_validate(yaml.safe_load(f"devices:\n  {it}")) for it in snippets]
    assert [it.devices["switch.garage"].guard_as for it in pasted] == ["way_in", "ordinary"]


def test_entries_for_one_device_add_up():
    devices = {"Pump": {"area": "Garden"}, "pump": {"risky": True}, "switch.pump": {"spared": True}}
    home = home_of(Config.model_validate({"devices": devices}))
    home.add(pump := Device(kind=Kind.SWITCH, name="Pump", states=("on", "off")))
    assert pump.preferences == Preferences(area="Garden", risky=True, spared=True)


async def test_a_note_that_the_disk_refuses_is_stored_later(house, monkeypatch):
    async def refuse(_work):
        raise StoreError("the disk is full")

    house.home.add(gate := Device(kind=Kind.SWITCH, name="Gate", key="relay"))
    house.home.remove(gate)
    with monkeypatch.context() as patch:
        patch.setattr(house.database, "transact", refuse)
        assert not await house.setup.write_notes()
    await house.start()
    house.home.add(relay := Device(kind=Kind.SWITCH, name="Relay", key="relay"))
    assert relay.guard == "way_in"
