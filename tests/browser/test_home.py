import asyncio
import re

from playwright.async_api import expect

from gateway.demo.layout import Layout
from tests.world import until

from .using import (
    accessibility_faults,
    button,
    control,
    delayed,
    double_tap,
    middle_of,
    on_the_shared_loop,
    press,
    swipe,
    tap,
    tile,
)

pytestmark = on_the_shared_loop


async def test_each_kind_of_control(world, browse):
    page = await browse(world)
    await control(page, "switch", "Kettle").press("Space")
    await expect(control(page, "switch", "Kettle")).to_be_checked()
    await tap(tile(page, "Reading Lamp").get_by_text("Colour"))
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
        await (control(page, "slider", name).fill(value) if value else press(page, name))
        await until(lambda: world.appliance(device).state.get(key) == wanted)  # noqa: B023
    await page.get_by_label("Thermostat mode").select_option("cool")
    await expect(tile(page, "Thermostat")).to_contain_text("Cool · now 19.5 °C")
    await expect(button(page, "Play Speaker")).to_be_visible()
    await expect(tile(page, "Speaker")).to_contain_text("25%")
    await expect(page.get_by_label("Reading Lamp colour")).to_have_value("#0000ff")
    await control(page, "slider", "Reading Lamp white temperature").fill("4000")
    await expect(tile(page, "Reading Lamp")).to_contain_text(re.compile(r"4,?000\s?K"))
    assert world.state("Kettle") == "on"


async def test_a_finger_on_a_slider_scrolls_and_only_a_sideways_one_slides(world, browse):
    page = await browse(world)
    for name in ("Hallway Light brightness", "Speaker volume"):
        slider = control(page, "slider", name)
        await middle_of(slider)
        before = await page.evaluate("scrollY"), await slider.input_value()
        await swipe(slider, across=6, down=-150)
        assert await page.evaluate("scrollY") > before[0]
        await expect(slider).to_have_value(before[1])
    await swipe(slider, across=90, down=4)
    await until(lambda: world.state("Speaker", "volume") > 80)
    assert [name for name, _ in world.home.commands] == ["Speaker"]
    await tile(page, "Office Light").get_by_text("White").tap()
    await expect(tile(page, "Office Light")).to_contain_text("4000 K")


async def test_a_double_tap_reaches_neither_into_a_dialog_nor_under_it(world, browse):
    page = await browse(world)
    dialog = page.get_by_role("dialog")
    clicks = "addEventListener('click', (it) => clicked.push(it.target.textContent))"
    await page.evaluate(f"window.clicked = []; {clicks}")
    await double_tap(button(page, "Unlock Front Door"), expect(dialog).to_be_visible)
    assert world.sent("Front Door") == []
    await double_tap(button(page, "Yes"), expect(dialog).to_be_hidden)
    await expect(tile(page, "Front Door")).to_contain_text("Unlocked")
    assert await page.evaluate("clicked") == ["Unlock", "Yes"]
    assert world.home.commands == [("Front Door", "unlocked")]
    await double_tap(button(page, "Raise Thermostat"))
    await until(lambda: world.state("Thermostat", "target") == 21)


async def test_a_slow_button_takes_no_second_press(world, browse):
    page = await browse(world)
    async with delayed(page, "tools/*") as held:
        for _ in range(2):
            await press(page, "Next track on Speaker")
    await until(lambda: world.state("Speaker", "track") == 2)
    assert len(held) == 1


async def test_the_unlock_dialog_takes_the_pin_and_expires(empty_world, browse):
    world = await empty_world.start(commands={"pin": "4321"}, http={"risky": "pin"})
    page = await browse(world)
    await page.clock.install()
    await press(page, "Unlock Front Door")
    await press(page, "Cancel")
    await press(page, "Unlock Front Door")
    await control(page, "textbox", "PIN").fill("4321")
    await page.clock.fast_forward(31_000)
    await expect(page.get_by_role("dialog")).to_contain_text("has expired")
    await expect(button(page, "Yes")).to_be_hidden()
    await press(page, "Close")
    assert world.sent("Front Door") == []
    await press(page, "Unlock Front Door")
    await control(page, "textbox", "PIN").fill("4321")
    await press(page, "Yes")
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
    await expect(page.get_by_text("to 71%")).to_be_visible()


