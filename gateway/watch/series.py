"""One value of a device over a day, a week or a month, in buckets that keep its peaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gateway.home import Device, Value
from gateway.home.past import AVAILABLE, Bucket, PastChange, Span
from gateway.language.resolve.device_filter import RESTING

from .readings import measured_keys
from .recorder import Recorder

MOST_CHANGES = 20_000
_LEVELS = ("brightness", "speed", "position", "volume", "kelvin", "target_humidity")
_STEPPING = ("state", "target", *_LEVELS)


def keys_of(device: Device) -> list[str]:
    """The values that have a series, the most telling first. `state` is 1 while it is active."""
    keys = (*measured_keys(device), "state", *_LEVELS)
    return [it for it in keys if it in device.reported or it in device.state]


def is_stepped(device: Device, key: str) -> bool:
    """Whether the value jumps and holds, as a setting or a load does, and does not drift."""
    return key in _STEPPING or key in device.ranges or device.device_class in ("power", "current")


async def series_of(
    recorder: Recorder, device: Device, key: str, span: Span, step_s: int
) -> list[Bucket]:
    """Return the buckets in which the value was known, oldest first. Raises `StoreError`."""
    if key in measured_keys(device):
        parts = await recorder.readings(device.id, key, span)
    else:
        changes = await recorder.changes(device.id, MOST_CHANGES, (key, AVAILABLE))
        watched = await recorder.watched()
        known = [Span(max(it.start, span.start), min(it.end, span.end)) for it in watched]
        parts = list(_parts(changes[::-1], [it for it in known if it.start < it.end], step_s))
    buckets: dict[int, Bucket] = {}
    for part in parts:
        start = part.start // step_s * step_s
        if start in buckets:
            buckets[start].add(part)
        else:
            buckets[start] = replace(part, start=start)
    return [buckets[start] for start in sorted(buckets)]


def _parts(changes: Sequence[PastChange], known: Sequence[Span], step_s: int) -> Iterator[Bucket]:
    """Yield each time for which one value held, cut to the known times and at each step."""
    level, is_online = None, True
    ends = pairwise([*(it.at for it in changes), float("inf")])
    for change, (start, end) in zip(changes, ends, strict=True):
        if change.key == AVAILABLE:
            is_online = change.value == "online"
        else:
            level = _number(change.value)
        if level is None or not is_online:
            continue
        for span in known:
            at, until = max(start, span.start), min(end, span.end)
            while at < until:
                seconds = min(until, (at // step_s + 1) * step_s) - at
                yield Bucket(int(at), level, level, level, level * seconds, seconds)
                at += seconds


def _number(value: Value) -> float | None:
    return float(value not in (*RESTING, "disarmed")) if isinstance(value, str) else value
