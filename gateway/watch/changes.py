"""Turns the devices' reports into the changes that the history keeps."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from gateway.home import Device, Kind, Value
from gateway.home.past import AVAILABLE, RUNNING, By, Cause, PastChange
from gateway.language.planning.meters import RUNNING_FROM_W, watts_of
from gateway.tools.tool import Caller

from .causes import Causes
from .readings import LARGEST

MOST_OF_A_DEVICE = 60
"""How many changes of one device a batch takes. Beyond that, only its latest values are kept."""
SAME_MOVE_S = 10
PAUSE_S = 180
"""How long an appliance may draw nothing and still be running, as a washer does while it soaks."""
OFFLINE_S = 5
"""A device that is being announced counts as offline until it has said otherwise."""
LONGEST_TEXT = 100
_LEVELS = ("brightness", "speed", "position", "volume", "color", "kelvin", "target", "value")
_KEYS = ("state", *_LEVELS, "target_humidity")
_OUTSIDE, _UNSEEN = Cause(By.OUTSIDE), Cause(By.UNSEEN)


@dataclass(slots=True)
class _Seen:
    """A change whose cause is put into words only when it is stored, off the path of a rule."""

    change: PastChange
    caller: Caller | None = None


class Changes:
    """Knows each value as it was last recorded, and holds the changes that are not stored yet."""

    def __init__(self, causes: Causes) -> None:
        self._causes = causes
        self._last: dict[tuple[str, str], Value] = {}
        self._waiting: list[_Seen] = []
        self._newest: dict[tuple[str, str], _Seen] = {}
        self._just_seen: list[_Seen] = []
        self._counts: Counter[str] = Counter()
        self._idle_since: dict[str, float] = {}
        self._offline_since: dict[str, float] = {}
        self._followed_meters: set[str] = set()

    def start_from(self, latest: Iterable[PastChange]) -> None:
        self._last = {(it.device, it.key): it.value for it in latest}

    def note(self, device: Device, now: float) -> None:
        """Take in how the device is. A change counts as unseen until `hear` says otherwise."""
        self._just_seen = []
        if device.cut_off:
            self._offline_since.pop(device.id, None)
            self._followed_meters.discard(device.id)
            return
        self._note_availability(device, now)
        for key in _KEYS:
            value = device.state.get(key)
            is_a_reading = device.kind is Kind.SENSOR and not isinstance(value, str)
            if value is not None and key not in device.remembered and not is_a_reading:
                self._add(device.id, key, value, now)
        if device.device_class == "power" and device.kind is Kind.SENSOR:
            self._note_power(device, now)

    def hear(self, device: Device, values: Mapping[str, Value], now: float) -> None:
        """Give the changes of a live report, which `note` has just taken, their cause."""
        if event := values.get("event"):
            self._last.pop((device.id, "event"), None)
            self._add(device.id, "event", event, now)
        for seen in self._just_seen:
            if seen.change.device == device.id and seen.change.key in values:
                seen.caller = self._causes.caller_of(device, seen.change.key)
                seen.change = replace(seen.change, cause=_OUTSIDE)

    def settle(self, now: float) -> None:
        """Add the changes that count only once they have lasted."""
        for device_id in list(self._offline_since):
            self._add_if_still_offline(device_id, now)
        for device_id, since in list(self._idle_since.items()):
            if now - since >= PAUSE_S:
                del self._idle_since[device_id]
                self._add(device_id, RUNNING, "off", since, _OUTSIDE)

    def pause_of(self, meter_id: str) -> PastChange | None:
        """Return the end of a run that is not sure yet, since the appliance may start again."""
        since = self._idle_since.get(meter_id)
        return PastChange(meter_id, RUNNING, "off", "on", since, _OUTSIDE) if since else None

    def take(self) -> list[PastChange]:
        waiting, self._waiting, self._newest = self._waiting, [], {}
        changes: list[PastChange] = []
        moves: dict[tuple[str, str], int] = {}
        for seen in waiting:
            change = seen.change
            if seen.caller:
                change = replace(change, cause=self._causes.cause_of(seen.caller))
            at = moves.get((change.device, change.key))
            if at is not None and _is_the_same_move(changes[at], change):
                changes[at] = replace(change, before=changes[at].before)
            else:
                moves[change.device, change.key] = len(changes)
                changes.append(change)
        return changes

    def begin_batch(self) -> None:
        self._counts.clear()

    def _note_availability(self, device: Device, now: float) -> None:
        is_known_offline = self._last.get((device.id, AVAILABLE)) == "offline"
        if not (device.available or is_known_offline):
            self._offline_since.setdefault(device.id, now)
        elif device.available and (is_known_offline or device.id in self._offline_since):
            self._add_if_still_offline(device.id, now)
            self._offline_since.pop(device.id, None)
            self._add(device.id, AVAILABLE, "online", now, _OUTSIDE)

    def _add_if_still_offline(self, device_id: str, now: float) -> None:
        if now - self._offline_since.get(device_id, now) >= OFFLINE_S:
            self._add(device_id, AVAILABLE, "offline", self._offline_since.pop(device_id), _OUTSIDE)

    def _note_power(self, meter: Device, now: float) -> None:
        watts = watts_of(meter)
        if watts is None:
            return
        is_followed = meter.id in self._followed_meters
        self._followed_meters.add(meter.id)
        if watts >= RUNNING_FROM_W:
            self._idle_since.pop(meter.id, None)
            self._add(meter.id, RUNNING, "on", now, _OUTSIDE if is_followed else _UNSEEN)
        elif not is_followed:
            self._add(meter.id, RUNNING, "off", now)
        elif self._last.get((meter.id, RUNNING)) == "on":
            self._idle_since.setdefault(meter.id, now)

    def _add(
        self, device_id: str, key: str, value: Value, now: float, cause: Cause = _UNSEEN
    ) -> None:
        if isinstance(value, str):
            value = value[:LONGEST_TEXT]
        elif value is not None and abs(value) >= LARGEST:
            return
        before = self._last.get((device_id, key), "online" if key == AVAILABLE else None)
        if value == before:
            return
        self._last[device_id, key] = value
        change = PastChange(device_id, key, value, before, now, cause)
        newest = self._newest.get((device_id, key))
        self._counts[device_id] += 1
        if newest and self._counts[device_id] > MOST_OF_A_DEVICE:
            newest.change, newest.caller = change, None
        else:
            self._newest[device_id, key] = _Seen(change)
            self._waiting.append(self._newest[device_id, key])
        self._just_seen.append(self._newest[device_id, key])


def _is_the_same_move(earlier: PastChange, later: PastChange) -> bool:
    """Whether both are steps of one fade, or of one cover's way."""
    is_a_level = later.key in _LEVELS and (later.key == "color" or not isinstance(later.value, str))
    return is_a_level and earlier.cause == later.cause and later.at - earlier.at < SAME_MOVE_S
