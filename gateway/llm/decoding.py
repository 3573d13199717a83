"""Constrained decoding: label scores become clauses that can only hold what was said."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from gateway.language.frames import Action, Role

from .head import Floats

_QUOTING = ("list_", "timer_", "alarm_", "routine_", "schedule_", "remind", "say", "same")


def _softmax(logits: Floats) -> Floats:
    exponents = np.exp(logits - logits.max(-1, keepdims=True))
    result: Floats = exponents / exponents.sum(-1, keepdims=True)
    return result


class Decoder:
    """Turns the label scores of a sentence's words into clauses."""

    def __init__(self, labels: Mapping[str, Sequence[str]]) -> None:
        self._labels = labels
        self._edges = np.cumsum([len(names) for names in labels.values()])[:-1]

    def probabilities(self, logits: Floats) -> list[Floats]:
        return [_softmax(part) for part in np.split(logits, self._edges, -1)]

    def clauses(self, logits: Floats) -> list[dict[str, Any]]:
        """The clauses, each with its action, topic and roles.

        `logits` has a row for each word. Every word of a clause votes on its action.
        """
        starts, roles, actions, topics = self.probabilities(logits)
        edges = [0, *(at for at in range(1, len(logits)) if starts[at, 1] > starts[at, 0])]
        clauses = []
        for start, end in pairwise([*edges, len(logits)]):
            votes = actions[start:end].mean(0)
            topic_votes = topics[start:end].mean(0)
            action = self._labels["action"][votes.argmax()]
            allowed = np.where(self._allowed_roles(action), roles[start:end], 0)
            clauses.append(
                {
                    "action": action,
                    "topic": self._labels["topic"][topic_votes.argmax()],
                    "roles": [self._labels["role"][role] for role in allowed.argmax(1)],
                    "action_confidence": float(votes.max()),
                    "role_confidences": allowed.max(1).tolist(),
                }
            )
        return clauses

    def _allowed_roles(self, action: str) -> list[bool]:
        if action == Action.NONE:
            return [role == Role.NONE for role in self._labels["role"]]
        return [role != Role.TEXT or action.startswith(_QUOTING) for role in self._labels["role"]]
