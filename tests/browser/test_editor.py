from playwright.async_api import expect

from gateway.clock.entries import Routine
from gateway.home import Call
from tests.calls import KETTLE_ON, LAMP_ON, UNLOCK, Person, later, rule, run, step, teach
from tests.world import until

from .using import (
    accessibility_faults,
    button,
    delayed,
    double_tap,
    enter,
    on_the_shared_loop,
    press,
    tap,
)

pytestmark = on_the_shared_loop

MOTION = {"of": {"classes": ["motion"], "but": ["light.gone"]}, "to": ["on"]}
NOBODY = {"of": {"people": True}, "to": ["on"], "negated": True, "match": "all"}
LAST_FRIDAY = {"days": ["fri"], "repeat": {"unit": "month", "nth": -1, "start": "2030-01-01"}}
DIMMED = step("set_brightness", "light.reading_lamp", percent=12.5)
EVERY_TRIGGER = [
    MOTION | {"devices": ["binary_sensor.kitchen_window"], "match": "any", "for_s": 90.5},
    {"devices": ["Thermostat"], "key": "current", "below": 0, "margin": 0.5, "negated": True},
    {"devices": ["Front Door"], "to": ["unlocked", "jammed"]},
    {"devices": ["Kettle"], "key": "online", "to": ["offline"]},
    {"mode": "a mode that is not stored", "negated": True},
    {"when": {"at": "07:00:30", "until": "2031-01-01", **LAST_FRIDAY}},
    NOBODY,
]
EVERY_CONDITION = [
    {"any_of": [{"mode": "away"}, NOBODY]},
    {"after": "22:00", "days": ["sat"], "negated": True},
]
EVERY_STEP = [
    step("temporarily", steps=[LAMP_ON], back=[DIMMED], ends_when=[MOTION], yields=True),
    step("fade", steps=[DIMMED], seconds=300, start=0),
    step("for_all", of={"kinds": ["light"], "areas": ["Kitchen"]}, tool="turn_off"),
    step("wait", seconds=5, steps=[step("clean_rooms", "vacuum.dusty", rooms=["Kitchen"])]),
    step("adjust", "climate.thermostat", setting="target", by=-1),
    step("set_color", "light.reading_lamp", color="#FF8800"),
    step("publish", topic="bell", payload="{}", retain=True),
    later(step("set_house_mode", mode="night", on=False), in_s=61),
    step("wait", seconds=7200),
    step("only_if", conditions=EVERY_CONDITION, steps=[step("list_add", list="To Do", item="x")]),
]


async def add(place, noun, title):
    """Adds to the outermost list of that sort, and gives the new item."""
    menu = place.get_by_label(f"Add a {noun}").last
    await menu.select_option(label=title)
    return menu.locator("xpath=../ol/li").last


def box(place, label):
    return place.get_by_role("combobox", name=label, exact=True)


async def choose_device(item, name):
    await tap(item.get_by_role("button", name="Device"))
    picker = item.page.get_by_role("dialog", name="Choose")
    takes_several = await picker.get_attribute("aria-label") == "Choose devices"
    await picker.get_by_label("Search devices").fill(name)
    await tap(picker.get_by_text(name, exact=True))
    if takes_several:
        await press(item.page, "Choose")
    await expect(picker).to_be_hidden()


async def stored(world, kind):
    return (await world.api("agenda"))[kind]


async def save(page):
    await press(page, "Save")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_rule_is_picked_reordered_read_back_and_saved_once(world, browse):
    page = await browse(world, "later")
    await press(page, "New plan")
    await press(page, "Save")
    await expect(page.get_by_role("dialog")).to_contain_text("not complete yet")
    trigger = await add(page, "trigger", "A device")
    await choose_device(trigger, "Bathroom Humidity")
    await trigger.get_by_label("Level").fill("70")
    await trigger.get_by_role("spinbutton", name="For at least").fill("2")
    await box(await add(page, "condition", "A mode"), "Whether it").select_option("Is off")
    await (await add(page, "step", "Send a message")).get_by_label("Text").fill("Damp")
    fan = await add(page, "step", "A device")
    await choose_device(fan, "Ceiling Fan")
    await box(fan, "Command").select_option("Set speed")
    await fan.get_by_label("Speed, %").fill("40")
    await press(page, "Move up step 2")
    await (await add(page, "step", "Wait")).get_by_role("spinbutton").fill("5")
    await expect(page.locator(".sentence")).to_have_text("It needs a step after the wait.")
    await press(page, "Move up step 3")
    await expect(button(page, "Move up step 2")).to_be_focused()
    await expect(page.locator(".sentence")).to_have_text(
        'Set Ceiling Fan to 40% and 5 minutes later send the message "Damp" whenever '
        "Bathroom Humidity is over 70% for 2 minutes, if the house is not in away mode."
    )
    assert await accessibility_faults(page) == []
    async with delayed(page, "tools/add_rule") as held:
        await double_tap(button(page, "Save"))
        await until(lambda: held)
    await expect(page.locator("main li")).to_contain_text("By the owner")
    assert (len(held), world.home.commands) == (1, [])


