import re

import pytest
from playwright.async_api import expect

from gateway.demo.layout import Layout
from gateway.voice.audio.sound import Sound
from tests.calls import KETTLE_ON, LAMP_ON, Person, later, rule, step, teach
from tests.microphone import quiet
from tests.world import TOKEN, until

from .conftest import accessibility_faults

HOSTILE = "<img src=x onerror=alert(1)>"
VIEWS = ("Home", "Talk", "Lists", "Later", "Activity", "Set-up", "Health")


def tile(page, name):
    return page.get_by_role("group", name=name, exact=True)


def control(page, role, name):
    return page.get_by_role(role, name=name, exact=True)


async def go_to(page, view):
    await page.get_by_role("navigation").get_by_role("link", name=view).click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(view)


async def say(page, text):
    await page.get_by_label("Say something").fill(text)
    await page.keyboard.press("Enter")


async def test_signing_in_by_form_and_out_again(world, browse):
    page = await browse(world, "")
    assert await accessibility_faults(page) == []
    for token in ("wrong", TOKEN):
        await page.get_by_label("Token").fill(token)
        await page.keyboard.press("Enter")
        await expect(
            page.get_by_text("token is wrong") if token == "wrong" else tile(page, "Kettle")
        ).to_be_visible()
    await control(page, "button", "Sign out").click()
    await control(page.get_by_role("dialog"), "button", "Sign out").click()
    await expect(page.get_by_label("Token")).to_be_visible()


async def test_a_control_link_shows_less_and_ends_when_revoked(world, browse):
    link = await world.api("links", {"role": "control"})
    page = await browse(world, f"#token={link['token']}")
    await expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["Home", "Talk", "Lists", "Later"]
    )
    assert link["token"] not in page.url
    await world.api(f"links/{link['id']}", method="DELETE")
    await expect(page.get_by_text("revoked")).to_be_visible()


async def test_each_kind_of_control(world, browse):
    page = await browse(world)
    await control(page, "switch", "Kettle").press("Space")
    await expect(control(page, "switch", "Kettle")).to_be_checked()
    await tile(page, "Reading Lamp").get_by_text("Colour").click()
    for name, value, device, key, wanted in [
        ("Hallway Light brightness", "30", "Hallway Light", "brightness", 30),
        ("Reading Lamp white temperature", "3000", "Reading Lamp", "color_temp", 3000),
        ("Kitchen Blind position", "40", "Kitchen Blind", "position", 40),
        ("Ceiling Fan speed", "75", "Ceiling Fan", "speed", 75),
        ("Speaker volume", "25", "Speaker", "volume", 25),
        ("Reading Lamp blue", None, "Reading Lamp", "color", {"r": 0, "g": 0, "b": 255}),
        ("Close Living Room Curtains", None, "Living Room Curtains", "state", "closed"),
        ("Open Sprinkler", None, "Sprinkler", "state", "open"),
        ("Raise Thermostat", None, "Thermostat", "target", 20.5),
        ("Next track on Speaker", None, "Speaker", "track", 2),
        ("Pause Speaker", None, "Speaker", "state", "paused"),
        ("Start Dusty", None, "Dusty", "state", "cleaning"),
        ("Start Movie Night", None, "Movie Night", "state", "ON"),
    ]:
        await (
            control(page, "slider", name).fill(value)
            if value
            else control(page, "button", name).click()
        )
        await until(lambda: world.appliance(device).state.get(key) == wanted)  # noqa: B023
    await page.get_by_label("Thermostat mode").select_option("cool")
    await expect(tile(page, "Thermostat")).to_contain_text("Cool · now 19.5 °C")
    await expect(control(page, "button", "Play Speaker")).to_be_visible()
    assert world.state("Kettle") == "on"


@pytest.mark.parametrize("pin", [None, "4321"])
async def test_unlocking_asks_here_too(empty_world, browse, pin):
    world = await empty_world.start(
        commands={"pin": pin}, http={"risky": "pin" if pin else "confirm"}
    )
    page = await browse(world)
    await control(page, "button", "Unlock Front Door").click()
    await control(page, "button", "Cancel").click()
    await expect(tile(page, "Front Door")).to_contain_text("Locked")
    assert world.sent("Front Door") == []
    await control(page, "button", "Unlock Front Door").click()
    if pin:
        await control(page, "textbox", "PIN").fill(pin)
    await control(page, "button", "Yes").click()
    await expect(tile(page, "Front Door")).to_contain_text("Unlocked")


