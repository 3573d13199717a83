"""Reads the words of a time, and works out which moment they mean."""

import datetime as dt
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import ValidationError

from gateway.clock.clock import Clock
from gateway.clock.when import DAY_S, LONGEST_S, WEEKDAYS, When
from gateway.language.context import Gap, UnclearError
from gateway.language.text import Words

from .pack import Pack

MOST_WORDS = 24
MORNING = range(6, 12)
WAKING = range(4, 12)
SMALL_HOURS = (12, 1, 2, 3, 4)


@dataclass(slots=True)
class Moment:
    """What the words of a time say, before it is set against the clock.

    `spans` has seconds by their lead: in, for, every, before, after, or "" for none.
    """

    terms: dict[str, str] = field(default_factory=dict)
    spans: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    days: set[int] = field(default_factory=set)
    until: bool = False
    understood: bool = True

    @property
    def is_a_time(self) -> bool:
        hour, minute = self.clock or (0, 0)
        said = self.terms or self.spans or self.days
        return self.understood and bool(said) and hour <= 24 and abs(minute) < 60

    @property
    def clock(self) -> tuple[int, int] | None:
        hour, _, minute = self.terms.get("clock", "").partition(":")
        return (int(hour), int(minute)) if hour else None

    @property
    def seconds(self) -> float | None:
        """The length of the span, if the time is one span and nothing else."""
        if not self.understood or self.terms or self.days:
            return None
        if len(self.spans) != 1 or "every" in self.spans:
            return None
        seconds = sum(self.spans.values())
        return seconds if 1 <= seconds <= LONGEST_S else None


