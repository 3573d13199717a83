"""Mixed requests and rules while the broker restarts, packets are lost and processes are killed.

The troubles fall in the first three quarters. The last quarter shows whether one process grows.
"""

import argparse
import contextlib
import itertools
import json
import math
import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from typing import Any

from homebench import BenchError, Rig, load_home
from homebench.target import RequestError

from .lossy_link import LossyLink

LIGHTS = ("light.kitchen_light", "light.hallway_light", "light.office_light")
WORDINGS = ("set {name} to {level}%",) * 4 + ("could you put {name} at {level} percent for me",)
OTHERS = (
    "what time is it",
    "which lights are on",
    "what a lovely day",
    "don't turn on the kitchen light",
)
LATE_S = 1.0
# Only for the simulated home to take in a command that the broker had passed on before the answer.
UNSENT_LATE_S = 0.2
FAULTS = ("doubled", "late", "false done", "lost writes", "lost events", "doubled events")
TROUBLES = {"broker": 20, "kill": 50, "packets": 20}
FULL_RUN_TROUBLED = 15_000
TROUBLED_REQUESTS = 15
LOSS_S = 1.5
# Longer than TCP takes to resend after such a loss.
RESENT_S = 3
TRIGGERS = {
    "binary_sensor.bathroom_window": "Bathroom Window",
    "switch.kettle": "Kettle",
    "switch.coffee_maker": "Coffee Maker",
}
SCENE = "scene.movie_night"
# Slow enough that no rule is stopped for coming too often.
EVENT_EVERY_S = 0.6
RULE_PATIENCE_S = 3


class RuleCheck:
    """Sets off rules that each call up a scene, and counts how often the scene is commanded."""

    def __init__(self, rig: Rig, faults: Counter[str]) -> None:
        self.events = 0
        self._rig = rig
        self._home = rig.home
        self._faults = faults
        self._triggers = itertools.cycle(TRIGGERS)
        self._trigger = ""
        self._started_at = 0.0

    @property
    def is_due(self) -> bool:
        return time.perf_counter() - self._started_at > EVENT_EVERY_S

    def add(self) -> None:
        steps = [{"tool": "activate", "device": "Movie Night"}]
        for name in TRIGGERS.values():
            arguments = {"trigger": {"devices": [name], "to": ["on"]}, "steps": steps}
            body = json.dumps({"arguments": arguments}).encode()
            self._rig.target.request("POST", "/api/tools/add_rule", body)

    def start_event(self) -> None:
        self.events += 1
        self._trigger = next(self._triggers)
        self._started_at = time.perf_counter()
        self._home.set_state(self._trigger, state="on")

    def end_event(self, *, must_fire: bool) -> None:
        """Count the event's runs. One amid trouble may have none, but never two."""
        deadline = time.monotonic() + RULE_PATIENCE_S
        while must_fire and not self._runs() and time.monotonic() < deadline:
            time.sleep(0.005)
        self._home.set_state(self._trigger, state="off")
        self._rig.sync()
        self._home.drain()
        if must_fire and not self._runs():
            self._faults["lost events"] += 1
        if self._runs() > 1:
            self._faults["doubled events"] += 1

    def _runs(self) -> int:
        return sum(command.at > self._started_at for command in self._home.commands(SCENE))


