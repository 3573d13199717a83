"""Feeds recordings through the microphone path of a running gateway, and judges by the devices."""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from homebench.data import Case, load_cases
from homebench.judge import Snapshot, judge

from gateway.voice.audio.samples import to_bytes
from gateway.voice.audio.sound import RATE, Sound

from .recordings import (
    Samples,
    clips_in,
    from_first_word,
    load,
    quiet,
    trimmed,
    with_noise,
    words_in,
)
from .room import Room, room

PAUSE_S = 0.4
NOISE_DB = 10


class Bench:
    """The parts of the benchmark. Each returns its figures in words."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.clips = clips_in(args.recordings)
        self.cases: list[Case] = load_cases(args.homebench / "cases/spoken.jsonl")
        self.commands = [case for case in self.cases if case.expect]
        self.wakes = [
            trimmed(c.samples) for c in self.clips if c.kind == "wake" and c.text == "computer"
        ]

    def wake(self, room: Room) -> str:
        """Plays every wake clip and then a command, with 0, 0.3 or 1 s between them, in turn."""
        rows = zip(self.wakes, cycle(self.commands), cycle((0.0, 0.3, 1.0)))
        verdicts = [
            self._play(room, case, wake, quiet(gap), _spoken(case))[0] for wake, case, gap in rows
        ]
        right = verdicts.count("right")
        wrong = verdicts.count("wrong")
        return f"{right} of {len(verdicts)} carried out, {wrong} wrong"

    def false_alarms(self, room: Room) -> str:
        others = [clip for clip in self.clips if clip.text != "computer"]
        room.place("Living Room")
        room.rig.reset()
        seconds = 0.0
        turns_before = _count(room.turns())
        for clip in others:
            samples = clip.samples
            room.play(samples, quiet(0.7))
            seconds += len(samples) / RATE
        room.settle()
        sent = len(room.home.commands())
        turns = _count(room.turns()) - turns_before
        return (
            f"{sent} commands and {turns} turns in {len(others)} clips, {seconds / 60:.1f} minutes"
        )

    def latency(self, room: Room) -> str:
        """Measures, in real time, from a command's last word to its arrival at the device."""
        delays = []
        for wake, case in zip(self.wakes, self.commands * 2, strict=False):
            words = words_in(_path(case))
            parts = (wake, quiet(0.3), load(_path(case))[words.start :])
            _, started = self._play(room, case, *parts, paced=True)
            if commands := room.home.commands():
                spoken = sum(map(len, parts[:2])) + words.stop - words.start
                delays.append(commands[0].at - started - spoken / RATE)
        median = statistics.median(delays)
        return f"median {median:.2f} s, slowest {max(delays):.2f} s, of {len(delays)}"

    def pauses(self, room: Room) -> str:
        """Counts the sentences that are split by a pause within a command, or between two."""
        split = total = 0
        skew = time.time() - time.perf_counter()
        for wake, case, other in zip(
            self.wakes, self.commands, self.commands[1:] + self.commands[:1], strict=False
        ):
            words, more = (load(_path(it))[words_in(_path(it))] for it in (case, other))
            for first, second in (_halves(words), (words, more)):
                before = _count(room.turns())
                _, started = self._play(
                    room, case, wake, quiet(0.3), first, quiet(PAUSE_S), second, paced=True
                )
                ended = started + (len(wake) + len(first) + len(second)) / RATE + 0.3 + PAUSE_S
                early = any(command.at < ended for command in room.home.commands())
                turns = [turn for turn in room.turns() if turn["number"] > before]
                taken_early = any(
                    datetime.fromisoformat(turn["at"]).timestamp() < ended + skew for turn in turns
                )
                if early or taken_early or len(turns) > 1:
                    split += 1
                    if self.args.failures:
                        print("  split:", [turn["text"] for turn in turns], flush=True)
                total += 1
        return f"{split} of {total} split"

    def idle(self, room: Room) -> str:
        before = room.cpu_s()
        room.play(quiet(30), paced=True)
        return f"{(room.cpu_s() - before) / 30:.1%} of a core over 30 s"

    def memory(self, room: Room) -> str:
        """Measures the memory of all processes, as its highest in each fifth of the run."""
        sizes = []
        for _, wake, case in zip(
            range(self.args.utterances), cycle(self.wakes), cycle(self.commands)
        ):
            self._play(room, case, wake, quiet(0.3), _spoken(case))
            sizes.append(room.status()["memory_mb"])
        peaks = ", ".join(str(part.max()) for part in np.array_split(sizes, 5))
        return f"{peaks} MB over {len(sizes)} utterances"

    def noise(self, _room: Room) -> str:
        """Plays homebench's spoken suite three times, each with other kitchen noise."""
        kitchen = next(
            clip.samples
            for clip in self.clips
            if "kitchen" in clip.path.name and clip.kind == "noise"
        )
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "cases").mkdir()
            (folder / "homes").symlink_to(self.args.homebench.resolve() / "homes")
            (folder / "cases/noisy.jsonl").write_text("".join(self._noisy_cases(folder, kitchen)))
            command = [
                self.args.homebench / "homebench",
                "--data",
                folder,
                "--json",
                folder / "out.json",
            ]
            subprocess.run(command, capture_output=True, check=True, timeout=3600)
            verdicts = [
                case["verdict"] for case in json.loads((folder / "out.json").read_text())["cases"]
            ]
        right = verdicts.count("right")
        wrong = verdicts.count("wrong")
        return f"{right} of {len(verdicts)} right ({right / len(verdicts):.0%}), {wrong} wrong"

    def _noisy_cases(self, folder: Path, noise: Samples) -> Iterator[str]:
        chance = random.Random(self.args.seed)
        lines = (self.args.homebench / "cases/spoken.jsonl").read_text().splitlines()
        for number, case in enumerate(map(json.loads, lines * 3)):
            noisy = with_noise(load(self.args.homebench / case["audio"]), noise, NOISE_DB, chance)
            (folder / f"{number}.wav").write_bytes(Sound(to_bytes(noisy)).as_wav())
            yield (
                json.dumps(case | {"id": f"{case['id']}-{number}", "audio": f"{number}.wav"}) + "\n"
            )

    def _play(
        self, room: Room, case: Case, *parts: Samples, paced: bool = False
    ) -> tuple[str, float]:
        """Plays a case, and returns the verdict and its start time. No question is answered."""
        room.place(case.area)
        room.rig.reset(case.given)
        before = Snapshot(room.home.states(), {})
        started = room.play(*parts, quiet(1.3), paced=paced)
        room.settle()
        verdict, _ = judge(case, room.home.home, before, Snapshot(room.home.states(), {}), "")
        if verdict != "right" and self.args.failures:
            last = (room.turns() or [{"text": "", "answer": {"speech": ""}}])[-1]
            print(f"  {verdict}: {case.say[0]!r}: {last['text']!r}, {last['answer']['speech']!r}")
        return verdict, started


