"""JSON can spell half of an emoji, which UTF-8 cannot hold. It costs the item that has it alone."""

import asyncio
import json
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.chat.parsing import MalformedError, proposals_in
from gateway.config import ConfigError, load_config
from gateway.mqtt.message import Message
from gateway.text import encodable

from .ecosystems import ACTION, PLUG, feature, report, tasmota, zigbee
from .world import TOKEN, until

HALF = "\ud83d"
SENSOR = {"p": "sensor", "stat_t": "s"}
SWITCH = {"p": "switch", "cmd_t": "x/set", "stat_t": "x/state"}


@given(st.lists(st.sampled_from(["\\", "u", "d83d", HALF, "\ude00", "😀", "a"])).map("".join))
def test_a_message_loses_its_lone_halves_and_nothing_else(text):
    document = json.dumps({text: [text]})
    (parsed,) = json.loads(document)
    assert Message("t", document).json == {encodable(parsed): [encodable(parsed)]}


def selector(name, **more):
    return {"p": "select", "name": name, "cmd_t": "s/set", "stat_t": "s", "ops": [HALF], **more}


ANNOUNCEMENTS = [
    (
        "homeassistant/device/a/config",
        {
            "dev": {"ids": [HALF], "name": "Box", "sa": HALF, "mdl": HALF},
            "cmps": {
                HALF: SWITCH | {"name": "Odd"},
                f"{HALF}2": {"p": HALF, "name": "Unknown"},
                "named": SWITCH | {"name": HALF, "uniq_id": HALF, "cmd_t": HALF, "dev_cla": HALF},
                "mode": selector("Mode"),
                "made": SENSOR | {"name": "Made", "val_tpl": r"{{'\ud83d'}}"},
                "read": {
                    "p": "sensor",
                    "name": "Read",
                    "stat_t": "s",
                    "val_tpl": "{{value_json.a}}",
                },
                "wrong": {
                    "p": "sensor",
                    "name": "Bad",
                    "stat_t": "s",
                    "val_tpl": r"{{a '\ud83d'}}",
                },
                "sent": SWITCH | {"name": "Sent", "cmd_t": "y", "cmd_tpl": r"{{'\ud83d'}}"},
                "good": SWITCH | {"name": "Good", "cmd_t": "good/set"},
            },
        },
    ),
    (
        "zigbee2mqtt/bridge/devices",
        [
            zigbee(HALF, PLUG, ACTION, feature(HALF, "enum", values=[HALF]), address=HALF),
            zigbee("Meter", feature(HALF, access=1, unit=HALF)),
            zigbee("Good Plug", PLUG),
        ],
    ),
    ("zigbee2mqtt/bridge/groups", [{"id": HALF, "friendly_name": HALF, "members": [{HALF: HALF}]}]),
    ("tasmota/discovery/AABBCC000001/config", tasmota("Board", [1, 1], fn=[HALF, "Good Relay"])),
    (
        "tasmota/discovery/AABBCC000001/sensors",
        {"sn": {HALF: {"Temperature": 1}, "B": {"Temperature": 2}, f"Switch{HALF}": "ON"}},
    ),
    ("shellies/announce", {"id": HALF, "mac": HALF, "model": "SHSW-1"}),
    ("hearth/rpc", {"src": HALF, "result": {"sys": {"device": {"name": HALF}}, "switch:0": {}}}),
    ("wled/a/v", "<vs><ds>&#xd83d;</ds></vs>"),
]
GOOD = {"switch.box_good", "switch.box_odd", "switch.good_plug", "switch.good_relay"}


def assert_no_error(caplog):
    assert [it.getMessage() for it in caplog.records if it.levelno >= logging.ERROR] == []


async def test_in_any_announcement_or_report(world, caplog):
    for topic, payload in ANNOUNCEMENTS:
        world.publish(topic, payload, retain=True)
    for _ in range(2):
        await until(lambda: world.backend.home.devices.keys() >= GOOD)
        await world.sync()
        await report(world, "s", {"a": HALF})
        await report(world, "zigbee2mqtt/?", {"action": HALF, HALF: HALF})
        assert (await world.row("sensor.box_read"))["state"] == {"value": "?"}
        assert (await world.row("sensor.box_made"))["state"] == {"value": "?"}
        assert (await world.ask("is box odd on"))["status"] == "answered"
        await world.api("explain?name=box")
        await world.api("explain?name=tasmota")
        await world.api("status")
        assert await mcp(world, "get_state", {}) == 200
        await world.restart_gateway()
    sent = world.overhear("y")
    await world.sync()
    await world.call("turn_on", "switch.box_sent")
    assert [it.text for it in sent] == ["?"]
    assert_no_error(caplog)


async def mcp(world, name, arguments):
    call = {"name": name, "arguments": arguments}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    headers = {"Accept": "application/json, text/event-stream"}
    async with world.http.post("/mcp", json=body, headers=headers) as response:
        assert "Internal" not in await response.text()
        return response.status


async def test_at_any_entrance(world, caplog):
    for path, body in [
        ("ask", {"text": f"add {HALF} to the shopping list"}),
        ("ask", {"text": "turn on the kettle", "request_id": HALF}),
        ("tools/say", {"arguments": {"text": HALF, HALF: 1}}),
        ("links", {"name": HALF, "role": "control"}),
    ]:
        assert (await world.api(path, body, status=400))["error"]["code"] == "bad_request"
    events = world.overhear("hearth/event")
    await world.sync()
    await report(world, "hearth/ask", {"text": HALF})
    await report(world, "hearth/call", {"tool": "say", "arguments": {"text": HALF}})
    await until(lambda: [it.document["event"] for it in events] == ["error", "error"])
    assert await mcp(world, "ask", {"text": f"add {HALF} to the shopping list"}) < 500
    assert await mcp(world, "remind", {"text": HALF, "when": {"in_s": 60}}) < 500
    assert await mcp(world, "turn_on", {"device": HALF, HALF: HALF}) < 500
    assert await mcp(world, HALF, {}) < 500
    assert (await world.api("agenda"))["jobs"] == []
    await world.restart_gateway()
    assert (await world.ask("turn on the kettle"))["status"] == "done"
    assert_no_error(caplog)


@pytest.mark.parametrize("half", [b"%ED%A0%BD", b"\xed\xa0\xbd"])
async def test_in_an_address(world, caplog, half):
    for line in (
        b"GET /api/explain?name=",
        b"POST /api/tools/",
        b"DELETE /api/links/",
        b"DELETE /api/corrections?said=",
    ):
        reader, writer = await asyncio.open_connection("127.0.0.1", world.http_port)
        headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {TOKEN}\r\nContent-Length: 2"
        writer.write(line + half + f" HTTP/1.1\r\n{headers}\r\n\r\n{{}}".encode())
        status = int((await reader.readline()).split()[1])
        writer.close()
        assert status < 500, line


@pytest.mark.parametrize("quote", ['"', "'"])
def test_in_what_a_chat_model_writes(quote):
    call = r'{"name": "remind", "arguments": {"text": "\ud83d"}}'.replace('"', quote)
    with pytest.raises(MalformedError, match="half a character"):
        proposals_in(call)


def test_in_the_configuration_where_a_whole_pair_is_one_character(tmp_path):
    file = tmp_path / "hearth.yaml"
    file.write_text(json.dumps({"lists": ["Party 😀"]}))
    assert load_config(file).lists == ("Party 😀",)
    file.write_text('lists: [a]\nmqtt: {username: "\\ud83d"}')
    with pytest.raises(ConfigError, match=r"line 2: .*half a character"):
        load_config(file)
