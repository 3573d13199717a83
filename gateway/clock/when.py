"""When something is to happen, and the moments that this comes to."""

import contextlib
import datetime as dt
from dataclasses import dataclass
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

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


@dataclass(frozen=True, slots=True)
class Place:
    """Where the home is: its time zone and, for the sun, its position."""

    zone: dt.tzinfo
    position: tuple[float, float] | None = None
    """Latitude and longitude."""


class When(BaseModel):
    """One of in_s, every_s, at and sun. The last two take a date, or days to repeat on."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    in_s: Seconds | None = None
    every_s: Annotated[Seconds, Field(ge=SHORTEST_REPEAT_S)] | None = None
    at: dt.time | None = Field(None, description="Local time, such as 07:30.")
    sun: Sun | None = None
    offset_s: Annotated[float, Field(ge=-DAY_S / 2, le=DAY_S / 2)] = 0
    date: Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), lt=dt.date(2200, 1, 1))] | None = None
    days: Annotated[tuple[Weekday, ...], Field(max_length=7)] = ()

    @model_validator(mode="after")
    def _one_meaning(self) -> Self:
        times = [it for it in (self.in_s, self.every_s, self.at, self.sun) if it is not None]
        if len(times) != 1:
            raise ValueError("give one of in_s, every_s, at and sun")
        ways_to_pick_a_day = [it for it in (self.span_s, self.date, self.days) if it]
        if len(ways_to_pick_a_day) > 1:
            raise ValueError("at and sun take a date or days; in_s and every_s take neither")
        if self.offset_s and not self.sun:
            raise ValueError("offset_s goes with sun")
        if self.at and self.at.tzinfo:
            raise ValueError("at is local time, so it takes no zone")
        return self

    @property
    def span_s(self) -> float | None:
        """The seconds to count, or None if it goes by the time of day."""
        return self.in_s or self.every_s

    @property
    def repeats(self) -> bool:
        return bool(self.every_s or self.days)

    def next_after(self, moment: float, place: Place) -> float | None:
        """The next Unix time at which it happens.

        None if it has passed, or if the sun does not do that within a year.
        """
        if self.span_s:
            return moment + self.span_s
        from dateutil import rrule

        # The sun's time of one day, with its offset, may fall on the next.
        first = self.date or dt.datetime.fromtimestamp(moment - DAY_S, place.zone).date()
        weekdays = [WEEKDAYS.index(day) for day in self.days] or None
        for day in rrule.rrule(
            rrule.DAILY, first, byweekday=weekdays, count=1 if self.date else 370
        ):
            if (found := self._time_on(day.date(), place)) and found > moment:
                return found
        return None

    def _time_on(self, day: dt.date, place: Place) -> float | None:
        if self.at is not None:
            # A time that summer time skips comes an hour later; a doubled one, the first time.
            return dt.datetime.combine(day, self.at, place.zone).timestamp()
        if place.position is None or self.sun is None:
            return None
        import astral.sun

        with contextlib.suppress(ValueError):
            found = getattr(astral.sun, self.sun)(astral.Observer(*place.position), day, place.zone)
            return round(float(found.timestamp()) + self.offset_s)
        return None
