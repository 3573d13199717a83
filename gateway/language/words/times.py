"""Reads the words of a time, and works out which moment they mean."""

import datetime as dt
import re
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from pydantic import ValidationError

from gateway.clock.clock import Clock
from gateway.clock.when import WEEKDAYS, When
from gateway.language.context import Gap, UnclearError
from gateway.language.text import Words, as_written, words_of

from .dates import date_of, repeat_of
from .moment import Moment, moment_of
from .pack import KEPT_PACKS, Pack
from .scripts import expanded, has_unspaced
from .several_times import moments_of

KEPT_READINGS = 512
MOST_WORDS = 24
DAY_MINUTES = 1440
NOON = 12
MORNING = range(6, 12)
WAKING = range(4, 12)
SMALL_HOURS = (12, 1, 2, 3, 4)
_TERM = re.compile(r"[a-z]+=[-\w.:]+", re.ASCII)
_UNREAD = "?"


class TimeReader:
    """Reads the words of a time as a `Moment`, by the pack's rewrites."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._times = pack.times
        self._names: dict[str, str] = {}
        for table, term in (("months", "month"), ("ordinals", "nth")):
            self._names |= {name: f"{term}={n}" for n, name in enumerate(self._listed(table), 1)}
        for number, day in enumerate(self._listed("weekdays")):
            self._names[day] = f"days={number}"
            self._names[day + self._times["plural_ending"]] = f"repeat=1 days={number}"
        self._own_words = pack.words["time_words"].split()
        self._openers = {*self._listed("openers"), *self._listed("weekdays"), *self._own_words}
        self.may_hold = lru_cache(KEPT_READINGS)(self._may_hold)
        self._terms_of = lru_cache(KEPT_READINGS)(self._read_terms)

    def warm_up(self) -> None:
        _rewrites_of(self._pack)

    def read(self, words: Words) -> Moment:
        if len(words) > MOST_WORDS:
            return Moment(understood=False)
        return moment_of(self._terms_of(words))

    def read_all(self, words: Words) -> list[Moment]:
        """Return each of the times that the words hold. There is at least one."""
        if len(words) > MOST_WORDS:
            return [Moment(understood=False)]
        return moments_of(self._terms_of(words))

    def is_unspaced(self, words: Words) -> bool:
        """Whether the words are in the pack's script, and that has no spaces."""
        return bool(self._times["without_spaces"]) and has_unspaced(words)

    def within_an_answer(self, words: Words) -> Words:
        """Return an answer to "when?" without the words around its time."""
        if not self.is_unspaced(words):
            return words
        return words_of(re.sub(self._times["around_an_answer"], "", as_written(words)))

    def with_an_answer(self, asked: Words, answer: Words) -> Words:
        """Return the time that was asked about with the answer added, or else the answer alone."""
        if not self.is_unspaced(asked):
            return asked + answer if self.read(asked + answer).is_a_time else answer
        # An hour in the answer takes the place of the old one, but not of its days.
        has_an_hour = self.read(answer).clock is not None
        for end in range(len(asked), 0, -1):
            whole = (*asked[:end], self._times["gap"], *answer)
            kept = self.read(asked[:end])
            names_it_twice = has_an_hour and kept.clock and any(map(self.is_a_number, answer))
            if kept.understood and not names_it_twice and self.read(whole).is_a_time:
                return whole
        return answer

    def _read_terms(self, words: Words) -> list[str]:
        if self.is_unspaced(words):
            words = self._without_unspaced(words)
            if all(map(_TERM.fullmatch, words)) or has_unspaced(words) or _UNREAD in words:
                return [it if _TERM.fullmatch(it) else _UNREAD for it in words]
        text = re.sub(
            rf"\b(\d\d?)\.(\d\d)\b(?! (?:{self._times['units']}))", r"\1:\2", " ".join(words)
        )
        text = " ".join(self._pack.numbers.as_digits(tuple(text.split())))
        text = self._rewritten(self._rewritten(text, "wordings"), "before_the_names")
        text = " ".join(self._names.get(word, word) for word in text.split())
        return self._rewritten(text, "after_the_names").split()

    def _without_unspaced(self, words: Words) -> Words:
        text = as_written(self._pack.numbers.as_digits(words))
        return tuple(self._rewritten(text, "without_spaces").split())

    def may_open(self, word: str) -> bool:
        return word in self._openers or self.is_a_number(word)

    def knows(self, word: str) -> bool:
        forms = (word, word.removesuffix(self._times["plural_ending"]))
        return not self._vocabulary.isdisjoint(forms) or self.is_a_number(word)

    def _may_hold(self, word: str) -> bool:
        """Whether the word can be part of a time, if only as the "it" of "when it gets dark"."""
        if self.is_unspaced((word,)):
            return self.knows(word) or self._characters.issuperset(word)
        return self.knows(word) or not self._wider_vocabulary.isdisjoint((word, word[:-1]))

    def is_a_number(self, word: str) -> bool:
        (in_digits,) = self._pack.numbers.as_digits((word,))
        return in_digits[0].isdigit()

    def _listed(self, table: str) -> list[str]:
        return str(self._times[table]).split(", ")

    @cached_property
    def _vocabulary(self) -> set[str]:
        words = self._words_in("before_the_names", "after_the_names")
        return {*words, *self._names, *self._own_words} - set(self._listed("no_time_words"))

    @cached_property
    def _wider_vocabulary(self) -> set[str]:
        return self._words_in("wordings")

    @cached_property
    def _characters(self) -> set[str]:
        return set("".join(old.pattern for old, _ in _rewrites_of(self._pack)["without_spaces"]))

    def _words_in(self, *stages: str) -> set[str]:
        sources = " ".join(
            old.pattern for stage in stages for old, _ in _rewrites_of(self._pack)[stage]
        )
        spellings = (sources.replace(" ?", gap) for gap in ("", " "))
        return set(re.findall(r"(?<![\\a-z])[a-z]+", " ".join(spellings).replace("s?", " ")))

    def _rewritten(self, text: str, stage: str) -> str:
        for pattern, instead in _rewrites_of(self._pack)[stage]:
            if pattern.search(text):
                text = " ".join(pattern.sub(instead, text).split())
        return text


