"""The kinds of cup, spoon and pint that a home may cook with."""

from typing import Literal, get_args

Measures = Literal["us", "uk", "au", "metric"]
MEASURES: tuple[Measures, ...] = get_args(Measures)
_BY_COUNTRY: dict[str, Measures] = {"US": "us", "PR": "us", "GB": "uk", "IE": "uk", "AU": "au"}


def measures_in(country: str | None) -> Measures:
    """Return a country's usual measures. Without one, those of most recipes that speak of cups."""
    return _BY_COUNTRY.get(country, "metric") if country else "us"
