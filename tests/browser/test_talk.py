from playwright.async_api import expect

from gateway.voice.audio.sound import Sound
from tests.microphone import quiet
from tests.world import until

from .using import button, delayed, enter, go_to, on_the_shared_loop

pytestmark = on_the_shared_loop


async def test_the_pin_is_never_shown(empty_world, browse):
    world = await empty_world.start(commands={"pin": "4321"}, http={"risky": "pin"})
    page = await browse(world, "talk")
    log, box = page.get_by_role("log"), page.get_by_label("Say something")
    async with delayed(page, "ask"):
        await enter(page, "Say something", "unlock the front door")
        await go_to(page, "Lists")
    await go_to(page, "Talk")
    await expect(box).to_have_attribute("type", "password")
    await go_to(page, "Lists")
    await go_to(page, "Talk")
    await expect(box).to_have_attribute("type", "password")
    await enter(page, "Say something", "4321")
    await expect(log).to_contain_text("Front Door is unlocked.")
    await expect(log).not_to_contain_text("4321")
    await expect(box).to_have_attribute("type", "text")


async def test_a_question_expires_and_a_lost_sentence_comes_back(world, browse):
    page = await browse(world, "talk")
    await page.clock.install()
    await enter(page, "Say something", "unlock the back door")
    await expect(button(page, "Yes")).to_be_visible()
    await page.clock.fast_forward(31_000)
    await expect(page.get_by_role("log")).to_contain_text("has expired")
    await expect(button(page, "Yes")).to_be_hidden()
    async with delayed(page, "ask", lost=True) as held:
        await enter(page, "Say something", "turn on the kettle")
        await until(lambda: held)
    await expect(page.get_by_label("Say something")).to_have_value("turn on the kettle")


async def test_a_long_conversation_opens_at_its_end(world, browse):
    page = await browse(world, "talk")
    for _ in range(8):
        await enter(page, "Say something", "is the kettle on")
    await expect(page.get_by_text("Kettle is off.")).to_have_count(8)
    await expect(page.locator(".chip")).to_have_text(["What can you do?"])
    await go_to(page, "Lists")
    await go_to(page, "Talk")
    await expect(page.get_by_label("Say something")).to_be_in_viewport()


async def test_push_to_talk(all_models, empty_world, browse, speak, tmp_path):
    world = await empty_world.start()
    sentence = Sound(quiet(0.7) + speak("turn on the kitchen light") + quiet(0.5))
    (tmp_path / "said.wav").write_bytes(sentence.as_wav())
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path}/said.wav%noloop",
    ]
    page = await browse(world, "talk", flags=flags)
    microphone = button(page, "Push to talk")
    await microphone.hover()
    await page.mouse.down()
    await expect(microphone).to_have_attribute("aria-pressed", "true")
    await page.wait_for_timeout(1000 * (sentence.seconds + 1))
    await page.mouse.up()
    await expect(page.get_by_role("log").locator("p")).to_have_text(
        ["turn on the kitchen light", "Kitchen Light is on."]
    )


async def test_without_https_the_page_says_why_it_cannot_listen(all_models, empty_world, browse):
    world = await empty_world.start()
    page = await browse(world, "talk", url=f"http://hearth.local:{world.http_port}")
    await expect(page.get_by_text("only over HTTPS")).to_contain_text("http.tls")
    await expect(button(page, "Push to talk")).to_be_disabled()
