from playwright.async_api import expect

from tests.world import until

from .using import (
    accessibility_faults,
    button,
    control,
    delayed,
    double_tap,
    enter,
    on_the_shared_loop,
    press,
    tap,
)

pytestmark = on_the_shared_loop

BOX = "New item for Shopping List"


def items(page):
    return page.locator("section").first.get_by_role("listitem")


async def test_nothing_typed_is_lost_on_a_slow_or_broken_network(world, browse):
    page = await browse(world, "lists")
    box = page.get_by_label(BOX)
    async with delayed(page, "tools/*"):
        await enter(page, BOX, "milk")
        await page.keyboard.type("te")
    await expect(items(page)).to_have_text(["milk"])
    await page.keyboard.type("a")
    await double_tap(button(page, "Add to Shopping List"))
    await expect(items(page)).to_have_text(["milk", "tea"])
    async with delayed(page, "tools/*", lost=True) as held:
        await enter(page, BOX, "jam")
        await until(lambda: held)
    await expect(box).to_have_value("jam")
    async with delayed(page, "tools/*", lost=True) as held:
        await box.press("Enter")
        await page.keyboard.type("rice")
        await until(lambda: held)
    await press(page, "Try again")
    await expect(items(page)).to_have_text(["milk", "tea", "jam"])
    await expect(box).to_have_value("rice")


async def test_ticking_off_and_undoing_each_kind_of_deletion(world, browse):
    everything = ["milk", "tea", "jam"]
    for item in everything:
        await world.call("list_add", None, list="Shopping List", item=item)
    page = await browse(world, "lists")
    await double_tap(
        button(page, "Remove milk"), expect(page.get_by_label("Tick off milk")).to_be_hidden
    )
    await expect(items(page)).to_have_text(["tea", "jam"])
    assert await accessibility_faults(page) == []
    await press(page, "Undo")
    await expect(items(page)).to_have_text(everything)
    await tap(items(page).get_by_text("jam"))
    await expect(page.get_by_label("Tick off jam")).to_be_checked()
    assert (await world.api("lists"))["lists"]["Shopping List"] == ["milk", "tea"]
    for deletion in ("Remove what is ticked off", "Delete Shopping List"):
        await press(page, deletion)
        await expect(page.get_by_label("Tick off jam")).to_be_hidden()
        await press(page, "Undo")
        await expect(page.get_by_role("listitem")).to_have_text(everything)
    await press(page, "New list")
    await enter(page, "Name", "Packing")
    await expect(control(page, "heading", "Packing")).to_be_in_viewport()
    await expect(page.get_by_label("New item for Packing")).to_be_focused()
