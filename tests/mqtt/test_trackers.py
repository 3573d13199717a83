import pytest

from gateway.home import Kind
from gateway.mqtt.discovery import driver_of
from gateway.mqtt.message import Message

BY_STATE = {"stat_t": "t"}
OWN_WORDS = {"stat_t": "t", "pl_home": "in", "pl_not_home": "out", "pl_rst": "?"}
BY_ZONES = {"json_attr_t": "t"}


@pytest.mark.parametrize(
    ("config", "payload", "values"),
    [
        (BY_STATE, "home", {"state": "on", "zone": "home"}),
        (BY_STATE, "not_home", {"state": "off", "zone": "not_home"}),
        (BY_STATE, "School", {"state": "off", "zone": "School"}),
        (BY_STATE, "None", {"state": None, "zone": None}),
        (BY_STATE, "", {}),
        (BY_STATE, '{"latitude": 1}', {}),
        (OWN_WORDS, "in", {"state": "on", "zone": "home"}),
        (OWN_WORDS, "out", {"state": "off", "zone": "not_home"}),
        (OWN_WORDS, "?", {"state": None, "zone": None}),
        (BY_ZONES, '{"in_zones": ["zone.town", "zone.home"]}', {"state": "on", "zone": "home"}),
        (BY_ZONES, '{"in_zones": []}', {"state": "off", "zone": "not_home"}),
        (BY_ZONES, '{"latitude": 1, "longitude": 2}', {}),
    ],
)
def test_a_tracker_is_a_presence_sensor_that_is_on_at_home(config, payload, values):
    driver = driver_of("device_tracker", {"name": "Phone", **config}, "C")
    assert (driver.device.kind, driver.device.device_class) == (Kind.BINARY_SENSOR, "presence")
    assert driver.readers["t"](Message("t", payload)) == values
