"""Each kind of trigger, condition and step, made by tool calls."""

import pytest

from gateway.assistant.drafts import draft_of, read_back
from gateway.commands.approval import Policy
from gateway.home import Call, Device, Kind
from gateway.turn import Origin
from tests.calls import KETTLE_ON, LAMP_ON, LOCK, UNLOCK, run, step, teach

LAMP, KETTLE = "light.reading_lamp", "switch.kettle"
DOOR, MOTION, OTHER_MOTION, POWER = "door", "motion", "other_motion", "power"
OPENS = {"devices": [DOOR], "to": ["on"]}
MOVES = {"devices": [MOTION], "to": ["on"]}
TELL = step("notify", text="{trigger}")
REFUSING = Origin("mcp", Policy.REFUSE)


def add(house, its_id, device_class, kind=Kind.BINARY_SENSOR, area="Attic", **state):
    key = "value" if kind is Kind.SENSOR else "state"
    device = Device(kind=kind, name=its_id, id=its_id, device_class=device_class, area=area)
    device.reported = {key}
    device.states = ("on", "off") if kind is Kind.LIGHT else ()
    house.home.add(device)
    house.home.report(device, state or {"state": "off"}, fresh=False)


def add_sensors(house, door="off"):
    add(house, DOOR, "door", state=door)
    add(house, MOTION, "motion")
    add(house, OTHER_MOTION, "motion")
    add(house, POWER, "power", Kind.SENSOR, value=0)


@pytest.fixture
async def home(house):
    add_sensors(house)
    await house.by_hand(LAMP, state="off", brightness=50)
    return house


def rule(trigger, *steps, **more):
    return step("add_rule", trigger=trigger, steps=list(steps), **more)


async def made(house, call):
    answer = await house.call(call)
    assert answer.status == "done", answer.speech
    return answer.calls[-1].id


async def pulse(house, device):
    await house.by_hand(device, state="on")
    await house.by_hand(device, state="off")


async def restart(house, seconds, door):
    for its_id in (DOOR, MOTION, OTHER_MOTION, POWER):
        house.home.devices.pop(its_id)
    await house.rules.held.write()
    await house.power_cut(seconds)
    add_sensors(house, door)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"devices": [MOTION], "to": ["off"]}, True),
        ({"devices": [MOTION], "to": ["off"], "negated": True}, False),
        ({"devices": [POWER], "key": "value", "above": 5}, False),
        ({"after": "22:00", "before": "09:00"}, True),
        ({"after": "09:00", "before": "22:00"}, False),
        ({"days": ["fri"]}, True),
        ({"days": ["sat", "sun"]}, False),
        ({"mode": "home"}, True),
        ({"mode": "away"}, False),
        ({"any_of": [{"mode": "away"}, {"days": ["fri"]}]}, True),
        ({"of": {"people": True}, "to": ["off"]}, False),
    ],
)
async def test_a_condition_decides_and_a_skipped_run_says_why(home, condition, holds):
    rule_id = await made(home, rule(OPENS, KETTLE_ON, conditions=[condition]))
    await pulse(home, DOOR)
    assert bool(home.sent) is holds
    (only,) = home.agenda.runs_of(rule_id)
    assert (only.ending, "only for when" in only.speech) == (
        ("done", False) if holds else ("skipped", True)
    )


async def test_a_schedule_checks_its_condition_when_it_is_due(home):
    later = step("schedule", steps=[KETTLE_ON], when={"every_s": 60}, conditions=[OPENS])
    await made(home, later)
    await home.wait(60)
    assert not home.sent
    await home.by_hand(DOOR, state="on")
    await home.wait(60)
    assert home.states_sent(KETTLE) == ["on"]


async def test_a_threshold_with_a_margin_fires_once_until_the_value_is_well_back(home):
    await made(home, rule({"devices": [POWER], "key": "value", "below": 5, "margin": 10}, TELL))
    for watts in (900, 3, 7, 2, 14, 1):
        await home.by_hand(POWER, value=watts)
    assert len(home.notices) == 1
    for watts in (15, 1):
        await home.by_hand(POWER, value=watts)
    assert len(home.notices) == 2


