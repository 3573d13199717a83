from playwright.async_api import expect

from tests.mqtt.rare_devices import install
from tests.world import until

from .using import on_the_shared_loop, tap

pytestmark = on_the_shared_loop


async def test_the_rarer_kinds_are_shown_and_commanded(empty_world, browse):
    world = await empty_world.start()
    sent = await install(world)
    page = await browse(world, viewport={"width": 1280, "height": 720})

    def labelled(name):
        return page.get_by_label(name, exact=True)

    await expect(labelled("Loft Unit high setpoint")).to_have_text("24° high")
    await expect(labelled("Ticker Message text")).to_have_value("Hello")
    await expect(labelled("Ines Phone")).to_contain_text("Home")
    await tap(labelled("Raise Loft Unit low"))
    await labelled("Aquastor mode").select_option("eco")
    await tap(labelled("Start Grazer"))
    await labelled("Neon effect").select_option("Candle")
    await labelled("Ticker Message text").fill("Out")
    await page.keyboard.press("Enter")
    wanted = {"loft_unit/low 18.5", "aquastor/mode eco", "grazer/activity start_mowing"}
    await until(lambda: wanted | {"neon/fx Candle", "ticker_message/state Out"} <= set(sent))
    await expect(labelled("Grazer")).to_contain_text("Mowing")
