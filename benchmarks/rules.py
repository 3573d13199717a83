"""The time from a trigger to its command with one rule and with 500, in a flood of reports."""

import argparse
import json
import multiprocessing
import queue
import statistics
import time
from pathlib import Path
from typing import Any

import paho.mqtt.client as paho
from homebench import Rig, load_home
from paho.mqtt.enums import CallbackAPIVersion

from gateway import limits

FLOOD_PER_S = 2000
METERS = 100
# No rule may start over 20 times in 30 seconds, so the one under test is made anew for each batch.
BATCH = 18
ROUNDS = 4
BATCHES = 3
LIMIT = 1.5


def connected(port: int) -> paho.Client:
    client = paho.Client(CallbackAPIVersion.VERSION2)
    client.connect("127.0.0.1", port)
    client.loop_start()
    return client


def flood(port: int, sent: Any) -> None:
    """Have the meters report in turn, at a steady rate, each time with another value."""
    client, started = connected(port), time.monotonic()
    while True:
        while sent.value < (time.monotonic() - started) * FLOOD_PER_S:
            client.publish(f"bench/meter{sent.value % METERS}", str(100 + sent.value % 797))
            sent.value += 1
        time.sleep(0.002)


class Bench:
    """A door, a relay that its rule toggles, and meters that all the other rules watch."""

    def __init__(self, rig: Rig) -> None:
        self._gateway = rig.target
        self._client = connected(rig.broker.port)
        self._commands: queue.Queue[float] = queue.Queue()
        self._client.on_message = self._obey
        self._client.subscribe("bench/relay/set")
        self._announce("binary_sensor", "door", {"dev_cla": "door"}, "OFF")
        self._announce("switch", "relay", {"cmd_t": "bench/relay/set"}, "OFF")
        for number in range(METERS):
            self._announce(
                "sensor", f"meter{number}", {"dev_cla": "power", "unit_of_meas": "W"}, "100"
            )
        time.sleep(3)
        rows = self._gateway.request("GET", "/api/devices")["devices"]
        self._ids = {row["name"]: row["id"] for row in rows}

    def _announce(self, kind: str, name: str, more: dict[str, str], state: str) -> None:
        config = {"name": None, "stat_t": f"bench/{name}", "dev": {"ids": name, "name": name}}
        self._client.publish(f"bench/{name}", state, retain=True)
        self._client.publish(f"homeassistant/{kind}/{name}/config", json.dumps(config | more))

    def _obey(self, client: paho.Client, _data: object, message: paho.MQTTMessage) -> None:
        self._commands.put(time.perf_counter())
        client.publish("bench/relay", message.payload)

    def _call(self, tool: str, **arguments: object) -> str:
        body = json.dumps({"arguments": arguments}).encode()
        answer = self._gateway.request("POST", f"/api/tools/{tool}", body)
        if answer["status"] != "done":
            raise SystemExit(answer["speech"])
        return str(answer["calls"][0]["id"])

    def _add(self, trigger: dict[str, Any], **more: object) -> str:
        steps = [{"tool": "toggle", "device": self._ids["relay"]}]
        return self._call("add_rule", trigger=trigger, steps=steps, **more)

    def add_the_others(self) -> list[str]:
        """Thresholds that are never passed: plain, held, with a margin, and on every meter."""
        ids = []
        for number in range(limits.RULES - 1):
            trigger: dict[str, Any] = {"key": "value", "above": 10_000 + number}
            if number < 2:
                trigger["of"] = {"classes": ["power"]}
            else:
                trigger["devices"] = [self._ids[f"meter{number % METERS}"]]
            ids.append(self._add(trigger | ({}, {"for_s": 60}, {"margin": 50})[number % 3]))
        return ids

    def remove(self, ids: list[str]) -> None:
        for rule_id in ids:
            self._call("cancel", id=rule_id)

    def batch_ms(self) -> list[float]:
        opens = {"devices": [self._ids["door"]], "to": ["on"]}
        rule_id = self._add(opens, conditions=[{"mode": "home"}])
        time.sleep(1)
        times = []
        for _ in range(BATCH):
            started = time.perf_counter()
            self._client.publish("bench/door", "ON")
            try:
                times.append(1000 * (self._commands.get(timeout=30) - started))
            except queue.Empty:
                raise SystemExit("No command came in 30 s. Is the machine busy?") from None
            self._client.publish("bench/door", "OFF")
            time.sleep(0.1)
        self.remove([rule_id])
        return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    args = parser.parse_args()
    times: dict[int, list[float]] = {1: [], limits.RULES: []}
    sent_in_all, flooded_s = 0, 0.0
    with Rig(load_home(args.homebench / "homes/family.json")) as rig:
        bench = Bench(rig)
        # The two take turns, so that both meet the same machine.
        for count in (1, limits.RULES) * args.rounds:
            others = bench.add_the_others() if count > 1 else []
            sent = multiprocessing.Value("q", 0, lock=False)
            source = multiprocessing.Process(target=flood, args=(rig.broker.port, sent))
            started = time.monotonic()
            source.start()
            try:
                times[count] += [it for _ in range(BATCHES) for it in bench.batch_ms()]
            finally:
                source.terminate()
                source.join()
            sent_in_all, flooded_s = (
                sent_in_all + sent.value,
                flooded_s + time.monotonic() - started,
            )
            bench.remove(others)
    one, many = (statistics.median(it) for it in times.values())
    for count, own in times.items():
        slow = statistics.quantiles(own, n=20)[-1]
        print(f"{count} rules: median {statistics.median(own):.2f} ms, 95% within {slow:.2f} ms")
    print(f"{many / one:.2f} times as long, at {sent_in_all / flooded_s:.0f} reports a second")
    raise SystemExit(many / one > LIMIT)


if __name__ == "__main__":
    main()
