"""Finds the day that words name: a date, a weekday or a holiday."""

import datetime as dt
import re
from dataclasses import dataclass

from dateutil.relativedelta import relativedelta

from gateway.language.context import UnclearError
from gateway.language.text import Words, words_of
from gateway.language.words.dates import date_of
from gateway.language.words.moment import Moment
from gateway.language.words.pack import Pack, phrases_in
from gateway.language.words.times import TimeReader

from .holidays import holiday

LONGEST_NAME = 8
"""In words."""
YEARS = range(2000, 2190)


@dataclass(frozen=True, slots=True)
class Day:
    date: dt.date
    name: str = ""
    """The holiday's name, if it is one."""


class Days:
    """Reads days. One without a year is the next to come, and may be today."""

    def __init__(self, pack: Pack) -> None:
        almanac = pack.almanac
        self._numbers = pack.numbers
        self._times = TimeReader(pack)
        self._filler = frozenset(almanac["day_filler"].split(", "))
        self._holidays = {
            self._bare(phrase): (name, rule)
            for name, (phrases, rule) in almanac["holidays"].items()
            for phrase in phrases_in(phrases)
        }
        self._month_ends = {self._bare(it) for it in phrases_in(almanac["month_ends"])}
        self._past = {self._bare(words_of(it)): int(n) for it, n in almanac["yesterday"].items()}
        self._months = pack.times["months"].split(", ")
        self._next_year = words_of(almanac["next_year"])

    def named(self, words: Words, today: dt.date, country: str | None) -> Day | None:
        """Return the day that the words name, if they are all about it."""
        words, year = self._without_year(words, today)
        bare = self._bare(words)
        if bare in self._holidays:
            name, rules = self._holidays[bare]
            date = holiday(rules, country, today, year)
            return Day(date, name) if date else None
        if bare in self._month_ends:
            return Day(today + relativedelta(day=31))
        if bare in self._past:
            return Day(today + dt.timedelta(self._past[bare]))
        moment = self._times.read(words)
        date = date_without_an_hour(moment, today, year) if moment.is_a_time else None
        return Day(date) if date else None

    def among(self, words: Words, today: dt.date, country: str | None) -> Day | None:
        """Return the day that the longest run of the words names."""
        for size in range(min(len(words), LONGEST_NAME), 0, -1):
            for at in range(len(words) - size + 1):
                if day := self.named(words[at : at + size], today, country):
                    return day
        return None

    def _bare(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self._filler)

    def _without_year(self, words: Words, today: dt.date) -> tuple[Words, int | None]:
        """Split off a year at the end. Said alone, it means its first day."""
        digits = self._numbers.as_digits(words)
        if words[-2:] == self._next_year:
            rest, year = words[:-2], today.year + 1
        elif len(digits) > 1 and digits[-2] == "20" and re.fullmatch(r"\d\d", digits[-1]):
            # "Twenty thirty" is heard as two numbers.
            rest, year = digits[:-2], int("".join(digits[-2:]))
        else:
            rest, year = digits[:-1], int(digits[-1]) if digits and digits[-1].isdigit() else 0
        if year not in YEARS:
            return words, None
        return rest if self._bare(rest) else (self._months[0],), year


def date_without_an_hour(moment: Moment, today: dt.date, year: int | None) -> dt.date | None:
    """Return the date of a moment that has no hour. A month alone means its first day."""
    if moment.has_an_hour or "every" in moment.spans:
        return None
    if "month" in moment.terms:
        moment.terms.setdefault("nth", "1")
    first = dt.date(year, 1, 1) if year else today
    try:
        date = date_of(moment, first, sum(moment.spans.values()))
    except (UnclearError, ValueError, OverflowError):
        return None
    return date if date and date.year in YEARS else None
