"""What is said of devices while the broker is away, and just after."""

import pytest

from gateway.home import Device, Home, Kind
from tests.chatting import call
from tests.ecosystems import BULB, announce, outcomes, pair, report, zigbee
from tests.mcp.test_mcp import client_of
from tests.world import until

CANNOT_TELL = "I can't reach the MQTT broker, so I can't tell how"
LOCKED = "is the front door locked"


async def lose_the_broker(world):
    await world.broker.stop()
    await until(lambda: not world.backend.connection.connected)


async def find_the_broker(world):
    await world.start_broker()
    await until(lambda: world.backend.connection.connected and world.home.connection.connected)
    await world.sync()


async def test_no_question_is_answered_from_before_the_outage(world):
    await lose_the_broker(world)
    assert (await world.ask(LOCKED))["speech"] == (
        f"{CANNOT_TELL} Front Door is now. It was locked when I last heard."
    )
    for question in (
        "is the front door unlocked",
        "are all the doors locked",
        "is the garage door closed",
        "is the kettle on",
        "are any lights on",
        "which lights are on",
        "how many lights are on",
        "what is the temperature in the bedroom",
    ):
        answer = await world.ask(question)
        assert answer["status"] == "answered", question
        assert answer["speech"].startswith(CANNOT_TELL), question
    await find_the_broker(world)
    await world.by_hand("Front Door", state="locked")
    assert (await world.ask(LOCKED))["speech"] == "Yes, Front Door is locked."


async def test_nothing_is_decided_from_before_the_outage(language_model, empty_world):
    world = await empty_world.start()
    await lose_the_broker(world)
    for sentence in (
        "if the front door is locked turn on the kettle",
        "if the bedroom temperature is below 20 turn on the kettle",
    ):
        assert (await world.ask(sentence))["speech"] == (
            "I can't reach the MQTT broker to check that, so I did nothing."
        )
    for answer in (
        await world.call("toggle", "Kettle"),
        await world.call("turn_off", "Kettle"),
        await world.call("adjust", "Speaker", setting="volume", by=10),
    ):
        assert (outcomes(answer), "broker" in answer["speech"]) == (["unavailable"], True)
    saving = await world.call("save_room", None, area="Living Room", phrase="blorp")
    assert saving["speech"] == "I can't reach the MQTT broker, so I can't tell how that room is."


async def test_every_listing_agrees(world):
    await pair(world, "light.bulb", zigbee("Bulb", BULB))
    group = {"id": 1, "friendly_name": "Pair", "members": [{"ieee_address": "0xBulb"}]}
    await announce(world, "zigbee2mqtt/bridge/groups", [group], "light.pair")
    await report(world, "zigbee2mqtt/Bulb", {"state": "ON"})
    await lose_the_broker(world)
    rows = (await world.api("devices"))["devices"]
    assert not any(row["available"] for row in rows)
    assert (await world.row("light.pair"))["state"] == {}
    async with world.http.get("/metrics") as response:
        assert 'hearth_devices{available="true"} 0.0' in await response.text()
    async with client_of(world, "http") as client:
        listed = (await client.call_tool("get_state", {"search": "door"})).structured_content
    assert {row["available"] for row in listed["devices"]} == {False}
    await find_the_broker(world)
    assert (await world.row("light.pair"))["available"]


async def test_a_chat_model_is_not_shown_an_old_state(empty_world, script):
    world = await empty_world.start(chat=script.config)
    await lose_the_broker(world)
    script.writes(call("look_up", target="the front door"), call("finish"))
    answer = await world.ask("find whichever way the front door is")
    shown = script.prompts[1]["messages"][-1]["content"]["devices"]
    assert shown == {"Front Door": "out of reach without the MQTT broker"}
    assert answer["speech"].startswith(CANNOT_TELL)


@pytest.mark.parametrize("retain", [False, True])
async def test_after_a_reconnect_a_value_is_old_until_it_is_heard_again(world, retain):
    config = {"name": "Pump", "cmd_t": "pump/set", "stat_t": "pump/state"}
    await announce(world, "homeassistant/switch/pump/config", config, "switch.pump")
    await report(world, "pump/state", "ON")
    await lose_the_broker(world)
    await find_the_broker(world)
    await announce(
        world, "homeassistant/switch/pump/config", config | {"dev_cla": "outlet"}, "switch.pump"
    )
    row = await world.row("switch.pump")
    assert (row["available"], row["stale"]) == (True, True)
    assert (await world.ask("is the pump on"))["speech"].startswith("Pump was on ")
    assert outcomes(await world.call("toggle", "Pump")) == ["rejected"]
    assert outcomes(await world.call("turn_on", "Pump")) == ["timeout"]
    world.publish("pump/state", "ON", retain=retain)
    await world.sync()
    assert (await world.ask("is the pump on"))["speech"] == "Yes, Pump is on."


async def test_a_rule_fires_on_the_first_report_after_a_reconnect(world):
    config = {"name": "Hatch", "stat_t": "hatch"}
    await announce(world, "homeassistant/binary_sensor/hatch/config", config, "binary_sensor.hatch")
    await report(world, "hatch", "OFF")
    steps = [{"tool": "activate", "device": "Chime"}]
    await world.call("add_rule", None, trigger={"devices": ["Hatch"], "to": ["on"]}, steps=steps)
    await lose_the_broker(world)
    await find_the_broker(world)
    await report(world, "hatch", "ON")
    await until(lambda: world.sent("Chime"), 5)


def test_a_device_that_comes_during_an_outage_is_out_of_reach_too():
    home = Home()
    home.set_connected(connected=False)
    plug = Device(kind=Kind.SWITCH, name="Plug")
    home.add(plug)
    assert (plug.available, plug.reachable) == (True, False)
    home.set_connected(connected=True)
    assert plug.reachable
