"""Reads from a device's state whether it calls for an alert, and words that alert."""

from collections.abc import Iterable, Iterator

from gateway.home import Device, Kind
from gateway.home.active_alerts import AlertKind
from gateway.home.device import LOW_BATTERY
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.splitting import is_unspaced
from gateway.language.text import plain_words, words_of
from gateway.language.words.pack import Pack

# A cell's reading wavers with the temperature, so only a clear rise means a new one.
NEW_BATTERY = LOW_BATTERY + 10
_DANGERS = {
    "smoke": AlertKind.SMOKE,
    "gas": AlertKind.GAS,
    "carbon_monoxide": AlertKind.CARBON_MONOXIDE,
    "moisture": AlertKind.LEAK,
}


class Signs:
    """Says which alerts a device can raise, and whether each holds."""

    def __init__(self, pack: Pack, wording: Wording, ignored: Iterable[str]) -> None:
        self._wording = wording
        self._ignored = {plain_words(name) for name in ignored}
        self._wet_by_nature = set(pack.alerts["wet_by_nature"].split())
        self._leak_words = set(pack.alerts["leak_words"].split())
        self._battery_words = pack.alerts["battery_words"].split()

    def of(self, device: Device) -> Iterator[tuple[AlertKind, bool | None]]:
        """Yield each kind that the device can raise, and whether it holds. None is unknown."""
        if device.cut_off or device.members:
            return
        yield AlertKind.OFFLINE, not device.available
        if device.device_class == "battery":
            yield AlertKind.BATTERY, _is_low(device)
        elif device.kind is Kind.BINARY_SENSOR and device.device_class in _DANGERS:
            yield _DANGERS[device.device_class], _is_on(device)

    def is_wanted(self, kind: AlertKind, device: Device) -> bool:
        """Whether the owner wants this alert. Hiding a detector does not silence it."""
        if self._ignored & {plain_words(device.id), plain_words(device.name)}:
            return False
        if kind is AlertKind.OFFLINE:
            is_a_detector = device.kind is Kind.BINARY_SENSOR and device.device_class in _DANGERS
            return is_a_detector or device.is_prominent
        if kind is AlertKind.BATTERY:
            return not device.preferences.hidden
        if kind is AlertKind.LEAK and _mentions(device.name, self._wet_by_nature):
            return _mentions(device.name, self._leak_words)
        return True

    def text(self, kind: AlertKind, device: Device) -> str:
        name = self._wording.names([device])
        if kind is AlertKind.BATTERY:
            name = _without(name, self._battery_words) or name
        key = f"{kind} in" if kind.is_a_danger and device.area else kind
        return sentence_case(self._wording.say("alert", key, name=name, area=device.area))


def _mentions(name: str, words: set[str]) -> bool:
    is_inside = any(word in name for word in filter(is_unspaced, words))
    return is_inside or not words.isdisjoint(words_of(name))


def _without(name: str, words: list[str]) -> str:
    for word in filter(is_unspaced, words):
        name = name.replace(word, "")
    return " ".join(word for word in name.split() if word.casefold() not in words)


def _is_on(device: Device) -> bool | None:
    state = device.state.get("state")
    return None if state is None or "state" in device.remembered else state == "on"


def _is_low(device: Device) -> bool | None:
    level = device.level("value")
    if level is None:
        return _is_on(device)
    if "value" in device.remembered or device.unit not in (None, "%"):
        return None
    return None if LOW_BATTERY < level < NEW_BATTERY else level <= LOW_BATTERY
