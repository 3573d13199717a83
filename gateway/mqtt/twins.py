"""Finds the announcements that stand for the same device."""

from collections import defaultdict
from collections.abc import Iterable

from .driver import Driver, part_of

Lookup = dict[str, dict[Driver, None]]


class Twins:
    """An index of drivers by their marks and claims. Twins are drivers of the same device."""

    def __init__(self) -> None:
        self._marked: Lookup = defaultdict(dict)
        self._claiming: Lookup = defaultdict(dict)

    def add(self, driver: Driver) -> None:
        for lookup, marks in self._entries(driver):
            for mark in marks:
                lookup[mark][driver] = None

    def remove(self, driver: Driver) -> None:
        for lookup, marks in self._entries(driver):
            for mark in marks:
                del lookup[mark][driver]
                if not lookup[mark]:
                    del lookup[mark]

    def of(self, driver: Driver) -> list[Driver]:
        found = [other for mark in driver.claims for other in self._marked.get(mark, ())]
        found += [other for mark in driver.marks for other in self._claiming.get(mark, ())]
        return [other for other in dict.fromkeys(found) if other is not driver]

    def _entries(self, driver: Driver) -> Iterable[tuple[Lookup, frozenset[str]]]:
        return (self._marked, driver.marks), (self._claiming, driver.claims)


def are_counterparts(one: Driver, other: Driver) -> bool:
    """Whether twins are the very same part of their hardware, such as one of two relays."""
    first = one.device.announced or one.device
    second = other.device.announced or other.device
    shared = (one.claims & other.marks) | (other.claims & one.marks)
    exact = any(not mark.startswith(part_of("")) for mark in shared)
    return exact or (first.kind is second.kind and first.name.casefold() == second.name.casefold())