async def test_a_mute_device_goes_back_and_says_why_until_it_is_heard(world, browse):
    world.home.mute.add("Kettle")
    page = await browse(world)
    await tap(control(page, "switch", "Kettle"))
    await expect(tile(page, "Kettle")).to_have_attribute("aria-busy", "true")
    await expect(tile(page, "Kettle").get_by_role("alert")).to_have_text("Kettle didn't respond.")
    await expect(control(page, "switch", "Kettle")).not_to_be_checked()
    await world.by_hand("Kettle", state="off")
    await expect(page.get_by_text("didn't respond")).to_be_hidden()


async def test_search_finds_what_speech_finds(empty_world, browse):
    world = await empty_world.start(devices={"Kettle": {"aliases": ["jenny"]}})
    await world.api("setup/devices", {"ids": ["light.bedside_lamp"], "name": "Ada's Lamp"})
    page = await browse(world)
    for words, names in {
        "blinds": ["Kitchen Blind", "Bedroom Blinds"],
        "lounge lights": ["Living Room Light", "Reading Lamp"],
        "jenny": ["Kettle"],
        "upstairs fan": ["Bedroom Fan"],
        "adas lamp": ["Ada's Lamp"],
        "zebra": [],
    }.items():
        await page.get_by_label("Search devices").fill(words)
        await expect(page.locator(".tile .name")).to_have_text(names)
    await expect(page.get_by_text("No device matches.")).to_be_visible()


async def test_a_fault_stays_in_its_tile_and_a_danger_looks_like_one(empty_world, browse):
    devices = [
        {"kind": "light", "name": "Lamp", "state": {"state": "on"}},
        {"kind": "binary_sensor", "name": "Sniffer", "class": "gas"},
        {"kind": "sensor", "name": "Odd", "unit": "W", "state": {"value": 13}},
    ]
    world = await empty_world.start(Layout(areas={"Cellar": {"devices": devices}}))
    options = {"name": "Effect", "options": ["", "wave"], "cmd_t": "fx/set", "stat_t": "fx"}
    world.publish("homeassistant/select/fx/config", options)
    await until(lambda: "select.effect" in world.backend.devices)
    world.backend.home.report(world.backend.devices["select.effect"], {"state": ""}, fresh=True)
    no_numbers = "Number.prototype.toLocaleString = () => { throw new Error('fault'); };"
    page = await browse(world, script=no_numbers)
    await expect(tile(page, "Odd")).to_contain_text("cannot be shown")
    await expect(page.get_by_label("Effect mode")).to_be_enabled()
    await world.by_hand("Sniffer", state="on")
    await expect(tile(page, "Sniffer")).to_contain_text("Gas detected")
    await expect(tile(page, "Sniffer")).to_have_css("background-color", "rgb(179, 38, 30)")
    assert await accessibility_faults(page) == []


async def test_timers_and_favourites_come_before_the_rooms(world, browse):
    await world.call("set_timer", None, seconds=600, name="tea")
    page = await browse(world)
    await press(page, "Choose favourites")
    await press(page, "Favourite: Sprinkler")
    await page.reload()
    await expect(page.get_by_role("heading", level=2)).to_contain_text(
        ["Timers", "Favourites", "Downstairs"]
    )
    await expect(page.locator(".tile .name").first).to_have_text("Sprinkler")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d left$"))
    await tap(button(page, "Open Sprinkler").first)
    await expect(tile(page, "Sprinkler").locator(".status")).to_have_text(["Open", "Open"])


