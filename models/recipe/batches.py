"""Turns labelled examples into batches of tokens, and scores a network's output against them."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from gateway.language.frames import Action, Role, Topic
from gateway.language.text import Words

from .example import Example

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

Batch = tuple[Tensor, Tensor]


class Tokens:
    """A base's tokenizer, used a word at a time. A word's last token carries its labels."""

    def __init__(self, base: Path, start: int, end: int, *, marks_spaces: bool) -> None:
        tokenizer = Tokenizer.from_file(str(base / "tokenizer.json")).compile()
        lead = " " if marks_spaces else ""
        self.of_word = cache(
            lambda word: list(tokenizer.encode(lead + word, add_special_tokens=False).ids)
        )
        self._start = start
        self._end = end

    def of_words(self, words: Words) -> tuple[list[int], list[int]]:
        """Return the sentence's tokens, and the position of each word's last one."""
        tokens = [self._start]
        ends = []
        for word in words:
            tokens += self.of_word(word)
            ends.append(len(tokens) - 1)
        return [*tokens, self._end], ends


def batches(chosen: Sequence[Example], tokenizer: Tokens, seed: int) -> list[Batch]:
    """Encode the examples in batches of one length each."""
    chance = random.Random(seed)
    by_length = defaultdict(list)
    for example in chance.sample(chosen, len(chosen)):
        words, word_labels = zip(*_labelled_words(example), strict=True)
        tokens, ends = tokenizer.of_words(words)
        labels = [[SKIP] * len(LABELS) for _ in tokens]
        for end, of_the_word in zip(ends, word_labels, strict=True):
            labels[end] = of_the_word
        if len(tokens) <= LONGEST:
            by_length[len(tokens)].append((tokens, labels))
    result = []
    for length, rows in by_length.items():
        size = BATCH_TOKENS // length
        for start in range(0, len(rows), size):
            token_rows, label_rows = zip(*rows[start : start + size], strict=True)
            result.append((torch.tensor(token_rows), torch.tensor(label_rows)))
    chance.shuffle(result)
    return result


def _labelled_words(example: Example) -> list[tuple[str, list[int]]]:
    labelled = []
    for clause in example:
        whole = [LABELS["action"].index(clause.action), LABELS["topic"].index(clause.topic)]
        for index, (word, role) in enumerate(clause.joined().tokens):
            start = LABELS["start"].index("yes" if index == 0 else "no")
            labelled.append((word, [start, LABELS["role"].index(role) if role else SKIP, *whole]))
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
        for tokens, labels in validation:
            parts = network(tokens).split(SIZES, -1)
            chosen = torch.stack([part.argmax(-1) for part in parts], -1)
            rows.append(((chosen == labels) | (labels == SKIP)).all(1))
    network.train()
    right = torch.cat(rows)
    actions = right[:, list(LABELS).index("action")]
    return float(actions.float().mean()), float(right.all(1).float().mean())
