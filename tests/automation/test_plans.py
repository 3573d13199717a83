"""Repeats, breaks and bringing back, under a clock that the test moves.

The household's clock starts on Friday, 15 January 2027 at 08:00 UTC.
"""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from gateway.clock.entries import Author
from gateway.clock.when import DAY_S, Place, When
from gateway.commands.approval import Policy
from gateway.home import Call
from gateway.tools.tool import Caller
from gateway.turn import Origin
from tests.calls import KETTLE_ON, LAMP_ON, UNLOCK, later, rule, step, teach

HOUR = 3600
DAILY = {"at": "09:00", "days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]}


async def made(house, call, **options):
    answer = await house.call(call, **options)
    assert answer.status == "done", answer
    return answer.calls[0].id


def days_run(house):
    return [house.agenda.clock.local(run.at).day for run in house.agenda.runs.values()]


@pytest.mark.parametrize(
    ("when", "dates"),
    [
        ({"days": ["tue"], "repeat": {"unit": "week", "every": 2}}, "27-01-26 27-02-09 27-02-23"),
        ({"repeat": {"unit": "day", "every": 3}}, "27-01-15 27-01-18 27-01-21"),
        ({"repeat": {"unit": "month", "day": 31}}, "27-01-31 27-02-28 27-03-31"),
        ({"days": ["fri"], "repeat": {"unit": "month", "nth": -1}}, "27-01-29 27-02-26 27-03-26"),
        ({"repeat": {"unit": "year"}}, "27-01-15 28-01-15 29-01-15"),
        ({"days": ["sat"], "until": "2027-01-23"}, "27-01-16 27-01-23"),
    ],
)
def test_the_days_of_a_repeat(when, dates):
    if "repeat" in when:
        when = when | {"repeat": when["repeat"] | {"start": "2027-01-15"}}
    when, moment, found = When.model_validate(when | {"at": "09:00"}), 1_800_000_000, []
    while len(found) < 3 and (moment := when.next_after(moment, Place(dt.UTC))):
        found.append(f"{dt.datetime.fromtimestamp(moment, dt.UTC):%y-%m-%d}")
    assert found == dates.split()


@pytest.mark.parametrize(
    "when",
    [
        {"in_s": 5, "repeat": {"unit": "day", "start": "2027-01-15"}},
        {"at": "09:00", "until": "2027-01-15"},
        {"at": "09:00", "repeat": {"unit": "month", "nth": 1, "start": "2027-01-15"}},
        {"at": "09:00", "days": ["mon"], "repeat": {"unit": "year", "start": "2027-01-15"}},
    ],
)
def test_a_repeat_with_no_one_meaning_is_refused(when):
    with pytest.raises(ValidationError):
        When.model_validate(when)


def test_dusk_comes_after_sunset_and_dawn_before_sunrise():
    place, day = Place(ZoneInfo("Europe/London"), (51.5, 0)), dt.date(2027, 1, 15)
    times = [When(sun=it).time_on(day, place) for it in ("dawn", "sunrise", "sunset", "dusk")]
    assert times == sorted(set(times))


async def test_skipped_and_paused_days_are_left_out_also_after_a_restart(house):
    job = await made(house, later(KETTLE_ON, **DAILY))
    await made(house, step("skip", id=job, dates=["2027-01-16", "2027-01-19"]))
    await house.power_cut(10)
    await house.wait(3 * DAY_S, step=HOUR - 5)
    assert [it.start.day for it in house.agenda.jobs[job].breaks] == [16, 19]
    assert days_run(house) == [15, 17]
    await made(house, step("pause_plan", id=job, until="2027-01-21T00:00"))
    await house.wait(4 * DAY_S, step=HOUR)
    assert days_run(house) == [15, 17, 21]


async def test_what_is_paused_waits_until_it_is_resumed(house):
    job = await made(house, step("set_alarm", when=DAILY))
    await made(house, step("pause_plan", id=job))
    await house.wait(2 * DAY_S, step=HOUR)
    await made(house, step("resume_plan", id=job))
    await house.wait(HOUR)
    assert (days_run(house), list(house.agenda.ringing)) == ([17], [job])


async def test_a_reminder_by_the_hour_keeps_its_beat_through_a_pause(house):
    job = await made(house, step("remind", text="drink", when={"every_s": 2 * HOUR}))
    await made(house, step("pause_plan", id=job, until="2027-01-15T13:00"))
    assert house.agenda.left_s(house.agenda.jobs[job]) == 6 * HOUR


async def test_a_paused_rule_does_not_run_until_its_time(house):
    made_rule = await made(house, rule("switch.kettle", "on", LAMP_ON))
    await made(house, step("pause_plan", id=made_rule, until="2027-01-15T09:00"))
    for runs in (0, 1):
        await house.by_hand("switch.kettle", state="off")
        await house.by_hand("switch.kettle", state="on")
        assert len(house.runs) == runs
        await house.wait(HOUR, step=HOUR)


async def test_a_one_off_alarm_keeps_its_hour_when_the_zone_is_corrected(house):
    job = await made(house, step("set_alarm", when={"at": "07:00"}))
    clock = house.agenda.clock
    clock.place = Place(ZoneInfo("Europe/Berlin"))
    await type(house.scheduler)(house.scheduler._runner).tick(house.tasks)
    assert f"{clock.local(house.agenda.jobs[job].due):%d %H:%M%z}" == "16 07:00+0100"


@pytest.mark.parametrize(
    "call",
    [
        step("set_timer", seconds=600, name="tea"),
        step("set_alarm", when=DAILY),
        step("remind", text="call", when={"at": "12:00"}),
        later(KETTLE_ON, **DAILY),
        rule("switch.kettle", "on", LAMP_ON),
        teach("blorp", LAMP_ON),
    ],
)
@pytest.mark.parametrize("way", ["undo", "restore"])
async def test_what_is_deleted_comes_back_whole_and_is_stored(house, call, way):
    await house.call(call)
    (plan,) = house.agenda.plans
    is_a_routine = call["tool"] == "teach_routine"
    await house.call(
        step("forget_routine", phrase="blorp") if is_a_routine else step("cancel", id=plan.id)
    )
    assert house.agenda.plans == []
    await house.wait(60)
    await house.call(step("undo") if way == "undo" else step("restore", id=plan.id))
    await house.start()
    assert house.agenda.plans == [plan]


async def test_what_has_passed_or_has_run_is_not_brought_back(house):
    cancelled = await made(house, later(KETTLE_ON, in_s=60))
    moved = await made(house, later(LAMP_ON, in_s=HOUR))
    await made(house, step("cancel", id=cancelled))
    await made(house, step("reschedule", id=moved, when={"in_s": 30}))
    await house.wait(90)
    for job in (cancelled, moved, "unknown"):
        assert (await house.call(step("restore", id=job))).status == "failed"
    assert house.agenda.jobs == {}


async def test_undo_spares_a_later_change_by_someone_else(house):
    job = await made(house, step("set_alarm", when=DAILY))
    await made(house, step("rename_plan", id=job, name="mine"))
    await made(house, step("rename_plan", id=job, name="theirs"), conversation="b")
    assert "changed since" in (await house.say("undo")).speech
    assert house.agenda.jobs[job].name == "theirs"


@pytest.mark.parametrize(
    ("ending", "back", "more"),
    [
        ("cancel", "restore", {}),
        ("pause_plan", "restore", {}),
        ("pause_plan", "resume_plan", {}),
        ("pause_plan", "pause_plan", {"until": "2027-01-15T08:30"}),
    ],
)
async def test_a_risky_plan_wants_its_yes_again(house, ending, back, more):
    job = await house.approve(later(UNLOCK, **DAILY))
    await made(house, step(ending, id=job))
    refused = await house.call(step(back, id=job, **more), Origin("http", Policy.REFUSE))
    assert refused.status == "unsupported"
    assert (await house.call(later(step(back, id=job, **more), in_s=5))).status != "done"
    await house.approve(step(back, id=job, **more))
    await house.wait(HOUR)
    assert house.states_sent("lock.front_door") == ["unlocked"]


async def test_a_control_link_brings_back_only_its_own(house):
    job = await made(house, step("set_timer", seconds=600))
    await made(house, step("cancel", id=job))
    guest = Caller(author=Author(link="guest", own_plans_only=True))
    (result,) = await house.parts.registry.run([Call("restore", None, {"id": job})], guest)
    assert (result.reason, house.agenda.jobs) == ("not_yours", {})