async def test_a_held_state_fires_once_and_a_break_starts_it_over(home):
    await made(home, rule(OPENS | {"for_s": 60}, TELL))
    await home.by_hand(DOOR, state="on")
    await home.wait(50)
    await home.by_hand(DOOR, state="off")
    await home.by_hand(DOOR, state="on")
    await home.wait(50)
    assert not home.notices
    await home.wait(300)
    assert home.notices == ["Door is open for 1 minute."]


@pytest.mark.parametrize(("door", "count"), [("on", 1), ("off", 0)])
async def test_a_held_state_goes_on_after_a_power_cut(home, door, count):
    await made(home, rule(OPENS | {"for_s": 100}, TELL))
    await home.by_hand(DOOR, state="on")
    await home.wait(60)
    await restart(home, 20, door)
    await home.wait(10)
    assert not home.notices
    await home.wait(15)
    assert len(home.notices) == count
    await restart(home, 20, door)
    await home.wait(200)
    assert len(home.notices) == count


async def test_several_triggers_a_time_and_a_mode_among_them(home):
    more = [{"when": {"at": "08:05"}}, {"mode": "away"}, {"mode": "night", "negated": True}]
    await made(home, rule(OPENS, step("notify", text="x"), or_when=more))
    await pulse(home, DOOR)
    await home.wait(600)
    for mode in ("away", "night", "home"):
        await made(home, step("set_house_mode", mode=mode))
    assert len(home.notices) == 4


async def test_the_mode_outlives_a_restart_and_rules_cannot_toss_it_for_ever(home):
    for here, there in (("away", "night"), ("night", "away")):
        await made(home, rule({"mode": here}, step("set_house_mode", mode=there)))
    await made(home, step("set_house_mode", mode="away"))
    assert "stopped" in [ending for ending, _ in home.runs]
    await restart(home, 5, "off")
    assert home.agenda.mode == "away"


async def test_first_arrival_and_last_departure(home):
    for name in ("ann", "ben"):
        add(home, name, "presence")
    people = {"of": {"people": True}, "to": ["on"]}
    await made(home, rule(people | {"match": "any"}, step("notify", text="first")))
    await made(home, rule(people | {"match": "all", "negated": True}, step("notify", text="last")))
    for name, state in (("ann", "on"), ("ben", "on"), ("ann", "off"), ("ben", "off")):
        await home.by_hand(name, state=state)
    assert home.notices == ["first", "last"]


async def test_offline_is_the_devices_own_and_not_the_brokers(home):
    await made(home, rule({"devices": [KETTLE], "key": "online", "to": ["offline"]}, TELL))
    home.home.set_connected(connected=False)
    home.home.set_connected(connected=True)
    home.home.devices[KETTLE].available = False
    home.home.changed(home.home.devices[KETTLE])
    await home.wait(0)
    assert home.notices == ["Kettle is offline."]


async def motion_light(home):
    quiet = {"of": {"classes": ["motion"], "areas": ["Attic"]}, "to": ["off"], "match": "all"}
    lit = step("temporarily", steps=[LAMP_ON], ends_when=[quiet | {"for_s": 60}], yields=True)
    await made(home, rule(MOVES, lit))


async def test_the_motion_light_goes_off_once_the_whole_room_has_been_quiet(home):
    await motion_light(home)
    await pulse(home, MOTION)
    await home.wait(50)
    await pulse(home, MOTION)
    await home.by_hand(OTHER_MOTION, state="on")
    await home.wait(200)
    await home.by_hand(OTHER_MOTION, state="off")
    await home.wait(50)
    assert "off" not in home.states_sent(LAMP)
    await restart(home, 5, "off")
    await home.wait(10, step=5)
    assert home.states_sent(LAMP)[-1] == "off"
    assert not home.agenda.jobs


