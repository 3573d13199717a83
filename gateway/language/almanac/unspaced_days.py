"""Finds the day that is named in a script without spaces."""

import datetime as dt
import re

from gateway.language.text import Words, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import Rewrites, any_of, expanded
from gateway.language.words.times import TimeReader

from .days import YEARS, Day, date_without_an_hour
from .holidays import holiday

_TERM = re.compile(r" ([a-z_]+)=(\S+) ")


class UnspacedDays:
    """Reads a day whole or not at all: 上个星期六 is never taken for its last three characters."""

    def __init__(self, pack: Pack) -> None:
        table = pack.almanac["without_spaces"]
        self._numbers = pack.numbers
        self._times = TimeReader(pack)
        self._holidays = {
            phrase: (name, rules)
            for name, (phrases, rules) in table["holidays"].items()
            for phrase in filter(None, (name, *phrases.split(", ")))
        }
        macros = {"holiday": any_of(self._holidays)} | table["macros"]
        self._mention = re.compile(expanded(table["a_day"], macros))
        self._year = re.compile(expanded(table["a_year"], macros))
        self._years_on = table["years_on"]
        self._rewritten = Rewrites(table["days"], macros)

    def mention_in(self, words: Words) -> Words:
        """Return the first words that speak of a day, whether or not it is known."""
        found = self._mention.search(as_written(words))
        return words_of(found[0]) if found else ()

    def named(self, words: Words, today: dt.date, country: str | None) -> Day | None:
        """Return the day that the words name, if they are all about it."""
        text, year = self._without_year(as_written(words), today)
        if year is not None and year not in YEARS:
            return None
        if text in self._holidays:
            name, rules = self._holidays[text]
            date = holiday(rules, country, today, year)
            return Day(date, name) if date else None
        if year and not text:
            return Day(dt.date(year, 1, 1))
        date = self._date_in(text, today, year)
        return Day(date) if date else None

    def _without_year(self, text: str, today: dt.date) -> tuple[str, int | None]:
        if not (found := self._year.match(text)):
            return text, None
        if found["near"]:
            return text[found.end() :], today.year + int(self._years_on[found["near"]])
        digits = self._in_digits(found["numerals"])
        return text[found.end() :], int(digits) if digits.isdecimal() else 0

    def _date_in(self, text: str, today: dt.date, year: int | None) -> dt.date | None:
        text = self._rewritten(self._in_digits(text))
        terms = dict(_TERM.findall(text))
        rest = words_of(_TERM.sub("", text))
        if lunar := terms.pop("lunar", None):
            rule = f"lunar {lunar.replace('/', ' ')}"
            return None if terms or rest else holiday(rule, None, today, year)
        moment = self._times.read(rest)
        if terms.keys() & moment.terms.keys():
            return None
        moment.terms |= terms
        is_whole = moment.is_a_time and (not year or "month" in moment.terms)
        return date_without_an_hour(moment, today, year) if is_whole else None

    def _in_digits(self, text: str) -> str:
        return as_written(self._numbers.as_digits(words_of(text)))