async def test_a_sentence_fills_the_form_of_each_kind_and_makes_nothing(world, browse):
    page = await browse(world, "later")
    await press(page, "New plan")
    await enter(page, "Fill the form", "turn on the kettle")
    await expect(page.get_by_role("dialog")).to_contain_text("Say when it is to happen.")
    for text, kind, words in (
        ("set a tea timer for nine minutes", "timer", "9 minutes"),
        ("when I say blorp, turn on the kettle", "routine", 'when you say "blorp"'),
        ("when the kitchen window opens, turn on the kettle", "rule", "Kitchen Window is open"),
        ("turn on the kettle every weekday at 7 am", "schedule", "7:00 AM"),
    ):
        await enter(page, "Fill the form", text)
        await expect(box(page, "Kind of plan")).to_have_value(kind)
        await expect(page.locator(".sentence")).to_contain_text(words)
    assert (world.backend.agenda.plans, world.home.commands) == ([], [])
    await box(page, "Repeats").select_option("month")
    await box(page, "On").select_option("The last…")
    await tap(page.get_by_label("Fri", exact=True))
    await save(page)
    [job] = await stored(world, "jobs")
    assert (job["when"]["repeat"]["nth"], job["when"]["days"]) == (-1, ["fri"])


async def test_a_weekday_fade_takes_few_taps_and_each_new_part_is_in_sight(world, browse):
    page = await browse(world, "later")
    sentence = page.locator(".sentence")
    await press(page, "New plan")
    await box(page, "Kind of plan").select_option("Schedule")
    await expect(sentence).to_have_text("“Time” needs a value.")
    await page.get_by_label("Time", exact=True).fill("06:30")
    await box(page, "Repeats").select_option("Every day")
    for day in ("Sat", "Sun"):
        await tap(page.get_by_label(day, exact=True))
    await expect(box(page, "Repeats")).to_have_value("weekdays")
    fade = await add(page, "step", "Fade")
    await expect(button(fade, "Device: Choose…")).to_be_in_viewport(ratio=1)
    await tap(button(fade, "Device: Choose…"))
    await page.get_by_role("radio").first.press("ArrowDown")
    await expect(page.get_by_role("dialog", name="Choose")).to_be_visible()
    await tap(page.get_by_role("radio", name="Bedside Lamp"))
    await fade.get_by_label("Brightness, %").fill("80")
    await fade.get_by_role("spinbutton", name="Over").fill("10")
    await save(page)
    await expect(page.locator(".toast")).to_contain_text("every weekday at 6:30 AM")
    await tap(page.get_by_role("button", name="Edit: Gradually set Bedside Lamp to 80%"))
    await box(page, "Repeats").select_option("Weekends")
    await save(page)
    await expect(page.locator(".toast")).to_have_text(["The schedule is saved."])
    assert (await stored(world, "jobs"))[0]["when"]["days"] == ["sat", "sun"]


async def test_saving_keeps_all_that_was_not_changed(world, browse):
    first, *others = EVERY_TRIGGER
    owner = Person(world)
    given = {"or_when": others, "conditions": EVERY_CONDITION, "name": "All", "once": True}
    made = await owner.call(step("add_rule", trigger=first, steps=EVERY_STEP, **given))
    await world.call("pause_plan", None, id=made["calls"][0]["id"])
    [before] = world.backend.agenda.rules.values()
    page = await browse(world, "later")
    await tap(page.get_by_role("button", name="Edit: "))
    await expect(page.locator(".sentence:not(.soft)")).to_contain_text("whenever")
    assert await accessibility_faults(page) == []
    await expect(box(page, "Value").last.locator("option:checked")).to_have_text("Motion")
    assert await page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")
    await page.get_by_label("Item").fill("salt")
    await press(page, "Move down trigger 1")
    await save(page)
    [after] = world.backend.agenda.rules.values()
    swapped = {"trigger": before.or_when[0], "or_when": (before.trigger, *before.or_when[1:])}
    wanted = before.model_copy(update=swapped).model_dump_json()
    assert after.model_dump_json() == wanted.replace('"item":"x"', '"item":"salt"')


