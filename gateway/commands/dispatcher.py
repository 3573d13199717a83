"""Sends commands, each device's in order, and waits for the device's own word."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from gateway.errors import HearthError
from gateway.home import Call, Change, Device, Home, Kind, Outcome, Reason, Result, Value
from gateway.runtime.tasks import within

from .guard import is_risky

QUEUE_LENGTH = 8
MOVING = {"opening": 1, "closing": -1}
# How many times the configured timeout a kind gets: a bolt has to turn, and a valve to wake.
PATIENCE = {Kind.LOCK: 4, Kind.VACUUM: 3, Kind.COVER: 2, Kind.VALVE: 2, Kind.CLIMATE: 2}
# No cover arrives this soon, so such a report only repeats the command.
ECHO_S = 0.75

Planner = Callable[[Device], Change]
"""Works out the change from the device's state at that moment, or raises `RejectedError`."""

Verdict = tuple[Outcome, Reason | None]


class RejectedError(HearthError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Transport(Protocol):
    @property
    def connected(self) -> bool: ...

    def send(self, device: Device, change: Change) -> Reason | None: ...


@dataclass
class _Lane:
    """One device's commands."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    newest: tuple[Change, asyncio.Future[Result]] | None = None
    done: Change | None = None
    done_at: float = 0
    done_how: Reason | None = None


class Dispatcher:
    """Sends a change to a device, and tells what came of it.

    A command is never retried: a late or doubled one is worse than one reported as failed.
    """

    def __init__(self, home: Home, transport: Transport, timeout_s: float, window_s: float) -> None:
        self._home = home
        self._transport = transport
        self._timeout_s = timeout_s
        self._window_s = window_s
        self._lanes: dict[str, _Lane] = {}

    async def dispatch(
        self, call: Call, device: Device, plan: Planner, *, approved: bool
    ) -> Result:
        lane = self._lane(device)
        change = plan(device)
        if lane.newest and lane.newest[0] == change and not change.repeats:
            first = await asyncio.shield(lane.newest[1])
            folded = first.outcome.succeeded and first.outcome is not Outcome.SENT
            return replace(first, call=call, outcome=Outcome.DUPLICATE if folded else first.outcome)
        result = Result(call, Outcome.UNAVAILABLE, Reason.BUSY, change)
        if lane.waiting >= QUEUE_LENGTH:
            return result
        lane.waiting += 1
        lane.newest = mine = (change, asyncio.get_running_loop().create_future())
        deadline = time.monotonic() + 2 * self._timeout_of(device)
        try:
            async with lane.turn:
                if time.monotonic() < deadline:
                    result = await self._carry_out(call, device.id, plan, lane, approved=approved)
        finally:
            lane.waiting -= 1
            mine[1].set_result(result)
            if lane.newest is mine:
                lane.newest = None
        return result

    def _timeout_of(self, device: Device) -> float:
        return self._timeout_s * PATIENCE.get(device.kind, 1)

    def _lane(self, device: Device) -> _Lane:
        if len(self._lanes) > 2 * len(self._home.devices):
            devices = self._home.devices
            self._lanes = {
                i: lane for i, lane in self._lanes.items() if lane.waiting or i in devices
            }
        return self._lanes.setdefault(device.id, _Lane())

    async def _carry_out(
        self, call: Call, device_id: str, plan: Planner, lane: _Lane, *, approved: bool
    ) -> Result:
        device = self._home.devices.get(device_id)
        if not self._transport.connected:
            return Result(call, Outcome.UNAVAILABLE, Reason.NO_BROKER)
        if device is None or not device.reachable:
            return Result(call, Outcome.UNAVAILABLE, Reason.OFFLINE)
        change, before = plan(device), dict(device.state)
        if is_risky(device, change) and not approved:
            return Result(call, Outcome.REJECTED, Reason.NOT_APPROVED, change)
        recent = lane.done == change and time.monotonic() - lane.done_at < self._window_s
        if recent and not change.repeats and device.has_reached(change):
            return Result(call, Outcome.DUPLICATE, lane.done_how, change, before, before)
        outcome, reason = await self._send(device, change)
        lane.done, lane.done_at = change if outcome.succeeded else None, time.monotonic()
        lane.done_how = reason
        return Result(call, outcome, reason, change, before, dict(device.state))

    async def _send(self, device: Device, change: Change) -> Verdict:
        already = device.has_reached(change)
        wait = _Confirmation(device, change)
        confirmable = bool(wait.awaited) and not device.assumed
        with self._home.watching(device, wait.hear):
            if problem := self._transport.send(device, change):
                return (
                    Outcome.REJECTED if problem is Reason.CANNOT else Outcome.UNAVAILABLE,
                    problem,
                )
            if already or not confirmable:
                return Outcome.ALREADY if already else Outcome.SENT, None
            try:
                return await within(wait.verdict, self._timeout_of(device))
            except TimeoutError:
                if wait.moved():
                    return Outcome.SENT, Reason.MOVING
                return Outcome.TIMEOUT, Reason.ASLEEP if device.sleeps else None


class _Confirmation:
    """Settles once every value that had to change has been reported anew, and all of them hold."""

    def __init__(self, device: Device, change: Change) -> None:
        self.verdict: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self._device = device
        self._wanted = {k: v for k, v in change.values.items() if k in device.reported}
        self._complete = len(self._wanted) == len(change.values)
        self._start = device.level("position")
        self._echo_until = time.monotonic() + ECHO_S if device.kind is Kind.COVER else 0
        self.awaited = {k for k, v in self._wanted.items() if not device.surely_holds(k, v)}
        if change.action in ("next", "previous"):
            self.awaited = device.reported & {"title"}
        self._direction = {"open": 1, "closed": -1}.get(str(change.values.get("state")), 0)
        goal = change.values.get("position")
        if isinstance(goal, int | float) and self._start is not None and goal != self._start:
            self._direction = 1 if goal > self._start else -1

    def hear(self, values: Mapping[str, Value]) -> None:
        if self.verdict.done():
            return
        self.awaited -= values.keys()
        state = values.get("state")
        if state == "jammed":
            self.verdict.set_result((Outcome.REJECTED, Reason.JAMMED))
        elif state == "arming" or MOVING.get(str(state)) == self._direction:
            self.verdict.set_result((Outcome.SENT, Reason.MOVING))
        elif not self.awaited and all(self._device.holds(*pair) for pair in self._wanted.items()):
            if time.monotonic() < self._echo_until or self._device.state.get("state") in MOVING:
                self.verdict.set_result((Outcome.SENT, Reason.MOVING))
            else:
                self.verdict.set_result(
                    (Outcome.CONFIRMED if self._complete else Outcome.SENT, None)
                )

    def moved(self) -> bool:
        """Whether a cover that never says "opening" has at least set off the right way."""
        position = self._device.level("position")
        if position is None or self._start is None:
            return False
        return (position - self._start) * self._direction > 1
