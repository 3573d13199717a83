"""The YAML file that describes a simulated home."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gateway.config import (
    AreaConfig,
    AreaName,
    Keyword,
    Name,
    Names,
    Section,
    read_yaml,
    split_list,
)
from gateway.home import Kind

Feature = Annotated[Literal["brightness", "color", "kelvin", "speed", "position"], Keyword]


class DeviceLayout(Section):
    """One device of a simulated home, and its first state."""

    kind: Annotated[Kind, Keyword]
    name: Name
    class_: str | None = Field(None, alias="class")
    unit: str | None = None
    features: Annotated[tuple[Feature, ...], BeforeValidator(split_list)] = ()
    rooms: Names = ()
    """The rooms on a vacuum's map."""
    state: dict[str, Annotated[float | str, Field(union_mode="left_to_right")]] = {}


class AreaLayout(AreaConfig):
    """One room of a simulated home, with its devices."""

    devices: tuple[DeviceLayout, ...] = ()


class Layout(Section):
    """A simulated home: its rooms and its lists."""

    lists: Names = ()
    tour: tuple[str, ...] = ()
    """What `hearth demo` says to it, in its first room."""
    to_try: tuple[str, ...] = ()
    areas: dict[AreaName, AreaLayout] = {}


def load_layout(path: Path) -> Layout:
    return read_yaml(path, Layout)
