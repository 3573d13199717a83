"""The sections of `hearth.yaml` and their keys."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

import tzlocal
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    SecretStr,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_validator,
)

from gateway.clock.clock import Clock
from gateway.clock.when import Place
from gateway.commands.approval import Policy
from gateway.home import Kind
from gateway.home.guards import Guard
from gateway.home.measures import Measures
from gateway.language.parse.template import Phrasing
from gateway.language.words.pack import shipped_tables

from .addresses import Address, address_of, with_host_and_port
from .fields import (
    NOT_DOTTED,
    AreaName,
    Base,
    Bases,
    Digits,
    Endpoint,
    File,
    Keyword,
    Location,
    Name,
    Names,
    Password,
    Percent,
    Port,
    Risky,
    Section,
    SpokenName,
    TimeRange,
    Token,
    as_key,
    as_list,
    nested,
    split_list,
)

_PLAIN_MQTT = ("mqtt", "tcp")
_ENCRYPTED_MQTT = ("mqtts", "ssl", "tls")
_UNITS = {"celsius": "C", "fahrenheit": "F"}


def user_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "hearth"


def _split_host(keys: dict[str, Any], *schemes: str) -> tuple[dict[str, Any], Address | None]:
    """The keys with a bare `host` and its `port`, and the address that was written."""
    if not isinstance(keys.get("host"), str):
        return keys, None
    try:
        address = address_of(keys["host"], schemes)
        return with_host_and_port(keys, address), address
    except ValueError as error:
        raise ValueError(f"host: {error}") from None


def _host_alone(text: str) -> str:
    return address_of(text, ("http", "https")).host.rstrip(".")


def _url(text: str) -> str:
    parts = text.strip().split("/", 3)
    if address_of("/".join(parts[:3]), ("http", "https")).scheme is None:
        raise ValueError("should start with http:// or https://")
    return text.strip()


def _unit(written: object) -> str:
    word = as_key(written).removeprefix("°").strip("_")
    return _UNITS.get(word, word.upper())


class BaseTopics(Section):
    """The base topics of each ecosystem. An empty list turns one off."""

    zigbee2mqtt: Bases = ("zigbee2mqtt",)
    tasmota: Bases = ("tasmota/discovery",)
    shelly: Bases = ("shellies",)
    wled: Bases = ("wled",)


class Mqtt(Section):
    host: Name = "127.0.0.1"
    port: Port | None = None
    username: str | None = None
    password: Password | None = None
    tls: bool = False
    ca_file: File | None = None
    cert_file: File | None = None
    key_file: File | None = None
    discovery_prefix: Base = "homeassistant"
    base_topics: BaseTopics = BaseTopics()
    publish_states: bool = False
    risky: Risky = Policy.CONFIRM

    @property
    def encrypted(self) -> bool:
        return self.tls or bool(self.ca_file or self.cert_file)

    @property
    def effective_port(self) -> int:
        return self.port or (8883 if self.encrypted else 1883)

    @classmethod
    def _rewritten(cls, keys: dict[str, Any]) -> dict[str, Any]:
        keys, address = _split_host(keys, *_PLAIN_MQTT, *_ENCRYPTED_MQTT)
        if address is None or address.scheme not in _ENCRYPTED_MQTT:
            return keys
        if not TypeAdapter(bool).validate_python(keys.get("tls", True)):
            raise ValueError(f"host: {address.scheme}:// means TLS, but tls is off; remove one")
        return keys | {"tls": True}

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
    token: Token | None = None
    risky: Risky = Policy.CONFIRM
    allowed_hosts: Annotated[
        tuple[Annotated[Name, AfterValidator(_host_alone)], ...], BeforeValidator(split_list)
    ] = ()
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
        if ":" in host:
            host = f"[{host}]"
        return f"https://{host}:{self.tls_port}" if secure else f"http://{host}:{self.port}"

    @classmethod
    def _rewritten(cls, keys: dict[str, Any]) -> dict[str, Any]:
        keys, address = _split_host(keys, "http", "https")
        if address and address.scheme == "https":
            raise ValueError("host: for HTTPS, write the host alone and add `tls: true`")
        return keys

    @model_validator(mode="after")
    def _two_ports(self) -> Self:
        if self.encrypted and self.port == self.tls_port:
            raise ValueError("HTTPS runs beside HTTP, so port and tls_port must differ")
        return self


class SatelliteConfig(Section):
    protocol: Annotated[Literal["esphome", "wyoming"], Keyword]
    host: Name
    port: Port | None = None
    key: SecretStr | None = None
    area: AreaName | None = None
    risky: Risky | None = None

    @classmethod
    def _rewritten(cls, keys: dict[str, Any]) -> dict[str, Any]:
        return _split_host(keys, "tcp")[0]


class Voice(Section):
    microphone: Endpoint = False
    speaker: Endpoint = False
    wake_word: Annotated[Name, Field(pattern=r"[^\W_]")] = "computer"
    area: AreaName | None = None
    risky: Risky = Policy.CONFIRM
    volume: Percent = 80
    quiet_hours: TimeRange | None = None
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
    pin: Digits | None = None


def _without_region(code: object) -> object:
    """Take "zh-CN" and "en_GB" for their languages."""
    return re.split("[-_]", code.strip().lower())[0] if isinstance(code, str) else code


class Language(Section):
    code: Annotated[Literal["en", "zh"], BeforeValidator(_without_region)] = "en"
    model: Annotated[Literal["smollm2", "encoder"], Keyword] | None = None
    grammar: bool = True
    threads: Annotated[int, Field(ge=1, le=64)] | None = None
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 10

    @model_validator(mode="after")
    def _has_a_model_for_its_language(self) -> Self:
        if self.model == "smollm2" and self.code != "en":
            raise ValueError("smollm2 reads only English; leave `model` out")
        return self

    def with_code(self, code: str | None) -> "Language":
        """The same settings for another language, if one is given."""
        if code in (None, self.code):
            return self
        return Language.model_validate(self.model_dump(exclude={"model"}) | {"code": code})

    @property
    def uses_the_encoder(self) -> bool:
        return self.model == "encoder" or self.code != "en"


class Chat(Section):
    """The optional chat model, and which sentences it gets."""

    file: File | None = None
    takes: Annotated[Literal["declined", "everything", "nothing"], Keyword] = "declined"
    confirm: bool | None = None
    format: Annotated[Literal["auto", "functiongemma", "hermes", "llama3", "json"], Keyword] = (
        "auto"
    )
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
    """Phrases that call one tool of an MCP server."""

    say: Annotated[tuple[Annotated[Name, AfterValidator(_phrasing)], ...], BeforeValidator(as_list)]
    tool: Name
    arguments: dict[str, JsonValue] = {}


class McpServer(Section):
    command: Annotated[
        tuple[str, ...], BeforeValidator(lambda it: shlex.split(it) if isinstance(it, str) else it)
    ] = ()
    env: dict[str, SecretStr] = {}
    url: Annotated[str, AfterValidator(_url)] | None = None
    token: Token | None = None
    allow: Names
    read_only: Names = ()
    timeout_s: Annotated[float, Field(gt=0, le=120)] = 10
    sentences: tuple[ToolSentence, ...] = ()

    def allows(self, tool: str) -> bool:
        return "*" in self.allow or tool in self.allow

    @model_validator(mode="after")
    def _check_address_and_tools(self) -> Self:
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
    """How many turns are kept, for how long, and whether with their words."""

    days: Annotated[float, Field(ge=0, le=3660)] = 14
    turns: Annotated[int, Field(ge=1, le=5000)] = 500
    keep_text: bool = True


class AlertsConfig(Section):
    """Where alerts and messages are pushed, and what raises none."""

    url: Annotated[str, AfterValidator(_url)] | None = Field(None, repr=False)
    token: Token | None = None
    offline_s: Annotated[float, Field(ge=0, le=86_400)] = 5
    ignore: Names = ()


class Memory(Section):
    """Whether the devices' history is kept, for how long, and in how much room."""

    enabled: bool = True
    days: Annotated[float, Field(ge=1, le=3660)] = 35
    megabytes: Annotated[float, Field(ge=1, le=4096)] = 64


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
    def _check_position(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude")
        return self

    def clock(self) -> Clock:
        position = None
        if self.latitude is not None and self.longitude is not None:
            position = (self.latitude, self.longitude)
        return Clock(Place(self.zone or tzlocal.get_localzone(), position), self.trust_clock)


class AreaConfig(Section):
    floor: AreaName | None = None
    aliases: Names = ()


class DeviceConfig(Section):
    name: SpokenName | None = None
    acts_as: Annotated[Literal["switch", "light", "fan", "garage_door"] | None, Keyword] = None
    aliases: Names = ()
    area: AreaName | None = None
    hidden: bool = False
    spared: bool = False
    risky: bool = False
    guard_as: Annotated[Guard | None, Keyword] = None
    inverted: bool = False


def _whole_ids(entries: object) -> object:
    """Name the cause where a device's id is split at its dot, or has a key joined to it."""
    for name, entry in entries.items() if isinstance(entries, dict) else ():
        key = as_key(str(name).rpartition(".")[2])
        if "." in str(name) and key in DeviceConfig.model_fields and not isinstance(entry, dict):
            example = nested(name, is_an_id=True)
            raise ValueError(f"unknown key {name}; {NOT_DOTTED}, as in {example}")
        if name in list(Kind) and isinstance(entry, dict):
            for rest in (it for it, its in entry.items() if isinstance(its, dict)):
                advice = f"an id is one key with its dot, as in {name}.{rest}: {{...}}"
                raise ValueError(f"unknown key {name}; {advice}")
    return entries


def _paths(written: object, info: ValidationInfo) -> object:
    """Read "a.yaml, b.yaml" as two paths, unless there is one of that whole name."""
    folder = (info.context or {}).get("folder", Path.cwd())
    if isinstance(written, str) and os.path.exists(folder / os.path.expanduser(written)):  # noqa: PTH110, PTH111
        return [written]
    return split_list(written)


def _is_yaml(path: Path) -> bool:
    """Leaves out what macOS, Emacs and Office put beside a file."""
    is_a_companion = path.name.startswith(("._", ".#", "~$"))
    return path.suffix.lower() in (".yaml", ".yml") and not is_a_companion and not path.is_dir()


class Config(Section):
    """The whole of `hearth.yaml`."""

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
    alerts: AlertsConfig = AlertsConfig()
    memory: Memory = Memory()
    time: Time = Time()
    temperature_unit: Annotated[Literal["C", "F"], BeforeValidator(_unit)] = "C"
    measures: Annotated[Measures | None, Keyword] = None
    areas: dict[AreaName, AreaConfig] = {}
    devices: Annotated[dict[Name, DeviceConfig], BeforeValidator(_whole_ids)] = {}
    custom_devices: Annotated[tuple[Location, ...], BeforeValidator(_paths)] = ()
    lists: Names = ("Shopping List",)

    @property
    def custom_files(self) -> list[Path]:
        """The files of custom devices, each once. Raises `OSError` for an unreadable folder."""
        files: dict[Path, Path] = {}
        for path in self.custom_devices:
            for file in filter(_is_yaml, sorted(path.iterdir())) if path.is_dir() else [path]:
                files.setdefault(Path(os.path.realpath(file)), file)
        return list(files.values())

    @property
    def secrets(self) -> list[str]:
        servers = self.mcp.servers.values()
        named = (
            *(self.http.token, self.mqtt.password, self.commands.pin, self.alerts.token),
            *(it.key for it in self.voice.satellites.values()),
            *(it.token for it in servers),
            # Shorter ones are settings such as "UTC" or "true".
            *(value for it in servers for value in it.env.values() if len(value) >= 8),
        )
        return [it.get_secret_value() for it in named if it]

    @model_validator(mode="after")
    def _with_the_languages_defaults(self) -> Self:
        defaults = shipped_tables("defaults.yaml").get(self.language.code)
        # These are part of making it, so they go past its being frozen.
        if defaults and "wake_word" not in self.voice.model_fields_set:
            voice = self.voice.model_copy(update={"wake_word": defaults["wake_word"]})
            object.__setattr__(self, "voice", voice)
        if defaults and "lists" not in self.model_fields_set:
            object.__setattr__(self, "lists", tuple(defaults["lists"]))
        return self

    @model_validator(mode="after")
    def _pin_where_wanted(self) -> Self:
        sections = (self.http, self.mqtt, self.mcp, self.voice, *self.voice.satellites.values())
        wants_pin = any(getattr(it, "risky", None) is Policy.PIN for it in sections)
        if wants_pin and not self.commands.pin:
            raise ValueError("commands.pin: `risky: pin` needs a PIN; add one")
        return self