def _path(case: Case) -> Path:
    if case.audio is None:
        raise ValueError(f"{case.id} has no recording")
    return Path(case.audio)


def _spoken(case: Case) -> Samples:
    """The recording from its first word on."""
    return from_first_word(load(_path(case)))


def _halves(samples: Samples) -> tuple[Samples, Samples]:
    """The two halves, cut at the quietest 10 ms of the middle third: most likely between words."""
    third = len(samples) // 3
    cut = min(
        range(third, 2 * third, RATE // 100), key=lambda at: samples[at : at + RATE // 100].std()
    )
    return samples[:cut], samples[cut:]


def _count(turns: list[dict[str, Any]]) -> int:
    return int(turns[-1]["number"]) if turns else 0


PARTS = ("wake", "false_alarms", "latency", "pauses", "noise", "idle", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="a folder with transcripts.jsonl")
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--utterances", type=int, default=1000, help="for the memory part")
    parser.add_argument("--seed", type=int, default=0, help="picks the stretches of noise")
    parser.add_argument("--failures", action="store_true")
    bench = Bench(parser.parse_intermixed_args())
    for part in bench.args.parts:
        with room(bench.cases[0].home) as gateway:
            print(f"{part}: {getattr(bench, part)(gateway)}", flush=True)


if __name__ == "__main__":
    main()
