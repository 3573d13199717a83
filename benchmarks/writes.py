"""What a day of a 200-device home writes to the card, as the kernel counts it.

The gateway's own parts run with their own timers on real files, and only the waiting is skipped.
There is no broker: reports go straight into the home, and commands are confirmed at once.
"""

import argparse
import asyncio
import contextlib
import random
import selectors
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.automation.rules import Rules
from gateway.automation.runner import AutomationRunner
from gateway.automation.scheduler import Scheduler
from gateway.automation.watched_values import WatchedValues
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.clock.clock import Clock
from gateway.commands import queue
from gateway.config import Config
from gateway.demo.layout import Layout
from gateway.home import Device, Home, Kind, State
from gateway.learning.activity import Activity
from gateway.runtime.tasks import background
from gateway.store.database import DATABASE_FILE, Database
from gateway.store.devices import DeviceMemory
from gateway.store.history import HISTORY_FILE, HistoryStore
from gateway.turn import Origin, Request, ToolCall
from gateway.watch.startup import recording
from gateway.watch.watcher import Watcher

DAY_S = 86_400
MOST_MB = 50
ROOMS = 20
SENTENCES = 100
RULES = 10
# The devices of each room: kind, name, class, unit, and the mean seconds between reports.
ROOM = (
    ("light", "Light", None, None, 4 * 3600),
    ("light", "Lamp", None, None, 4 * 3600),
    ("switch", "Plug", None, None, 6 * 3600),
    ("climate", "Radiator", None, None, 600),
    ("sensor", "Temperature", "temperature", "°C", 300),
    ("sensor", "Humidity", "humidity", "%", 300),
    ("sensor", "Power", "power", "W", 10),
    ("sensor", "Battery", "battery", "%", 3600),
    ("binary_sensor", "Motion", "motion", None, 900),
    ("binary_sensor", "Door", "door", None, 3600),
)
ORIGIN = Origin("http")
OF_THE_HISTORY: list[int] = []


class SkippingLoop(asyncio.SelectorEventLoop):
    """Moves every clock on in place of waiting, and does a thread's work at once."""

    def __init__(self) -> None:
        skipped_s = 0.0
        monotonic, wall = time.monotonic, time.time

        class Selector(selectors.DefaultSelector):
            def select(self, timeout: float | None = None) -> Any:
                nonlocal skipped_s
                skipped_s += timeout or 0
                return []

        time.monotonic = lambda: monotonic() + skipped_s
        time.time = lambda: wall() + skipped_s
        Clock.uptime = lambda self: time.monotonic()  # type: ignore[method-assign]
        # A command notes its time by the real clock, and would seem to have waited for hours.
        queue.LONGEST_WAIT_S = sys.maxsize
        super().__init__(Selector())

    def run_in_executor(self, _executor: Any, func: Callable[..., Any], *args: Any) -> Any:  # type: ignore[override]
        done = self.create_future()
        before = written_bytes()
        done.set_result(func(*args))
        if isinstance(getattr(func, "__self__", None), HistoryStore):
            OF_THE_HISTORY.append(written_bytes() - before)
        return done


def written_bytes() -> int:
    return int(Path("/proc/self/io").read_text().split("write_bytes:")[1].split()[0])


def layout() -> Layout:
    def devices(room: str) -> list[dict[str, object]]:
        return [
            {"kind": kind, "name": f"{room} {name}", "class": its_class, "unit": unit}
            for kind, name, its_class, unit, _ in ROOM
        ]

    rooms = (f"Room {number}" for number in range(1, ROOMS + 1))
    return Layout.model_validate({"areas": {room: {"devices": devices(room)} for room in rooms}})


def next_report(device: Device, chance: random.Random) -> State:
    if device.kind is Kind.CLIMATE:
        return {"current": round(chance.uniform(18, 22), 1)}
    if device.kind is not Kind.SENSOR:
        return {"state": "off" if device.state.get("state") == "on" else "on"}
    if device.device_class != "power":
        return {"value": round(chance.uniform(40, 60), 1)}
    runs = ((device.level("value") or 0) > 100) != (chance.random() < 0.002)
    return {"value": round(chance.uniform(500, 2000) if runs else chance.uniform(0, 3), 1)}


