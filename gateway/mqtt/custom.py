"""Devices that the owner describes in YAML. `docs/devices/custom.md` has the format."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from gateway.config import AreaName, Config, ConfigError, Keyword, Name, Names, Section, read_yaml

from .discovery import driver_of
from .driver import Driver, Rank
from .values import is_topic


def _topic(topic: str) -> str:
    if not is_topic(topic):
        raise ValueError("should be a topic without + or #")
    return topic


def _json_key(key: str) -> str:
    if re.search(r"""["'\\]|\{\{|^value_json\b|^\$\.""", key):
        raise ValueError("should be a key or a path with dots, such as water.celsius; no template")
    return key


Topic = Annotated[str, AfterValidator(_topic)]
Word = Annotated[str, Keyword]

_GARAGE = {"cover": "garage", "binary_sensor": "garage_door"}
_ON_OFF = {"on": ("payload_on", "state_on"), "off": ("payload_off", "state_off")}
_OPENING = {
    "open": ("payload_open", "state_open"),
    "closed": ("payload_close", "state_closed"),
    "stop": ("payload_stop", "state_stopped"),
}
# For each of a kind's words, discovery's keys for its command and for its report.
_WORDS: dict[str, dict[str, tuple[str, str]]] = {
    **dict.fromkeys(("switch", "light", "fan", "binary_sensor"), _ON_OFF),
    **dict.fromkeys(("cover", "valve"), _OPENING),
    "lock": {
        "locked": ("payload_lock", "state_locked"),
        "unlocked": ("payload_unlock", "state_unlocked"),
    },
    "button": {"press": ("payload_press", "")},
}
# Discovery's keys for a level: command, state, template, lowest and highest.
_LEVELS = {
    "light": "bri_cmd_t bri_stat_t bri_val_tpl - bri_scl",
    "fan": "pct_cmd_t pct_stat_t pct_val_tpl spd_rng_min spd_rng_max",
    "cover": "set_pos_t pos_t pos_tpl pos_clsd pos_open",
}


class Channel(Section):
    """The topics on which one value is set and reported."""

    command_topic: Topic | None = None
    state_topic: Topic | None = None
    json_key: Annotated[Name, AfterValidator(_json_key)] | None = None
    min: float | None = None
    max: float | None = None

    def values(self) -> tuple[object, ...]:
        steps = "".join(f'["{key}"]' for key in (self.json_key or "").split("."))
        template = self.json_key and f"{{{{ value_json{steps} }}}}"
        return self.command_topic, self.state_topic, template, self.min, self.max


class Availability(Section):
    """The topic and the payloads that say whether a device is online."""

    topic: Topic
    online: str = "online"
    offline: str = "offline"


class CustomDevice(Channel):
    """One device of a custom devices file."""

    kind: Annotated[
        Literal[
            "switch",
            "light",
            "fan",
            "cover",
            "valve",
            "lock",
            "button",
            "number",
            "select",
            "sensor",
            "binary_sensor",
        ],
        Keyword,
    ]
    area: AreaName | None = None
    class_: Word | None = Field(None, alias="class")
    unit: str | None = None
    step: Annotated[float, Field(gt=0)] | None = None
    options: Names = ()
    payloads: dict[Word, str] = {}
    reports: dict[Word, str] = {}
    level: Channel | None = None
    availability: Availability | None = None

    @field_validator("class_")
    @classmethod
    def _class_of_its_kind(cls, name: str, info: ValidationInfo) -> str:
        """Home Assistant calls it `garage` for a cover, and `garage_door` for a binary sensor."""
        if name not in _GARAGE.values():
            return name
        return _GARAGE.get(info.data.get("kind", ""), name)

    @field_validator("payloads", "reports")
    @classmethod
    def _own_words(cls, words: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        allowed = _WORDS.get(info.data.get("kind", ""), {})
        if "kind" in info.data and (unknown := words.keys() - allowed.keys()):
            raise ValueError(f"unknown key {min(unknown)}; it takes {', '.join(allowed) or 'none'}")
        return words

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = ["state_topic" if self.kind.endswith("sensor") else "command_topic"]
        if self.kind == "select":
            needed.append("options")
        for key in needed:
            if not getattr(self, key):
                raise ValueError(f"a {self.kind} needs {key}; add it")
        if self.level and self.kind not in _LEVELS:
            raise ValueError(f"only a {', a '.join(_LEVELS)} has a level; remove it")
        if self.reports and self.kind in ("light", "fan"):
            raise ValueError(f"a {self.kind} has to report its payloads; remove reports")
        return self

    def as_discovery(self, name: str) -> dict[str, Any]:
        config = dict(zip(("cmd_t", "stat_t", "val_tpl", "min", "max"), self.values(), strict=True))
        config |= {"name": None, "dev": {"name": name, "sa": self.area}, "dev_cla": self.class_}
        config |= {"unit_of_meas": self.unit, "step": self.step, "ops": list(self.options)}
        for word, (command, report) in _WORDS.get(self.kind, {}).items():
            config[command] = self.payloads.get(word)
            report_key = command if self.kind == "binary_sensor" else report
            config[report_key] = self.reports.get(word, config[command])
        if self.level:
            config |= zip(_LEVELS[self.kind].split(), self.level.values(), strict=True)
        if it := self.availability:
            config |= {"avty_t": it.topic, "pl_avail": it.online, "pl_not_avail": it.offline}
        return {key: value for key, value in config.items() if value is not None or key == "name"}


class CustomFile(Section):
    """A YAML file of custom devices, by name."""

    devices: dict[Name, CustomDevice] = {}


def custom_drivers(config: Config) -> Iterator[tuple[str, Driver]]:
    """Yield each custom device's key and driver. The key is its topics, so it can be renamed."""
    seen: dict[str, str] = {}
    try:
        files = config.custom_files
    except OSError as error:
        raise ConfigError(f"custom_devices: {error.filename}: {error.strerror}") from None
    for file in files:
        for name, device in read_yaml(file, CustomFile).devices.items():
            identity = [device.kind, *device.values()[:3], sorted(device.payloads.items())]
            if (key := json.dumps(identity)) in seen:
                raise ConfigError(
                    f"{file}: devices.{name}: has the topics of {seen[key]}; remove one"
                )
            seen[key] = name
            driver = driver_of(device.kind, device.as_discovery(name), config.temperature_unit)
            driver.source = f"custom, from {file.name}"
            driver.rank = Rank.CUSTOM
            yield key, driver
