from playwright.async_api import expect

from .using import accessibility_faults, on_the_shared_loop, tap

pytestmark = on_the_shared_loop

DETECTOR = {"name": "<b>Loft</b> Detector", "state_topic": "loft", "device_class": "smoke"}


async def test_a_danger_has_one_banner_until_it_is_clear(empty_world, browse):
    world = await empty_world.start()
    world.publish("homeassistant/binary_sensor/loft/config", DETECTOR)
    page = await browse(world, viewport={"width": 360, "height": 700})
    await expect(page.get_by_text("<b>Loft</b> Detector")).to_be_visible()
    world.publish("loft", "ON")
    banner = page.locator(".alert.danger")
    await expect(banner).to_contain_text("<b>Loft</b> Detector detects smoke.")
    await expect(page.locator(".tile.danger")).to_have_count(1)
    assert await accessibility_faults(page) == []
    await banner.get_by_role("button", name="Acknowledge").click()
    await expect(banner).to_contain_text("Acknowledged")
    assert world.backend.home.alerts.sounding == []
    world.publish("loft", "OFF")
    await expect(banner).to_have_count(0)

    # This sort raises no alert.
    heat = {"name": "Stove", "state_topic": "stove", "device_class": "heat"}
    world.publish("homeassistant/binary_sensor/stove/config", heat)
    world.publish("stove", "ON", retain=True)
    await expect(banner).to_have_text("Stove: Too hot")
    await tap(banner.get_by_role("link"))
    await expect(page.get_by_role("heading", level=1)).to_have_text("Stove")