class Soak:
    """Sends random requests, and counts the faults that they show."""

    def __init__(self, rig: Rig, chance: random.Random, link: LossyLink) -> None:
        self.rig = rig
        self._link = link
        self._gateway = rig.target
        self._home = rig.home
        self.chance = chance
        self.faults: Counter[str] = Counter()
        self.rules = RuleCheck(rig, self.faults)
        self.answers: Counter[str] = Counter()
        self.promised: set[str] = set()
        self.names = {it: it.partition(".")[2].replace("_", " ") for it in LIGHTS}
        self.in_trouble = False
        self._seen = 0
        self._topics: Counter[tuple[str, str]] = Counter()
        self._allowed_until: dict[str, float] = {}
        """For each light, until when the last request may still command it."""

    @property
    def _pid(self) -> int:
        process = self._gateway.process
        return int(process.pid)

    def request(self, request_id: str) -> None:
        roll = self.chance.random()
        light = self.chance.choice(LIGHTS)
        if roll < 0.02:
            item = f"item {request_id}"
            body = json.dumps({"arguments": {"list": "Shopping List", "item": item}}).encode()
            with contextlib.suppress(RequestError):
                if self._gateway.request("POST", "/api/tools/list_add", body)["status"] == "done":
                    self.promised.add(item)
        elif roll < 0.2:
            self._ask(self.chance.choice(OTHERS))
        else:
            self._command(light, request_id)
        self._count_faults()
        if self.rules.is_due and not self.in_trouble:
            self._check_a_rule()

    def go_through(self, trouble: str, number: int) -> None:
        """Make requests and an event during the trouble, and check the first event after it."""
        self.in_trouble = True
        timer = self._start_soon(trouble)
        for at in range(TROUBLED_REQUESTS):
            if at == TROUBLED_REQUESTS // 3:
                self.rules.start_event()
            self.request(f"{number}.{at}")
        timer.join()
        time.sleep(0.1)
        if trouble == "broker":
            self.rig.restart_broker()
        elif trouble == "packets":
            self._end_the_loss(number)
        self.recover()
        self.rig.sync()
        self.rules.end_event(must_fire=False)
        self._count_faults()
        self.in_trouble = False
        self._check_a_rule()

    def _start_soon(self, trouble: str) -> threading.Timer:
        if trouble == "kill":
            return self.kill_soon()
        start = self.rig.broker.stop if trouble == "broker" else self._link.drop
        timer = threading.Timer(self.chance.random() / 20, start)
        timer.start()
        return timer

    def _end_the_loss(self, number: int) -> None:
        """Lose one more command for sure, and then stay quiet, so that a late one stands out."""
        self._command(self.chance.choice(LIGHTS), f"{number}.lost")
        time.sleep(LOSS_S)
        self._link.restore()
        time.sleep(RESENT_S)

    def _check_a_rule(self) -> None:
        self.rules.start_event()
        self.rules.end_event(must_fire=True)

    def _ask(self, text: str, request_id: str | None = None) -> dict[str, Any]:
        try:
            answer = dict(self._gateway.ask(text, request_id=request_id))
        except RequestError:
            answer = {"status": "no answer"}
        self.answers[answer["status"]] += 1
        return answer

    def _command(self, light: str, request_id: str) -> None:
        """Sets a light's level, and checks that "done" is true.

        As a careful client would, it repeats a request that got no answer, and some others.
        """
        level = self.chance.randrange(5, 100)
        text = self.chance.choice(WORDINGS).format(name=f"the {self.names[light]}", level=level)
        self._allowed_until[light] = float("inf")
        answer = self._ask(text, request_id)
        if answer["status"] == "no answer" or self.chance.random() < 0.1:
            if answer["status"] == "no answer":
                self.recover()
            self._ask(text, request_id)
        unsent = any(call["outcome"] == "unavailable" for call in answer.get("calls", ()))
        self._allowed_until[light] = time.perf_counter() + (UNSENT_LATE_S if unsent else LATE_S)
        if not self.in_trouble and answer["status"] != "done":
            self._home.drain()
        state = self._home.states()[light]
        if answer["status"] == "done" and (
            state["state"] != "on" or abs(state["brightness"] - level) > 1
        ):
            self.faults["false done"] += 1

    def _count_faults(self) -> None:
        for command in self._home.commands()[self._seen :]:
            self._seen += 1
            if command.device == SCENE:
                continue
            if command.at > self._allowed_until.get(command.device, 0):
                self.faults["late"] += 1
            self._topics[command.device, command.topic] += 1
        self.faults["doubled"] += sum(count > 1 for count in self._topics.values())
        self._topics.clear()
        if self._seen > 200 and not self.in_trouble:
            self._home.drain()
            if len(self._home.commands()) == self._seen:
                self._home.reset()
                self._seen = 0
                self.rig.sync()

    def kill_soon(self) -> threading.Timer:
        models = self._gateway.request("GET", "/api/status")["models"].values()
        children = [it["pid"] for it in models if it["pid"]]
        pid = self.chance.choice([self._pid, self._pid, *children])
        timer = threading.Timer(self.chance.random() / 20, os.kill, (pid, signal.SIGKILL))
        timer.start()
        return timer

    def recover(self) -> None:
        for _ in range(600):
            try:
                if self._gateway.ready():
                    return
            except BenchError:
                self._gateway.kill()
                self.rig.start_target()
            time.sleep(0.1)
        raise TimeoutError("the gateway did not become ready again")

    def size(self) -> tuple[int, int]:
        """Megabytes of all its processes, and the gateway's open files."""
        memory_mb = self._gateway.request("GET", "/api/status")["memory_mb"]
        return memory_mb, len(list(Path(f"/proc/{self._pid}/fd").iterdir()))


def plan_troubles(chance: random.Random, requests: int) -> dict[int, str]:
    """Spread the troubles over that many requests. A short run gets fewer, in proportion."""
    share = min(1, requests / FULL_RUN_TROUBLED)
    kinds = [kind for kind, count in TROUBLES.items() for _ in range(math.ceil(count * share))]
    chance.shuffle(kinds)
    apart = requests // len(kinds)
    slack = max(1, apart - TROUBLED_REQUESTS - 1)
    return {at * apart + chance.randrange(slack): kind for at, kind in enumerate(kinds)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--requests", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    troubled = args.requests * 3 // 4
    troubles = plan_troubles(chance, troubled)
    rig = Rig(
        load_home(args.homebench / "homes/family.json"), config={"commands": {"timeout_s": 1}}
    )
    link = LossyLink(rig.broker.port)
    rig.target.config["mqtt"]["port"] = link.port
    with link, rig:
        soak = Soak(rig, chance, link)
        soak.rules.add()
        sizes = []
        for number in range(args.requests):
            if number in troubles:
                soak.go_through(troubles[number], number)
            soak.request(str(number))
            if number > troubled and (number + 1) % (args.requests // 20) == 0:
                sizes.append(soak.size())
        soak.faults["lost writes"] = len(soak.promised - set(rig.target.lists()["Shopping List"]))
    print(f"answers: {dict(soak.answers)}; {len(soak.promised)} writes acknowledged")
    print(f"{soak.rules.events} events for rules")
    print(f"after {Counter(troubles.values())}: { ({k: soak.faults[k] for k in FAULTS}) }")
    print(f"MB and open files through the last quarter: {sizes}")
    sys.exit(any(soak.faults.values()))


if __name__ == "__main__":
    main()
