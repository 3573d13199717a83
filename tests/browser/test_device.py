import re
from itertools import pairwise

import pytest_asyncio
from playwright.async_api import expect

from gateway.demo.layout import Layout
from gateway.home.past import BUCKET_S, Bucket
from tests.calls import KETTLE_ON, LAMP_ON, Person, later, rule
from tests.world import until

from .using import (
    accessibility_faults,
    button,
    control,
    delayed,
    middle_of,
    on_the_shared_loop,
    press,
    swipe,
    tap,
    tile,
)

pytestmark = on_the_shared_loop

POWER = {"kind": "sensor", "name": "Power", "class": "power", "unit": "W", "state": {"value": 0}}
METERED = Layout(areas={"Kitchen": {"devices": [POWER]}})
CORNERS = """it => it.getAttribute("d").split("M").slice(1).map(
  run => run.replace("z", "").split("L").map(point => point.split(" ").map(Number)))"""


@pytest_asyncio.fixture(loop_scope="session")
async def boiled(empty_world):
    """Twelve hours ago a kettle boiled for three minutes. Before that, two hours are not known."""
    world = await empty_world.start(METERED)
    now = int(world.backend.agenda.clock.now() // BUCKET_S * BUCKET_S)
    buckets = {}
    for ago in [*range(1, 60), *range(68, 96)]:
        start, watts = now - ago * BUCKET_S, 2200 if ago == 48 else 0
        buckets[start, "sensor.power", "value"] = Bucket(start, 0, watts, 0, watts * 180, BUCKET_S)
    await world.backend.recorder._store.add([], buckets, [])
    return world


async def test_a_plot_has_its_scale_its_peak_its_steps_and_a_value_under_the_finger(boiled, browse):
    page = await browse(boiled, locale="en-GB")
    await expect(tile(page, "Power")).to_contain_text("0 to 2,200 W")
    await tap(tile(page, "Power").get_by_role("link"))
    readout, area = page.locator(".readout"), control(page, "slider", "Time in the plot")
    await expect(readout).to_contain_text("From 0 to 2,200 W")
    await expect(page.locator(".scale span")).to_have_text(["3,000 W", "2,000 W", "1,000 W", "0 W"])
    assert set(await area.locator(".mark").all_inner_texts()) <= {"0:00", "6:00", "12:00", "18:00"}
    before_the_gap, after_it = await area.locator(".line").evaluate(CORNERS)
    assert after_it[0][0] - before_the_gap[-1][0] > 8
    assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(after_it))
    _, band = await area.locator(".band").evaluate(CORNERS)
    peak = [x for x, y in band if y == round(100 * 800 / 3000, 2)]
    width = (await area.bounding_box())["width"]
    await swipe(area, across=(sum(peak) / 200 - 0.5) * width)
    await expect(readout).to_contain_text("0 to 2,200 W, mean 440")
    await swipe(area, across=-0.17 * width)
    await expect(readout).to_contain_text("Not known")
    await area.press("ArrowRight")
    assert await accessibility_faults(page) == []

    async with delayed(page, "devices/*/series?period=week"):
        await press(page, "Week")
        await press(page, "Month")
        await expect(button(page, "Month")).to_have_attribute("aria-pressed", "true")
    await expect(readout).to_contain_text("to 2,200 W")


async def test_a_young_history_fills_the_plot_and_says_when_it_began(boiled, browse):
    page = await browse(boiled)
    await tap(tile(page, "Power").get_by_role("link"))
    await press(page, "Month")
    await expect(page.locator(".readout")).to_contain_text("Known since")
    runs = await page.locator(".area .line").evaluate(CORNERS)
    assert (runs[0][0][0], runs[-1][-1][0]) == (0, 100)
    assert 1 <= await page.locator(".mark").count() <= 4


async def test_with_no_stored_history_the_last_day_is_still_plotted(empty_world, browse):
    world = await empty_world.start(METERED, memory={"enabled": False})
    page = await browse(world)
    await tap(tile(page, "Power").get_by_role("link"))
    await expect(page.locator(".readout")).to_contain_text("Steady at 0 W")
    await expect(button(page, "Week")).to_be_hidden()


async def test_a_tile_opens_its_causes_and_plans_and_back_keeps_the_place(world, browse):
    for call in (rule("Hallway Motion", "on", KETTLE_ON), later(LAMP_ON, in_s=900)):
        await Person(world).call(call)
    await world.by_hand("Hallway Motion", state="on")
    await until(lambda: world.state("Kettle") == "on")
    page = await browse(world)
    link = tile(page, "Kettle").get_by_role("link")
    await middle_of(link)
    place = await page.evaluate("scrollY")
    await tap(link)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Kettle")
    changes = page.locator("section", has_text="Changes").locator("li")
    await expect(changes.first).to_contain_text("Done by a rule: when Hallway Motion")
    plans = page.locator("section", has_text="Plans that use it").locator("li")
    await expect(plans).to_have_text([re.compile("turn on Kettle")])
    await tap(control(page, "switch", "Kettle"))
    await expect(changes.first).to_contain_text(re.compile("^Off.*Asked for from the page"))
    assert await accessibility_faults(page) == []
    await page.go_back()
    await expect(link).to_be_in_viewport()
    assert place > 500
    assert abs(await page.evaluate("scrollY") - place) < 5

    guest = await Person.with_link(world)
    page = await browse(world, token=guest.link["token"])
    await tap(tile(page, "Kettle").get_by_role("link"))
    await expect(page.locator("li", has_text="turn on Kettle")).to_be_visible()
    await expect(page.get_by_role("heading", level=2)).to_have_text(["Plans that use it"])
