"""Areas, devices and their state: plain types, no I/O."""

from .calls import Call, Outcome, Reason, Result
from .device import Change, Device, Kind, Preferences, Range, State, Value
from .home import Area, Home

__all__ = [
    "Area",
    "Call",
    "Change",
    "Device",
    "Home",
    "Kind",
    "Outcome",
    "Preferences",
    "Range",
    "Reason",
    "Result",
    "State",
    "Value",
]
