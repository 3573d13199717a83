"""The world's cities and countries with their time zones, from the tz database and from astral."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources

_COORDINATES = re.compile(r"([+-]\d\d)(\d\d)\d*([+-]\d{3})(\d\d)\d*")


@dataclass(frozen=True, slots=True)
class Locality:
    """A city, or a country with all of its zones."""

    name: str
    zones: tuple[str, ...]
    position: tuple[float, float] | None = None


def country_of(zone: dt.tzinfo) -> str | None:
    """Return the code of the zone's country, if it has one."""
    return next((code for code, _, name, *_ in _rows("zone.tab") if name == str(zone)), None)


@cache
def localities() -> tuple[Locality, ...]:
    """Return the countries, then the cities. Where names are shared, a later one is likelier."""
    from astral import geocoder

    zones: dict[str, list[str]] = defaultdict(list)
    cities = [
        Locality(it.name, (it.timezone,), (it.latitude, it.longitude))
        for it in reversed(list(geocoder.all_locations(geocoder.database())))
    ]
    for code, coordinates, zone, *_ in _rows("zone.tab"):
        zones[code].append(zone)
        name = zone.rpartition("/")[2].replace("_", " ")
        cities.append(Locality(name, (zone,), _position(coordinates)))
    countries = [
        Locality(name, tuple(zones[code])) for code, name in _rows("iso3166.tab") if code in zones
    ]
    return (*countries, *cities)


def _position(coordinates: str) -> tuple[float, float] | None:
    """Return latitude and longitude for degrees and minutes such as "+5130-00007"."""
    if not (found := _COORDINATES.fullmatch(coordinates)):
        return None
    latitude, longitude = (
        float(degrees) + float(degrees[0] + minutes) / 60
        for degrees, minutes in (found.group(1, 2), found.group(3, 4))
    )
    return latitude, longitude


def _rows(table: str) -> Iterator[list[str]]:
    text = (resources.files("tzdata") / "zoneinfo" / table).read_text(encoding="utf-8")
    return (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
