"""Timers, alarms and reminders by sentence, on Wednesday, 2 June 2027 at ten past three."""

from datetime import UTC, datetime

import pytest

from gateway.clock.clock import Clock
from tests.labelled import Talk


@pytest.fixture
async def talk(monkeypatch):
    now = datetime(2027, 6, 2, 15, 10, tzinfo=UTC).timestamp()
    monkeypatch.setattr(Clock, "now", lambda _: now)
    monkeypatch.setattr(Clock, "uptime", lambda _: 100)
    started = await Talk().start(time={"zone": "UTC", "latitude": 51.5, "longitude": 0})
    started.area = "Bedroom"
    yield started
    started.database.close()


@pytest.fixture
async def cooking(talk):
    await talk.say("a soup timer for 20 minutes", "Laundry")
    await talk.say("set a 10 minute timer", "Kitchen")
    await talk.say("an egg timer for 5 minutes")
    return talk


@pytest.fixture
async def sleeping(talk):
    await talk.say("wake me at half six on school days")
    await talk.say("what time is it")
    return talk


def minutes_left(talk):
    return {
        job.name: (job.paused_s or talk.agenda.left_s(job)) / 60
        for job in talk.agenda.jobs.values()
    }


def planned(talk):
    local = talk.agenda.clock.local
    return [
        f"{local(job.due):%a %d %H:%M} {job.name}".strip() for job in talk.agenda.soonest_first()
    ]


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ("subtract two minutes", {"egg": 3}),
        ("knock a minute off the soup", {"soup": 19}),
        ("add five to the ten minute one", {"": 15}),
        ("extend the timer for 10 minutes by 1 minute", {"": 11}),
        ("change the timer for 20 minutes to 30 seconds", {"soup": 0.5}),
        ("give the laundry timer half an hour more", {"soup": 50}),
        ("actually make that two hours", {"egg": 120}),
        ("no seven", {"egg": 7}),
        ("timer_extend: hang on no (four minutes)", {"egg": 4}),
        ("timer_extend: stick (a minute) more on {the} (ten minute) {timer}", {"": 11}),
        ("another one for the toast", {"toast": 5}),
        ('another: and the "beans" (an hour and a quarter)', {"beans": 75}),
        ("timer_set: get {a rice timer} going (twelve)", {"rice": 12}),
        ("cancel the soup", {"soup": None}),
        ("cancel the first one", {"soup": None}),
        ("cancel the other one", {"": None}),
        ("stop: enough of {the soup}", {"soup": None}),
        ("timer_cancel: lose {all the timers} but -{the soup}", {"": None, "egg": None}),
        ("cancel the bread timer", {}),
        ("take an hour off the egg timer", {}),
        ("timer_extend: lose (two minutes) less on {the soup}", {}),
        ("turn off the soup", {}),
        ("set a timer for 5 minutes and 10 minutes", {}),
    ],
)
async def test_changing_one_of_several_timers(cooking, line, changed):
    await cooking.say(line)
    wanted = {"soup": 20, "": 10, "egg": 5} | changed
    assert minutes_left(cooking) == {name: left for name, left in wanted.items() if left}


async def test_how_long_reads_all_timers_briefly(cooking):
    assert (await cooking.say("how long is left")).speech == (
        "Egg: 5 minutes. The timer for 10 minutes has 10 minutes left. Soup: 20 minutes (Laundry)."
    )


async def test_a_timer_that_rings_can_be_given_more_time(talk):
    await talk.say("an egg timer for 5 minutes")
    (job,) = talk.agenda.jobs.values()
    talk.parts.stores.records.assume(remove=[job])
    talk.agenda.ring(job, "")
    await talk.say("give the egg two more minutes")
    assert (minutes_left(talk), talk.agenda.ringing) == ({"egg": 2}, {})


