"""The assistant, the scheduler and the rules on a real database, with a clock that tests move."""

import asyncio

from gateway import shipped
from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.automation.broken import BrokenPlans
from gateway.automation.rules import Rules
from gateway.automation.runner import AutomationRunner
from gateway.automation.scheduler import Scheduler
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.clock import machine
from gateway.clock.clock import Clock
from gateway.config import Config
from gateway.home import Reason
from gateway.store.database import Database
from gateway.store.setup import Setup
from gateway.turn import Origin, Request, ToolCall
from tests.layouts import layout_in

PIN = "047193"
OWNER = Origin("http")
_DRIVE = """
  Drive:
    devices:
      - {kind: cover, name: Gate, class: gate, features: [position]}
      - {kind: switch, name: Side Gate}
      - {kind: switch, name: Lawn Sprinklers}
"""


class Tasks:
    """Stands for a task group, and lets a test wait until its tasks have ended."""

    def __init__(self):
        self.all = []

    def create_task(self, work, name=None):
        self.all.append(asyncio.create_task(work, name=name))
        return self.all[-1]

    async def settle(self):
        while self.all:
            await self.all.pop(0)


class Household:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        (folder / "home.yaml").write_text(shipped.DEMO_HOME.read_text() + _DRIVE)
        self.layout = layout_in(folder / "home.yaml")
        self.sent, self.events = [], []
        self.database = self.home = None
        self.is_connected = True
        self.wall, self.up, self.boots = 1_800_000_000, 100, 0
        self.knows_the_time = True
        monkeypatch.setattr(Clock, "now", lambda _: self.wall)
        monkeypatch.setattr(Clock, "uptime", lambda _: self.up)
        monkeypatch.setattr(machine, "boot_id", lambda: str(self.boots))
        monkeypatch.setattr(machine, "is_trustworthy", lambda: self.knows_the_time)

    async def start(self, pin=PIN):
        """Also starts it anew. The devices keep their states."""
        if self.database:
            await self.setup.write_notes()
            await self.rules.held.write()
        self.close()
        earlier, self.home = self.home, simulated_home(self.layout)
        for device in earlier.devices.values() if earlier else ():
            self.home.report(self.home.devices[device.id], device.state, fresh=False)
        commands = {"idempotency_window_s": 0, "pin": pin, "timeout_s": 0.05}
        config = Config.model_validate({"commands": commands, "time": {"zone": "UTC"}})
        self.database = Database(self.folder / "hearth.db")
        self.parts = await parts_of(config, self.home, self._transport(), self.database)
        self.setup = Setup(self.home, self.database, self.parts.stores.settings)
        await self.setup.load()
        self.assistant, self.agenda = Assistant(self.parts, config), self.parts.stores.agenda
        self.agenda.on_event.append(lambda event, details: self.events.append((event, details)))
        runner, self.tasks = AutomationRunner(self.parts.registry, self.assistant.replies), Tasks()
        self.rules = Rules(runner, self.tasks)
        self.scheduler = Scheduler(runner)
        self.broken_plans = BrokenPlans(self.parts.registry, self.assistant.replies)
        await self.scheduler.recover()
        await self.wait(0)
        return self

    def close(self):
        if self.database:
            self.database.close()
            self.database = None

    def _transport(self):
        household = self

        class Transport(DryTransport):
            def send(self, device, change):
                if not household.is_connected:
                    return Reason.NO_BROKER
                household.sent.append((device.id, dict(change.values)))
                return super().send(device, change)

        return Transport(self.home)

    async def say(self, text, origin=OWNER, conversation="a"):
        answer = await self.assistant.ask(Request(text=text, conversation_id=conversation), origin)
        await self.tasks.settle()
        return answer

    async def call(self, call, origin=OWNER, conversation="a"):
        given = ToolCall(
            device=call["device"], arguments=call["arguments"], conversation_id=conversation
        )
        answer = await self.assistant.call(call["tool"], given, origin)
        await self.tasks.settle()
        return answer

    async def approve(self, call, origin=OWNER):
        """Returns the id of the plan that it made, if any."""
        assert (await self.call(call, origin)).status == "needs_confirmation"
        answer = await self.say("yes", origin)
        assert answer.status == "done", answer
        return answer.calls[-1].id

    async def by_hand(self, device_id, **values):
        self.home.report(self.home.devices[device_id], values, fresh=True)
        await self.tasks.settle()

    async def wait(self, seconds, step=30):
        for passed in [step] * (seconds // step) + [seconds % step]:
            self.wall, self.up = self.wall + passed, self.up + passed
            self.rules.firing.tick()
            await self.scheduler.tick(self.tasks)
            await self.tasks.settle()

    async def power_cut(self, seconds):
        self.wall, self.up, self.boots = self.wall + seconds, 20, self.boots + 1
        await self.start()

    async def marks(self):
        """Why each broken plan cannot run."""
        await self.broken_plans.refresh()
        return list(self.agenda.broken.values())

    def states_sent(self, device_id):
        return [values.get("state") for to, values in self.sent if to == device_id]

    @property
    def runs(self):
        return [(run.ending, run.speech) for run in self.agenda.runs.values()]

    @property
    def notices(self):
        return [details["text"] for event, details in self.events if event == "notify"]
