"""An alert's whole way: from the broker to the page's routes and to a mock of ntfy on loopback."""

import json

import pytest
from aiohttp import web

from gateway.watch import push
from tests.world import free_port, until

DETECTOR = {"name": "Cellar CO", "state_topic": "cellar/co", "device_class": "carbon_monoxide"}


@pytest.fixture
async def ntfy():
    """`statuses` are given first, and then 200. `posts` has what was taken."""

    async def take(request):
        status = runner.statuses.pop(0) if runner.statuses else 200
        if status == 200:
            runner.posts.append((await request.text(), request.headers))
        return web.Response(status=status)

    class Runner(web.AppRunner):
        pass

    app = web.Application()
    app.router.add_post("/home", take)
    runner, port = Runner(app), free_port()
    runner.statuses, runner.posts, runner.url = [], [], f"http://127.0.0.1:{port}/home"
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    yield runner
    await runner.cleanup()


async def test_a_danger_reaches_the_phone_and_the_page(empty_world, ntfy, monkeypatch):
    monkeypatch.setattr(push, "RETRY_AFTER_S", (0.01, 0.01))
    ntfy.statuses += [503, 429]
    world = await empty_world.start(alerts={"url": ntfy.url, "token": "tk_for_the_mock_server"})
    world.publish("homeassistant/binary_sensor/co/config", DETECTOR)
    await world.sync()
    await world.sync()
    world.publish("cellar/co", "ON")
    ((text, headers),) = await until(lambda: ntfy.posts)
    assert "carbon monoxide" in text
    assert (headers["Priority"], headers["Authorization"]) == ("5", "Bearer tk_for_the_mock_server")

    async with world.http.get("/api/events") as stream:
        await stream.content.readuntil(b"event: alerts\ndata: ")
        (alert,) = json.loads(await stream.content.readline())
    assert (await world.api("alerts"))["alerts"] == [alert]
    (after,) = (await world.api(f"alerts/{alert['id']}/acknowledge", {}))["alerts"]
    assert (alert["acknowledged"], after["acknowledged"]) == (False, True)
    await world.api("alerts/smoke:nothing/acknowledge", {}, status=404)


async def test_a_refused_message_does_not_hold_up_the_next(empty_world, ntfy, caplog):
    ntfy.statuses.append(403)
    world = await empty_world.start(alerts={"url": ntfy.url})
    for text in ("First", "Crème brûlée is ready"):
        await world.call("notify", None, text=text)
    assert (await until(lambda: ntfy.posts))[0][0] == "Crème brûlée is ready"
    assert "did not reach alerts.url: it answered 403" in caplog.text
