"""The Chinese calendar: its months, and its 24 solar terms."""

import datetime as dt
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

YEARS = range(1902, 2099)
"""The years that the library's tables cover in full."""
_LONG_MONTH = dt.timedelta(30)


@dataclass(frozen=True, slots=True)
class LunarDate:
    year: int
    month: int
    day: int
    in_a_leap_month: bool = False


def lunar_date_of(date: dt.date) -> LunarDate | None:
    if date.year not in YEARS:
        return None
    found = _looked_up(date)
    return LunarDate(found.lunarYear, found.lunarMonth, found.lunarDay, found.isLunarLeapMonth)


def solar_date_of(lunar: LunarDate) -> dt.date | None:
    """Return the date, or None if that month has no such day."""
    first = _first_days(lunar.year).get(lunar.month)
    date = first and first + dt.timedelta(lunar.day - 1)
    return date if date and lunar_date_of(date) == lunar else None


def solar_term(number: int, year: int) -> dt.date | None:
    """Return the day of a term. There are two in each month, and the first is in January."""
    if year not in YEARS:
        return None
    from cnlunar.solar24 import getTheYearAllSolarTermsList

    return dt.date(year, (number + 1) // 2, getTheYearAllSolarTermsList(year)[number - 1])


@lru_cache(maxsize=8)
def _first_days(year: int) -> dict[int, dt.date]:
    """Return when each month of the lunar year starts. A leap month does not count."""
    firsts = {}
    date = dt.date(year, 1, 1)
    while (lunar := lunar_date_of(date)) and lunar.year <= year:
        first = date - dt.timedelta(lunar.day - 1)
        if lunar.year == year and not lunar.in_a_leap_month:
            firsts[lunar.month] = first
        date = first + _LONG_MONTH
    return firsts


def _looked_up(date: dt.date) -> Any:
    from cnlunar import Lunar

    return Lunar(dt.datetime.combine(date, dt.time(12)))