async def test_it_after_a_device_is_the_device(talk):
    await talk.say("set a 10 minute timer")
    await talk.say("turn on the kettle for five minutes")
    await talk.say("turn it off")
    assert (talk.sent, len(talk.agenda.jobs)) == ({"Kettle": {"state": "off"}}, 2)


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("skip tomorrow's alarm", ["Fri 04 06:30"]),
        ("cancel Thursday's alarm", ["Fri 04 06:30"]),
        ("don't wake me tomorrow", ["Fri 04 06:30"]),
        ("turn_off: switch {my alarm} off (tomorrow)", ["Fri 04 06:30"]),
        ("alarm_skip: no {alarm} (thursday and friday)", ["Mon 07 06:30"]),
        ("skip my alarm this week", ["Mon 07 06:30"]),
        ("pause my alarm until the 9th", ["Wed 09 06:30"]),
        ("pause my alarm through tuesday", ["Wed 09 06:30"]),
        ("pause my alarm for a fortnight", ["Thu 17 06:30"]),
        ("cancel my alarm on Thursdays", ["Fri 04 06:30"]),
        ("move my alarm to ten past seven", ["Thu 03 07:10"]),
        ("wake me at seven instead", ["Thu 03 07:00"]),
        ("bring my alarm forward by a quarter of an hour", ["Thu 03 06:15"]),
        ("change tomorrow's alarm to eight", ["Thu 03 08:00", "Fri 04 06:30"]),
        ("skip my alarm on saturday", ["Thu 03 06:30"]),
    ],
)
async def test_a_repeat_outlasts_a_change_and_undo_takes_that_back(sleeping, line, then):
    (before,) = sleeping.agenda.jobs.values()
    await sleeping.say(line)
    assert planned(sleeping) == then
    assert "mon" in sleeping.agenda.jobs[before.id].when.days
    if then != ["Thu 03 06:30"]:
        await sleeping.say("undo")
    assert list(sleeping.agenda.jobs.values()) == [before]


@pytest.mark.parametrize(
    ("line", "room", "status"),
    [
        ("cancel my alarm", "Bedroom", "needs_confirmation"),
        ("cancel the weekday alarm", "Bedroom", "done"),
        ("cancel my alarm for good", "Bedroom", "done"),
        ("cancel my alarm", "Theo's Room", "unsupported"),
        ("cancel all alarms", "Theo's Room", "unsupported"),
        ("skip my alarm tomorrow", "Theo's Room", "unsupported"),
        ("change my alarm to nine", "Theo's Room", "unsupported"),
        ("move the six thirty alarm to nine", "Theo's Room", "needs_confirmation"),
        ("cancel the weekday alarm in the bedroom", "Theo's Room", "done"),
    ],
)
async def test_whose_alarm_and_whether_it_is_read_back(sleeping, line, room, status):
    answer = await sleeping.say(line, room)
    assert answer.status == status
    assert planned(sleeping) == ([] if status == "done" else ["Thu 03 06:30"])


async def test_each_room_has_its_own_alarm(sleeping):
    assert "Theo's Room" in (await sleeping.say("set an alarm in theo's room for 8 am")).speech
    answer = await sleeping.say("when is my alarm", "Theo's Room")
    assert answer.speech == "The alarm tomorrow at 8:00 AM."
    await sleeping.say("cancel my alarm")
    assert planned(sleeping) == ["Thu 03 06:30"]
    await sleeping.say("what time is it")
    await sleeping.say("bring back my alarm")
    assert planned(sleeping) == ["Thu 03 06:30", "Thu 03 08:00"]


async def test_several_are_read_back_unless_all_is_said(talk):
    await talk.say("set alarms for five, five ten and half five")
    assert planned(talk) == ["Thu 03 05:00", "Thu 03 05:10", "Thu 03 05:30"]
    assert (await talk.say("cancel my alarms")).status == "needs_confirmation"
    assert (await talk.say("cancel all my alarms")).status == "done"
    await talk.say("undo")
    assert len(planned(talk)) == 3


