"""Turns a tool call for a room or several devices into one checked call for each device."""

from gateway.home import Call, Device, Kind
from gateway.language.text import words_of
from gateway.tools.reading import ReadState
from gateway.tools.registry import BadCallError, NoSuchError, Registry
from gateway.tools.voice import rooms_called
from gateway.turn import ToolCall

_SWITCHING = ("turn_on", "turn_off", "toggle")


def calls_of(tool: str, given: ToolCall, registry: Registry) -> list[Call]:
    """Raises `NoSuchError`, `BadCallError` or `ValidationError`, and then none is made."""
    if sum(map(bool, (given.device, given.devices, given.room))) > 1:
        raise BadCallError("give only one of device, devices and room")
    if given.kind and not given.room:
        raise BadCallError("kind: it narrows a room, so give room too")
    if tool == ReadState.tool_name():
        return [_reading(given, registry)]
    if given.room:
        return _for_a_room(tool, given, registry)
    names = given.devices or (given.device,)
    calls = (registry.checked(Call(tool, name, given.arguments)) for name in names)
    return list({call.device: call for call in calls}.values())


def _reading(given: ToolCall, registry: Registry) -> Call:
    """Take the devices from beside the arguments, as for any other tool, or from among them."""
    names = [given.device] if given.device else list(given.devices)
    if given.room:
        names = [it.id for it in _in_the_room(given, registry)]
    arguments = {**given.arguments, "devices": names} if names else given.arguments
    call = registry.checked(Call(ReadState.tool_name(), None, arguments))
    return Call(call.tool, None, {"devices": list(map(registry.id_of, call.arguments["devices"]))})


def _for_a_room(tool: str, given: ToolCall, registry: Registry) -> list[Call]:
    """Return a call for each device there that can take it, is not spared, and needs no yes."""
    devices = _in_the_room(given, registry)
    first = registry.checked(Call(tool, devices[0].id, given.arguments))
    if tool in _SWITCHING and not given.kind:
        devices = [it for it in devices if it.kind is Kind.LIGHT]
    essential = registry.pack.single_words["essential"]
    calls = [
        Call(tool, it.id, first.arguments)
        for it in devices
        if not it.is_spared
        and (it.kind is not Kind.SWITCH or essential.isdisjoint(words_of(it.name)))
    ]
    calls = [it for it in calls if registry.changes([it]) and not registry.risky([it])]
    if not calls:
        raise NoSuchError("room: no device there takes this call as one of many; name the devices")
    return calls


def _in_the_room(given: ToolCall, registry: Registry) -> list[Device]:
    rooms = rooms_called(given.room or "", registry.home)
    if not rooms:
        raise NoSuchError("room: there is no such room or floor; GET /api/home lists them")
    devices = [
        it
        for it in registry.home.devices.values()
        if it.area in rooms and it.is_prominent and given.kind in (None, it.kind)
    ]
    if not devices:
        raise NoSuchError("room: it has no such devices")
    return devices
