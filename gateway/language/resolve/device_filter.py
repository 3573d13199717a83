"""Filters that say which devices an action can be meant for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gateway.home import Device, Kind
from gateway.home.device import HEATERS, ROBOTS
from gateway.language.frames import Action, Topic
from gateway.language.words.values import Amount

Test = Callable[[Device], bool]

SWITCHED = (Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.MEDIA_PLAYER, Kind.HUMIDIFIER)
RUNNING = (*SWITCHED, *HEATERS, *ROBOTS, Kind.SIREN)
OPENINGS = (Kind.COVER, Kind.VALVE)
LEVEL_OF_KIND = {
    Kind.LIGHT: "brightness",
    Kind.FAN: "speed",
    Kind.COVER: "position",
    Kind.VALVE: "position",
    Kind.MEDIA_PLAYER: "volume",
    Kind.CLIMATE: "target",
    Kind.WATER_HEATER: "target",
    Kind.HUMIDIFIER: "target_humidity",
    Kind.NUMBER: "value",
}
RESTING = (None, "off", "closed", "locked", "docked", "idle", "paused")


def anything(_device: Device) -> bool:
    return True


def nothing(_device: Device) -> bool:
    return False


def is_active(device: Device) -> bool:
    return device.state.get("state") not in RESTING


def in_state(*states: str) -> Test:
    return lambda device: device.state.get("state") in states


@dataclass(frozen=True, slots=True)
class DeviceFilter:
    """The devices that a clause can be about, and how to choose among them."""

    kinds: tuple[Kind, ...]
    default: tuple[Kind, ...] = ()
    """The kinds meant when only a place is named, or nothing."""
    able: Test = anything
    likely: tuple[Test, ...] = ()
    """Tests of state that settle a tie, in order."""
    everything: tuple[Kind, ...] = ()
    """The kinds that "everything" covers, if not the default ones."""
    needs_target: bool = False
    whole_house: bool = False
    """Whether a plural without a place means the house, not the speaker's room."""
    asks: bool = False
    """Whether the clause only reads, so that several answers are better than a question."""
    shuts: bool = False
    """Whether the clause closes or stops, and so cannot open a gate that is a cover."""
    picks: bool = False
    """Whether the words only pick among devices that are meant already, as an exception does."""

    def spares(self, device: Device) -> bool:
        """Whether the device's guard keeps it out of this command to many."""
        could_open = device.is_guarded and device.kind in OPENINGS and not self.shuts
        return (device.is_a_guarded_relay or could_open) and not (self.asks or self.picks)


LIGHTS = DeviceFilter((Kind.LIGHT,), (Kind.LIGHT,))
VACUUMS = DeviceFilter((Kind.VACUUM,), (Kind.VACUUM,), likely=(is_active,))
PLAYERS = DeviceFilter(
    (Kind.MEDIA_PLAYER,),
    (Kind.MEDIA_PLAYER,),
    likely=(in_state("playing"), in_state("paused"), in_state("idle")),
)
_SWITCHING = DeviceFilter(
    (*RUNNING, *OPENINGS), (Kind.LIGHT,), everything=SWITCHED, needs_target=True
)
_OPENING = DeviceFilter((*OPENINGS, Kind.LOCK), (Kind.COVER,), needs_target=True)
_PLAYING = replace(PLAYERS, kinds=(Kind.MEDIA_PLAYER, *ROBOTS))
_PANELS = DeviceFilter((Kind.ALARM_CONTROL_PANEL,), (Kind.ALARM_CONTROL_PANEL,))