async def test_new_steps_leave_a_schedule_its_countdown_its_pause_and_its_room(world, browse):
    for when in ({"in_s": 5000}, {"at": "07:00", "days": ["mon"]}):
        arguments = {"steps": [KETTLE_ON, LAMP_ON], "when": when}
        answer = await world.api("tools/schedule", {"arguments": arguments, "area": "Office"})
    for tool in ("skip", "pause_plan"):
        await world.call(tool, None, id=answer["calls"][0]["id"])
    before = dict(world.backend.agenda.jobs)
    page = await browse(world, "later")
    for _ in before:
        await tap(page.get_by_role("button", name="Edit: Turn on Kettle").first)
        await press(page, "Remove step 1")
        await save(page)
    kept = {key: it.model_copy(update={"steps": it.steps[1:]}) for key, it in before.items()}
    assert world.backend.agenda.jobs == kept


async def test_a_guarded_step_asks_and_only_the_owner_is_offered_publishing(world, browse):
    guest = await Person.with_link(world)
    await guest.approve(rule("Hallway Motion", "on", UNLOCK, KETTLE_ON))
    page = await browse(world, "later", token=guest.link["token"])
    await expect(page.locator("main li")).to_contain_text('By the link "Guest"')
    await tap(page.get_by_role("button", name="Edit: "))
    await expect(page.get_by_label("Add a step")).to_contain_text("Announce")
    await expect(page.get_by_label("Add a step")).not_to_contain_text("Publish")
    await press(page, "Remove step 2")
    for answer, steps in (("Cancel", 2), ("Yes", 1)):
        await press(page, "Save")
        question = page.get_by_role("dialog", name="unlock Front Door")
        await tap(button(question, answer))
        await expect(page.get_by_role("dialog")).to_have_count(steps - 1)
        [saved] = await stored(world, "rules")
        assert (len(saved["steps"]), saved["broken"]) == (steps, None)


async def test_a_plan_whose_device_is_gone_can_be_given_another(world, browse):
    steps = (Call("turn_on", "light.gone"),)
    await world.backend.records.change([Routine(id="blorp", phrase="blorp", steps=steps)])
    page = await browse(world, "later")
    await press(page, "Edit: blorp")
    await expect(page.locator(".sentence")).to_have_text("A device is gone. Choose another.")
    await choose_device(page.locator(".item"), "Kettle")
    await save(page)
    assert world.backend.agenda.routines["blorp"].steps == (Call("turn_on", "switch.kettle"),)


async def test_a_routine_takes_no_others_phrase_unasked(world, browse):
    for call in (teach("blorp", KETTLE_ON), teach("zorp", LAMP_ON, run("blorp"))):
        await Person(world).call(call)
    page = await browse(world, "later")
    await press(page, "Edit: zorp")
    await enter(page, "When you say", "Blorp")
    await tap(button(page.get_by_role("dialog", name="Replace"), "Cancel"))
    await enter(page, "When you say", "florp")
    await press(page, "Change")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    routines = await stored(world, "routines")
    assert [(it["phrase"], len(it["steps"])) for it in routines] == [("blorp", 1), ("florp", 2)]


async def test_a_rule_says_why_it_did_not_fire_and_runs_once_by_hand(world, browse):
    await Person(world).call(rule("Hallway Motion", "on", KETTLE_ON, conditions=[{"mode": "away"}]))
    await world.by_hand("Hallway Motion", state="on")
    page = await browse(world, "later")
    await tap(page.get_by_label("Runs: "))
    runs = page.locator(".runs")
    await expect(runs).to_contain_text("only if the house is in away mode, which is not so now.")
    await expect(runs.locator("li")).to_contain_text(["away mode"])
    await expect(runs.locator(".badge")).to_have_text("Skipped")
    assert await accessibility_faults(page) == []
    async with delayed(page, "tools/run_plan"):
        await double_tap(page.get_by_role("button", name="Run once"))
    await expect(page.get_by_text("Kettle is on.")).to_be_visible()
    assert len(world.sent("Kettle")) == 1
