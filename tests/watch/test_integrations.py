"""The history's routes and the topics for integrations, on a whole gateway."""

import json

from tests.world import until

LIGHT = "light.kitchen_light"


async def test_changes_have_their_causes_and_outlive_a_restart(world):
    await world.ask("when the kettle turns on, turn on the kitchen light")
    await world.call("turn_off", LIGHT)
    await world.by_hand("Kettle", state="on")
    await until(lambda: world.backend.devices[LIGHT].state["state"] == "on")
    await world.by_hand("Kitchen Light", state="off")
    await world.restart_gateway()
    page = await world.api(f"devices/{LIGHT}/changes?key=state&limit=1")
    older = await world.api(f"devices/{LIGHT}/changes?key=state&before={page['next']}")
    by_hand, by_rule, *_ = page["changes"] + older["changes"]
    assert (by_hand["value"], by_hand["cause"]["by"], older["next"]) == ("off", "outside", None)
    assert (by_rule["value"], by_rule["cause"]["by"]) == ("on", "rule")
    assert "Kettle" in by_rule["cause"]["text"]

    series = await world.api(f"devices/{LIGHT}/series?period=week")
    assert (series["key"], series["stepped"], series["step_s"]) == ("state", True, 3600)
    assert max(it["max"] for it in series["buckets"]) == 1
    await world.api(f"devices/{LIGHT}/series?period=year", status=400)
    await world.api(f"devices/{LIGHT}/series?key=smell", status=404)
    await world.api("devices/light.none/changes", status=404)

    world.write_config(world.layout, memory={"enabled": False})
    await world.restart_gateway()
    assert not list((world.folder / "state").glob("history.db*"))
    await world.api(f"devices/{LIGHT}/changes", status=404)
    assert (await world.ask("when did the kettle come on"))["status"] == "unsupported"


async def test_states_are_retained_and_cleared(empty_world):
    world = await empty_world.start(mqtt={"publish_states": True})
    world.publish("homeassistant/sensor/t/config", {"name": "Tank", "state_topic": "tank"})
    await world.by_hand("Kitchen Light", state="on")
    rows, tank = world.overhear(f"hearth/state/{LIGHT}"), world.overhear("hearth/state/sensor.tank")
    await until(lambda: tank and rows and rows[-1].json["state"]["state"] == "on")
    assert rows[-1].json.keys() == (await world.row(LIGHT)).keys()
    world.publish("homeassistant/sensor/t/config", "")
    await until(lambda: tank[-1].text == "")


async def test_every_call_is_answered_and_can_name_many_devices(world):
    answers, states = world.overhear("hearth/answer"), world.overhear("hearth/state/#")
    await world.sync()

    async def called(payload):
        answers.clear()
        world.publish("hearth/call", payload)
        return (await until(lambda: answers))[0].json

    bad = (
        {"tool": "fly"},
        {"device": "Kettle"},
        {"tool": "set_brightness", "device": "Kitchen Light", "arguments": {"percent": 400}},
        {"tool": "turn_on", "devices": ["Kettle", "No Such Thing"]},
        {"tool": "turn_on", "room": "Moon"},
        {"tool": "turn_on", "room": "Kitchen", "device": "Kettle"},
        {"tool": "unlock", "room": world.backend.devices["lock.front_door"].area},
        {"tool": "say", "arguments": {"text": "a" * 70_000}},
    )
    for number, call in enumerate(bad):
        answer = await called(call | {"request_id": number})
        assert (answer["status"], answer["request_id"]) == ("unsupported", str(number)), call
        assert answer["error"]
    assert (await called('{"request_id": "cut", "tool": "tu'))["request_id"] == "cut"
    assert world.home.commands == []

    answer = await called({"tool": "turn_on", "room": "kitchen"})
    assert {it["device"].partition(".")[0] for it in answer["calls"]} == {"light"}
    answer = await called({"tool": "turn_on", "devices": ["Kettle", LIGHT, "kettle"]})
    assert (answer["status"], len(answer["calls"])) == ("done", 2)
    answer = await called({"tool": "unlock", "devices": ["lock.front_door"]})
    assert answer["status"] == "needs_confirmation"
    answer = await called({"tool": "read_state", "device": "Kettle"})
    (row,) = json.loads(answer["calls"][0]["result"])
    assert (answer["status"], row["state"]) == ("answered", {"state": "on"})
    assert states == []