_OF_ACTION = {
    Action.TURN_ON: replace(_SWITCHING, kinds=(*_SWITCHING.kinds, Kind.SCENE, Kind.BUTTON)),
    Action.TURN_OFF: replace(_SWITCHING, likely=(is_active,)),
    Action.TOGGLE: _SWITCHING,
    Action.OPEN: _OPENING,
    Action.CLOSE: replace(_OPENING, likely=(is_active,), shuts=True),
    Action.STOP: replace(
        _PLAYING,
        kinds=_SWITCHING.kinds,
        default=(Kind.MEDIA_PLAYER, *ROBOTS, Kind.COVER),
        likely=(
            in_state("opening", "closing"),
            in_state("playing"),
            in_state("cleaning", "mowing"),
        ),
        shuts=True,
    ),
    Action.LOCK: DeviceFilter((Kind.LOCK,), (Kind.LOCK,), likely=(is_active,), whole_house=True),
    Action.UNLOCK: DeviceFilter((Kind.LOCK,), (Kind.LOCK,), needs_target=True, whole_house=True),
    Action.ARM: _PANELS,
    Action.DISARM: _PANELS,
    Action.PLAY: replace(
        _PLAYING,
        kinds=(*_PLAYING.kinds, Kind.SCENE),
        likely=(in_state("paused"), in_state("playing"), in_state("idle")),
    ),
    Action.PAUSE: _PLAYING,
    Action.NEXT: PLAYERS,
    Action.PREVIOUS: PLAYERS,
    Action.MUTE: PLAYERS,
    Action.UNMUTE: replace(PLAYERS, likely=(lambda d: d.level("volume") == 0, *PLAYERS.likely)),
    Action.DOCK: replace(VACUUMS, kinds=ROBOTS),
}


def _with_range(key: str, base: DeviceFilter) -> DeviceFilter:
    return replace(base, able=lambda device: key in device.ranges)


_THERMOSTATS = DeviceFilter(HEATERS, (Kind.CLIMATE,))
_FANS = DeviceFilter((Kind.FAN,), (Kind.FAN,), likely=(is_active,))
_COLORED = replace(LIGHTS, able=lambda device: device.has_color)
_OF_SETTING = {
    Topic.BRIGHTNESS: _with_range("brightness", LIGHTS),
    Topic.COLOR: _COLORED,
    Topic.WHITE: _with_range("kelvin", LIGHTS),
    Topic.SPEED: _with_range("speed", _FANS),
    Topic.TEMPERATURE: DeviceFilter(
        (*HEATERS, Kind.LIGHT),
        (Kind.CLIMATE,),
        able=lambda device: bool(device.ranges.keys() & {"target", "kelvin"}),
    ),
    Topic.MODE: _THERMOSTATS,
    Topic.VOLUME: _with_range("volume", PLAYERS),
    Topic.POSITION: _with_range("position", DeviceFilter(OPENINGS, (Kind.COVER,))),
    Topic.HUMIDITY: _with_range(
        "target_humidity", DeviceFilter((Kind.HUMIDIFIER,), (Kind.HUMIDIFIER,))
    ),
}
_ANY_LEVEL = DeviceFilter(
    tuple(LEVEL_OF_KIND),
    (Kind.LIGHT,),
    able=lambda device: LEVEL_OF_KIND[device.kind] in device.ranges,
    likely=(is_active,),
    needs_target=True,
)


def filter_for(action: Action, topic: Topic, amount: Amount) -> DeviceFilter:
    if action in (Action.SET, Action.INCREASE, Action.DECREASE):
        return _filter_for_setting(action, topic, amount)
    need = _OF_ACTION.get(action, _SWITCHING)
    lamps = replace(LIGHTS, kinds=(Kind.LIGHT, Kind.SWITCH))
    implied = {Topic.VACUUM: VACUUMS, Topic.LIGHT: lamps, Topic.SPEED: _FANS}
    if topic is Topic.POSITION:
        return replace(need, needs_target=False)
    return implied.get(topic, need)


def _filter_for_setting(action: Action, topic: Topic, amount: Amount) -> DeviceFilter:
    if amount.color == "#ffffff" or amount.comparative:
        return replace(LIGHTS, able=lambda device: device.has_color or "kelvin" in device.ranges)
    if amount.color:
        return _COLORED
    if amount.mode and not amount.named_share:
        kinds = (*HEATERS, Kind.LIGHT) if amount.kelvin else HEATERS
        return replace(_THERMOSTATS, kinds=kinds)
    if amount.kelvin:
        return _OF_SETTING[Topic.WHITE]
    if amount.degrees:
        return _with_range("target", _THERMOSTATS)
    if action is Action.INCREASE and topic is Topic.BRIGHTNESS:
        return LIGHTS
    return _OF_SETTING.get(topic, _ANY_LEVEL)
