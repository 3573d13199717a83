"""What is particular to running SmolLM2: its tokens and its head."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import llama_cpp
import numpy as np

from .head import Floats, Head
from .inputs import inputs_of
from .shape import END_TOKEN, HEAD, START_TOKEN, check_length

GROUP = 4


class CausalLabeller:
    """Scores the labels of a sentence's words. `states` runs a batch through the base."""

    def __init__(
        self,
        folder: Path,
        model: llama_cpp.llama_model_p,
        states: Callable[[llama_cpp.llama_batch], Floats],
    ) -> None:
        self._inputs = inputs_of(folder, model)
        self._states = states
        with np.load(folder / HEAD) as weights:
            self._head = Head(weights)
        self._tokens_of = lru_cache(maxsize=4096)(self._inputs.tokens)

    def logits(self, words: Sequence[str]) -> Floats:
        tokens = [START_TOKEN]
        ends = []
        for word in words:
            tokens += self._tokens_of(f" {word}")
            ends.append(len(tokens) - 1)
        tokens.append(END_TOKEN)
        check_length(tokens)
        states = self._states(self._inputs.batch(_padded(tokens)))
        return self._head(states[: len(tokens)])[ends]


def _padded(tokens: list[int]) -> list[int]:
    """Fill up a last group that lacks one token. No token sees those after it.

    llama.cpp multiplies whole groups at once and the rest singly, so four are quicker than three.
    """
    lacks_one = len(tokens) % GROUP == GROUP - 1
    return [*tokens, END_TOKEN] if lacks_one else tokens
