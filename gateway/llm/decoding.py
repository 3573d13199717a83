"""Constrained decoding: label scores become clauses that can only hold what was said."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from gateway.language.frames import Action, Role

from .head import Floats

_QUOTING = (
    *("list_", "timer_", "alarm_", "routine_", "schedule_"),
    *("remind", "say", "same", "another", "notify", "days_until"),
)
MOST_RIVALS = 3
RIVAL_FROM = 0.08
_START, _ROLE, _ACTION, _TOPIC = range(4)

Clause = dict[str, Any]


class _Choice(NamedTuple):
    """A label for some words, in one of the four parts of the scores."""

    part: int
    words: slice
    label: int
    confidence: float


def _softmax(logits: Floats) -> Floats:
    exponents = np.exp(logits - logits.max(-1, keepdims=True))
    result: Floats = exponents / exponents.sum(-1, keepdims=True)
    return result


class Decoder:
    """Turns the label scores of a sentence's words into clauses."""

    def __init__(self, labels: Mapping[str, Sequence[str]]) -> None:
        self._labels = labels
        self._edges = np.cumsum([len(names) for names in labels.values()])[:-1]
        self._allowed = {it: np.array(self._allowed_roles(it)) for it in labels["action"]}

    def probabilities(self, logits: Floats) -> list[Floats]:
        return [_softmax(part) for part in np.split(logits, self._edges, -1)]

    def clauses(self, logits: Floats) -> list[Clause]:
        """The clauses, each with its action, topic and roles.

        `logits` has a row for each word. Every word of a clause votes on its action.
        """
        return self._decoded(self.probabilities(logits))

    def readings(self, logits: Floats) -> tuple[list[Clause], list[dict[str, Any]]]:
        """The clauses, and the next best readings, each with its `clauses` and its `confidence`.

        Each rival differs from the best in one choice, whose runner-up it takes.
        """
        scores = self.probabilities(logits)
        best = self._decoded(scores)
        choices = sorted(_second_choices(scores, best), key=lambda it: -it.confidence)
        rivals = []
        for choice in choices[:MOST_RIVALS]:
            changed = [part.copy() for part in scores]
            rows = changed[choice.part][choice.words]
            rows[:] = 0
            rows[:, choice.label] = 1
            clauses = self._decoded(changed)
            confidence = min(choice.confidence, *(it["action_confidence"] for it in clauses))
            rivals.append({"clauses": clauses, "confidence": confidence})
        return best, rivals

    def _decoded(self, scores: list[Floats]) -> list[Clause]:
        starts, roles, actions, topics = scores
        edges = [0, *(at for at in range(1, len(starts)) if starts[at, 1] > starts[at, 0])]
        clauses = []
        for start, end in pairwise([*edges, len(starts)]):
            votes = actions[start:end].mean(0)
            topic_votes = topics[start:end].mean(0)
            action = self._labels["action"][votes.argmax()]
            allowed = np.where(self._allowed[action], roles[start:end], 0)
            clauses.append(
                {
                    "action": action,
                    "topic": self._labels["topic"][topic_votes.argmax()],
                    "roles": [self._labels["role"][role] for role in allowed.argmax(1)],
                    "action_confidence": float(votes.max()),
                    "role_confidences": allowed.max(1).tolist(),
                    "texts_are_items": Role.NEXT_TEXT in self._labels["role"],
                }
            )
        return clauses

    def _allowed_roles(self, action: str) -> list[bool]:
        if action == Action.NONE:
            return [role == Role.NONE for role in self._labels["role"]]
        quotes = action.startswith(_QUOTING)
        return [quotes or role not in (Role.TEXT, Role.NEXT_TEXT) for role in self._labels["role"]]


def _second_choices(scores: list[Floats], best: list[Clause]) -> Iterator[_Choice]:
    """Yield the runner-up of each choice that was close."""
    close = {part: np.sort(scores[part])[:, -2] >= RIVAL_FROM for part in (_START, _ROLE)}
    start = 0
    for clause in best:
        end = start + len(clause["roles"])
        places = [(part, slice(start, end)) for part in (_ACTION, _TOPIC)]
        words = [(_START, at) for at in range(max(1, start), end)]
        if clause["action"] != Action.NONE:
            words += [(_ROLE, at) for at in range(start, end)]
        places += [(part, slice(at, at + 1)) for part, at in words if close[part][at]]
        for part, rows in places:
            votes = scores[part][rows].mean(0)
            second = int(votes.argsort()[-2])
            if votes[second] >= RIVAL_FROM:
                yield _Choice(part, rows, second, float(votes[second]))
        start = end
