"""Which rules watch which device."""

from collections import defaultdict

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Rule


class Watchlist:
    """Finds the agenda's rules by the devices of their triggers."""

    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._revision = -1
        self._rules: list[Rule] = []
        self._by_device: dict[str, list[Rule]] = {}

    @property
    def by_device(self) -> dict[str, list[Rule]]:
        """The rules by a device's id. It is the same object until a rule changes."""
        if self._revision != self._agenda.revision:
            self._revision = self._agenda.revision
            self._follow(list(self._agenda.rules.values()))
        return self._by_device

    def _follow(self, rules: list[Rule]) -> None:
        if rules == self._rules:
            return
        self._rules = rules
        by_device = defaultdict(list)
        for rule in rules:
            for device_id in dict.fromkeys(rule.trigger.devices):
                by_device[device_id].append(rule)
        self._by_device = dict(by_device)
