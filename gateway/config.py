"""The YAML configuration. `docs/configuration.md` describes each key."""

import difflib
import os
import re
import shlex
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from zoneinfo import ZoneInfo, available_timezones

import tzlocal
import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    SecretStr,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from .clock.clock import Clock
from .clock.when import Place
from .commands.approval import Policy
from .errors import HearthError
from .language.parse.phrasing import Phrasing

SEARCH_PATH = ("hearth.yaml", "~/.config/hearth/hearth.yaml", "/etc/hearth/hearth.yaml")
MAX_BYTES = 1024 * 1024
_EMPTY = ("", "~", "null", None)


class ConfigError(HearthError):
    """The configuration cannot be used."""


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


def user_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "hearth"


@dataclass(frozen=True, slots=True)
class Hours:
    start: time
    end: time

    def __contains__(self, now: time) -> bool:
        if self.start <= self.end:
            return self.start <= now < self.end
        return now >= self.start or now < self.end


def _hours(text: object) -> Hours:
    """ "22:00-07:00", "22.30 to 7" and "10 pm - 7 am"."""
    clock = r"(\d\d?)(?:[:.h]?(\d\d))?(?::00)? *(?:([ap])\.?m\.?)?"
    found = re.fullmatch(rf"{clock} *(?:[-\u2013]|to|until) *{clock}", str(text).strip().lower())
    if not found or (bool(found[3]) != bool(found[6])):
        raise ValueError("should be two times, such as 22:00-07:00 or 10 pm - 7 am")
    ends = []
    for hour, minute, half in (found.groups()[:3], found.groups()[3:]):
        hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
        ends.append(time(0 if hours == 24 else hours, int(minute or 0)))
    return Hours(*ends)


def _pin(pin: SecretStr) -> SecretStr:
    if not re.fullmatch("[0-9]{4,12}", pin.get_secret_value()):
        raise ValueError("should be 4 to 12 digits")
    return pin


def _base_topic(topic: str) -> str:
    if {"+", "#"} & set(topic) or not (topic.rstrip("/") and topic.isprintable()):
        raise ValueError("should be a topic without + or #")
    return topic.rstrip("/")


def _as_key(written: object) -> str:
    return str(written).lower().replace("-", "_")


def _lower(word: object) -> str:
    return str(word).lower()


Risky = Annotated[Policy, BeforeValidator(_lower)]
Percent = Annotated[float, BeforeValidator(lambda v: str(v).rstrip("% ")), Field(ge=0, le=100)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], BeforeValidator(as_list)]
Port = Annotated[int, Field(ge=1, le=65535)]
Location = Annotated[Path, AfterValidator(_beside_the_file)]
File = Annotated[Location, AfterValidator(_existing)]
Base = Annotated[Name, AfterValidator(_base_topic)]
Bases = Annotated[tuple[Base, ...], BeforeValidator(as_list)]
Endpoint = Annotated[bool | Name | tuple[str, ...], Field(union_mode="left_to_right")]
"""A sound device: the default one, none, one by its ALSA name, or a program and its arguments."""


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        """Keys take any letter case, and a key without a value keeps its default."""
        if not isinstance(given, dict):
            return {} if given in _EMPTY else given
        keys, known = [field.alias or name for name, field in cls.model_fields.items()], {}
        for written, value in given.items():
            key = _as_key(written)
            if key not in keys:
                close = difflib.get_close_matches(key, keys, 1)
                mend = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(keys)}"
                raise ValueError(f"unknown key {written}; {mend}")
            if value not in _EMPTY:
                known[key] = value
        return known


SectionT = TypeVar("SectionT", bound=Section)


class BaseTopics(Section):
    """An empty list turns an ecosystem off."""

    zigbee2mqtt: Bases = ("zigbee2mqtt",)
    tasmota: Bases = ("tasmota/discovery",)
    shelly: Bases = ("shellies",)
    wled: Bases = ("wled",)


class Mqtt(Section):
    host: Name = "127.0.0.1"
    port: Port | None = None
    username: str | None = None
    password: SecretStr | None = None
    tls: bool = False
    ca_file: File | None = None
    cert_file: File | None = None
    key_file: File | None = None
    discovery_prefix: Base = "homeassistant"
    base_topics: BaseTopics = BaseTopics()
    risky: Risky = Policy.CONFIRM

    @property
    def encrypted(self) -> bool:
        return self.tls or bool(self.ca_file or self.cert_file)

    @property
    def effective_port(self) -> int:
        return self.port or (8883 if self.encrypted else 1883)

    @model_validator(mode="after")
    def _complete_login(self) -> Self:
        if self.password and not self.username:
            raise ValueError("a password needs a username; add one")
        if self.key_file and not self.cert_file:
            raise ValueError("key_file needs cert_file; add it")
        return self


