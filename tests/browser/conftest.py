"""One browser and one gateway for all these tests, and so one event loop."""

import json
import os
import shutil
from copy import deepcopy

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.conftest import MODEL_VARIABLES
from tests.world import TOKEN, World

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP hearth.local 127.0.0.1",
]
WHOLE_CHROMIUM = shutil.which("chromium")
# The same engine without a window. The whole one draws its toolbar anew for each test, in a
# renderer of its own, which costs as much as the page does.
CHROMIUM = shutil.which("chromium-headless-shell") or WHOLE_CHROMIUM
PHONE = {"width": 360, "height": 720}

expect.set_options(timeout=15_000)


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def launch():
    """Gives a Chromium with these flags, and starts each only once."""
    browsers = {}
    async with async_playwright() as playwright:

        async def launch(program, *flags):
            if (program, flags) not in browsers:
                browsers[program, flags] = await playwright.chromium.launch(
                    executable_path=program,
                    args=[*OFFLINE, "--disable-gpu", *flags],
                )
            return browsers[program, flags]

        yield launch


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def shared_world(tmp_path_factory):
    world = World(tmp_path_factory.mktemp("shared"))
    with pytest.MonkeyPatch.context() as patch:
        for name in MODEL_VARIABLES:
            patch.delenv(name, raising=False)
        patch.setenv("XDG_DATA_HOME", str(world.folder / "user"))
        patch.setenv("HEARTH_CONFIG", os.devnull)
        await world.start()
    yield world
    await world.close()


@pytest_asyncio.fixture(loop_scope="session")
async def world(shared_world):
    """The demo home, put back after each test. One that changes the set-up takes `empty_world`."""
    world, backend = shared_world, shared_world.backend
    states = {appliance: deepcopy(appliance.state) for appliance in world.home.appliances}
    yield world
    for job_id in list(backend.agenda.ringing):
        backend.agenda.silence(job_id)
    records = [*backend.agenda.plans, *backend.agenda.runs.values()]
    await backend.records.change(remove=[*records, *backend.records.corrections.values()])
    await backend.lists.forget_everything()
    for link in backend.links.all:
        await backend.links.revoke(link.id)
    for appliance, state in states.items():
        if appliance.state != state:
            appliance.state = state
            world.home.report(appliance)
        world.publish(f"{appliance.base}/status", "online")
    await world.sync()
    for collected in (world.home.commands, world.home.mute, backend.activity.entries):
        collected.clear()


@pytest_asyncio.fixture(loop_scope="session")
async def empty_world(tmp_path):
    world = World(tmp_path)
    yield world
    await world.close()


@pytest_asyncio.fixture(loop_scope="session")
async def browse(launch):
    """Opens a world's page on a phone. Any script error, or request elsewhere, fails the test."""
    problems, contexts = [], []

    async def browse(
        world,
        view="home",
        token=TOKEN,
        flags=(),
        url=None,
        script=None,
        program=CHROMIUM,
        **options,
    ):
        url = url or world.url
        options = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"} | options
        context = await (await launch(program, *flags)).new_context(**options)
        contexts.append(context)
        context.on("weberror", lambda it: problems.append(str(it.error)))
        context.on("dialog", lambda dialog: problems.append(dialog.message))
        context.on("console", lambda it: "Content Security" in it.text and problems.append(it.text))
        context.on(
            "request", lambda it: it.url.startswith((url, "data:")) or problems.append(it.url)
        )
        if script:
            await context.add_init_script(script)
        page = await context.new_page()
        if view == "home":
            await page.goto(f"{url}/#token={token}" if token else url)
        else:
            # As a browser that has signed in before, which does not draw Home first.
            await page.add_init_script(f"localStorage['hearth.token'] = {json.dumps(token)}")
            await page.goto(f"{url}/#/{view}")
            link = page.locator(f"[aria-current][href='#/{view}']")
            await expect(link).to_be_visible()
            await expect(page.get_by_role("heading", level=1)).to_have_text(await link.inner_text())
        await expect(page.get_by_role("heading", level=1)).to_be_visible()
        return page

    yield browse
    for context in contexts:
        await context.close()
    assert problems == []
