"""A device as the API shows it."""

from typing import NotRequired

from pydantic import BaseModel
from typing_extensions import TypedDict

from gateway.home import Device, Kind, Value

Abilities = TypedDict(  # noqa: UP013
    "Abilities",
    {
        "states": tuple[str, ...],
        "actions": tuple[str, ...],
        "color": bool,
        "ranges": dict[str, tuple[float, float, float]],
        "effects": NotRequired[tuple[str, ...]],
        "text": NotRequired[tuple[int, int]],
        "only_a_band": NotRequired[bool],
    },
)

# Plain dictionaries, since a home may have 20,000 of them.
Row = TypedDict(
    "Row",
    {
        "id": str,
        "name": str,
        "area": str | None,
        "kind": Kind,
        "available": bool,
        "state": dict[str, Value],
        "class": str | None,
        "unit": str | None,
        "minor": bool,
        "hidden": bool,
        "stale": bool,
        "age_s": int | None,
        "rooms": list[str],
        "can": NotRequired[Abilities],
        "tracker": NotRequired[bool],
        "events": NotRequired[tuple[str, ...]],
    },
)


class Devices(BaseModel):
    devices: list[Row]


def row_of(device: Device, *, connected: bool = True) -> Row:
    """Describe the device. `connected=False` shows it as unavailable, whatever its home says."""
    row: Row = {
        "id": device.id,
        "name": device.name,
        "area": device.area,
        "kind": device.kind,
        "available": device.reachable and connected,
        "state": device.state,
        "class": device.device_class,
        "unit": device.unit,
        "minor": device.minor,
        "hidden": device.preferences.hidden,
        "stale": device.is_stale,
        "age_s": None if device.age_s is None else round(device.age_s),
        "rooms": list(device.rooms),
    }
    if device.takes_commands:
        row["can"] = {
            "states": device.states,
            "actions": device.actions,
            "color": device.has_color,
            "ranges": {key: (it.low, it.high, it.step) for key, it in device.ranges.items()},
        }
        if device.effects:
            row["can"]["effects"] = device.effects
        if device.text_format:
            row["can"]["text"] = (device.text_format.shortest, device.text_format.longest)
        if device.only_a_band:
            row["can"]["only_a_band"] = True
    if device.is_tracker:
        row["tracker"] = True
    if device.events:
        row["events"] = device.events
    return row