async def test_what_happens_in_the_home_arrives(world, browse):
    page = await browse(world)
    await expect(control(page, "switch", "Garage Light")).not_to_be_checked()
    await world.by_hand("Garage Light", state="on")
    await expect(control(page, "switch", "Garage Light")).to_be_checked()
    world.publish(f"{world.appliance('Kettle').base}/status", "offline")
    await expect(tile(page, "Kettle")).to_contain_text("Offline")
    await expect(control(page, "switch", "Kettle")).to_be_disabled()
    await page.get_by_label("Search devices").fill("bath hum")
    await expect(page.locator(".tile")).to_have_count(1)
    await world.by_hand("Bathroom Humidity", value=71)
    await expect(page.get_by_role("img", name="From 64% to 71%")).to_be_visible()


async def test_a_mute_device_shows_pending_then_goes_back_and_says_why(world, browse):
    world.home.mute.add("Kettle")
    page = await browse(world)
    await control(page, "switch", "Kettle").click()
    await expect(tile(page, "Kettle")).to_have_attribute("aria-busy", "true")
    await expect(tile(page, "Kettle").get_by_role("alert")).to_have_text("Kettle didn't respond.")
    await expect(control(page, "switch", "Kettle")).not_to_be_checked()


async def test_a_rename_is_followed_by_speech_and_shown_in_activity(world, browse):
    page = await browse(world)
    await go_to(page, "Set-up")
    await control(page, "button", "Edit Kettle").click()
    await control(page, "textbox", "Name").fill("Boiler Pot")
    assert await accessibility_faults(page) == []
    await control(page, "button", "Save").click()
    await expect(control(page, "button", "Edit Boiler Pot")).to_be_visible()
    await go_to(page, "Talk")
    await say(page, "turn on the boiler pot")
    await expect(page.get_by_role("log")).to_contain_text("Boiler Pot is on.")
    await say(page, "unlock the back door")
    await control(page, "button", "Yes").click()
    await expect(page.get_by_role("log")).to_contain_text("Back Door is unlocked.")
    await go_to(page, "Activity")
    first = page.locator("ol > li").last
    for text in (
        "“turn on the boiler pot”",
        "Pattern",
        "turn_on(target: the boiler pot)",
        "Confirmed",
        "Understanding",
    ):
        await expect(first).to_contain_text(text)


async def test_set_up_says_why_a_device_is_guarded_and_lets_the_owner_clear_it(empty_world, browse):
    devices = {"Kettle": {"aliases": ["garage"], "spared": True}, "Ketle": {"risky": True}}
    world = await empty_world.start(devices=devices)
    page = await browse(world)
    await go_to(page, "Set-up")
    await expect(page.get_by_text("“Ketle” in the configuration file matches no")).to_be_visible()
    row = page.get_by_role("listitem").filter(has_text="Kettle")
    await expect(row).to_contain_text("since it was given the other name “garage”. Is that right?")
    await control(page, "button", "Edit Kettle").click()
    await control(page, "combobox", "Guard it as").select_option("ordinary")
    await control(page, "button", "Save").click()
    await expect(row).to_contain_text("You have set it up as an ordinary device.")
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
    await page.get_by_text("1 more").click()
    await expect(tile(page, "Child Lock")).to_be_visible()
    await page.get_by_role("link", name="Set up rooms").click()
    await page.get_by_label("New room").fill("Snug")
    await page.get_by_label("Its floor").fill("Downstairs")
    await control(page, "button", "Add room").click()
    await page.get_by_label("The microphone is in").select_option("Snug")
    await control(page, "button", "Blink 0x00158d01").click()
    await until(lambda: [message.text for message in commands] == ["ON", "OFF"])
    await page.get_by_label("Find").fill("0x")
    await page.get_by_label("Select all").check()
    await page.get_by_label("Move to").select_option("Snug")
    await control(page, "button", "Move 2 devices").click()
    await go_to(page, "Home")
    await expect(page.get_by_role("heading", level=3)).to_have_text(["Snug", "No room yet"])
    assert len((await world.ask("turn on the downstairs lights"))["calls"]) == 2
    assert world.backend.services.microphone_area == "Snug"


async def test_lists_can_be_edited(world, browse):
    page = await browse(world)
    await go_to(page, "Lists")
    for item in ("milk", "tea"):
        await page.get_by_label("New item for Shopping List").fill(item)
        await page.keyboard.press("Enter")
        await expect(page.get_by_label("New item for Shopping List")).to_be_empty()
    await control(page, "button", "Remove milk").click()
    await expect(page.locator("section").first.get_by_role("listitem")).to_have_text(["tea"])
    await page.get_by_label("Tick off tea").click()
    await expect(page.get_by_label("Tick off tea")).to_be_checked()
    assert (await world.api("lists"))["lists"]["Shopping List"] == []


