"""Makes new sentences from freely written ones, so that the model learns wordings, not lines."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Protocol

from gateway.language.frames import DEVICE_ACTIONS, Action, Role, Topic

from .example import Clause, Example, Token

SWAP = 0.55
_PREPOSITIONS = frozenset(
    "in on at to by for of from over until after into 到 成 为 在 至".split()  # noqa: SIM905
)
_REFERRING = frozenset(
    "it them that this those these both one other here rest 它 这 那 俩 另 其".split()  # noqa: SIM905
)

Span = tuple[Token, ...]
Sort = tuple[Action | None, Topic | None, Role, str]
"""Spans of one sort can take each other's place."""


class Phrases(Protocol):
    """Gives the words of the rules `<before_other>`, `<after_any>` and `<joint>`."""

    random: random.Random

    def say(self, source: str, /) -> Span: ...


class Variations:
    """Swaps the spans of a sentence for others of their sort, and adds words around it."""

    def __init__(self, examples: Sequence[Example], generator: Phrases) -> None:
        self._generator = generator
        self._random = generator.random
        self._spans: dict[Sort, list[Span]] = defaultdict(list)
        self._commands = [it[0] for it in examples if len(it) == 1 and _is_a_command(it[0])]
        for clause in (clause for example in examples for clause in example):
            for span in _spans_of(clause):
                if sort := _sort_of(span, clause):
                    self._spans[sort].append(span)

    def of(self, example: Example) -> Example:
        varied = tuple(map(self._with_other_spans, example))
        roll = self._random.random()
        if roll < 0.12:
            return (varied[0].between(self._generator.say("<before_other>")), *varied[1:])
        if roll < 0.18:
            return (*varied[:-1], varied[-1].between(after=self._generator.say("<after_any>")))
        if roll < 0.26 and len(varied) == 1 and _is_a_command(varied[0]):
            second = self._with_other_spans(self._random.choice(self._commands))
            return (*varied, second.between(self._generator.say("<joint>")))
        return varied

    def _with_other_spans(self, clause: Clause) -> Clause:
        tokens: list[Token] = []
        for span in _spans_of(clause):
            sort = _sort_of(span, clause)
            if sort and self._random.random() < SWAP:
                tokens += self._random.choice(self._spans[sort])
            else:
                tokens += span
        return replace(clause, tokens=tuple(tokens))


def _is_a_command(clause: Clause) -> bool:
    """Whether the clause is a command with a target, and no remark that could run into another."""
    has_a_remark = clause.words(Role.ASIDE) or clause.words(Role.RETRACTED)
    return clause.action in DEVICE_ACTIONS and bool(clause.words(Role.TARGET)) and not has_a_remark


def _spans_of(clause: Clause) -> list[Span]:
    """Split the clause where the role changes, and where a text starts."""
    spans: list[Span] = []
    for role, run in groupby(clause.tokens, lambda token: token[1]):
        if role is Role.NEXT_TEXT:
            spans += [(token,) for token in run]
        elif role is Role.TEXT and spans and spans[-1][0][1] is Role.NEXT_TEXT:
            spans[-1] += tuple(run)
        else:
            spans.append(tuple(run))
    return spans


def _sort_of(span: Span, clause: Clause) -> Sort | None:
    """Return the span's sort, or None if no other can take its place."""
    first, role = span[0]
    if role in (None, Role.NONE, Role.ASIDE):
        return None
    lead = first if first in _PREPOSITIONS else ""
    if role is Role.TARGET and not _REFERRING.isdisjoint(word for word, _ in span):
        lead += " referring"
    if role is Role.VALUE:
        # A value may say what is set, as a colour does, so it stays with its own sort of words.
        lead += f" {span[-1][0]}"
    return clause.action, clause.topic, role, lead