class Http(Section):
    host: Name = "127.0.0.1"
    port: Port = 8480
    token: SecretStr | None = None
    risky: Risky = Policy.CONFIRM
    allowed_hosts: Names = ()
    tls: bool = False
    tls_port: Port = 8443
    cert_file: File | None = None
    key_file: File | None = None

    @property
    def encrypted(self) -> bool:
        return self.tls or bool(self.cert_file)

    @property
    def url(self) -> str:
        """Where a program on this machine reaches the server."""
        return self.url_at({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))  # noqa: S104

    def url_at(self, host: str, *, secure: bool = False) -> str:
        scheme, port = ("https", self.tls_port) if secure else ("http", self.port)
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}"


class SatelliteConfig(Section):
    protocol: Annotated[Literal["esphome", "wyoming"], BeforeValidator(_lower)]
    host: Name
    port: Port | None = None
    key: SecretStr | None = None
    area: Name | None = None
    risky: Risky | None = None


class Voice(Section):
    microphone: Endpoint = False
    speaker: Endpoint = False
    wake_word: Annotated[Name, Field(pattern=r"[^\W_]")] = "computer"
    area: Name | None = None
    risky: Risky = Policy.CONFIRM
    volume: Percent = 80
    quiet_hours: Annotated[Hours, BeforeValidator(_hours)] | None = None
    quiet_volume: Percent = 30
    keep_recordings: bool = False
    satellites: dict[Name, SatelliteConfig] = {}

    @property
    def listens(self) -> bool:
        return bool(self.microphone or self.satellites)


class Commands(Section):
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 3
    idempotency_window_s: Annotated[float, Field(ge=0, le=3600)] = 30
    confirmation_s: Annotated[float, Field(gt=0, le=600)] = 30
    pin: Annotated[SecretStr, AfterValidator(_pin)] | None = None


class Language(Section):
    grammar: bool = True
    threads: Annotated[int, Field(ge=1, le=64)] | None = None
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 10


class Chat(Section):
    file: File | None = None
    takes: Annotated[Literal["declined", "everything", "nothing"], BeforeValidator(_lower)] = (
        "declined"
    )
    confirm: bool | None = None
    format: Annotated[
        Literal["auto", "functiongemma", "hermes", "llama3", "json"], BeforeValidator(_lower)
    ] = "auto"
    grammar: bool = True
    threads: Annotated[int, Field(ge=1, le=64)] | None = None
    context: Annotated[int, Field(ge=1024, le=32_768)] = 2048
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 30

    @property
    def confirms(self) -> bool:
        return self.takes == "declined" if self.confirm is None else self.confirm


def _phrasing(text: str) -> str:
    Phrasing(text)
    return text


class ToolSentence(Section):
    say: Annotated[tuple[Annotated[Name, AfterValidator(_phrasing)], ...], BeforeValidator(as_list)]
    tool: Name
    arguments: dict[str, JsonValue] = {}


class McpServer(Section):
    command: Annotated[
        tuple[str, ...], BeforeValidator(lambda it: shlex.split(it) if isinstance(it, str) else it)
    ] = ()
    env: dict[str, SecretStr] = {}
    url: Annotated[str, Field(pattern=r"^https?://[^/@]+(/|$)")] | None = None
    token: SecretStr | None = None
    allow: Names
    read_only: Names = ()
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 10
    sentences: tuple[ToolSentence, ...] = ()

    def allows(self, tool: str) -> bool:
        return "*" in self.allow or tool in self.allow

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either command or url")
        for tool in (*self.read_only, *(it.tool for it in self.sentences)):
            if not self.allows(tool):
                raise ValueError(f"{tool} is not under allow; add it there")
        return self


class Mcp(Section):
    risky: Risky = Policy.REFUSE
    servers: dict[Annotated[str, Field(pattern=r"^[A-Za-z][\w-]{0,30}$")], McpServer] = {}


class History(Section):
    days: Annotated[float, Field(ge=0, le=3660)] = 14
    turns: Annotated[int, Field(ge=1, le=5000)] = 500
    keep_text: bool = True


class Time(Section):
    zone: ZoneInfo | None = None
    latitude: Annotated[float, Field(ge=-90, le=90)] | None = None
    longitude: Annotated[float, Field(ge=-180, le=180)] | None = None
    trust_clock: bool | None = None

    @field_validator("zone", mode="before")
    @classmethod
    def _any_letter_case(cls, name: object) -> object:
        wanted = str(name).strip().replace(" ", "_").casefold()
        if found := next((it for it in available_timezones() if it.casefold() == wanted), None):
            return found
        raise ValueError("should be a time zone's name, such as Europe/London")

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude")
        return self

    def clock(self) -> Clock:
        position = None
        if self.latitude is not None and self.longitude is not None:
            position = (self.latitude, self.longitude)
        return Clock(Place(self.zone or tzlocal.get_localzone(), position), self.trust_clock)