@pytest.mark.parametrize(
    ("line", "then"),
    [
        (
            "remind me to stretch at eight, one and six every day",
            ["Wed 02 18:00", "Thu 03 08:00", "Thu 03 13:00"],
        ),
        ("remind me in ten minutes and in an hour to stretch", ["Wed 02 15:20", "Wed 02 16:10"]),
        ("remind me to stretch on friday and monday at 5 pm", ["Fri 04 17:00", "Mon 07 17:00"]),
        ("remind me tomorrow to stretch at ten", ["Thu 03 10:00"]),
        ("remind me about friday's stretch at 4 pm", ["Fri 04 16:00"]),
        ('remind: nudge me (at 4 pm) to "stretch every friday"', ["Fri 04 16:00"]),
        ("remind me to stretch the day after tomorrow at twelve", ["Fri 04 12:00"]),
        ("remind me to stretch a week on friday at nine", ["Fri 11 09:00"]),
        ("remind me to stretch at quarter past midnight", ["Thu 03 00:15"]),
        ("remind me to stretch when it gets dark", ["Wed 02 20:54"]),
        ("remind me to stretch every other wednesday at 9 am", ["Wed 09 09:00"]),
        ("remind me to stretch on the last friday of the month at 9 am", ["Fri 25 09:00"]),
        ("remind me to stretch every day except thursday at 9 am", ["Fri 04 09:00"]),
    ],
)
async def test_no_part_of_a_time_stays_in_a_reminder(talk, line, then):
    await talk.say(line)
    assert planned(talk) == [f"{it} stretch" for it in then]


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("remind me to put the oven on at 6 pm", "Wed 02 18:00 put the oven on"),
        ("remind me at 6 pm that the fair is on saturday", "Wed 02 18:00 the fair is on saturday"),
        ("remind me to pack for tomorrow at 9 pm", "Wed 02 21:00 pack for tomorrow"),
        ("remind me at 8 pm about tomorrow's exam", "Wed 02 20:00 tomorrow's exam"),
    ],
)
async def test_a_reminder_keeps_the_words_that_are_its_own(talk, line, then):
    await talk.say(line)
    assert planned(talk) == [then]


async def test_a_monthly_reminder_is_moved_to_another_day_of_the_month(talk):
    await talk.say("remind me on the 3rd of every month at 9 am to pay the club")
    answer = await talk.say("move the club reminder to the 22nd")
    assert "every month on the 22nd at 9:00 AM, next due on Tuesday, June 22" in answer.speech


async def test_a_rule_is_named_paused_and_resumed(talk):
    await talk.say("when the front door opens turn on the kettle")
    await talk.say('schedule_name: call {that rule} "brew"')
    for line, paused in (("pause the brew rule", True), ("resume the brew rule", False)):
        await talk.say(line)
        assert [it.paused for it in talk.agenda.rules.values()] == [paused]


async def test_a_command_for_two_times_is_scheduled_twice(talk):
    await talk.say("turn_on: turn on {the kettle} (at 7 am and 5 pm every day)")
    assert (planned(talk), talk.sent) == (["Wed 02 17:00", "Thu 03 07:00"], {})


def rooms(talk):
    return sorted(job.area for job in talk.agenda.jobs.values())


@pytest.mark.parametrize(
    ("line", "where"),
    [
        ("wake theo up at seven on weekdays", ["Theo's Room"]),
        ("get the kids up at 7:40 tomorrow", ["Isla's Room", "Theo's Room"]),
        ("alarm_set: do wake me and isla (at six tomorrow)", ["Bedroom", "Isla's Room"]),
        ("alarm_set: an alarm for isla (at six tomorrow) thanks", ["Isla's Room"]),
        ("remind isla to feed the fish at 6 pm", ["Isla's Room"]),
        ('remind: just remind "theo" to "feed the fish" (at 6 pm)', ["Theo's Room"]),
        ("remind me at 6 pm to wake theo", ["Bedroom"]),
        ("a timer for the laundry for 5 minutes", ["Bedroom"]),
        ("alarm_set: wake grandpa (at six tomorrow)", []),
    ],
)
async def test_it_rings_in_the_room_of_whom_it_is_for(talk, line, where):
    answer = await talk.say(line)
    assert rooms(talk) == where
    assert all(room in answer.speech for room in where if room != "Bedroom")
    assert not any(job.name.lower().startswith("theo") for job in talk.agenda.jobs.values())


