"""Tools that put a device into a state, or have it do one thing."""

from typing import ClassVar, Literal

from pydantic import Field

from gateway import limits
from gateway.commands.dispatcher import RejectedError
from gateway.home import Change, Device, Kind, Reason
from gateway.home.device import HEATERS, ROBOTS

from .tool import DeviceTool

_POSITIONS = {"open": 100, "closed": 0}


def enter(device: Device, *choices: str) -> Change:
    """The change to the first of these states that the device has."""
    state = next((state for state in choices if state in device.states), None)
    if state is None:
        raise RejectedError(Reason.CANNOT)
    if state in _POSITIONS and ("position" in device.ranges or "position" in device.reported):
        return Change({"state": state, "position": _POSITIONS[state]})
    return Change({"state": state})


class _Enter(DeviceTool):
    states: ClassVar[tuple[str, ...]]

    def change(self, device: Device) -> Change:
        return enter(device, *self.states)


class _Act(DeviceTool):
    action: ClassVar[str]

    def change(self, device: Device) -> Change:
        if self.action not in device.actions:
            raise RejectedError(Reason.CANNOT)
        return Change(action=self.action)


class TurnOn(DeviceTool):
    """Turn a device on. A thermostat resumes its last mode, and a vacuum or mower starts."""

    def change(self, device: Device) -> Change:
        last = str(device.last_active.get("state"))
        if device.kind is Kind.CLIMATE:
            return enter(device, "on", last, "auto", "heat_cool", "heat", "cool")
        if device.kind is Kind.WATER_HEATER:
            return enter(device, "on", last, "eco", *(it for it in device.states if it != "off"))
        return enter(device, "on", "cleaning", "mowing", "playing")


class TurnOff(_Enter):
    """Turn a device off. A vacuum or a mower goes back to its dock."""

    states = ("off", "returning", "idle", "paused")


class Toggle(DeviceTool):
    """Turn a device off if it is on, and on if it is off; likewise open and closed."""

    depends_on_state = True

    def change(self, device: Device) -> Change:
        state = device.state.get("state")
        if state is None or device.is_stale:
            raise RejectedError(Reason.LEVEL_UNKNOWN)
        if device.kind in (Kind.COVER, Kind.VALVE):
            change = enter(device, "open" if state in ("closed", "closing") else "closed")
        else:
            change = (TurnOn() if state in ("off", "docked") else TurnOff()).change(device)
        return Change(change.values, relative=True)


class Open(_Enter):
    """Open a cover or a valve."""

    states = ("open",)


class Close(_Enter):
    """Close a cover or a valve."""

    states = ("closed",)


class Stop(_Act):
    """Stop a moving cover, a vacuum, a mower or a player."""

    action = "stop"

    def change(self, device: Device) -> Change:
        if device.kind in (*ROBOTS, Kind.MEDIA_PLAYER):
            return enter(device, "idle", "paused", "returning")
        return super().change(device)


class Lock(_Enter):
    """Lock a lock."""

    states = ("locked",)


class Unlock(_Enter):
    """Unlock a lock."""

    states = ("unlocked",)


class Arm(DeviceTool):
    """Arm an alarm panel."""

    mode: Literal["away", "home", "night"] = "away"

    def change(self, device: Device) -> Change:
        return enter(device, f"armed_{self.mode}")


class Disarm(_Enter):
    """Disarm an alarm panel."""

    states = ("disarmed",)


class SetMode(DeviceTool):
    """Set a thermostat's mode, such as heat, cool or auto, or a water heater's, such as eco."""

    mode: str

    def change(self, device: Device) -> Change:
        if device.kind not in HEATERS:
            raise RejectedError(Reason.CANNOT)
        return enter(device, self.mode, *(("heat_cool",) if self.mode == "auto" else ()))


class SelectOption(DeviceTool):
    """Pick one of a select's options."""

    option: str

    def change(self, device: Device) -> Change:
        alike = [it for it in device.states if it.casefold() == self.option.casefold()]
        if device.kind is not Kind.SELECT:
            raise RejectedError(Reason.CANNOT)
        return enter(device, self.option, *alike)


class Play(_Enter):
    """Resume a player, a vacuum or a mower."""

    states = ("playing", "cleaning", "mowing")


class Pause(_Enter):
    """Pause a player, a vacuum or a mower."""

    states = ("paused", "idle")


class Dock(_Enter):
    """Send a vacuum or a mower back to its dock."""

    states = ("returning",)


class CleanRooms(DeviceTool):
    """Send a vacuum to clean some of the `rooms` that it lists."""

    rooms: tuple[str, ...] = Field(min_length=1, max_length=limits.VACUUM_ROOMS)

    def change(self, device: Device) -> Change:
        if not device.rooms:
            raise RejectedError(Reason.CANNOT)
        known = {name.casefold(): segment for name, segment in device.rooms.items()}
        wanted = dict.fromkeys(name.strip().casefold() for name in self.rooms)
        if not wanted.keys() <= known.keys():
            raise RejectedError(Reason.NO_SUCH_ROOM)
        return Change({"state": "cleaning"}, segments=tuple(known[name] for name in wanted))


class Activate(_Act):
    """Activate a scene or press a button."""

    action = "activate"


class NextTrack(_Act):
    """Skip to the next track."""

    action = "next"


class PreviousTrack(_Act):
    """Go back to the previous track."""

    action = "previous"


TOOLS = (
    *(TurnOn, TurnOff, Toggle, Open, Close, Stop, Lock, Unlock, Arm, Disarm, SetMode),
    *(SelectOption, Play, Pause, Dock, CleanRooms, Activate, NextTrack, PreviousTrack),
)
