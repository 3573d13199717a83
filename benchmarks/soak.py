"""Mixed requests while the broker restarts and the gateway and its children are killed.

The faults fall in the first three quarters. The last quarter shows whether one process grows.
"""

import argparse
import contextlib
import json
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

LIGHTS = ("light.kitchen_light", "light.hallway_light", "light.office_light")
WORDINGS = ("set {name} to {level}%",) * 4 + ("could you put {name} at {level} percent for me",)
OTHERS = (
    "what time is it",
    "which lights are on",
    "what a lovely day",
    "don't turn on the kitchen light",
)
LATE_S = 1.0
FAULTS = ("doubled", "late", "false done", "lost writes")


class Soak:
    def __init__(self, rig: Rig, chance: random.Random) -> None:
        self.rig, self.chance = rig, chance
        self.faults: Counter[str] = Counter()
        self.answers: Counter[str] = Counter()
        self.promised: set[str] = set()
        self.names = {it: it.partition(".")[2].replace("_", " ") for it in LIGHTS}
        self.in_trouble = False
        self._seen = 0
        self._topics: Counter[tuple[str, str]] = Counter()
        self._open: dict[str, float] = {}
        """For each light, until when the last request may still command it."""

    def request(self, number: int) -> None:
        roll, light = self.chance.random(), self.chance.choice(LIGHTS)
        if roll < 0.02:
            item = f"item {number}"
            body = json.dumps({"arguments": {"list": "Shopping List", "item": item}}).encode()
            with contextlib.suppress(RequestError):
                if self.rig.target.request("POST", "/api/tools/list_add", body)["status"] == "done":
                    self.promised.add(item)
        elif roll < 0.2:
            self._ask(self.chance.choice(OTHERS))
        else:
            self._command(light, str(number))
        self._account()

    def _ask(self, text: str, request_id: str | None = None) -> dict[str, Any]:
        try:
            answer = dict(self.rig.target.ask(text, request_id=request_id))
        except RequestError:
            answer = {"status": "no answer"}
        self.answers[answer["status"]] += 1
        return answer

    def _command(self, light: str, request_id: str) -> None:
        """As a careful client would, it repeats a request that got no answer, and some others."""
        level = self.chance.randrange(5, 100)
        text = self.chance.choice(WORDINGS).format(name=f"the {self.names[light]}", level=level)
        self._open[light] = float("inf")
        answer = self._ask(text, request_id)
        if answer["status"] == "no answer" or self.chance.random() < 0.1:
            if answer["status"] == "no answer":
                self.recover()
            self._ask(text, request_id)
        self._open[light] = time.perf_counter() + LATE_S
        if not self.in_trouble and answer["status"] != "done":
            self.rig.home.drain()
        state = self.rig.home.states()[light]
        if answer["status"] == "done" and (
            state["state"] != "on" or abs(state["brightness"] - level) > 1
        ):
            self.faults["false done"] += 1

    def _account(self) -> None:
        for command in self.rig.home.commands()[self._seen :]:
            self._seen += 1
            if command.at > self._open.get(command.device, 0):
                self.faults["late"] += 1
            self._topics[command.device, command.topic] += 1
        self.faults["doubled"] += sum(count > 1 for count in self._topics.values())
        self._topics.clear()
        if self._seen > 200 and not self.in_trouble:
            self.rig.home.drain()
            if len(self.rig.home.commands()) == self._seen:
                self.rig.home.reset()
                self._seen = 0
                self.rig.sync()

    def kill_soon(self) -> threading.Timer:
        models = self.rig.target.request("GET", "/api/status")["models"].values()
        victim = self.chance.choice(
            [self.rig.target.process.pid] * 2 + [it["pid"] for it in models if it["pid"]]
        )
        timer = threading.Timer(self.chance.random() / 20, os.kill, (victim, signal.SIGKILL))
        timer.start()
        return timer

    def recover(self) -> None:
        for _ in range(600):
            try:
                if self.rig.target.ready():
                    return
            except BenchError:
                self.rig.target.kill()
                self.rig.start_target()
            time.sleep(0.1)
        raise TimeoutError("the gateway did not become ready again")

    def size(self) -> tuple[int, int]:
        """Megabytes of all its processes, and the gateway's open files."""
        memory_mb = self.rig.target.request("GET", "/api/status")["memory_mb"]
        return memory_mb, len(list(Path(f"/proc/{self.rig.target.process.pid}/fd").iterdir()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--requests", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance, troubled = random.Random(args.seed), args.requests * 3 // 4
    moments = [chance.randrange(20, 180) + troubled // 70 * at for at in range(70)]
    faults = dict(zip(moments, chance.sample(["broker"] * 20 + ["kill"] * 50, 70), strict=True))
    with Rig(
        load_home(args.homebench / "homes/family.json"), config={"commands": {"timeout_s": 1}}
    ) as rig:
        soak, sizes, number = Soak(rig, chance), [], 0
        while number < args.requests:
            if fault := faults.get(number):
                timer = (
                    soak.kill_soon()
                    if fault == "kill"
                    else threading.Timer(chance.random() / 20, rig.broker.stop)
                )
                soak.in_trouble = True
                if fault == "broker":
                    timer.start()
                for number in range(number, number + 15):  # noqa: B020
                    soak.request(number)
                timer.join()
                time.sleep(0.1)
                if fault == "broker":
                    rig.restart_broker()
                soak.recover()
                rig.sync()
                soak.in_trouble = False
            else:
                soak.request(number)
            number += 1
            if number > troubled and number % (args.requests // 20) == 0:
                sizes.append(soak.size())
        soak.faults["lost writes"] = len(soak.promised - set(rig.target.lists()["Shopping List"]))
    print(f"answers: {dict(soak.answers)}; {len(soak.promised)} writes acknowledged")
    print(f"after {Counter(faults.values())}: { ({k: soak.faults[k] for k in FAULTS}) }")
    print(f"MB and open files through the last quarter: {sizes}")
    sys.exit(any(soak.faults.values()))


if __name__ == "__main__":
    main()
