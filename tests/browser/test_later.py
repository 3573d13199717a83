import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.calls import KETTLE_ON, LAMP_ON, Person, later, rule, step, teach
from tests.world import until

from .using import (
    HOSTILE,
    accessibility_faults,
    button,
    control,
    delayed,
    double_tap,
    enter,
    go_to,
    on_the_shared_loop,
    press,
    tap,
)

pytestmark = on_the_shared_loop


async def test_later_counts_down_edits_and_rings(world, browse):
    page = await browse(world)
    await world.ask("when I say good night, turn off the kettle and the reading lamp")
    await world.ask("when the kitchen window opens, turn on the kettle")
    await go_to(page, "Later")
    await page.get_by_label("Plan something").fill("set a tea timer for 5 minutes")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^4:5\d left$"))
    await press(page, "Add a minute: The tea timer")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^5:"))
    await press(page, "Edit: The tea timer")
    await page.get_by_role("spinbutton", name="From now").fill("0.1")
    await press(page, "Save")

    await press(page, "Edit: good night")
    await press(page, "Remove step 1")
    assert await accessibility_faults(page) == []
    await press(page, "Save")
    await tap(page.get_by_role("button", name="Cancel: When Kitchen Window"))
    await press(page, "Undo")
    await tap(page.get_by_role("button", name="Pause: When Kitchen Window"))
    await expect(page.get_by_role("button", name="Resume: When Kitchen Window")).to_be_visible()
    await tap(page.get_by_role("button", name="Cancel: When Kitchen Window"))
    await expect(page.get_by_text("The tea timer is done.")).to_be_visible()
    assert await accessibility_faults(page) == []
    await press(page, "Stop")
    await expect(page.get_by_text("The tea timer is done.")).to_be_hidden()

    await world.ask("turn on the kettle every weekday at 7 am")
    await tap(page.get_by_role("button", name="Edit: Turn on Kettle"))
    await page.get_by_label("Time", exact=True).fill("06:45")
    await page.get_by_label("Mon", exact=True).uncheck()
    await press(page, "Save")
    await expect(page.get_by_text("Thursday and Friday at 6:45 AM")).to_be_visible()
    plans = await world.api("agenda")
    assert (len(plans["routines"][0]["steps"]), plans["rules"]) == (1, [])


async def test_later_shows_a_broken_plan_while_it_is_broken(empty_world, browse):
    world = await empty_world.start()
    await Person(world).call(later(KETTLE_ON, in_s=600))
    page = await browse(world, "later")
    await world.api("setup/devices", {"ids": ["switch.kettle"], "risky": True, "name": HOSTILE})
    await expect(
        page.get_by_text(f"Broken It now takes a yes to turn on {HOSTILE}.")
    ).to_be_visible()
    assert await accessibility_faults(page) == []
    await press(page, f"Edit: Turn on {HOSTILE}")
    await press(page, "Save")
    await press(page, "Yes")
    await expect(page.get_by_text("Broken")).to_have_count(0)


async def plan_one_of_each(person, name, action):
    await person.call(step("set_timer", seconds=600, name=name))
    await person.call(teach(f"{name} time", action))
    await person.call(rule("Hallway Motion", "on", action))


async def test_a_control_link_gets_buttons_only_for_its_own_plans(world, browse):
    guest = await Person.with_link(world)
    await plan_one_of_each(Person(world), "tea", KETTLE_ON)
    await plan_one_of_each(guest, "story", LAMP_ON)
    page = await browse(world, "later", token=guest.link["token"])
    await expect(page.get_by_role("timer")).to_have_count(2)
    labels = await page.locator("main li button").evaluate_all("all => all.map(it => it.ariaLabel)")
    own_rule = "When Hallway Motion is detecting motion, turn on Reading Lamp"
    assert labels == [
        *(f"{it}: The story timer" for it in ("Pause", "Add a minute", "Edit", "Cancel")),
        "Run: tea time",
        *(f"{it}: story time" for it in ("Run", "Edit", "Forget")),
        *(f"{it}: {own_rule}" for it in ("Pause", "Edit", "Cancel", "Run once")),
    ]


async def test_revoking_a_link_says_first_that_its_plans_end(world, browse):
    await plan_one_of_each(Person(world), "tea", KETTLE_ON)
    await plan_one_of_each(await Person.with_link(world), "story", LAMP_ON)
    page = await browse(world, "setup")
    for answer, links_left in (("Cancel", 1), ("Revoke", 0)):
        await press(page, "Revoke Guest")
        dialog = page.get_by_role("dialog")
        await expect(dialog).to_contain_text(re.compile(r"ends its plans.* It has 3\."))
        assert await accessibility_faults(page) == []
        await tap(control(dialog, "button", answer))
        await expect(dialog).to_be_hidden()
        assert len((await world.api("links"))["links"]) == links_left
    assert [plan.author.link for plan in world.backend.agenda.plans] == [""] * 3


async def test_the_page_tells_a_pi_the_time(empty_world, browse):
    world = await empty_world.start(time={"trust_clock": False})
    page = await browse(world, "later")
    assert (await world.ask("turn on the kettle at 7 pm"))["status"] == "failed"
    await press(page, "Use this device's time")
    await expect(page.get_by_text("the time that it was told")).to_be_visible()
    assert (await world.ask("turn on the kettle at 7 pm"))["status"] == "done"


async def job(world):
    return (await world.api("agenda"))["jobs"][0]


