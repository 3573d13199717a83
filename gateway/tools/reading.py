"""The tool that reads devices' states."""

import json
from typing import Annotated

from pydantic import Field

from gateway import limits
from gateway.commands.dispatcher import RejectedError
from gateway.home import Device, Finding, Reason
from gateway.language.reply.wording import Wording

from .tool import Item, QuestionTool, Runner

MOST_TOLD = 8


class ReadState(QuestionTool):
    """Give devices' states as they were last reported."""

    devices: Annotated[tuple[Item, ...], Field(min_length=1, max_length=limits.STEPS)]

    def answer(self, runner: Runner) -> Finding:
        if not runner.home.devices.keys() >= set(self.devices):
            raise RejectedError(Reason.NOT_FOUND)
        devices = [runner.home.devices[it] for it in self.devices]
        wording = Wording(runner.home, runner.pack)
        told = (
            wording.about("outcome", "confirmed", [it], state=wording.status(it))
            for it in devices[:MOST_TOLD]
        )
        return Finding(wording.paragraph(told), json.dumps([_row_of(it) for it in devices]))


def _row_of(device: Device) -> dict[str, object]:
    return {
        "id": device.id,
        "name": device.name,
        "area": device.area,
        "kind": device.kind,
        "available": device.reachable,
        "stale": device.is_stale,
        "state": device.state,
        "unit": device.unit,
    }


TOOLS = (ReadState,)
