"""A vacuum's rooms: how it announces them, and being sent to some."""

import json

import pytest

from gateway.mqtt.discovery import driver_of
from gateway.mqtt.message import Message
from gateway.tools.states import CleanRooms
from tests.calls import Person, later, step
from tests.world import until

DUSTY = "vacuum.dusty"
PLAIN = {"~": "d", "cmd_t": "~/set", "stat_t": "~/state"}
WITH_ROOMS = PLAIN | {"cln_segmnts_cmd_t": "~/clean"}
SEGMENTS = {"16": "Kitchen", "17": "Office"}
ROOMS = {"Kitchen": "16", "Office": "17"}

VALETUDO_STATE = "valetudo/Robo/hass/Robo_vacuum/state"
VALETUDO_MAP = "valetudo/Robo/MapData/segments"
VALETUDO_CLEAN = "valetudo/Robo/MapSegmentationCapability/clean/set"
OLD_VALETUDO = {
    "name": "Robot",
    "unique_id": "Robo_vacuum",
    "state_topic": VALETUDO_STATE,
    "command_topic": "valetudo/Robo/hass/Robo_vacuum/command",
}
VALETUDO = OLD_VALETUDO | {
    "clean_segments_command_topic": VALETUDO_CLEAN,
    "clean_segments_command_template": '{"segment_ids": {{value | to_json}}, "customOrder": true}',
}


def vacuum(config, *reports):
    driver = driver_of("vacuum", config, "C")
    for report in reports:
        driver.readers["d/state"](Message("d/state", json.dumps(report)))
    return driver


def clean(*rooms):
    return step("clean_rooms", DUSTY, rooms=rooms)


async def outcome_of(world, *rooms):
    return (await world.call("clean_rooms", DUSTY, rooms=rooms))["calls"][0]["outcome"]


@pytest.mark.parametrize(
    ("report", "rooms"),
    [
        ({"state": "docked"}, ROOMS),
        ({"segments": None}, ROOMS),
        ({"segments": ["Hall"]}, ROOMS),
        ({"segments": {}}, {}),
        ({"segments": {"3": " Hall "}}, {"Hall": "3"}),
        ({"segments": {"3": None, "4": {}, "": "Hall", "9" * 300: "Den"}}, {"3": "3", "4": "4"}),
        ({"segments": {"3": "Den", "4": "den"}}, {"Den (3)": "3", "den (4)": "4"}),
        ({"segments": {n: n for n in range(500)}}, {str(n): str(n) for n in range(100)}),
    ],
)
def test_the_rooms_follow_the_reports(report, rooms):
    assert vacuum(WITH_ROOMS, {"segments": SEGMENTS}, report).device.rooms == rooms


def test_a_vacuum_with_no_topic_for_rooms_has_none():
    assert vacuum(PLAIN, {"segments": SEGMENTS}).device.rooms == {}


@pytest.mark.parametrize(
    ("more", "payload"),
    [({}, '["17", "16"]'), ({"cln_segmnts_cmd_tpl": "{{ value | join(',') }}"}, "17,16")],
)
def test_each_room_is_sent_once_in_the_order_asked(more, payload):
    driver = vacuum(WITH_ROOMS | more, {"segments": SEGMENTS})
    change = CleanRooms(rooms=["OFFICE", "kitchen", "Office"]).change(driver.device)
    assert driver.messages(change) == [("d/clean", payload)]


async def test_only_the_same_rooms_again_are_a_duplicate(world):
    assert (await world.row(DUSTY))["rooms"] == ["Living Room", "Kitchen", "Hallway"]
    assert await outcome_of(world, "kitchen") == "confirmed"
    assert await outcome_of(world, "Kitchen") == "duplicate"
    assert await outcome_of(world, "Hallway") == "sent"
    assert await outcome_of(world, "Kitchen") == "sent"
    await world.sync()
    await world.by_hand("Dusty", state="docked")
    assert await outcome_of(world, "Kitchen") == "confirmed"
    assert world.sent("Dusty") == ['["2"]', '["3"]', '["2"]', '["2"]']


async def test_what_cannot_be_cleaned_sends_nothing(world):
    for call, speech in (
        (clean("Kitchen", "Attic"), "Dusty has no such room on its map."),
        (later(clean("Attic"), in_s=60), "Dusty has no such room on its map."),
        (step("clean_rooms", "Kettle", rooms=["Kitchen"]), "Kettle can't do that."),
    ):
        answer = await Person(world).call(call)
        assert (answer["calls"][0]["outcome"], answer["speech"]) == ("rejected", speech)
    await world.api("tools/clean_rooms", {"device": DUSTY, "arguments": {"rooms": []}}, status=400)
    await world.sync()
    assert world.home.commands == []
    assert (await world.row("switch.kettle"))["rooms"] == []


async def test_a_silent_vacuum_confirms_nothing(empty_world):
    world = await empty_world.start(commands={"timeout_s": 0.2})
    world.home.mute.add("Dusty")
    assert await outcome_of(world, "Kitchen") == "timeout"


async def test_undo_sends_it_to_its_dock_whatever_it_did_before(world):
    person = Person(world)
    for before in ("docked", "idle", "paused", "cleaning"):
        await world.by_hand("Dusty", state=before)
        assert (await person.call(clean("Kitchen")))["status"] == "done"
        undone = await person.say("undo")
        assert [(it["tool"], it["outcome"]) for it in undone["calls"]] == [("dock", "confirmed")]
    assert world.sent("Dusty") == ['["2"]', "returning"] * 4


@pytest.mark.parametrize("config", [VALETUDO, OLD_VALETUDO], ids=["announced", "fixed topics"])
async def test_valetudo(world, config):
    def report(state, segments):
        listed = {"segments": segments} if config is VALETUDO else {}
        world.publish(VALETUDO_STATE, {"state": state} | listed, retain=True)
        world.publish(VALETUDO_MAP, segments, retain=True)

    def obey(message):
        commands.append(message.json)
        report("cleaning", SEGMENTS)

    async def rooms():
        return (await world.row("vacuum.robot") or {}).get("rooms")

    commands = []
    world.home.connection.subscribe(VALETUDO_CLEAN, obey)
    report("docked", SEGMENTS)
    world.publish("homeassistant/vacuum/Robo/Robo_vacuum/config", config, retain=True)
    assert await until(rooms) == ["Kitchen", "Office"]
    answer = await world.call("clean_rooms", "Robot", rooms=["office"])
    assert (answer["calls"][0]["outcome"], answer["speech"]) == ("confirmed", "Robot is cleaning.")
    assert commands == [{"segment_ids": ["17"], "customOrder": True}]

    await world.sync()
    told = []
    world.backend.home.on_change.append(lambda device: told.append(device.rooms))
    report("cleaning", {"5": "Den"})
    await world.sync()
    assert (await rooms(), told[-1]) == (["Den"], {"Den": "5"})
