from playwright.async_api import expect

from tests.world import TOKEN, until

from .conftest import WHOLE_CHROMIUM
from .using import accessibility_faults, control, enter, go_to, on_the_shared_loop, press, tile

pytestmark = on_the_shared_loop


async def test_signing_in_by_form_and_out_again(world, browse):
    page = await browse(world, token=None)
    assert await accessibility_faults(page) == []
    for token in ("wrong", TOKEN):
        await page.get_by_label("Token").fill(token)
        await page.keyboard.press("Enter")
        await expect(
            page.get_by_text("token is wrong") if token == "wrong" else tile(page, "Kettle")
        ).to_be_visible()
    other = await page.context.new_page()
    await other.goto(world.url)
    await press(page, "Sign out")
    await press(page, "Cancel")
    await expect(tile(other, "Kettle")).to_be_visible()
    await press(page, "Sign out")
    await press(page, "Sign out")
    for tab in (page, other):
        await expect(tab.get_by_label("Token")).to_be_visible()


async def test_a_control_link_shows_less_and_ends_when_revoked(world, browse):
    link = await world.api("links", {"role": "control"})
    page = await browse(world, token=link["token"])
    await expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["Home", "Talk", "Lists", "Later"]
    )
    assert link["token"] not in page.url
    await world.api(f"links/{link['id']}", method="DELETE")
    await expect(page.get_by_text("revoked")).to_be_visible()


async def test_another_link_signs_nobody_out_unasked(world, browse):
    revoked, good = [await world.api("links", {"role": "control"}) for _ in range(2)]
    await world.api(f"links/{revoked['id']}", method="DELETE")
    page = await browse(world)
    other = await page.context.new_page()
    views = page.get_by_role("navigation").get_by_role("link")
    for tab in (other, page):
        await tab.goto(f"{world.url}/#token={revoked['token']}")
        await expect(tab.get_by_text("Nothing has changed.")).to_be_visible()
        await expect(control(tab, "link", "Set-up")).to_be_visible()
    await other.close()
    await page.goto(f"{world.url}/#token={good['token']}")
    await expect(page.get_by_role("dialog")).to_be_visible()
    assert await page.evaluate("localStorage['hearth.token']") == TOKEN
    await press(page, "Use the link")
    await expect(views).to_have_count(4)


async def test_commands_get_through_with_six_tabs_open(world, browse):
    page = await browse(world, "lists")
    for _ in range(6):
        tab = await page.context.new_page()
        await tab.goto(f"{world.url}/#/talk")
        await expect(tab.get_by_label("Say something")).to_be_visible()
    await enter(tab, "Say something", "turn on the kettle")
    await until(lambda: world.state("Kettle") == "on")


async def test_back_cancels_a_dialog(world, browse):
    page = await browse(world, "lists")
    await go_to(page, "Home")
    await press(page, "Unlock Front Door")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert world.sent("Front Door") == []


async def test_it_can_be_installed(world, browse):
    page = await browse(world, token=None, program=WHOLE_CHROMIUM)
    session = await page.context.new_cdp_session(page)
    assert (await session.send("Page.getAppManifest"))["errors"] == []
    errors = (await session.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {it["errorId"] for it in errors} <= {"in-incognito"}
