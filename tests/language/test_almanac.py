import datetime as dt
import random
from zoneinfo import ZoneInfo

import pytest

from gateway.clock.zones import localities
from gateway.language.almanac.days import Days
from gateway.language.almanac.places import Places
from gateway.language.text import words_of
from gateway.language.words.pack import english
from tests.labelled import Talk

NOW = dt.datetime(2030, 6, 12, 21, 45, tzinfo=ZoneInfo("Europe/London"))  # A Wednesday.


@pytest.fixture
async def london(monkeypatch):
    place = {"zone": "Europe/London", "latitude": 51.5, "longitude": -0.13, "trust_clock": True}
    talk = await Talk().start(time=place)
    monkeypatch.setattr(talk.agenda.clock, "now", NOW.timestamp)
    yield talk
    talk.database.close()


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        (
            "how many days until Halloween",
            "It's 141 days until Halloween, on Thursday, October 31.",
        ),
        ("how many weeks until the first of July", "It's 2 weeks and 5 days until Monday, July 1."),
        ("how long until Friday", "It's 2 days until Friday, June 14."),
        ("days until June 12th", "Wednesday, June 12 is today."),
        ("when is Easter", "Easter is on Sunday, April 13, 2031."),
        ("when is Mother's Day", "Mother's Day is on Sunday, March 23, 2031."),
        ("what day is Christmas 2033", "Christmas is on Sunday, December 25, 2033."),
        ("what time is it in New York", "It's 4:45 PM in New York."),
        ("what's the time in India", "It's 2:15 AM on Thursday in India."),
        ("time in Perth, Australia", "It's 4:45 AM on Thursday in Perth."),
        ("when is sunset", "Sunset tomorrow is at 9:18 PM."),
        ("when is sunset today", "Sunset today was at 9:17 PM."),
        ("how long until dusk", "Dusk today is at 10:05 PM. That's in 21 minutes."),
        ("a pint in ml", "1 pint is about 568 milliliters, in UK measures."),
    ],
)
async def test_exact_questions_need_no_model(london, text, speech):
    assert (await london.say(text)).speech == speech
    assert london.model.calls == 0


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("date: what will the date be (tomorrow)", "That's Thursday, June 13."),
        ("date: is it Friday yet", "It's Wednesday, June 12, 2030."),
        ("time: have you got the time {in the kitchen}", "It's 9:45 PM."),
        ("time: how late is it in Lisbon", "It's 9:45 PM in Lisbon."),
        ("time: what time is it {in Canada}", "Canada has several time zones"),
        ("time: what time is it {in Paris Texas}", "I don't know where that is."),
        ('days_until: how long till "my birthday in May"', "I don't know when that is."),
        ("sun: when does it get dark in Longyearbyen", "There is no dusk in Longyearbyen today."),
        ("random: roll 500 dice", "I can throw up to 20 at once"),
        ("random: pick a card", "I can flip a coin"),
    ],
)
async def test_a_models_reading(london, line, speech):
    assert (await london.say(line)).speech.startswith(speech)


async def test_the_sun_needs_the_homes_position(talk):
    assert "latitude" in (await talk.say("when is sunrise")).speech


async def test_follow_ups(london):
    await london.say("what time is it in Rome")
    assert (await london.say("same: and {in Athens}")).speech == "It's 11:45 PM in Athens."
    await london.say("roll two dice")
    assert "which makes" in (await london.say("again: once more")).speech


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("flip a coin", {"Heads.", "Tails."}),
        ("roll a die", {f"{it}." for it in range(1, 7)}),
        ("roll a d4", {f"{it}." for it in range(1, 5)}),
        ("pick a number between nine and eleven", {"9.", "10.", "11."}),
    ],
)
async def test_chance_gives_every_result_and_no_other(talk, text, results):
    assert {(await talk.say(text)).speech for _ in range(150)} == results


def test_every_date_is_found_from_any_day():
    chance, days = random.Random(3), Days(english())
    for _ in range(400):
        today = dt.date(2030, 1, 1) + dt.timedelta(chance.randrange(365))
        date = today + dt.timedelta(chance.randrange(365))
        wording = chance.choice(
            ["{:%B %-d}", "the {:%-dth of %B}", "{:%-d %B %Y}", "{:%B %-d, %Y}"]
        )
        text = wording.format(date)
        assert days.named(words_of(text), today, None).date == date, (text, today)


def test_every_place_has_a_zone_that_exists():
    places = Places(english())
    names = [it.name for it in localities()]
    names += ", ".join(english().almanac["places"].values()).split(", ")
    for name in names:
        assert all(map(ZoneInfo, places.named(words_of(name)).zones)), name
