"""What the words of a time say, and which moment that is."""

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
    """`spans` has seconds by their lead: in, for, every, before, after, or "" for none."""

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
        """If it is one span and nothing else."""
        alone = self.understood and len(self.spans) == 1 and not (self.terms or self.days)
        seconds = sum(self.spans.values())
        return (
            seconds if alone and 1 <= seconds <= LONGEST_S and "every" not in self.spans else None
        )


class TimeReader:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._times = pack, pack.times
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
        return self._pack.numbers.as_digits((word,))[0][0].isdigit()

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
    moment, lead = Moment(), ""
    for term in terms:
        name, _, value = term.partition("=")
        if name == "lead":
            lead, moment.until = value, moment.until or value == "until"
        elif name == "span":
            count, _, size = value.partition("x")
            moment.spans[lead] += float(count) * int(size)
        elif name == "days":
            moment.days |= set(map(int, value))
        elif not value or moment.terms.setdefault(name, value) != value:
            moment.understood = False
    return moment


def settled(moment: Moment, words: Words, clock: Clock, *, waking: bool = False) -> When:
    """Raises `UnclearError`, whose phrase holds the words that an answer is added to."""
    if not moment.is_a_time:
        raise UnclearError(Gap.NO_SUCH_TIME if moment.understood and moment.terms else Gap.TIME)
    spans, terms = {k: v for k, v in moment.spans.items() if k != "for"}, moment.terms
    try:
        if not (terms or moment.days) and spans.keys() in ({"in"}, {"every"}):
            return When(in_s=spans.get("in"), every_s=spans.get("every"))
        now, offset_s = clock.local(), spans.pop("after", 0) - spans.pop("before", 0)
        days = tuple(WEEKDAYS[day] for day in sorted(moment.days)) if "repeat" in terms else ()
        date = None if days else _date(moment, now.date(), spans.pop("in", 0))
        if spans or ("repeat" in terms and not days) or ("sun" in terms and moment.clock):
            raise UnclearError(Gap.TIME)
        if "sun" in terms:
            when = When.model_validate(
                {"sun": terms["sun"], "offset_s": offset_s, "date": date, "days": days}
            )
        elif moment.clock:
            when = _at_the_hour(moment, words, now, date, days, waking=waking)
        else:
            raise UnclearError(Gap.HOUR, phrase=words)
    except (ValidationError, ValueError, OverflowError):
        raise UnclearError(Gap.NO_SUCH_TIME) from None
    if (
        when.date
        and (when.at or clock.place.position)
        and not when.next_after(clock.now(), clock.place)
    ):
        if not moment.days:
            raise UnclearError(Gap.PAST)
        return when.model_copy(update={"date": when.date + dt.timedelta(weeks=1)})
    return when


def _date(moment: Moment, today: dt.date, in_s: float) -> dt.date | None:
    terms, date = moment.terms, None
    if in_s % DAY_S or len(moment.days) > 1 or ("month" in terms and "nth" not in terms):
        raise UnclearError(Gap.TIME)
    if "nth" in terms:
        from dateutil.relativedelta import relativedelta

        day, month = int(terms["nth"]), int(terms.get("month", today.month))
        step = relativedelta(years=1) if "month" in terms else relativedelta(months=1)
        first = today.replace(month=month, day=1)
        date = (first + step if (month, day) < (today.month, today.day) else first).replace(day=day)
    elif "ahead" in terms or in_s:
        date = today + dt.timedelta(days=int(terms.get("ahead", 0)), seconds=in_s)
    for weekday in moment.days:
        ahead = (weekday - today.weekday()) % 7 or 7 * ("next" in terms)
        date = date or today + dt.timedelta(days=ahead)
        if date.weekday() != weekday:
            raise UnclearError(Gap.NO_SUCH_TIME)
    return date


def _at_the_hour(
    moment: Moment,
    words: Words,
    now: dt.datetime,
    date: dt.date | None,
    days: tuple[str, ...],
    *,
    waking: bool,
) -> When:
    """A bare hour is the next one of that name; on a named day, only a morning hour is clear."""
    hour, minute = moment.clock or (0, 0)
    half, part = moment.terms.get("half"), moment.terms.get("part")
    if hour > 12 and (half == "am" or part == "morning"):
        raise UnclearError(Gap.NO_SUCH_TIME)
    if not 0 < hour <= 12:
        hours = [hour]
    elif part == "night" and hour in SMALL_HOURS and half != "pm":
        hours = [hour % 12 + 24]
    elif half or part:
        hours = [hour % 12 + 12 * (half == "pm" or (not half and part != "morning"))]
    elif date != now.date() and hour in (WAKING if waking else MORNING if date or days else ()):
        hours = [hour]
    elif (date and date != now.date()) or days:
        raise UnclearError(Gap.HALF, phrase=words)
    else:
        hours = [hour % 12, hour % 12 + 12]
    midnight, now = dt.datetime.combine(date or now.date(), dt.time()), now.replace(tzinfo=None)
    times = [midnight + dt.timedelta(hours=it, minutes=minute) for it in hours]
    if days:
        # "Every Friday at midnight" is as Saturday begins.
        shift = (times[0].date() - midnight.date()).days
        days = tuple(WEEKDAYS[(WEEKDAYS.index(day) + shift) % 7] for day in days)
        return When.model_validate({"at": times[0].time(), "days": days})
    if date is None:
        times = [it + dt.timedelta(days=ahead) for it in times for ahead in (-1, 0, 1)]
    chosen = min((it for it in times if it > now), default=times[-1])
    return When(at=chosen.time(), date=chosen.date())
