import re

import pytest
from playwright.async_api import expect

from gateway.demo.layout import Layout
from gateway.web.server import STATIC
from tests.calls import LAMP_ON, Person, rule
from tests.world import until

from .using import (
    HOSTILE,
    accessibility_faults,
    control,
    go_to,
    on_the_shared_loop,
    press,
    tap,
    tile,
)

pytestmark = on_the_shared_loop

VIEWS = {
    "Home": "Sprinkler",
    "Talk": "What can you do?",
    "Lists": "milk",
    "Later": "The tea timer",
    "Activity": "offline",
    "Set-up": "Sprinkler",
    "Health": "To mend",
}
# What came after Safari 15.0. Its early versions also refuse the socket, by the page's policy.
OLD_SAFARI = """
for (const [owner, ...names] of [
  [Map, "groupBy"], [Object, "groupBy", "hasOwn"], [AbortSignal, "any", "timeout"],
  [Array.prototype, "at", "findLast", "toSorted", "toReversed"], [String.prototype, "at"],
  [Promise, "withResolvers"], [Navigator.prototype, "userActivation"],
  [HTMLDialogElement.prototype, "showModal", "close"], [HTMLFormElement.prototype, "requestSubmit"],
  [window, "structuredClone", "BroadcastChannel", "WebSocket"],
]) for (const name of names) delete owner[name];
"""
TOO_NEW = re.compile(
    r"light-dark\(|color-mix\(|@container|@layer|\(\?<[=!]|\.(at|groupBy|hasOwn|toSorted)\(|"
    r"AbortSignal\.|^\s*&",
    re.M,
)


async def lived_in(world):
    world.publish(f"{world.appliance('Kettle').base}/status", "offline")
    await world.sync()
    for text in ("turn on the kitchen lights", "turn on the kettle", "set a tea timer for an hour"):
        await world.ask(text)
    await world.call("list_add", None, list="To Do", item="milk")
    await Person(world).call(rule("Hallway Motion", "on", LAMP_ON))


async def each_view(page):
    for view, sign in VIEWS.items():
        await go_to(page, view)
        await expect(page.locator("main")).to_contain_text(sign)
        yield view
    await go_to(page, "Home")
    await tap(tile(page, "Thermostat").get_by_role("link"))
    await expect(page.locator(".chart")).to_contain_text("°C")
    yield "a device"
    await go_to(page, "Later")
    await tap(page.get_by_role("button", name="Edit: When"))
    await expect(page.locator(".sentence")).to_contain_text("whenever")
    yield "the editor"
    await press(page, "Cancel")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1024)])
async def test_every_view_is_accessible_and_fits(world, browse, scheme, width):
    await lived_in(world)
    await world.call("mute_microphones", None)
    page = await browse(world, color_scheme=scheme, viewport={"width": width, "height": 800})
    async for view in each_view(page):
        assert await accessibility_faults(page) == [], view
        assert await page.evaluate("document.documentElement.scrollWidth") <= width, view
    await press(page, "Unmute the microphones")
    await until(lambda: not world.backend.settings.muted)


async def test_it_works_without_what_safari_15_lacks(world, browse):
    sources = [*STATIC.rglob("*.js"), *STATIC.rglob("*.css")]
    assert [it.name for it in sources if TOO_NEW.search(it.read_text())] == []
    await lived_in(world)
    page = await browse(world, script=OLD_SAFARI)
    await press(page, "Unlock Front Door")
    await press(page, "Yes")
    await expect(tile(page, "Front Door")).to_contain_text("Unlocked")
    assert [view async for view in each_view(page)] == [*VIEWS, "a device", "the editor"]


async def test_hostile_names_stay_text_in_every_view(empty_world, browse):
    devices = [
        {"kind": "light", "name": HOSTILE},
        {"kind": "sensor", "name": "S", "class": "constructor", "state": {"value": HOSTILE}},
    ]
    world = await empty_world.start(
        Layout(areas={HOSTILE: {"floor": HOSTILE, "devices": devices}}), lists=[HOSTILE]
    )
    await world.ask(f"turn on {HOSTILE}")
    await world.call("set_timer", None, seconds=600, name=HOSTILE)
    page = await browse(world)
    await expect(control(page, "switch", HOSTILE)).to_be_visible()
    for view in list(VIEWS)[:-1]:
        await go_to(page, view)
        await expect(page.locator("main")).to_contain_text(HOSTILE)
        await expect(page.locator("main img")).to_have_count(0)
    await go_to(page, "Home")
    await tap(tile(page, HOSTILE).get_by_role("link"))
    await expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
