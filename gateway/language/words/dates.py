"""Works out the days that a moment names: one date, some dates, or a repeat."""

import datetime as dt
from typing import Any

from gateway.clock.when import DAY_S, LONGEST_MONTH, WEEKDAYS
from gateway.language.context import Gap, UnclearError

from .moment import Moment

WEEK = 7


def date_of(moment: Moment, today: dt.date, in_s: float = 0) -> dt.date | None:
    """Return the one date that the moment names, if it names one. Raises `ValueError` too."""
    terms = moment.terms
    is_a_whole_month = "month" in terms and "nth" not in terms
    is_a_whole_week = "week" in terms and not moment.days
    if in_s % DAY_S or len(moment.days) > 1 or is_a_whole_month or is_a_whole_week:
        raise UnclearError(Gap.TIME)
    date = None
    if "nth" in terms or "months" in terms:
        date = _day_of_month(terms, today)
    elif "ahead" in terms or in_s:
        date = today + dt.timedelta(days=int(terms.get("ahead", 0)), seconds=in_s)
    for weekday in moment.days:
        date = date or _coming(weekday, terms, today)
        if date.weekday() != weekday:
            raise UnclearError(Gap.NO_SUCH_TIME)
    return date and date + dt.timedelta(weeks=int(terms.get("weeks_on", 0)))


def dates_of(moment: Moment, today: dt.date) -> list[dt.date]:
    """Return each of the coming days that the moment names: "Thursday and Friday", "next week"."""
    terms = moment.terms
    if len(moment.days) > 1 or ("week" in terms and not moment.days):
        dates = (_coming(day, terms, today) for day in moment.days or range(WEEK))
        return sorted(date for date in dates if date >= today)
    try:
        date = date_of(moment, today)
    except (ValueError, OverflowError):
        raise UnclearError(Gap.NO_SUCH_TIME) from None
    return [date] if date else []


def _coming(weekday: int, terms: dict[str, str], today: dt.date) -> dt.date:
    if "week" in terms:
        return today + dt.timedelta(weeks=int(terms["week"]), days=weekday - today.weekday())
    days_ahead = (weekday - today.weekday()) % WEEK
    if days_ahead == 0 and "next" in terms:
        days_ahead = WEEK
    return today + dt.timedelta(days=days_ahead)


def _day_of_month(terms: dict[str, str], today: dt.date) -> dt.date:
    from dateutil.relativedelta import relativedelta

    day = int(terms.get("nth", today.day))
    if "months" in terms:
        return today + relativedelta(months=int(terms["months"]), day=day)
    month = int(terms.get("month", today.month))
    if "year" in terms or "years" in terms:
        return dt.date(int(terms.get("year", today.year)) + int(terms.get("years", 0)), month, day)
    first = today.replace(month=month, day=1)
    if (month, day) < (today.month, today.day):
        first += relativedelta(years=1) if "month" in terms else relativedelta(months=1)
    return first.replace(day=day)


def repeat_of(moment: Moment, today: dt.date) -> dict[str, Any]:
    """Return the fields of a `When` that say on which days the moment comes again."""
    fields: dict[str, Any] = {"days": tuple(WEEKDAYS[day] for day in sorted(moment.days))}
    if moment.end:
        fields["until"] = date_of(moment.end, today, sum(moment.end.spans.values()))
    unit, every = _unit_and_count(moment)
    if moment.start:
        today = _first_day(moment.start, today)
        unit = unit or ("day" if len(moment.days) == WEEK else "week")
        if unit == "day":
            return fields | {"days": (), "repeat": {"unit": unit, "every": every, "start": today}}
        if unit == "week":
            return fields | {"repeat": {"unit": unit, "every": every, "start": today}}
    if unit in ("month", "year"):
        return fields | {"repeat": _by_month(moment, today, unit, every)}
    if unit == "day" and every == 1:
        return fields | {"days": fields["days"] or WEEKDAYS}
    if moment.days and every == 1:
        return fields
    if not unit or "nth" in moment.terms:
        raise UnclearError(Gap.TIME)
    start = min(dates_of(moment, today), default=today)
    return fields | {"repeat": {"unit": unit, "every": every, "start": start}}


def _first_day(start: Moment, today: dt.date) -> dt.date:
    if start.spans:
        return date_of(start, today, sum(start.spans.values())) or today
    if not (dates := dates_of(start, today)):
        raise UnclearError(Gap.TIME)
    return dates[0]


def _unit_and_count(moment: Moment) -> tuple[str, int]:
    terms = moment.terms
    if seconds := moment.spans.get("every"):
        days, rest = divmod(int(seconds), DAY_S)
        if rest:
            raise UnclearError(Gap.TIME)
        return ("day", days) if days % WEEK else ("week", days // WEEK)
    unit = terms.get("unit", "")
    if "nth" in terms and not unit:
        unit = "year" if "month" in terms else "month"
    return unit, int(terms.get("interval", 1))


def _by_month(moment: Moment, today: dt.date, unit: str, every: int) -> dict[str, Any]:
    terms = moment.terms
    repeat = {"unit": unit, "every": every, "start": today}
    if "position" in terms:
        return repeat | {"nth": int(terms["position"])}
    if moment.days or "nth" not in terms or (unit == "year") != ("month" in terms):
        raise UnclearError(Gap.TIME)
    day = int(terms["nth"])
    if unit == "year":
        month = int(terms["month"])
        dt.date(2000, month, day)  # Refuses a day that no year has.
        is_over = (month, day) < (today.month, today.day)
        repeat["start"] = dt.date(today.year + 1 if is_over else today.year, month, 1)
    elif day < today.day:
        repeat["start"] = (today.replace(day=1) + dt.timedelta(LONGEST_MONTH)).replace(day=1)
    return repeat | {"day": day}
