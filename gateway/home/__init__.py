"""Areas, devices and their state: plain types, no I/O."""

from .areas import Area
from .calls import Call, Finding, Outcome, Reason, Result
from .device import Change, Device, Kind, Preferences, Range, State, Value
from .home import Home

__all__ = [
    "Area",
    "Call",
    "Change",
    "Device",
    "Finding",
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
