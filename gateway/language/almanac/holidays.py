"""Works out a holiday's date from its rule, which en/almanac.yaml explains."""

import datetime as dt
from collections.abc import Mapping

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from gateway.clock.when import WEEKDAYS

from .lunar import LunarDate, solar_date_of, solar_term

Rules = str | Mapping[str | None, str]


def holiday(rules: Rules, country: str | None, today: dt.date, year: int | None) -> dt.date | None:
    """Return its date in that year, or else the next one, which may be today."""
    rule = rules if isinstance(rules, str) else rules.get(country, rules[""])
    # The end of a lunar year lies in the next solar one.
    years = (year, year - 1) if year else range(today.year - 1, today.year + 2)
    dates = filter(None, (_date_by(rule, it) for it in years))
    return next((it for it in dates if (it.year == year if year else it >= today)), None)


def _date_by(rule: str, year: int) -> dt.date | None:
    match rule.split():
        case ["easter", days]:
            return easter(year) + dt.timedelta(int(days))
        case ["term", number]:
            return solar_term(int(number), year)
        case ["lunar", "eve"]:
            new_year = solar_date_of(LunarDate(year, 1, 1))
            return new_year and new_year - dt.timedelta(1)
        case ["lunar", month, day]:
            return solar_date_of(LunarDate(year, int(month), int(day)))
        case [month, name, nth]:
            which = weekday(list(map(str, WEEKDAYS)).index(name), int(nth))
            start = 1 if int(nth) > 0 else 31
            return dt.date(year, int(month), 1) + relativedelta(day=start, weekday=which)
        case parts:
            return dt.date(year, *map(int, parts))
