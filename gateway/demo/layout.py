"""The YAML file that describes a simulated home."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from gateway.config import AreaConfig, Name, Names, Section, read_yaml
from gateway.home import Kind


class DeviceLayout(Section):
    """One device of a simulated home, and its first state."""

    kind: Kind
    name: Name
    class_: str | None = Field(None, alias="class")
    unit: str | None = None
    features: tuple[Literal["brightness", "color", "kelvin", "speed", "position"], ...] = ()
    rooms: Names = ()
    """The rooms on a vacuum's map."""
    state: dict[str, Annotated[float | str, Field(union_mode="left_to_right")]] = {}


class AreaLayout(AreaConfig):
    """One room of a simulated home, with its devices."""

    devices: tuple[DeviceLayout, ...] = ()


class Layout(Section):
    """A simulated home: its rooms and its lists."""

    lists: Names = ()
    areas: dict[Name, AreaLayout] = {}


def load_layout(path: Path) -> Layout:
    return read_yaml(path, Layout)
