import asyncio
import json
import ssl

import aiohttp
import pytest

from gateway.web.routes import live
from gateway.web.server import ENDPOINTS
from tests.world import TOKEN, free_port, until


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def concrete(endpoint):
    return endpoint.path.removeprefix("/api/").replace("{", "").replace("}", "")


async def test_every_route_but_health_wants_the_token(world):
    for endpoint in ENDPOINTS:
        status = 200 if endpoint.path == "/api/health" else 401
        await world.api(
            concrete(endpoint), method=endpoint.method, status=status, headers={"Authorization": ""}
        )
    await world.api("devices", status=401, headers=bearer("wröng"))
    await world.api("nothing", status=401, headers={"Authorization": ""})


async def test_a_control_link_reaches_no_owners_route_and_can_be_revoked(world):
    link = await world.api("links", {"role": "control"})
    await world.restart_gateway()
    headers = bearer(link["token"])
    assert link["token"].encode() not in b"".join(
        path.read_bytes() for path in (world.folder / "state").rglob("*") if path.is_file()
    )
    assert (await world.api("ask", {"text": "turn on the kettle"}, headers=headers))[
        "status"
    ] == "done"
    for endpoint in ENDPOINTS:
        if endpoint.role == "owner":
            await world.api(concrete(endpoint), method=endpoint.method, status=403, headers=headers)
    async with world.http.get("/api/events", headers=headers) as stream:
        await world.ask("turn off the kettle")
        await world.api(f"links/{link['id']}", method="DELETE")
        heard = b""
        with pytest.raises(aiohttp.ClientPayloadError):  # noqa: PT012
            async with asyncio.timeout(10):
                async for chunk in stream.content.iter_any():
                    heard += chunk
    assert b"event: turn" not in heard
    await world.api("devices", status=401, headers=headers)


async def test_wrong_guesses_are_slowed(world):
    async def guess():
        async with world.http.get("/api/devices", headers=bearer("guess")) as response:
            return response.status

    guesses = [asyncio.create_task(guess()) for _ in range(40)]
    assert await until(lambda: any(task.done() and task.result() == 429 for task in guesses))
    assert sum(task.done() and task.result() == 401 for task in guesses) < 10
    for task in guesses:
        task.cancel()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "hearth.local:8480", "Origin": "http://hearth.local:8480"}, 200),
        ({"Host": "mine.example"}, 200),
    ],
)
async def test_another_sites_page_is_refused(empty_world, headers, status):
    world = await empty_world.start(http={"allowed_hosts": "Mine.example"})
    await world.api("ask", {"text": "turn on the kettle"}, status=status, headers=headers)
    assert bool(world.sent("Kettle")) is (status == 200)


async def test_a_bad_request_gets_a_4xx_that_says_why(world):
    for path, data, status, words in [
        ("ask", b"{", 400, "JSON"),
        ("ask", b"\xff\xfe", 400, "JSON"),
        ("ask", b"[" * 5000, 400, "JSON"),
        ("ask", b'{"text": "\\ud800"}', 400, "JSON"),
        ("ask", b'{"text": 5}', 400, "text"),
        ("ask", json.dumps({"text": "a" * 1001}), 400, "1000"),
        ("ask", b" " * 70_000, 413, "65536"),
        ("listen", b"RIFF, but no sound", 400, "WAV"),
        (
            "tools/set_brightness",
            '{"device": "light.kitchen_light", "arguments": {"percent": 101}}',
            400,
            "percent",
        ),
        ("tools/turn_on", '{"device": "light.none"}', 404, "device"),
        ("tools/turn_on", "{}", 400, "device"),
        ("tools/explode", "{}", 404, "tool"),
        ("setup/devices", '{"ids": ["light.kitchen_light"], "acts_as": "fan"}', 400, "switch"),
        ("setup/areas", '{"name": "Kitchen", "remove": true}', 409, "configuration"),
        ("devices", "{}", 405, "Method"),
    ]:
        assert words in (await world.api(path, status=status, data=data))["error"]["message"]
    assert world.home.commands == []


async def test_without_models_exact_sentences_work_and_the_rest_says_what_is_missing(world):
    assert "language model" in (await world.ask("it's too dark in here"))["speech"]
    error = await world.api("listen", status=503, data=b"RIFF....WAVE")
    assert "models pull" in error["error"]["message"]


