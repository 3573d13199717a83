"""What starts a rule after a restart: a live change does, and a repeated state never."""

import asyncio
import contextlib
import json
import sqlite3
import time
from types import SimpleNamespace

import pytest

from gateway.automation import watched_values
from gateway.home import Device, Kind
from gateway.mqtt import replays
from tests.calls import KETTLE_ON, rule
from tests.ecosystems import ACTION, CONTACT, announce, feature, pair, report, zigbee
from tests.world import until

SMOKE = feature("smoke", "binary", 1, value_on=True, value_off=False)
SENSORS = [
    zigbee("Hall", SMOKE, feature("temperature", access=1)),
    zigbee("Shed", CONTACT),
    zigbee("Remote", ACTION),
]
HALL, SHED = "zigbee2mqtt/Hall", "zigbee2mqtt/Shed"
BIRTH = "homeassistant/status"


@pytest.mark.parametrize(
    ("kind", "device_class", "state", "fires"),
    [
        *(
            (Kind.BINARY_SENSOR, it, "on", True)
            for it in ("smoke", "gas", "carbon_monoxide", "moisture", "door", "window", "motion")
        ),
        (Kind.BINARY_SENSOR, "occupancy", "on", True),
        (Kind.COVER, "garage", "open", True),
        (Kind.ALARM_CONTROL_PANEL, None, "triggered", True),
        (Kind.BINARY_SENSOR, "smoke", "off", False),
        (Kind.BINARY_SENSOR, "door", "off", False),
        (Kind.BINARY_SENSOR, "connectivity", "on", False),
        (Kind.COVER, "blind", "open", False),
        (Kind.COVER, "garage", "closed", False),
        (Kind.SWITCH, None, "on", False),
    ],
)
async def test_with_nothing_stored_only_an_alert_fires(house, kind, device_class, state, fires):
    device = Device(kind=kind, name="New", device_class=device_class, reported={"state"})
    house.home.add(device)
    assert (await house.call(rule(device.id, state, KETTLE_ON))).status == "done"
    await house.by_hand(device.id, state=state)
    await house.by_hand(device.id, state=state)
    assert len(house.runs) == (1 if fires else 0)


class Sensors:
    """Zigbee sensors with rules, and the clock by which replays are expected."""

    def __init__(self, world, monkeypatch):
        self.world = world
        self.passed_s = 0
        clock = SimpleNamespace(
            monotonic=lambda: self.passed_s, time=lambda: 1_800_000_000 + self.passed_s
        )
        monkeypatch.setattr(replays, "time", clock)
        monkeypatch.setattr(watched_values, "PAUSE_S", 0)
        self.births = world.overhear(BIRTH)

    async def watch(self, device, **test):
        trigger = {"devices": [device], **test}
        answer = await self.world.call("add_rule", None, trigger=trigger, steps=[KETTLE_ON])
        assert answer["status"] == "done", answer

    async def restart(self):
        await self.world.gateway.stop()
        await self.start()

    async def start(self):
        self.births.clear()
        await self.world.start_gateway()
        await until(lambda: "binary_sensor.shed" in self.world.backend.home.devices)
        await until(lambda: self.births)
        await self.world.sync()

    async def fires(self, topic, payload):
        """Publishes a report, and says whether it started a rule."""
        before = self._started()
        await report(self.world, topic, payload)
        await until(lambda: not any(it.get_name() == "rule" for it in asyncio.all_tasks()))
        return self._started() > before

    def _started(self):
        return len(self.world.backend.stores.agenda.runs)

    def stored(self, device_id):
        with contextlib.closing(sqlite3.connect(self.world.folder / "state/hearth.db")) as db:
            row = db.execute("SELECT state FROM devices WHERE id = ?", (device_id,)).fetchone()
        return json.loads(row[0]) if row else {}


@pytest.fixture
async def sensors(world, monkeypatch):
    sensors = Sensors(world, monkeypatch)
    await pair(world, "event.remote", *SENSORS)
    await sensors.watch("binary_sensor.hall_smoke", to=["on"])
    await sensors.watch("binary_sensor.shed", to=["on"])
    return sensors


async def test_the_first_live_change_after_a_restart_fires(sensors):
    await sensors.watch("sensor.hall_temperature", key="value", above=30)
    assert not await sensors.fires(HALL, {"smoke": False, "temperature": 20})
    assert await sensors.fires(SHED, {"contact": False})
    await sensors.restart()
    assert not await sensors.fires(SHED, {"contact": False})
    assert await sensors.fires(HALL, {"smoke": True})
    assert await sensors.fires(HALL, {"temperature": 31})


async def test_a_retained_state_never_fires(sensors):
    await report(sensors.world, HALL, {"smoke": False})
    await sensors.world.gateway.stop()
    sensors.world.publish(HALL, {"smoke": True}, retain=True)
    sensors.world.publish(SHED, {"contact": False}, retain=True)
    await sensors.start()
    assert (await sensors.world.row("binary_sensor.hall_smoke"))["state"] == {"state": "on"}
    assert not await sensors.fires(SHED, {"contact": False})
    assert sensors.world.home.commands == []


