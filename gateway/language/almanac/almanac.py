"""Words the answers about days, other places' clocks and the sun."""

import contextlib
import datetime as dt
from dataclasses import dataclass
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from gateway.clock.clock import Clock
from gateway.clock.when import DAY_S, Place, Sun, When
from gateway.clock.zones import country_of
from gateway.home import Finding
from gateway.language.context import NoAnswerError
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.text import Words, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import has_unspaced

from .days import YEARS, Day, Days
from .lunar import lunar_date_of
from .places import Places
from .unspaced_days import UnspacedDays


@dataclass(frozen=True, slots=True)
class _Names:
    days: Days
    places: Places
    unspaced_days: UnspacedDays | None


@cache
def _names_of(pack: Pack) -> _Names:
    unspaced_days = UnspacedDays(pack) if pack.almanac["without_spaces"] else None
    return _Names(Days(pack), Places(pack), unspaced_days)


class Almanac:
    """Answers by the home's clock. Each answer raises `NoAnswerError` if there is none."""

    def __init__(self, pack: Pack, wording: Wording, clock: Clock) -> None:
        self._pack = pack
        self._wording = wording
        self._clock = clock

    def day_named(self, words: Words) -> Day | None:
        country = country_of(self._clock.place.zone)
        days = self._unspaced_days(words) or _names_of(self._pack).days
        return days.named(words, self._today, country)

    def day_among(self, words: Words) -> Day | None:
        country = country_of(self._clock.place.zone)
        if not (unspaced := self._unspaced_days(words)):
            return _names_of(self._pack).days.among(words, self._today, country)
        if not (mention := unspaced.mention_in(words)):
            return None
        return self.known(self.day_named(mention))

    def known(self, day: Day | None) -> Day:
        if day is None:
            raise NoAnswerError(self._say("unknown_day"))
        return day

    def day_written(self, text: str) -> Day:
        """Return the day for an ISO date, or for words."""
        with contextlib.suppress(ValueError):
            if (date := dt.date.fromisoformat(text)).year in YEARS:
                return Day(date)
        return self.known(self.day_named(words_of(text)))

    def knows_the_place(self, words: Words) -> bool:
        return _names_of(self._pack).places.named(words) is not None

    def place_among(self, words: Words) -> Words:
        return _names_of(self._pack).places.among(words)

    def days_until(self, day: Day | None, counted_in: str = "day") -> Finding:
        """Tell how far off the day is, in days or else in weeks or months and days."""
        day = self.known(day)
        count = (day.date - self._today).days
        date = self._date(day.date)
        if not count:
            return Finding(sentence_case(self._say("today", day=day.name or date)), "0")
        called = self._say("named_day", name=day.name, date=date) if day.name else date
        first, last = sorted((self._today, day.date))
        span = self._span(first, last, counted_in)
        return Finding(
            self._say("until" if count > 0 else "since", span=span, day=called), str(count)
        )

    def date_of(self, day: Day) -> Finding:
        key = "falls_on" if day.name else "that_day"
        return Finding(self._say(key, name=day.name, date=self._date(day.date)), str(day.date))

    def lunar_date_of(self, day: Day | None) -> Finding:
        """Tell the day's date in the Chinese calendar, or else today's."""
        date = day.date if day else self._today
        if not (lunar := lunar_date_of(date)):
            raise NoAnswerError(self._say("unknown_day"))
        names = self._pack.almanac["without_spaces"]
        speech = self._say(
            "lunar_leap" if lunar.in_a_leap_month else "lunar",
            date=self._date(date),
            month=names["lunar_months"].split()[lunar.month - 1],
            day=names["lunar_days"].split()[lunar.day - 1],
        )
        return Finding(speech, f"{lunar.month}-{lunar.day}")

    def time_in(self, words: Words, *, date: bool = False) -> Finding:
        name, place = self._place(words)
        time = dt.datetime.fromtimestamp(self._clock.now(), place.zone)
        key = "time_in" if time.date() == self._today else "time_and_day_in"
        speech = self._say("date_in" if date else key, time=time, place=name)
        return Finding(speech, time.isoformat(timespec="seconds"))

    def sun(self, event: Sun, day: Day | None, where: Words = (), *, wait: bool = False) -> Finding:
        """Tell the time of the sun's event on that day, or of the next one, and the `wait`."""
        name, place = self._place(where) if where else ("", self._clock.place)
        if place.position is None:
            own = self._wording.say("own", "no_place")
            raise NoAnswerError(self._say("no_position", place=name) if name else own)
        now = self._clock.now()
        today = dt.datetime.fromtimestamp(now, place.zone).date()
        date = day.date if day else today
        due = _time_of(event, date, place)
        if day is None and due and due < now:
            date += dt.timedelta(days=1)
            due = _time_of(event, date, place)
        key = {0: "sun_today", 1: "sun_tomorrow"}.get((date - today).days, "sun_on")
        fields = {
            "sun": event,
            "day": self._say(key, date=self._date(date)),
            "where": self._say("where" if name else "here", place=name),
        }
        if due is None:
            return Finding(self._say("no_sun", **fields), "")
        time = dt.datetime.fromtimestamp(due, place.zone)
        said = [sentence_case(self._say("sun" if due > now else "sun_passed", time=time, **fields))]
        if wait and due > now:
            minutes = max(1, round((due - now) / 60))
            said.append(self._say("sun_in", span=self._wording.duration(60 * minutes)))
        return Finding(self._wording.paragraph(said), time.isoformat(timespec="seconds"))

    @property
    def _today(self) -> dt.date:
        return self._clock.local().date()

    def _say(self, key: str, **fields: Any) -> str:
        forms = self._pack.almanac["replies"][key].split("|")
        return self._wording.fill(forms[0 if fields.get("count") == 1 else -1], **fields)

    def _unspaced_days(self, words: Words) -> UnspacedDays | None:
        return _names_of(self._pack).unspaced_days if has_unspaced(words) else None

    def _date(self, date: dt.date) -> str:
        return self._say("date" if date.year == self._today.year else "date_with_year", date=date)

    def _span(self, first: dt.date, last: dt.date, counted_in: str) -> str:
        count, days = 0, (last - first).days
        if counted_in == "week":
            count, days = divmod(days, 7)
        elif counted_in == "month":
            between = relativedelta(last, first)
            count, days = 12 * between.years + between.months, between.days
        parts = [(counted_in, count), ("day", days)]
        said = [self._say(unit, count=size) for unit, size in parts if size]
        return self._say("and_days", first=said[0], days=said[1]) if said[1:] else said[0]

    def _place(self, words: Words) -> tuple[str, Place]:
        """Return the name and the zone of a place whose clocks all agree."""
        if not (found := _names_of(self._pack).places.named(words)):
            raise NoAnswerError(self._say("unknown_place"))
        zones = [ZoneInfo(name) for name in found.zones]
        now = self._clock.now()
        if len({dt.datetime.fromtimestamp(now, zone).utcoffset() for zone in zones}) > 1:
            raise NoAnswerError(self._say("several_zones", place=found.name))
        return found.name, Place(zones[0], found.position)


def _time_of(event: Sun, date: dt.date, place: Place) -> float | None:
    day_before = dt.datetime.combine(date, dt.time(), place.zone).timestamp() - DAY_S
    return When(sun=event, date=date).next_after(day_before, place)
