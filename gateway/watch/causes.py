"""Finds out which command, if any, a reported change answers."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Job
from gateway.home import Change, Device, Kind
from gateway.home.past import By, Cause
from gateway.language.reply.replies import Replies
from gateway.tools.tool import Caller

log = logging.getLogger(__name__)

AT_ONCE_S = 2
ANSWER_S = 30
TRAVEL_S = 180
_TRAVELLING = (Kind.COVER, Kind.VALVE, Kind.VACUUM, Kind.ALARM_CONTROL_PANEL)
_UNDER_WAY = ("opening", "closing", "locking", "unlocking", "arming", "returning")
_ENTRANCES = {"http": By.HTTP, "keyboard": By.HTTP, "mqtt": By.MQTT, "mcp": By.MCP}


def way_in(entrance: str) -> By:
    """What sort of entrance it is. A microphone's has the name of its satellite."""
    return _ENTRANCES.get(entrance, By.VOICE)


@dataclass(slots=True)
class _Awaited:
    """A command that was sent, and the keys whose answer has come. Times are monotonic."""

    change: Change
    caller: Caller
    sent_at: float
    until: float
    answered: set[str]


class Causes:
    """Remembers each device's last command for a while."""

    def __init__(
        self, agenda: Agenda, replies: Replies, link_name: Callable[[str], str | None]
    ) -> None:
        self._agenda = agenda
        self._replies = replies
        self._link_name = link_name
        self._awaited: dict[str, _Awaited] = {}

    def note_command(self, device: Device, change: Change, caller: object) -> None:
        if isinstance(caller, Caller):
            now = time.monotonic()
            until = now + (TRAVEL_S if device.kind in _TRAVELLING else ANSWER_S)
            held = {key for key, value in change.values.items() if device.surely_holds(key, value)}
            self._awaited[device.id] = _Awaited(change, caller, now, until, held)

    def caller_of(self, device: Device, key: str) -> Caller | None:
        """Whose command brought the value that the device has just reported for that key.

        A command explains each value once, so a hand that comes right after it is not mistaken.
        """
        awaited = self._awaited.get(device.id)
        if awaited is None or time.monotonic() > awaited.until or key in awaited.answered:
            return None
        wanted = awaited.change.values.get(key)
        if device.state.get(key) in _UNDER_WAY:
            return awaited.caller
        if wanted is None:
            return awaited.caller if _follows(awaited, device, key) else None
        if device.holds(key, wanted):
            awaited.answered.add(key)
            return awaited.caller
        is_a_level_on_its_way = not isinstance(wanted, str)
        return awaited.caller if is_a_level_on_its_way else None

    def cause_of(self, caller: Caller) -> Cause:
        if plan := caller.plan:
            if isinstance(plan, Job):
                # What a rule does after a wait is that rule's doing.
                rules, jobs = self._agenda.rules, self._agenda.jobs
                plan = rules.get(plan.source) or jobs.get(plan.source) or plan
            return Cause(By.SCHEDULE if isinstance(plan, Job) else By.RULE, self._title_of(plan))
        if link := caller.author.link:
            return Cause(By.LINK, self._link_name(link), caller.area)
        return Cause(way_in(caller.entrance), area=caller.area)

    def _title_of(self, plan: Automation) -> str:
        describer = self._replies.describer
        is_a_wait = isinstance(plan, Job) and not plan.when.repeats
        try:
            return (plan.name or describer.what(plan)) if is_a_wait else describer.title(plan)
        except Exception:
            log.exception("A job or rule (%s) cannot be put into words.", plan.id)
            return self._replies.wording.say("entry", "damaged")


def _follows(awaited: _Awaited, device: Device, key: str) -> bool:
    """Whether a value that the command did not name follows from it, as "on" from a brightness."""
    change = awaited.change
    has_arrived = awaited.answered >= change.values.keys()
    is_at_once = time.monotonic() - awaited.sent_at < AT_ONCE_S
    if key != "state":
        return is_at_once or (key == "position" and not has_arrived)
    awaited.answered.add(key)
    rests = device.state.get("state") in ("off", "closed")
    return bool(change.action) or rests != any(change.values.values())