@pytest.mark.parametrize(
    "by_hand", [[{"brightness": 10}], [{"state": "off"}], [{"state": "off"}, {"state": "on"}]]
)
async def test_it_leaves_alone_what_a_person_has_changed(home, by_hand):
    await motion_light(home)
    await pulse(home, MOTION)
    for values in by_hand:
        await home.by_hand(LAMP, **values)
    await pulse(home, MOTION)
    await home.wait(120)
    assert home.states_sent(LAMP) == ["on"]


async def test_and_a_light_that_was_on_already(home):
    await motion_light(home)
    await home.by_hand(LAMP, state="on")
    await pulse(home, MOTION)
    await home.wait(120)
    assert not home.sent


async def test_waits_follow_each_other_start_over_and_outlive_a_restart(home):
    off = step("turn_off", LAMP)
    steps = (LAMP_ON, step("wait", seconds=60), off, step("wait", seconds=30), KETTLE_ON)
    await made(home, rule(OPENS, *steps))
    await pulse(home, DOOR)
    await home.wait(40)
    await pulse(home, DOOR)
    await restart(home, 40, "off")
    assert home.states_sent(LAMP) == ["on", "on"]
    await home.wait(20)
    assert (home.states_sent(LAMP)[-1], home.states_sent(KETTLE)) == ("off", [])
    await home.wait(30)
    assert home.states_sent(KETTLE) == ["on"]


async def test_each_of_a_meters_thresholds_fires_once_for_each_crossing(home):
    for level in (100, 200):
        trigger = {"devices": [POWER], "key": "value", "above": level, "margin": 10}
        await made(home, rule(trigger, step("notify", text=str(level))))
    for watts in (1, 2, 150, 160, 95, 150, 50, 60, 300, 310, 150, 160, 250):
        await home.by_hand(POWER, value=watts)
    assert home.notices == ["100", "100", "200", "200"]


async def test_a_fade_climbs_to_its_level_and_stops_for_a_hand(home):
    fade = step("fade", steps=[step("set_brightness", LAMP, percent=100)], seconds=4)
    await made(home, fade)
    await home.wait(4, step=1)
    assert [values["brightness"] for _, values in home.sent] == [20, 40, 60, 80, 100]
    await home.by_hand(LAMP, state="off")
    await made(home, fade)
    await home.by_hand(LAMP, brightness=5)
    await home.wait(4, step=1)
    assert (len(home.sent), home.agenda.jobs, home.runs) == (6, {}, [])


async def test_a_light_with_a_transition_fades_by_itself(home):
    home.home.devices[LAMP].has_transition = True
    fade = step("fade", steps=[step("set_brightness", LAMP, percent=100)], seconds=4)
    (call,) = (await home.call(fade)).calls
    assert (call.arguments, call.outcome) == ({"percent": 100, "transition_s": 4}, "sent")
    assert (len(home.sent), home.agenda.jobs) == (1, {})


async def test_live_targets_take_in_a_new_device_but_no_guarded_one(home):
    lights = step("for_all", of={"kinds": ["light"], "areas": ["Attic"]}, tool="turn_on")
    add(home, "old", None, Kind.LIGHT)
    await made(home, rule({"of": {"classes": ["moisture"]}, "to": ["on"]}, lights, TELL))
    for name in ("new", "Side Gate"):
        add(home, name, None, Kind.LIGHT)
    add(home, "leak", "moisture")
    await home.by_hand("leak", state="on")
    assert ([to for to, _ in home.sent], home.notices) == (["old", "new"], ["Leak is wet."])


