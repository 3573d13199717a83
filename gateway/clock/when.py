"""When something is to happen, and the moments that this comes to."""

import contextlib
import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, model_validator

DAY_S = 86_400
LONGEST_S = 366 * DAY_S
SHORTEST_REPEAT_S = 60
LAST_MOMENT = 5e10
"""A Unix time past which a stored one must be damaged."""

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
Sun = Literal["dawn", "sunrise", "sunset", "dusk"]
Moment = Annotated[float, Field(ge=-LAST_MOMENT, le=LAST_MOMENT)]
Seconds = Annotated[float, Field(ge=1, le=LONGEST_S)]
Date = Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), lt=dt.date(2200, 1, 1))]
LocalTime = Annotated[
    NaiveDatetime,
    Field(ge=dt.datetime.fromisoformat("2000-01-01"), lt=dt.datetime.fromisoformat("2200-01-01")),
]
Unit = Literal["day", "week", "month", "year"]
SHORTEST_MONTH = 28
LONGEST_MONTH = 31
MOST_DAYS_TRIED = 370


@dataclass(frozen=True, slots=True)
class Place:
    """Where the home is: its time zone and, for the sun, its position."""

    zone: dt.tzinfo
    position: tuple[float, float] | None = None
    """Latitude and longitude."""


class Break(BaseModel):
    """A stretch of local time in which a plan is left out. The end is not part of it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    start: LocalTime
    end: LocalTime

    @classmethod
    def on(cls, day: dt.date) -> "Break":
        start = dt.datetime.combine(day, dt.time())
        return cls(start=start, end=start + dt.timedelta(days=1))


def joined(breaks: Iterable[Break]) -> list[Break]:
    """The breaks in order, with those that touch or overlap made one."""
    found: list[Break] = []
    for it in sorted(breaks, key=lambda it: it.start):
        if found and it.start <= found[-1].end:
            found[-1] = Break(start=found[-1].start, end=max(it.end, found[-1].end))
        else:
            found.append(it)
    return found


class Repeat(BaseModel):
    """Every so many days, weeks, months or years, counted from start."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    unit: Unit
    every: Annotated[int, Field(ge=1, le=366)] = 1
    start: Date
    day: Annotated[int, Field(ge=1, le=LONGEST_MONTH)] | None = Field(
        None, description="Of the month, if not that of start. A shorter month takes its last."
    )
    nth: Literal[-1, 1, 2, 3, 4] | None = Field(
        None, description="Monthly, with days: which such weekday. -1 is the last."
    )

    def dates(self, first: dt.date, weekdays: list[int] | None) -> Iterator[dt.datetime]:
        """Yield its days from `first` on."""
        from dateutil import rrule

        frequency: dict[Unit, Any] = {
            "day": rrule.DAILY,
            "week": rrule.WEEKLY,
            "month": rrule.MONTHLY,
            "year": rrule.YEARLY,
        }
        rule = rrule.rrule(
            frequency[self.unit],
            self.start,
            interval=self.every,
            wkst=rrule.MO,
            byweekday=weekdays,
            bysetpos=self.nth,
        )
        if self.unit in ("month", "year") and not self.nth:
            day = self.day or self.start.day
            month = self.start.month if self.unit == "year" else None
            days = range(min(day, SHORTEST_MONTH), day + 1)
            rule = rule.replace(bymonth=month, bymonthday=days, bysetpos=-1)
        yield from rule.xafter(dt.datetime.combine(first, dt.time()), inc=True)


class When(BaseModel):
    """One of in_s, every_s, at and sun. The last two take a date, or days and a repeat."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    in_s: Seconds | None = None
    every_s: Annotated[Seconds, Field(ge=SHORTEST_REPEAT_S)] | None = None
    at: dt.time | None = Field(None, description="Local time, such as 07:30.")
    sun: Sun | None = None
    offset_s: Annotated[float, Field(ge=-DAY_S / 2, le=DAY_S / 2)] = 0
    date: Date | None = None
    days: Annotated[tuple[Weekday, ...], Field(max_length=7)] = ()
    repeat: Repeat | None = Field(None, description="Without it, days repeat every week.")
    until: Date | None = Field(None, description="The last day of days or of a repeat.")

    @model_validator(mode="after")
    def _one_meaning(self) -> Self:
        times = [it for it in (self.in_s, self.every_s, self.at, self.sun) if it is not None]
        if len(times) != 1:
            raise ValueError("give one of in_s, every_s, at and sun")
        ways_to_pick_a_day = [it for it in (self.span_s, self.date, self.days or self.repeat) if it]
        if len(ways_to_pick_a_day) > 1:
            raise ValueError("at and sun take a date or days; in_s and every_s take neither")
        if self.offset_s and not self.sun:
            raise ValueError("offset_s goes with sun")
        if self.at and self.at.tzinfo:
            raise ValueError("at is local time, so it takes no zone")
        return self

    @model_validator(mode="after")
    def _a_whole_repeat(self) -> Self:
        repeat = self.repeat
        if self.until and not (self.days or repeat):
            raise ValueError("until goes with days or a repeat")
        if repeat and repeat.nth and not (repeat.unit == "month" and self.days):
            raise ValueError("nth goes with the unit month, and days")
        if repeat and self.days and not (repeat.nth or repeat.unit == "week"):
            raise ValueError("days go with the unit week, or with nth")
        if repeat and repeat.day and (repeat.nth or repeat.unit in ("day", "week")):
            raise ValueError("day goes with the units month and year")
        return self

    @property
    def span_s(self) -> float | None:
        """The seconds to count, or None if it goes by the time of day."""
        return self.in_s or self.every_s

    @property
    def repeats(self) -> bool:
        return bool(self.every_s or self.days or self.repeat)

    def next_after(self, moment: float, place: Place) -> float | None:
        """The next Unix time at which it happens.

        None if it has passed, or if the sun does not do that within a year.
        """
        if self.span_s:
            return moment + self.span_s
        # The sun's time of one day, with its offset, may fall on the next.
        first = dt.datetime.fromtimestamp(moment - DAY_S, place.zone).date()
        for day in islice(self._days_from(first), MOST_DAYS_TRIED):
            if self.until and day > self.until:
                break
            if (found := self.time_on(day, place)) and found > moment:
                return found
        return None

    def _days_from(self, first: dt.date) -> Iterator[dt.date]:
        if self.date:
            return iter([self.date])
        weekdays = [WEEKDAYS.index(day) for day in self.days] or None
        repeat = self.repeat or Repeat.model_construct(unit="day", start=first)
        return (it.date() for it in repeat.dates(first, weekdays))

    def time_on(self, day: dt.date, place: Place) -> float | None:
        """The Unix time of its hour, or of its event of the sun, on that day."""
        if self.at is not None:
            # A time that summer time skips comes an hour later; a doubled one, the first time.
            return dt.datetime.combine(day, self.at, place.zone).timestamp()
        if place.position is None or self.sun is None:
            return None
        import astral.sun

        with contextlib.suppress(ValueError):
            observer = astral.Observer(*place.position)
            found = getattr(astral.sun, self.sun)(observer, day, tzinfo=place.zone)
            return round(float(found.timestamp()) + self.offset_s)
        return None