async def test_push_to_talk(all_models, empty_world, browse, speak, tmp_path):
    world = await empty_world.start()
    sentence = Sound(quiet(0.7) + speak("turn on the kitchen light") + quiet(0.5))
    (tmp_path / "said.wav").write_bytes(sentence.as_wav())
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path}/said.wav%noloop",
    ]
    page = await browse(world, flags=flags)
    await go_to(page, "Talk")
    button = control(page, "button", "Push to talk")
    await button.hover()
    await page.mouse.down()
    await expect(button).to_have_attribute("aria-pressed", "true")
    await page.wait_for_timeout(1000 * (sentence.seconds + 1))
    await page.mouse.up()
    await expect(page.get_by_role("log").locator("p")).to_have_text(
        ["turn on the kitchen light", "Kitchen Light is on."]
    )


async def test_without_https_the_page_says_why_it_cannot_listen(all_models, empty_world, browse):
    world = await empty_world.start()
    flags = ["--host-resolver-rules=MAP hearth.local 127.0.0.1"]
    page = await browse(world, flags=flags, url=f"http://hearth.local:{world.http_port}")
    await go_to(page, "Talk")
    await expect(page.get_by_text("only over HTTPS")).to_contain_text("http.tls")
    await expect(control(page, "button", "Push to talk")).to_be_disabled()


async def test_hostile_names_stay_text_in_every_view(empty_world, browse):
    devices = [
        {"kind": "light", "name": HOSTILE},
        {"kind": "sensor", "name": "S", "class": "constructor", "state": {"value": HOSTILE}},
    ]
    world = await empty_world.start(
        Layout(areas={HOSTILE: {"floor": HOSTILE, "devices": devices}}), lists=[HOSTILE]
    )
    await world.ask(f"turn on {HOSTILE}")
    await world.call("set_timer", None, seconds=600, name=HOSTILE)
    page = await browse(world)
    await expect(control(page, "switch", HOSTILE)).to_be_visible()
    for view in VIEWS[:-1]:
        await go_to(page, view)
        await expect(page.locator("main")).to_contain_text(HOSTILE)
        await expect(page.locator("main img")).to_have_count(0)


async def test_the_page_says_when_the_gateway_is_gone_and_recovers(world, browse):
    page = await browse(world)
    await expect(control(page, "switch", "Kettle")).to_be_enabled()
    await world.gateway.stop()
    await expect(page.locator(".notice")).to_have_text(re.compile("connection to Hearth is lost"))
    await expect(control(page, "switch", "Kettle")).to_be_disabled()
    world.appliance("Kettle").state["state"] = "on"
    world.home.report(world.appliance("Kettle"))
    await world.start_gateway()
    await expect(control(page, "switch", "Kettle")).to_be_checked()
    await expect(page.locator(".notice")).to_be_empty()
    await control(page, "switch", "Kettle").click()
    await until(lambda: world.state("Kettle") == "off")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
async def test_every_view_is_accessible_and_fits(world, browse, scheme, width):
    world.publish(f"{world.appliance('Kettle').base}/status", "offline")
    for text in ("turn on the kitchen lights", "turn on the kettle"):
        await world.ask(text)
    page = await browse(
        world,
        color_scheme=scheme,
        viewport={"width": width, "height": 800},
        reduced_motion="reduce",
    )
    for view, sign in zip(
        VIEWS,
        ("Sprinkler", "What can you do?", "To Do", "Routines", "offline", "Sprinkler", "Connected"),
        strict=True,
    ):
        await go_to(page, view)
        await expect(page.locator("main")).to_contain_text(sign)
        assert await accessibility_faults(page) == []
        assert await page.evaluate("document.documentElement.scrollWidth") <= width


async def test_later_counts_down_edits_and_rings(world, browse):
    page = await browse(world, viewport={"width": 360, "height": 720})
    await world.ask("when I say good night, turn off the lights")
    await world.ask("when the kitchen window opens, turn on the kettle")
    await go_to(page, "Later")
    await page.get_by_label("Plan something").fill("set a tea timer for 5 minutes")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^4:5\d$"))
    await control(page, "button", "Add a minute: The tea timer").click()
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^5:"))
    await control(page, "button", "Edit: The tea timer").click()
    await page.get_by_label("Minutes from now").fill("0.1")
    await control(page, "button", "Save").click()

    await control(page, "button", "Edit: good night").click()
    await page.get_by_label("Turn off Reading Lamp").uncheck()
    assert await accessibility_faults(page) == []
    await control(page, "button", "Save").click()
    await page.get_by_role("button", name="Cancel: When Kitchen Window").click()
    await control(page, "button", "Undo").click()
    await page.get_by_role("button", name="Pause: When Kitchen Window").click()
    await expect(page.get_by_role("button", name="Resume: When Kitchen Window")).to_be_visible()
    await page.get_by_role("button", name="Cancel: When Kitchen Window").click()
    await expect(page.get_by_text("The tea timer is done.")).to_be_visible()
    assert await accessibility_faults(page) == []
    await control(page, "button", "Stop").click()
    await expect(page.get_by_text("The tea timer is done.")).to_be_hidden()

    await world.ask("turn on the kettle every weekday at 7 am")
    await page.get_by_role("button", name="Edit: Turn on Kettle").click()
    await page.get_by_label("Time", exact=True).fill("06:45")
    await page.get_by_label("Mon", exact=True).uncheck()
    await control(page, "button", "Save").click()
    await expect(page.get_by_text("Thursday and Friday at 6:45 AM")).to_be_visible()
    plans = await world.api("agenda")
    assert (len(plans["routines"][0]["steps"]), plans["rules"]) == (1, [])


