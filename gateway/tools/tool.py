"""The two shapes of a tool. Its fields are its arguments, and its docstring its description."""

import re
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from gateway.home import Call, Change, Device, Result
from gateway.store.lists import Lists
from gateway.store.settings import Settings


@dataclass(frozen=True, slots=True)
class Stores:
    lists: Lists
    settings: Settings


class Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def tool_name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class DeviceTool(Tool):
    def change(self, device: Device) -> Change:
        """What the device should do, given its state now. Raises `RejectedError`."""
        raise NotImplementedError


class StoreTool(Tool):
    async def run(self, call: Call, stores: Stores) -> Result:
        """Change something that Hearth itself keeps. Raises `RejectedError`."""
        raise NotImplementedError