@lru_cache(maxsize=KEPT_PACKS)
def _rewrites_of(pack: Pack) -> dict[str, list[tuple[re.Pattern[str], str]]]:
    whole_words = r"(?<!\S)(?:{})(?:(?!\S)|(?<= ))"
    unspaced = [
        (re.compile(expanded(old, pack.times["macros"])), _set_apart(new))
        for old, new in pack.times["without_spaces"]
    ]
    return {"without_spaces": unspaced} | {
        stage: [(re.compile(whole_words.format(old)), new) for old, new in pack.times[stage]]
        for stage in ("wordings", "before_the_names", "after_the_names")
    }


def _set_apart(replacement: str) -> str:
    """Return a rewrite's terms with a space on each side. What is still unspaced gets none."""
    return f" {replacement} " if "=" in replacement or _UNREAD in replacement else replacement


def settled(moment: Moment, words: Words, clock: Clock, *, waking: bool = False) -> When:
    """Return the time ahead that the moment means. `waking` says that it is for an alarm.

    Raises `UnclearError`, whose phrase holds the words that an answer is added to.
    """
    if not moment.is_a_time:
        raise UnclearError(Gap.NO_SUCH_TIME if moment.understood and moment.terms else Gap.TIME)
    try:
        is_only_a_span = not (moment.terms or moment.days or moment.start)
        if is_only_a_span and moment.spans.keys() - {"for"} in ({"in"}, {"every"}):
            return When(in_s=moment.spans.get("in"), every_s=moment.spans.get("every"))
        when = _time_of_day(moment, words, clock.local(), waking=waking)
    except (ValidationError, ValueError, OverflowError):
        raise UnclearError(Gap.NO_SUCH_TIME) from None
    return _not_in_the_past(when, moment, clock)


def all_settled(
    moments: list[Moment], words: Words, clock: Clock, *, waking: bool = False
) -> list[When]:
    """Settle the times of one phrase. Bare hours follow each other: "at eight, one and six"."""
    moments = list(moments)
    anchor = next((at for at, it in enumerate(moments) if not is_a_bare_hour(it)), 0)
    found = {anchor: settled(moments[anchor], words, clock, waking=waking)}
    for at in (*range(anchor + 1, len(moments)), *range(anchor - 1, -1, -1)):
        beside = at - 1 if at > anchor else at + 1
        moment, hour = moments[at], found[beside].at
        if hour and is_a_bare_hour(moment):
            on_the_same_days = moment.days == moments[beside].days
            side = (1 if at > anchor else -1) if on_the_same_days else 0
            moment = with_the_half_near(moment, hour, side)
        found[at] = settled(moment, words, clock, waking=waking)
    return list(dict.fromkeys(found[at] for at in sorted(found)))


def first_after(start: dt.datetime, moment: Moment, words: Words) -> When:
    """Return the time that an hour or a length means when it is counted from `start`."""
    if not moment.clock:
        due = start + dt.timedelta(seconds=moment.seconds or 0)
        return When(at=due.time(), date=due.date())
    # The same hour again is the same moment.
    return _time_of_day(moment, words, start - dt.timedelta(seconds=1), waking=False)


def is_a_bare_hour(moment: Moment) -> bool:
    """Whether the moment has an hour that may be in either half of the day."""
    hour, _ = moment.clock or (0, 0)
    return 0 < hour <= 12 and not moment.terms.keys() & {"half", "part"}


