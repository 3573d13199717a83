"""What a person does with the page: real touches, over a network that can be slow."""

import asyncio
import contextlib
import math
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
HOSTILE = "<img src=x onerror=alert(1)>"
DOUBLE_TAP_S, NEAR_PX = 0.5, 40
SCROLLED_TO = """it => {
  it.scrollIntoView({block: "center"});
  const {x, y, width, height} = it.getBoundingClientRect();
  const isShown = width && height && it.checkVisibility({visibilityProperty: true});
  return isShown && [x + width / 2, y + height / 2];
}"""

on_the_shared_loop = pytest.mark.asyncio(loop_scope="session")


def tile(page, name):
    return page.get_by_role("group", name=name, exact=True)


def control(page, role, name):
    return page.get_by_role(role, name=name, exact=True)


def button(page, name):
    return control(page, "button", name)


async def middle_of(target):
    await expect(target).to_be_enabled()
    # A row that is built anew meanwhile has no box.
    while not (point := await target.evaluate(SCROLLED_TO)):
        await expect(target).to_be_visible()
    return point


async def _aim_at(target):
    """Where to tap. It waits if the page would take the tap for the second of a double one."""
    point = await middle_of(target)
    earlier, at = getattr(target.page, "last_tap", (point, -math.inf))
    if math.dist(point, earlier) < NEAR_PX:
        await asyncio.sleep(max(0, at + DOUBLE_TAP_S - time.monotonic()))
    return point


async def tap(target):
    point = await _aim_at(target)
    await target.tap()
    target.page.last_tap = (point, time.monotonic())


async def press(page, name):
    """Tap the button of that name: the top dialog's, if one is open."""
    dialogs = page.get_by_role("dialog").filter(has=button(page, name))
    await expect(button(page, name).first).to_be_visible()
    await tap(button(dialogs.last if await dialogs.count() else page, name))


async def _touch(session, kind, point, **more):
    points = [{"x": point[0], "y": point[1]}] if point else []
    await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})


async def double_tap(target, between=None):
    """Two taps that are stamped 0.2 s apart, however long `between` takes to settle the page."""
    page = target.page
    point = await _aim_at(target)
    session = await page.context.new_cdp_session(page)
    started = time.time()
    for offset in (0, 0.2):
        await _touch(session, "touchStart", point, timestamp=started + offset)
        await _touch(session, "touchEnd", None, timestamp=started + offset + 0.04)
        if between and not offset:
            await between()
    await asyncio.sleep(DOUBLE_TAP_S)


async def swipe(target, across=0, down=0):
    point = await middle_of(target)
    session = await target.page.context.new_cdp_session(target.page)
    await _touch(session, "touchStart", point)
    for share in (0.2, 0.4, 0.6, 0.8, 1):
        await _touch(session, "touchMove", (point[0] + share * across, point[1] + share * down))
    # A finger that rests before it lifts starts no fling.
    await asyncio.sleep(0.2)
    await _touch(session, "touchEnd", None)


@contextlib.asynccontextmanager
async def delayed(page, path, *, lost=False):
    """Holds the requests to this path of the API until the block ends. Gives those that came."""
    released, held = asyncio.Event(), []

    async def hold(route):
        is_lost = lost and not released.is_set()
        held.append(route.request)
        await released.wait()
        await (route.abort() if is_lost else route.continue_())

    await page.route(f"**/api/{path}", hold)
    try:
        yield held
    finally:
        released.set()


async def go_to(page, view):
    await tap(page.get_by_role("navigation").get_by_role("link", name=view))
    await expect(page.get_by_role("heading", level=1)).to_have_text(view)


async def enter(page, label, text):
    await page.get_by_label(label).fill(text)
    await page.keyboard.press("Enter")


async def accessibility_faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    faults = await page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
    return [(it["id"], it["nodes"][0]["html"], it["nodes"][0]["failureSummary"]) for it in faults]