async def test_later_shows_a_broken_plan_while_it_is_broken(world, browse):
    await Person(world).call(later(KETTLE_ON, in_s=600))
    page = await browse(world, viewport={"width": 360, "height": 720})
    await go_to(page, "Later")
    await world.api("setup/devices", {"ids": ["switch.kettle"], "risky": True, "name": HOSTILE})
    await expect(
        page.get_by_text(f"Broken It now takes a yes to turn on {HOSTILE}.")
    ).to_be_visible()
    assert await accessibility_faults(page) == []
    await control(page, "button", f"Edit: Turn on {HOSTILE}").click()
    await control(page, "button", "Save").click()
    await control(page, "button", "Yes").press("Enter")
    await expect(page.get_by_text("Broken")).to_be_hidden()


async def plan_one_of_each(person, name, action):
    await person.call(step("set_timer", seconds=600, name=name))
    await person.call(teach(f"{name} time", action))
    await person.call(rule("Hallway Motion", "on", action))


async def test_a_control_link_gets_buttons_only_for_its_own_plans(world, browse):
    guest = await Person.with_link(world)
    await plan_one_of_each(Person(world), "tea", KETTLE_ON)
    await plan_one_of_each(guest, "story", LAMP_ON)
    page = await browse(world, f"#token={guest.link['token']}")
    await go_to(page, "Later")
    await expect(page.get_by_role("timer")).to_have_count(2)
    labels = await page.locator("main li button").evaluate_all("all => all.map(it => it.ariaLabel)")
    own_rule = "When Hallway Motion is detecting motion, turn on Reading Lamp"
    assert labels == [
        *(f"{it}: The story timer" for it in ("Pause", "Add a minute", "Edit", "Cancel")),
        "Run: tea time",
        *(f"{it}: story time" for it in ("Run", "Edit", "Forget")),
        *(f"{it}: {own_rule}" for it in ("Pause", "Edit", "Cancel")),
    ]


async def test_revoking_a_link_says_first_that_its_plans_end(world, browse):
    await plan_one_of_each(Person(world), "tea", KETTLE_ON)
    await plan_one_of_each(await Person.with_link(world), "story", LAMP_ON)
    page = await browse(world)
    await go_to(page, "Set-up")
    for answer, links_left in (("Cancel", 1), ("Revoke", 0)):
        await control(page, "button", "Revoke Guest").click()
        dialog = page.get_by_role("dialog")
        await expect(dialog).to_contain_text(re.compile(r"ends its plans.* It has 3\."))
        assert await accessibility_faults(page) == []
        await control(dialog, "button", answer).click()
        await expect(dialog).to_be_hidden()
        assert len((await world.api("links"))["links"]) == links_left
    assert [plan.author.link for plan in world.backend.agenda.plans] == [""] * 3


async def test_the_page_tells_a_pi_the_time(empty_world, browse):
    world = await empty_world.start(time={"trust_clock": False})
    page = await browse(world)
    await go_to(page, "Later")
    assert (await world.ask("turn on the kettle at 7 pm"))["status"] == "failed"
    await control(page, "button", "Use this device's time").click()
    await expect(page.get_by_text("the time that it was told")).to_be_visible()
    assert (await world.ask("turn on the kettle at 7 pm"))["status"] == "done"


async def test_a_sentence_is_corrected_on_the_page(world, browse):
    page = await browse(world)
    await go_to(page, "Activity")
    await world.ask("time for a cuppa")
    await expect(page.get_by_text("1 to look at")).to_be_visible()
    await control(page, "button", "Wrong: time for a cuppa").click()
    await page.get_by_label("What was meant").fill("turn on the kettle")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("0 to look at, 1 taught")).to_be_visible()
    assert await accessibility_faults(page) == []
    assert (await world.ask("time for a cuppa"))["speech"] == "Kettle is on."
