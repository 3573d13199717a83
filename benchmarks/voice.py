"""Feeds recordings through the microphone path of a running gateway, and judges by the devices."""

import argparse
import json
import math
import random
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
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
ANNOUNCEMENT = (
    "This is announcement {}. The washing has finished, the back door has stood open since lunch, "
    "and there is a parcel on the step that somebody should fetch before it starts to rain."
)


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
            self._play(room, case, wake, quiet(gap), _spoken(case)) for wake, case, gap in rows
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
        for case, spoken, rest in self._timed_commands():
            _prepare(room, case)
            started = room.play(spoken, rest[: 2 * RATE], paced=True)
            room.settle()
            sent = room.home.commands()
            delays.append(sent[0].at - started - len(spoken) / RATE if sent else math.inf)
        return f"on the wall clock, {self._summary(delays)}"

    def sound_latency(self, room: Room) -> str:
        """Measures the sound that Hearth waits for after the last word. Load does not change it."""
        delays = []
        for case, spoken, rest in self._timed_commands():
            _prepare(room, case)
            room.play(spoken)
            delay = room.play_until_taken(rest)
            room.settle()
            delays.append(delay if room.home.commands() else math.inf)
            if self.args.failures and delays[-1] > 0.5:
                print(f"  {delays[-1]:.3f} s: {case.id}", flush=True)
        return f"in sound time, {self._summary(delays)}"

    def _timed_commands(self) -> Iterator[tuple[Case, Samples, Samples]]:
        """Yields each command twice: its sound up to the last word's end, and what follows."""
        for wake, case in zip(self.wakes, self.commands * 2, strict=False):
            samples = load(_path(case))
            words = words_in(_path(case))
            spoken = np.concatenate([wake, quiet(0.3), samples[words]])
            yield case, spoken, np.concatenate([samples[words.stop :], quiet(3)])

    def _summary(self, delays: list[float]) -> str:
        """Describes the delays. A run that sent nothing counts in the median, as endless."""
        sent = [it for it in delays if it < math.inf] or [math.inf]
        return (
            f"median {statistics.median(delays):.3f} s, from {min(sent):.2f} to {max(sent):.2f} s; "
            f"{delays.count(math.inf)} of {len(delays)} runs sent nothing; {self._basis()}"
        )

    def _basis(self) -> str:
        wordings = {case.say[0] for case in self.commands}
        return f"{len(self.commands)} recordings of {len(wordings)} commands"

    def pauses(self, room: Room) -> str:
        """Counts the sentences that are split by a pause within a command, or between two."""
        split = unheard = total = 0
        for wake, case, other in zip(
            self.wakes, self.commands, self.commands[1:] + self.commands[:1], strict=False
        ):
            words, more = (load(_path(it))[words_in(_path(it))] for it in (case, other))
            for first, second in (_halves(words), (words, more)):
                before = _count(room.turns())
                _prepare(room, case)
                room.play(wake, quiet(0.3), first, quiet(PAUSE_S), second)
                taken_early = room.catch_up()["phase"] != "command"
                room.settle()
                texts = [turn["text"] for turn in room.turns() if turn["number"] > before]
                if not texts:
                    unheard += 1
                elif taken_early or len(texts) > 1:
                    split += 1
                    if self.args.failures:
                        print("  split:", texts, flush=True)
                total += 1
        return f"{split} of {total} split, {unheard} not heard; {self._basis()}"

    def idle(self, room: Room) -> str:
        before = room.cpu_s()
        room.play(quiet(30), paced=True)
        return f"{(room.cpu_s() - before) / 30:.1%} of a core over 30 s"

    def memory(self, room: Room) -> str:
        """Adds up each process's peak memory, while Piper speaks replies and announcements.

        Every fifth utterance is other speech, and is followed by a new announcement.
        """
        others = cycle(clip for clip in self.clips if clip.kind == "speech")
        peaks: dict[str, float] = {}
        for number, wake, case in zip(
            range(self.args.utterances), cycle(self.wakes), cycle(self.commands)
        ):
            room.wait_for_piper()
            if number % 5:
                self._play(room, case, wake, quiet(0.3), _spoken(case))
            else:
                room.play(wake, quiet(0.3), next(others).samples)
                room.settle()
                room.announce(ANNOUNCEMENT.format(number))
            # A process that is started anew begins a new count.
            peaks |= {name: max(it, peaks.get(name, 0)) for name, it in room.peaks_mb().items()}
        each = ", ".join(f"{name} {peak:.0f}" for name, peak in peaks.items())
        return f"{sum(peaks.values()):.0f} MB ({each}) over {self.args.utterances} utterances"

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

    def _play(self, room: Room, case: Case, *parts: Samples) -> str:
        """Plays a case, and returns the verdict. No question is answered."""
        _prepare(room, case)
        before = Snapshot(room.home.states(), {})
        room.play(*parts, quiet(1.3))
        room.settle()
        verdict, _ = judge(case, room.home.home, before, Snapshot(room.home.states(), {}), "")
        if verdict != "right" and self.args.failures:
            last = (room.turns() or [{"text": "", "answer": {"speech": ""}}])[-1]
            print(f"  {verdict}: {case.say[0]!r}: {last['text']!r}, {last['answer']['speech']!r}")
        return str(verdict)


def _prepare(room: Room, case: Case) -> None:
    room.place(case.area)
    room.rig.reset(case.given)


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


PARTS = ("wake", "false_alarms", "sound_latency", "latency", "pauses", "noise", "idle", "memory")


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
        with room(bench.cases[0].home, speaks=part == "memory") as gateway:
            print(f"{part}: {getattr(bench, part)(gateway)}", flush=True)


if __name__ == "__main__":
    main()
