"""Devices that are described, and not listed, so that one that is added later counts too."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from gateway import limits

from .device import Device, Kind
from .home import Home

Names = Annotated[
    tuple[Annotated[str, Field(max_length=limits.ID_CHARACTERS)], ...],
    Field(max_length=limits.STEPS),
]


def follows_a_person(device: Device) -> bool:
    """Whether it is on while someone is at home. A device tracker is such a sensor too."""
    return device.kind is Kind.BINARY_SENSOR and device.device_class == "presence"


class Selection(BaseModel):
    """Every device that fits all that is given, also one that is added later."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    kinds: Annotated[tuple[Kind, ...], Field(max_length=len(Kind))] = ()
    classes: Names = Field((), description="Device classes, such as moisture or window.")
    areas: Names = ()
    people: bool = Field(False, description="Only presence sensors and device trackers.")
    but: Names = Field((), description="The ids of devices that are left out.")

    def includes(self, device: Device) -> bool:
        """Whether it fits. A group never does, nor a minor device unless its class is asked for."""
        if device.members or device.preferences.hidden or device.id in self.but:
            return False
        if self.kinds and device.kind not in self.kinds:
            return False
        if self.areas and (device.area or "").casefold() not in map(str.casefold, self.areas):
            return False
        if self.people:
            return follows_a_person(device)
        return device.device_class in self.classes if self.classes else not device.minor

    def watched_in(self, home: Home) -> list[Device]:
        return [device for device in home.devices.values() if self.includes(device)]

    def commanded_in(self, home: Home) -> list[Device]:
        """The devices that a command goes to: never one that is guarded, risky or spared."""
        return [
            device
            for device in self.watched_in(home)
            if not (device.is_guarded or device.is_spared or device.preferences.risky)
        ]
