"""A running gateway in homebench's simulated home, whose microphone is a named pipe."""

import contextlib
import json
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from homebench import Rig, load_home

from gateway.voice.audio.samples import to_bytes
from gateway.voice.audio.sound import BYTES_PER_SECOND

from .recordings import Samples, quiet

BLOCK_BYTES = 512
PATIENCE_S = 120


class Room:
    """Plays sound into the gateway's microphone, and reads what the gateway made of it."""

    def __init__(self, rig: Rig, pipe: BinaryIO) -> None:
        self.rig = rig
        self.home = rig.home
        self._gateway = rig.target
        self._pipe = pipe
        self._played_s = 0.0

    def status(self) -> dict[str, Any]:
        status: dict[str, Any] = self._gateway.request("GET", "/api/status")
        return status

    def turns(self) -> list[dict[str, Any]]:
        return list(self._gateway.request("GET", "/api/activity")["turns"])

    def place(self, area: str | None) -> None:
        self._gateway.request("POST", "/api/setup/microphone", json.dumps({"area": area}).encode())

    def play(self, *parts: Samples, paced: bool = False) -> float:
        """Plays the parts, at once or at a sound card's pace. Returns the time of their start."""
        samples = to_bytes(np.concatenate(parts))
        started = time.perf_counter()
        for at in range(0, len(samples), BLOCK_BYTES):
            if paced:
                time.sleep(
                    max(0, started + (at + BLOCK_BYTES) / BYTES_PER_SECOND - time.perf_counter())
                )
            self._pipe.write(samples[at : at + BLOCK_BYTES])
        self._played_s += len(samples) / BYTES_PER_SECOND
        return started

    def catch_up(self) -> dict[str, Any]:
        deadline = time.monotonic() + PATIENCE_S
        while (microphone := self.status()["microphones"][0])["heard_s"] < self._played_s - 0.1:
            if time.monotonic() > deadline:
                raise TimeoutError("the gateway has stopped taking sound")
            time.sleep(0.01)
        return dict(microphone)

    def settle(self) -> None:
        """Play quiet until the gateway waits for its wake word again."""
        for _ in range(PATIENCE_S):
            self.play(quiet(1))
            if not self.catch_up()["busy"]:
                self.home.drain()
                return
        raise TimeoutError("the gateway does not come to rest")

    def processes(self) -> list[int]:
        children = [part["pid"] for part in self.status()["models"].values() if part["pid"]]
        parent = int(_stat_of(children[0])[1])
        return [parent, *children]

    def cpu_s(self) -> float:
        ticks = sum(int(stat[11]) + int(stat[12]) for stat in map(_stat_of, self.processes()))
        return ticks / os.sysconf("SC_CLK_TCK")


def _stat_of(pid: int) -> list[str]:
    """The fields of /proc/PID/stat that come after the program's name."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


@contextlib.contextmanager
def room(home: Path) -> Iterator[Room]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "microphone"
        os.mkfifo(path)
        config = {
            "voice": {"microphone": ["cat", str(path)]},
            "commands": {"idempotency_window_s": 0},
        }
        # Opened for reading too, so that it does not wait for the gateway to open its end.
        with path.open("r+b", buffering=0) as pipe, Rig(load_home(home), config=config) as rig:
            ready = Room(rig, pipe)
            ready.play(quiet(3), paced=True)
            ready.settle()
            yield ready
