"""Raises and clears alerts as devices change, and keeps them across a restart."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from gateway.config.sections import AlertsConfig
from gateway.home import Device, Value
from gateway.home.active_alerts import Alert, AlertKind, alert_id
from gateway.language.reply.wording import Wording
from gateway.runtime.tasks import within
from gateway.store.database import StoreError
from gateway.tools.registry import Registry

from .signs import Signs

log = logging.getLogger(__name__)

TICK_S = 1
IDLE_S = 60
SETTLE_S = 30
"""How long the devices get to come in, before a stored alert counts as over."""
WORTH_TELLING_S = 600
"""How long a device is offline before that is said aloud and pushed."""
STORE_EVERY_S = 600
MOST_STORED = 1000
MOST_TOLD = 3
_STORED = TypeAdapter(list[Alert])


class Watcher:
    """Keeps `home.alerts` true to the devices, and tells of each alert once."""

    def __init__(
        self, registry: Registry, config: AlertsConfig, is_quiet: Callable[[], bool] = bool
    ) -> None:
        self.on_push: list[Callable[[str, AlertKind], None]] = []
        self._registry = registry
        self._home = home = registry.home
        self._alerts = home.alerts
        self._agenda = registry.agenda
        self._clock = registry.agenda.clock
        self._settings = registry.stores.settings
        self._wording = Wording(home, registry.pack)
        self._signs = Signs(registry.pack, self._wording, config.ignore)
        self._offline_s = config.offline_s
        self._is_quiet = is_quiet
        stored = _STORED.validate_python(self._settings.values.get("alerts", []))
        self._stored = {alert.id: alert for alert in stored}
        """The alerts from before the start, until their devices say how they are."""
        self._unconfirmed = {alert.id for alert in stored if alert.kind.is_a_danger}
        self._offline_since: dict[str, float] = {}
        self._connected_since = self._clock.uptime()
        self._written_at = -math.inf
        self._store_at = math.inf
        self._woken = asyncio.Event()
        home.on_change.append(self._look_at)
        home.on_news.append(self._hear)
        home.on_naming.append(lambda _: self._woken.set())
        self._alerts.on_change.append(self._store_soon)

    async def run(self) -> None:
        while True:
            self._woken.clear()
            await self.tick()
            await asyncio.sleep(TICK_S)
            if not (self._offline_since or self._stored):
                with contextlib.suppress(TimeoutError):
                    await within(self._woken.wait(), IDLE_S)

    async def tick(self) -> None:
        """Do what depends on the time that has passed."""
        now = self._clock.uptime()
        if self._home.connected:
            self._raise_for_the_offline(now)
            if now - self._connected_since >= SETTLE_S + self._offline_s:
                self._stored = {}
            self._clear_the_unwanted()
            self._tell_gently()
        else:
            self._connected_since = now
            self._offline_since.clear()
        if now >= self._store_at:
            await self.store()

    async def store(self) -> None:
        self._written_at = self._clock.uptime()
        self._store_at = math.inf
        alerts = (self._stored | self._alerts.active).values()
        dangers_first = sorted(alerts, key=lambda it: not it.kind.is_a_danger)
        rows = [asdict(alert) for alert in dangers_first[:MOST_STORED]]
        try:
            if rows != self._settings.values.get("alerts", []):
                await self._settings.change({"alerts": rows})
        except StoreError as error:
            log.warning("Could not store the alerts: %s", error)
            self._store_at = self._written_at + STORE_EVERY_S

    def _store_soon(self, alert: Alert) -> None:
        """A danger is stored at once. A device that comes and goes must not wear the card."""
        due = 0 if alert.kind.is_a_danger else self._written_at + STORE_EVERY_S
        self._store_at = min(self._store_at, due)
        self._woken.set()

    def _look_at(self, device: Device) -> None:
        for kind, holds in self._signs.of(device):
            key = alert_id(kind, device.id)
            if kind is AlertKind.OFFLINE:
                self._note_availability(device)
            elif stored := self._stored.pop(key, None):
                self._alerts.put(stored)
            if holds is False and key in self._alerts.active:
                self._clear(self._alerts.active[key])
            elif holds and kind is not AlertKind.OFFLINE and key not in self._alerts.active:
                self._raise(kind, device)

    def _note_availability(self, device: Device) -> None:
        if device.available:
            self._offline_since.pop(device.id, None)
        elif alert_id(AlertKind.OFFLINE, device.id) not in self._alerts.active:
            self._offline_since.setdefault(device.id, self._clock.uptime())
            self._woken.set()

    def _hear(
        self, device: Device, values: Mapping[str, Value], _before: Mapping[str, Value]
    ) -> None:
        """Raise a stored danger anew at its first live report, since it may be another by now."""
        if self._unconfirmed and "state" in values:
            for kind, holds in self._signs.of(device):
                if holds and alert_id(kind, device.id) in self._unconfirmed:
                    self._raise(kind, device)

    def _raise_for_the_offline(self, now: float) -> None:
        for device_id, since in list(self._offline_since.items()):
            if now - since < self._offline_s:
                continue
            del self._offline_since[device_id]
            device = self._home.devices.get(device_id)
            if stored := self._stored.pop(alert_id(AlertKind.OFFLINE, device_id), None):
                self._alerts.put(stored)
            elif device and not device.available:
                self._raise(AlertKind.OFFLINE, device)

    def _raise(self, kind: AlertKind, device: Device) -> None:
        if not self._signs.is_wanted(kind, device):
            return
        text = self._signs.text(kind, device)
        alert = Alert(kind, device.id, text, self._clock.now(), told=kind.is_a_danger)
        self._unconfirmed.discard(alert.id)
        self._alerts.put(alert)
        self._agenda.tell("alert", id=alert.id, kind=kind, device=device.id, text=text)
        if kind.is_a_danger:
            log.warning("Alert: %s", text)
            self._push(text, kind)
            if self._registry.speaker_rooms():
                self._agenda.tell("say", text=text, area=None)

    def _clear(self, alert: Alert) -> None:
        self._unconfirmed.discard(alert.id)
        self._alerts.clear(alert)
        self._agenda.tell("cleared", id=alert.id)

    def _clear_the_unwanted(self) -> None:
        for alert in list(self._alerts.active.values()):
            device = self._home.devices.get(alert.device)
            if device is None or not self._signs.is_wanted(alert.kind, device):
                self._clear(alert)

    def _tell_gently(self) -> None:
        """Say and push the low batteries and what stays offline, together, outside quiet hours."""
        due = list(filter(self._is_worth_telling, self._alerts.active.values()))
        if not due or self._is_quiet() or self._alerts.sounding:
            return
        texts = list(dict.fromkeys(alert.text for alert in due))
        if (more := len(texts) - MOST_TOLD) > 1:
            texts[MOST_TOLD:] = [self._wording.say("alert", "more", count=more)]
        text = self._wording.paragraph(texts)
        for alert in due:
            self._alerts.put(replace(alert, told=True))
        self._push(text, due[0].kind)
        if self._registry.speak and self._registry.speak(text, None):
            self._agenda.tell("say", text=text, area=None)

    def _is_worth_telling(self, alert: Alert) -> bool:
        if alert.told or alert.acknowledged:
            return False
        return alert.kind is AlertKind.BATTERY or self._clock.now() - alert.since >= WORTH_TELLING_S

    def _push(self, text: str, kind: AlertKind) -> None:
        for listener in self.on_push:
            listener(text, kind)
