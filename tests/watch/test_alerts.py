import pytest

from gateway.config.sections import AlertsConfig
from gateway.home import Device, Kind, Preferences
from gateway.home.active_alerts import AlertKind
from gateway.watch.watcher import WORTH_TELLING_S, Watcher

SMOKE, LEAK, CELL = "binary_sensor.attic", "binary_sensor.tank", "sensor.remote_battery"
KETTLE = "switch.kettle"


class Watched:
    """The household with a watcher, a speaker and a few sensors."""

    def __init__(self, house):
        self.house, self.said, self.pushed, self.is_quiet = house, [], [], False

    def start(self, **config):
        registry = self.house.parts.registry
        registry.speak = lambda text, _area: self.said.append(text) or True
        self.watcher = Watcher(registry, AlertsConfig(**config), lambda: self.is_quiet)
        self.watcher.on_push.append(lambda text, _kind: self.pushed.append(text))
        self.home, self.alerts = self.house.home, self.house.home.alerts
        self.add(SMOKE, "Attic Detector", "smoke", area="Attic")
        self.add(LEAK, "Tank Sensor", "moisture")
        self.add(CELL, "Remote Battery", "battery", unit="%")
        return self

    def add(self, device_id, name, device_class, **more):
        kind = Kind(device_id.partition(".")[0])
        self.home.add(Device(id=device_id, kind=kind, name=name, device_class=device_class, **more))

    async def restart(self):
        await self.watcher.store()
        for device_id in (SMOKE, LEAK, CELL):
            self.home.remove(self.home.devices[device_id])
        await self.house.start()
        self.start()

    async def wait(self, seconds):
        self.house.wall += seconds
        self.house.up += seconds
        await self.watcher.tick()

    def set_available(self, device_id, available):
        self.home.devices[device_id].available = available
        self.home.changed(self.home.devices[device_id])

    @property
    def raised(self):
        return [(it["kind"], it["device"]) for event, it in self.house.events if event == "alert"]


@pytest.fixture
def watched(house):
    return Watched(house).start()


async def test_a_danger_is_raised_once_and_again_after_clearing(watched, house):
    watched.is_quiet = True
    for state in ("off", "on", "on", "off", "on"):
        await house.by_hand(SMOKE, state=state)
    assert watched.raised == [("smoke", SMOKE)] * 2
    assert watched.pushed == ["Smoke in Attic! Attic Detector detects smoke."] * 2


@pytest.mark.parametrize(
    "words",
    ["stop", "Okay, I know.", "acknowledge", "silence the smoke alarm", "it's only the toast"],
)
async def test_words_acknowledge_a_danger_which_stays_listed(watched, house, words):
    await house.by_hand(SMOKE, state="on")
    answer = await house.say(words)
    assert (answer.status, [it.tool for it in answer.calls]) == ("done", ["acknowledge"])
    await house.by_hand(SMOKE, state="on")
    assert (watched.alerts.sounding, len(watched.alerts.active), house.sent) == ([], 1, [])
    await house.by_hand(LEAK, state="on")
    assert [it.kind for it in watched.alerts.sounding] == [AlertKind.LEAK]


async def test_another_command_acknowledges_nothing(watched, house):
    await house.by_hand(SMOKE, state="on")
    await house.say("turn off the kettle")
    assert watched.alerts.sounding


async def test_a_danger_holds_through_an_outage_and_a_restart(watched, house):
    await house.by_hand(LEAK, state="on")
    await house.say("stop")
    watched.home.set_connected(connected=False)
    await watched.wait(60)
    await watched.restart()
    watched.home.report(watched.home.devices[LEAK], {"state": "on"}, fresh=False)
    assert [it.acknowledged for it in watched.alerts.active.values()] == [True]
    assert len(watched.raised) == 1
    await house.by_hand(LEAK, state="on")
    await house.by_hand(LEAK, state="on")
    assert (len(watched.raised), len(watched.alerts.sounding)) == (2, 1)


async def test_a_danger_that_began_unheard_is_raised(watched):
    watched.home.report(watched.home.devices[LEAK], {"state": "on"}, fresh=False)
    assert watched.raised == [("leak", LEAK)]


async def test_a_wavering_battery_is_told_once_and_not_in_quiet_hours(watched, house):
    watched.is_quiet = True
    for level in (50, 20, 23, 19):
        await house.by_hand(CELL, value=level)
    await watched.wait(1)
    assert (watched.raised, watched.said) == ([("battery", CELL)], [])
    watched.is_quiet = False
    await watched.wait(1)
    await watched.restart()
    await house.by_hand(CELL, value=18)
    await watched.wait(1)
    assert (len(watched.raised), watched.said) == (1, ["The battery of Remote is low."])
    await house.by_hand(CELL, value=100)
    assert not watched.alerts.active


async def test_only_a_device_that_stays_offline_is_told(watched):
    watched.set_available(KETTLE, False)
    await watched.wait(2)
    watched.set_available(KETTLE, True)
    await watched.wait(10)
    assert watched.raised == []
    watched.set_available(KETTLE, False)
    await watched.wait(6)
    assert (watched.raised, watched.said) == ([("offline", KETTLE)], [])
    await watched.wait(WORTH_TELLING_S)
    await watched.restart()
    watched.set_available(KETTLE, False)
    await watched.wait(WORTH_TELLING_S)
    assert (len(watched.raised), watched.said) == (1, ["Kettle is offline."])


async def test_a_hub_that_takes_every_device_with_it_makes_one_short_message(watched):
    for device_id in watched.home.devices:
        watched.set_available(device_id, False)
    await watched.wait(6)
    await watched.wait(WORTH_TELLING_S)
    (message,) = watched.pushed
    assert message.count("offline") == 3
    assert "more need a look" in message


async def test_rain_and_ignored_sensors_raise_nothing_but_a_hidden_detector_does(house):
    watched = Watched(house).start(ignore=["tank sensor"])
    watched.add("binary_sensor.rain", "Rain Sensor", "moisture")
    watched.home.devices[SMOKE].preferences = Preferences(hidden=True)
    for device_id in ("binary_sensor.rain", LEAK, SMOKE):
        await house.by_hand(device_id, state="on")
    assert watched.raised == [("smoke", SMOKE)]
