"""The kinds of value that a configuration holds, each read as people type it."""

import difflib
import re
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from gateway.commands.approval import Policy

_EMPTY = ("", "~", "null", None)


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    return folder / path.expanduser()


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    return path


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


@dataclass(frozen=True, slots=True)
class Hours:
    """A span of the day, which may pass midnight."""

    start: time
    end: time

    def __contains__(self, now: time) -> bool:
        if self.start <= self.end:
            return self.start <= now < self.end
        return now >= self.start or now < self.end


def _hours(text: object) -> Hours:
    """Read a span such as "22:00-07:00", "22.30 to 7" or "10 pm - 7 am"."""
    clock = r"(\d\d?)(?:[:.h]?(\d\d))?(?::00)? *(?:([ap])\.?m\.?)?"
    found = re.fullmatch(rf"{clock} *(?:[-\u2013]|to|until) *{clock}", str(text).strip().lower())
    if not found or (bool(found[3]) != bool(found[6])):
        raise ValueError("should be two times, such as 22:00-07:00 or 10 pm - 7 am")
    return Hours(start=_time_of_day(*found.group(1, 2, 3)), end=_time_of_day(*found.group(4, 5, 6)))


def _time_of_day(hour: str, minute: str | None, half: str | None) -> time:
    """The time for these digits. `half` is "a" for am, "p" for pm, or None."""
    hours = int(hour)
    if half == "a":
        hours %= 12
    elif half == "p":
        hours = hours % 12 + 12
    elif hours == 24:
        hours = 0
    return time(hours, int(minute or 0))


def _pin(pin: SecretStr) -> SecretStr:
    if not re.fullmatch("[0-9]{4,12}", pin.get_secret_value()):
        raise ValueError("should be 4 to 12 digits")
    return pin


def _base_topic(topic: str) -> str:
    if {"+", "#"} & set(topic) or not (topic.rstrip("/") and topic.isprintable()):
        raise ValueError("should be a topic without + or #")
    return topic.rstrip("/")


def as_key(written: object) -> str:
    return str(written).lower().replace("-", "_")


def lower_case(word: object) -> str:
    return str(word).lower()


Risky = Annotated[Policy, BeforeValidator(lower_case)]
Percent = Annotated[float, BeforeValidator(lambda v: str(v).rstrip("% ")), Field(ge=0, le=100)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], BeforeValidator(as_list)]
Port = Annotated[int, Field(ge=1, le=65535)]
Location = Annotated[Path, AfterValidator(_beside_the_file)]
File = Annotated[Location, AfterValidator(_existing)]
Digits = Annotated[SecretStr, AfterValidator(_pin)]
TimeRange = Annotated[Hours, BeforeValidator(_hours)]
Base = Annotated[Name, AfterValidator(_base_topic)]
Bases = Annotated[tuple[Base, ...], BeforeValidator(as_list)]
Endpoint = Annotated[bool | Name | tuple[str, ...], Field(union_mode="left_to_right")]
"""A sound device: the default one, none, one by its ALSA name, or a program and its arguments."""


class Section(BaseModel):
    """A part of a YAML file, which refuses unknown keys."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        """Check the keys, in any letter case. Drop those without a value, for their defaults."""
        if not isinstance(given, dict):
            return {} if given in _EMPTY else given
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        known = {}
        for written, value in given.items():
            key = as_key(written)
            if key not in keys:
                close = difflib.get_close_matches(key, keys, 1)
                advice = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(keys)}"
                raise ValueError(f"unknown key {written}; {advice}")
            if value not in _EMPTY:
                known[key] = value
        return known


SectionT = TypeVar("SectionT", bound=Section)
