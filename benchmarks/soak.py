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
    """Sends random requests, and counts the faults that they show."""

    def __init__(self, rig: Rig, chance: random.Random) -> None:
        self.rig = rig
        self._gateway = rig.target
        self._home = rig.home
        self.chance = chance
        self.faults: Counter[str] = Counter()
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

    def request(self, number: int) -> None:
        roll = self.chance.random()
        light = self.chance.choice(LIGHTS)
        if roll < 0.02:
            item = f"item {number}"
            body = json.dumps({"arguments": {"list": "Shopping List", "item": item}}).encode()
            with contextlib.suppress(RequestError):
                if self._gateway.request("POST", "/api/tools/list_add", body)["status"] == "done":
                    self.promised.add(item)
        elif roll < 0.2:
            self._ask(self.chance.choice(OTHERS))
        else:
            self._command(light, str(number))
        self._count_faults()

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
        self._allowed_until[light] = time.perf_counter() + LATE_S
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--requests", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    troubled = args.requests * 3 // 4
    moments = [chance.randrange(20, 180) + troubled // 70 * at for at in range(70)]
    faults = dict(zip(moments, chance.sample(["broker"] * 20 + ["kill"] * 50, 70), strict=True))
    with Rig(
        load_home(args.homebench / "homes/family.json"), config={"commands": {"timeout_s": 1}}
    ) as rig:
        soak = Soak(rig, chance)
        sizes = []
        number = 0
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
