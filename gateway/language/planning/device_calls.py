"""The tool calls that an action and its value come to, for one device."""

from gateway.home import Call, Device, Kind
from gateway.home.restoring import plain, setting
from gateway.language.context import Gap, UnclearError
from gateway.language.frames import Action, Topic
from gateway.language.resolve.device_filter import LEVEL_OF_KIND, OPENINGS
from gateway.language.words.values import Amount

STEPS = {"brightness": 25, "speed": 25, "position": 25, "volume": 10, "target": 1, "kelvin": 800}
STEPS |= {"target_humidity": 5, "value": 1}
LOWEST_KELVIN = 1000

_TOOLS: dict[tuple[Action, Kind | None], str] = {
    **{(Action.TURN_ON, kind): "open" for kind in OPENINGS},
    **{(Action.TURN_OFF, kind): "close" for kind in OPENINGS},
    **{
        (Action.STOP, kind): "turn_off"
        for kind in (Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.CLIMATE, Kind.SIREN, Kind.HUMIDIFIER)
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
    if action in (Action.INCREASE, Action.DECREASE):
        return [_adjust(device, topic, amount, 1 if action is Action.INCREASE else -1)]
    if action is Action.ARM and amount.mode:
        return [Call("arm", device.id, {"mode": amount.mode})]
    tool = _TOOLS.get((action, device.kind)) or _TOOLS.get((action, None), action.value)
    return [Call(tool, device.id)]


def _key(device: Device, topic: Topic) -> str:
    white = device.kind is Kind.LIGHT and topic in (Topic.WHITE, Topic.TEMPERATURE)
    return "kelvin" if white else LEVEL_OF_KIND[device.kind]


def _set(device: Device, topic: Topic, amount: Amount) -> list[Call]:
    calls = []
    key = _key(device, topic)
    if device.kind is Kind.CLIMATE and amount.mode:
        calls.append(Call("set_mode", device.id, {"mode": amount.mode}))
    elif amount.color or amount.kelvin:
        shade = "color" if amount.color else "kelvin"
        calls.append(setting(device.id, shade, amount.color or amount.kelvin))
        key = LEVEL_OF_KIND[device.kind]
    number = amount.number
    if number is not None:
        if device.kind is Kind.LIGHT and not amount.unit and number >= LOWEST_KELVIN:
            key = "kelvin"
        if key in ("target", "kelvin") and amount.unit == "%":
            raise UnclearError(Gap.VALUE, [device])
        if amount.named_share and number == 1 and key in ("position", "volume"):
            number = 0 if key == "position" else 1
        unit = {"unit": amount.unit} if key == "target" and amount.unit else {}
        calls.append(setting(device.id, key, number, **unit))
    return calls


def _adjust(device: Device, topic: Topic, amount: Amount, direction: int) -> Call:
    key = _key(device, topic)
    if key == "brightness" and key not in device.ranges and direction > 0:
        return Call("turn_on", device.id)
    if amount.utmost and key in device.ranges:
        span = device.ranges[key]
        warm_is_low = -1 if key == "kelvin" else 1
        lowest = span.low or int(key != "position")
        return setting(device.id, key, span.high if direction * warm_is_low > 0 else lowest)
    if amount.number is None:
        step = STEPS[key] * (amount.size or 1)
        step = (
            max(1, step) * (2 if device.unit == "°F" else 1)
            if key == "target"
            else round(step) or 1
        )
    elif amount.named_share:
        step = (device.level(key) or 100) * amount.number / 100
    else:
        step = amount.number
    by = -direction * step if key == "kelvin" else direction * step
    return Call("adjust", device.id, {"setting": key, "by": plain(by)})
