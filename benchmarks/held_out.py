"""The crowd-written sentences that were kept out of training: thresholds, and alarms."""

import argparse
import asyncio
import json
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

from gateway import shipped
from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.config import Config
from gateway.demo.layout import load_layout
from gateway.language.frames import DEVICE_ACTIONS
from gateway.language.text import Sentence
from gateway.llm.client import LanguageModel
from gateway.runtime.tasks import background
from gateway.store.database import IN_MEMORY, Database
from gateway.turn import Origin, Request
from models.recipe.corpus import Corpus, is_validation
from models.recipe.example import words_in

BANDS = (0.0, 0.4, 0.6, 0.7, 0.8, 0.9, 1.01)


async def thresholds(corpus: Path, model: LanguageModel) -> None:
    """Prints, by confidence, how many readings that command a device have the label's action."""
    readings = []
    for example in Corpus.read(corpus).validation:
        reading = await model.read(Sentence.of(" ".join(words_in(example))))
        if reading.frames[0].action in DEVICE_ACTIONS:
            readings.append((reading.confidence, reading.frames[0].action is example[0].action))
    for low, high in pairwise(BANDS):
        band = [right for confidence, right in readings if low <= confidence < high]
        print(f"confidence from {low:.1f}: {sum(band)} of {len(band)} right")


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


async def run(corpus: Path, rows: list[dict[str, Any]]) -> None:
    config = Config()
    home = simulated_home(load_layout(shipped.DEMO_HOME))
    parts = await parts_of(config, home, DryTransport(home), Database(IN_MEMORY))
    if not (child := parts.model.child):
        raise SystemExit("the language model is not installed")
    async with background() as tasks:
        tasks.create_task(child.run())
        await child.wait_until_ready(60)
        await alarms(rows, Assistant(parts, config))
        await thresholds(corpus, parts.model)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="homebench's training.jsonl")
    path = parser.parse_args().corpus
    asyncio.run(run(path, list(map(json.loads, path.read_text().splitlines()))))
