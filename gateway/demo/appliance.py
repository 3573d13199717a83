"""A simulated device: its discovery message, its state as one JSON document, and its commands."""

import json
from typing import Any

from gateway.home import Kind
from gateway.mqtt.message import Outgoing

from .layout import DeviceLayout

Json = dict[str, Any]

_INITIAL_STATES: dict[Kind, Json] = {
    Kind.LIGHT: {"state": "off", "brightness": 100, "color_mode": "color_temp", "color_temp": 4000},
    Kind.FAN: {"state": "off", "speed": 50},
    Kind.COVER: {"state": "closed", "position": 0},
    Kind.VALVE: {"state": "closed", "position": 0},
    Kind.LOCK: {"state": "locked"},
    Kind.CLIMATE: {"state": "off", "target": 20, "current": 20},
    Kind.VACUUM: {"state": "docked"},
    Kind.MEDIA_PLAYER: {"state": "idle", "volume": 40, "track": 1},
    Kind.ALARM_CONTROL_PANEL: {"state": "disarmed"},
}
# The payload of each command is the state that it leads to.
_PAYLOADS: dict[Kind, Json] = {
    **{
        kind: {"pl_on": "on", "pl_off": "off"}
        for kind in (Kind.SWITCH, Kind.FAN, Kind.BINARY_SENSOR)
    },
    **{
        kind: {"pl_open": "open", "pl_cls": "closed", "pl_stop": "stop"}
        for kind in (Kind.COVER, Kind.VALVE)
    },
    Kind.LOCK: {
        "pl_lock": "locked",
        "pl_unlk": "unlocked",
        "stat_locked": "locked",
        "stat_unlocked": "unlocked",
    },
    Kind.VACUUM: {
        "pl_strt": "cleaning",
        "pl_stop": "idle",
        "pl_paus": "paused",
        "pl_ret": "returning",
    },
    Kind.ALARM_CONTROL_PANEL: {"pl_disarm": "disarmed"}
    | {f"payload_arm_{m}": f"armed_{m}" for m in ("away", "home", "night")},
}
_PLAYER_BUTTONS = {
    "play": "playing",
    "pause": "paused",
    "turn_on": "idle",
    "turn_off": "off",
    "next": "next",
    "previous": "previous",
}


class Appliance:
    """One simulated device, which obeys every command."""

    def __init__(self, layout: DeviceLayout, area: str, number: int) -> None:
        self.layout = layout
        self.area = area
        self.base = f"demo/{number}"
        self.state: Json = _INITIAL_STATES.get(layout.kind, {"state": "off"}) | layout.state
        self._number = number

    def announcement(self) -> Outgoing:
        layout = self.layout
        config = {
            "~": self.base,
            "name": None,
            "dev": {"ids": [self.base], "name": layout.name, "sa": self.area},
            "dev_cla": layout.class_,
            "unit_of_meas": layout.unit,
            "avty_t": "~/status",
            "cmd_t": "~/set/state",
            "stat_t": "~/state",
            "val_tpl": _template("value" if layout.kind is Kind.SENSOR else "state"),
            **_PAYLOADS.get(layout.kind, {}),
            **self._discovery_keys_of_its_kind(),
        }
        return f"homeassistant/{layout.kind}/demo_{self._number}/config", json.dumps(config)

    def reports(self) -> list[Outgoing]:
        state = self.state
        if self.layout.kind is Kind.MEDIA_PLAYER:
            fields = {
                "state": state["state"],
                "volume": state["volume"] / 100,
                "title": f"Track {state['track']:g}",
            }
            return [(f"{self.base}/{key}", str(value)) for key, value in fields.items()]
        if self.layout.rooms:
            segments = {str(number): room for number, room in enumerate(self.layout.rooms, 1)}
            state = state | {"segments": segments}
        return [(f"{self.base}/state", json.dumps(state))]

    def obey(self, field: str, payload: str) -> None:
        state = self.state
        kind = self.layout.kind
        if kind is Kind.LIGHT:
            command = json.loads(payload)
            state |= command | {"state": command["state"].lower()}
            if command.keys() & {"color", "color_temp"}:
                state["color_mode"] = "rgb" if "color" in command else "color_temp"
        elif field == "segments":
            state["state"] = "cleaning"
        elif payload in ("next", "previous"):
            state["track"] += 1 if payload == "next" else -1
        elif field == "position" or (kind is Kind.VALVE and payload.isdigit()):
            state |= {"position": int(payload), "state": "open" if int(payload) else "closed"}
        elif field != "state":
            state[field] = 100 * float(payload) if field == "volume" else float(payload)
        elif payload in ("open", "closed"):
            state |= {"state": payload, "position": 100 if payload == "open" else 0}
        elif payload != "stop":
            state["state"] = payload

    def _discovery_keys_of_its_kind(self) -> Json:
        features = self.layout.features
        match self.layout.kind:
            case Kind.LIGHT:
                modes = {"brightness": "brightness", "color": "rgb", "kelvin": "color_temp"}
                offered = [modes[feature] for feature in features if feature in modes]
                return {"schema": "json", "sup_clrm": offered, "bri_scl": 100, "clr_temp_k": True}
            case Kind.FAN if "speed" in features:
                return _setting("speed", "pct_cmd_t", "pct_stat_t", "pct_val_tpl")
            case Kind.COVER if "position" in features:
                return _setting("position", "set_pos_t", "pos_t", "pos_tpl")
            case Kind.VALVE:
                return {"pos": "position" in features, "val_tpl": None}
            case Kind.CLIMATE:
                return {
                    "modes": ["off", "heat", "cool", "auto"],
                    "temp_unit": (self.layout.unit or "C")[-1],
                    "curr_temp_t": "~/state",
                    "curr_temp_tpl": _template("current"),
                    **_setting("state", "mode_cmd_t", "mode_stat_t", "mode_stat_tpl"),
                    **_setting("target", "temp_cmd_t", "temp_stat_t", "temp_stat_tpl"),
                }
            case Kind.VACUUM:
                return {
                    "sup_feat": ["start", "stop", "pause", "return_home"],
                    "cln_segmnts_cmd_t": "~/set/segments",
                }
            case Kind.MEDIA_PLAYER:
                return {
                    "val_tpl": None,
                    "command_volume_topic": "~/set/volume",
                    **{f"state_{key}_topic": f"~/{key}" for key in ("state", "volume", "title")},
                    **{f"command_{button}_topic": "~/set/state" for button in _PLAYER_BUTTONS},
                    **{
                        f"command_{button}_payload": word
                        for button, word in _PLAYER_BUTTONS.items()
                    },
                }
        return {}


def _template(key: str) -> str:
    return f"{{{{ value_json.{key} }}}}"


def _setting(key: str, command: str, state: str, template: str) -> Json:
    return {command: f"~/set/{key}", state: "~/state", template: _template(key)}
