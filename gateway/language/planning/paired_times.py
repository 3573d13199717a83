"""Settles the two times of "on at seven every evening, and off at eleven" together."""

import datetime as dt
from dataclasses import replace

from gateway.clock.clock import Clock
from gateway.clock.when import WEEKDAYS, When
from gateway.language.text import Words
from gateway.language.words.moment import Moment
from gateway.language.words.several_times import on_the_days_of
from gateway.language.words.times import is_a_bare_hour, settled, with_the_half_near

USUAL_HOURS = {"dawn": 6, "sunrise": 6, "sunset": 18, "dusk": 18}
_MORNING = range(5, 12)


def are_a_pair(start: Moment, end: Moment) -> bool:
    """Whether both have an hour, one repeats, and the other names no day of its own."""
    are_plain = all(it.has_an_hour and not (it.until or "for" in it.spans) for it in (start, end))
    return are_plain and (start.repeats or end.repeats) and start.has_a_day != end.has_a_day


def settled_pair(start: Moment, end: Moment, words: Words, clock: Clock) -> tuple[When, When]:
    """Both times on the days that one of them names. Raises `UnclearError`."""
    names_its_half = not (end.repeats or is_a_bare_hour(end))
    with_days = start if start.repeats else end
    start, end = on_the_days_of(with_days, start), on_the_days_of(with_days, end)
    if is_a_bare_hour(start) and "part" in end.terms:
        start = replace(start, terms=start.terms | {"part": end.terms["part"]})
    elif is_a_bare_hour(start) and not is_a_bare_hour(end):
        start = with_the_half_near(start, usual_time_of(settled(end, words, clock)), side=-1)
    first = settled(start, words, clock)
    second = settled(end if names_its_half else following(end, first), words, clock)
    if first.repeat:
        return first, second
    is_overnight = usual_time_of(second) <= usual_time_of(first)
    days = sorted((WEEKDAYS.index(day) + is_overnight) % len(WEEKDAYS) for day in first.days)
    return first, second.model_copy(update={"days": tuple(WEEKDAYS[day] for day in days)})


def following(end: Moment, start: When) -> Moment:
    """The end in the half of the day that follows the start, if its words leave that open."""
    if end.terms.get("part") == "night" and usual_time_of(start).hour not in _MORNING:
        # "Every night" tells when it all starts, and the end may be in the morning.
        end = replace(end, terms={name: it for name, it in end.terms.items() if name != "part"})
    return with_the_half_near(end, usual_time_of(start), side=1) if is_a_bare_hour(end) else end


def usual_time_of(when: When) -> dt.time:
    return when.at or dt.time(USUAL_HOURS[when.sun or "sunset"])
