"""Devices in the shapes in which their owners have reported them. The values are made up."""

import pytest

from gateway.commands.guard import is_risky
from gateway.home import Change
from gateway.mqtt.custom import CustomDevice
from gateway.mqtt.discovery import driver_of

from .rare_devices import heard_by, sent_by

NUKI = {"name": "Flat", "cmd_t": "act", "pl_lock": "2", "pl_unlk": "1", "stat_t": "t"}
NUKI |= {"stat_locked": "1", "stat_unlocked": "3", "stat_jam": "254"}
NUKI |= {"val_tpl": "{{ '3' if value in ('5', '6', '7') else value }}"}
OPENBEKEN = {"cmd_t": "power", "pl_on": "1", "rgb_cmd_t": "shade", "rgb_stat_t": "t"}
OPENBEKEN |= {"rgb_cmd_tpl": "{{ '#%02x%02x%02x0000' | format(red, green, blue) }}"}
OPENBEKEN |= {
    "rgb_val_tpl": ",".join(f"{{{{ value[{n}:{n + 2}]|int(base=16) }}}}" for n in (0, 2, 4))
}
MILIGHT = {"schema": "json", "cmd_t": "set", "stat_t": "t", "rgb": True, "color_temp": True}
MILIGHT |= {"effect": True, "effect_list": [0, 1, "night_mode"]}
THEENGS = {"stat_t": "t", "val_tpl": "{% if value_json.rssi %}home{% else %}not_home{% endif %}"}
RTL_433 = {"stat_t": "t", "unit_of_meas": "%", "val_tpl": "{{ float(value) * 99 + 1 }}"}
EBUSD = {"stat_t": "t", "unit_of_meas": "°C", "val_tpl": '{{ value_json["2"].value | float }}'}
EMS_ESP = {"modes": ["auto", "heat"], "mode_cmd_t": "set", "mode_stat_t": "t"}
EMS_ESP |= {"mode_stat_tpl": "{{ 'off' if value_json.hc1.mode == 'night' else 'heat' }}"}
HEISHAMON = {"temp_cmd_t": "tank", "min_temp": 40, "max_temp": 75}
FRIGATE = CustomDevice.model_validate(
    {"kind": "binary_sensor", "class": "occupancy", "state_topic": "t"}
    | {"payloads": {"on": "1", "off": "0"}}
).as_discovery("Drive")
REPORTS = {
    "Nuki, unlatched": ("lock", NUKI, "5", {"state": "unlocked"}),
    "Nuki, blocked": ("lock", NUKI, "254", {"state": "jammed"}),
    "OpenBeken": ("light", OPENBEKEN, "00FF80", {"color": "#00ff80", "kelvin": None}),
    "Milight": ("light", MILIGHT, {"state": "ON", "effect": "1"}, {"state": "on", "effect": "1"}),
    "Theengs, seen": ("device_tracker", THEENGS, {"rssi": -61}, {"state": "on", "zone": "home"}),
    "Theengs, gone": ("device_tracker", THEENGS, {"id": "A"}, {"state": "off", "zone": "not_home"}),
    "rtl_433": ("sensor", RTL_433, "0", {"value": 1}),
    "ebusd": ("sensor", EBUSD, {"2": {"value": 41.5}}, {"value": 41.5}),
    "ebusd, no probe": ("sensor", EBUSD, {"2": {"value": None}}, {}),
    "EMS-ESP": ("climate", EMS_ESP, {"hc1": {"mode": "night"}}, {"state": "off"}),
    "Frigate, two people": ("binary_sensor", FRIGATE, "2", {"state": "on"}),
    "Frigate, nobody": ("binary_sensor", FRIGATE, "0", {"state": "off"}),
}


@pytest.mark.parametrize(("kind", "config", "payload", "values"), REPORTS.values(), ids=REPORTS)
def test_its_report_is_read(kind, config, payload, values):
    assert heard_by(driver_of(kind, config, "C"), "t", payload) == values


@pytest.mark.parametrize(
    ("kind", "config", "tool", "arguments", "first"),
    [
        ("lock", NUKI, "lock", {}, ("act", "2")),
        ("light", OPENBEKEN, "set_color", {"color": "#ff8000"}, ("shade", "#ff80000000")),
        ("light", MILIGHT, "set_effect", {"effect": "0"}, ("set", {"state": "ON", "effect": "0"})),
        ("climate", HEISHAMON, "set_temperature", {"degrees": 55}, ("tank", "55")),
    ],
    ids=["Nuki", "OpenBeken", "Milight", "HeishaMon"],
)
def test_its_command_is_written(kind, config, tool, arguments, first):
    assert sent_by(driver_of(kind, config, "C"), tool, **arguments)[0] == first


def test_a_room_that_espresense_names_is_at_home():
    phone = driver_of("device_tracker", {"stat_t": "espresense/companion/p"}, "C")
    states = [heard_by(phone, "espresense/companion/p", it)["state"] for it in ("Den", "not_home")]
    assert states == ["on", "off"]


def test_the_safety_beam_of_a_ratgdo_is_no_motion():
    config = {"name": "Obstruction", "dev_cla": "motion", "stat_t": "t", "pl_on": "obstructed"}
    assert driver_of("binary_sensor", config, "C").device.device_class == "problem"


@pytest.mark.parametrize(
    "name", ["Flat Unlatch", "Flat Lock 'n' Go", "Flat Lock 'n' Go with unlatch"]
)
def test_the_buttons_of_a_nuki_want_a_yes(name):
    button = driver_of("button", {"name": name, "cmd_t": "act", "pl_prs": "3"}, "C")
    assert is_risky(button.device, Change(action="activate"))
