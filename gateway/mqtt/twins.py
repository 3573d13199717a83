"""Finds the announcements that stand for the same device."""

from collections import defaultdict
from collections.abc import Iterable

from .driver import Driver, part_of

Lookup = dict[str, dict[Driver, None]]


class Twins:
    def __init__(self) -> None:
        self._marked: Lookup = defaultdict(dict)
        self._claiming: Lookup = defaultdict(dict)

    def add(self, driver: Driver) -> None:
        for lookup, signs in self._entries(driver):
            for sign in signs:
                lookup[sign][driver] = None

    def remove(self, driver: Driver) -> None:
        for lookup, signs in self._entries(driver):
            for sign in signs:
                del lookup[sign][driver]
                if not lookup[sign]:
                    del lookup[sign]

    def of(self, driver: Driver) -> list[Driver]:
        found = [other for sign in driver.claims for other in self._marked.get(sign, ())]
        found += [other for sign in driver.marks for other in self._claiming.get(sign, ())]
        return [other for other in dict.fromkeys(found) if other is not driver]

    def _entries(self, driver: Driver) -> Iterable[tuple[Lookup, frozenset[str]]]:
        return (self._marked, driver.marks), (self._claiming, driver.claims)


def are_counterparts(one: Driver, other: Driver) -> bool:
    """Whether twins are the very same part of their hardware, such as one of two relays."""
    mine, its = (driver.device.announced or driver.device for driver in (one, other))
    shared = (one.claims & other.marks) | (other.claims & one.marks)
    exact = any(not sign.startswith(part_of("")) for sign in shared)
    return exact or (mine.kind is its.kind and mine.name.casefold() == its.name.casefold())
