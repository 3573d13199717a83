"""Reads the words for a time in the past: "last night", "at six on Monday", "since noon"."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from gateway.home.past import Span
from gateway.language.inquiry import Absence, Period
from gateway.language.text import Words

from .pack import Pack, phrases_in
from .scripts import has_unspaced
from .unspaced_periods import UnspacedPeriods

MOMENT_S = 60
LONGEST = 9
_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)

Pieces = dict[str, re.Match[str]]


class PeriodReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._words = pack.past
        self._months = pack.times["months"].split(", ")
        self._ordinals = pack.times["ordinals"].split(", ")
        self._filler = set(pack.past["period_filler"].split())
        self._states = {
            phrase[-1] for it in pack.past["states"].values() for phrase in phrases_in(it)
        }
        self._unspaced = UnspacedPeriods(pack) if pack.past["without_spaces"] else None

    def places_in(self, words: Words) -> list[int]:
        """Return where a time stands in a script without spaces, which may be anywhere."""
        return self._unspaced.places_in(words) if self._unspaced else []

    def at_the_end_of(self, words: Words) -> Words:
        """Return the last words, as many as make a time. A number alone is none."""
        for start in range(max(0, len(words) - LONGEST), len(words)):
            end = words[start:]
            pieces = self._pieces(end)
            is_a_level = pieces.keys() == {"clock"} and not self._pack.speaks_of_later(end)
            # The "on" of "come on last night" belongs to the verb.
            leads_a_day = "date" in pieces or (end[1:2] and end[1] in self._words["weekdays"])
            is_a_state = end[0] in self._pack.single_words["switching"] and not (
                leads_a_day and self._states.intersection(words[:start])
            )
            if pieces and not is_a_level and not is_a_state:
                return end
        return ()

    def read(self, words: Words, now: datetime) -> Period | None:
        """Return the period, or None if the words are no time that has begun."""
        if not (self._unspaced and has_unspaced(words)):
            return self._read_spaced(words, now)
        said = self._unspaced.plainly(words)
        period = self._read_spaced(self._unspaced.in_pieces(said), now)
        return period and replace(period, words=said)

    def _read_spaced(self, words: Words, now: datetime) -> Period | None:
        pieces = self._pieces(words)
        if "away" in pieces:
            return self._absence(pieces, now)
        try:
            bounds = self._bounds(pieces, now) if pieces else None
        except (OverflowError, ValueError):
            return None
        if bounds is None or bounds[0] > now:
            return None
        start, end = (it.timestamp() for it in bounds)
        names = (*self._words["weekdays"], *self._months)
        spelt = words if "date" in pieces else self._pack.numbers.as_digits(words)
        said = " ".join(it.title() if it in names else it for it in spelt)
        said = re.sub(rf"(?<=\d) (?=({self._words['ordinal_endings']})\b)", "", said)
        if "since" in pieces:
            return Period(Span(start, now.timestamp()), said)
        span = Span(start, min(now.timestamp(), max(end, start + MOMENT_S)))
        return Period(span, said, is_a_moment=start == end)

    def _absence(self, pieces: Pieces, now: datetime) -> Period | None:
        """An absence is the last one. "Today" beside it changes nothing, but another day would."""
        day = pieces.get("day")
        if pieces.keys() - {"away", "day"} or (day and day["day"] != self._words["today"]):
            return None
        lead = pieces["away"]["lead"] or pieces["away"]["lead2"]
        absence = Absence.SINCE_LEAVING if lead in self._words["since"] else Absence.WHILE_AWAY
        return Period(Span(0, now.timestamp()), "", absence=absence)

    def _with_dates_marked(self, words: Words) -> str:
        """Return the words in digits, with "month=3" for March and "nth=21" for "twenty first"."""
        marks = {name: f"month={number}" for number, name in enumerate(self._months, 1)}
        marks |= {name: f"nth={number}" for number, name in enumerate(self._ordinals, 1)}
        text = " ".join(marks.get(it, it) for it in self._pack.numbers.as_digits(words))
        text = re.sub(r"\b([23])0 nth=(\d)\b", r"nth=\1\2", text)
        return re.sub(rf"\b(\d+) ?(?:{self._words['ordinal_endings']})\b", r"nth=\1", text)

    def _pieces(self, words: Words) -> Pieces:
        """Return the pieces by name, or none if a word is left over."""
        text = self._with_dates_marked(words)
        pieces = {}
        for name, pattern in self._words["period"].items():
            if found := re.search(pattern, text):
                pieces[name] = found
                text = f"{text[: found.start()]} {text[found.end() :]}"
        is_whole = self._filler.issuperset(text.split()) and pieces.keys() != {"since"}
        return pieces if is_whole else {}

    def _bounds(self, pieces: Pieces, now: datetime) -> tuple[datetime, datetime]:
        today = now.replace(hour=0, minute=0, second=0, microsecond=0)
        if found := pieces.get("date"):
            return self._within(_last_such_day(found, today), pieces, now)
        if found := pieces.get("recent"):
            return self._before(now, found), now
        if found := pieces.get("ago"):
            then = self._before(now, found)
            if now - then < _DAY:
                return then, then
            return self._within(today - (now.date() - then.date()), pieces, now)
        if found := pieces.get("in_a_week"):
            return self._in_a_week(int(found["back"]), pieces, now, today)
        if pieces.keys() & {"week", "month", "weekend"}:
            return self._of_the_calendar(pieces, today)
        return self._within(today - self._days_back(pieces, now) * _DAY, pieces, now)

    def _before(self, now: datetime, found: re.Match[str]) -> datetime:
        seconds = self._words["seconds"]
        if weeks := found.groupdict().get("weeks"):
            return now - timedelta(weeks=int(weeks))
        said = (found["count"] or "1").strip()
        span_s = float(self._words["counts"].get(said, said)) * float(seconds[found["unit"]])
        return datetime.fromtimestamp(now.timestamp() - span_s, now.tzinfo)

    def _of_the_calendar(self, pieces: Pieces, today: datetime) -> tuple[datetime, datetime]:
        if "weekend" in pieces:
            saturday = today - (today.weekday() + 2) % 7 * _DAY
            return saturday, saturday + 2 * _DAY
        found = pieces.get("week") or pieces["month"]
        start = today - today.weekday() * _DAY if "week" in pieces else today.replace(day=1)
        if found["which"] == self._words["this"]:
            return start, today + _DAY
        return start - 7 * _DAY if "week" in pieces else (start - _DAY).replace(day=1), start

    def _in_a_week(
        self, back: int, pieces: Pieces, now: datetime, today: datetime
    ) -> tuple[datetime, datetime]:
        """Return a day or the weekend of the calendar week that lies so many weeks back."""
        monday = today - (today.weekday() + 7 * back) * _DAY
        if "day" not in pieces:
            return monday + 5 * _DAY * ("weekend" in pieces), monday + 7 * _DAY
        day = monday + self._words["weekdays"].index(pieces["day"]["day"]) * _DAY
        return self._within(day, pieces, now)

    def _days_back(self, pieces: Pieces, now: datetime) -> int:
        if "day" not in pieces:
            return 0
        day = pieces["day"]["day"]
        if day in self._words["days_back"]:
            return int(self._words["days_back"][day])
        return int((now.weekday() - self._words["weekdays"].index(day)) % 7 or 7)

    def _within(self, day: datetime, pieces: Pieces, now: datetime) -> tuple[datetime, datetime]:
        """Return the day, its part, or a moment of it."""
        first, last = 0, 24
        names_the_day = bool(pieces.keys() & {"day", "date"})
        if "night" in pieces:
            which = pieces["night"].lastgroup or "usual"
            first, last = map(int, self._words["nights"][which].split())
            # "Monday night" starts on Monday, and "last night" ends today.
            day += _DAY if names_the_day else timedelta()
        elif "part" in pieces:
            first, last = map(int, self._words["parts"][pieces["part"]["part"]].split())
        start, end = day + first * _HOUR, day + last * _HOUR
        hours = self._hours(pieces)
        if not hours:
            is_in_the_small_hours = day <= now < start and last <= 12
            return day if is_in_the_small_hours else start, end
        days = (day,) if (names_the_day or "part" in pieces) and first >= 0 else (day, day - _DAY)
        moments = [it + hour * _HOUR for it in days for hour in hours]
        middle = min(now, start + (end - start) / 2 if last - first < 24 else end)
        moment = min(moments, key=lambda it: (it > now, abs(it - middle)))
        return moment, moment

    def _hours(self, pieces: Pieces) -> list[float]:
        """Return the hours after midnight that the clock time can mean."""
        if named := pieces.get("named_hour"):
            return [float(self._words["named_hours"][named["name"]])]
        if not (clock := pieces.get("clock")):
            return []
        hour = int(clock["hour"])
        minutes = int(clock["minute"] or self._words["fractions"].get(clock["fraction"], 0))
        if hour > 24 or minutes > 59:
            raise ValueError("no time of day")
        halves = {"a": [hour % 12], "p": [hour % 12 + 12]}
        either = [hour] if hour > 12 else [hour % 12, hour % 12 + 12]
        return [it + minutes / 60 for it in halves.get(clock["half"], either)]


def _last_such_day(found: re.Match[str], today: datetime) -> datetime:
    """The latest day of that date, up to today. Raises `ValueError` if there is none in a year."""
    nth = int(found["nth"] or found["nth2"] or found["nth3"])
    month = int(found["month"] or found["month2"] or 0)
    for back in range(366):
        day = today - back * _DAY
        if day.day == nth and month in (0, day.month):
            return day
    raise ValueError("no such date")
