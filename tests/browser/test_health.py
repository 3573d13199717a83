from playwright.async_api import expect

from tests.microphone import FakeMicrophone

from .using import on_the_shared_loop

pytestmark = on_the_shared_loop


async def test_health_names_what_is_wrong_and_says_how_to_mend_it(empty_world, browse):
    world = await empty_world.start(voice=FakeMicrophone(empty_world).config)
    world.publish(f"{world.appliance('Kettle').base}/status", "offline")
    await world.sync()
    page = await browse(world, "health")
    main = page.locator("main")
    await expect(
        page.get_by_role("listitem").filter(has_text="offline (1): Kettle")
    ).to_contain_text("Check their power")
    await expect(main).to_contain_text("the speech model is missingRun hearth models pull")
    await expect(main).to_contain_text("Has no speech model")
    await expect(main).not_to_contain_text("Waits for")
    await world.broker.stop()
    await expect(main).to_contain_text("no broker listens thereStart the broker")
    await expect(main).not_to_contain_text("Errno")
