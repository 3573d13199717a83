"""A device: what it can do, and what it last reported."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from .color import color_distance
from .guards import Guard, Proposal

Value = str | float | None
State = dict[str, Value]
"""A device's values by key. None is unknown.

`state` is a word. `brightness`, `speed`, `position`, `volume` and `humidity` are percentages,
as is `target_humidity`. `color` is `#rrggbb`, and there are `kelvin`, `target`, `current`, `title`,
a sensor's or number's `value` and a button's last `event`. Some have `target_low` and
`target_high`, an `effect`, a `text` or a `zone`."""


class Kind(StrEnum):
    """What sort of device it is. The values are Home Assistant's domains."""

    LIGHT = auto()
    SWITCH = auto()
    FAN = auto()
    COVER = auto()
    VALVE = auto()
    LOCK = auto()
    CLIMATE = auto()
    VACUUM = auto()
    MEDIA_PLAYER = auto()
    ALARM_CONTROL_PANEL = auto()
    SCENE = auto()
    BUTTON = auto()
    SENSOR = auto()
    BINARY_SENSOR = auto()
    NUMBER = auto()
    SELECT = auto()
    SIREN = auto()
    HUMIDIFIER = auto()
    EVENT = auto()
    WATER_HEATER = auto()
    LAWN_MOWER = auto()
    TEXT = auto()


HEATERS = (Kind.CLIMATE, Kind.WATER_HEATER)
"""The kinds whose state is a mode, and that have a target temperature."""
ROBOTS = (Kind.VACUUM, Kind.LAWN_MOWER)
_ALSO_SATISFIED_BY = {
    (Kind.MEDIA_PLAYER, "on"): ("idle", "playing", "paused"),
    (Kind.MEDIA_PLAYER, "paused"): ("idle", "off"),
    **{(kind, "returning"): ("docked",) for kind in ROBOTS},
    **{(kind, "idle"): ("docked",) for kind in ROBOTS},
    **{(kind, "paused"): ("docked", "idle") for kind in ROBOTS},
    (Kind.LOCK, "unlocked"): ("open",),
}
_SAFE_ONE_WAY = (Kind.COVER, Kind.VALVE, Kind.LOCK, Kind.ALARM_CONTROL_PANEL, Kind.SIREN)
_STEPPED = ("target", "target_low", "target_high", "value")
_COLOR_TOLERANCE = 16
SENSOR_FRESH_S = 3 * 3600
BATTERY_FRESH_S = 25 * 3600
LOW_BATTERY = 20
_KELVIN_TOLERANCE = 0.02
# A device may be moving this long after a command, and on for as long as it reports progress.
_JUST_COMMANDED_S = 30
_PROGRESS_EVERY_S = 5
_LONGEST_TRAVEL_S = 180


@dataclass(frozen=True, slots=True)
class Range:
    """The lowest and the highest value that a device takes, and its step."""

    low: float = 0
    high: float = 100
    step: float = 1

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def nearest(self, value: float) -> float:
        """The closest value that the device takes. A step is never rounded away to zero."""
        steps = round(value / self.step)
        if steps == 0 and value > 0:
            steps = 1
        nearest = round(min(self.high, max(self.low, steps * self.step)), 6)
        is_share = self.step >= 1 and (self.low, self.high) == (0, 100)
        return round(nearest) if is_share or nearest == int(nearest) else nearest


@dataclass(frozen=True, slots=True)
class TextFormat:
    """The texts that a device takes."""

    shortest: int
    longest: int
    matches: Callable[[str], object] | None = None

    def allows(self, text: str) -> bool:
        fits = self.shortest <= len(text) <= self.longest
        return fits and (self.matches is None or bool(self.matches(text)))


@dataclass(frozen=True, slots=True)
class Change:
    """Absolute values to reach, or an action that has no end state, such as `next`."""

    values: Mapping[str, Value] = field(default_factory=dict)
    action: str | None = None
    relative: bool = False
    segments: tuple[str, ...] = ()
    """The ids of the rooms that a vacuum is to clean. Empty is wherever it goes by itself."""
    transition_s: float = 0
    """How long a light that `has_transition` is to take over it."""

    @property
    def repeats(self) -> bool:
        """Whether asking twice means doing it twice."""
        return self.relative or self.action is not None


