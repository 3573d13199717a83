"""Sentence templates, shared by the patterns, the recogniser's grammar and the training recipe.

`(a|b)` is a choice, `[a]` is optional, `<name>` is a named rule, `{role}` is an open slot, and
`{role: a b}` gives fixed words a role. Each line of a template is one more choice.
"""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from gateway.errors import HearthError
from gateway.language.frames import Action, Role, Topic

_TOKEN = re.compile(r"\{\w+[:}]|<\w+>|[()\[\]|}]|[^\s()\[\]|{}<>]+|\S")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class TemplateError(HearthError):
    """A template is malformed."""


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple[tuple["Node", ...], ...]


@dataclass(frozen=True, slots=True)
class Slot:
    role: Role
    body: Choice | None = None


Node = str | Choice | Slot


class Templates:
    """Parses templates that may use `rules`."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._sources = dict(rules)
        self._rules: dict[str, Choice] = {}

    def parse(self, source: str) -> Choice:
        lines = filter(str.strip, source.splitlines())
        parsed = [self._choice(deque(_TOKEN.findall(line)), None, line) for line in lines]
        return parsed[0] if len(parsed) == 1 else Choice(tuple((line,) for line in parsed))

    def rule(self, name: str) -> Choice:
        if name not in self._rules:
            if name not in self._sources:
                raise TemplateError(f"the rule <{name}> is missing, or uses itself")
            self._rules[name] = self.parse(self._sources.pop(name))
        return self._rules[name]

    def _choice(self, tokens: deque[str], closer: str | None, line: str) -> Choice:
        options: list[list[Node]] = [[]]
        while (token := tokens.popleft() if tokens else None) != closer:
            if token is None or token in ")]}{<>":
                raise TemplateError(f"unbalanced brackets in {line.strip()!r}")
            if token == "|":
                options.append([])
            else:
                options[-1].append(self._node(token, tokens, line))
        return Choice(tuple(map(tuple, options)))

    def _node(self, token: str, tokens: deque[str], line: str) -> Node:
        if token[0] == "<":
            return self.rule(token[1:-1])
        if token[0] not in _CLOSERS:
            return token.replace("'", "")
        body = None if token[-1] == "}" else self._choice(tokens, _CLOSERS[token[0]], line)
        if body and token[0] != "{":
            return body if token == "(" else Choice(((body,), ()))
        try:
            return Slot(Role(token[1:-1]), body)
        except ValueError as error:
            raise TemplateError(f"unknown role {token!r} in {line.strip()!r}") from error


def parse_heading(heading: str) -> tuple[Action, Topic]:
    """A group of templates is headed by its action and, optionally, its topic."""
    action, _, topic = heading.partition(" ")
    return Action(action), Topic(topic or Topic.NONE)
