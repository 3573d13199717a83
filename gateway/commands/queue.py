"""The commands that wait for one device."""

import asyncio
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field

from gateway.home import Change, Outcome, Reason, Result

from .confirmation import Confirmation

# A device that ignores this many commands in a row is not sent those that waited through them.
MOST_IGNORED = 2
# How long a command waits behind other requests' commands. Its own request's do not count.
LONGEST_WAIT_S = 600


@dataclass(eq=False, slots=True)
class Command:
    """One change for one device, from when it is accepted until its result is known."""

    change: Change | None
    """As planned when it was accepted. None if that took a state that was not known yet."""
    request: object
    """What the commands of one sentence, routine or run of a rule have in common."""
    outages: int
    """The home's count of outages when it was accepted."""
    accepted_at: float = field(default_factory=time.monotonic)
    turn: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when it is first in the queue, or was overtaken."""
    result: asyncio.Future[Result] = field(default_factory=asyncio.Future)
    confirmation: Confirmation | None = None
    """Set once it is sent."""
    overtaken: bool = False


class CommandQueue:
    """Gives one device's commands their turns in order, and remembers how the last ones ended."""

    def __init__(self) -> None:
        self._commands: OrderedDict[Command, None] = OrderedDict()
        self._last_result: Result | None = None
        self._last_ended_at = 0.0
        self._last_request: object = None
        self._ignored_at: deque[float] = deque(maxlen=MOST_IGNORED)

    def __len__(self) -> int:
        return len(self._commands)

    @property
    def newest(self) -> Command | None:
        return next(reversed(self._commands), None)

    def join(self, command: Command) -> None:
        self._commands[command] = None
        self._wake_the_first()

    def leave(self, command: Command) -> None:
        self._commands.pop(command, None)
        self._wake_the_first()

    def overtake(self, stop: Command) -> None:
        """End every command but those of the stop's own request, which keep their order."""
        for command in [it for it in self._commands if it.request is not stop.request]:
            del self._commands[command]
            command.overtaken = True
            command.turn.set()
            if command.confirmation:
                command.confirmation.settle(Outcome.SENT, Reason.INTERRUPTED)
                self._last_result = None
        self._wake_the_first()

    def why_too_late(self, command: Command) -> Reason | None:
        """Say why a command whose turn has come should no longer be sent."""
        ignored_at = self._ignored_at
        if len(ignored_at) == MOST_IGNORED and command.accepted_at <= ignored_at[0]:
            return Reason.SILENT
        waited_s = time.monotonic() - command.accepted_at
        if waited_s > LONGEST_WAIT_S and command.request is not self._last_request:
            return Reason.BUSY
        return None

    def just_done(self, change: Change, window_s: float) -> Result | None:
        """Return the last command's result, if it made this very change within the window."""
        last = self._last_result
        is_recent = time.monotonic() - self._last_ended_at < window_s
        if last and is_recent and last.change == change and last.outcome.succeeded:
            return last
        return None

    def record(self, command: Command, result: Result) -> None:
        """Remember how a command that was sent has ended."""
        if command.overtaken:
            return
        self._last_result = result
        self._last_ended_at = time.monotonic()
        self._last_request = command.request
        asked_for = result.change.values if result.change else {}
        reacted = any(result.before.get(key) != result.after.get(key) for key in asked_for)
        if reacted or result.outcome is Outcome.CONFIRMED:
            self._ignored_at.clear()
        elif result.outcome is Outcome.TIMEOUT:
            self._ignored_at.append(self._last_ended_at)

    def _wake_the_first(self) -> None:
        if self._commands:
            next(iter(self._commands)).turn.set()
