"""Works out a length that is said, and the time that a job is moved to."""

import datetime as dt
from dataclasses import replace
from typing import Any

from gateway.clock.clock import Clock
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import LONGEST_S, WEEKDAYS, When
from gateway.language.context import Gap, UnclearError
from gateway.language.text import Words
from gateway.language.words.moment import Moment
from gateway.language.words.numbers import number_in
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader, is_a_bare_hour, settled, with_the_half_near

MOST_BARE_MINUTES = 180


def as_argument(when: When) -> dict[str, Any]:
    return when.model_dump(mode="json", exclude_defaults=True)


def length_in(words: Words, times: TimeReader, pack: Pack) -> float | None:
    """Return the seconds of "ten more minutes". A number alone is minutes."""
    kept = tuple(word for word in words if word not in pack.job_words["amount_filler"])
    if seconds := times.read(words).seconds or times.read(kept).seconds:
        return seconds
    leads = pack.job_words["amount_lead"] | set(pack.phrases["lasting"][0])
    said = pack.numbers.as_digits(tuple(word for word in kept if word not in leads))
    minutes = number_in(said[0]) if len(said) == 1 else None
    return 60 * minutes if minutes and 1 <= minutes <= MOST_BARE_MINUTES else None


def moved_to(job: Job, moment: Moment, words: Words, clock: Clock) -> When:
    """Return the job's time with what the moment says instead. The rest stays as it is."""
    if moment.spans.keys() & {"in", "every"} and not moment.terms and job.when.span_s:
        return settled(moment, words, clock)
    if not moment.is_a_time:
        raise UnclearError(Gap.TIME)
    if moment.seconds:
        return When(in_s=moment.seconds)
    due = clock.local(job.due)
    if job.when.repeat and job.when.repeat.unit in ("month", "year") and "nth" in moment.terms:
        repeat = {
            "repeat": "1",
            "unit": job.when.repeat.unit,
            "interval": str(job.when.repeat.every),
        }
        moment = replace(moment, terms=repeat | moment.terms)
    if not moment.has_an_hour:
        moment = _at_the_hour_of(job, due, moment)
    elif is_a_bare_hour(moment):
        moment = with_the_half_near(moment, due.time())
    when = settled(moment, words, clock, waking=job.kind is JobKind.ALARM)
    if moment.has_a_day or job.when.span_s:
        return when
    hour = when.model_dump(include={"at", "sun", "offset_s"})
    on_its_days = job.when.model_copy(update=hour)
    return on_its_days if on_its_days.next_after(clock.now(), clock.place) else when


def _at_the_hour_of(job: Job, due: dt.datetime, moment: Moment) -> Moment:
    if job.when.sun:
        offset = {"after": job.when.offset_s} if job.when.offset_s else {}
        terms = moment.terms | {"sun": job.when.sun}
        return replace(moment, terms=terms, spans=moment.spans | offset)
    half = "am" if due.hour < 12 else "pm"
    part = moment.terms.get("part")
    if part and (part == "morning") != (half == "am"):
        raise UnclearError(Gap.HOUR)
    hour = {"clock": f"{due.hour % 12 or 12}:{due.minute}", "half": half}
    return replace(moment, terms=hour | moment.terms)


def shifted(job: Job, seconds: float, clock: Clock) -> When:
    """Return the job's time so much later. Past midnight, its days move along."""
    when = job.when
    if when.in_s:
        left_s = round(job.due - clock.now() + seconds)
        if not 1 <= left_s <= LONGEST_S:
            raise UnclearError(Gap.PAST)
        return When(in_s=left_s)
    if when.sun and abs(when.offset_s + seconds) <= dt.timedelta(hours=12).total_seconds():
        return when.model_copy(update={"offset_s": when.offset_s + seconds})
    if when.at is None:
        raise UnclearError(Gap.TIME)
    due = dt.datetime.combine(clock.local(job.due).date(), when.at)
    moved = due + dt.timedelta(seconds=seconds)
    days_on = (moved.date() - due.date()).days
    if not when.repeats:
        return When(at=moved.time(), date=moved.date())
    if days_on and when.repeat:
        raise UnclearError(Gap.TIME)
    days = tuple(WEEKDAYS[(WEEKDAYS.index(day) + days_on) % 7] for day in when.days)
    return when.model_copy(update={"at": moved.time(), "days": days})
