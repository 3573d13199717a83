"""What is particular to running the multilingual encoder: its tokens and its head."""

from collections.abc import Callable, Sequence
from pathlib import Path

import llama_cpp
import numpy as np

from .head import Floats
from .inputs import batch_of_rows
from .pieces import Pieces, units_of
from .shape import ENCODER_WIDTH, HEAD, check_length
from .vocabulary import TokenTable

_START_SCORES = slice(0, 2)
_NO_START = (10, 0)


class EncoderLabeller:
    """Scores the labels of a sentence's words. `states` runs a batch through the encoder."""

    def __init__(self, folder: Path, states: Callable[[llama_cpp.llama_batch], Floats]) -> None:
        self._pieces = Pieces.load(folder)
        self._table = TokenTable(folder, ENCODER_WIDTH)
        self._states = states
        with np.load(folder / HEAD) as weights:
            self._head = {name: np.ascontiguousarray(it.T) for name, it in weights.items()}

    def logits(self, words: Sequence[str]) -> Floats:
        encoded = self._pieces.encode(words)
        check_length(encoded.tokens)
        states = self._states(batch_of_rows(self._table.rows(encoded.tokens)))
        mixed = (
            self._linear("token", states[encoded.places])
            + self._linear("sentence", states.mean(0))
            + self._linear("unit", self._table.rows(encoded.own_tokens))
        )
        logits = self._linear("exit", np.maximum(mixed, 0))
        is_inside_a_piece = np.diff(encoded.places, prepend=0) == 0
        logits[is_inside_a_piece, _START_SCORES] = _NO_START
        return _by_word(logits, words)

    def _linear(self, name: str, x: Floats) -> Floats:
        result: Floats = x @ self._head[f"{name}.weight"] + self._head[f"{name}.bias"]
        return result


def _by_word(logits: Floats, words: Sequence[str]) -> Floats:
    """Return the mean of each word's units. Only the first says whether a clause starts."""
    sizes = np.array([len(units_of(word)) for word in words])
    firsts = sizes.cumsum() - sizes
    means: Floats = (np.add.reduceat(logits, firsts) / sizes[:, np.newaxis]).astype(np.float32)
    means[:, _START_SCORES] = logits[firsts, _START_SCORES]
    return means
