"""The tuned head: from the base's state at each token to that token's label scores."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def _sigmoid(x: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(0.5 * x)
    return result


class Head:
    """Computes each token's label scores from the base model's states.

    The base lets a word see only the words before it. A GRU run backwards adds the rest.
    """

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        # NumPy multiplies small matrices far quicker when neither is a transposed view.
        self._weights = {name: np.ascontiguousarray(it.T) for name, it in weights.items()}

    def __call__(self, states: Floats) -> Floats:
        x = np.tanh(self._linear("entry.{}", states))
        width = x.shape[1]
        gates = self._linear("back.{}_ih_l0", x)
        later = np.empty_like(x)
        state = np.zeros_like(x[0])
        for at in reversed(range(len(x))):
            carried = self._linear("back.{}_hh_l0", state)
            opened = _sigmoid(gates[at, : 2 * width] + carried[: 2 * width])
            reset_gate = opened[:width]
            update_gate = opened[width:]
            new = np.tanh(gates[at, 2 * width :] + reset_gate * carried[2 * width :])
            state = new + update_gate * (state - new)
            later[at] = state
        whole = np.hstack([x, later, np.broadcast_to(x[-1], x.shape)])
        return self._linear("exit.{}", np.maximum(self._linear("mix.{}", whole), 0))

    def _linear(self, name: str, x: Floats) -> Floats:
        return x @ self._weights[name.format("weight")] + self._weights[name.format("bias")]
