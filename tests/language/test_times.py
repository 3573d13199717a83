import contextlib
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway.clock.clock import Clock
from gateway.clock.when import Place
from gateway.language.context import UnclearError
from gateway.language.text import words_of
from gateway.language.words.pack import english
from gateway.language.words.times import TimeReader, settled

ZONE = ZoneInfo("Europe/London")
READER = TimeReader(english())


class WednesdayAfternoon(Clock):
    def now(self):
        return datetime(2027, 6, 2, 15, 10, tzinfo=ZONE).timestamp()


CLOCK = WednesdayAfternoon(Place(ZONE, (51.5, 0)), trust=True)


def due(text):
    words = words_of(text)
    return settled(READER.read(words), words, CLOCK).next_after(CLOCK.now(), CLOCK.place)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("in an hour and a half", "Wed 02 16:40"),
        ("at nine", "Wed 02 21:00"),
        ("at three", "Thu 03 03:00"),
        ("at quarter to five", "Wed 02 16:45"),
        ("at 7.30 P.M.", "Wed 02 19:30"),
        ("at 0730", "Wed 02 19:30"),
        ("at 07:30", "Thu 03 07:30"),
        ("at 07:30 PM", "Wed 02 19:30"),
        ("tomorrow at nine", "Thu 03 09:00"),
        ("tonight at one", "Thu 03 01:00"),
        ("at midnight", "Thu 03 00:00"),
        ("on wednesday at noon", "Wed 09 12:00"),
        ("on the twenty first of june at six pm", "Mon 21 18:00"),
        ("every weekend at ten", "Sat 05 10:00"),
        ("tomorrow at three", "HALF"),
        ("tomorrow", "HOUR"),
        ("today at 2 pm", "PAST"),
        ("at 25:00", "NO_SUCH_TIME"),
        ("on june 31st at 9 am", "NO_SUCH_TIME"),
        ("after lunch", "TIME"),
    ],
)
def test_times(text, meant):
    try:
        found = f"{CLOCK.local(due(text)):%a %d %H:%M}"
    except UnclearError as unclear:
        found = unclear.gap.name
    assert found == meant


@given(st.integers(0, 23), st.integers(0, 59))
def test_a_time_of_day_is_the_same_in_digits_and_in_words(hour, minute):
    say = english().numbers.as_words
    half = "am" if hour < 12 else "pm"
    minutes = say(minute) if minute else ()
    if 0 < minute < 10:
        minutes = ("oh", *minutes)
    spoken = " ".join((*say(hour % 12 or 12), *minutes, half))
    for text in (spoken, f"{hour % 12 or 12}:{minute:02}{half.upper()}"):
        local = CLOCK.local(due(f"at {text}"))
        assert (local.hour, local.minute) == (hour, minute)


_WORDS = (
    "in at for every half past to quarter 0 1 12 31 60 99999999999 1.5 7:61 seven twenty hours "
    "minutes days weeks am pm tomorrow friday february first sunset before night until now"
)


@given(st.lists(st.sampled_from(_WORDS.split()), max_size=7))
def test_any_words_come_to_a_time_ahead_or_to_a_question(words):
    with contextlib.suppress(UnclearError):
        assert due(" ".join(words)) > CLOCK.now()
