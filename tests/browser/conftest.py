import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.world import TOKEN

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

expect.set_options(timeout=15_000)


@pytest.fixture
async def browse():
    """Opens a world's page in Chromium. Any script error, or request elsewhere, fails the test."""
    problems = []
    async with async_playwright() as playwright:

        async def browse(world, fragment=f"#token={TOKEN}", flags=(), url=None, **options):
            url = url or world.url
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=[*OFFLINE, *flags]
            )
            page = await browser.new_page(**options)
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("dialog", lambda dialog: problems.append(dialog.message))
            page.on(
                "console",
                lambda line: "Content Security" in line.text and problems.append(line.text),
            )
            page.on(
                "request", lambda it: it.url.startswith((url, "data:")) or problems.append(it.url)
            )
            await page.goto(f"{url}/{fragment}")
            return page

        yield browse
    assert problems == []


async def accessibility_faults(page):
    await page.evaluate(AXE.read_text())
    results = await page.evaluate("axe.run()")
    return [
        (fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"])
        for fault in results["violations"]
    ]
