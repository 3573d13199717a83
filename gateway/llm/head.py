"""The tuned head: from the base's state at each token to that token's label scores."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Head:
    """The base lets a word see only the words before it. A GRU run backwards adds the rest."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = weights

    def __call__(self, states: Floats) -> Floats:
        x = np.tanh(self._linear("entry.{}", states))
        width = x.shape[1]
        gates = self._linear("back.{}_ih_l0", x)
        later, state = np.empty_like(x), np.zeros_like(x[0])
        for at in reversed(range(len(x))):
            carried = self._linear("back.{}_hh_l0", state)
            opened = 0.5 + 0.5 * np.tanh(0.5 * (gates[at, : 2 * width] + carried[: 2 * width]))
            new = np.tanh(gates[at, 2 * width :] + opened[:width] * carried[2 * width :])
            later[at] = state = new + opened[width:] * (state - new)
        whole = np.hstack([x, later, np.broadcast_to(x[-1], x.shape)])
        return self._linear("exit.{}", np.maximum(self._linear("mix.{}", whole), 0))

    def _linear(self, name: str, x: Floats) -> Floats:
        return x @ self._weights[name.format("weight")].T + self._weights[name.format("bias")]
