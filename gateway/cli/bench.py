"""`hearth bench`."""

import argparse
import asyncio
import sys
from pathlib import Path

from pydantic import ValidationError

from gateway import shipped
from gateway.bench.cases import load_cases
from gateway.bench.homes import real_home, simulated_home
from gateway.bench.report import Run
from gateway.bench.runner import dry_run
from gateway.config import load_config
from gateway.demo.layout import load_layout
from gateway.errors import HearthError

from .output import print_table, printable


def run(args: argparse.Namespace) -> int:
    earlier = args.compare and _saved(args.compare)
    result = asyncio.run(_play(args))
    if args.save:
        args.save.write_text(result.model_dump_json(indent=1))
    if args.json:
        print(result.model_dump_json())
    else:
        _print(result)
    if not earlier:
        return 0
    better, worse = result.changes_since(earlier)
    then = earlier.figures["all"]
    now = result.figures["all"]
    lines = [f"better: {case.title}" for case in better]
    lines += [f"worse: {case.title}" for case in worse]
    lines.append(
        f"Since {args.compare}: {len(better)} better, {len(worse)} worse; "
        f"right {then.right}% to {now.right}%, p50 {then.p50_ms} to {now.p50_ms} ms."
    )
    print(*map(printable, lines), sep="\n", file=sys.stderr if args.json else sys.stdout)
    return 1 if worse else 0


async def _play(args: argparse.Namespace) -> Run:
    config = load_config(args.config)
    cases = load_cases(args.cases or shipped.cases(config.language.code))
    if args.no_grammar:
        config = config.model_copy(
            update={"language": config.language.model_copy(update={"grammar": False})}
        )
    layout = args.home or (None if args.cases else shipped.demo_home(config.language.code))
    home = simulated_home(load_layout(layout)) if layout else await real_home(config)
    async with dry_run(config, home) as runner:
        return Run.of([await runner.play(case) for case in cases])


def _saved(path: Path) -> Run:
    try:
        return Run.model_validate_json(path.read_bytes())
    except ValidationError:
        raise HearthError(f"{path} is not a run that --save wrote") from None


def _print(result: Run) -> None:
    for case in result.cases:
        if case.verdict != "right":
            lines = (f"{case.verdict}: {case.title}", f"said: {case.speech}", *case.problems)
            print(*map(printable, lines), sep="\n    ")
    header = ("route", "cases", "right%", "missed%", "wrong%", "asked%", "p50 ms", "p95 ms")
    print_table(
        [header, *((name, *it.model_dump().values()) for name, it in result.figures.items())]
    )
