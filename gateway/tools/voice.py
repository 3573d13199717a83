"""Tools for Hearth's own ears and voice."""

from gateway.home import Call, Outcome, Result

from .levels import Percent
from .tool import Stores, StoreTool


async def _set(call: Call, stores: Stores, name: str, value: object) -> Result:
    if stores.settings.values.get(name) == value:
        return Result(call, Outcome.ALREADY)
    await stores.settings.change({name: value})
    return Result(call, Outcome.CONFIRMED)


class MuteMicrophones(StoreTool):
    """Have every microphone and satellite ignored, or heard again."""

    muted: bool = True

    async def run(self, call: Call, stores: Stores) -> Result:
        return await _set(call, stores, "muted", self.muted)


class SetVoiceVolume(StoreTool):
    """Set how loudly Hearth speaks."""

    percent: Percent

    async def run(self, call: Call, stores: Stores) -> Result:
        return await _set(call, stores, "volume", self.percent)


TOOLS = (MuteMicrophones, SetVoiceVolume)
