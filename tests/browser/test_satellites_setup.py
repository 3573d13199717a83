"""Adding, changing and removing a satellite on the page."""

import base64

from playwright.async_api import expect

from gateway.config import revealed
from gateway.voice.satellites import discovery
from tests.world import free_port

from .test_dashboard import control, go_to

KEY = base64.b64encode(bytes(range(32))).decode()


async def test_a_found_satellite_gets_a_room_and_a_key_that_is_never_shown(
    world, browse, monkeypatch
):
    async def search(_host):
        return [discovery.Found("<b>Hall</b>", "esphome", "127.0.0.1", free_port(), True, True)]

    monkeypatch.setattr(discovery, "search", search)
    page = await browse(world)
    await go_to(page, "Set-up")
    await control(page, "button", "Find satellites").click()
    await control(page, "button", "Add <b>Hall</b>").click()
    dialog = page.get_by_role("dialog")
    await dialog.get_by_label("Room").select_option("Kitchen")
    await dialog.get_by_label("Encryption key").fill("short")
    await dialog.get_by_role("button", name="Add").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("44 characters")
    await dialog.get_by_label("Encryption key").fill(KEY)
    await dialog.get_by_role("button", name="Add").click()

    await control(page, "button", "Change <b>Hall</b>").click()
    await expect(dialog.get_by_label("Encryption key")).to_have_value("")
    await dialog.get_by_label("Room").select_option("Bedroom")
    await dialog.get_by_role("button", name="Save").click()
    await expect(page.get_by_text("Bedroom · ESPHome")).to_be_visible()
    (stored,) = world.backend.services.satellites.values()
    assert revealed(stored.key) == KEY

    await control(page, "button", "Remove <b>Hall</b>").click()
    await dialog.get_by_role("button", name="Remove").click()
    await expect(page.get_by_text("Bedroom · ESPHome")).to_have_count(0)
