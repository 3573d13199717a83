"""The crowd-written sentences that were kept out of training: how their alarms are set."""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path
from typing import Any

from gateway import shipped
from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.config import Config
from gateway.demo.layout import load_layout
from gateway.runtime.tasks import background
from gateway.store.database import IN_MEMORY, Database
from gateway.turn import Origin, Request
from models.recipe.corpus import is_validation


async def alarms(rows: list[dict[str, Any]], assistant: Assistant) -> None:
    counts: Counter[str] = Counter()
    for row in rows:
        names_a_time = any(kind == "time" for kind, _ in row["entities"])
        if row["intent"] == "alarm_set" and names_a_time and is_validation(row["text"]):
            answer = await assistant.ask(Request(text=row["text"]), Origin("bench"))
            tools = {call.tool for call in answer.calls if call.outcome.succeeded}
            verdict = "set" if tools == {"set_alarm"} else "asked" if answer.asks else "other"
            counts[verdict] += 1
            print(f"{verdict}: {row['text']!r}: {answer.speech}")
    print(f"alarms: {dict(counts)} of {counts.total()}")


async def run(rows: list[dict[str, Any]]) -> None:
    config = Config()
    home = simulated_home(load_layout(shipped.DEMO_HOME))
    parts = await parts_of(config, home, DryTransport(home), Database(IN_MEMORY))
    if not (child := parts.model.child):
        raise SystemExit("the language model is not installed")
    async with background() as tasks:
        tasks.create_task(child.run())
        await child.wait_until_ready(60)
        await alarms(rows, Assistant(parts, config))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="homebench's training.jsonl")
    path = parser.parse_args().corpus
    asyncio.run(run(list(map(json.loads, path.read_text().splitlines()))))