@pytest.mark.parametrize(
    "holder",
    [
        step("wait", seconds=5, steps=[UNLOCK]),
        step("only_if", conditions=[{"mode": "home"}], steps=[UNLOCK]),
        step("temporarily", steps=[LOCK], back=[UNLOCK], ends_when=[MOVES]),
        step("fade", seconds=5, steps=[step("set_position", "cover.gate", percent=50)]),
    ],
)
async def test_no_kind_of_step_hides_a_risky_one(home, holder):
    for call in (holder, rule(OPENS, holder)):
        assert (await home.call(call)).status == "needs_confirmation"
        assert (await home.call(call, REFUSING)).status == "unsupported"
    assert (home.sent, home.agenda.plans) == ([], [])


async def test_a_yes_holds_past_a_wait_and_running_once_wants_its_own(home):
    rule_id = await home.approve(rule(OPENS, step("wait", seconds=5), UNLOCK))
    await pulse(home, DOOR)
    await home.wait(5)
    assert home.states_sent("lock.front_door") == ["unlocked"]
    assert (await home.call(step("run_plan", id=rule_id))).status == "needs_confirmation"


@pytest.mark.parametrize(
    ("plan", "call"),
    [
        (rule({"mode": "party"}, UNLOCK), step("set_house_mode", mode="party")),
        (rule(OPENS, UNLOCK, conditions=[{"mode": "party"}]), step("set_house_mode", mode="party")),
        (rule({"of": {"kinds": ["light"]}, "to": ["on"]}, UNLOCK), LAMP_ON),
        (
            rule({"devices": [LAMP], "to": ["on"]}, UNLOCK),
            step("for_all", of={"kinds": ["light"]}, tool="turn_on"),
        ),
    ],
)
async def test_a_refusing_entrance_cannot_reach_a_lock_through_a_rule(home, plan, call):
    await home.approve(plan)
    assert (await home.call(call, REFUSING)).status == "unsupported"
    assert not home.sent


async def test_only_the_owner_teaches_publishing(home):
    published = []
    home.parts.registry.publish = lambda *message, retain: published.append(message) or True
    publish = step("publish", topic="bell/ring", payload="1")
    guest = Origin("http", link="g", own_plans_only=True)
    for origin in (guest, Origin("microphone", is_microphone=True), Origin("mqtt")):
        for call in (publish, rule(OPENS, publish), teach("blorp", publish)):
            assert (await home.call(call, origin)).status == "failed"
    await made(home, teach("blorp", publish))
    assert (await home.call(run("blorp"), REFUSING)).status == "unsupported"
    assert not published
    await home.call(run("blorp"), guest)
    assert published == [("bell/ring", "1")]


async def test_an_edit_keeps_the_id_and_a_draft_saves_nothing(home):
    rule_id = await made(home, rule(OPENS, KETTLE_ON, name="Tea"))
    edited = rule(MOVES, KETTLE_ON, conditions=[{"mode": "away"}], id=rule_id)
    words = "Turn on Kettle whenever motion is detecting motion, if the house is in away mode"
    assert read_back(Call(**edited), home.assistant) == words
    assert await made(home, edited) == rule_id
    draft = await draft_of("turn on the kettle in ten minutes", None, home.assistant)
    assert [it.tool for it in draft.calls] == ["schedule"]
    assert [it.name for it in home.agenda.plans] == ["Tea"]


async def test_a_key_counts_as_it_goes_down_unless_it_may_be_held(home):
    events = ("up_press", "up_press_release", "up_hold", "up_hold_release", "off_press")
    home.home.add(Device(kind=Kind.EVENT, name="R", id="r", events=events, reported={"event"}))

    async def heard_by_event(*sent):
        counts = []
        for event in sent:
            home.events.clear()
            await home.by_hand("r", event=event)
            counts.append(home.notices)
        return counts

    up = {"devices": ["r"], "key": "event", "button": "up"}
    await made(home, rule(up | {"to": ["single"]}, step("notify", text="press")))
    assert await heard_by_event("up_press", "up_press_release", "off_press") == [["press"], [], []]
    await made(home, rule(up | {"to": ["hold"]}, step("notify", text="hold")))
    assert await heard_by_event(*events[:4]) == [[], ["press"], ["hold"], []]
