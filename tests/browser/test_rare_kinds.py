from playwright.async_api import expect

from tests.mqtt.rare_devices import install
from tests.world import until


async def test_the_rarer_kinds_are_shown_and_commanded(world, browse):
    sent = await install(world)
    page = await browse(world)

    def labelled(name):
        return page.get_by_label(name, exact=True)

    await expect(labelled("Loft Unit high setpoint")).to_have_text("24° high")
    await expect(labelled("Ticker Message text")).to_have_value("Hello")
    await expect(labelled("Ines Phone")).to_contain_text("Home")
    await labelled("Raise Loft Unit low").click()
    await labelled("Aquastor mode").select_option("eco")
    await labelled("Start Grazer").click()
    await labelled("Neon effect").select_option("Candle")
    await labelled("Ticker Message text").fill("Out")
    await page.keyboard.press("Enter")
    wanted = {"loft_unit/low 18.5", "aquastor/mode eco", "grazer/activity start_mowing"}
    await until(lambda: wanted | {"neon/fx Candle", "ticker_message/state Out"} <= set(sent))
    await expect(labelled("Grazer")).to_contain_text("Mowing")
