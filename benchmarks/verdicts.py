"""Plays a sample of homebench on a machine that may be very slow, and compares two machines.

`deploy/arm64-test.sh` runs this. Each verdict is kept at once, so a stopped run goes on.
"""

import argparse
import json
import random
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]
PATIENCE_S = 600
CONFIG = {
    "commands": {"idempotency_window_s": 2, "timeout_s": 20},
    "language": {"timeout_s": 120, "threads": 1},
}
MOST_POINTS_APART = 1


def _read(path: Path) -> dict[str, Json]:
    rows = map(json.loads, path.read_text().splitlines()) if path.exists() else ()
    return {row["id"]: row for row in rows}


def play(homebench: Path, kept: Path, suite: str, size: int) -> None:
    # Comparing needs no homebench.
    from homebench.data import load_cases, load_home
    from homebench.rig import Rig
    from homebench.runner import run_case

    cases = load_cases(homebench / f"cases/{suite}.jsonl")
    # A larger sample begins with the smaller one.
    random.Random(0).shuffle(cases)
    played = _read(kept)
    wanted = [case for case in cases[:size] if case.id not in played]
    for home in dict.fromkeys(case.home for case in wanted):
        rig = Rig(load_home(home), config=CONFIG, folder=kept.with_suffix(".logs") / suite)
        rig.target.timeout_s = PATIENCE_S
        with rig, kept.open("a") as file:
            for case in (it for it in wanted if it.home == home):
                result = run_case(rig, case)
                row = {"id": case.id, "suite": suite, "verdict": result.verdict}
                answers = [turn.answer for turn in result.turns]
                print(json.dumps(row | {"answers": answers}), file=file, flush=True)


def _percent(rows: list[Json], verdict: str) -> float:
    return 100 * sum(row["verdict"] == verdict for row in rows) / len(rows)


def _by_model(rows: dict[str, Json], ids: list[str]) -> int:
    return sum(any(answer.get("route") == "model" for answer in rows[it]["answers"]) for it in ids)


def agrees(reference: Path, other: Path) -> bool:
    """Prints the figures of both, and each case on which they differ."""
    ours, theirs = _read(reference), _read(other)
    if not ours or ours.keys() != theirs.keys():
        print(f"{other.stem} and {reference.stem} have not played the same cases")
        return False
    gaps = []
    for suite in dict.fromkeys(row["suite"] for row in ours.values()):
        ids = [it for it, row in ours.items() if row["suite"] == suite]
        differing = [it for it in ids if ours[it]["verdict"] != theirs[it]["verdict"]]
        print(f"{other.stem}, {len(ids)} of {suite}; verdicts that differ: {differing or 'none'}")
        modelled = _by_model(theirs, ids)
        print(f"  by the model: {modelled}, and {_by_model(ours, ids)} {reference.stem}")
        for verdict in ("right", "wrong"):
            here = _percent([ours[it] for it in ids], verdict)
            there = _percent([theirs[it] for it in ids], verdict)
            print(f"  {verdict}: {there:.1f}%, and {here:.1f}% {reference.stem}")
            gaps.append(round(abs(here - there), 6))
    return max(gaps) <= MOST_POINTS_APART


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    actions = parser.add_subparsers(required=True, dest="action")
    playing = actions.add_parser("play")
    playing.add_argument("homebench", type=Path)
    playing.add_argument("kept", type=Path)
    playing.add_argument("--crowd", type=int, default=100)
    playing.add_argument("--spoken", type=int, default=19)
    comparing = actions.add_parser("compare")
    comparing.add_argument("reference", type=Path)
    comparing.add_argument("others", type=Path, nargs="+")
    args = parser.parse_args()
    if args.action == "compare":
        agreements = [agrees(args.reference, other) for other in args.others]
        return int(not all(agreements))
    play(args.homebench, args.kept, "crowd", args.crowd)
    play(args.homebench, args.kept, "spoken", args.spoken)
    return 0


if __name__ == "__main__":
    sys.exit(main())
