"""Turns labelled examples into batches of tokens, and scores a network's output against them."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from gateway.language.frames import Action, Role, Topic
from gateway.llm.pieces import Encoded
from gateway.llm.shape import END_TOKEN, START_TOKEN

from .example import Example, in_units

LABELS: dict[str, Sequence[str]] = {
    "start": ["no", "yes"],
    "role": list(Role),
    "action": list(Action),
    "topic": list(Topic),
}
SIZES = [len(names) for names in LABELS.values()]
SKIP = -100
BATCH_TOKENS = 420
LONGEST = 48


class Inputs(NamedTuple):
    """Sentences of as many tokens each. The fields are those of `Encoded`, filled up with zeros."""

    tokens: Tensor
    places: Tensor
    own_tokens: Tensor

    @classmethod
    def of(cls, sentences: Sequence[Encoded]) -> "Inputs":
        return cls(
            _filled([it.tokens for it in sentences], 0),
            _filled([it.places for it in sentences], 0),
            _filled([it.own_tokens for it in sentences], 0),
        )


Batch = tuple[Inputs, Tensor]
Encode = Callable[[Sequence[str]], Encoded]


class Tokens:
    """SmolLM2's tokenizer, used a word at a time. A word's last token carries its labels."""

    def __init__(self, base: Path) -> None:
        tokenizer = Tokenizer.from_file(str(base / "tokenizer.json")).compile()
        self._of_word = cache(
            lambda word: list(tokenizer.encode(f" {word}", add_special_tokens=False).ids)
        )

    def encode(self, words: Sequence[str]) -> Encoded:
        tokens = [START_TOKEN]
        ends = []
        for word in words:
            tokens += self._of_word(word)
            ends.append(len(tokens) - 1)
        return Encoded([*tokens, END_TOKEN], ends, [tokens[end] for end in ends])


def batches(chosen: Sequence[Example], encode: Encode, seed: int) -> list[Batch]:
    """Encode the examples in batches of one length each."""
    chance = random.Random(seed)
    by_length = defaultdict(list)
    for example in chance.sample(chosen, len(chosen)):
        units, labels = zip(*_labelled_units(example), strict=True)
        encoded = encode(units)
        if len(encoded.tokens) <= LONGEST:
            by_length[len(encoded.tokens)].append((encoded, labels))
    result = []
    for length, rows in by_length.items():
        size = BATCH_TOKENS // length
        for start in range(0, len(rows), size):
            sentences, label_rows = zip(*rows[start : start + size], strict=True)
            result.append((Inputs.of(sentences), _filled(label_rows, SKIP)))
    chance.shuffle(result)
    return result


def _filled(rows: Sequence[Sequence[object]], filler: int) -> Tensor:
    return pad_sequence([torch.tensor(it) for it in rows], batch_first=True, padding_value=filler)


def _labelled_units(example: Example) -> list[tuple[str, list[int]]]:
    labelled = []
    for clause in example:
        whole = [LABELS["action"].index(clause.action), LABELS["topic"].index(clause.topic)]
        for index, (unit, role) in enumerate(in_units(clause.joined().tokens)):
            start = LABELS["start"].index("yes" if index == 0 else "no")
            labelled.append((unit, [start, LABELS["role"].index(role) if role else SKIP, *whole]))
    return labelled


def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
    parts = logits.flatten(0, 1).split(SIZES, -1)
    losses = [
        functional.cross_entropy(part, wanted, reduction="sum", label_smoothing=0.01)
        for part, wanted in zip(parts, labels.flatten(0, 1).T, strict=True)
    ]
    return torch.stack(losses).sum() / BATCH_TOKENS


def shares_right(network: torch.nn.Module, validation: list[Batch]) -> tuple[float, float]:
    """Return the shares of sentences in which every word has the right action, and every label."""
    network.eval()
    rows = []
    with torch.no_grad():
        for inputs, labels in validation:
            parts = network(inputs).split(SIZES, -1)
            chosen = torch.stack([part.argmax(-1) for part in parts], -1)
            rows.append(((chosen == labels) | (labels == SKIP)).all(1))
    network.train()
    right = torch.cat(rows)
    actions = right[:, list(LABELS).index("action")]
    return float(actions.float().mean()), float(right.all(1).float().mean())
