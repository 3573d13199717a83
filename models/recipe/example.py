"""A labelled sentence."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from gateway.language.frames import Action, Role, Topic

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
        """Return the clause with an "and" between targets as a target too, for the resolver."""
        tokens = list(self.tokens)
        for index in range(1, len(tokens) - 1):
            (_, before), (word, _), (_, after) = tokens[index - 1 : index + 2]
            if word == "and" and before is Role.TARGET and after is Role.TARGET:
                tokens[index] = (word, Role.TARGET)
        return replace(self, tokens=tuple(tokens))

    def void(self) -> "Clause":
        """Return the same words as a clause that asks for nothing."""
        return Clause(Action.NONE, Topic.NONE, tuple((word, Role.NONE) for word, _ in self.tokens))

    def words(self, role: Role) -> tuple[str, ...]:
        return tuple(word for word, its_role in self.tokens if its_role is role)


Example = tuple[Clause, ...]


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
