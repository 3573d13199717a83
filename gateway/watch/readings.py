"""Sums numeric readings up by the quarter of an hour, each weighted by how long it held."""

from dataclasses import dataclass

from gateway.home import Device, Kind
from gateway.home.past import BUCKET_S, Bucket

MOST_SERIES = 5000
LARGEST = 1e15
_KEYS = {
    Kind.SENSOR: ("value",),
    Kind.NUMBER: ("value",),
    Kind.CLIMATE: ("current", "target", "humidity"),
    Kind.HUMIDIFIER: ("humidity",),
}


def measured_keys(device: Device) -> tuple[str, ...]:
    return _KEYS.get(device.kind, ())


@dataclass(slots=True)
class _Held:
    value: float
    since: float


class Readings:
    """Holds each reading's present value, and the buckets that are not stored yet."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], _Held] = {}
        self._buckets: dict[tuple[int, str, str], Bucket] = {}

    def note(self, device: Device, now: float) -> None:
        """Take in the device's readings. One that is no longer known leaves a gap."""
        for key in measured_keys(device):
            series = (device.id, key)
            is_known = device.reachable and key not in device.remembered and not device.is_stale
            value = device.level(key) if is_known else None
            held = self._held.get(series)
            if held and held.value == value:
                continue
            if held:
                self._count(series, self._held.pop(series), now)
            if value is not None and abs(value) < LARGEST and len(self._held) < MOST_SERIES:
                self._held[series] = _Held(value, now)
                self._hold(series, value, now, 0)

    def forget(self, device_id: str) -> None:
        self._held = {series: it for series, it in self._held.items() if series[0] != device_id}

    @property
    def device_ids(self) -> set[str]:
        return {device_id for device_id, _ in self._held}

    def skip_to(self, now: float) -> None:
        """Count nothing for the time up to now, as after the clock has jumped."""
        for held in self._held.values():
            held.since = now

    def take(self, now: float) -> dict[tuple[int, str, str], Bucket]:
        """Return what has been added to each bucket since the last time."""
        for series, held in self._held.items():
            self._count(series, held, now)
        buckets, self._buckets = self._buckets, {}
        return buckets

    def _count(self, series: tuple[str, str], held: _Held, now: float) -> None:
        while held.since < now:
            end = min(now, (held.since // BUCKET_S + 1) * BUCKET_S)
            self._hold(series, held.value, held.since, end - held.since)
            held.since = end

    def _hold(self, series: tuple[str, str], value: float, at: float, seconds: float) -> None:
        start = int(at // BUCKET_S * BUCKET_S)
        bucket = self._buckets.get((start, *series))
        if bucket is None:
            bucket = self._buckets[start, *series] = Bucket(start, value, value, value)
        bucket.hold(value, seconds)
