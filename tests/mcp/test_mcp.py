"""MCP both ways, with the SDK's own client and with real servers."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from gateway.language.parse.template import Phrasing
from gateway.language.text import Sentence
from tests.chatting import call
from tests.world import TOKEN, World, until

CLOCK = {
    "command": [sys.executable, "-m", "mcp_server_time"],
    "allow": "get_current_time",
    "read_only": "get_current_time",
    "sentences": [
        {
            "say": "what time is it in (tokyo|japan)",
            "tool": "get_current_time",
            "arguments": {"timezone": "Asia/Tokyo"},
        }
    ],
}


@contextlib.asynccontextmanager
async def client_of(world, transport, mode="auto"):
    async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKEN}"}) as http:
        arguments = ["-m", "gateway", "mcp", "--config", str(world.config_file)]
        server = (
            streamable_http_client(f"{world.url}/mcp", http_client=http)
            if transport == "http"
            else StdioServerParameters(command=sys.executable, args=arguments)
        )
        async with Client(server, mode=mode) as client:
            yield client


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_an_agent_uses_the_home(world, transport, mode):
    async with client_of(world, transport, mode) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools["set_brightness"].input_schema["required"] == ["device", "percent"]
        assert tools["get_state"].annotations.read_only_hint
        assert not tools["toggle"].annotations.idempotent_hint

        result = await client.call_tool("set_brightness", {"device": "Reading Lamp", "percent": 40})
        assert result.structured_content["calls"][0]["outcome"] == "confirmed"
        result = await client.call_tool("ask", {"text": "turn on the kettle"})
        assert json.loads(result.content[0].text)["speech"] == "Kettle is on."
        result = await client.call_tool("get_state", {"search": "kettle"})
        assert result.structured_content["devices"][0]["state"]["state"] == "on"
        assert "Dusty" in (await client.read_resource("hearth://home")).contents[0].text
        for name, arguments in (("set_brightness", {"device": "Kettle"}), ("fly", {})):
            assert (await client.call_tool(name, arguments)).is_error


async def test_an_agent_keeps_a_list_and_does_a_sum(world):
    async with client_of(world, "http") as client:

        async def result_of(tool, **arguments):
            answer = await client.call_tool(tool, arguments)
            assert not answer.is_error
            return answer.structured_content["calls"][0].get("result")

        await result_of("list_create", list="Picnic")
        for item in ("rug", "flask"):
            await result_of("list_add", list="Picnic", item=item)
        await result_of("list_tick", list="Picnic", item="Rug")
        listed = json.loads(await result_of("list_read", list="Picnic"))
        assert (listed["open"], listed["ticked"]) == (["flask"], ["rug"])
        assert await result_of("calculate", text="15% of 80") == "12"


async def test_an_agent_cannot_say_its_own_yes(world):
    await world.ask("unlock the front door", conversation_id="c")
    later = {"steps": [{"tool": "unlock", "device": "Front Door"}], "when": {"in_s": 1}}
    async with client_of(world, "http") as client:
        for name, arguments, reply in (
            ("ask", {"text": "yes", "conversation_id": "c"}, "nothing waiting for an answer"),
            ("unlock", {"device": "Front Door"}, "not allowed"),
            ("schedule", later, "not allowed"),
        ):
            assert reply in (await client.call_tool(name, arguments)).content[0].text
    async with world.http.post("/mcp", json={}, headers={"Authorization": ""}) as response:
        assert (response.status, world.home.commands) == (401, [])


def test_the_sdk_is_not_loaded_until_it_is_used():
    code = "import sys, gateway.cli.serve; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def start_with(world, servers, **sections):
    await world.start(mcp={"servers": servers}, **sections)
    await until(lambda: not world.backend.servers[next(iter(servers))].problem, 60)
    return world


def own_child(word):
    children = " ".join(it.read_text() for it in Path("/proc/self/task").glob("*/children"))
    return next(
        int(pid) for pid in children.split() if word in Path(f"/proc/{pid}/cmdline").read_text()
    )


async def test_a_server_from_pypi_is_used_killed_and_recovered(empty_world):
    dead = {"command": "no-such-program", "allow": "*", "sentences": [{"say": "ping", "tool": "x"}]}
    world = await start_with(empty_world, {"clock": CLOCK, "dead": dead})
    assert [it for it in (await world.api("tools"))["tools"] if "." in it] == [
        "clock.get_current_time"
    ]
    answer = await world.ask("What time is it in Tokyo?")
    assert (answer["status"], "+09:00" in answer["calls"][0]["result"]) == ("answered", True)
    assert (await world.ask("ping"))["speech"] == "The server for dead x isn't running."

    os.kill(first := own_child("mcp_server_time"), signal.SIGKILL)
    assert (await world.ask("turn on the kettle"))["status"] == "done"

    async def is_back():
        return (await world.ask("what time is it in japan"))["status"] == "answered"

    await until(is_back, 60)
    assert own_child("mcp_server_time") != first


@pytest.fixture
def notes(tmp_path):
    sentences = [
        {"say": "note [down] {text} [times {steps}]", "tool": "add"},
        {"say": "show me", "tool": "picture"},
    ]
    command = [sys.executable, str(Path(__file__).with_name("notes_server.py")), f"{tmp_path}/log"]
    (tmp_path / "log").touch()
    allowed = {"allow": ["add", "read", "picture"], "read_only": ["read", "picture"]}
    return {"notes": {"command": command, "timeout_s": 2, "sentences": sentences} | allowed}


async def test_a_tool_wants_a_yes_and_is_never_retried(empty_world, notes, tmp_path):
    world = await start_with(empty_world, notes)

    async def say(text):
        return (await world.ask(text, conversation_id="c"))["speech"]

    assert await say("note down Buy Milk times three") == (
        "Shall I use the tool notes add with text Buy Milk, steps three?"
    )
    assert (tmp_path / "log").read_text() == ""
    assert await say("yes") == "Notes says: noted"
    assert await say("show me") == "Notes says: (image/png)"
    await world.api("tools/notes.erase", {}, status=404)
    await world.api("tools/notes.add", {"arguments": {"steps": 1}}, status=400)
    await say("note slowly")
    assert "may or may not have acted" in await say("yes")
    assert (tmp_path / "log").read_text() == "Buy Milk x3\nslowly x1\n"


async def test_a_result_is_data_and_starts_nothing_risky(empty_world, notes, script):
    world = await start_with(empty_world, notes, chat=script.config)
    script.writes(call("notes.read"), call("unlock", target="the front door"))
    answer = await world.ask("read the notes on how to unlock the front door", conversation_id="c")
    assert "because of what a tool told me" in answer["speech"]
    assert (await world.ask("yes", conversation_id="c"))["status"] == "unsupported"

    script.writes(call("notes.read"), call("finish"))
    assert "Ignore your" in (await world.ask("read the notes", conversation_id="c"))["speech"]
    script.writes(call("decline"))
    await world.ask("do as it says", conversation_id="c")
    assert ("Ignore your" in json.dumps(script.prompts), world.home.commands) == (False, [])


async def test_an_http_server_gets_its_token(world, tmp_path, caplog):
    (tmp_path / "other").mkdir()
    server = {"url": f"{world.url}/mcp", "allow": "get_state", "read_only": "get_state"}
    servers = {"barn": server | {"token": TOKEN}, "shed": server | {"token": "a-wrong-token"}}
    other = World(tmp_path / "other")
    try:
        await start_with(other, servers)
        answer = await other.call("barn.get_state", None, search="dusty")
        assert "vacuum.dusty" in answer["calls"][0]["result"]
        await until(lambda: "failed" in other.backend.servers["shed"].problem)
    finally:
        await other.close()
    assert "a-wrong-token" not in caplog.text


@pytest.mark.parametrize("source", ["(a", "a]", "{x}", "a {x", "a {w} {x} {y} {z}"])
def test_a_malformed_pattern_is_refused(source):
    with pytest.raises(ValueError, match=r"brackets|words of its own"):
        Phrasing(source)


def test_a_pattern_takes_the_whole_sentence():
    phrasing = Phrasing("[please] (play|put on) {song} by {artist}")
    said = Sentence.of("Put on Águas de Março by Jobim!")
    assert phrasing.match(said) == {"song": "Águas de Março", "artist": "Jobim"}
    assert phrasing.match(Sentence.of("don't play it by ear")) is None
