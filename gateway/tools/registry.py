"""The one way to change anything: validation, then the guard, then the dispatcher."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from gateway import limits
from gateway.clock.entries import Author
from gateway.commands.dispatcher import Dispatcher, RejectedError
from gateway.errors import HearthError
from gateway.home import Call, Change, Device, Home, Outcome, Reason, Result
from gateway.language.dialogue import Conversation
from gateway.language.plan import Plan
from gateway.language.words.pack import Pack, english
from gateway.store.database import StoreError

from . import (
    features,
    house,
    jobs,
    levels,
    lists,
    notify,
    plans,
    reading,
    reckoning,
    routines,
    sequences,
    states,
    temporarily,
    timers,
    voice,
)
from .abilities import check_change
from .checks import checks_in, refuse_what_cannot_hold, written_checks
from .outside import OutsideTool
from .risks import RiskCheck
from .steps import (
    HOLDING_ARGUMENTS,
    call_spelled_out,
    depth_of,
    held_by,
    routine_key,
    spelled_out,
    walk,
    with_waits_folded,
)
from .tool import (
    AgendaTool,
    Caller,
    ConversationTool,
    DeviceTool,
    Publisher,
    QuestionTool,
    Speak,
    Stores,
    StoreTool,
    Tool,
)

log = logging.getLogger(__name__)

KEPT_VALIDATED = 128
_MODULES = (
    states,
    features,
    levels,
    lists,
    voice,
    timers,
    jobs,
    plans,
    temporarily,
    routines,
    reading,
    reckoning,
    notify,
)
TOOLS: dict[str, type[Tool]] = {
    tool.tool_name(): tool for module in (*_MODULES, sequences, house) for tool in module.TOOLS
}
_BUILT_IN = frozenset(TOOLS.values())


def change_by(tool: DeviceTool, device: Device) -> Change:
    """What the tool would have the device do. Raises `RejectedError` if the device cannot."""
    change = tool.change(device)
    if type(tool) not in _BUILT_IN:
        check_change(device, change)
    return change


def register(tool: type[Tool]) -> None:
    """Add a tool of your own, for every gateway in this process."""
    if TOOLS.setdefault(tool.tool_name(), tool) is not tool:
        raise ValueError(f"there is a tool called {tool.tool_name()} already")


class NoSuchError(HearthError):
    """A call names a tool or a device that there is not."""


class BadCallError(HearthError):
    """A call lacks its device, or has one too many."""


class Registry:
    """Knows every tool, and runs calls to them."""

    def __init__(
        self,
        home: Home,
        dispatcher: Dispatcher,
        stores: Stores,
        speak: Speak | None = None,
        pack: Pack | None = None,
    ) -> None:
        self.home = home
        self.stores = stores
        self.agenda = stores.agenda
        self.speak = speak
        self.publish: Publisher | None = None
        self.speaker_rooms: Callable[[], Collection[str] | None] = lambda: None
        """Returns the rooms that have a speaker, or None if they are not known."""
        self.pack = pack or english()
        self.revoked_links: set[str] = set()
        self._validated: dict[tuple[type[Tool], str], Tool] = {}
        self.outside: dict[str, type[OutsideTool]] = {}
        self._dispatcher = dispatcher
        self.on_send = dispatcher.on_send
        for tool in (*states.TOOLS, *levels.TOOLS, *features.TOOLS):
            tool.model_rebuild()

    def schemas(self) -> dict[str, dict[str, Any]]:
        return {name: tool.model_json_schema() for name, tool in TOOLS.items()} | {
            name: {**tool.takes, "description": tool.about} for name, tool in self.outside.items()
        }

    def only_reads(self, call: Call) -> bool:
        if issubclass(TOOLS.get(call.tool, Tool), QuestionTool):
            return True
        return call.tool in self.outside and self.outside[call.tool].read_only

    def checked(self, call: Call, depth: float = 0) -> Call:
        """Validate a call from outside, and give it ids for names.

        Also raises `ValidationError`.
        """
        if not (kind := TOOLS.get(call.tool) or self.outside.get(call.tool)):
            raise NoSuchError("there is no such tool; GET /api/tools lists them")
        if depth > limits.STEP_NESTING:
            raise BadCallError(f"steps: over the limit of {limits.STEP_NESTING} levels")
        tool = self._instance(kind, call.arguments)
        if isinstance(tool, DeviceTool) != bool(call.device):
            raise BadCallError(f"device: this tool {'takes none' if call.device else 'needs one'}")
        valid = tool.model_dump(mode="json", exclude_none=not call.is_outside)
        if call.is_outside:
            return Call(call.tool, None, valid)
        for name in valid.keys() & HOLDING_ARGUMENTS:
            steps = self._folded(getattr(tool, name))
            valid[name] = [asdict(self.checked(it, depth + depth_of(call))) for it in steps]
        for check in written_checks(valid) if kind in _BUILT_IN else ():
            check["devices"] = [self.id_of(it) for it in check["devices"]]
        if isinstance(tool, sequences.ForAll):
            self._check_for_all(tool)
        return Call(call.tool, call.device and self.id_of(call.device), valid)

    def _folded(self, steps: Sequence[Call]) -> list[Call]:
        if steps[-1].tool == "wait" and not steps[-1].arguments.get("steps"):
            raise BadCallError("steps: a wait needs a step after it")
        try:
            return with_waits_folded(steps)
        except RejectedError:
            raise BadCallError(f"steps: over the limit of {limits.WAITS} waits") from None

    def _check_for_all(self, tool: sequences.ForAll) -> None:
        kind = TOOLS.get(tool.tool, Tool)
        if not issubclass(kind, DeviceTool):
            raise BadCallError("tool: for_all takes a tool that commands a device")
        if not tool.of.kinds:
            raise BadCallError("of.kinds: say which kinds of device are meant")
        self._instance(kind, tool.arguments)

    def plan_of(self, call: Call, conversation: Conversation) -> Plan:
        """What a checked call comes to in this conversation. Raises `DeclinedError`."""
        tool = self.tool_of(call)
        if isinstance(tool, ConversationTool):
            return tool.plan(conversation, self.home)
        devices = dict.fromkeys(step.device for step in walk([call]) if step.device)
        return Plan([call], called=tuple(devices))

    def unfolded(self, calls: Sequence[Call]) -> list[Call]:
        """The calls, with each routine's steps in its place, and each group's members."""
        steps: list[Call] = []
        for call in calls:
            routine = self.agenda.routines.get(routine_key(call, self.agenda.routines) or "")
            steps += routine.steps if routine else [call]
        return [single for step in steps for single in self._singly(step)]

    def risky(self, calls: Sequence[Call]) -> list[Call]:
        """The calls, now or later, that `run` would refuse without approval."""
        return RiskCheck(self, calls, restricted=False).risky(calls)

    def changes(self, calls: Sequence[Call]) -> list[tuple[Device, Change]]:
        effects = []
        for call in self.unfolded(calls):
            with contextlib.suppress(RejectedError):
                effects.append(self._effect(call))
        return list(filter(None, effects))

    def would_change(self, calls: Sequence[Call]) -> bool:
        return any(not device.has_reached(change) for device, change in self.changes(calls))

    def cover_stops(self) -> list[Call]:
        """A stop for each cover that a command has set going, unless that would want a yes."""
        covers = [it for it in self._dispatcher.moving_covers() if "stop" in it.actions]
        stops = [Call("stop", cover.id) for cover in covers]
        return [stop for stop in stops if not self.risky([stop])]

    def refusals(self, steps: Sequence[Call]) -> list[Result]:
        """What could never be done, and so is not promised. Raises `RejectedError` at a limit."""
        steps = self.unfolded(spelled_out(steps, self.agenda.routines))
        if len(steps) > limits.STEPS:
            raise RejectedError(Reason.TOO_MANY)
        found = []
        for step in steps:
            try:
                self._refuse_as_a_step(step)
                self._effect(step)
                found += self.refusals(held_by(step))
            except RejectedError as error:
                if error.reason is not Reason.LEVEL_UNKNOWN:
                    found.append(Result(step, Outcome.REJECTED, error.reason))
        return found

    def _refuse_as_a_step(self, step: Call) -> None:
        if step.tool == "run_routine":
            raise RejectedError(Reason.NOT_FOUND)
        tool = self.tool_of(step)
        if not tool.can_be_a_step:
            raise RejectedError(Reason.NO_STEP)
        if isinstance(tool, AgendaTool):
            tool.refuse_if_impossible(self)
            refuse_what_cannot_hold(checks_in([step]), self)

    async def run(self, calls: Sequence[Call], caller: Caller) -> list[Result]:
        """Make the calls. Different devices go side by side, and each device's calls in order."""
        check = RiskCheck(self, calls, restricted=caller.author.restricted)
        if check.restricted:
            caller = replace(caller, author=caller.author.model_copy(update={"restricted": True}))
        refused: list[Result] = []
        singles: list[Call] = []
        for call in calls:
            try:
                self._check_rights(call_spelled_out(call, self.agenda.routines), caller.author)
                singles += self.unfolded([call])
            except RejectedError as error:
                refused.append(Result(call, Outcome.REJECTED, error.reason))
        if len(singles) == 1:
            return await self._run(singles[0], caller, check) + refused
        each = await asyncio.gather(*(self._run(call, caller, check) for call in singles))
        return [result for results in each for result in results] + refused

    def forbidden(
        self, calls: Sequence[Call], author: Author, *, is_owner: bool = False
    ) -> list[Result]:
        """The refusals of the calls that this author may not make, with a yes or without."""
        found = []
        for call in calls:
            if not is_owner and any(step.tool == "publish" for step in walk([call])):
                found.append(Result(call, Outcome.REJECTED, Reason.OWNER_ONLY))
                continue
            try:
                self._check_rights(call_spelled_out(call, self.agenda.routines), author)
            except RejectedError as error:
                if error.reason is Reason.NOT_YOURS:
                    found.append(Result(call, Outcome.REJECTED, error.reason))
        return found

    def _check_rights(self, steps: Sequence[Call], author: Author) -> None:
        """Refuse a revoked link, and a control link's change, now or later, to another's plan."""
        if author.link in self.revoked_links:
            raise RejectedError(Reason.NOT_YOURS)
        if not author.own_plans_only:
            return
        tools = (self.tool_of(step) for step in walk(steps) if not step.device)
        altered = (it for tool in tools if isinstance(tool, AgendaTool) for it in tool.alters(self))
        if any(plan.author.link != author.link for plan in altered):
            raise RejectedError(Reason.NOT_YOURS)

    async def _run(self, call: Call, caller: Caller, check: RiskCheck) -> list[Result]:
        try:
            tool = self.tool_of(call)
            if not check.unapproved(call, tool, caller.approved):
                return await self._run_tool(call, tool, caller)
        except RejectedError as error:
            return [Result(call, Outcome.REJECTED, error.reason)]
        except StoreError as error:
            log.warning("Could not store a change: %s", error)
            return [Result(call, Outcome.UNAVAILABLE, Reason.NOT_STORED)]
        return [Result(call, Outcome.REJECTED, Reason.NOT_APPROVED)]

    async def _run_tool(self, call: Call, tool: Tool, caller: Caller) -> list[Result]:
        if isinstance(tool, DeviceTool):
            device, approved = self._device(call), call.key in caller.approved
            return [
                await self._dispatcher.dispatch(
                    call, device, partial(change_by, tool), approved=approved, request=caller
                )
            ]
        if isinstance(tool, StoreTool):
            return [await tool.run(call, self.stores)]
        if isinstance(tool, AgendaTool):
            return await tool.run(call, self, caller)
        if isinstance(tool, OutsideTool):
            return [await type(tool).send(replace(call, arguments=tool.model_dump()))]
        raise RejectedError(Reason.NOT_FOUND)

    def _singly(self, call: Call) -> list[Call]:
        """The call or, for a group, one call to each member that can take it."""
        if call.tool == "for_all":
            return self._for_each(call) or [call]
        group = self.home.devices.get(call.device or "")
        if not (group and group.members):
            return [call]
        if call.tool == "toggle" and "on" in group.states and group.state:
            call = replace(call, tool="turn_off" if group.state["state"] == "on" else "turn_on")
        calls = [replace(call, device=member.id) for member in self.home.members_of(group)]
        return [it for it in calls if self.changes([it])] or calls or [call]

    def _for_each(self, call: Call) -> list[Call]:
        """The calls that a `for_all` comes to now."""
        try:
            tool = self.tool_of(call)
        except RejectedError:
            return []
        if not (isinstance(tool, sequences.ForAll) and tool.of.kinds):
            return []
        calls = (Call(tool.tool, it.id, tool.arguments) for it in tool.of.commanded_in(self.home))
        return [it for it in calls if self.changes([it])]

    def _effect(self, call: Call) -> tuple[Device, Change] | None:
        if isinstance(tool := self.tool_of(call), DeviceTool):
            return self._device(call), change_by(tool, self._device(call))
        return None

    def _device(self, call: Call) -> Device:
        if call.device not in self.home.devices:
            raise RejectedError(Reason.NOT_FOUND)
        return self.home.devices[call.device]

    def id_of(self, name: str) -> str:
        if name in self.home.devices:
            return name
        named = [d.id for d in self.home.devices.values() if d.name.casefold() == name.casefold()]
        if len(named) != 1:
            problem = "several devices have that name" if named else "there is no such device"
            raise NoSuchError(f"{problem}; GET /api/devices lists their ids")
        return named[0]

    def tool_of(self, call: Call) -> Tool:
        """The call's tool, with its arguments. Raises `RejectedError`."""
        if not (kind := TOOLS.get(call.tool) or self.outside.get(call.tool)):
            raise RejectedError(Reason.NO_SERVER if call.is_outside else Reason.NO_TOOL)
        try:
            return self._instance(kind, call.arguments)
        except ValidationError as error:
            raise RejectedError(Reason.OUT_OF_RANGE) from error

    def _instance(self, kind: type[Tool], arguments: Mapping[str, Any]) -> Tool:
        """Validate the arguments once, however often the guard and the runner then ask."""
        key = (kind, repr(arguments))
        if key not in self._validated:
            if len(self._validated) >= KEPT_VALIDATED:
                del self._validated[next(iter(self._validated))]
            self._validated[key] = kind.model_validate(arguments)
        return self._validated[key]
