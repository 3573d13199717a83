"""Tells the reports of a busy meter that come near none of its thresholds from those that do."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gateway.clock.conditions import value_of
from gateway.home import Device, Value

from .watchlist import Watch

_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class _Gap:
    """The values between two of the watches' thresholds, clear of their margins."""

    watches: Sequence[Watch]
    key: str
    low: float
    high: float

    def has(self, value: Value) -> bool:
        return isinstance(value, int | float) and self.low < value < self.high


class Calm:
    """Remembers the gap that each value is in, so that a report in it needs no look at a rule."""

    def __init__(self) -> None:
        self._gaps: dict[str, _Gap] = {}

    def spans(self, device: Device, watches: Sequence[Watch], before: Mapping[str, Value]) -> bool:
        """Whether the device's value and the one before are both in the gap that is known."""
        gap = self._gaps.get(device.id)
        if gap is None or gap.watches is not watches:
            return False
        return gap.has(before.get(gap.key)) and gap.has(device.state.get(gap.key))

    def lasts(self, device: Device, watches: Sequence[Watch]) -> bool:
        """Whether every watch sees the device as it did at the last call."""
        gap = self._gaps.get(device.id)
        if gap and gap.watches is watches and gap.has(value_of(device, gap.key)):
            return True
        self._gaps.pop(device.id, None)
        if gap := _gap_around(device, watches):
            self._gaps[device.id] = gap
        return False


def _gap_around(device: Device, watches: Sequence[Watch]) -> _Gap | None:
    """None unless all the watches are thresholds of this one value, and none is near."""
    key = watches[0].trigger.key if watches else ""
    value = value_of(device, key)
    if not isinstance(value, int | float):
        return None
    low, high = -math.inf, math.inf
    for trigger in (watch.trigger for watch in watches):
        level = trigger.below if trigger.above is None else trigger.above
        reach = trigger.margin + _ROUNDING
        if level is None or trigger.match or trigger.key != key or abs(value - level) <= reach:
            return None
        if level < value:
            low = max(low, level + reach)
        else:
            high = min(high, level - reach)
    return _Gap(watches, key, low, high)