class TimeReader:
    """Reads the words of a time as a `Moment`, by the pack's rewrites."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._times = pack.times
        self._names: dict[str, str] = {}
        for table, term in (("months", "month"), ("ordinals", "nth")):
            self._names |= {name: f"{term}={n}" for n, name in enumerate(self._listed(table), 1)}
        for number, day in enumerate(self._listed("weekdays")):
            self._names |= {day: f"days={number}", f"{day}s": f"repeat=1 days={number}"}
        self._openers = {*self._listed("openers"), *self._listed("weekdays")}

    def read(self, words: Words) -> Moment:
        if len(words) > MOST_WORDS:
            return Moment(understood=False)
        text = re.sub(
            rf"\b(\d\d?)\.(\d\d)\b(?! (?:{self._times['units']}))", r"\1:\2", " ".join(words)
        )
        text = " ".join(self._pack.numbers.as_digits(tuple(text.split())))
        text = self._rewritten(text, "before_the_names")
        text = " ".join(self._names.get(word, word) for word in text.split())
        return _moment(self._rewritten(text, "after_the_names").split())

    def may_open(self, word: str) -> bool:
        return word in self._openers or self._is_number(word)

    def knows(self, word: str) -> bool:
        forms = (word, word.removesuffix("s"))
        return not self._vocabulary.isdisjoint(forms) or self._is_number(word)

    def _is_number(self, word: str) -> bool:
        (in_digits,) = self._pack.numbers.as_digits((word,))
        return in_digits[0].isdigit()

    def _listed(self, table: str) -> list[str]:
        return str(self._times[table]).split(", ")

    @cached_property
    def _rewrites(self) -> dict[str, list[tuple[re.Pattern[str], str]]]:
        whole_words = r"(?<!\S)(?:{})(?:(?!\S)|(?<= ))"
        return {
            stage: [(re.compile(whole_words.format(old)), new) for old, new in self._times[stage]]
            for stage in ("before_the_names", "after_the_names")
        }

    @cached_property
    def _vocabulary(self) -> set[str]:
        sources = " ".join(old.pattern for stage in self._rewrites.values() for old, _ in stage)
        spellings = (sources.replace(" ?", gap) for gap in ("", " "))
        words = re.findall(r"(?<![\\a-z])[a-z]+", " ".join(spellings).replace("s?", " "))
        return {*words, *self._names} - {"all", "right", "up", "down", "set", "work", "please"}

    def _rewritten(self, text: str, stage: str) -> str:
        for pattern, instead in self._rewrites[stage]:
            text = pattern.sub(instead, text)
        return text


def _moment(terms: list[str]) -> Moment:
    moment = Moment()
    lead = ""
    for term in terms:
        name, _, value = term.partition("=")
        if name == "lead":
            lead = value
            moment.until = moment.until or value == "until"
        elif name == "span":
            count, _, size = value.partition("x")
            moment.spans[lead] += float(count) * int(size)
        elif name == "days":
            moment.days |= set(map(int, value))
        elif not value or moment.terms.setdefault(name, value) != value:
            moment.understood = False
    return moment


def settled(moment: Moment, words: Words, clock: Clock, *, waking: bool = False) -> When:
    """Return the time ahead that the moment means. `waking` says that it is for an alarm.

    Raises `UnclearError`, whose phrase holds the words that an answer is added to.
    """
    if not moment.is_a_time:
        raise UnclearError(Gap.NO_SUCH_TIME if moment.understood and moment.terms else Gap.TIME)
    try:
        if not (moment.terms or moment.days) and moment.spans.keys() - {"for"} in (
            {"in"},
            {"every"},
        ):
            return When(in_s=moment.spans.get("in"), every_s=moment.spans.get("every"))
        when = _time_of_day(moment, words, clock.local(), waking=waking)
    except (ValidationError, ValueError, OverflowError):
        raise UnclearError(Gap.NO_SUCH_TIME) from None
    return _not_in_the_past(when, moment, clock)


def _time_of_day(moment: Moment, words: Words, now: dt.datetime, *, waking: bool) -> When:
    """Return a time by the clock or by the sun, on one date or on repeated days."""
    terms = moment.terms
    unused_spans = {lead: seconds for lead, seconds in moment.spans.items() if lead != "for"}
    offset_s = unused_spans.pop("after", 0) - unused_spans.pop("before", 0)
    repeats = "repeat" in terms
    days = _repeated_days(moment)
    date = None if days else _date(moment, now.date(), unused_spans.pop("in", 0))
    if unused_spans or (repeats and not days) or ("sun" in terms and moment.clock):
        raise UnclearError(Gap.TIME)
    if "sun" in terms:
        return When.model_validate(
            {"sun": terms["sun"], "offset_s": offset_s, "date": date, "days": days}
        )
    if not moment.clock:
        raise UnclearError(Gap.HOUR, phrase=words)
    hour, minute = moment.clock
    stated = _stated_hour(hour, terms.get("half"), terms.get("part"))
    hours = (
        _likely_hours(hour, now.date(), date, days, waking=waking) if stated is None else [stated]
    )
    if not hours:
        raise UnclearError(Gap.HALF, phrase=words)
    after_midnight = [dt.timedelta(hours=it, minutes=minute) for it in hours]
    if days:
        return _weekly(after_midnight[0], days, now.date())
    return _next_of(after_midnight, date, now)


def _repeated_days(moment: Moment) -> tuple[str, ...]:
    return tuple(WEEKDAYS[day] for day in sorted(moment.days)) if "repeat" in moment.terms else ()


def _not_in_the_past(when: When, moment: Moment, clock: Clock) -> When:
    """Return the time if it lies ahead. A weekday that is over means the one of next week."""
    is_computable = when.at or clock.place.position
    if not when.date or not is_computable or when.next_after(clock.now(), clock.place):
        return when
    if not moment.days:
        raise UnclearError(Gap.PAST)
    return when.model_copy(update={"date": when.date + dt.timedelta(weeks=1)})


def _date(moment: Moment, today: dt.date, in_s: float) -> dt.date | None:
    """Return the date that the moment names, if it names one."""
    terms = moment.terms
    if in_s % DAY_S or len(moment.days) > 1 or ("month" in terms and "nth" not in terms):
        raise UnclearError(Gap.TIME)
    date = None
    if "nth" in terms:
        date = _next_day_of_month(terms, today)
    elif "ahead" in terms or in_s:
        date = today + dt.timedelta(days=int(terms.get("ahead", 0)), seconds=in_s)
    for weekday in moment.days:
        days_ahead = (weekday - today.weekday()) % 7
        if days_ahead == 0 and "next" in terms:
            days_ahead = 7
        date = date or today + dt.timedelta(days=days_ahead)
        if date.weekday() != weekday:
            raise UnclearError(Gap.NO_SUCH_TIME)
    return date


def _next_day_of_month(terms: dict[str, str], today: dt.date) -> dt.date:
    from dateutil.relativedelta import relativedelta

    day = int(terms["nth"])
    month = int(terms.get("month", today.month))
    first = today.replace(month=month, day=1)
    if (month, day) < (today.month, today.day):
        first += relativedelta(years=1) if "month" in terms else relativedelta(months=1)
    return first.replace(day=day)


def _stated_hour(hour: int, half: str | None, part: str | None) -> int | None:
    """Return the hours since midnight, or None if the words leave the half of the day open.

    `half` is "am" or "pm", and `part` a part of the day. "One at night" is hour 25.
    """
    if hour > 12 and (half == "am" or part == "morning"):
        raise UnclearError(Gap.NO_SUCH_TIME)
    if not 0 < hour <= 12:
        return hour
    if part == "night" and hour in SMALL_HOURS and half != "pm":
        return hour % 12 + 24
    if not (half or part):
        return None
    is_after_noon = half == "pm" if half else part != "morning"
    return hour % 12 + 12 if is_after_noon else hour % 12


def _likely_hours(
    hour: int, today: dt.date, date: dt.date | None, days: tuple[str, ...], *, waking: bool
) -> list[int]:
    """Return what a bare hour can mean; nothing if the speaker must be asked.

    On another day than today, only a morning hour is clear.
    """
    if waking and date != today and hour in WAKING:
        return [hour]
    if days or date not in (None, today):
        return [hour] if hour in MORNING else []
    return [hour % 12, hour % 12 + 12]


def _weekly(after_midnight: dt.timedelta, days: tuple[str, ...], today: dt.date) -> When:
    """Return that time on each of the days. "Every Friday at midnight" is as Saturday begins."""
    time = dt.datetime.combine(today, dt.time()) + after_midnight
    days = tuple(WEEKDAYS[(WEEKDAYS.index(day) + after_midnight.days) % 7] for day in days)
    return When.model_validate({"at": time.time(), "days": days})


def _next_of(after_midnight: list[dt.timedelta], date: dt.date | None, now: dt.datetime) -> When:
    """Return the first of these times that lies ahead: on the date, or else on any day."""
    midnight = dt.datetime.combine(date or now.date(), dt.time())
    times = [midnight + it for it in after_midnight]
    if date is None:
        times = [it + dt.timedelta(days=ahead) for it in times for ahead in (-1, 0, 1)]
    chosen = min((it for it in times if it > now.replace(tzinfo=None)), default=times[-1])
    return When(at=chosen.time(), date=chosen.date())
