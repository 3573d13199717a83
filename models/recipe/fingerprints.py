"""Keeps the benchmarks' sentences out of training, and checks that an adapter has not seen them.

An adapter holds a fingerprint of each sentence that it was trained on.
`python -m models.recipe.fingerprints ADAPTER BENCHMARKS` fails if one is a benchmark's, or if a
sentence of a pack's word model is.
"""

import argparse
import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from safetensors import safe_open

from gateway.language.text import Words, words_of
from gateway.language.words.chinese_numbers import ChineseNumbers
from gateway.language.words.pack import PACKS, english
from gateway.llm.pieces import units_of

TENSOR = "trained_on"
OWN_SUITES = "homebench"
_NUMBERS = ChineseNumbers(english().words["numbers"])
"""They read English numbers too."""


def fingerprint(words: Words) -> int:
    """Return a number that is the same for every spelling of the sentence, digits or words."""
    units = tuple(unit for word in words for unit in units_of(word))
    return zlib.crc32(" ".join(_NUMBERS.as_digits(units)).encode())


def reserved_sentences(folder: Path) -> dict[int, str]:
    """Return the sentences under the folder that must not be trained on, by their fingerprints.

    Those are homebench's `check` cases, and all cases beside it that are not tagged `trained`.
    """
    reserved: dict[int, str] = {}
    for path in sorted((*folder.rglob("*.jsonl"), *folder.rglob("scenarios.json"))):
        is_homebench = OWN_SUITES in path.relative_to(folder).parts
        for case in _cases_in(path):
            tags = case.get("tags", ())
            if "check" in tags or not (is_homebench or "trained" in tags):
                reserved |= {fingerprint(words_of(text)): text for text in _sentences_in(case)}
    return reserved


def _cases_in(path: Path) -> list[dict[str, Any]]:
    text = path.read_text("utf-8-sig")
    if path.suffix == ".json":
        return list(json.loads(text))
    return [json.loads(line) for line in text.split("\n") if line.strip()]


def _sentences_in(case: dict[str, Any]) -> Iterator[str]:
    for key in ("say", "teach"):
        said = case.get(key) or []
        yield from [said] if isinstance(said, str) else said
    for step in case.get("steps", ()):
        yield from _sentences_in(step)


def trained_on(adapter: Path) -> set[int]:
    """Return the fingerprints of an adapter's training. One of the first release has none."""
    with safe_open(adapter, "numpy") as file:
        return set(file.get_tensor(TENSOR).tolist()) if TENSOR in file.keys() else set()  # noqa: SIM118


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapter", type=Path)
    parser.add_argument("benchmarks", type=Path, help="holds homebench, and the suites beside it")
    args = parser.parse_args()
    seen = trained_on(args.adapter)
    reserved = reserved_sentences(args.benchmarks)
    if not (seen and reserved):
        sys.exit("Nothing to compare: the adapter has no fingerprints, or the folder no cases.")
    if leaked := [text for number, text in reserved.items() if number in seen]:
        sys.exit("The adapter was trained on these cases:\n" + "\n".join(leaked))
    lines = (it for file in PACKS.glob("*/talk.txt") for it in file.read_text("utf-8").splitlines())
    talk = {fingerprint(words_of(line)) for line in lines}
    if leaked := [text for number, text in reserved.items() if number in talk]:
        sys.exit("The recogniser's word model has these cases:\n" + "\n".join(leaked))
    print(f"None of {len(reserved)} reserved sentences is among the {len(seen)} trained on.")


if __name__ == "__main__":
    main()
