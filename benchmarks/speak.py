"""Speaks the first turn of homebench cases with Piper, close by and across simulated rooms.

It fills a data folder with the suites NAME-near and NAME-room, for `homebench --data FOLDER`.
"""

import argparse
import json
import random
import shutil
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from gateway.voice.audio.sound import Sound
from models.recipe.rooms import across_a_room, close_by, load_voice, speak

PLACES = {"near": close_by, "room": across_a_room}


def chosen_cases(args: argparse.Namespace) -> list[dict[str, Any]]:
    cases = [json.loads(line) for line in args.cases.read_text().splitlines() if line.strip()]
    cases = [case for case in cases if args.without_tag not in case.get("tags", ())]
    return random.Random(args.seed).sample(cases, min(len(cases), args.sample or len(cases)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("cases", type=Path, help="NAME.jsonl")
    add("folder", type=Path)
    add("--homes", type=Path, required=True, help="the folder of the cases' homes")
    add("--voices", type=Path, nargs="+", required=True, help="Piper's .onnx files")
    add("--sample", type=int, help="only so many cases")
    add("--without-tag", help="leave out the cases with this tag")
    add("--seed", type=int, default=0)
    args = parser.parse_args()
    shutil.copytree(args.homes, args.folder / "homes", dirs_exist_ok=True)
    for name in ("cases", *PLACES):
        (args.folder / name).mkdir(exist_ok=True)
    loaded = {path: load_voice(path) for path in set(args.voices)}
    chance = np.random.default_rng(args.seed)
    lines: dict[str, list[str]] = {place: [] for place in PLACES}
    for case, path in zip(chosen_cases(args), cycle(args.voices)):
        speech = speak(loaded[path], case["say"][0], chance)
        for place, recorded in PLACES.items():
            audio = f"{place}/{case['id'].replace('/', '-')}.wav"
            (args.folder / audio).write_bytes(Sound(recorded(speech, chance)).as_wav())
            spoken = {"id": f"{place}-{case['id']}", "audio": audio, "tags": [path.stem]}
            lines[place].append(json.dumps(case | spoken) + "\n")
    for place, rows in lines.items():
        (args.folder / f"cases/{args.cases.stem}-{place}.jsonl").write_text("".join(rows))


if __name__ == "__main__":
    main()
