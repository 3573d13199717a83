"""Many devices coming in, and a flood of reports, beside requests in homebench's family home."""

import argparse
import gzip
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Any
from urllib.parse import quote

import paho.mqtt.publish
from homebench import Rig, load_home

FLOOD_PER_S = 2000
FLOOD_S = 12
ANNOUNCED = 5000
ROOMS = (5, 500)
SENTENCES = ("turn on the kitchen light", "turn off the kitchen light")


class Bench:
    """Times commands while the gateway takes in a device list or a flood of reports."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self._gateway = rig.target
        self._home = rig.home
        self._broker = rig.broker
        self._sentences = cycle(SENTENCES)

    def command_ms(self) -> float:
        before = len(self._home.commands())
        started = time.perf_counter()
        self._gateway.ask(next(self._sentences), area="Kitchen")
        return 1000 * float(self._home.commands()[before].at - started)

    def commands_while(self, busy: Callable[[], bool]) -> Iterator[float]:
        while busy():
            yield self.command_ms()
            time.sleep(0.02)

    def status(self) -> dict[str, Any]:
        return dict(self._gateway.request("GET", "/api/status"))

    def publisher(self, topic: str, mode: str) -> "subprocess.Popen[bytes]":
        address = ["-h", "127.0.0.1", "-p", str(self._broker.port)]
        return subprocess.Popen(
            ["mosquitto_pub", *address, "-t", topic, mode], stdin=subprocess.PIPE
        )

    def take_in(self, entries: list[Any]) -> str:
        """Publishes a device list, and times commands until its last entry, a marker, has come."""
        power = {"name": "state", "property": "state", "type": "binary", "access": 7}
        definition = {"exposes": [{"type": "switch", "features": [power]}]}
        marker = {"friendly_name": "Zzyzx", "ieee_address": "0xend", "definition": definition}
        payload = json.dumps([*entries, marker], separators=(",", ":")).encode()
        before = self.status()
        started = time.perf_counter()
        self.publisher("zigbee2mqtt/bridge/devices", "-s").communicate(payload, 60)
        wanted = before["devices"]
        times = sorted(self.commands_while(self._lacks_the_marker))
        took = time.perf_counter() - started
        after = self.status()
        devices = after["devices"] - wanted
        grown = after["memory_mb"] - before["memory_mb"]
        return (
            f"{len(entries)} entries ({len(payload) / 1e6:.1f} MB, {devices} devices) "
            f"in {took:.2f} s and {grown} MB; {len(times)} commands "
            f"meanwhile, median {statistics.median(times):.0f} ms, slowest {times[-1]:.0f} ms"
        )

    def discover(self, rooms: int) -> str:
        """Announces devices room after room, and times commands until a marker has come."""
        messages = [
            _announcement(f"Relay {n}", n * rooms // ANNOUNCED, n) for n in range(ANNOUNCED)
        ]
        messages.append(_announcement("Zzyzx", 0, 0))
        before = self.status()["devices"]
        cpu_before_s = self._gateway.process.measure()
        started = time.perf_counter()
        paho.mqtt.publish.multiple(list(messages), "127.0.0.1", self._broker.port)
        times = sorted(self.commands_while(self._lacks_the_marker))
        took = time.perf_counter() - started
        cpu_s = self._gateway.process.measure() - cpu_before_s
        devices = self.status()["devices"] - before - 1
        return (
            f"{devices} devices in {rooms} rooms in {took:.2f} s and {cpu_s:.2f} s of CPU; "
            f"{len(times)} commands meanwhile, "
            f"median {statistics.median(times):.0f} ms, slowest {times[-1]:.0f} ms"
        )

    def _lacks_the_marker(self) -> bool:
        return bool(self._gateway.ask("is zzyzx on")["status"] != "answered")

    def flood(self, name: str) -> str:
        """Times commands with and without a flood of reports.

        The two take turns, so that both meet the same machine.
        """
        times: dict[int, list[float]] = {0: [], FLOOD_PER_S: []}
        for rate in (0, FLOOD_PER_S) * 2:
            burst = f"seq -f '{REPORT}' 1 {rate // 10}; sleep 0.095"
            script = f"for i in $(seq {FLOOD_S * 10}); do {burst}; done"
            started = time.monotonic()
            sink = self.publisher(f"zigbee2mqtt/{name}", "-l")
            with subprocess.Popen(["sh", "-c", script], stdout=sink.stdin) as source:
                times[rate] += self.commands_while(lambda: source.poll() is None)
            reached = rate * FLOOD_S / (time.monotonic() - started)
            sink.communicate(timeout=60)
        heard = json.dumps(self._gateway.request("GET", f"/api/explain?name={quote(name)}"))
        if "linkquality\\" not in heard:
            raise SystemExit("the flood's reports did not reach the gateway")
        quiet, busy = (statistics.median(it) for it in times.values())
        return (
            f"{quiet:.2f} ms to command when quiet, {busy:.2f} ms at {reached:.0f} reports a "
            f"second: {busy / quiet:.2f}"
        )


REPORT = '{"state":"ON","brightness":%g,"color_temp":300,"linkquality":90}'


def _announcement(name: str, room: int, number: int) -> tuple[str, str, int, bool]:
    """A retained discovery message. Every fourth has its room in its name alone."""
    slug = name.lower().replace(" ", "_")
    device = {"ids": slug, "name": name, "sa": f"Hall {room}"}
    if number % 4 == 3:
        device = {"ids": slug, "name": f"Hall {room} {name}"}
    config = {"name": None, "cmd_t": f"{slug}/set", "stat_t": f"{slug}/state", "dev": device}
    return f"homeassistant/switch/{slug}/config", json.dumps(config), 0, True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path, nargs="?", help="zigbee2mqtt-devices.json.gz")
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    args = parser.parse_args()
    family = args.homebench / "homes/family.json"
    for rooms in ROOMS:
        with Rig(load_home(family)) as rig:
            bench = Bench(rig)
            bench.command_ms()
            print(bench.discover(rooms), flush=True)
    if args.listing:
        _zigbee(args.listing, family)


def _zigbee(listing: Path, family: Path) -> None:
    entries = json.loads(gzip.decompress(listing.read_bytes()))
    bulb = next(it for it in entries if '"color_temp"' in json.dumps(it))
    for some in (entries[::11][:400], entries[:4000], entries):
        with Rig(load_home(family)) as rig:
            bench = Bench(rig)
            bench.command_ms()
            print(bench.take_in(some), flush=True)
            if some is entries:
                print(bench.flood(bulb["friendly_name"]))


if __name__ == "__main__":
    main()
