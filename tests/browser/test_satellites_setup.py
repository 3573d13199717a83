"""Adding, changing and removing a satellite on the page."""

import base64

from playwright.async_api import expect

from gateway.config import revealed
from gateway.voice.satellites import discovery
from tests.world import free_port

from .using import on_the_shared_loop, press

pytestmark = on_the_shared_loop

KEY = base64.b64encode(bytes(range(32))).decode()


async def test_a_found_satellite_gets_a_room_and_a_key_that_is_never_shown(
    world, browse, monkeypatch
):
    async def search(_host):
        return [discovery.Found("<b>Hall</b>", "esphome", "127.0.0.1", free_port(), True, True)]

    monkeypatch.setattr(discovery, "search", search)
    page = await browse(world, "setup")
    await press(page, "Find satellites")
    await press(page, "Add <b>Hall</b>")
    dialog = page.get_by_role("dialog")
    await dialog.get_by_label("Room").select_option("Kitchen")
    await dialog.get_by_label("Encryption key").fill("short")
    await press(page, "Add")
    await expect(dialog.get_by_role("alert")).to_contain_text("44 characters")
    await dialog.get_by_label("Encryption key").fill(KEY)
    await press(page, "Add")

    await press(page, "Change <b>Hall</b>")
    await expect(dialog.get_by_label("Encryption key")).to_have_value("")
    await dialog.get_by_label("Room").select_option("Bedroom")
    await press(page, "Save")
    await expect(page.get_by_text("Bedroom · ESPHome")).to_be_visible()
    (stored,) = world.backend.services.satellites.values()
    assert revealed(stored.key) == KEY

    await press(page, "Remove <b>Hall</b>")
    await press(page, "Remove")
    await expect(page.get_by_text("Bedroom · ESPHome")).to_have_count(0)
