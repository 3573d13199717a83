"""The two shapes of a tool. Its fields are its arguments, and its docstring its description."""

import re

from pydantic import BaseModel, ConfigDict

from gateway.home import Call, Change, Device, Result
from gateway.store.lists import Lists


class Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def tool_name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class DeviceTool(Tool):
    def change(self, device: Device) -> Change:
        """What the device should do, given its state now. Raises `RejectedError`."""
        raise NotImplementedError


class ListTool(Tool):
    list: str

    async def run(self, call: Call, lists: Lists) -> Result:
        raise NotImplementedError