class AreaConfig(Section):
    floor: Name | None = None
    aliases: Names = ()


class DeviceConfig(Section):
    aliases: Names = ()
    area: Name | None = None
    hidden: bool = False
    spared: bool = False
    risky: bool = False
    inverted: bool = False


class Config(Section):
    data_dir: Location = Field(default_factory=user_folder)
    models_dir: Location = Field(default_factory=lambda: user_folder() / "models")
    mqtt: Mqtt = Mqtt()
    http: Http = Http()
    voice: Voice = Voice()
    commands: Commands = Commands()
    language: Language = Language()
    chat: Chat = Chat()
    mcp: Mcp = Mcp()
    history: History = History()
    time: Time = Time()
    temperature_unit: Annotated[
        Literal["C", "F"], BeforeValidator(lambda unit: str(unit).upper().removeprefix("°"))
    ] = "C"
    areas: dict[Name, AreaConfig] = {}
    devices: dict[Name, DeviceConfig] = {}
    custom_devices: Annotated[tuple[Location, ...], BeforeValidator(as_list)] = ()
    lists: Names = ("Shopping List",)

    @property
    def custom_files(self) -> list[Path]:
        found = (sorted(it.glob("*.y*ml")) if it.is_dir() else [it] for it in self.custom_devices)
        return [file for files in found for file in files]

    @property
    def secrets(self) -> list[str]:
        servers = self.mcp.servers.values()
        named = (
            *(self.http.token, self.mqtt.password, self.commands.pin),
            *(it.key for it in self.voice.satellites.values()),
            *(it.token for it in servers),
            # Shorter ones are settings such as "UTC" or "true".
            *(value for it in servers for value in it.env.values() if len(value) >= 8),
        )
        return [it.get_secret_value() for it in named if it]

    @model_validator(mode="after")
    def _pin_where_wanted(self) -> Self:
        sections = (self.http, self.mqtt, self.mcp, self.voice, *self.voice.satellites.values())
        if not self.commands.pin and any(
            getattr(it, "risky", None) is Policy.PIN for it in sections
        ):
            raise ValueError("commands.pin: `risky: pin` needs a PIN; add one")
        return self


class _TextLoader(yaml.BaseLoader):
    """Leaves every scalar as text, so that a password `0123` or a room `No` stays as typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value).casefold()) in seen:
                problem = f"{key.value} is there twice; remove one"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


def config_file(path: Path | None) -> Path | None:
    """`path`; without one, `HEARTH_CONFIG` or the first file of the search path, if any."""
    usual = (Path(name).expanduser() for name in SEARCH_PATH)
    named = path or os.environ.get("HEARTH_CONFIG") or next(filter(os.path.exists, usual), None)
    return Path(named) if named else None


def load_config(path: Path | None) -> Config:
    file = config_file(path)
    return read_yaml(file, Config) if file else Config()


def read_yaml(path: Path, model: type[SectionT]) -> SectionT:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ConfigError(f"{path}: larger than {MAX_BYTES} bytes; is it the right file?")
        document = yaml.load(content, _TextLoader)  # noqa: S506
        return model.model_validate(document, context={"folder": path.resolve().parent})
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}; name a readable file") from None
    except yaml.MarkedYAMLError as error:
        # Its full text quotes the line, which may hold a password.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "indent with spaces, and put values with special signs in quotes"
        raise ConfigError(f"{path}, line {line}: {error.problem} ({hint})") from None
    except yaml.YAMLError:
        raise ConfigError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise ConfigError(f"{path}: nested too deeply; is it the right file?") from None
    except ValidationError as error:
        root: Any = yaml.compose(content, _TextLoader)
        lines = (_line_of(root, problem) for problem in error.errors())
        mistakes = (
            f"{path}, line {n}: {text}" for n, text in zip(lines, problems(error), strict=True)
        )
        raise ConfigError("\n".join(mistakes)) from None


def _line_of(node: yaml.Node, problem: ErrorDetails) -> int:
    """Of the key that is wrong or, where it is missing, of its section."""
    line = node.start_mark.line
    for step in (*problem["loc"], *re.findall(r"unknown key (.+?);", problem["msg"])):
        if isinstance(node, yaml.MappingNode):
            pairs = (it for it in node.value if _as_key(it[0].value) == _as_key(step))
            if pair := next(pairs, None):
                line, node = pair[0].start_mark.line, pair[1]
    return line + 1


def problems(error: ValidationError) -> list[str]:
    """One line for each mistake, naming its key and never its value."""
    lines = []
    for problem in error.errors():
        key = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if problem["type"] in ("model_type", "dict_type"):
            message = "should hold keys with values, as in {key: value}"
        lines.append(f"{key}: {message}" if key else message)
    return lines
