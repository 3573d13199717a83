"""The one way to change anything: validation, then the guard, then the dispatcher."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from gateway.commands.dispatcher import Dispatcher, RejectedError
from gateway.commands.guard import is_risky
from gateway.home import Call, Change, Device, Home, Outcome, Reason, Result
from gateway.store.database import StoreError

from . import levels, lists, states, voice
from .tool import DeviceTool, Stores, StoreTool, Tool

log = logging.getLogger(__name__)

_ALL: tuple[type[Tool], ...] = (*states.TOOLS, *levels.TOOLS, *lists.TOOLS, *voice.TOOLS)
TOOLS = {tool.tool_name(): tool for tool in _ALL}


def schemas() -> dict[str, dict[str, Any]]:
    return {name: tool.model_json_schema() for name, tool in TOOLS.items()}


def wants_a_device(name: str) -> bool:
    return issubclass(TOOLS[name], DeviceTool)


class Registry:
    def __init__(self, home: Home, dispatcher: Dispatcher, stores: Stores) -> None:
        self._home = home
        self._dispatcher = dispatcher
        self._stores = stores
        for tool in _ALL:
            tool.model_rebuild()

    def risky(self, calls: Sequence[Call]) -> list[Call]:
        """The calls that `run` would refuse without approval."""
        return [call for call, device, change in self._preview(calls) if is_risky(device, change)]

    def would_change(self, calls: Sequence[Call]) -> bool:
        return any(not device.has_reached(change) for _, device, change in self._preview(calls))

    async def run(self, calls: Sequence[Call], *, approved: bool = False) -> list[Result]:
        """Different devices go side by side, and each device's calls in order."""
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

    def _preview(self, calls: Sequence[Call]) -> Iterator[tuple[Call, Device, Change]]:
        for call in calls:
            with contextlib.suppress(RejectedError):
                tool = _validate(call)
                if isinstance(tool, DeviceTool):
                    yield call, self._device(call), tool.change(self._device(call))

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
