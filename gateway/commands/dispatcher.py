"""Sends commands, each device's in order, and waits for the device's own word."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, runtime_checkable

from gateway import limits
from gateway.errors import HearthError
from gateway.home import Call, Change, Device, Home, Kind, Outcome, Reason, Result
from gateway.home.device import ROBOTS, Motion
from gateway.runtime.tasks import within

from .confirmation import Confirmation, Verdict
from .guard import is_risky
from .queue import Command, CommandQueue

# Room for every step of every rule, should they all address one device.
QUEUE_LENGTH = limits.RULES * limits.STEPS
# How many times the configured timeout a kind gets: a bolt has to turn, and a valve to wake.
PATIENCE = {Kind.LOCK: 4, Kind.VACUUM: 3, Kind.COVER: 2, Kind.VALVE: 2, Kind.CLIMATE: 2}
PATIENCE |= {Kind.WATER_HEATER: 2, Kind.LAWN_MOWER: 3}
_RUNNING = ("playing", "cleaning", "mowing", "returning")

Planner = Callable[[Device], Change]
"""Works out the change from the device's state at that moment, or raises `RejectedError`."""


class RejectedError(HearthError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Transport(Protocol):
    """Carries changes to devices."""

    @property
    def connected(self) -> bool: ...

    def send(self, device: Device, change: Change) -> Reason | None: ...


@runtime_checkable
class Acknowledging(Protocol):
    """A transport whose `send` can leave a command on its way. With any other, sent is taken."""

    def delivery(self, seconds: float, *, hurry: bool) -> asyncio.Future[bool]:
        """Return a future of whether what was just sent was taken within that time.

        If not, it must never go out later. `hurry` says that no report will be waited for.
        """


class Dispatcher:
    """Sends a change to a device, and tells what came of it.

    A command is never retried: a late or doubled one is worse than one reported as failed.
    """

    def __init__(self, home: Home, transport: Transport, timeout_s: float, window_s: float) -> None:
        self.on_send: list[Callable[[Device, Change, object], None]] = []
        """Listeners that get each change as it goes out, with its `request`."""
        self._home = home
        self._transport = transport
        self._acknowledging = transport if isinstance(transport, Acknowledging) else None
        self._timeout_s = timeout_s
        self._window_s = window_s
        self._queues: dict[str, CommandQueue] = {}
        self._covers_set_going: set[str] = set()

    def moving_covers(self) -> list[Device]:
        """The covers that a command has set going, and that have not said that they arrived."""
        covers = filter(None, map(self._home.devices.get, sorted(self._covers_set_going)))
        moving = [it for it in covers if it.may_be_moving]
        self._covers_set_going = {it.id for it in moving}
        return [it for it in moving if it.motion and not it.motion.echoed]

    async def dispatch(
        self, call: Call, device: Device, plan: Planner, *, approved: bool, request: object = None
    ) -> Result:
        """Send the change after the device's earlier ones, or at once if it is a stop.

        Calls with the same `request` object are steps of one piece of work. A stop among them
        overtakes only the commands of others.
        """
        queue = self._queue_of(device)
        change = _planned_if_possible(plan, device)
        command = Command(change, object() if request is None else request, self._home.outages)
        is_a_stop = _is_a_stop(call, device)
        twin = _twin_of(command, queue)
        if twin and (twin.confirmation or not is_a_stop):
            return await _result_of_twin(twin, call)
        if is_a_stop and change and (approved or not is_risky(device, change)):
            queue.overtake(command)
            if call.tool == "stop":
                device.stopped_at = time.monotonic()
        result = Result(call, Outcome.UNAVAILABLE, Reason.BUSY, change)
        if len(queue) >= QUEUE_LENGTH:
            return result
        queue.join(command)
        try:
            await command.turn.wait()
            if verdict := self._why_not_to_send(command, device.id, queue):
                result = Result(call, *verdict)
            else:
                present = self._home.devices[device.id]
                result = await self._carry_out(call, present, plan, command, approved=approved)
        except RejectedError as error:
            result = Result(call, Outcome.REJECTED, error.reason)
            raise
        finally:
            command.result.set_result(result)
            queue.leave(command)
        return result

    def _timeout_of(self, device: Device) -> float:
        return self._timeout_s * PATIENCE.get(device.kind, 1)

    def _queue_of(self, device: Device) -> CommandQueue:
        devices = self._home.devices
        if len(self._queues) > 2 * len(devices):
            self._queues = {i: it for i, it in self._queues.items() if len(it) or i in devices}
        if device.id not in self._queues:
            self._queues[device.id] = CommandQueue()
        return self._queues[device.id]

    def _why_not_to_send(
        self, command: Command, device_id: str, queue: CommandQueue
    ) -> Verdict | None:
        if command.overtaken:
            return Outcome.REJECTED, Reason.STOPPED
        if not self._transport.connected or command.outages != self._home.outages:
            return Outcome.UNAVAILABLE, Reason.NO_BROKER
        device = self._home.devices.get(device_id)
        if device is None or not device.reachable:
            return Outcome.UNAVAILABLE, Reason.OFFLINE
        if reason := queue.why_too_late(command):
            return Outcome.UNAVAILABLE, reason
        return None

    async def _carry_out(
        self, call: Call, device: Device, plan: Planner, command: Command, *, approved: bool
    ) -> Result:
        queue = self._queue_of(device)
        change = plan(device)
        before = dict(device.state)
        if is_risky(device, change) and not approved:
            return Result(call, Outcome.REJECTED, Reason.NOT_APPROVED, change)
        is_a_stop = _is_a_stop(call, device)
        in_that_state = _is_in_that_state(call, device, change)
        already = in_that_state and device.has_reached(change)
        done = queue.just_done(change, self._window_s)
        if done and in_that_state and not change.repeats:
            return Result(call, Outcome.DUPLICATE, done.reason, change, before, before)
        wait = command.confirmation = Confirmation(device, change)
        if already:
            wait.settle(Outcome.ALREADY)
        elif device.assumed or not wait.awaited:
            wait.settle(Outcome.SENT)
        motion = None if already or is_a_stop else _note_motion(device, change, wait)
        if motion and device.kind is Kind.COVER:
            self._covers_set_going.add(device.id)
        if not already:
            self._tell_of(device, change, command)
        outcome, reason = await self._send(device, change, wait)
        result = Result(call, outcome, reason, change, before, dict(device.state))
        if not command.overtaken:
            _review_motion(device, motion, result)
        queue.record(command, result)
        return result

    def _tell_of(self, device: Device, change: Change, command: Command) -> None:
        for listener in self.on_send:
            listener(device, change, command.request)

    async def _send(self, device: Device, change: Change, wait: Confirmation) -> Verdict:
        """Send the change, wait until the broker has it, and then for the device's word."""
        outages = self._home.outages
        with self._home.watching(device, wait.hear):
            if problem := self._transport.send(device, change):
                outcome = Outcome.REJECTED if problem is Reason.CANNOT else Outcome.UNAVAILABLE
                return outcome, problem
            if not await self._is_delivered(device, hurry=wait.verdict.done()):
                confirmed = wait.verdict.done() and wait.verdict.result()[0] is Outcome.CONFIRMED
                if not confirmed:
                    return Outcome.UNAVAILABLE, Reason.UNDELIVERED
            try:
                return await within(wait.verdict, self._timeout_of(device))
            except TimeoutError:
                if self._home.outages != outages:
                    return Outcome.TIMEOUT, Reason.UNHEARD
                return Outcome.TIMEOUT, Reason.ASLEEP if device.sleeps else None

    async def _is_delivered(self, device: Device, *, hurry: bool) -> bool:
        if self._acknowledging is None:
            return True
        return await self._acknowledging.delivery(self._timeout_of(device), hurry=hurry)


def _planned_if_possible(plan: Planner, device: Device) -> Change | None:
    """Return the change, or None if it takes a state that an earlier command may yet bring."""
    try:
        return plan(device)
    except RejectedError as error:
        if error.reason is not Reason.LEVEL_UNKNOWN:
            raise
        return None


def _is_a_stop(call: Call, device: Device) -> bool:
    """Whether the call overtakes. Closing is how a valve stops the water."""
    return call.tool == "stop" or (call.tool == "close" and device.kind is Kind.VALVE)


def _is_in_that_state(call: Call, device: Device, change: Change) -> bool:
    # What was just set going may not have said so yet, so its state proves nothing.
    if _is_a_stop(call, device) and device.may_be_moving:
        return False
    return device.holds_values_of(change)


def _twin_of(command: Command, queue: CommandQueue) -> Command | None:
    """Return the newest command in the queue if it makes this one needless."""
    newest = queue.newest
    if newest is None or command.change is None or command.change.repeats:
        return None
    is_the_same = newest.change == command.change and newest.outages == command.outages
    return newest if is_the_same else None


async def _result_of_twin(twin: Command, call: Call) -> Result:
    first = await asyncio.shield(twin.result)
    is_done = first.outcome.succeeded and first.outcome is not Outcome.SENT
    return replace(first, call=call, outcome=Outcome.DUPLICATE if is_done else first.outcome)


def _note_motion(device: Device, change: Change, wait: Confirmation) -> Motion | None:
    """If the change sets the device going, note that on it, for a bare "stop" to find."""
    opens_or_closes = device.kind in (Kind.COVER, Kind.VALVE) and bool(change.values)
    runs = device.kind in (*ROBOTS, Kind.MEDIA_PLAYER) and change.values.get("state") in _RUNNING
    if not (opens_or_closes or runs):
        return None
    device.motion = Motion(change, time.monotonic(), wait.echo_until)
    return device.motion


def _review_motion(device: Device, motion: Motion | None, result: Result) -> None:
    """Bring the device's motion up to date with the result of a command."""
    if motion is None:
        if _is_a_stop(result.call, device) and result.outcome.succeeded:
            device.motion = None
    elif result.outcome not in (Outcome.SENT, Outcome.TIMEOUT):
        device.motion = None
    elif device.has_reached(motion.change):
        device.motion = replace(motion, echoed=True)
