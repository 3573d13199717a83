"""A labelled sentence."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from gateway.language.frames import Action, Frame, Role, Topic
from gateway.language.text import Sentence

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
            if word == "and" and before is after and before in (Role.TARGET, Role.EXCEPTION):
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


def frames_of(example: Example) -> tuple[Frame, ...]:
    """Return the frames that a model would give if it labelled the sentence as it is labelled."""
    sentence = Sentence.of(" ".join(words_in(example)))
    frames = []
    start = 0
    for clause in example:
        roles = [role or Role.NONE for _, role in clause.joined().tokens]
        frame = Frame.of(clause.action, clause.topic, sentence, roles, start)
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
