"""The scheduler and the real database, under a clock that the test moves."""

import asyncio
import contextlib
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from gateway import shipped
from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.automation.runner import AutomationRunner
from gateway.automation.scheduler import Scheduler
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.clock import machine
from gateway.clock.agenda import Agenda
from gateway.clock.clock import Clock
from gateway.config import Config
from gateway.store.database import Database, StoreError
from gateway.turn import Origin, Request
from tests.layouts import layout_in

ZONE = ZoneInfo("Europe/Berlin")
HOUR, DAY = 3600, 86_400


class CrashError(BaseException):
    pass


class Pi:
    """`wall` is its time of day, and `up` its time since boot."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.sent, self.database = folder, [], None
        self.wall, self.up, self.boots, self.knows_the_time = 0, 100, 0, True
        self.crash_at = None
        monkeypatch.setattr(Clock, "now", lambda _: self.wall)
        monkeypatch.setattr(Clock, "uptime", lambda _: self.up)
        monkeypatch.setattr(machine, "boot_id", lambda: str(self.boots))
        monkeypatch.setattr(machine, "is_trustworthy", lambda: self.knows_the_time)

    async def start(self, at=None):
        if self.database:
            self.database.close()
        if at:
            self.wall = datetime.fromisoformat(at).replace(tzinfo=ZONE).timestamp()
        place = {"zone": ZONE.key, "latitude": 52.5, "longitude": 13.4}
        config = Config.model_validate({"time": place, "commands": {"idempotency_window_s": 0}})
        home, pi = simulated_home(layout_in(shipped.DEMO_HOME)), self

        class Transport(DryTransport):
            def send(self, device, change):
                pi.pass_by("before sending")
                pi.sent.append(f"{datetime.fromtimestamp(pi.wall, ZONE):%d %H:%M%z}"[:-2])
                pi.pass_by("after sending")
                super().send(device, change)

        self.database = Database(self.folder / "hearth.db")
        parts = await parts_of(config, home, Transport(home), self.database)
        self.assistant, self.agenda = Assistant(parts, config), parts.stores.agenda
        self.scheduler = Scheduler(AutomationRunner(parts.registry, self.assistant.replies))
        await self.scheduler.recover()
        await self.tick()

    def pass_by(self, step):
        if step == self.crash_at:
            self.crash_at = None
            raise CrashError

    async def say(self, text):
        return (await self.assistant.ask(Request(text=text), Origin("test"))).speech

    async def tick(self):
        async with asyncio.TaskGroup() as tasks:
            await self.scheduler.tick(tasks)

    async def wait(self, seconds, step=60):
        for _ in range(seconds // step):
            self.wall, self.up = self.wall + step, self.up + step
            await self.tick()

    async def jump(self, seconds):
        self.wall += seconds
        await self.tick()

    async def power_cut(self, seconds):
        self.wall, self.up, self.boots = self.wall + seconds, 20, self.boots + 1
        await self.start()

    @property
    def endings(self):
        return [run.ending for run in self.agenda.runs.values()]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path, monkeypatch)
    yield pi
    pi.database.close()


@pytest.mark.parametrize(
    ("start", "time", "sent"),
    [
        ("2027-03-27", "2:30 am", ["27 02:30+01", "28 03:30+02", "29 02:30+02"]),
        ("2027-03-27", "7 am", ["27 07:00+01", "28 07:00+02", "29 07:00+02"]),
        ("2027-10-30", "2:30 am", ["30 02:30+02", "31 02:30+02", "01 02:30+01"]),
        ("2027-10-30", "7 am", ["30 07:00+02", "31 07:00+01", "01 07:00+01"]),
    ],
)
async def test_daylight_saving_neither_drops_nor_doubles(pi, start, time, sent):
    await pi.start(start)
    await pi.say(f"toggle the kettle every day at {time}")
    await pi.wait(3 * DAY)
    assert pi.sent == sent


async def test_a_clock_set_back_repeats_nothing(pi):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle every day at 7 am")
    await pi.wait(2 * HOUR)
    await pi.jump(-2 * HOUR)
    await pi.wait(DAY + 2 * HOUR)
    assert pi.sent == ["01 07:00+02", "02 07:00+02"]


async def test_a_jump_ahead_is_reported_and_the_way_back_drops_nothing(pi):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle every day at 7 am")
    await pi.jump(400 * DAY)
    assert (pi.sent, pi.endings) == ([], ["missed"])
    await pi.jump(-400 * DAY)
    await pi.wait(2 * HOUR)
    assert pi.sent == ["01 07:00+02"]


@pytest.mark.parametrize("jump", [-DAY, DAY])
async def test_a_countdown_pays_no_heed_to_jumps(pi, jump):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle in ten minutes")
    await pi.jump(jump)
    await pi.wait(540)
    assert pi.sent == []
    await pi.power_cut(0)
    await pi.wait(60)
    assert pi.endings == ["done"]


@pytest.mark.parametrize(("outage", "ending"), [(650, "done"), (670, "missed")])
async def test_over_a_minute_late_is_missed(pi, outage, ending):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle in ten minutes")
    await pi.power_cut(outage)
    assert (pi.endings, len(pi.sent), pi.agenda.jobs) == ([ending], ending == "done", {})
    assert ("I missed this" in await pi.say("what's scheduled")) == (ending == "missed")


async def test_nothing_goes_by_a_clock_that_is_not_trusted(pi):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle at 7 am")
    pi.knows_the_time = False
    await pi.power_cut(0)
    assert "don't know the time" in await pi.say("toggle the kettle at 9 am")
    assert "Timer set" in await pi.say("set a timer for 2 hours")
    await pi.wait(2 * HOUR)
    assert (pi.sent, len(pi.agenda.ringing)) == ([], 1)
    pi.knows_the_time = True
    await pi.wait(600)
    assert (pi.sent, pi.endings, pi.agenda.ringing) == ([], ["done", "missed"], {})


async def test_sunset_follows_the_season(pi):
    await pi.start("2027-06-21")
    await pi.say("toggle the kettle every day at sunset")
    await pi.wait(DAY)
    await pi.jump(182 * DAY)
    await pi.wait(DAY)
    assert [time[:7] for time in pi.sent] == ["21 21:3", "21 15:5"]


@pytest.mark.parametrize("when", ["in one minute", "every day at 6:01 am"])
@pytest.mark.parametrize(
    ("step", "sent", "ending"),
    [
        ("before write 1", 1, "done"),
        ("after write 1", 0, "interrupted"),
        ("before sending", 0, "interrupted"),
        ("after sending", 1, "interrupted"),
        ("before write 2", 1, "interrupted"),
        ("after write 2", 1, "done"),
    ],
)
async def test_a_crash_at_any_step_runs_a_job_at_most_once(pi, when, step, sent, ending):
    await pi.start("2027-06-01 06:00")
    await pi.say(f"toggle the kettle {when}")
    transact, writes = pi.database.transact, iter((1, 2))

    async def crashing(work):
        pi.pass_by(f"before write {(number := next(writes))}")
        await transact(work)
        pi.pass_by(f"after write {number}")

    pi.database.transact, pi.crash_at = crashing, step
    with contextlib.suppress(BaseExceptionGroup):
        await pi.wait(60)
    assert pi.crash_at is None
    await pi.power_cut(10)
    await pi.wait(600)
    assert (len(pi.sent), pi.endings) == (sent, [ending])
    assert len(pi.agenda.jobs) == when.startswith("every")


async def test_what_cannot_be_stored_is_neither_promised_nor_sent(pi):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle in one minute")

    async def full(_work):
        raise StoreError("full")

    pi.database.transact = full
    assert await pi.say("set a timer for 5 minutes") == "I couldn't save that, so it isn't set."
    await pi.wait(600)
    assert (pi.sent, pi.endings) == ([], ["failed"])


async def test_an_idle_look_reads_no_job(pi, monkeypatch):
    await pi.start("2027-06-01 06:00")
    await pi.say("toggle the kettle every day at 7 am")
    await pi.tick()
    looks = []
    monkeypatch.setattr(Agenda, "left_s", lambda *it: looks.append(it))
    await pi.wait(1800)
    assert looks == []


def test_only_a_pi_without_a_source_of_time_is_distrusted(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "kernel_errors_us", lambda: (16_000_000, 16_000_000))

    def write(path, text):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
        return machine.is_trustworthy(tmp_path)

    assert machine.is_trustworthy(tmp_path)
    assert not write("proc/device-tree/model", "Raspberry Pi 5 Model B")
    assert not write("sys/class/rtc/rtc0/date", "1970-01-01")
    assert write("run/systemd/timesync/synchronized", "")


@pytest.mark.parametrize(
    ("errors_us", "trusted"),
    [((16_000_000, 16_000_000), False), ((48_500, 310), True), ((30_016, 16), False)],
    ids=["no service", "chrony or ntpsec", "ntpd with no server"],
)
def test_a_pi_trusts_a_clock_that_the_kernel_calls_set(tmp_path, monkeypatch, errors_us, trusted):
    assert all(0 <= it <= 16_000_000 for it in machine.kernel_errors_us())
    monkeypatch.setattr(machine, "kernel_errors_us", lambda: errors_us)
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/device-tree/model").write_text("Raspberry Pi 4 Model B")
    assert machine.is_trustworthy(tmp_path) is trusted
