"""The YAML file that describes a simulated home."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from gateway.config import AreaConfig, Name, Names, Section, read_yaml
from gateway.home import Kind


class DeviceLayout(Section):
    kind: Kind
    name: Name
    class_: str | None = Field(None, alias="class")
    unit: str | None = None
    features: tuple[Literal["brightness", "color", "kelvin", "speed", "position"], ...] = ()
    state: dict[str, Annotated[float | str, Field(union_mode="left_to_right")]] = {}


class AreaLayout(AreaConfig):
    devices: tuple[DeviceLayout, ...] = ()


class Layout(Section):
    lists: Names = ()
    areas: dict[Name, AreaLayout] = {}


def load_layout(path: Path) -> Layout:
    return read_yaml(path, Layout)