async def test_a_crossing_is_on_the_disk_at_once_and_other_reports_write_nothing(sensors):
    world = sensors.world
    await report(world, HALL, {"temperature": 20})
    await sensors.watch("sensor.hall_temperature", key="value", above=30)
    await until(lambda: sensors.stored("sensor.hall_temperature") == {"value": 20})
    for contact, state in ((False, "on"), (True, "off")):
        await report(world, SHED, {"contact": contact})
        await until(lambda: sensors.stored("binary_sensor.shed") == {"state": state}, 1)  # noqa: B023
    written = []

    async def write_now(devices):
        written.extend(device.id for device in devices)

    world.backend.bridge.memory.write_now = write_now
    for degrees in range(21, 31):
        world.publish(HALL, {"temperature": degrees})
        world.publish(SHED, {"contact": True, "battery": degrees})
    await world.by_hand("Kitchen Window", state="on")
    assert written == []
    await report(world, HALL, {"temperature": 31})
    assert written == ["sensor.hall_temperature"]


async def test_the_replay_after_a_birth_message_fires_nothing(sensors):
    await report(sensors.world, SHED, {"contact": True})
    await sensors.restart()
    sensors.passed_s = 30
    assert not await sensors.fires(SHED, {"contact": False})
    assert not await sensors.fires(HALL, {"smoke": True})
    assert (await sensors.world.row("binary_sensor.shed"))["state"] == {"state": "on"}
    assert not await sensors.fires(SHED, {"contact": True})
    assert await sensors.fires(SHED, {"contact": False})


async def test_nor_does_the_one_that_the_last_start_asked_for(sensors):
    await sensors.restart()
    sensors.passed_s = 20
    await sensors.restart()
    sensors.passed_s = 30
    assert not await sensors.fires(SHED, {"contact": False})


async def test_what_cannot_be_a_replay_fires_even_then(sensors):
    await sensors.watch("event.remote", key="event", to=["single"])
    await sensors.restart()
    await report(sensors.world, HALL, {"smoke": False})
    sensors.passed_s = 30
    assert await sensors.fires(HALL, {"smoke": True})
    assert await sensors.fires("zigbee2mqtt/Remote", {"action": "single"})
    sensors.passed_s = 40
    assert await sensors.fires(SHED, {"contact": False})


@pytest.mark.parametrize(
    ("setting", "topic", "is_replay"),
    [
        ({"enabled": True, "status_topic": BIRTH}, BIRTH, True),
        ({"enabled": True, "status_topic": "ha/up"}, "ha/up", True),
        ({"enabled": True, "status_topic": "ha/up"}, BIRTH, False),
        ({"enabled": False, "status_topic": BIRTH}, BIRTH, False),
        ({"status_topic": "hass/status"}, BIRTH, True),
        (False, BIRTH, False),
    ],
)
async def test_its_settings_say_which_birth_it_answers(sensors, setting, topic, is_replay):
    await report(sensors.world, "zigbee2mqtt/bridge/info", {"config": {"homeassistant": setting}})
    sensors.passed_s = 100
    await report(sensors.world, topic, "online")
    sensors.passed_s = 130
    assert await sensors.fires(SHED, {"contact": False}) is not is_replay


async def test_it_replays_an_older_cache_as_it_starts_but_not_as_it_reconnects(sensors):
    world = sensors.world
    await report(world, SHED, {"contact": True})
    await report(world, "zigbee2mqtt/bridge/state", {"state": "online"})
    assert await sensors.fires(HALL, {"smoke": True})
    await report(world, "zigbee2mqtt/bridge/info", {"config": {"homeassistant": False}})
    assert not await sensors.fires(SHED, {"contact": False})


async def test_one_that_is_known_by_discovery_alone_replays_too(sensors):
    world = sensors.world
    config = {
        "name": None,
        "device_class": "moisture",
        "state_topic": "annex/Sink",
        "availability": [{"topic": "annex/bridge/state"}],
        "device": {"identifiers": ["zigbee2mqtt_0x1"], "name": "Sink"},
    }
    await announce(
        world, "homeassistant/binary_sensor/0x1/leak/config", config, "binary_sensor.sink"
    )
    await sensors.watch("binary_sensor.sink", to=["on"])
    await sensors.restart()
    sensors.passed_s = 30
    assert not await sensors.fires("annex/Sink", "ON")


async def test_a_sensor_that_only_says_on_is_off_again_after_a_restart(sensors):
    world = sensors.world
    config = {"name": "Path", "state_topic": "pir", "off_delay": 600}
    await announce(world, "homeassistant/binary_sensor/pir/config", config, "binary_sensor.path")
    await report(world, "pir", "ON")
    await sensors.watch("binary_sensor.path", to=["on"])
    await sensors.watch("binary_sensor.path", to=["off"])
    world.backend.home.devices["binary_sensor.path"].reported_at = time.monotonic() - 601
    await sensors.restart()
    assert world.home.commands == []
    assert await sensors.fires("pir", "ON")
