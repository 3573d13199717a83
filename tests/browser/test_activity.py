from playwright.async_api import expect

from tests.calls import KETTLE_ON, Person, rule, step
from tests.world import until

from .using import (
    accessibility_faults,
    button,
    control,
    enter,
    go_to,
    on_the_shared_loop,
    press,
    tap,
)

pytestmark = on_the_shared_loop


async def test_a_rename_is_followed_by_speech_and_shown_in_activity(empty_world, browse):
    world = await empty_world.start()
    page = await browse(world, "setup")
    await press(page, "Edit Kettle")
    await control(page, "textbox", "Name").fill("Boiler Pot")
    assert await accessibility_faults(page) == []
    await press(page, "Save")
    await expect(button(page, "Edit Boiler Pot")).to_be_visible()
    await go_to(page, "Talk")
    await enter(page, "Say something", "turn on the boiler pot")
    await expect(page.get_by_role("log")).to_contain_text("Boiler Pot is on.")
    await enter(page, "Say something", "unlock the back door")
    await press(page, "Yes")
    await expect(page.get_by_role("log")).to_contain_text("Back Door is unlocked.")
    await go_to(page, "Activity")
    first = page.locator("ol > li").last
    for text in (
        "“turn on the boiler pot”",
        "Read by pattern",
        "turn_on(target: the boiler pot)",
        "Confirmed",
        "Understanding",
    ):
        await expect(first).to_contain_text(text)


async def test_a_sentence_is_corrected_on_the_page(world, browse):
    page = await browse(world, "activity")
    await world.ask("time for a cuppa")
    await expect(page.get_by_text("1 to look at")).to_be_visible()
    await press(page, "Wrong: time for a cuppa")
    await page.get_by_label("What was meant").fill("turn on the kettle")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("0 to look at, 1 taught")).to_be_visible()
    assert await accessibility_faults(page) == []
    assert (await world.ask("time for a cuppa"))["speech"] == "Kettle is on."
    await expect(page.locator("ol > li").first).to_contain_text(
        "Corrected Taken to mean “turn on the kettle”."
    )


async def test_wrong_and_enter_asks_before_it_disables_a_sentence(world, browse):
    await world.ask("turn on the kettle")
    page = await browse(world, "activity")
    await press(page, "Wrong: turn on the kettle")
    await page.get_by_label("What was meant").press("Enter")
    question = control(page, "dialog", "Have it do nothing?")
    await expect(question).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(question).to_be_hidden()
    assert not world.backend.records.corrections
    await press(page, "Teach")
    await press(page, "Do nothing")
    await until(lambda: world.backend.records.corrections)


async def test_every_sentence_to_correct_can_be_reached_and_forgetting_can_be_undone(world, browse):
    for number in range(21):
        await world.ask(f"blorp {number}")
    await world.api("corrections", {"said": "brew up", "meant": "turn on the kettle"})
    page = await browse(world, "activity")
    await tap(page.get_by_text("21 to look at"))
    await press(page, "Show more")
    await expect(button(page, "Teach: blorp 0")).to_be_visible()
    await press(page, "Forget: brew up")
    await press(page, "Undo")
    await expect(page.get_by_text("1 taught")).to_be_visible()


async def test_a_control_is_headed_by_what_it_did_and_shows_no_id(world, browse):
    timer = (await world.call("set_timer", None, seconds=100))["calls"][0]["id"]
    await world.call("pause_timer", None, id=timer)
    await world.call("turn_on", "switch.kettle")
    page = await browse(world, "activity")
    await expect(page.locator(".heard")).to_have_text(
        ["Kettle: Turn on", "Pause timer", "Set timer"]
    )
    await expect(page.locator("main")).not_to_contain_text(timer)

    lamp = "light.reading_lamp"
    for call, words in (
        (step("set_timer", seconds=5400, name="soup"), "Set timer · 1 hour 30 minutes · “soup”"),
        (step("extend_timer", id=timer, seconds=-30), "Shorten timer · 30 seconds"),
        (step("set_brightness", lamp, percent=60), "Set brightness · 60%"),
        (step("adjust", lamp, setting="brightness", by=-25), "Lower the brightness · by 25%"),
        (step("set_color", lamp, color="#0000ff"), "Set color · blue"),
        (step("set_temperature", "climate.thermostat", degrees=21), "Set temperature · 21 °C"),
        (step("set_house_mode", mode="night", on=False), "End the mode · Night"),
        (rule("Hallway Motion", "on", KETTLE_ON), "Add rule"),
    ):
        await Person(world).call(call)
        await expect(page.locator("ul.turn .soft").first).to_have_text(words)
