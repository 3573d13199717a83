"""The one way to change anything: validation, then the guard, then the dispatcher."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from gateway.commands.dispatcher import Dispatcher, RejectedError
from gateway.commands.guard import is_risky
from gateway.errors import HearthError
from gateway.home import Call, Change, Device, Home, Outcome, Reason, Result
from gateway.store.database import StoreError

from . import levels, lists, states, voice
from .tool import DeviceTool, Stores, StoreTool, Tool

log = logging.getLogger(__name__)

_ALL: tuple[type[Tool], ...] = (*states.TOOLS, *levels.TOOLS, *lists.TOOLS, *voice.TOOLS)
TOOLS = {tool.tool_name(): tool for tool in _ALL}


def schemas() -> dict[str, dict[str, Any]]:
    return {name: tool.model_json_schema() for name, tool in TOOLS.items()}


class NoSuchError(HearthError):
    """A call names a tool or a device that there is not."""


class BadCallError(HearthError):
    """A call lacks its device, or has one too many."""


class Registry:
    def __init__(self, home: Home, dispatcher: Dispatcher, stores: Stores) -> None:
        self._home = home
        self._dispatcher = dispatcher
        self._stores = stores
        for tool in _ALL:
            tool.model_rebuild()

    def checked(self, name: str, device: str | None, arguments: Mapping[str, Any]) -> Call:
        """A call from outside. Also raises `ValidationError`."""
        if name not in TOOLS:
            raise NoSuchError("there is no such tool; GET /api/tools lists them")
        valid = TOOLS[name].model_validate(arguments).model_dump(mode="json", exclude_none=True)
        if issubclass(TOOLS[name], DeviceTool) != bool(device):
            raise BadCallError(f"device: this tool {'takes none' if device else 'needs one'}")
        if device and device not in self._home.devices:
            named = [
                d.id for d in self._home.devices.values() if d.name.casefold() == device.casefold()
            ]
            if len(named) != 1:
                problem = "several devices have that name" if named else "there is no such device"
                raise NoSuchError(f"{problem}; GET /api/devices lists their ids")
            device = named[0]
        return Call(name, device, valid)

    def risky(self, calls: Sequence[Call]) -> list[Call]:
        """The calls that `run` would refuse without approval."""
        return [
            call
            for call in calls
            if any(is_risky(*effect) for effect in self._preview([call, *self._singly(call)]))
        ]

    def would_change(self, calls: Sequence[Call]) -> bool:
        return any(not device.has_reached(change) for device, change in self._preview(calls))

    async def run(self, calls: Sequence[Call], *, approved: bool = False) -> list[Result]:
        """Different devices go side by side, and each device's calls in order."""
        calls = [single for call in calls for single in self._singly(call)]
        if len(calls) == 1:
            return [await self._run(calls[0], approved=approved)]
        return await asyncio.gather(*(self._run(call, approved=approved) for call in calls))

    async def _run(self, call: Call, *, approved: bool) -> Result:
        try:
            tool = _validate(call)
            if isinstance(tool, DeviceTool):
                device = self._device(call)
                return await self._dispatcher.dispatch(call, device, tool.change, approved=approved)
            if isinstance(tool, StoreTool):
                return await tool.run(call, self._stores)
        except RejectedError as error:
            return Result(call, Outcome.REJECTED, error.reason)
        except StoreError as error:
            log.warning("Could not store a change: %s", error)
            return Result(call, Outcome.UNAVAILABLE, Reason.NOT_STORED)
        return Result(call, Outcome.REJECTED, Reason.NOT_FOUND)

    def _singly(self, call: Call) -> list[Call]:
        """A group's call goes to each member that can take it."""
        group = self._home.devices.get(call.device or "")
        if not (group and group.members):
            return [call]
        if call.tool == "toggle" and "on" in group.states and group.state:
            call = replace(call, tool="turn_off" if group.state["state"] == "on" else "turn_on")
        calls = [replace(call, device=member.id) for member in self._home.members_of(group)]
        return [it for it in calls if any(self._preview([it]))] or calls or [call]

    def _preview(self, calls: Sequence[Call]) -> Iterator[tuple[Device, Change]]:
        for call in calls:
            with contextlib.suppress(RejectedError):
                tool = _validate(call)
                if isinstance(tool, DeviceTool):
                    yield self._device(call), tool.change(self._device(call))

    def _device(self, call: Call) -> Device:
        if call.device not in self._home.devices:
            raise RejectedError(Reason.NOT_FOUND)
        return self._home.devices[call.device]


def _validate(call: Call) -> Tool:
    if call.tool not in TOOLS:
        raise RejectedError(Reason.CANNOT)
    try:
        return TOOLS[call.tool].model_validate(call.arguments)
    except ValidationError as error:
        raise RejectedError(Reason.OUT_OF_RANGE) from error
