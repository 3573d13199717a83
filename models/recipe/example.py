"""A labelled sentence."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from operator import itemgetter
from pathlib import Path

from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.text import Sentence
from gateway.llm.pieces import units_of

_CONJUNCTIONS = ("and", "和", "跟", "与")

Token = tuple[str, Role | None]
"""A word and its role; None where the role is not known, which training then skips."""


@dataclass(frozen=True)
class Clause:
    """The words of one clause with their roles, and its action and topic."""

    action: Action
    topic: Topic
    tokens: tuple[Token, ...]

    def between(self, before: tuple[Token, ...] = (), after: tuple[Token, ...] = ()) -> "Clause":
        return replace(self, tokens=before + self.tokens + after)

    def recast(self, roles: dict[Role, Role]) -> "Clause":
        tokens = tuple((word, role and roles.get(role, role)) for word, role in self.tokens)
        return replace(self, tokens=tokens)

    def joined(self) -> "Clause":
        """Return the clause with an "and" between targets as a target too, for the resolver.

        A text keeps the mark of its start only where it follows another.
        """
        tokens = list(self.tokens)
        roles = [Role.NONE, *(role for _, role in tokens), Role.NONE]
        for index, (word, role) in enumerate(self.tokens):
            before, after = roles[index], roles[index + 2]
            if (
                word in _CONJUNCTIONS
                and before is after
                and before in (Role.TARGET, Role.EXCEPTION)
            ):
                tokens[index] = (word, before)
            if role is Role.NEXT_TEXT and before not in (Role.TEXT, Role.NEXT_TEXT):
                tokens[index] = (word, Role.TEXT)
        return replace(self, tokens=tuple(tokens))

    def void(self) -> "Clause":
        """Return the same words as a clause that asks for nothing."""
        return Clause(Action.NONE, Topic.NONE, tuple((word, Role.NONE) for word, _ in self.tokens))

    def words(self, role: Role) -> tuple[str, ...]:
        return tuple(word for word, its_role in self.tokens if its_role is role)


Example = tuple[Clause, ...]


def starting_a_text(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    """Return a text's words with the first one marked, in case another text comes before."""
    return tuple((word, Role.NEXT_TEXT) for word, _ in tokens[:1]) + tokens[1:]


def in_units(tokens: Sequence[Token]) -> Iterator[Token]:
    """Yield the tokens with each character of an unspaced word as one of its own."""
    for word, role in tokens:
        first, *rest = units_of(word)
        yield first, role
        yield from ((unit, Role.TEXT if role is Role.NEXT_TEXT else role) for unit in rest)


def frames_of(example: Example, sentence: Sentence | None = None) -> tuple[Frame, ...]:
    """Return the frames that a model would give if it labelled the sentence as it is labelled."""
    sentence = sentence or Sentence.of(" ".join(words_in(example)))
    of_each_unit = [
        (number, role or Role.NONE)
        for number, clause in enumerate(example)
        for _, role in in_units(clause.joined().tokens)
    ]
    # The whole sentence may be split into other words than its spans were.
    firsts = accumulate((len(units_of(word)) for word in sentence.words[:-1]), initial=0)
    frames = []
    start = 0
    for number, labels in groupby((of_each_unit[at] for at in firsts), itemgetter(0)):
        roles = [role for _, role in labels]
        frame = Frame.of(example[number].action, example[number].topic, sentence, roles, start)
        frames.append(replace(frame, texts_are_items=True))
        start += len(roles)
    return tuple(frames)


def words_in(example: Example) -> tuple[str, ...]:
    return tuple(word for clause in example for word, _ in clause.tokens)


def read_examples(path: Path) -> list[Example]:
    """Read a file of one clause a line, as Hearth exports its corrections."""
    rows = map(json.loads, filter(str.strip, path.read_text("utf-8-sig").splitlines()))
    return [
        (
            Clause(
                Action(row["action"]),
                Topic(row["topic"]),
                tuple((word, role and Role(role)) for word, role in row["tokens"]),
            ),
        )
        for row in rows
    ]
