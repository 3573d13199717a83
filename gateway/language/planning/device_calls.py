"""The tool calls that an action and its value come to, for one device."""

from gateway.home import Call, Device, Kind, color
from gateway.home.device import HEATERS
from gateway.home.restoring import plain, setting
from gateway.language.context import Gap, UnclearError
from gateway.language.frames import Action, Topic
from gateway.language.resolve.device_filter import LEVEL_OF_KIND, OPENINGS
from gateway.language.words.values import Amount

STEPS = {"brightness": 25, "speed": 25, "position": 25, "volume": 10, "target": 1, "kelvin": 800}
STEPS |= {"target_humidity": 5, "value": 1}
LOWEST_KELVIN = 1000
MOST_FAN_SPEEDS = 10
COLOR_STEP = 0.4
LARGEST_STEP = 3

_TOOLS: dict[tuple[Action, Kind | None], str] = {
    **{(Action.TURN_ON, kind): "open" for kind in OPENINGS},
    **{(Action.TURN_OFF, kind): "close" for kind in OPENINGS},
    **{
        (Action.STOP, kind): "turn_off"
        for kind in (Kind.LIGHT, Kind.SWITCH, Kind.FAN, *HEATERS, Kind.SIREN, Kind.HUMIDIFIER)
    },
    (Action.TURN_ON, Kind.SCENE): "activate",
    (Action.TURN_ON, Kind.BUTTON): "activate",
    (Action.PLAY, Kind.SCENE): "activate",
    (Action.STOP, Kind.VALVE): "close",
    (Action.OPEN, Kind.LOCK): "unlock",
    (Action.CLOSE, Kind.LOCK): "lock",
    (Action.NEXT, None): "next_track",
    (Action.PREVIOUS, None): "previous_track",
}


def calls_for(device: Device, action: Action, topic: Topic, amount: Amount) -> list[Call]:
    if action is Action.SET:
        return _set(device, topic, amount)
    if action in (Action.INCREASE, Action.DECREASE) and amount.comparative and amount.color:
        return [_tint(device, amount.color, amount.size or 1, more=action is Action.INCREASE)]
    if action in (Action.INCREASE, Action.DECREASE):
        return [_adjust(device, topic, amount, up=action is Action.INCREASE)]
    if action is Action.ARM and amount.mode:
        return [Call("arm", device.id, {"mode": amount.mode})]
    if action is Action.TURN_ON and _is_silent(device):
        return [Call("play", device.id)]
    tool = _TOOLS.get((action, device.kind)) or _TOOLS.get((action, None), action.value)
    return [Call(tool, device.id)]


def _is_silent(device: Device) -> bool:
    """Whether it is a speaker that has power and plays nothing, so that "on" means to play."""
    is_a_speaker = device.kind is Kind.MEDIA_PLAYER and device.device_class != "tv"
    return is_a_speaker and device.state.get("state") in ("idle", "paused")


def _level_key(device: Device, topic: Topic) -> str:
    white = device.kind is Kind.LIGHT and topic in (Topic.WHITE, Topic.TEMPERATURE)
    return "kelvin" if white else LEVEL_OF_KIND[device.kind]


def _set(device: Device, topic: Topic, amount: Amount) -> list[Call]:
    calls = []
    key = _level_key(device, topic)
    if device.kind in HEATERS and amount.mode:
        calls.append(Call("set_mode", device.id, {"mode": amount.mode}))
    elif amount.color or amount.kelvin:
        shade = "color" if amount.color else "kelvin"
        calls.append(setting(device.id, shade, amount.color or amount.kelvin))
        key = LEVEL_OF_KIND[device.kind]
    if amount.number is not None:
        calls.append(_set_level(device, key, amount.number, amount))
    return calls


def _set_level(device: Device, key: str, number: float, amount: Amount) -> Call:
    if device.kind is Kind.LIGHT and not amount.unit and number >= LOWEST_KELVIN:
        key = "kelvin"
    if key in ("target", "kelvin") and amount.unit == "%":
        raise UnclearError(Gap.VALUE, [device])
    if amount.named_share and number == 1 and key == "position":
        # "Minimum" is 1%, but a cover at its minimum is closed.
        number = 0
    if key == "speed" and not amount.unit and key in device.ranges:
        number = _share_of_speed(number, device.ranges[key].step)
    unit = {"unit": amount.unit} if key == "target" and amount.unit else {}
    return setting(device.id, key, number, **unit)


def _share_of_speed(number: float, step: float) -> float:
    """Return the percentage for "speed two" of a fan that has only a few. Others are left alone."""
    speeds = round(100 / step)
    is_a_speed = speeds <= MOST_FAN_SPEEDS and number in range(1, speeds + 1)
    return round(100 * number / speeds) if is_a_speed else number


def _tint(device: Device, shade: str, size: float, *, more: bool) -> Call:
    """Return the call that takes a light some way towards a colour, or from it towards white."""
    red, _, blue = color.to_rgb(shade)
    shown = device.state.get("color")
    is_a_kind_of_white = shade == color.WHITE or _is_on_the_white_scale(shade)
    shows_white = "kelvin" in device.ranges and shown in (None, color.WHITE)
    if shows_white and (is_a_kind_of_white or not device.has_color):
        warmer = (red > blue) == more and shade != color.WHITE
        return _adjust(device, Topic.WHITE, Amount(size=size), up=warmer)
    start = color.to_rgb(str(shown or color.WHITE))
    goal = color.to_rgb(shade if more else color.WHITE)
    share = min(1, COLOR_STEP * size)
    mixed = (now + share * (wanted - now) for now, wanted in zip(start, goal, strict=True))
    return setting(device.id, "color", color.from_rgb(*mixed))


def _is_on_the_white_scale(shade: str) -> bool:
    """Whether it is yellow or orange, as a warmer white is, or blue, as a cooler one is."""
    hue, _ = color.to_hs(shade)
    return 20 <= hue <= 65 or 200 <= hue <= 245


def _adjust(device: Device, topic: Topic, amount: Amount, *, up: bool) -> Call:
    key = _level_key(device, topic)
    if key == "brightness" and key not in device.ranges and up:
        return Call("turn_on", device.id)
    # A warmer white has fewer kelvin.
    rises = not up if key == "kelvin" else up
    # "Right up" is a large step, where the very end would be too hot or too loud.
    stops_short = amount.intense and key in ("target", "volume")
    if amount.utmost and key in device.ranges and not stops_short:
        span = device.ranges[key]
        lowest = span.low or (0 if key == "position" else 1)
        return setting(device.id, key, span.high if rises else lowest)
    step = _step_size(device, key, amount)
    return Call("adjust", device.id, {"setting": key, "by": plain(step if rises else -step)})


def _step_size(device: Device, key: str, amount: Amount) -> float:
    if amount.number is not None and amount.in_notches:
        own_step = device.ranges[key].step if key in device.ranges else 0
        return amount.number * max(round(STEPS[key] / 2), own_step, 1)
    if amount.number is not None:
        if amount.named_share:
            level = device.level(key) or 100
            return level * amount.number / 100
        return amount.number
    size = LARGEST_STEP if amount.utmost else amount.size or 1
    step = STEPS[key] * size
    if key != "target":
        return round(step) or 1
    degrees = max(1, step)
    return 2 * degrees if device.unit == "°F" else degrees
