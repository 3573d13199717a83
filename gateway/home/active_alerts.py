"""The alerts that are raised now: dangers, low batteries and devices that stay offline."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto


class AlertKind(StrEnum):
    SMOKE = auto()
    GAS = auto()
    CARBON_MONOXIDE = auto()
    LEAK = auto()
    BATTERY = auto()
    OFFLINE = auto()

    @property
    def is_a_danger(self) -> bool:
        return self not in (AlertKind.BATTERY, AlertKind.OFFLINE)


@dataclass(frozen=True, slots=True)
class Alert:
    """One thing that is wrong with one device. `since` is Unix time."""

    kind: AlertKind
    device: str
    text: str
    since: float
    acknowledged: bool = False
    told: bool = False
    """Whether it has been passed to the owner's phone and, if it is no danger, said aloud."""

    @property
    def id(self) -> str:
        return alert_id(self.kind, self.device)


def alert_id(kind: AlertKind, device_id: str) -> str:
    return f"{kind}:{device_id}"


class Alerts:
    """Holds the active alerts, and tells listeners of each one that comes, changes or goes."""

    def __init__(self) -> None:
        self.active: dict[str, Alert] = {}
        self.revision = 0
        self.on_change: list[Callable[[Alert], None]] = []

    @property
    def sounding(self) -> list[Alert]:
        """The dangers that nobody has acknowledged."""
        return [it for it in self.active.values() if it.kind.is_a_danger and not it.acknowledged]

    def put(self, alert: Alert) -> None:
        self.active[alert.id] = alert
        self._changed(alert)

    def clear(self, alert: Alert) -> None:
        del self.active[alert.id]
        self._changed(alert)

    def acknowledge(self, alerts: Iterable[Alert]) -> None:
        for alert in alerts:
            self.put(replace(alert, acknowledged=True))

    def _changed(self, alert: Alert) -> None:
        self.revision += 1
        for listener in self.on_change:
            listener(alert)
