"""A labelled conversation in a home that keeps a history, with a clock that the test moves."""

import time
from datetime import UTC, datetime
from types import SimpleNamespace

from gateway.clock import machine
from gateway.clock.clock import Clock
from gateway.config.sections import Memory
from gateway.home import device
from gateway.store.history import HistoryStore
from gateway.watch import causes
from gateway.watch.recall import Recall
from gateway.watch.recorder import Recorder
from tests.labelled import FAMILY_HOME, Talk

MORE = """
  Porch:
    devices:
      - {kind: binary_sensor, name: Side Door, class: door, state: {state: "off"}}
      - {kind: binary_sensor, name: Shed Door, class: door, state: {state: "off"}}
      - {kind: binary_sensor, name: Porch Motion, class: motion, state: {state: "off"}}
      - {kind: switch, name: Patio Heater}
      - {kind: sensor, name: Charger Energy, class: energy, unit: kWh, state: {value: 100}}
"""


def at(day, hour, minute=0):
    """A time in the week that starts on Monday, the 1st of March."""
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC).timestamp()


class Remembering(Talk):
    async def begin(self, folder, monkeypatch, layout=None, **settings):
        self.now, self.path, self.store = at(1, 12), folder / "history.db", None
        monkeypatch.setattr(Clock, "now", lambda _: self.now)
        monkeypatch.setattr(Clock, "uptime", lambda _: self.now - at(1, 0))
        monkeypatch.setattr(machine, "is_trustworthy", lambda: True)
        moved = SimpleNamespace(monotonic=lambda: time.monotonic() + self.now - at(1, 12))
        monkeypatch.setattr(causes, "time", moved)
        monkeypatch.setattr(device, "SENSOR_FRESH_S", 10**9)
        (folder / "home.yaml").write_text(layout or FAMILY_HOME.read_text() + MORE)
        await self.start(folder / "home.yaml", time={"zone": "UTC"}, **settings)
        await self.record()
        return self

    async def record(self, **config):
        replies, self.store = self.assistant.replies, HistoryStore(self.path)
        finder = causes.Causes(self.agenda, replies, {"a1": "Sitter"}.get)
        self.recorder = Recorder(self.parts.registry, self.store, finder, Memory(**config))
        await self.recorder.start()
        self.assistant.recall = Recall(self.recorder, replies.wording, self.agenda.clock).answer

    async def stop_recording(self):
        await self.recorder.write()
        self.home.on_change.remove(self.recorder._note)
        self.home.on_news.remove(self.recorder._hear)
        self.store.close()

    async def until(self, moment):
        self.now = moment
        await self.recorder.tick()

    async def then(self, moment, name, **values):
        await self.until(moment)
        self.report(name, **values)

    async def live_two_days(self):
        """Ends on Tuesday at 3 PM."""
        for moment, name, values in (
            (at(1, 18), "Side Door", {"state": "on"}),
            (at(1, 18, 5), "Side Door", {"state": "off"}),
            (at(1, 22), "Joe's Phone", {"state": "on"}),
            (at(1, 23), "Charger Energy", {"value": 107.5}),
            (at(2, 3), "Garden Temperature", {"value": -2}),
            (at(2, 6), "Garden Temperature", {"value": 4}),
            (at(2, 7), "Side Door", {"state": "on"}),
            (at(2, 7, 1), "Side Door", {"state": "off"}),
            (at(2, 8), "Joe's Phone", {"state": "off"}),
            (at(2, 8, 30), "Side Door", {"state": "on"}),
            (at(2, 8, 32), "Side Door", {"state": "off"}),
            (at(2, 9), "Dishwasher Power", {"value": 2000}),
            (at(2, 9, 30), "Dishwasher Power", {"value": 2}),
            (at(2, 9, 32), "Dishwasher Power", {"value": 2000}),
            (at(2, 10), "Dishwasher Power", {"value": 1}),
            (at(2, 10, 5), "Garden Temperature", {"value": 9}),
            (at(2, 11), "Porch Motion", {"state": "on"}),
            (at(2, 11, 1), "Porch Motion", {"state": "off"}),
            (at(2, 13, 30), "Patio Heater", {"state": "on"}),
        ):
            await self.then(moment, name, **values)
        await self.until(at(2, 15))

    def close(self):
        self.store.close()
        self.database.close()