def with_the_half_near(moment: Moment, near: dt.time, side: int = 0) -> Moment:
    """Return a bare hour in the half of the day that is nearest: after (1), before (-1) or any."""
    hour, minute = moment.clock or (0, 0)

    def distance(half: str) -> int:
        minutes = 60 * (hour % 12 + (12 if half == "pm" else 0)) + minute
        apart = minutes - 60 * near.hour - near.minute
        if side:
            return (side * apart - 1) % DAY_MINUTES
        return min(apart % DAY_MINUTES, -apart % DAY_MINUTES)

    return replace(moment, terms=moment.terms | {"half": min(("am", "pm"), key=distance)})


def _time_of_day(moment: Moment, words: Words, now: dt.datetime, *, waking: bool) -> When:
    """Return a time by the clock or by the sun, on one date or on repeated days."""
    terms = moment.terms
    unused_spans = {lead: seconds for lead, seconds in moment.spans.items() if lead != "for"}
    offset_s = unused_spans.pop("after", 0) - unused_spans.pop("before", 0)
    days: dict[str, Any] = {}
    date = None
    if moment.repeats:
        unused_spans.pop("every", None)
        days = repeat_of(moment, now.date())
    else:
        date = date_of(moment, now.date(), unused_spans.pop("in", 0))
    if unused_spans or ("sun" in terms and moment.clock):
        raise UnclearError(Gap.TIME)
    if "sun" in terms:
        return When.model_validate({"sun": terms["sun"], "offset_s": offset_s, "date": date} | days)
    if not moment.clock:
        raise UnclearError(Gap.HOUR, phrase=words)
    hour, minute = moment.clock
    stated = _stated_hour(hour, terms.get("half"), terms.get("part"))
    hours = (
        _likely_hours(hour, now.date(), date, repeats=bool(days), waking=waking)
        if stated is None
        else [stated]
    )
    if not hours:
        raise UnclearError(Gap.HALF, phrase=words)
    after_midnight = [dt.timedelta(hours=it, minutes=minute) for it in hours]
    if days:
        return _repeating(after_midnight[0], days, now.date())
    return _next_of(after_midnight, date, now)


def _not_in_the_past(when: When, moment: Moment, clock: Clock) -> When:
    """Return the time if it lies ahead. A weekday that is over means the one of next week."""
    if when.repeat and when.repeat.unit in ("day", "week"):
        return _from_its_first_turn(when, clock)
    is_computable = when.at or clock.place.position
    if not when.date or not is_computable or when.next_after(clock.now(), clock.place):
        return when
    if not moment.days or "dated" in moment.terms:
        raise UnclearError(Gap.PAST)
    return when.model_copy(update={"date": when.date + dt.timedelta(weeks=1)})


def _from_its_first_turn(when: When, clock: Clock) -> When:
    """Return "every other Friday" counted from the first that is still to come."""
    if not when.repeat:
        return when
    each = when.model_copy(update={"repeat": when.repeat.model_copy(update={"every": 1})})
    first = each.next_after(clock.now(), clock.place)
    start = clock.local(first).date() if first else when.repeat.start
    return when.model_copy(update={"repeat": when.repeat.model_copy(update={"start": start})})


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
    hour: int, today: dt.date, date: dt.date | None, *, repeats: bool, waking: bool
) -> list[int]:
    """Return what a bare hour can mean; nothing if the speaker must be asked.

    On another day than today, only a morning hour or noon is clear.
    """
    if waking and date != today and hour in WAKING:
        return [hour]
    if repeats or date not in (None, today):
        return [hour] if hour in MORNING or hour == NOON else []
    return [hour % 12, hour % 12 + 12]


def _repeating(after_midnight: dt.timedelta, days: dict[str, Any], today: dt.date) -> When:
    """Return that time on each of the days. "Every Friday at midnight" is as Saturday begins."""
    time = dt.datetime.combine(today, dt.time()) + after_midnight
    moved = tuple(WEEKDAYS[(WEEKDAYS.index(it) + after_midnight.days) % 7] for it in days["days"])
    is_by_the_month = days.get("repeat", {}).get("nth")
    return When.model_validate(
        days | {"at": time.time(), "days": days["days"] if is_by_the_month else moved}
    )


def _next_of(after_midnight: list[dt.timedelta], date: dt.date | None, now: dt.datetime) -> When:
    """Return the first of these times that lies ahead: on the date, or else on any day."""
    midnight = dt.datetime.combine(date or now.date(), dt.time())
    times = [midnight + it for it in after_midnight]
    if date is None:
        times = [it + dt.timedelta(days=ahead) for it in times for ahead in (-1, 0, 1)]
    chosen = min((it for it in times if it > now.replace(tzinfo=None)), default=times[-1])
    return When(at=chosen.time(), date=chosen.date())
