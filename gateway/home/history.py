"""The last day of each numeric reading, in memory."""

from collections import deque

from .device import Device, Kind

BUCKET_S = 900
DAY_S = 86_400
MOST_SERIES = 2000


class History:
    """Keeps one point of each reading for each quarter of an hour: the last one reported."""

    def __init__(self) -> None:
        self._series: dict[str, deque[tuple[int, float]]] = {}

    def note(self, device: Device, now: float) -> None:
        value = device.level("current" if device.kind is Kind.CLIMATE else "value")
        if value is None or (device.id not in self._series and len(self._series) >= MOST_SERIES):
            return
        points = self._series.setdefault(device.id, deque(maxlen=DAY_S // BUCKET_S + 1))
        if len(points) > 1 and points[-1][0] // BUCKET_S == now // BUCKET_S:
            points.pop()
        points.append((int(now), value))

    def of(self, device_id: str, now: float) -> list[tuple[int, float]]:
        points = list(self._series.get(device_id, ()))
        recent = [point for point in points if now - DAY_S <= point[0] <= now]
        # A value that has not changed since yesterday still holds.
        held = [(int(now - DAY_S), value) for at, value in points if at < now - DAY_S][-1:]
        return held + recent