async def test_the_mode_changes_once_when_hearth_has_said_so_and_can_be_undone(world, browse):
    page = await browse(world)
    pressed = control(page, "group", "Mode").get_by_role("button", pressed=True)
    async with delayed(page, "tools/set_house_mode") as held:
        await double_tap(button(page, "Away"))
        await expect(pressed).to_have_text("Home")
    await expect(pressed).to_have_text("Away")
    await press(page, "Undo")
    await expect(pressed).to_have_text("Home")
    assert (len(held), world.backend.agenda.mode) == (1, "home")


async def test_all_off_keeps_to_its_room_spares_the_freezer_and_can_be_undone(world, browse):
    for name in ("Kitchen Light", "Kettle"):
        await world.by_hand(name, state="on")
    world.publish(f"{world.appliance('Counter Strip').base}/status", "offline")
    page = await browse(world)
    await press(page, "All off in Kitchen")
    await expect(button(page, "Undo")).to_be_visible()
    names = ("Kitchen Light", "Kettle", "Freezer", "Living Room Light")
    assert [world.state(name) for name in names] == ["off", "off", "on", "on"]
    await press(page, "Undo")
    await until(lambda: {world.state(name) for name in names} == {"on"})


async def test_the_view_stays_put_through_a_new_device_and_a_restart(empty_world, browse):
    lamps = [{"kind": "light", "name": f"Lamp {n}"} for n in range(100)]
    areas = {f"Room {n}": {"devices": lamps[n : n + 10]} for n in range(0, 100, 10)}
    world = await empty_world.start(Layout(areas=areas))
    page = await browse(world)
    # As in Safari, which keeps no place by itself.
    await page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    lamp = control(page, "switch", "Lamp 85")
    await middle_of(lamp)
    await asyncio.sleep(0.3)
    _, place = await middle_of(lamp)

    async def moved():
        box = await lamp.bounding_box()
        return abs(box["y"] + box["height"] / 2 - place)

    new = {"name": "A new lamp", "cmd_t": "new", "dev": {"ids": "new", "sa": "Room 0"}}
    world.publish("homeassistant/light/new/config", new, retain=True)
    await expect(page.locator(".tile")).to_have_count(101)
    assert await moved() < 5
    await world.gateway.stop()
    await expect(page.locator(".notice")).to_contain_text("connection to Hearth is lost")
    await expect(lamp).to_be_disabled()
    world.appliance("Lamp 85").state["state"] = "on"
    world.home.report(world.appliance("Lamp 85"))
    await world.start_gateway()
    await expect(lamp).to_be_checked()
    await expect(page.locator(".notice")).to_be_empty()
    assert await moved() < 5
    await tap(lamp)
    await until(lambda: world.state("Lamp 85") == "off")


async def test_a_travelling_cover_is_followed_and_stopped_on_its_way(world, browse):
    world.home.mute.add("Kitchen Blind")
    page = await browse(world)
    blind = tile(page, "Kitchen Blind")
    await press(page, "Open Kitchen Blind")
    await until(lambda: world.sent("Kitchen Blind"))
    for position in (20, 45):
        await world.by_hand("Kitchen Blind", state="opening", position=position)
        await expect(blind.locator(".status")).to_have_text(f"Opening · {position}%")
    await expect(blind.get_by_role("slider")).to_have_value("45")
    await press(page, "Stop Kitchen Blind")
    await until(lambda: world.sent("Kitchen Blind") == ["open", "stop"])
    await world.by_hand("Kitchen Blind", state="open", position=50)
    await expect(blind.locator(".status")).to_have_text("Open · 50%")
    await expect(blind.get_by_role("alert")).to_be_empty()
    calls = [call for turn in world.backend.activity.entries for call in turn.answer.calls]
    assert (calls[0].tool, calls[0].outcome) == ("open", "sent"), "it never arrived"
