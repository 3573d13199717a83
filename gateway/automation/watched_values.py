"""Stores the values that rules compare with, so that a power cut costs no rule its next event."""

import asyncio
import contextlib

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Trigger
from gateway.home import Device, Home
from gateway.store.devices import DeviceMemory

from .calm import Calm
from .watchlist import Watchlist

# A sensor that flickers is written no more often than this.
PAUSE_S = 1

Sides = tuple[bool | None, ...]
"""For each rule on a device, whether its trigger is met. None while the value is unknown."""


class WatchedValues:
    """Writes a device's values at once when they come to meet a trigger, or cease to.

    No other report changes what a rule does next, so the rest can wait for the usual write.
    """

    def __init__(self, home: Home, agenda: Agenda, memory: DeviceMemory) -> None:
        self._home = home
        self._memory = memory
        self._watchlist = Watchlist(home, agenda)
        self._calm = Calm()
        self._watched: object = None
        self._sides: dict[str, Sides] = {}
        self._unwritten: dict[str, Device] = {}
        self._wanted = asyncio.Event()
        home.on_change.append(self._note)
        agenda.on_change.append(self._follow_the_rules)
        self._follow_the_rules()

    async def run(self) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            devices = list(self._unwritten.values())
            self._unwritten = {}
            await self._memory.write_now(devices)
            await asyncio.sleep(PAUSE_S)

    def _follow_the_rules(self) -> None:
        watched = self._watchlist.all
        if watched is self._watched:
            return
        self._watched = watched
        self._sides = {}
        for device in filter(self._watchlist.of, self._home.devices.values()):
            for it in (device, *self._home.members_of(device)):
                self._note(it)

    def _note(self, device: Device) -> None:
        # A group's state is worked out from its members', so theirs are the ones to keep.
        watched = (device, *self._home.groups_of(device))
        if len(watched) == 1 and self._calm.lasts(device, self._watchlist.of(device)):
            return
        watches = [watch for it in watched for watch in self._watchlist.of(it)]
        triggers = [it.trigger for it in watches if it.trigger.key != "event"]
        if not triggers:
            return
        sides = tuple(_side_of(trigger, device) for trigger in triggers)
        if sides != self._sides.get(device.id):
            self._sides[device.id] = sides
            self._unwritten[device.key] = device
            self._wanted.set()


def _side_of(trigger: Trigger, device: Device) -> bool | None:
    value = device.state.get(trigger.key)
    if value is not None:
        # `Rules` reports a faulty trigger. Raised here, it would keep the report from every rule.
        with contextlib.suppress(Exception):
            return trigger.is_met_by(value)
    return None
