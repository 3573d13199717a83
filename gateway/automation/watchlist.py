"""Which triggers watch which device."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Rule
from gateway.clock.triggers import Trigger
from gateway.home import Device, Home


@dataclass(frozen=True, eq=False)
class Watch:
    """One trigger of a rule, or one that ends a job's wait."""

    plan: Rule | Job
    trigger: Trigger

    @cached_property
    def key(self) -> str:
        """The same after a restart, and another once the trigger is edited."""
        written = self.trigger.model_dump_json(exclude_defaults=True, warnings=False)
        return f"{self.plan.id}/{zlib.crc32(written.encode()):x}"


class Watchlist:
    """Finds the triggers of some plans by their devices, in a time that does not grow with them."""

    def __init__(
        self, home: Home, agenda: Agenda, plans: Callable[[], Sequence[Rule | Job]] | None = None
    ) -> None:
        """`plans` returns those that are to be watched. Without it, those are the rules."""
        self._home = home
        self._agenda = agenda
        self._read_plans = plans or (lambda: list(agenda.rules.values()))
        self._revision = self._home_revision = -1
        self._plans: Sequence[Rule | Job] = []
        self._all: list[Watch] = []
        self._named: dict[str, list[Watch]] = {}
        self._described: list[Watch] = []
        self._found: dict[str, list[Watch]] = {}

    @property
    def all(self) -> list[Watch]:
        """Every watch. It is the same object until one of the plans changes."""
        self._follow()
        return self._all

    def of(self, device: Device) -> list[Watch]:
        self._follow()
        if not self._described:
            return self._named.get(device.id, [])
        if self._home_revision != self._home.revision:
            self._home_revision, self._found = self._home.revision, {}
        if device.id not in self._found:
            fitting = [
                it for it in self._described if it.trigger.of and it.trigger.of.includes(device)
            ]
            self._found[device.id] = [*dict.fromkeys([*self._named.get(device.id, ()), *fitting])]
        return self._found[device.id]

    def _follow(self) -> None:
        if self._revision == self._agenda.revision:
            return
        self._revision = self._agenda.revision
        plans = self._read_plans()
        if plans == self._plans:
            return
        self._plans = plans
        self._all = [
            Watch(plan, trigger)
            for plan in plans
            for trigger in (plan.triggers if isinstance(plan, Rule) else plan.ends_when)
        ]
        named = defaultdict(list)
        for watch in self._all:
            for device_id in dict.fromkeys(watch.trigger.devices):
                named[device_id].append(watch)
        self._named, self._found = dict(named), {}
        self._described = [watch for watch in self._all if watch.trigger.of]