async def test_the_openapi_document_has_every_route_and_every_schema(world):
    document = await world.api("openapi.json")
    assert document["paths"].keys() == {endpoint.path for endpoint in ENDPOINTS}
    schemas = document["components"]["schemas"]
    referenced = {
        part.split('"')[0] for part in json.dumps(document).split("#/components/schemas/")[1:]
    }
    assert referenced == schemas.keys()
    assert schemas["Answer"]["properties"].keys() >= (await world.ask("help")).keys()
    of_a_few_kinds = {"tracker", "events"}
    row = await world.row("switch.kettle")
    assert schemas["Row"]["properties"].keys() == row.keys() | of_a_few_kinds


async def test_set_up_is_followed_at_once_and_kept(world):
    async def change(device, **changes):
        await world.api("setup/devices", {"ids": [device], **changes})

    await world.api("setup/areas", {"name": "Shed", "floor": "Outside"})
    await change(
        "switch.kettle", name="Bench Glow", area="Shed", aliases=["sparky"], acts_as="light"
    )
    await change("switch.coffee_machine", name="Up And Over", acts_as="garage_door")
    await change("light.hallway_light", hidden=True)
    await change("light.bedroom_light", spared=True)
    await change("fan.ceiling_fan", risky=True)
    for _ in range(2):
        assert (await world.ask("turn on the shed lights"))["speech"] == "Bench Glow is on."
        assert (await world.ask("turn off sparky"))["status"] == "done"
        await world.ask("open up and over", conversation_id="a")
        assert (await world.ask("yes", conversation_id="a"))["speech"] == "Up And Over is opening."
        assert world.state("Coffee Machine") == "on"
        assert (await world.ask("turn on the ceiling fan"))["status"] == "needs_confirmation"
        devices = {call["device"] for call in (await world.ask("turn off all the lights"))["calls"]}
        assert "switch.kettle" in devices
        assert not devices & {"light.hallway_light", "light.bedroom_light"}
        await world.by_hand("Coffee Machine", state="off")
        await world.restart_gateway()
    await world.api("setup/areas", {"name": "Shed", "new_name": "Barn"})
    await change("switch.kettle", name=None, acts_as=None)
    row = await world.row("switch.kettle")
    assert (row["name"], row["area"], row["kind"]) == ("Kettle", "Barn", "switch")


async def test_a_stalled_browser_is_dropped_and_holds_nothing_up(world, monkeypatch):
    monkeypatch.setattr(live, "STALLED_S", 0.2)
    monkeypatch.setattr(live, "GATHER_S", 0)
    monkeypatch.setattr(live, "TICK_S", 0.001)
    listeners = world.backend.home.on_change
    before = len(listeners)
    _, writer = await asyncio.open_connection("127.0.0.1", world.http_port)
    writer.write(
        f"GET /api/events HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {TOKEN}\r\n\r\n".encode()
    )
    await until(lambda: len(listeners) > before)
    async with asyncio.timeout(60):
        while len(listeners) > before:
            world.backend.home.revision += 1
            await asyncio.sleep(0.001)
    assert (await world.ask("turn on the kettle"))["status"] == "done"
    writer.close()


async def test_history_holds_a_sensors_readings(world):
    await world.by_hand("Bathroom Humidity", value=70)
    points = (await world.api("devices/sensor.bathroom_humidity/history"))["points"]
    assert (points[0][1], points[-1][1]) == (64, 70)


async def test_https_with_a_certificate_of_its_own(empty_world):
    port = free_port()
    world = await empty_world.start(http={"tls": True, "tls_port": port})
    certificate = world.folder / "state/https.pem"
    content = certificate.read_bytes()
    await world.restart_gateway()
    assert (certificate.read_bytes(), certificate.stat().st_mode & 0o77) == (content, 0)
    trust = ssl.create_default_context(cafile=certificate)
    async with (
        aiohttp.ClientSession() as http,
        http.get(f"https://localhost:{port}/", ssl=trust) as page,
    ):
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]


async def test_the_live_socket_takes_only_a_good_token(world):
    def opening(bearer):
        protocols = ("hearth", f"bearer.{bearer}")
        return world.http.ws_connect(
            "/api/events", protocols=protocols, headers={"Authorization": ""}
        )

    for bearer in (b"wrong".hex(), "zz", "ff", ""):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            await opening(bearer)
    link = await world.api("links", {"role": "control"})
    async with opening(link["token"].encode().hex()) as socket, asyncio.timeout(20):
        assert (await socket.receive_str()).startswith("event: home\n")
        await world.api(f"links/{link['id']}", method="DELETE")
        async for _ in socket:
            pass
        assert socket.closed
