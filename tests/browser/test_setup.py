import re

import segno
from playwright.async_api import expect

from gateway.demo.layout import Layout
from tests.calls import KETTLE_ON, Person, rule
from tests.world import until

from .using import (
    button,
    control,
    delayed,
    double_tap,
    enter,
    go_to,
    on_the_shared_loop,
    press,
    tap,
    tile,
)

pytestmark = on_the_shared_loop


async def test_set_up_says_why_a_device_is_guarded_and_lets_the_owner_clear_it(empty_world, browse):
    devices = {"Kettle": {"aliases": ["garage"], "spared": True}, "Ketle": {"risky": True}}
    world = await empty_world.start(devices=devices)
    page = await browse(world, "setup")
    await expect(page.get_by_text("“Ketle” in the configuration file matches no")).to_be_visible()
    row = page.get_by_role("listitem").filter(has_text="Kettle")
    await expect(row).to_contain_text("since it was given the other name “garage”. Is that right?")
    await expect(row).to_contain_text("Hearth sends it no command without a confirmation.")
    await expect(page.get_by_role("listitem").filter(has_text="Front Door")).to_contain_text(
        "Hearth does not unlock it without a confirmation."
    )
    await press(page, "Edit Kettle")
    await control(page, "combobox", "Guard it as").select_option("ordinary")
    await press(page, "Save")
    await expect(row).to_contain_text("You have set it up as an ordinary device.")
    await expect(row).to_contain_text("Hearth commands it without asking.")
    assert (await world.ask("turn on the kettle"))["status"] == "done"
    kettle = world.backend.devices["switch.kettle"]
    assert not world.backend.home.preferences[kettle.key].spared, "the file's keys are not copied"


async def test_a_first_run_from_no_devices_to_rooms(empty_world, browse):
    world = await empty_world.start(Layout())
    page = await browse(world)
    await expect(page.get_by_text("No devices yet")).to_be_visible()
    for name, more in (
        ("0x00158d01", {}),
        ("0x00158d02", {}),
        ("Child Lock", {"ent_cat": "config"}),
    ):
        config = {"name": name, "cmd_t": f"raw/{name}", "stat_t": f"raw/{name}"} | more
        world.publish(f"homeassistant/light/{name[-2:]}/config", config)
    commands = world.overhear("raw/0x00158d01")
    await expect(page.locator(".tile")).to_have_count(2)
    await tap(page.get_by_text("1 more"))
    await expect(tile(page, "Child Lock")).to_be_visible()
    await tap(page.get_by_role("link", name="Set up rooms"))
    await page.get_by_label("New room").fill("Snug")
    await page.get_by_label("Its floor").fill("Downstairs")
    await press(page, "Add room")
    await page.get_by_label("The microphone is in").select_option("Snug")
    await press(page, "Blink 0x00158d01")
    await until(lambda: [message.text for message in commands] == ["ON", "OFF"])
    await page.get_by_label("Find", exact=True).fill("0x")
    await page.get_by_label("Select all").check()
    await page.get_by_label("Move to").select_option("Snug")
    await press(page, "Move 2 devices")
    await go_to(page, "Home")
    await expect(page.get_by_role("heading", level=3)).to_have_text(["Snug", "No room yet"])
    assert len((await world.ask("turn on the downstairs lights"))["calls"]) == 2
    assert world.backend.services.microphone_area == "Snug"


async def test_enter_in_find_only_finds_and_one_link_is_made(world, browse):
    page = await browse(world, "setup")
    await page.get_by_label("Select all").check()
    async with delayed(page, "setup/devices") as held:
        await page.get_by_label("Find", exact=True).fill("blinds")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Edit ")).to_have_count(2)
        await tap(page.get_by_role("button", name="Move "))
        await expect(page.get_by_text("Choose a room to move them to.")).to_be_visible()
    assert held == []
    await enter(page, "Who it is for", "   ")
    await expect(page.get_by_text("A name cannot be blank.")).to_be_visible()
    await page.get_by_label("Who it is for").fill("Hall tablet")
    async with delayed(page, "links"):
        await double_tap(button(page, "Make link"))
        await press(page, "Make link")
    await expect(button(page, "Revoke Hall tablet")).to_be_visible()
    assert len(world.backend.links.all) == 1
    code = page.get_by_role("img", name="QR code")
    await expect(code).to_be_in_viewport(ratio=1)
    matrix = segno.make_qr(await page.get_by_label("Scan or copy").input_value()).matrix
    dark = [f"{x} {y}" for y, row in enumerate(matrix) for x, it in enumerate(row) if it]
    assert re.findall(r"M(\d+ \d+)", await code.locator("path").get_attribute("d")) == dark


async def test_too_many_aliases_and_a_name_that_is_taken_are_told_plainly(world, browse):
    page = await browse(world, "setup")
    await press(page, "Edit Kettle")
    await enter(page, "Other names", ",".join(f"pot {n}" for n in range(21)))
    await expect(page.get_by_text("other names can have at most 20 entries.")).to_be_visible()
    await page.get_by_label("Other names").fill("")
    await control(page, "textbox", "Name").fill("coffee machine")
    await press(page, "Save")
    await expect(page.get_by_text("speech could not tell them apart")).to_be_visible()
    await press(page, "Cancel")
    assert world.backend.devices["switch.kettle"].name == "Kettle"


async def test_blinking_sets_off_no_rule(world, browse):
    await Person(world).call(rule("Reading Lamp", "on", KETTLE_ON))
    page = await browse(world, "setup")
    await press(page, "Blink Reading Lamp")
    await until(lambda: len(world.sent("Reading Lamp")) == 2 and not world.backend.home.being_tried)
    assert (world.state("Reading Lamp"), world.sent("Kettle")) == ("off", [])
    await world.by_hand("Reading Lamp", state="on")
    await until(lambda: world.sent("Kettle"))


async def test_rooms_merge_only_after_a_yes_and_lose_nothing(empty_world, browse):
    world = await empty_world.start(Layout())
    await world.api("setup/areas", {"name": "Snug", "aliases": ["nook"]})
    await world.api("setup/areas", {"name": "Study", "floor": "Top", "aliases": ["den"]})
    page = await browse(world, "setup")
    await press(page, "Snug")
    await control(page, "textbox", "Name").fill("study")
    await world.api("setup/areas", {"name": "Snug", "aliases": ["nook", "lair"]})
    await press(page, "Save")
    await expect(control(page, "dialog", "Merge Snug into Study?")).to_be_visible()
    assert len(world.backend.home.areas) == 2
    await press(page, "Merge")
    await expect(button(page, "Snug")).to_be_hidden()
    merged = [{"name": "Study", "floor": "Top", "aliases": ["den", "nook", "lair", "Snug"]}]
    assert (await world.api("home"))["areas"] == merged
    await press(page, "Study Top")
    await page.get_by_label("Remove this room").check()
    await press(page, "Save")
    await press(page, "Undo")
    await expect(page.locator(".toast")).to_be_hidden()
    assert (await world.api("home"))["areas"] == merged
