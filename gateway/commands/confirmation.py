"""Judges a command by what the device reports after it."""

import asyncio
import time
from collections.abc import Mapping

from gateway.home import Change, Device, Kind, Outcome, Reason, Value

MOVING = {"opening": 1, "closing": -1}
# No cover arrives this soon, so such a report only repeats the command.
ECHO_S = 0.75

Verdict = tuple[Outcome, Reason | None]


class Confirmation:
    """Settles once every value that had to change has been reported anew, and all of them hold.

    A cover or a valve that reports progress settles it too.
    """

    def __init__(self, device: Device, change: Change) -> None:
        self.verdict: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self.echo_until = time.monotonic() + (ECHO_S if device.kind is Kind.COVER else 0)
        self._device = device
        self._wanted = {k: v for k, v in change.values.items() if k in device.reported}
        self._complete = len(self._wanted) == len(change.values)
        self.awaited = {k for k, v in self._wanted.items() if not device.surely_holds(k, v)}
        if change.action in ("next", "previous"):
            self.awaited = device.reported & {"title"}
        self._goal = change.values.get("position")
        self._start = None if "position" in device.remembered else device.level("position")
        self._direction = {"open": 1, "closed": -1}.get(str(change.values.get("state")), 0)
        self._take_direction_from_positions()

    def hear(self, values: Mapping[str, Value]) -> None:
        self.awaited -= values.keys()
        if self._start is None and "position" in values:
            self._start = self._device.level("position")
            self._take_direction_from_positions()
        state = values.get("state")
        if state == "jammed":
            self.settle(Outcome.REJECTED, Reason.JAMMED)
        elif state == "arming" or self._is_the_right_way(state):
            self.settle(Outcome.SENT, Reason.MOVING)
        elif not self.awaited and all(self._device.holds(*pair) for pair in self._wanted.items()):
            self._settle_as_arrived()
        elif self._has_set_off():
            self.settle(Outcome.SENT, Reason.MOVING)

    def settle(self, outcome: Outcome, reason: Reason | None = None) -> None:
        """Give the verdict, unless there is one already."""
        if not self.verdict.done():
            self.verdict.set_result((outcome, reason))

    def _settle_as_arrived(self) -> None:
        if time.monotonic() < self.echo_until or self._device.state.get("state") in MOVING:
            self.settle(Outcome.SENT, Reason.MOVING)
        else:
            self.settle(Outcome.CONFIRMED if self._complete else Outcome.SENT)

    def _take_direction_from_positions(self) -> None:
        goal = self._goal
        if isinstance(goal, int | float) and self._start is not None and goal != self._start:
            self._direction = 1 if goal > self._start else -1

    def _is_the_right_way(self, state: Value) -> bool:
        """Whether it says that it moves towards its goal, or at all if the way is unknown."""
        if self._device.kind not in (Kind.COVER, Kind.VALVE) or state not in MOVING:
            return False
        return self._direction in (0, MOVING[str(state)])

    def _has_set_off(self) -> bool:
        """Whether a cover that never says "opening" has moved the right way."""
        position = self._device.level("position")
        if position is None or self._start is None or self._device.holds("position", self._goal):
            return False
        return (position - self._start) * self._direction > 1
