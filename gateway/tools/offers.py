"""Finds the tools that a device takes, by trying each with some plausible arguments."""

from pydantic import ValidationError

from gateway.commands.dispatcher import RejectedError
from gateway.home import Device, Reason

from .registry import TOOLS, change_by
from .tool import DeviceTool

_PLAUSIBLE = {"percent": 50, "value": 0, "degrees": 20, "low": 20, "kelvin": 4000, "by": 1}


class Offers:
    """Tries devices of one make only once."""

    def __init__(self) -> None:
        self.tools = {name: it for name, it in TOOLS.items() if issubclass(it, DeviceTool)}
        self._found: dict[object, list[str]] = {}

    def of(self, device: Device) -> list[str]:
        """The names of the tools that it takes. Nothing is sent."""
        make = (
            (device.kind, device.states, device.actions, tuple(device.ranges)),
            (device.has_color, bool(device.effects), bool(device.text_format), bool(device.rooms)),
        )
        if make not in self._found:
            tools = self.tools if device.takes_commands else {}
            self._found[make] = [name for name, tool in tools.items() if _takes(device, tool)]
        return self._found[make]


def _takes(device: Device, tool: type[DeviceTool]) -> bool:
    if tool.tool_name() == "toggle":
        # What it comes to depends on the moment.
        return not {"off", "closed"}.isdisjoint(device.states)
    state = next(iter(device.states), "")
    plausible = _PLAUSIBLE | {
        "color": "#ff0000",
        "text": "",
        "option": state,
        "effect": next(iter(device.effects), ""),
        "rooms": [next(iter(device.rooms), "")],
        "setting": next(iter(device.ranges), "value").removesuffix("_low"),
    }
    if tool.tool_name() == "set_mode":
        plausible["mode"] = state
    arguments = {name: it for name, it in plausible.items() if name in tool.model_fields}
    try:
        change_by(tool.model_validate(arguments), device)
    except RejectedError as error:
        return error.reason is not Reason.CANNOT
    except ValidationError:
        # A tool of the owner's own may want arguments that cannot be guessed.
        return True
    return True
