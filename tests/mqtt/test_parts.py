"""A Zigbee device's readings follow its name and its room."""

from gateway.demo.layout import Layout
from tests.ecosystems import BATTERY, PLUG, feature, pair, zigbee

POWER = feature("power", access=1, unit="W")
CLIMATE = (BATTERY, feature("temperature", access=1), feature("humidity", access=1))


def shown(world, start):
    return {it.name: it.area for it in world.backend.devices.values() if start in it.id}


async def test_parts_follow_the_page_and_the_file_unless_they_have_their_own(empty_world):
    configured = {"0xa1": {"aliases": ["tumbler"], "area": "Cellar"}}
    world = await empty_world.start(Layout(), devices=configured)
    entries = zigbee("0xa1", POWER, PLUG, BATTERY), zigbee("0xb2", *CLIMATE)
    await pair(world, "sensor.0xb2_humidity", *entries)
    power = world.backend.devices["sensor.0xa1_power"]
    assert (power.area, power.aliases) == ("Cellar", ("tumbler power",))
    await world.api("setup/devices", {"ids": ["switch.0xa1"], "name": "Dryer"})
    assert shown(world, "0xa1") == dict.fromkeys(
        ("Dryer", "Dryer power", "Dryer battery"), "Cellar"
    )

    async def change(device_id, **changes):
        await world.api("setup/devices", {"ids": [device_id], **changes})

    await change("sensor.0xb2_temperature", name="Eaves temperature", area="Loft")
    await change("sensor.0xb2_humidity", name="Damp")
    await world.api("setup/areas", {"name": "Loft", "new_name": "Garret"})
    await change("sensor.0xb2_temperature", area="Shed")
    expected = dict.fromkeys(("Eaves temperature", "Eaves battery", "Damp"), "Shed")
    assert shown(world, "0xb2") == expected
    await world.restart_gateway()
    await pair(world, "sensor.0xb2_humidity", *entries)
    assert shown(world, "0xb2") == expected


async def test_each_channel_of_a_relay_keeps_its_own_name(empty_world):
    world = await empty_world.start(Layout())
    channels = [
        {
            "type": "switch",
            "endpoint": it,
            "features": [PLUG["features"][0] | {"property": f"state_{it}"}],
        }
        for it in ("l1", "l2")
    ]
    await pair(world, "switch.0xc3_l2", zigbee("0xc3", *channels))
    await world.api("setup/devices", {"ids": ["switch.0xc3_l1"], "name": "Pump", "area": "Pond"})
    assert shown(world, "0xc3") == {"Pump": "Pond", "0xc3 l2": None}
