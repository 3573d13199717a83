"""How long the page takes until a switch can be used, in a small home and in a large one."""

import asyncio
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from gateway.demo.layout import Layout
from tests.browser.conftest import OFFLINE
from tests.world import TOKEN, World

LOADS = 7
_KINDS = (
    {"kind": "light", "features": ["brightness", "color", "kelvin"]},
    {"kind": "light", "features": ["brightness"]},
    {"kind": "switch"},
    {"kind": "cover", "class": "blind", "features": ["position"]},
    {"kind": "sensor", "class": "temperature", "unit": "°C", "state": {"value": 20}},
)
# Until the first switch has been painted, and the page is free to take a click.
_USABLE = """() => new Promise((done) => {
  const look = () => document.querySelector("[role=switch]:enabled")
    ? requestAnimationFrame(() => setTimeout(done)) : requestAnimationFrame(look);
  look();
})"""


async def load_ms(browser: Browser, count: int) -> float:
    devices = [_KINDS[n % len(_KINDS)] | {"name": f"Device {n}"} for n in range(count)]
    areas = {f"Room {n // 10}": {"devices": devices[n : n + 10]} for n in range(0, count, 10)}
    with tempfile.TemporaryDirectory() as folder:
        world = await World(Path(folder)).start(Layout.model_validate({"areas": areas}))
        times = []
        await asyncio.sleep(3)
        for _ in range(LOADS):
            page = await browser.new_page(viewport={"width": 1280, "height": 800})
            started = time.perf_counter()
            await page.goto(f"{world.url}/#token={TOKEN}")
            await page.evaluate(_USABLE)
            times.append(1000 * (time.perf_counter() - started))
            await page.close()
        await world.close()
    return statistics.median(times)


async def main() -> None:
    async with async_playwright() as playwright:
        program = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=program, args=OFFLINE)
        small, large = [await load_ms(browser, count) for count in (40, 1000)]
    print(f"40 devices: {small:.0f} ms; 1,000 devices: {large:.0f} ms; {large / small:.2f} times")


if __name__ == "__main__":
    asyncio.run(main())
