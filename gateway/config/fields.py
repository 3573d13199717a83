"""The kinds of value that a configuration holds, each read as people type it."""

import difflib
import os
import re
import unicodedata
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from typing import Annotated, Any, TypeVar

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

SECRET_KEYS = ("username", "password", "token", "key", "pin")
NOT_DOTTED = "keys are nested, not joined with dots"
_EMPTY = ("", "~", "null", None)


class Quoted(str):
    """A value that was written between quotes."""

    __slots__ = ()


def expanded(path: Path) -> Path:
    """The path with its leading ~ or ~USER replaced. Raises `ValueError` if that is no folder."""
    if not str(path).startswith("~"):
        return path
    home = os.path.expanduser(path.parts[0])  # noqa: PTH111
    is_another_users = path.parts[0] != "~"
    if home.startswith("~") or (is_another_users and not os.path.isdir(home)):  # noqa: PTH112
        advice = "write ~/ for your own, or the full path"
        raise ValueError(f"{path.parts[0]} names no user's home folder; {advice}")
    return Path(home, *path.parts[1:])


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    if not str(path).isprintable():
        raise ValueError("holds a control character; put a path with backslashes in single quotes")
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    whole = folder / expanded(path)
    if re.search(r"(^|/)\$[{A-Za-z]", str(path)) and not os.path.exists(whole):  # noqa: PTH110
        raise ValueError("Hearth fills in no variables; write ~/ or the full path")
    return whole


def _existing(path: Path) -> Path:
    try:
        is_a_file = path.is_file()
    except OSError as error:
        raise ValueError(f"cannot reach {path}: {error.strerror}") from None
    if not is_a_file:
        raise ValueError(f"there is no file {path}")
    return path


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def split_list(value: object) -> object:
    """Read "kettle, jug" as two items. An item that holds a comma goes in a list of its own."""
    if not isinstance(value, str):
        return value
    items = re.split("[,;\n\uff0c\u3001]", value)
    return [item.strip() for item in items if item.strip()]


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


def _one_line(secret: SecretStr) -> SecretStr:
    if re.search("[\x00-\x1f]", secret.get_secret_value()):
        raise ValueError("holds a line break or an escape; put it on one line, in single quotes")
    return secret


def _token(secret: SecretStr) -> SecretStr:
    if secret.get_secret_value() != secret.get_secret_value().strip():
        raise ValueError("starts or ends with a space, which no client can send; remove that")
    return secret


def _sound_device(name: object) -> object:
    if isinstance(name, str) and " -" in name:
        raise ValueError("a program goes in a list, as in [arecord, -q]")
    return name


def as_key(written: object) -> str:
    """A key or a keyword in its one spelling: "Binary sensor" is binary_sensor."""
    plain = unicodedata.normalize("NFKC", str(written)).lower()
    return "_".join(plain.replace("-", " ").split())


Keyword = BeforeValidator(lambda word: as_key(word) if isinstance(word, str) else word)
Risky = Annotated[Policy, Keyword]
Percent = Annotated[float, BeforeValidator(lambda v: str(v).rstrip("% ")), Field(ge=0, le=100)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], BeforeValidator(split_list)]
SpokenName = Annotated[Name, AfterValidator(lambda name: name.replace("\xa0", " "))]
AreaName = SpokenName
Password = Annotated[SecretStr, AfterValidator(_one_line)]
Token = Annotated[Password, AfterValidator(_token)]
Port = Annotated[int, Field(ge=1, le=65535)]
Location = Annotated[Path, AfterValidator(_beside_the_file)]
File = Annotated[Location, AfterValidator(_existing)]
Digits = Annotated[SecretStr, AfterValidator(_pin)]
TimeRange = Annotated[Hours, BeforeValidator(_hours)]
Base = Annotated[Name, AfterValidator(_base_topic)]
Bases = Annotated[tuple[Base, ...], BeforeValidator(split_list)]
Endpoint = Annotated[
    bool | Name | tuple[str, ...], Field(union_mode="left_to_right"), AfterValidator(_sound_device)
]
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
        seen = set()
        for written, value in given.items():
            key = as_key(written)
            if key not in keys:
                raise ValueError(_about_unknown_key(str(written), value, keys))
            if key in seen:
                raise ValueError(f"{key} is there twice; remove one")
            seen.add(key)
            if not _is_empty(key, value):
                known[key] = value
        return cls._rewritten(known)

    @classmethod
    def _rewritten(cls, keys: dict[str, Any]) -> dict[str, Any]:
        """The keys and values to validate, for a section in which one value can set several."""
        return keys


def _is_empty(key: str, value: object) -> bool:
    if key in SECRET_KEYS and isinstance(value, Quoted):
        return not value
    return value in _EMPTY


def nested(dotted: str, *, is_an_id: bool) -> str:
    """How to write keys that are joined with dots in YAML. A device's id keeps its own dot."""
    *outer, key = dotted.rsplit(".", 1) if is_an_id else dotted.split(".")
    written = f"{key}: ..."
    for name in reversed(outer):
        written = f"{name}: {{{written}}}"
    return written


def _about_unknown_key(written: str, value: object, keys: list[str]) -> str:
    """What follows a known key and a sign is left out, since it may be a password."""
    first_word = re.split(r"[:=\s\uff1a]", written, maxsplit=1)[0]
    if as_key(first_word) in keys and (value == "" or as_key(first_word) in SECRET_KEYS):
        return f"{first_word} needs a colon and a space before its value"
    section, _, inner = written.partition(".")
    if as_key(section) in keys and re.fullmatch(r"[\w. -]+", inner):
        example = f"{section}: {{{nested(inner, is_an_id=as_key(section) == 'devices')}}}"
        return f"unknown key {written}; {NOT_DOTTED}, as in {example}"
    if close := difflib.get_close_matches(as_key(written), keys, 1):
        return f"unknown key {written}; did you mean {close[0]}?"
    advice = f"the keys are {', '.join(keys)}"
    if value == "":
        advice += ". Between { and }, a list needs [brackets], and a value with a comma quotes"
    return f"unknown key {written}; {advice}"


SectionT = TypeVar("SectionT", bound=Section)