@dataclass(frozen=True, slots=True)
class Motion:
    """A command that set a device going. Times are monotonic seconds."""

    change: Change
    sent_at: float
    echo_until: float
    """A report of arrival before this may only repeat the command."""
    echoed: bool = False
    """Whether there was such a report."""


@dataclass(frozen=True, slots=True)
class Preferences:
    """What the owner has said about a device. None keeps what the device says itself."""

    name: str | None = None
    area: str | None = None
    aliases: tuple[str, ...] = ()
    hidden: bool = False
    spared: bool = False
    """Whether "everything", and every other command to many devices, leaves it out."""
    risky: bool = False
    acts_as: Literal["switch", "light", "fan", "garage_door"] | None = None
    inverted: bool = False
    """Whether it is a cover whose 0 is open."""
    guard_as: Guard | None = None
    """None leaves it to what Hearth proposes."""


@dataclass(eq=False, kw_only=True, slots=True)
class Device:
    """One thing in the home that can be commanded or read.

    `states`, `ranges`, `actions`, `has_color`, `effects`, `text_format` and `rooms` say what it
    takes. `reported` says what it tells.
    """

    kind: Kind
    name: str
    id: str = ""
    key: str = ""
    """Tells it from every other device, whatever it is called."""
    former_keys: tuple[str, ...] = ()
    """Its keys in the other ways in which it is announced."""
    members: tuple[str, ...] = ()
    """A group's devices, by key. They are commanded and confirmed one by one."""
    part_of: str = ""
    """The key of the main device of its hardware, whose given name and room it follows."""
    hardware_name: str = ""
    """What its own name begins with, if it is a part or has parts."""
    preferences: Preferences = Preferences()
    announced: "Device | None" = None
    """How it described itself, before the owner's preferences."""
    guard: Guard | None = None
    """What it is guarded as. None until a home has judged it."""
    proposal: Proposal | None = None
    """Hearth's strongest reason to guard it, now or under an earlier name."""
    area: str | None = None
    aliases: tuple[str, ...] = ()
    device_class: str | None = None
    unit: str | None = None
    minor: bool = False
    states: tuple[str, ...] = ()
    ranges: dict[str, Range] = field(default_factory=dict)
    actions: tuple[str, ...] = ()
    has_color: bool = False
    has_transition: bool = False
    """Whether it is a light that can fade by itself."""
    effects: tuple[str, ...] = ()
    text_format: TextFormat | None = None
    """None if it takes no text."""
    only_a_band: bool = False
    """Whether it is a thermostat with a low and a high setpoint, and no single target."""
    affects: "tuple[Device, ...]" = ()
    """The devices that a scene is known to set. It wants a yes if one of them is guarded."""
    rooms: dict[str, str] = field(default_factory=dict)
    """The rooms that a vacuum can be sent to: its own name for each, and the segment's id."""
    events: tuple[str, ...] = ()
    """What a remote can send, one for each button and gesture. Empty if it does not say."""
    reported: set[str] = field(default_factory=set)
    assumed: bool = False
    """Whether its reports only repeat the command, and so confirm nothing."""
    sleeps: bool = False
    is_tracker: bool = False
    """Whether it is a presence sensor that follows someone: on is at home, and off is away."""
    fresh_for_s: float | None = None
    available: bool = True
    """What the device or its hub last said of being online. Adapters write it; read `reachable`."""
    cut_off: bool = False
    """Whether Hearth has no broker. The home sets it on every device."""
    reported_at: float | None = None
    """When it last reported, in monotonic seconds."""
    remembered: set[str] = field(default_factory=set)
    """The values that are known only from before a restart or a loss of the broker."""
    state: State = field(default_factory=dict)
    last_active: State = field(default_factory=dict)
    """The latest values other than off and zero, to go back to."""
    motion: Motion | None = None
    """The last command that set it going, unless that was confirmed or stopped."""
    stopped_at: float | None = None
    """When someone last asked for it to stop, whatever came of that. In monotonic seconds."""

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.former_keys)

    @property
    def reachable(self) -> bool:
        """Whether it can be commanded and heard now: it is online, and so is the broker."""
        return self.available and not self.cut_off

    @property
    def takes_commands(self) -> bool:
        return bool(self.states or self.actions or self.ranges or self.text_format)

    @property
    def is_prominent(self) -> bool:
        return not (self.minor or self.preferences.hidden)

    @property
    def is_guarded(self) -> bool:
        """Whether it is a way in or a siren, whatever it is called now."""
        return self.guard in (Guard.WAY_IN, Guard.SIREN)

    @property
    def is_a_guarded_relay(self) -> bool:
        """Whether it is guarded, but is commanded as a plain switch, light or button is."""
        return self.is_guarded and self.kind not in _SAFE_ONE_WAY

    @property
    def is_spared(self) -> bool:
        """Whether commands to many devices leave it out. A group's members get them instead."""
        return self.preferences.spared or self.is_a_guarded_relay or bool(self.members)

    @property
    def age_s(self) -> float | None:
        return None if self.reported_at is None else time.monotonic() - self.reported_at

    @property
    def is_stale(self) -> bool:
        """Whether its last report is too old to count as how it is now."""
        usual = BATTERY_FRESH_S if self.device_class == "battery" else SENSOR_FRESH_S
        limit = self.fresh_for_s or (usual if self.kind is Kind.SENSOR and self.unit else math.inf)
        only_remembered = bool(self.remembered) and self.remembered >= self.state.keys()
        if only_remembered or self.remembered & {"state", "value"}:
            return True
        return (self.age_s or 0) > limit

    @property
    def may_be_moving(self) -> bool:
        """Whether it was just set going and has not arrived, whatever its state says."""
        if self.motion is None:
            return False
        now = time.monotonic()
        heard_at = self.reported_at or 0
        if heard_at > self.motion.echo_until and self.has_reached(self.motion.change):
            return False
        reports_progress = now - heard_at < _PROGRESS_EVERY_S
        longest_s = _LONGEST_TRAVEL_S if reports_progress else _JUST_COMMANDED_S
        return now - self.motion.sent_at < longest_s

    @property
    def has_low_battery(self) -> bool:
        if self.device_class != "battery":
            return False
        level = self.level("value")
        if level is None:
            return self.state.get("state") == "on"
        return level <= LOW_BATTERY

    def level(self, key: str) -> float | None:
        value = self.state.get(key)
        return None if isinstance(value, str) else value

    def has_reached(self, change: Change) -> bool:
        """Whether the change is known to be needless. No vacuum says which rooms it is cleaning."""
        return not change.segments and self.holds_values_of(change)

    def holds_values_of(self, change: Change) -> bool:
        """Whether it already holds every value of the change.

        This is stricter than a confirmation, so that a small step is not taken for no step.
        """
        wanted = change.values.items()
        return bool(wanted) and all(self.surely_holds(key, value) for key, value in wanted)

    def surely_holds(self, key: str, wanted: Value) -> bool:
        trusted = not self.assumed and key not in self.remembered
        return trusted and self.holds(key, wanted, slack=0.5)

    def holds(self, key: str, wanted: Value, slack: float = 1) -> bool:
        """Whether the last report matches, within `slack` times the device's rounding."""
        actual = self.state.get(key)
        if actual is None or wanted is None:
            return False
        if isinstance(actual, str) or isinstance(wanted, str):
            if key == "color":
                return color_distance(str(actual), str(wanted)) <= _COLOR_TOLERANCE * slack
            if key != "state":
                return actual == wanted
            if self.kind in HEATERS and wanted == "on":
                return actual != "off"
            also_fine = _ALSO_SATISFIED_BY.get((self.kind, str(wanted)), ())
            return actual == wanted or actual in also_fine
        if key == "kelvin":
            return abs(actual - wanted) <= wanted * _KELVIN_TOLERANCE * slack
        stepped = key in _STEPPED and key in self.ranges
        rounding = self.ranges[key].step / 2 if stepped else 1
        return abs(actual - wanted) <= rounding * slack