@pytest.mark.parametrize(
    ("line", "timers"),
    [
        ("timer_set: timers for (three and nine minutes)", [("", 3), ("", 9)]),
        ("timer_set: timers for (thirty and ninety seconds)", [("", 0.5), ("", 1.5)]),
        ("timer_set: (an hour) timer and a (ten minute) timer", [("", 60), ("", 10)]),
        (
            'timer_set: (six minutes) for the "peas" (and forty) for the pie',
            [("peas", 6), ("pie", 40)],
        ),
        ("timer_set: timers for (1, 3 and 7 minutes)", [("", 1), ("", 3), ("", 7)]),
        ("set a timer for an hour and ten minutes", [("", 70)]),
        ("timer_set: get a tea timer going (for four minutes)", [("tea", 4)]),
        ("a 5 minute timer in theo's room for drawing", [("drawing", 5)]),
    ],
)
async def test_each_timer_of_a_sentence_has_its_length_and_name(talk, line, timers):
    await talk.say(line)
    assert [(it.name, it.when.in_s / 60) for it in talk.agenda.jobs.values()] == timers


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["no sorry forty"], {"soup": 20, "egg": 40}),
        (["call it toast"], {"soup": 20, "toast": 5}),
        (["cancel the egg timer", "no I meant the soup"], {"egg": 5}),
        (["cancel the egg timer", "and the soup"], {}),
        (["cancel the egg timer", "no the kettle"], {"soup": 20}),
        (["cancel the egg timer", "no the soup is nearly done"], {"soup": 20}),
        (["cancel the egg timer", "how long on the soup", "no the ten minute one"], {"soup": 20}),
        (["add two minutes to the egg", "not the egg the soup"], {"soup": 22, "egg": 5}),
        (["add two minutes to the egg", "sorry three"], {"soup": 20, "egg": 8}),
        (["add two minutes to both the egg and the soup"], {"soup": 22, "egg": 7}),
        (["cancel the soup but keep the egg"], {"egg": 5}),
        (["timer_cancel: keep {the egg timer} but bin {the soup}"], {"egg": 5}),
        (["timer_cancel: bin {the soup} | keep: let {the egg} be"], {"egg": 5}),
        (["what time is it", "timer_cancel: <the soup's hot> bin {that timer}"], {"egg": 5}),
    ],
)
async def test_corrections_lists_and_remarks_reach_the_timers_that_are_meant(cooking, lines, left):
    for line in lines:
        await cooking.say(line)
    assert minutes_left(cooking) == {"": 10} | left


@pytest.mark.parametrize(
    ("lines", "then"),
    [
        (["turn my alarm off until tuesday"], ["Tue 08 06:30"]),
        (["alarm_cancel: kill {my alarm} (for a week)"], ["Thu 10 06:30"]),
        (["skip my alarm on thursday", "no I meant friday"], ["Thu 03 06:30"]),
        (["skip my alarm tomorrow", "wait I do need it tomorrow"], ["Thu 03 06:30"]),
        (["pause my alarm until the 9th", "I still need my alarm on monday"], ["Mon 07 06:30"]),
        (["pause my alarm until the 9th", "I do need it on monday", "undo"], ["Wed 09 06:30"]),
        (["wake me ten minutes earlier tomorrow"], ["Thu 03 06:20", "Fri 04 06:30"]),
        (["make my alarm an hour later on fridays"], ["Thu 03 06:30", "Fri 04 07:30"]),
        (["make my alarm ring on sundays too", "pause it until saturday"], ["Sun 06 06:30"]),
        (["alarm_set: wake me (on sunday) too"], ["Thu 03 06:30", "Sun 06 06:30"]),
        (["alarm_skip: skip {my alarm} (on thursday) too"], ["Fri 04 06:30"]),
    ],
)
async def test_single_days_of_a_repeat_are_left_out_added_and_moved(sleeping, lines, then):
    for line in lines:
        await sleeping.say(line)
    assert planned(sleeping) == then


async def test_her_alarm_is_that_of_whom_a_remark_names(sleeping):
    await sleeping.say("wake isla at seven on weekdays")
    await sleeping.say("what time is it")
    await sleeping.say("alarm_skip: <isla has a cold> skip {her alarm} (tomorrow)")
    assert planned(sleeping) == ["Thu 03 06:30", "Fri 04 07:00"]


async def test_a_question_about_the_time_gets_the_time_that_it_asks_for(cooking):
    assert (await cooking.say("what time is it")).speech == "It's 3:10 PM."
    assert "3:30 PM" in (await cooking.say("when will the soup be ready")).speech


async def test_an_alarm_that_is_not_set_for_a_day_is_told_as_it_is(sleeping):
    speech = (await sleeping.say("is my alarm set for sunday")).speech
    assert speech.startswith("No")
    assert "every weekday at 6:30" in speech
    assert not (await sleeping.say("is my alarm set for friday")).speech.startswith("No")
