"""Every length and every clock time, in digits and in words, and each wording with a sample."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from gateway.clock.clock import Clock
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import DAY_S, When
from gateway.language.dialogue import Conversation
from gateway.language.text import Sentence, words_of
from gateway.language.words.pack import english
from gateway.language.words.times import TimeReader, settled

SEED = 15
MINUTES_OF_A_DAY = [divmod(it, 60) for it in range(DAY_S // 60)]
UNITS = {"hour": 3600, "minute": 60, "second": 1}
TIMER = Job(id="t", kind=JobKind.TIMER, when=When(in_s=DAY_S + 1), name="stew")
ALARM = Job(id="a", kind=JobKind.ALARM, when=When(at="05:00", days=["mon"]))
# Each wording's tool, its name and the sign of its seconds. `counted` has no plural: "ten minute".
LENGTH_WORDINGS = {
    "set a timer for {length}": ("set_timer", None, 1),
    "set a {counted} timer": ("set_timer", None, 1),
    "{counted} timer": ("set_timer", None, 1),
    "timer {length}": ("set_timer", None, 1),
    "start a {counted} rice timer": ("set_timer", "rice", 1),
    "a rice timer for {length}": ("set_timer", "rice", 1),
    "set a timer called rice for {length}": ("set_timer", "rice", 1),
    "a timer for {length} named rice": ("set_timer", "rice", 1),
    "{counted} timer for the rice": ("set_timer", "rice", 1),
    "add {length} to the stew timer": ("extend_timer", None, 1),
    "give the stew another {length}": ("extend_timer", None, 1),
    "take {length} off the stew": ("extend_timer", None, -1),
    "shorten the stew timer by {length}": ("extend_timer", None, -1),
    "change the stew timer to {length}": ("restart_timer", None, 1),
}
CLOCK_WORDINGS = {
    "set an alarm for {time}": "set_alarm",
    "wake me up at {time}": "set_alarm",
    "alarm at {time} every weekday": "set_alarm",
    "remind me at {time} to stir the stew": "remind",
    "remind me to stir the stew at {time}": "remind",
    "change my alarm to {time}": "reschedule",
    "turn on the kettle at {time}": "schedule",
}


def spelled(number):
    return " ".join(english().numbers.as_words(number))


def length_as(seconds, number, *, plural=True, joint=" "):
    parts = []
    for unit, size in UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{number(count)} {unit}{'s' if plural and count > 1 else ''}")
    return joint.join(parts)


def clock_times_for(hour, minute):
    half, on_the_dial = "am" if hour < 12 else "pm", hour % 12 or 12
    minutes = f"oh {spelled(minute)}" if 0 < minute < 10 else spelled(minute) if minute else ""
    yield f"{on_the_dial}:{minute:02} {half}"
    yield f"{spelled(on_the_dial)} {minutes} {half}"
    if not 10 <= hour <= 12:
        yield f"{hour:02}:{minute:02}"
    if minute and minute % 5 == 0:
        count = min(minute, 60 - minute)
        share = {15: "quarter", 30: "half"}.get(count, spelled(count))
        side, named = ("past", hour) if minute <= 30 else ("to", (hour + 1) % 24)
        usual = f"{spelled(named % 12)} {'am' if named < 12 else 'pm'}"
        yield f"{share} {side} {({0: 'midnight', 12: 'noon'}).get(named, usual)}"


@pytest.fixture
def calls_for(talk, monkeypatch):
    now = datetime(2027, 6, 2, 15, 10, 30, tzinfo=ZoneInfo("UTC")).timestamp()
    monkeypatch.setattr(Clock, "now", lambda _: now)
    talk.parts.stores.records.assume([talk.agenda.due_next(it) for it in (TIMER, ALARM)])
    router = talk.assistant.router

    def calls_for(text):
        plan = router.exact(Sentence.of(text), router.situation(Conversation(), "Kitchen"))
        assert getattr(plan, "calls", None), text
        assert not plan.guessed, text
        return plan.calls

    return calls_for


def test_each_length_up_to_a_day_is_read():
    """Every length of one or two units, and a sample of those with all three."""
    chance, reader = random.Random(SEED), TimeReader(english())
    lengths = {*range(1, 3601), *range(3600, DAY_S + 1, 60)}
    lengths |= {3600 * hour + second for hour in range(24) for second in range(1, 60)}
    for seconds in sorted(lengths | set(chance.sample(range(1, DAY_S), 300))):
        for number in (str, spelled):
            text = length_as(seconds, number, joint=chance.choice((" ", " and ")))
            assert reader.read(words_of(text)).seconds == seconds, text


def test_lengths_through_each_wording(calls_for):
    chance = random.Random(SEED)
    round_ones = [*range(1, 60), *range(60, 3600, 60), *range(3600, DAY_S + 1, 3600)]
    for wording, (tool, name, sign) in LENGTH_WORDINGS.items():
        for seconds in round_ones + chance.sample(range(1, DAY_S), 10):
            number = chance.choice((str, spelled))
            text = wording.format(
                length=length_as(seconds, number), counted=length_as(seconds, number, plural=False)
            )
            (call,) = calls_for(text)
            found = (call.tool, call.arguments.get("name"), call.arguments["seconds"])
            assert found == (tool, name, sign * seconds), text


def test_each_clock_time_is_read(talk):
    reader, clock = TimeReader(english()), talk.agenda.clock
    for hour, minute in MINUTES_OF_A_DAY:
        for text in clock_times_for(hour, minute):
            words = words_of(text)
            at = settled(reader.read(words), words, clock).at
            assert (at.hour, at.minute) == (hour, minute), text


def test_clock_times_through_each_wording(calls_for):
    chance = random.Random(SEED)
    for wording, tool in CLOCK_WORDINGS.items():
        on_the_hour = [(hour, 0) for hour in range(24)]
        for hour, minute in on_the_hour + chance.sample(MINUTES_OF_A_DAY, 100):
            time = chance.choice(list(clock_times_for(hour, minute)))
            (call,) = calls_for(text := wording.format(time=time))
            found = (call.tool, call.arguments["when"]["at"])
            assert found == (tool, f"{hour:02}:{minute:02}:00"), text
            assert call.arguments.get("text", "stir the stew") == "stir the stew"
