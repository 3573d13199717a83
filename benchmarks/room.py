"""A running gateway in homebench's simulated home, whose microphone is a named pipe."""

import contextlib
import json
import os
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from homebench import Rig, load_home

from gateway.voice.audio.samples import to_bytes
from gateway.voice.audio.sound import BYTES_PER_SECOND, FRAME_S, RATE
from gateway.voice.listener import IDLE_FRAMES

from .recordings import Samples, quiet

BLOCK_BYTES = 512
PATIENCE_S = 120
LONG_SOUND_BYTES = 300_000


class Room:
    """Plays sound into the gateway's microphone, and reads what the gateway made of it."""

    def __init__(self, rig: Rig, pipe: BinaryIO, sizes: Path) -> None:
        self.rig = rig
        self.home = rig.home
        self._gateway = rig.target
        self._pipe = pipe
        self._sizes = sizes
        """The file in which the speaker notes the size of each sound."""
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
        """Waits until the gateway has heard each whole block. Returns the microphone's status."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            microphone = self.status()["microphones"][0]
            # The wait for an answer can begin between two blocks, with a part of one unheard.
            is_idle = microphone["phase"] in ("asleep", "answer")
            block_s = FRAME_S * (IDLE_FRAMES if is_idle else 1)
            if self._played_s - microphone["heard_s"] < block_s - 0.5 / RATE:
                return dict(microphone)
            time.sleep(0.01)
        raise TimeoutError("the gateway has stopped taking sound")

    def play_until_taken(self, samples: Samples) -> float:
        """Plays frame by frame until the sentence is taken. Returns the seconds of sound heard."""
        started_s = self._played_s
        frame = round(FRAME_S * RATE)
        for at in range(0, len(samples), frame):
            microphone = self.catch_up()
            if microphone["phase"] != "command":
                return float(microphone["heard_s"] - started_s)
            self.play(samples[at : at + frame])
        return len(samples) / RATE

    def announce(self, text: str) -> None:
        """Has a long text spoken, and waits until it has reached the speaker."""
        before = self._long_sounds()
        call = {"device": None, "arguments": {"text": text}}
        self._gateway.request("POST", "/api/tools/say", json.dumps(call).encode())
        deadline = time.monotonic() + PATIENCE_S
        while self._long_sounds() == before:
            if time.monotonic() > deadline:
                raise TimeoutError("the announcement was not spoken")
            self.settle()
            time.sleep(0.2)

    def _long_sounds(self) -> int:
        return sum(int(size) > LONG_SOUND_BYTES for size in self._sizes.read_text().split())

    def wait_for_piper(self) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while self.status()["speech_engine"] != "piper":
            if time.monotonic() > deadline:
                raise TimeoutError("Piper is not running")
            time.sleep(0.1)

    def settle(self) -> None:
        """Play quiet until the gateway waits for its wake word again."""
        for _ in range(PATIENCE_S):
            self.play(quiet(1))
            if not self.catch_up()["busy"]:
                self.home.drain()
                return
        raise TimeoutError("the gateway does not come to rest")

    def processes(self) -> dict[str, int]:
        children = {name: it["pid"] for name, it in self.status()["models"].items() if it["pid"]}
        parent = int(_stat_of(next(iter(children.values())))[1])
        return {"gateway": parent, **children}

    def cpu_s(self) -> float:
        stats = map(_stat_of, self.processes().values())
        return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

    def peaks_mb(self) -> dict[str, float]:
        """The most memory that each process has held since it started."""
        return {name: _peak_mb(pid) for name, pid in self.processes().items()}


def _peak_mb(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def _stat_of(pid: int) -> list[str]:
    """The fields of /proc/PID/stat that come after the program's name."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


@contextlib.contextmanager
def room(home: Path, *, speaks: bool = False) -> Iterator[Room]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "microphone"
        os.mkfifo(path)
        sizes = Path(folder) / "sizes"
        sizes.touch()
        speaker = ["sh", "-c", 'wc -c >> "$0"', str(sizes)] if speaks else False
        config = {
            "voice": {"microphone": ["cat", str(path)], "speaker": speaker},
            "commands": {"idempotency_window_s": 0},
        }
        # Opened for reading too, so that it does not wait for the gateway to open its end.
        with path.open("r+b", buffering=0) as pipe, Rig(load_home(home), config=config) as rig:
            ready = Room(rig, pipe, sizes)
            ready.play(quiet(3), paced=True)
            ready.settle()
            yield ready
