"""Finds what keeps a plan, or a step of it, from running, and says that in plain words."""

from collections.abc import Collection, Iterator, Sequence

from gateway.clock.entries import AnyPlan, Automation
from gateway.clock.triggers import ONLINE, Check
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Device, Kind, Reason
from gateway.language.reply.replies import Replies
from gateway.language.reply.wording import sentence_case
from gateway.tools.approvals import unapproved_steps
from gateway.tools.checks import checks_of
from gateway.tools.lists import ListTool
from gateway.tools.registry import Registry, change_by
from gateway.tools.rule_effects import RuleEffects
from gateway.tools.steps import spelled_out, walk
from gateway.tools.tool import DeviceTool

from .arrivals import Arrivals
from .rooms import room_of

MOST_TOLD = 3
_ON_AND_OFF = {"on", "off"}
_OPEN_AND_CLOSED = {"open", "closed"}


class Obstacles:
    """Judges plans against the home as it is now. What passes by itself, as an outage, is none."""

    def __init__(
        self,
        registry: Registry,
        replies: Replies,
        arrivals: Arrivals,
        speaker_rooms: Collection[str],
        servers: Collection[str],
    ) -> None:
        """`speaker_rooms` has each speaker's room, or "". `servers` are the MCP servers' names."""
        self._registry = registry
        self._home = registry.home
        self._wording = replies.wording
        self._describer = replies.describer
        self._arrivals = arrivals
        self._speaker_rooms = {room.casefold() for room in speaker_rooms}
        self._servers = servers
        self._rooms = {area.name.casefold() for area in registry.home.areas}
        self._rule_effects = RuleEffects(registry)

    def of(self, plan: AnyPlan) -> str | None:
        """Why the plan cannot run in full, or None if it can."""
        reasons = list(dict.fromkeys(self._reasons(plan)))
        told = reasons[:MOST_TOLD]
        if untold := len(reasons) - len(told):
            told.append(self._wording.say("agenda", "more", count=untold))
        return self._wording.paragraph(told) or None

    def _reasons(self, plan: AnyPlan) -> Iterator[str]:
        for check in checks_of(plan):
            yield from self._of_trigger(check)
        try:
            written = list(walk(spelled_out(plan.steps, self._registry.agenda.routines)))
        except RejectedError as error:
            yield self._say(error.reason)
            return
        steps = self._registry.unfolded(written)
        yield from filter(None, map(self._of_step, steps))
        if isinstance(plan, Automation):
            yield from self._of_approval(plan, steps)

    def _of_trigger(self, trigger: Check) -> Iterator[str]:
        for device_id in trigger.devices:
            device = self._home.devices.get(device_id)
            if device is None:
                yield from filter(None, [self._gone(device_id)])
            elif self._is_final(device) and not _can_report(device, trigger):
                key = "acts_as_unreported" if device.preferences.acts_as else "unreported"
                yield self._about(key, device)

    def _of_step(self, step: Call) -> str | None:
        if step.device:
            device = self._home.devices.get(step.device)
            return self._of_command(step, device) if device else self._gone(step.device)
        if step.tool == "run_routine":
            return self._say("no_routine", phrase=step.arguments.get("phrase"))
        if room := room_of(step):
            return self._of_announcement(room)
        if step.is_outside:
            server = step.tool.partition(".")[0]
            return None if server in self._servers else self._say("no_server", server=server)
        try:
            if isinstance(tool := self._registry.tool_of(step), ListTool):
                tool.known(self._registry.stores)
        except RejectedError as error:
            if error.reason is Reason.NO_SUCH_LIST:
                return self._say("no_list", list=step.arguments["list"])
            return self._say("no_tool", tool=step.title)
        return None

    def _of_command(self, step: Call, device: Device) -> str | None:
        try:
            if isinstance(tool := self._registry.tool_of(step), DeviceTool):
                change_by(tool, device)
        except RejectedError as error:
            if error.reason is not Reason.LEVEL_UNKNOWN and self._is_final(device):
                key = "acts_as_cannot" if device.preferences.acts_as else "cannot"
                return self._about(key, device, deeds=self._describer.of([step]))
        return None

    def _of_announcement(self, room: str) -> str | None:
        """With no speaker at all, `doctor` says that once, and no plan is marked for it."""
        if room.casefold() in self._speaker_rooms:
            return None
        if room.casefold() in self._rooms:
            return self._say("no_speaker", room=room) if self._speaker_rooms else None
        return None if self._arrivals.awaits_room(room) else self._say("no_room", room=room)

    def _of_approval(self, plan: Automation, steps: Sequence[Call]) -> Iterator[str]:
        # The way back from "for five minutes" depends on the moment, and is not judged here.
        written = {step.key for step in steps}
        toggled = {step.device for step in steps if step.tool == "toggle"}
        lacking = {
            repr(step): step
            for step in unapproved_steps(plan, self._registry, self._rule_effects)
            if step.key in written or (step.device and step.device in toggled)
        }
        approved_devices = {key.partition(" ")[2] for key in plan.approved}
        for step in lacking.values():
            key = "changed" if str(step.device) in approved_devices else "unapproved"
            yield self._say(key, deeds=self._describer.of([step]))

    def _gone(self, device_id: str) -> str | None:
        if self._arrivals.awaits_device(device_id):
            return None
        return self._say("no_device", id=device_id)

    def _is_final(self, device: Device) -> bool:
        """Whether it will stay as it is. A fuller announcement or a group's members may follow."""
        is_a_plug = (device.announced or device).kind is Kind.SWITCH and not device.members
        return is_a_plug or self._arrivals.are_complete

    def _about(self, key: str, device: Device, **fields: object) -> str:
        role = device.preferences.acts_as
        kind = self._wording.say("broken", role) if role else ""
        return self._say(key, names=self._wording.names([device]), kind=kind, **fields)

    def _say(self, key: str, **fields: object) -> str:
        return sentence_case(self._wording.say("broken", key, many=False, **fields))


def _can_report(device: Device, trigger: Check) -> bool:
    """Whether the trigger can still fire. A plug that stands for a door says "open", not "on"."""
    if trigger.key == ONLINE:
        return True
    if trigger.key not in device.reported:
        return False
    if trigger.key != "state" or not trigger.to:
        return True
    if (device.announced or device).kind is not Kind.SWITCH:
        return True
    words = _OPEN_AND_CLOSED if device.kind is Kind.COVER else _ON_AND_OFF
    return not words.isdisjoint(trigger.to)