async def test_naming_a_timer_changes_only_its_name(world, browse):
    timer = (await world.call("set_timer", None, seconds=100, name="tea"))["calls"][0]["id"]
    page = await browse(world, "later")
    for old, new, key in (("tea", "egg", "due"), ("egg", "rice", "left_s")):
        before = await job(world)
        await press(page, f"Edit: The {old} timer")
        await enter(page, "Name", new)
        await expect(button(page, f"Edit: The {new} timer")).to_be_visible()
        after = await job(world)
        assert (after[key], after["paused"]) == (before[key], before["paused"])
        await world.call("pause_timer", None, id=timer)
    await press(page, "Edit: The rice timer")
    await page.get_by_role("spinbutton", name="From now").fill("7")
    await page.get_by_label("Unit of").select_option("minutes")
    await press(page, "Save")
    await expect(page.get_by_role("timer")).to_have_text("7:00 left")
    assert (await job(world))["paused"]


async def test_a_paused_plan_keeps_its_place_and_says_so_once(world, browse):
    await world.call("set_timer", None, seconds=100, name="tea")
    await Person(world).call(later(KETTLE_ON, every_s=3600))
    await Person(world).call(later(LAMP_ON, in_s=9000))
    page = await browse(world, "later")
    for title in ("The tea timer", "Turn on Kettle"):
        await tap(page.get_by_role("button", name=f"Pause: {title}"))
    await expect(page.locator(".entry > .grow > p:first-child")).to_have_text(
        [
            "Paused The tea timer",
            re.compile("^Paused Turn on Kettle.* hour$"),
            "Turn on Reading Lamp",
        ]
    )
    timers = page.get_by_role("timer")
    await expect(timers.last).to_have_text(re.compile(r"^In 2 hours (29|30) minutes$"))
    edges = await timers.evaluate_all("all => all.map(it => it.getBoundingClientRect().left)")
    assert len(set(edges)) == 1


async def test_a_date_replaces_the_days_and_a_newer_change_is_not_overwritten(world, browse):
    alarm = await world.call("set_alarm", None, when={"at": "07:00", "days": ["mon"]})
    alarm = alarm["calls"][0]["id"]
    page = await browse(world, "later")
    edit, dialog = page.get_by_role("button", name="Edit: "), page.get_by_role("dialog")
    date = str(world.backend.agenda.clock.local().date() + timedelta(days=9))
    await tap(edit)
    await page.get_by_label("Repeats").select_option("Never")
    await page.get_by_label("Only on").fill(date)
    await world.call("rename_plan", None, id=alarm, name="train")
    await press(page, "Save")
    await expect(dialog).to_be_hidden()
    saved = await job(world)
    assert (saved["name"], saved["when"]["date"], saved["when"]["days"]) == ("train", date, [])
    await page.set_viewport_size({"width": 400, "height": 720})
    await expect(page.get_by_role("button", name="Pause: ")).to_have_count(0)
    words, runs = [
        await page.locator(it).bounding_box() for it in (".entry > .grow", ".runs summary")
    ]
    assert words["y"] + words["height"] <= runs["y"], "Runs lies over the words"
    await tap(edit)
    await page.get_by_label("Time", exact=True).fill("08:00")
    await world.call("reschedule", None, id=alarm, when={"at": "09:00", "date": date})
    await press(page, "Save")
    await expect(dialog).to_contain_text("changed elsewhere")
    assert (await job(world))["when"]["at"] == "09:00:00"


async def test_every_row_can_be_reached_and_says_beside_its_button_what_failed(world, browse):
    await Person(world).call(teach("brew", KETTLE_ON))
    [routine] = world.backend.agenda.routines.values()
    copies = [
        routine.model_copy(update={"id": f"brew {n}", "phrase": f"brew {n}"}) for n in range(101)
    ]
    await world.backend.records.change(copies)
    world.home.mute.add("Kettle")
    page = await browse(world, "later")
    await press(page, "Show more")
    await press(page, "Run: brew 100")
    await expect(page.get_by_text("Kettle didn't respond.")).to_be_in_viewport()


async def test_the_examples_work_and_a_double_tap_plans_or_cancels_one(world, browse):
    page = await browse(world, "later")
    agenda = world.backend.agenda
    for made in (1, 2, 3):
        await expect(page.locator(".chip")).to_have_count(4 - made)
        await tap(page.locator(".chip").first)
        async with delayed(page, "ask"):
            await double_tap(button(page, "Plan it"))
        await until(lambda: len(list(agenda.plans)) == made)  # noqa: B023
    await Person(world).call(later(KETTLE_ON, in_s=9000))
    timers = page.get_by_role("timer")
    await expect(timers).to_have_count(2)
    cancel = page.get_by_role("button", name="Cancel: ").first
    await double_tap(cancel, lambda: expect(timers).to_have_count(1))
    assert len(agenda.jobs) == 1


async def test_times_are_the_homes_and_stay_fresh_over_midnight(empty_world, browse):
    world = await empty_world.start(time={"zone": "Asia/Tokyo", "trust_clock": False})
    midnight = datetime(2031, 3, 5, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    await world.api("clock", {"now": midnight - 600})
    await world.call("set_alarm", None, when={"at": "07:00"})
    await Person(world).call(later(KETTLE_ON, in_s=1))
    page = await browse(world, "later", timezone_id="America/Chicago", locale="en-GB")
    await expect(page.locator("main")).to_contain_text("Tue 23:50")
    await expect(page.locator("main")).to_contain_text("tomorrow")
    world.backend.agenda.clock.booted_at += 600
    await expect(page.locator("main")).not_to_contain_text("tomorrow")