async def report(home: Home, device: Device, every_s: float, counts: Counter[str]) -> None:
    chance = random.Random(device.id)
    while True:
        await asyncio.sleep(every_s * chance.uniform(0.2, 1.8))
        home.report(device, next_report(device, chance), fresh=True)
        counts["reports"] += 1


async def speak(assistant: Assistant, counts: Counter[str]) -> None:
    while True:
        await asyncio.sleep(DAY_S / SENTENCES)
        number = counts["sentences"]
        text = f"turn {'on' if number % 3 else 'off'} room {number % ROOMS + 1} lamp"
        answer = await assistant.ask(Request(text=text), ORIGIN)
        if answer.status != "done":
            raise SystemExit(answer.speech)
        counts["sentences"] += 1


async def teach(assistant: Assistant) -> None:
    """Have the motion sensors of some rooms switch their lights on and off."""
    for number in range(RULES):
        room, state = f"Room {number // 2 + 1}", "on" if number % 2 else "off"
        trigger = {"devices": [f"{room} Motion"], "to": [state]}
        steps = [{"tool": f"turn_{state}", "device": f"{room} Light"}]
        rule = ToolCall.model_validate({"arguments": {"trigger": trigger, "steps": steps}})
        answer = await assistant.call("add_rule", rule, ORIGIN)
        if answer.status != "done":
            raise SystemExit(answer.speech)


async def live(folder: Path, days: int) -> float:
    """Live that many days, print each, and return the megabytes of the last."""
    # A day's history makes the last day forget as much as it learns, as a full one does.
    config = Config.model_validate({"time": {"trust_clock": True}, "memory": {"days": 1}})
    home, database = simulated_home(layout()), Database(folder / DATABASE_FILE)
    memory = DeviceMemory(home, database)
    parts = await parts_of(config, home, DryTransport(home), database)
    assistant, registry = Assistant(parts, config), parts.registry
    activity = Activity(database, config.history, [])
    assistant.on_turn.append(activity.note)
    counts: Counter[str] = Counter()
    registry.agenda.on_event.append(lambda event, _: counts.update([f"{event}s"]))
    runner, settled = AutomationRunner(registry, assistant.replies), asyncio.Event()
    settled.set()
    history = recording(folder / HISTORY_FILE, config.memory, registry, assistant.replies, str)
    with contextlib.closing(database):
        async with history as recorder, background() as tasks:
            for job in (
                *([recorder.run()] if recorder else []),
                Watcher(registry, config.alerts).run(),
                Rules(runner, tasks).run(settled),
                Scheduler(runner).run(settled),
                WatchedValues(home, registry.agenda, memory).run(),
                memory.run(),
                activity.run(),
                database.keep_copies(),
                speak(assistant, counts),
            ):
                tasks.create_task(job)
            for device, (*_, every_s) in zip(home.devices.values(), ROOM * ROOMS, strict=True):
                tasks.create_task(report(home, device, every_s, counts))
            await teach(assistant)
            for day in range(1, days + 1):
                before, counted = written_bytes(), counts.copy()
                await asyncio.sleep(DAY_S)
                megabytes = (written_bytes() - before) / 1e6
                its = f"{sum(OF_THE_HISTORY) / 1e6:.1f} of them by the history"
                print(f"Day {day}: {megabytes:.1f} MB, {its}, for {dict(counts - counted)}")
                OF_THE_HISTORY.clear()
    print(f"{HISTORY_FILE} holds a day in {(folder / HISTORY_FILE).stat().st_size / 1e6:.1f} MB")
    return megabytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, help="on a real disk, since tmpfs counts nothing")
    parser.add_argument("--days", type=int, default=2)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(dir=args.folder) as folder,
        asyncio.Runner(loop_factory=SkippingLoop) as runner,
    ):
        megabytes = runner.run(live(Path(folder), max(1, args.days)))
    if not megabytes:
        raise SystemExit("this folder's file system counts no writes; name another with --folder")
    return int(megabytes > MOST_MB)


if __name__ == "__main__":
    sys.exit(main())
